"""Work off the GUI thread, in lanes: each has one job running and one, replaceable, waiting."""

import gc
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from statpr_core.base.progress import Cancelled, Monitor

TICK_MS = 100


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    done: Callable[[Any], None]  # on the GUI thread, with the result
    failed: Callable[[Exception], None]  # likewise; also with Cancelled, if the user cancels
    title: str = ""
    monitor: Monitor = field(default_factory=Monitor)
    asked: float = field(default_factory=time.perf_counter)
    abandoned: bool = False


class Workers(QObject):
    ticked = Signal()  # ten times a second while there is work, and once after it
    _finished = Signal(object, object, object)

    _threads = 0  # of all windows

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: dict[Hashable, Job] = {}
        self._waiting: dict[Hashable, Job] = {}
        self._alive: dict[Job, threading.Thread] = {}
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, lane: Hashable, job: Job, *, supersede: bool = False) -> None:
        """Unless superseded, a running job finishes and is shown: cancelling at every move would starve a drag."""
        if lane not in self.running:
            self._start(lane, job)
            return
        if supersede:
            self.abandon(lane)
        self._waiting[lane] = job

    def abandon(self, lane: Hashable) -> None:
        """Stop a lane's work, and tell no one."""
        self._waiting.pop(lane, None)
        if job := self.running.get(lane):
            job.monitor.cancelled = job.abandoned = True

    def will_report(self, lane: Hashable) -> bool:
        """An abandoned job may still be running, but nothing will come of it."""
        return lane in self._waiting or (lane in self.running and not self.running[lane].abandoned)

    def cancel_all(self) -> None:
        for lane, running in list(self.running.items()):
            if waiting := self._waiting.pop(lane, None):
                waiting.failed(Cancelled())
            running.monitor.cancelled = True

    def shut_down(self) -> None:
        for lane in self.running:
            self.abandon(lane)
        for job in list(self._alive):
            self._join(job)
        self.running.clear()
        self._ticker.stop()

    def _start(self, lane: Hashable, job: Job) -> None:
        def run() -> None:
            try:
                with job.monitor.watching():
                    outcome = (job.done, job.work())
            except Exception as error:
                outcome = (job.failed, error)
            self._finished.emit(lane, job, lambda: outcome[0](outcome[1]))

        # A collection on a worker could destroy Qt objects there, so the ticker collects meanwhile.
        gc.disable()
        Workers._threads += 1
        self.running[lane] = job
        self._alive[job] = threading.Thread(target=run, name="statpr-worker")
        self._alive[job].start()
        if not self._ticker.isActive():
            self._ticker.start()

    def _join(self, job: Job) -> None:
        self._alive.pop(job).join()
        Workers._threads -= 1
        if not Workers._threads:
            gc.enable()

    def _deliver(self, lane: Hashable, job: Job, report: Callable[[], None]) -> None:
        if job not in self._alive:
            return
        self._join(job)
        del self.running[lane]
        if waiting := self._waiting.pop(lane, None):
            self._start(lane, waiting)
        if not job.abandoned:
            report()

    def _tick(self) -> None:
        if self.running:
            gc.collect(1)
        else:
            self._ticker.stop()
        self.ticked.emit()
