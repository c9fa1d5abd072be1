"""What a newcomer meets: windows that fit the screen, empty docks, and the projector."""

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from statpr_gui.plot.layers import Segments
from statpr_gui.plot.overlays import OVERLAYS
from statpr_gui.shell.window_list import _place_over
from statpr_gui.widgets.labels import FAINT, WARNING
from tests.gui.driver import PLOTS, cells

COINS = ["Weight (g)", "Diameter (cm)"]


def open_workbook(app, path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    panel = app.panel("predict")
    panel.open(path)
    app.settle()
    return panel


def test_a_second_window_stays_on_the_screen(app):
    room = app.window.screen().availableGeometry()
    other = QWidget()
    other.resize(room.size() + QSize(50, 0))
    _place_over(other, app.window)
    assert room.contains(other.geometry())
    other.resize(300, 200)
    _place_over(other, app.window)
    assert other.pos() == app.window.pos() + QPoint(32, 32)


def test_predict_names_its_columns_finds_their_sheet_and_offers_the_others(app, tmp_path):
    assert all(name in app.panel("predict").hint.columns.text() for name in COINS)
    log = [["day", "hours"], *([day, 7.5] for day in range(30))]
    panel = open_workbook(app, tmp_path / "new.xlsx", log=log, may=[COINS, [4.3, 2.22]], june=[COINS, [5.3, 2.45]])
    assert (panel.sheet.currentText(), cells(panel.table)[0][0]) == ("may", "Copper")
    app.choose(panel.sheet, "june")
    assert (panel.sheet.currentText(), cells(panel.table)[0][0]) == ("june", "Silver")
    app.choose(panel.sheet, "log")
    assert COINS[0] in panel.message.text()
    assert (panel.sheet.currentText(), cells(panel.table)[0][0]) == ("june", "Silver")


def test_fit_brings_a_distant_sample_into_view_until_it_is_closed(app, tmp_path):
    view, far = app.panel("regions").view, np.array([[20.0, 6.0]] * 2)
    panel = open_workbook(app, tmp_path / "new.xlsx", new=[COINS, [20, 6], [5, None]])
    assert not view.lens.contains(far)
    view.setFocus()
    app.key(Qt.Key.Key_Home)
    assert view.lens.contains(far)
    app.command("resample")
    assert view.lens.contains(far)
    app.click(panel.close_button)
    view.setFocus()
    app.key(Qt.Key.Key_Home)
    assert not view.lens.contains(far)


def test_a_blank_table_is_no_error(app):
    app.command("new-table")
    for name in ("classes", "data", "metrics", "decisions", "statistics"):
        message = app.panel(name).message
        assert not message.text() or message.foregroundRole() == FAINT, (name, message.text())
    app.load("coins")
    classes = app.panel("classes")
    app.type_cell(classes.matrix, 0, 0, "heavy")
    assert classes.message.foregroundRole() == WARNING


def test_the_resampled_boundaries_are_faint_while_they_lag(app, monkeypatch):
    app.store.set_view("regions.resamples", True)
    panel, shown = app.panel("regions"), []
    [full] = {part.opacity for o in OVERLAYS if o.slow for part in panel.drawings[o] if isinstance(part, Segments)}
    monkeypatch.setattr(panel.view, "show_layers", shown.append)
    app.command("resample")
    first, last = ([part.opacity for part in shown[i] if isinstance(part, Segments)] for i in (0, -1))
    assert first.count(full / 3) == last.count(full) == 20


def test_the_point_table_shows_all_of_iris(open_app):
    app = open_app(size=(1366, 745))
    app.load("iris")
    assert app.panel("working").page.coordinates.verticalScrollBar().maximum() == 0


def test_presenting_gives_the_wide_docks_room_and_takes_it_back(app):
    before = app.panel("decisions").height()
    app.command("present")
    panel = app.panel("decisions")
    assert panel.rejected.visibleRegion().boundingRect() == panel.rejected.rect()
    assert max(map(panel.fontMetrics().horizontalAdvance, panel.rejected.text.splitlines())) <= panel.rejected.width()
    app.command("present")
    assert app.panel("decisions").height() == pytest.approx(before, abs=4)


def test_tab_goes_round_the_controls_in_sight_and_no_others(app):
    app.panel("decisions")
    app.command("workspace-explore")
    app.panel("model")
    app.panel("data")
    stops = []
    while not stops or stops[-1] not in stops[:-1]:
        app.key(Qt.Key.Key_Tab)
        stops.append(app.window.focusWidget())
    reached = {name for name, dock in app.window.docks.items() if any(map(dock.isAncestorOf, stops))}
    assert reached == {"data", "classes", "metrics", *PLOTS}


def test_a_plots_options_work_from_the_keyboard(app):
    buttons = app.window.docks["regions"].findChildren(QToolButton)
    QTest.keyClick(next(b for b in buttons if b.accessibleName() == "Axes and options"), Qt.Key.Key_Space)
    popup, before = QApplication.activePopupWidget(), app.project.view
    for key in (Qt.Key.Key_Tab,) * 2 + (Qt.Key.Key_Space, Qt.Key.Key_Escape):
        QTest.keyClick(popup.focusWidget() or popup, key)
    assert app.project.view != before
    assert not popup.isVisible()
