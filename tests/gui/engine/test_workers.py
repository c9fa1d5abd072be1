"""Lanes, closing and the guard. Jobs wait at gates, so that no outcome depends on timing."""

import gc
import sys
import threading
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_info, threadpool_limits

from statpr_core.base.caching import lazy
from statpr_core.base.parallel import helper_pool
from statpr_core.base.progress import Cancelled, Monitor, checkpoint
from statpr_gui.engine.workers import Job, Workers


@pytest.fixture
def new_workers(qapp):
    owner, made = QObject(), []
    yield lambda: made.append(Workers(owner)) or made[-1]
    for workers in made:
        workers.close()


@pytest.fixture
def workers(new_workers):
    return new_workers()


class Gated:
    """A job that runs until its gate opens or it is cancelled, and writes its outcome in a log."""

    def __init__(self, name, log, *, is_open=False):
        self.name, self.gate, self.started = name, threading.Event(), threading.Event()
        self.job = Job(self.work, log.append, lambda error: log.append((name, type(error))))
        if is_open:
            self.gate.set()

    def work(self):
        self.started.set()
        while not self.gate.wait(0.001):
            checkpoint()
        return self.name


def engine_threads():
    return [thread for thread in threading.enumerate() if thread.name.startswith("statpr-")]


def blas_threads():
    return {library["num_threads"] for library in threadpool_info() if library["user_api"] == "blas"}


def test_a_lane_finishes_its_job_and_then_only_the_newest(workers, qtbot):
    log = []
    first, replaced, newest = Gated("first", log), Gated("replaced", log), Gated("newest", log, is_open=True)
    for each in (first, replaced, newest):
        workers.submit("lane", each.job)
    workers.submit("other", Gated("other", log, is_open=True).job)
    qtbot.waitUntil(lambda: log == ["other"])
    first.gate.set()
    qtbot.waitUntil(lambda: not workers.running)
    assert (log, replaced.started.is_set()) == (["other", "first", "newest"], False)


def test_a_superseded_job_is_stopped_and_not_reported(workers):
    log = []
    workers.submit("lane", Gated("old", log).job)
    workers.submit("lane", Gated("new", log, is_open=True).job, supersede=True)
    workers.finish("lane")
    assert log == ["new"]


def test_cancelling_reports_the_running_and_the_waiting_job(workers):
    log = []
    for name in ("running", "waiting"):
        workers.submit("lane", Gated(name, log).job)
    workers.cancel_all()
    workers.finish("lane")
    assert log == [("waiting", Cancelled), ("running", Cancelled)]


def test_cancel_is_answered_inside_a_call_that_has_no_checkpoint(workers, qtbot):
    log, gate = [], threading.Event()
    for name, is_awaited in (("save", True), ("figure", False)):
        workers.submit(name, replace(Gated(name, log).job, work=partial(gate.wait, 30), is_awaited=is_awaited))
    workers.cancel_all()
    qtbot.waitUntil(lambda: bool(log))
    assert log == [("figure", Cancelled)]
    gate.set()
    for name in ("save", "figure"):
        workers.finish(name)
    assert log == [("figure", Cancelled), True]


def test_an_outcome_is_reported_on_the_gui_thread(workers, qtbot):
    log = []
    workers.submit("lane", Job(lambda: 1 / 0, log.append, lambda e: log.append((type(e), threading.current_thread()))))
    qtbot.waitUntil(lambda: bool(log))
    assert log == [(ZeroDivisionError, threading.main_thread())]


def test_closing_is_final(workers, qtbot):
    log = []
    running, waiting, late = Gated("running", log), Gated("waiting", log), Gated("late", log, is_open=True)
    workers.submit("finished", Gated("finished", log, is_open=True).job)
    workers.submit("lane", running.job)
    workers.submit("lane", waiting.job)
    workers.run_here(lambda: workers.in_parallel([int, int]), Monitor())
    workers.ticked.connect(lambda: log.append("tick"))
    workers.close()
    workers.submit("late", late.job)
    assert not engine_threads()
    qtbot.wait(150)
    assert (log, workers.running, waiting.started.is_set(), late.started.is_set()) == ([], {}, False, False)
    assert gc.isenabled()


def test_finishing_and_closing_handle_no_events(workers):
    log = []
    QTimer.singleShot(0, lambda: log.append("event"))
    workers.submit("lane", Gated("saved", log, is_open=True).job)
    workers.finish("lane")
    workers.close()
    assert log == ["saved"]
    QApplication.processEvents()


def test_a_job_that_waits_for_another_threads_result_can_be_cancelled(workers):
    log = []
    computing = Gated("computing", log)

    class Shared:
        @lazy
        def value(self):
            return computing.work()

    shared = Shared()
    workers.submit("computing", Job(lambda: shared.value, log.append, log.append))
    assert computing.started.wait(30)
    workers.submit("waiting", Job(lambda: shared.value, log.append, log.append))
    workers.abandon("waiting")
    workers.finish("waiting")
    assert (list(workers.running), log) == (["computing"], [])


def make_garbage():
    for _ in range(20 * gc.get_threshold()[0]):
        cycle = []
        cycle.append(cycle)


def in_helpers():
    with helper_pool() as pool:
        return pool.submit(lambda: (make_garbage(), threading.current_thread().name)[1]).result()


@pytest.mark.parametrize("where", ["job", "frame pool", "helper pool", "pools of a job"])
def test_garbage_is_collected_on_the_gui_thread_alone(workers, qtbot, where):
    collectors, gate = [], Gated("gate", [])

    def note(phase, _):
        collectors.append(threading.current_thread())

    def in_both_pools():
        return workers.in_parallel([make_garbage, in_helpers])

    gc.callbacks.append(note)
    try:
        if where == "frame pool":
            workers.run_here(lambda: workers.in_parallel([make_garbage] * 3), Monitor())
        elif where == "helper pool":
            assert workers.run_here(in_helpers, Monitor()).startswith("statpr-helper")
        else:
            workers.submit("lane", Job(make_garbage if where == "job" else in_both_pools, bool, pytest.fail))
        workers.submit("gate", gate.job)
        workers.finish("lane")
        before = len(collectors)
        qtbot.waitUntil(lambda: len(collectors) > before)  # and it is collected while the work lasts
    finally:
        gc.callbacks.remove(note)
    assert set(collectors) == {threading.main_thread()}
    gate.gate.set()
    qtbot.waitUntil(lambda: gc.isenabled() and not engine_threads())


def test_blas_keeps_to_one_thread_until_the_last_windows_work_ends(new_workers):
    one, other, interval = new_workers(), new_workers(), sys.getswitchinterval()
    with threadpool_limits(2, "blas"):
        before = blas_threads()
        one.submit("lane", Gated("one", []).job)
        other.submit("lane", Gated("other", []).job)
        one.close()
        assert (blas_threads(), gc.isenabled()) == ({1}, False)
        other.close()
        assert (blas_threads(), gc.isenabled()) == (before, True)
    assert sys.getswitchinterval() == pytest.approx(interval, abs=2e-6)


def test_a_lane_rests_after_a_paced_job_until_one_supersedes_it(workers, qtbot, monkeypatch):
    monkeypatch.setattr("statpr_gui.engine.workers.REST_SHARE", 1e9)
    monkeypatch.setattr("statpr_gui.engine.workers.LONGEST_REST", 60)
    log = []
    first, waiting, final = (Gated(name, log, is_open=True) for name in ("first", "waiting", "final"))
    first.job.is_paced = True
    workers.submit("lane", first.job)
    workers.submit("lane", waiting.job)
    qtbot.waitUntil(lambda: log == ["first"])
    assert workers.will_report("lane")
    assert not waiting.started.is_set()
    workers.submit("lane", final.job, supersede=True)
    qtbot.waitUntil(lambda: not workers.running)
    assert log == ["first", "final"]
