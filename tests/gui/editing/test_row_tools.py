from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog

from statpr_core.api.inputs import project_from
from statpr_core.edits import row_edits, setting_edits
from statpr_core.storage.examples import example
from statpr_gui.base import theme
from statpr_gui.editing.row_actions import RowActions
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picking import SELECTED
from statpr_gui.plot.selecting import Tag
from tests.gui.driver import LEFT, PLAIN, PLOTS, pixels

pytestmark = pytest.mark.docks("regions")

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def selection(app):
    return app.store.marks.selection.tolist()


def has_marks(panel):
    red, green, blue = pixels(panel.view).transpose(2, 0, 1)
    return ((red > 200) & (green < 90) & (blue > 110) & (blue < 180)).any()


def centre(panel):
    return panel.view.viewport().mapTo(panel.window(), panel.view.area.center())


def outermost(app, panel):
    """The position of a row that is far from any handle, and where it is in the window."""
    index = panel.picture.places[:, 0].argmax()
    return int(app.results.dataset.rows.positions[index]), app.point(panel.view, panel.picture.places[index])


def in_pixels(app, panel):
    """Each row's place in the window, by position."""
    dataset, view = app.results.dataset, panel.view
    corner = view.viewport().mapTo(app.window, view.area.topLeft()).toTuple()
    return (view.lens.pixels(panel.picture.plane(dataset.values)) + corner)[np.argsort(dataset.rows.positions)]


@pytest.mark.docks(*PLOTS)
def test_a_rectangle_selects_its_rows_in_every_plot_and_escape_cancels(app):
    panel = app.panel("regions")
    start = centre(panel) - QPoint(90, 70)
    app.drag(start, 120, 150, Modifier.ShiftModifier)
    offsets = in_pixels(app, panel) - start.toTuple()
    expected = np.flatnonzero(((offsets >= 0) & (offsets <= (120, 150))).all(axis=1)).tolist()
    assert expected
    assert selection(app) == expected
    assert all(has_marks(app.panel(name)) for name in PLOTS)
    app.press(start, Modifier.ShiftModifier)
    app.move(start + QPoint(20, 20))
    app.key(Key.Key_Escape)
    app.release(start + QPoint(20, 20))
    assert selection(app) == expected
    app.key(Key.Key_Escape)
    assert not any(has_marks(app.panel(name)) for name in PLOTS)
    assert app.store.history.count() == 0


def test_a_lasso_selects_what_it_encloses(app):
    panel = app.panel("regions")
    app.key(Key.Key_3, Modifier.ControlModifier)
    start = centre(panel) - QPoint(100, 100)
    app.press(start)
    app.move(start + QPoint(200, 0))
    app.move(start + QPoint(0, 200))
    app.release(start + QPoint(0, 200))
    x, y = (in_pixels(app, panel) - start.toTuple()).T
    depth = np.minimum(np.minimum(x, y), 200 - x - y)
    assert set() < set(np.flatnonzero(depth > 1.5)) <= set(selection(app)) <= set(np.flatnonzero(depth > -1.5))


def test_hovering_names_a_row_and_a_click_selects_it(app_on):
    app = app_on("iris")
    panel = app.panel("regions")
    position, point = outermost(app, panel)
    app.move(point)
    tags = [layer.text for tool in panel.view.tools for layer in tool.layers() if isinstance(layer, Tag)]
    assert tags == [f"Row {position + 1} · virginica"]
    app.click(point)
    assert selection(app) == [position]
    app.click(point, Modifier.ControlModifier)
    assert selection(app) == []


@pytest.mark.docks("whitened", "metrics")
@pytest.mark.parametrize("method", ["kfold", "holdout"])
def test_a_confusion_cell_selects_its_rows_with_the_table_hidden(app_on, method):
    app = app_on(setting_edits.with_validation(example("iris"), method=method))
    matrix = app.panel("metrics").confusion
    QTest.mouseClick(matrix.viewport(), LEFT, PLAIN, matrix.visualRect(matrix.model().index(1, 1)).center())
    app.settle()
    assert len(selection(app)) == int(matrix.item(1, 1).text())
    assert all(50 <= position < 100 for position in selection(app))
    assert has_marks(app.panel("whitened"))


def test_the_context_menu_relabels_and_deleting_drops_the_selection(app_on):
    app = app_on("iris")
    panel = app.panel("regions")
    position, point = outermost(app, panel)
    local = panel.view.viewport().mapFrom(app.window, point)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, local, app.window.mapToGlobal(point))
    QApplication.sendEvent(panel.view.viewport(), event)
    menu = QApplication.activePopupWidget()
    assert any("Figure" in action.text() for action in menu.actions())
    menu.actions()[1].menu().actions()[0].trigger()
    menu.close()
    assert app.project.data.table["species"].cell(position) == "setosa"
    app.command("delete-rows")
    assert (len(app.project.data.table), selection(app)) == (149, [])
    assert not app.window.commands["exclude-rows"].isEnabled()


def test_painting_an_empty_table_keeps_the_range_and_makes_one_step_a_stroke(app_on):
    app = app_on(row_edits.blank_project())
    panel = app.panel("regions")
    app.click(app.window.toolbar.widgetForAction(app.window.commands["tool-brush"]))
    app.click(app.point(panel.view, (2, 7)))
    table = app.project.data.table
    assert [*table["x1"].values, *table["x2"].values] == pytest.approx([2, 7], abs=0.03)
    app.drag(app.point(panel.view, (2, 6)), 60, 0)
    app.choose(app.window.modes.paints, "B")
    app.drag(app.point(panel.view, (7, 2)), 60, 20)
    assert panel.view.lens.bounds.ravel() == pytest.approx([0, 0, 10, 10], abs=1e-6)
    assert app.store.history.count() == 3
    assert app.results.dataset.names == ("A", "B")
    assert app.results.training.accuracy == 1

    before = app.project.data
    app.press(centre(panel))
    app.move(centre(panel) + QPoint(40, 0))
    assert len(app.project.data.table) > len(before.table)
    app.key(Key.Key_Escape)
    app.release(centre(panel))
    assert (app.project.data, app.store.history.count(), app.store.marks.held_plot) == (before, 3, None)
    for _ in range(3):
        app.command("undo")
    assert len(app.project.data.table) == 0


@pytest.mark.docks("whitened")
@pytest.mark.parametrize("plot", ["regions", "whitened"])
def test_a_moved_point_stays_under_the_mouse_and_no_other_moves(app_on, plot):
    app = app_on("iris")
    panel = app.panel(plot)
    app.command("tool-move")
    (position, point), before = outermost(app, panel), in_pixels(app, panel)
    app.press(point)
    for shift in (QPoint(-10, 5), QPoint(-30, 12)):
        app.move(point + shift)
    expected = np.zeros_like(before)
    expected[position] = -30, 12
    assert in_pixels(app, panel) - before == pytest.approx(expected, abs=1e-6)
    app.release(point + shift)
    assert app.store.history.count() == 1
    app.command("undo")
    assert not app.project.is_edited


def test_the_mode_outlives_a_new_theme_but_not_the_document(app):
    app.command("tool-brush")
    theme.choose_scheme("dark")
    app.settle()
    assert app.window.commands["tool-brush"].isChecked()
    app.load(row_edits.blank_project())
    assert app.window.commands["tool-classes"].isChecked()


def test_the_mark_on_one_row_follows_its_class_through_a_drag(app):
    panel = app.panel("regions")
    position, point = outermost(app, panel)
    app.click(point)
    app.drag(app.handle("regions", 1), -25, 15)
    [marks] = [layer for layer in panel.view.layers if isinstance(layer, Markers) and layer.looks[0][1] == SELECTED]
    dataset = app.results.dataset
    assert marks.places == pytest.approx(panel.picture.plane(dataset.values[dataset.rows.positions == position]))


def test_a_new_feature_has_a_name_however_many_there_are(app):
    wide = project_from(np.random.default_rng(0).normal(size=(4, 10_000)), list("aabb"), None)
    RowActions(SimpleNamespace(store=SimpleNamespace(project=wide)), app.window, print).add_feature()
    dialog = app.window.findChild(QInputDialog)
    assert dialog.textValue() == "x10001"
    dialog.reject()
