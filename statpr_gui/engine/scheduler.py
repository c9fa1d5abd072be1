"""Turns changes into frames: asks each visible panel what it needs, computes it, and hands it back."""

import os
import sys
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Protocol

from PySide6.QtCore import QObject, QTimer

from statpr_core.base.progress import Cancelled
from statpr_core.dataset.arranged_rows import arrangement_of
from statpr_core.evaluation.results import Results
from statpr_gui.engine.store import Store
from statpr_gui.engine.workers import Job, Workers

FRAME = "frame"
INLINE_SECONDS = 0.045  # a frame that took longer than this goes to a worker next time
SMALL_CELLS = 5_000  # up to here, a parametric model's frame is quick without having been timed
PARALLEL_CELLS = 800_000  # below this, threads cost more in taking turns than they gain


class Client(Protocol):
    name: str

    def __hash__(self) -> int: ...

    def update_now(self, *, marks_only: bool) -> None: ...


@dataclass(frozen=True, eq=False)
class Request:
    compute: Callable[[Results], Any]
    show: Callable[[Any], None]
    failed: Callable[[Exception], None]

    def run(self, results: Results) -> Callable[[], None]:
        """Compute, on any thread, and return what shows the outcome."""
        try:
            return partial(self.show, self.compute(results))
        except Exception as error:
            return partial(self.failed, error)


class Scheduler(QObject):
    """There is no frame clock: a frame starts as soon as there is a change and the previous frame is done."""

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self.workers = store, Workers(self)
        self._visible: list[Client] = []
        self._dirty: dict[Client, bool] = {}  # whether only its marks changed
        self._requests: list[Request] = []
        self._seconds: dict[Hashable, float] = {}
        self._framed: Results | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._frame)
        self._retry = QTimer(self, singleShot=True, interval=2)
        self._retry.timeout.connect(self._frame)
        store.changed.connect(self._project_changed)
        store.view_changed.connect(self._view_changed)

    def set_visible(self, client: Client, visible: bool) -> None:
        """A hidden panel asks for nothing."""
        if visible and client not in self._visible:
            self._visible.append(client)
            self.invalidate(client)
        elif not visible and client in self._visible:
            self._visible.remove(client)
            self._dirty.pop(client, None)
            for lane in self.lanes_of(client):
                self.workers.abandon(lane)

    def forget_clients(self) -> None:
        """Their widgets are about to go."""
        for client in list(self._visible):
            self.set_visible(client, False)
        self._requests.clear()
        self.workers.abandon(FRAME)

    def lanes_of(self, client: Client) -> list[Hashable]:
        return [lane for lane in self.workers.running if isinstance(lane, tuple) and lane[0] is client]

    def invalidate(self, client: Client, *, marks_only: bool = False) -> None:
        if client in self._visible:
            self._dirty[client] = marks_only and self._dirty.get(client, True)
            self._timer.start()

    def ask(self, request: Request) -> None:
        self._requests.append(request)
        self._timer.start()

    def ask_later(self, client: Client, channel: str, request: Request, title: str) -> None:
        results = self.store.results
        job = Job(partial(request.run, results), lambda show: show(), request.failed, title)
        self.workers.submit((client, channel), job, supersede=not results.draft)

    @property
    def is_current(self) -> bool:
        """Whether everything that belongs in a frame shows the latest edit."""
        return not (self._dirty or self._requests or FRAME in self.workers.running)

    @property
    def is_idle(self) -> bool:
        return self.is_current and not self.workers.running

    def _project_changed(self) -> None:
        for client in self._visible:
            self.invalidate(client)
        running = self.workers.running.get(FRAME)
        if running and not self.store.in_gesture and time.perf_counter() - running.asked > 0.3:
            running.monitor.cancelled = True

    def _view_changed(self, key: str) -> None:
        for client in self._visible:
            if "." not in key or key.startswith(client.name + "."):
                self.invalidate(client)

    def _frame(self) -> None:
        if FRAME in self.workers.running:
            self._retry.start()
            return
        dirty, self._dirty = self._dirty, {}
        for client, marks_only in dirty.items():
            _despite_faults(partial(client.update_now, marks_only=marks_only))
        requests, self._requests, results = self._requests, [], self.store.results
        if not self._dirty:
            self._timer.stop()
        if not requests:
            return
        # Only a frame on new results shows what the next one will cost.
        project, is_new = results.project, results is not self._framed
        if not self._framed or arrangement_of(project) != arrangement_of(self._framed.project):
            self._seconds.clear()
        self._framed = results
        workload = (project.model.name, project.model.space, results.draft, *(each.name for each in self._visible))
        known = self._seconds.get(workload)
        is_small = results.family.parametric and project.cells <= SMALL_CELLS and len(project.classes) <= 10
        work = partial(_run, requests, results)
        show = partial(self._show, workload if is_new else None, results)
        if is_small if known is None else known < INLINE_SECONDS:
            show(work())
        else:
            self.workers.submit(FRAME, Job(work, show, partial(self._fail, requests)))

    def _show(self, workload: Hashable, results: Results, outcome: tuple[list[Callable[[], None]], float]) -> None:
        shows, seconds = outcome
        if workload is not None and results is self._framed:
            self._seconds[workload] = seconds
        for show in shows:
            if results is self.store.results or not _was_cancelled(show):
                _despite_faults(show)

    def _fail(self, requests: list[Request], error: Exception) -> None:
        for request in requests:
            request.failed(error)


def _despite_faults(step: Callable[[], None]) -> None:
    """One panel's fault is reported, and must not leave the others stale."""
    try:
        step()
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


def _was_cancelled(show: Callable[[], None]) -> bool:
    return isinstance(show, partial) and isinstance(show.args[0], Cancelled)


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(min(os.cpu_count() or 1, 6), "statpr-frame")


@cache
def _blas() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def _run(requests: list[Request], results: Results) -> tuple[list[Callable[[], None]], float]:
    began = time.perf_counter()
    if results.project.cells < PARALLEL_CELLS:
        shows = [request.run(results) for request in requests]
    else:
        # The panels already keep every core busy, and BLAS's own threads would only spin against them.
        with _blas().limit(limits=1):
            futures = [_pool().submit(copy_context().run, request.run, results) for request in requests]
            shows = [future.result() for future in futures]
    return shows, time.perf_counter() - began
