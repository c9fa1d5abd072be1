"""A generated class's components, in the plots and in the Classes dock."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from statpr_core.edits.options import with_options
from statpr_core.storage.examples import example
from tests.gui.driver import cells
from tests.gui.plot.test_dragging import anchor

pytestmark = pytest.mark.docks("regions", "classes", "metrics")
ISLANDS = with_options(example("islands"), folds=2)


def test_each_component_has_its_own_handles_and_the_truth_follows(app_on):
    app = app_on(ISLANDS)
    classes, bayes = app.panel("classes"), app.panel("metrics").truth.figures["bayes_error"].value
    before, error, view = app.results.dataset, bayes.text, app.panel("regions").view
    assert anchor(view, "mean:B").pos() != anchor(view, "mean:B:3").pos()
    shown = before.components.index((1, 2))
    start = app.handle("regions", shown)
    app.press(start)
    app.move(start + QPoint(-60, 20))
    assert (app.handle("regions", shown) - start - QPoint(-60, 20)).manhattanLength() <= 1
    assert bayes.text != error
    app.release(start + QPoint(-60, 20))
    assert classes.components.choice.currentText() == "Component 3"
    app.drag(app.handle("regions", shown, 2), 10, -10)
    after = app.results.dataset
    for each in before.components:
        assert np.allclose(after.component_mean(*each), before.component_mean(*each)) == (each != (1, 2))
        assert np.allclose(after.component_covariance(*each), before.component_covariance(*each)) == (each != (1, 2))
    assert app.store.history.count() == 2


def test_ctrl_takes_the_whole_class_along(app_on):
    app = app_on(ISLANDS)
    before, regions = app.results.dataset, app.panel("regions")
    assert "Ctrl" in regions.caption.text
    step = np.array([-30, 20]) / regions.view.lens.scale
    app.drag(app.handle("regions", before.components.index((1, 2))), -30, 20, Qt.KeyboardModifier.ControlModifier)
    after = app.results.dataset
    for k, j in before.components:
        np.testing.assert_allclose(after.component_mean(k, j) - before.component_mean(k, j), step * (k == 1))
    np.testing.assert_allclose(after.values - before.values, np.outer(before.rows.labels == 1, step), atol=1e-9)
    assert app.store.history.count() == 1


def test_components_are_added_typed_removed_and_undone(app):
    classes = app.panel("classes")
    row = classes.components
    assert not row.isVisible()
    app.click(row.split)
    app.choose(row.choice, "Component 2")
    app.type_cell(classes.matrix, 0, 0, "7")
    row.weight.selectAll()
    QTest.keyClicks(row.weight, "0.2")
    QTest.keyClick(row.weight, Qt.Key.Key_Return)
    app.settle()
    assert [each.weight for each in app.project.classes[0].components] == [0.8, 0.2]
    app.choose(row.choice, "Component 1")
    app.click(row.remove)
    assert not row.isVisible()
    assert cells(classes.matrix)[0][0] == "7"
    app.command("undo")
    app.choose(row.choice, "Component 2")
    for _ in range(3):
        app.command("undo")
    assert not row.isVisible()
    assert cells(classes.matrix)[0][0] == "4.3"
