import threading
from dataclasses import replace
from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog

import statpr_gui
from statpr_core.storage import load_project, save_project
from statpr_gui.app import application
from statpr_gui.documents import saving
from statpr_gui.documents.recovery import abandoned_recoveries, recovery_folder
from statpr_gui.engine.planner import Planner
from statpr_gui.engine.requests import Request
from statpr_gui.engine.scheduler import FRAME
from statpr_gui.shell import window_list
from tests.gui.answers import TABLE, answer, edit, name_file, press, shown, written
from tests.gui.driver import PLAIN, PLOTS, pixels

pytestmark = pytest.mark.docks("data")

CONTROL = Qt.KeyboardModifier.ControlModifier


def save_as(app, path):
    app.key(Qt.Key.Key_S, CONTROL)
    name_file(app, path)


@pytest.fixture
def slow_disk(monkeypatch):
    """A save ends only once this is set."""
    gate = threading.Event()
    monkeypatch.setattr(saving, "save_project", lambda *given: (gate.wait(10), save_project(*given)))
    yield gate
    gate.set()


def autosave(app, qtbot):
    keeper = app.window.saving.autosave
    if keeper.timer.isActive():
        keeper.timer.start(0)
    qtbot.waitUntil(lambda: not (keeper.timer.isActive() or keeper.workers.running))
    return sorted(load_project(file).seed for file in recovery_folder().glob("*/*.statpr"))


def test_the_mark_follows_edits_saves_and_undo(app, tmp_path):
    assert not app.window.isWindowModified()
    edit(app)
    assert app.window.isWindowModified()
    save_as(app, tmp_path / "work")
    assert app.window.windowTitle().startswith("work.statpr")
    marks = [app.window.isWindowModified()]
    for command in ("undo", "redo", "undo", "save"):
        app.command(command)
        marks.append(app.window.isWindowModified())
    assert marks == [False, True, False, True, False]
    assert load_project(tmp_path / "work.statpr").seed == app.project.seed


@pytest.mark.docks(*PLOTS)
def test_a_project_reopens_to_the_same_picture_without_its_source(open_app, tmp_path):
    source = written(tmp_path)
    app = open_app(source, model="qda")
    app.drag(app.handle("regions", 1), -25, 20)
    app.store.set_view("standardized.axes", [1, 0])
    place = QPointF(90, 60)
    wheel = QWheelEvent(
        place, place, QPoint(), QPoint(0, 240), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(app.panel("raw").view.viewport(), wheel)
    app.move(QPoint(5, 5))
    app.store.choose_class(None)
    save_as(app, tmp_path / "work.statpr")
    source.unlink()

    again = open_app(tmp_path / "work.statpr")
    assert again.project.view["raw.range"] == app.project.view["raw.range"]
    np.testing.assert_array_equal(again.results.dataset.values, app.results.dataset.values)
    for name in PLOTS:
        old, new = app.panel(name).view, again.panel(name).view
        np.testing.assert_allclose(new.lens.bounds, old.lens.bounds, rtol=1e-9, err_msg=name)
        assert np.abs(pixels(old) - pixels(new)).max() <= 16, name  # antialiasing rounds


@pytest.mark.docks("decorrelated")
def test_a_late_frame_of_the_last_document_does_not_set_the_range_of_the_next(app, monkeypatch, qtbot):
    panel = app.panel("decorrelated")
    monkeypatch.setattr(Planner, "runs_inline", lambda *_, **__: False)
    is_replaced, run = Event(), Request.run
    monkeypatch.setattr(Request, "run", lambda *given: (is_replaced.wait(30), run(*given))[1])
    panel.invalidate()
    qtbot.waitUntil(lambda: FRAME in app.window.scheduler.workers.running, timeout=30_000)
    app.store.open(replace(app.project, view={"decorrelated.frame": ["y1", "y2", 90.0, 90.0, 110.0, 110.0]}))
    is_replaced.set()
    app.settle()
    np.testing.assert_allclose(panel.view.lens.centre, [100, 100])


@pytest.mark.parametrize("command", ["iris", "new-table", "paste", "close", "quit", "open"])
def test_unsaved_work_is_asked_about(app, tmp_path, command):
    def attempt():
        app.command(command)
        if command == "open":
            name_file(app, written(tmp_path))

    QApplication.clipboard().setText(TABLE)
    edit(app)
    before = app.project
    attempt()
    assert "not saved" in answer(app, "Cancel")
    attempt()
    answer(app, "Save")
    shown(app.window, QFileDialog)[0].reject()
    app.settle()
    assert app.project is before
    assert app.window.isVisible()
    attempt()
    answer(app, "Save")
    name_file(app, tmp_path / "kept.statpr")
    assert load_project(tmp_path / "kept.statpr").seed == before.seed
    assert not app.window.isVisible() if command in ("close", "quit") else app.project.data != before.data


@pytest.mark.docks("raw")
def test_an_untouched_example_goes_without_a_question(app):
    app.store.set_view("raw.axes", [1, 0])
    app.command("iris")
    assert len(app.project.data.table) == 150
    assert app.window.close()


def test_reopening_the_open_project_shows_what_was_just_saved(app, tmp_path):
    save_as(app, tmp_path / "work.statpr")
    edit(app)
    seed = app.project.seed
    app.command("open")
    name_file(app, tmp_path / "work.statpr")
    answer(app, "Save")
    assert (app.project.seed, app.store.history.count()) == (seed, 0)


def test_quit_closes_every_window_that_has_nothing_to_lose(app):
    edit(app)
    app.key(Qt.Key.Key_N, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    other = window_list._windows[-1]
    assert other.store.project.seed != app.project.seed
    app.command("quit")
    answer(app, "Cancel")
    assert (app.window.isVisible(), other.isVisible()) == (True, False)


def test_edits_during_a_save_stay_modified(app, tmp_path, slow_disk):
    edit(app)
    saved = app.project.seed
    app.window.saving.save_to(tmp_path / "work.statpr")
    app.window.commands["undo"].trigger()
    slow_disk.set()
    app.settle()
    assert load_project(tmp_path / "work.statpr").seed == saved
    assert app.window.isWindowModified()
    app.command("redo")
    assert not app.window.isWindowModified()


def test_closing_waits_for_a_save(app, tmp_path, slow_disk):
    edit(app)
    app.window.saving.save_to(tmp_path / "work.statpr")
    assert not app.window.close()
    assert not shown(app.window)
    slow_disk.set()
    app.settle()
    assert not app.window.isVisible()
    assert load_project(tmp_path / "work.statpr").seed == app.project.seed


def test_a_failed_save_keeps_the_window_open_and_modified(app, tmp_path):
    edit(app)
    app.window.saving.save_to(tmp_path / "nowhere" / "work.statpr")
    app.command("close")
    assert "could not be written" in answer(app, "OK")
    assert app.window.isVisible()
    assert app.window.isWindowModified()


def test_saving_spares_the_source_and_another_window_s_save(open_app, tmp_path):
    first = open_app(written(tmp_path))
    save_as(first, tmp_path / "other.csv")
    path = tmp_path / "other.csv.statpr"
    second = open_app(path)
    second.command("iris")
    second.window.saving.save_to(path)
    second.settle()
    first.command("save")
    assert "another window" in answer(first, "Cancel")
    assert len(load_project(path).data.table) == 150
    assert (tmp_path / "seeds.csv").read_text() == TABLE


def test_each_window_keeps_a_recovery_until_its_work_is_saved_or_let_go(open_app, tmp_path, qtbot):
    first, second = open_app(seed=10), open_app(seed=20)
    assert not first.window.saving.autosave.timer.isActive()
    for app in (first, second):
        edit(app)
        seeds = autosave(app, qtbot)
    assert seeds == [11, 21]
    assert not abandoned_recoveries()
    second.command("undo")
    assert autosave(second, qtbot) == [11]
    second.command("redo")
    assert autosave(second, qtbot) == [11, 21]
    save_as(second, tmp_path / "work.statpr")
    assert autosave(second, qtbot) == [11]
    first.command("close")
    answer(first, "Discard")
    assert not list(recovery_folder().iterdir())


def test_recoveries_are_recovered_discarded_or_kept_for_later(open_app, qtbot):
    for seed in (10, 20, 30, 40):
        lost = open_app(seed=seed)
        edit(lost)
        lost.window.shut_down()
        lost.window.close()
    app = open_app()
    found = sorted(abandoned_recoveries(), key=lambda recovery: recovery.read()[0].seed)
    application.offer_recoveries(app.window, found, is_free=True)
    for choice in ("Later", "Discard", "Recover"):
        assert "Worn coins" in answer(app, choice)
    assert app.project.seed == 31
    press(app.window, "Recover")
    other = window_list._windows[-1]
    qtbot.waitUntil(other.isWindowModified)
    assert (other.store.project.seed, app.project.seed) == (41, 31)
    assert autosave(app, qtbot) == [11, 31, 41]
    assert [recovery.read()[0].seed for recovery in abandoned_recoveries()] == [11]
    other.close()
    press(other, "Discard")
    assert autosave(app, qtbot) == [11, 31]


@pytest.mark.docks("regions", "raw", "whitened")
def test_the_layout_is_remembered_and_can_be_reset(app):
    usual = app.window.docks["regions"].geometry()
    app.window.docks["raw"].close()
    app.window.docks["whitened"].setFloating(True)
    app.command("close")
    window = statpr_gui.open_window()
    window.resize(1366, 768)
    QApplication.processEvents()
    assert (window.docks["raw"].isVisible(), window.docks["whitened"].isFloating()) == (False, True)
    window.commands["layout-default"].trigger()
    QApplication.processEvents()
    assert (window.docks["raw"].isVisible(), window.docks["whitened"].isFloating()) == (True, False)
    assert window.docks["regions"].geometry() == usual
    assert window.close()
