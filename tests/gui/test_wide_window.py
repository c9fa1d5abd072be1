"""The window on a table of far more features than rows."""

from statpr_core.api.inputs import project_from
from statpr_core.models.steps import select
from statpr_gui.documents import autosave
from statpr_gui.panels.paged import PagedPanel
from statpr_gui.panels.registry import DOCKS
from tests.core.datasets import no_square_matrix, wide_counts

WIDTH = 5001


def show_every_page(app):
    for spec in DOCKS:
        panel = app.panel(spec.name)
        for key in panel.page_specs if isinstance(panel, PagedPanel) else ():
            panel.set_option("page", key)
            app.settle()


def test_every_page_and_a_drag(app_on, monkeypatch):
    monkeypatch.setattr(select, "MOST_FEATURES", 5)  # the search of subsets sees only the strongest, however wide
    monkeypatch.setattr(autosave, "LEAST_SECONDS", autosave.MOST_SECONDS)
    project = project_from(*wide_counts(12, WIDTH), None, folds=2)
    app = app_on(project_from(*wide_counts(12, 6), None, folds=2))
    show_every_page(app)  # importing and typesetting would be several times slower while memory is traced
    app.panel("standardized")
    with no_square_matrix(WIDTH):
        app.load(project)
        app.drag(app.handle("regions", 0), 20, 0)
        assert app.project.is_edited
        app.click(app.panel("classes").shared)
        assert "do not spread" in app.panel("classes").message.text()
        app.click(app.panel("standardized").toggle)
        show_every_page(app)


def test_far_rows_get_their_names_when_they_come_into_sight(app_on):
    app = app_on(project_from(*wide_counts(12, 1500), None, folds=2))
    table = app.panel("statistics").page.table
    assert table.verticalHeaderItem(1499) is None
    table.scrollToBottom()
    assert table.verticalHeaderItem(1499).text() == "x1500"
