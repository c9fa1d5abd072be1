"""The line between two docks under the mouse, when the docks are laid out anew meanwhile."""

import pytest
from PySide6.QtCore import QPoint

from tests.gui.stress.invariants import check


@pytest.mark.parametrize("command", ["workspace-evaluate", "layout-default"])
def test_a_new_layout_ends_the_drag(app, command):
    dock = app.window.docks["regions"]
    point, width = QPoint(dock.geometry().right() + 2, dock.geometry().center().y()), dock.width()
    app.press(point)
    app.move(point + QPoint(-20, 0))
    assert dock.width() < width
    app.command(command)
    sizes = [each.geometry() for each in app.window.docks.values()]
    app.move(point + QPoint(-60, 0))
    app.release(point + QPoint(-60, 0))
    assert [each.geometry() for each in app.window.docks.values()] == sizes
    check(app.window)


def test_the_mouse_may_rest_on_a_separator_that_a_new_layout_lacks(app):
    dock = app.window.docks["regions"]
    point = QPoint(dock.geometry().right() + 2, dock.geometry().center().y())
    app.move(point)
    app.command("workspace-evaluate")
    app.move(point + QPoint(-60, 0))
    check(app.window)
