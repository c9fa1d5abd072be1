"""Work off the GUI thread, in lanes: each has one job running and one, replaceable, waiting."""

import math
import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import wait
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from statpr_core.base.parallel import lending
from statpr_core.base.progress import Cancelled, Monitor, checkpoint
from statpr_gui.engine.threads import Threads, collect_garbage

T = TypeVar("T")
TICK_MS, POLL_MS = 100, 2
CANCEL_SECONDS = 0.3  # then a job that is inside one long call is reported as cancelled, and left to end unseen
REST_SHARE, LONGEST_REST = 4, 0.08  # times the length of a job that is paced; seconds


@dataclass(eq=False)
class Job:
    """A piece of background work, and what to call with its outcome."""

    work: Callable[[], Any]
    done: Callable[[Any], object]  # on the GUI thread, with the result
    failed: Callable[[Exception], None]  # likewise; also with Cancelled, if the user cancels
    title: str = ""
    is_paced: bool = False  # its lane rests after it, as work that never stopped would slow every frame of a drag
    is_awaited: bool = False  # other work depends on its end, so even when cancelled it is reported only then
    monitor: Monitor = field(default_factory=Monitor)
    asked: float = field(default_factory=time.perf_counter)
    abandoned: bool = False
    given_up_at: float = math.inf
    seconds: float = 0.0  # that it ran for
    report: Callable[[], object] | None = None  # `done` or `failed` with the outcome, once there is one


class Workers(QObject):
    """Runs jobs, and reports them on the GUI thread.

    That thread looks for finished jobs, and no worker signals it. Qt adopts a thread that emits a signal, and cleans up
    after it when Python's `join` has already returned, which on Quit is too late.
    """

    ticked = Signal()  # ten times a second while there is work, and once after it

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: dict[Hashable, Job] = {}
        self.is_closed = False
        self._waiting: dict[Hashable, Job] = {}
        self._threads = Threads()
        self._thread_of: dict[Job, Thread] = {}
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._poller = QTimer(self, interval=POLL_MS)
        self._poller.timeout.connect(self._poll)

    def submit(self, lane: Hashable, job: Job, *, supersede: bool = False) -> None:
        """Start a job, or have it wait for its lane.

        Unless superseded, a running job finishes and is shown: cancelling at every move would starve a drag.
        """
        if self.is_closed:
            return
        if lane not in self.running:
            self._start(lane, job)
            return
        if supersede:
            self.abandon(lane)
        self._waiting[lane] = job

    def run_here(self, work: Callable[[], T], monitor: Monitor) -> T:
        """On the GUI thread, with the pools at the work's disposal."""
        try:
            return self._run(work, monitor)
        finally:
            self._keep_ticking()

    def in_parallel(self, tasks: Sequence[Callable[[], T]]) -> list[T]:
        """For work that was submitted or is run here. Each task sees the caller's monitor."""
        pool = self._threads.pool("frame")
        futures = [pool.submit(copy_context().run, task) for task in tasks]
        wait(futures)
        return [future.result() for future in futures]

    def abandon(self, lane: Hashable) -> None:
        """Stop a lane's work, and tell no one."""
        self._waiting.pop(lane, None)
        if job := self.running.get(lane):
            job.monitor.cancelled = job.abandoned = True

    def will_report(self, lane: Hashable) -> bool:
        """Whether an outcome will come from a lane. An abandoned job may still be running, but gives none."""
        return lane in self._waiting or (lane in self.running and not self.running[lane].abandoned)

    def cancel_all(self) -> None:
        for lane, running in list(self.running.items()):
            if waiting := self._waiting.pop(lane, None):
                waiting.failed(Cancelled())
            running.monitor.cancelled = True
            if not running.is_awaited:
                running.given_up_at = min(running.given_up_at, time.perf_counter() + CANCEL_SECONDS)

    def finish(self, lane: Hashable) -> None:
        """Wait for a lane's jobs and report them, with no event handled meanwhile."""
        while lane in self.running:
            self._deliver(lane)

    def close(self) -> None:
        """Cancel everything and join every thread. From here on no job starts, and none is reported."""
        self.is_closed = True
        self._ticker.stop()
        self._poller.stop()
        self._threads.stop()
        for jobs in (self.running, self._waiting, self._thread_of):
            jobs.clear()

    def _run(self, work: Callable[[], T], monitor: Monitor) -> T:
        with monitor.watching(), lending(partial(self._threads.pool, "helper")):
            return work()

    def _start(self, lane: Hashable, job: Job) -> None:
        def run() -> None:
            began = time.perf_counter()
            try:
                value = self._run(job.work, job.monitor)
                job.seconds = time.perf_counter() - began
                job.report = partial(job.done, value)
            except Exception as error:
                job.report = partial(job.failed, error)

        self._thread_of[job] = self._threads.start(run, job.monitor)
        self.running[lane] = job
        self._keep_ticking()
        if not self._poller.isActive():
            self._poller.start()

    def _keep_ticking(self) -> None:
        if self._threads.are_alive and not self._ticker.isActive():
            self._ticker.start()

    def _poll(self) -> None:
        """One job at a time, as its report may change any lane."""
        for lane, job in self.running.items():
            if job.report:
                self._deliver(lane)
                return

    def _deliver(self, lane: Hashable) -> None:
        job = self.running.pop(lane)
        self._threads.join(self._thread_of.pop(job))
        if job.is_paced and not job.abandoned:
            rest = partial(_rest, min(REST_SHARE * job.seconds, LONGEST_REST))
            self._start(lane, Job(rest, job.done, job.failed, abandoned=True))
        elif waiting := self._waiting.pop(lane, None):
            self._start(lane, waiting)
        if not self.running:
            self._poller.stop()
        report, job.report = job.report, None
        if report and not job.abandoned:
            report()

    def _tick(self) -> None:
        for job in list(self.running.values()):
            if not job.abandoned and time.perf_counter() > job.given_up_at:
                job.abandoned = True
                job.failed(Cancelled())
        self._threads.retire_idle_pools()
        if self._threads.are_alive:
            collect_garbage()
        else:
            self._ticker.stop()
        self.ticked.emit()


def _rest(seconds: float) -> None:
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        checkpoint()
        time.sleep(0.01)
