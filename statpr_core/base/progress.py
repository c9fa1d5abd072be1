"""Progress and cancellation for long work, without passing a callback through every function."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """Raised inside work whose monitor was cancelled."""


class Monitor:
    """The progress and cancellation of one job, shared between the thread that works and the one that watches."""

    def __init__(self) -> None:
        self.fraction: float | None = None
        self.cancelled = False

    def must_stop(self) -> bool:
        return self.cancelled

    @contextmanager
    def watching(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


class Deadline(Monitor):
    """Cancels the work once it has had this many seconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.perf_counter() + seconds

    def must_stop(self) -> bool:
        return time.perf_counter() > self._end


_current: ContextVar[Monitor | None] = ContextVar("monitor", default=None)
_span: ContextVar[tuple[float, float]] = ContextVar("span", default=(0.0, 1.0))


def checkpoint(fraction: float | None = None) -> None:
    """Stop here if cancelled; otherwise report the share done of the current stage."""
    monitor = _current.get()
    if monitor is None:
        return
    if monitor.must_stop():
        raise Cancelled
    if fraction is not None:
        start, width = _span.get()
        monitor.fraction = start + width * fraction


def checked(items: Iterable[T]) -> Iterator[T]:
    """The items, with a checkpoint before each."""
    for item in items:
        checkpoint()
        yield item


@contextmanager
def stage(index: int, count: int) -> Iterator[None]:
    """One of `count` equal steps; checkpoints inside it report within its share."""
    checkpoint(index / count)
    start, width = _span.get()
    token = _span.set((start + width * index / count, width / count))
    try:
        yield
    finally:
        _span.reset(token)
