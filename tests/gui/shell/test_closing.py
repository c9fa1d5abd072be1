"""A closed window gives back its widgets, threads and data."""

import gc
import threading
import weakref

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

import statpr_gui
from statpr_gui.app import application
from statpr_gui.base import language
from statpr_gui.base.preferences import data_folder, preferences
from statpr_gui.shell.window_list import close_windows, open_windows
from tests.gui.driver import Driver, live_widgets

X, Y = np.random.default_rng(0).normal(size=(90, 3)), np.arange(90) % 3


def held_by(window):
    """Weak references to a window and its arrays."""
    data, dataset = window.store.project.data, window.store.results.dataset
    arrays = [dataset.values, dataset.rows.values, *([data.table.columns[0].values] if hasattr(data, "table") else [])]
    return [weakref.ref(each) for each in (window, window.store, *arrays)]


def use_and_close(turn):
    app = Driver(statpr_gui.show(X.copy(), Y, block=False), (1366, 768))
    app.drag(app.handle("regions", 0), 20, 10)
    app.click(app.handle("raw", 1))
    if turn == 0:
        for name in app.window.docks:
            app.panel(name)
        app.command("manual")
    elif turn in (1, 2):
        app.command("lab-coins" if turn == 1 else "new-lab")
        Driver(open_windows()[-1], (1366, 768)).panel("lab")
        language.use("ja" if turn == 1 else "en")
        app.settle()
    held = [each for window in open_windows() for each in held_by(window)]
    app.store.history.setClean()
    close_windows()
    return held


@pytest.fixture
def without_automatic_collection(open_app):
    gc.disable()
    yield
    gc.enable()


def test_closed_windows_return_widgets_threads_and_arrays(without_automatic_collection):
    widgets, threads = live_widgets(), threading.enumerate()
    held = [each for turn in range(4) for each in use_and_close(turn)]
    assert live_widgets() == widgets
    QApplication.processEvents()
    assert threading.enumerate() == threads
    assert [type(each()) for each in held if each() is not None] == []


def test_the_first_window_is_freed_though_start_up_freezes_objects(without_automatic_collection, monkeypatch):
    held, alive = [], []

    def use_and_close_it():
        held.extend(held_by(Driver(open_windows()[0], (1366, 768)).window))
        live_widgets()  # as an event loop would, this disposes of start-up's timer
        close_windows()
        live_widgets()
        for _ in range(3):
            QApplication.processEvents()
        alive.extend(type(each()) for each in held if each() is not None)

    monkeypatch.setattr(application.ErrorReporter, "install", lambda self: None)
    monkeypatch.setattr(application.signal, "signal", lambda *_: None)
    monkeypatch.setattr(QApplication, "exec", staticmethod(use_and_close_it))
    application.run(None)
    assert held
    assert alive == []


def test_a_change_of_language_leaves_no_widget(app):
    def count_after_a_round_trip():
        for code in ("ja", "en"):
            language.use(code)
            app.settle()
        return len(live_widgets())

    assert count_after_a_round_trip() == count_after_a_round_trip()
    app.window.activateWindow()
    app.settle()
    app.key(Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    assert app.store.history.count() == 1, "a shortcut runs its new action, and no old one"


def test_a_script_that_waited_holds_no_widget_and_may_close_again(open_app):
    widgets = live_widgets()
    QTimer.singleShot(0, close_windows)
    window = statpr_gui.show(X, Y, block=True)
    assert set(QApplication.allWidgets()) == widgets
    assert window.close()
    assert not window.isVisible()


def test_a_script_with_no_event_loop_gets_its_widgets_back(open_app):
    widgets = live_widgets()
    Driver(statpr_gui.open_window(), (1366, 768)).window.close()
    QApplication.processEvents()
    assert set(QApplication.allWidgets()) == widgets


def test_what_a_window_remembers_goes_to_statpr_home(app, statpr_home):
    app.window.close()
    preferences().sync()
    assert data_folder() == statpr_home
    assert "geometry" in (statpr_home / "StatPR.ini").read_text()
