"""The chain of steps in the Model dock, and the rows after each step."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from statpr_core.edits.options import with_options
from statpr_core.storage.examples import example
from tests.gui.reading import english_in, pages_of, texts_of

pytestmark = pytest.mark.docks("regions")


def add(app, title):
    chain = app.panel("model").chain
    groups = [action.menu() for action in chain.add.menu().actions()]
    next(action for group in groups for action in group.actions() if action.text() == title).trigger()
    app.settle()
    return chain


def parameters(app):
    return dict(app.project.model.parameters)


def test_preparations_are_added_ordered_and_removed_without_trace(app_on):
    app = app_on("iris")
    start = app.project.model
    assert app.panel("model").chain.height() < 2 * app.window.fontMetrics().height()
    add(app, "Square root")
    chain = add(app, "Row shares")
    assert not chain.links[0].moves[-1].isEnabled()
    app.click(chain.links[1].moves[-1])
    rows = app.results.sample.values
    assert app.results.procedure.in_space(rows) == pytest.approx(np.sqrt(rows / rows.sum(axis=1, keepdims=True)))
    app.click(chain.links[0].remove)
    assert parameters(app) == {"prepare": "sqrt"}
    app.click(chain.links[0].remove)
    assert app.project.model == start


def test_a_refused_logarithm_is_mended_with_one_click(app_on):
    app = app_on("iris")
    add(app, "Standard normal variate")
    chain = add(app, "Logarithm")
    assert "above zero" in app.panel("model").notes.text()
    app.click(chain.mend)
    assert not chain.mend.isVisible()
    assert [form.count.text() for form in chain.links] == ["→ 4", "→ 4"]
    assert [float(field.text()) for field in chain.links[1].fields.values()] == [parameters(app)["log_offset"]]


def test_a_size_is_automatic_until_it_is_typed(app_on):
    app = app_on("wine")
    [form] = add(app, "Largest F").links
    [field], [automatic] = form.fields.values(), form.automatic.values()
    assert (automatic.isChecked(), field.value()) == (True, chosen := len(app.results.procedure.selected))
    field.selectAll()
    QTest.keyClicks(field, "2")
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.settle()
    assert (automatic.isChecked(), form.count.text(), parameters(app)["keep"]) == (False, "→ 2", 2)
    app.click(automatic)
    assert (parameters(app)["keep"], field.value()) == (None, chosen)
    app.choose(form.method, "Stepwise")
    assert parameters(app)["select"] == "stepwise"


def test_the_rows_after_each_step_follow_a_drag(app_on):
    app = app_on(with_options(example("wine"), prepare="log", reduce="pca", components=3))
    panel = app.panel("stages")
    assert [panel.tabs.tabText(index) for index in range(3)] == [
        "As they are (13)",
        "→ Logarithm (13)",
        "→ Principal components (3)",
    ]
    assert list(panel.table.result_table.columns) == ["PC1", "PC2", "PC3"]
    app.click(panel.tabs.mapTo(app.window, panel.tabs.tabRect(1).center()))
    before = panel.table.result_table.cells
    app.drag(app.handle("regions", 0), 8, 0)
    assert panel.table.result_table.cells == pytest.approx(np.log(app.results.sample.values))
    assert not np.allclose(panel.table.result_table.cells, before)
    assert not app.panel("regions").checks["regions.density"][0].isEnabled()


@pytest.mark.docks("metrics")
def test_every_page_works_under_steps_and_in_japanese(app):
    app.command("language-ja")
    app.command("iris")
    app.load(with_options(app.project, model="lda", prepare="log", select="f", keep=3, reduce="pls", components=2))
    texts = set()
    for name in ("model", "stages", "metrics", "fisher", "working"):
        for _ in pages_of(app, name):
            texts |= texts_of(app.window.docks[name])
    assert english_in(texts) == []
    assert app.panel("fisher").remark.text()


def test_a_line_is_drawn_without_densities_after_a_step(app_on):
    app = app_on(with_options(example("line"), model="knn", reduce="pca"))
    assert app.panel("regions").view.titles[1] == "Posterior"
