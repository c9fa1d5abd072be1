"""The workspaces: switching, revealing a dock, and remembering each layout."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QTabBar

import statpr_gui
from statpr_gui.base.language import JAPANESE_FAMILY
from statpr_gui.base.preferences import preferences
from statpr_gui.panels.registry import DOCKS, TRANSFORMS
from statpr_gui.shell.workspaces import WORKSPACES, home_of, places
from tests.gui.driver import PLOTS, cells
from tests.gui.pages import page_of


def in_sight(window):
    return {name for name, dock in window.docks.items() if not dock.visibleRegion().isEmpty()}


def built(window):
    return {name for name, dock in window.docks.items() if dock.widget().widget()}


def switch(app, name):
    app.click(app.window.toolbar.workspaces[name])


def reopened():
    window = statpr_gui.open_window()
    window.resize(1366, 768)
    QApplication.processEvents()
    return window


def test_each_workspace_shows_what_it_declares_and_builds_no_more(app):
    window = app.window
    seen = in_sight(window)
    assert seen == built(window) == {"data", "classes", "metrics", *PLOTS}
    for name, workspace in [*WORKSPACES.items()] * 2:
        switch(app, name)
        seen |= in_sight(window)
        assert in_sight(window) == {tabs[0] for tabs in places(workspace.layout)} >= {"regions"}
        assert built(window) == seen
        assert [key for key, button in window.toolbar.workspaces.items() if button.isChecked()] == [name]
        bars = [bar for bar in window.children() if isinstance(bar, QTabBar) and not bar.visibleRegion().isEmpty()]
        assert len(bars) == sum(len(tabs) > 1 for tabs in places(workspace.layout))


def test_every_dock_has_a_workspace():
    assert all(spec.name in WORKSPACES[home_of(spec.name)].docks for spec in DOCKS if spec is not TRANSFORMS)


def test_a_dock_is_revealed_where_it_has_room(app):
    app.command("panel-statistics")
    assert app.window.workspaces.current == "explain"
    assert app.window.docks["statistics"].height() > 600
    app.command("panel-model")
    assert (app.window.workspaces.current, "model" in in_sight(app.window)) == ("explain", True)
    app.key(Qt.Key.Key_1, Qt.KeyboardModifier.AltModifier)
    assert "table" in in_sight(app.window)


def test_each_workspace_is_remembered_and_reset_on_its_own(app):
    app.window.docks["raw"].close()
    switch(app, "explain")
    app.window.docks["classes"].close()
    app.window.docks["whitened"].toggleViewAction().trigger()
    app.command("close")
    window = reopened()
    docks = window.docks
    assert (window.workspaces.current, docks["raw"].isVisible(), docks["classes"].isVisible()) == ("explore", 0, 1)
    window.commands["workspace-explain"].trigger()
    assert (docks["classes"].isVisible(), docks["whitened"].isVisible()) == (False, True)
    window.commands["reset-workspace"].trigger()
    assert (docks["classes"].isVisible(), docks["whitened"].isVisible()) == (True, False)
    window.commands["workspace-explore"].trigger()
    assert not docks["raw"].isVisible()


def test_a_version_1_layout_becomes_explore(app, qtbot):
    qtbot.addWidget(old := QMainWindow())
    for name in ("data", "model", "classes", *PLOTS, "metrics", "table", "fisher"):
        old.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, QDockWidget(objectName=name))
    old.findChild(QDockWidget, "raw").hide()
    preferences().setValue("layout", old.saveState(16))
    window = reopened()
    assert in_sight(window) == {"data", "model", "classes", "metrics", *PLOTS} - {"raw"}
    assert window.dockWidgetArea(window.docks["metrics"]) == Qt.DockWidgetArea.TopDockWidgetArea


def test_a_layout_from_before_a_dock_was_added_is_kept_and_has_a_place_for_it(app, qtbot):
    qtbot.addWidget(old := QMainWindow())
    for name in ("data", "model", "classes", *PLOTS, "metrics"):
        old.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, QDockWidget(objectName=name))
    old.findChild(QDockWidget, "raw").hide()
    preferences().setValue("workspaces/explore", old.saveState(23))
    window = reopened()
    assert in_sight(window) == {"data", "model", "classes", "metrics", *PLOTS} - {"raw"}
    assert window.dockWidgetArea(window.docks["transforms"]) == Qt.DockWidgetArea.TopDockWidgetArea


@pytest.mark.parametrize("commands", [(), ("language-ja",), ("present",), ("language-ja", "present")], ids=str)
def test_the_toolbar_fits_a_small_screen(app_on, commands):
    app = app_on("iris")
    app.drag(app.handle("regions", 0), 10, 10)
    for command in commands:
        app.command(command)
    toolbar = app.window.toolbar
    assert toolbar.banner[0].isVisible()
    assert toolbar.sizeHint().width() <= app.window.width() == 1366


def test_pages_are_in_sight_where_there_is_room(app):
    assert page_of(app, "fisher", "K classes").panel.switch.tabs.isVisible()
    panel = page_of(app, "statistics", "Eigenvalues").panel
    assert (panel.switch.list.isVisible(), panel.page.table.result_table.title) == (True, "Eigenvalues")
    app.window.docks["statistics"].setFloating(True)
    app.window.docks["statistics"].resize(900, 220)
    app.settle()
    assert (panel.switch.list.isVisible(), panel.switch.choice.isVisible()) == (False, True)


def test_distributions_count_measured_cells_and_gaps(open_app, tmp_path):
    rows = [f"{i * 0.37},{i % 4 if i % 10 else ''},{'ab'[i % 2]}" for i in range(40)]
    (path := tmp_path / "gaps.csv").write_text("\n".join(["u,v,class", *rows]))
    app = open_app(path)
    panel = app.panel("distributions")
    assert cells(panel.features) == [["0"], ["4"]]
    app.click(panel.features.viewport().mapTo(app.window, QPoint(5, panel.features.rowViewportPosition(1) + 5)))
    assert panel.chart.result_table.title == "v"
    np.testing.assert_array_equal(panel.chart.result_table.cells[:, 2:], [[8, 0], [0, 10], [8, 0], [0, 10]])


def test_the_settings_column_is_wide_enough_in_a_japanese_font(app):
    usual = QApplication.font()
    QApplication.setFont(QFont(JAPANESE_FAMILY, usual.pointSize()))  # its digits are half as wide as its kanji
    try:
        app.command("language-ja")
        app.command("layout-default")
        assert app.window.docks["classes"].widget().horizontalScrollBar().maximum() == 0
    finally:
        QApplication.setFont(usual)
