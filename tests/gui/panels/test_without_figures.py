"""A panel that has a problem in place of its figures keeps nothing of the old ones, and loses none of its own text."""

from dataclasses import replace

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from statpr_core.analysis.held_out_plane import HELD_OUT
from statpr_core.api.inputs import project_from
from statpr_core.edits.data_edits import with_roles, with_test
from tests.gui.driver import LEFT
from tests.gui.pages import page_of
from tests.gui.panels.test_data_dock import survey


def leave_out_every_class(app):
    classes = tuple(replace(spec, included=False) for spec in app.project.classes)
    app.store.apply("Choose classes", lambda project: replace(project, classes=classes))
    app.settle()


def test_the_advice_beside_the_checks_of_a_projection_outlasts_a_problem(app):
    page = page_of(app, "fisher", "How do I know?")
    leave_out_every_class(app)
    app.command("undo")
    assert any(each.text().startswith("Trust the projection") for each in page.findChildren(QLabel))


def test_the_matrix_under_a_plot_goes_with_the_plot(open_app):
    app = open_app(size=(1400, 1600))
    app.store.set_view("whitened.details", True)
    app.settle()
    table = app.panel("whitened").details.table
    assert table.rowCount() == 2
    leave_out_every_class(app)
    assert table.rowCount() == 0


def test_no_class_or_count_of_the_old_rows_stays(app_on):
    values = np.random.default_rng(0).normal(size=(20, 2))
    values[0, 0] = np.nan
    app = app_on(project_from(values, list("ab" * 10), None, folds=2))
    readers = {
        "distributions": lambda panel: panel.gaps.text(),
        "decisions": lambda panel: panel.positive.currentText() + panel.prior.field.text(),
        "uncertainty": lambda panel: panel.positive.currentText(),
    }
    assert all(read(app.panel(name)) for name, read in readers.items())
    leave_out_every_class(app)
    assert [read(app.panel(name)) for name, read in readers.items()] == ["", "", ""]


def test_distributions_says_that_there_are_no_features(app_on):
    project = project_from(np.eye(4), list("aabb"), None)
    panel = app_on(with_roles(project, replace(project.data.roles, features=()))).panel("distributions")
    assert "feature" in panel.message.text()


def test_a_suggested_label_that_goes_while_it_is_pressed_does_nothing(open_app, tmp_path):
    app = open_app(survey(tmp_path))
    button = app.panel("data").roles.rivals[0]
    assert button.isVisible()
    QTest.mousePress(button, LEFT)
    app.load("coins")
    QTest.mouseRelease(button, LEFT)
    assert not app.store.history.count()


def test_the_regions_plot_says_why_a_test_row_cannot_be_scored(app_on):
    values, labels = 8 + np.random.default_rng(0).normal(size=(30, 3)), list("abc" * 10)
    project = project_from(values.copy(), labels, None, prepare="log")
    values[0, 1] = -1
    test = project_from(values, labels, None).data.table
    panel = app_on(replace(with_test(project, test), view={HELD_OUT: False})).panel("regions")
    assert "above zero" in panel.message.text()
