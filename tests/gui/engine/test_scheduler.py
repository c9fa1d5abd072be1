"""Where work runs, by its cost; and that a frame gives the same wherever it runs."""

import threading
import time

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from statpr_core.analysis.error_curves import with_size
from statpr_core.base.progress import checkpoint
from statpr_core.edits.options import with_options
from statpr_core.evaluation import results as results_module
from statpr_core.storage.examples import example
from statpr_gui.engine import planner, scheduler
from statpr_gui.engine.planner import LONG, Placement
from statpr_gui.engine.requests import Request
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Store
from statpr_gui.panels.base import Panel
from tests.gui.driver import PLOTS, pixels, wait_until
from tests.gui.stress.invariants import check


class Probe(Panel):
    """Notes the thread on which each of its requests ran."""

    def __init__(self):
        store = Store(example("coins"))
        super().__init__("probe", Scheduler(store, store))
        self.cost, self.work, self.ran = 0.0, checkpoint, []
        self.scheduler.set_visible(self, True)

    def refresh(self):
        self.ask(self.compute, self.ran.append, "work", cost=self.cost)

    def compute(self, results):
        self.work()
        return "gui" if threading.current_thread() is threading.main_thread() else "worker"

    def after(self, change):
        """Where the work ran for the new results."""
        self.ran.clear()
        change(self.store.project)
        wait_until(lambda: self.scheduler.is_idle)
        return self.ran

    def at_rest(self):
        return self.after(self.store.open)

    def in_a_drag(self):
        return self.after(self.store.preview)


@pytest.fixture
def probe(qapp, monkeypatch):
    """On a machine that takes no time, unless a test says otherwise."""
    monkeypatch.setattr(planner, "INLINE_SECONDS", 60)
    monkeypatch.setattr(scheduler, "INLINE_SECONDS", 60)
    monkeypatch.setattr(scheduler, "OVERRUN_SECONDS", 60)
    panel = Probe()
    yield panel
    panel.scheduler.close()
    panel.store.history.blockSignals(True)
    panel.deleteLater()


def until_stopped_on_the_gui_thread():
    while threading.current_thread() is threading.main_thread():
        checkpoint()


@pytest.mark.parametrize(
    ("cost", "at_rest", "in_a_drag"),
    [(0, ["gui"], ["gui"]), (0.001, ["gui"], ["gui"]), (0.03, ["worker"], ["worker"]), (9, ["worker"], [])],
)
def test_the_declared_cost_chooses_frame_background_or_after_release(probe, monkeypatch, cost, at_rest, in_a_drag):
    monkeypatch.setattr(planner, "TRIAL_SECONDS", -1)
    probe.cost = cost
    assert probe.at_rest() == at_rest
    assert probe.in_a_drag() == in_a_drag
    assert probe.after(lambda _: probe.store.end_gesture("Drag")) == at_rest
    assert not probe._dims


def test_work_that_proves_quick_joins_the_frame_until_it_overruns(probe, monkeypatch):
    monkeypatch.setattr(planner, "TRIAL_SECONDS", 0.02)
    probe.cost = 9
    assert probe.at_rest() == ["worker"]
    assert probe.in_a_drag() == ["gui"]
    monkeypatch.setattr(scheduler, "INLINE_SECONDS", 0.03)
    probe.work = until_stopped_on_the_gui_thread
    assert probe.in_a_drag() == ["worker"]
    assert probe.placement("work", probe.cost) is Placement.AFTER_RELEASE


def test_long_work_never_joins_a_frame(probe):
    probe.cost = LONG
    assert [*probe.at_rest(), *probe.at_rest(), *probe.in_a_drag()] == ["worker", "worker"]


def test_a_frame_that_overruns_goes_on_in_the_background_and_so_does_the_next(probe, monkeypatch):
    monkeypatch.setattr(planner, "INLINE_SECONDS", 0.045)
    monkeypatch.setattr(scheduler, "OVERRUN_SECONDS", 0.05)
    tries = []
    probe.work = lambda: (tries.append(threading.current_thread().name), until_stopped_on_the_gui_thread())
    assert [*probe.at_rest(), *probe.at_rest()] == ["worker", "worker"]
    assert tries == ["MainThread", "statpr-worker", "statpr-worker"]
    assert probe.message.text() == ""


def test_nothing_is_computed_after_closing(probe):
    probe.scheduler.close()
    probe.scheduler.set_visible(probe, True)
    for probe.cost in (0, 0.03):
        probe.refresh()
        assert probe.at_rest() == []


def test_leave_one_out_without_a_shortcut_stays_off_the_gui_thread(app, monkeypatch):
    threads, cross_validated = [], results_module.cross_validated

    def watched(*given, **named):
        threads.append(threading.current_thread())
        return cross_validated(*given, **named)

    monkeypatch.setattr(results_module, "cross_validated", watched)
    app.load(with_options(example("coins"), model="naive", space="whitened", validation="loo"))
    app.drag(app.handle("raw", 0), 20, 10)
    assert len(threads) >= 2
    assert threading.main_thread() not in threads


@pytest.mark.parametrize("inline_seconds", [60, 0], ids=["on the GUI thread", "on a worker"])
def test_a_parallel_frame_gives_the_pictures_and_figures_of_a_serial_one(open_app, monkeypatch, inline_seconds):
    monkeypatch.setattr(planner, "INLINE_SECONDS", inline_seconds)
    monkeypatch.setattr("statpr_gui.panels.base.LAG_SECONDS", 600)
    threads, run = set(), Request.run
    monkeypatch.setattr(Request, "run", lambda *given: (threads.add(threading.current_thread().name), run(*given))[1])

    def seen(app):
        scores = app.window.docks["metrics"].panel.scores
        pictures = [pixels(app.window.docks[name].panel.view) for name in PLOTS]
        return [*pictures, scores.training.counted.confusion, scores.held_out.counted.confusion]

    def during_and_after_a_drag(parallel_seconds):
        monkeypatch.setattr(planner, "PARALLEL_SECONDS", parallel_seconds)
        app = open_app()
        app.load(with_options(with_size(example("nested"), 8000), model="qda"))
        start = app.handle("regions", 0)
        app.press(start)
        for step in (QPoint(15, 5), QPoint(40, -20)):
            app.move(start + step)
        assert app.results.draft
        during = seen(app)
        app.release(start + step)
        app.move(QPoint(1, 1))  # whether a handle stays lit depends on where the window lies on the screen
        check(app.window)
        app.window.hide()
        return during + seen(app)

    serial = during_and_after_a_drag(LONG)
    assert not any(name.startswith("statpr-frame") for name in threads)
    parallel = during_and_after_a_drag(0)
    assert any(name.startswith("statpr-frame") for name in threads)
    for one, other in zip(serial, parallel, strict=True):
        np.testing.assert_array_equal(one, other)


def test_a_frame_that_is_cancelled_inside_one_long_call_still_shows_what_was_ready(probe, monkeypatch, qtbot):
    monkeypatch.setattr(scheduler, "OVERRUN_SECONDS", 0)
    began, gate, shown = threading.Event(), threading.Event(), []

    def one_long_call():
        until_stopped_on_the_gui_thread()
        began.set()
        gate.wait(30)

    probe.work = one_long_call
    probe.ask(lambda _: "quick", shown.append, "other")
    probe.invalidate()
    qtbot.waitUntil(began.is_set, timeout=30_000)
    probe.scheduler.workers.cancel_all()
    qtbot.waitUntil(lambda: bool(probe.message.text()), timeout=30_000)
    gate.set()
    assert shown == ["quick"]


def test_a_cancelled_frame_waits_for_the_next_change(probe):
    def until_cancelled():
        while True:
            checkpoint()
            time.sleep(0.001)

    def cancel(project):
        probe.store.open(project)
        wait_until(lambda: scheduler.FRAME in probe.scheduler.workers.running)
        probe.scheduler.workers.cancel_all()

    probe.work, probe.scheduler.planner.runs_inline = until_cancelled, lambda *_, **__: False
    assert probe.after(cancel) == []
    probe.work = checkpoint
    assert probe.after(lambda _: probe.invalidate()) == []  # as when its message resizes it
    assert "Cancelled" in probe.message.text()
    assert probe.at_rest() == ["worker"]
