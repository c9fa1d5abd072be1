"""Threads for work that divides into parts. The core starts none in any other way, so the window can lend its own."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Lock
from typing import Any, TypeVar

from statpr_core.base.progress import Monitor, checkpoint, stage

T = TypeVar("T")
Item = TypeVar("Item")

CORES = min(os.cpu_count() or 1, 8)

_lender: ContextVar[Callable[[], Executor] | None] = ContextVar("lender", default=None)


class _OneBlasThread:
    """A block in which BLAS starts no threads: they would spin against ours, and are unsafe on Windows.

    The limit is the whole process's, so it is lifted only when the last such block of any thread ends.
    """

    def __init__(self) -> None:
        self._lock, self._limits, self._blocks = Lock(), ExitStack(), 0

    def __enter__(self) -> None:
        with self._lock:
            self._limits.enter_context(_blas_libraries("scipy.linalg" in sys.modules).limit(limits=1))
            self._blocks += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._blocks -= 1
            if not self._blocks:
                self._limits.close()


ONE_BLAS_THREAD = _OneBlasThread()


@cache
def _blas_libraries(has_scipy: bool) -> Any:
    """The search is slow, so it is repeated only once scipy, which brings a BLAS of its own, has been loaded."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


@contextmanager
def helper_pool() -> Iterator[Executor]:
    """The pool on loan, or else one that ends with the block. A task in it must not wait for another."""
    if lender := _lender.get():
        yield lender()
    else:
        with ONE_BLAS_THREAD, ThreadPoolExecutor(CORES) as pool:
            yield pool


@contextmanager
def lending(lender: Callable[[], Executor]) -> Iterator[None]:
    """Within the block, `helper_pool` asks the lender for its pool."""
    token = _lender.set(lender)
    try:
        yield
    finally:
        _lender.reset(token)


class _InPlace(Executor):
    """Runs each task as it is submitted. It is lent to the pool's own tasks, which must not wait for the pool."""

    def submit(self, function: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        future = Future[T]()
        future.set_result(function(*args, **keywords))
        return future


def in_parallel(function: Callable[[Item], T], items: Sequence[Item], *, threaded: bool = True) -> list[T]:
    """The function of each item, on every core. Progress counts the items, and Cancel reaches inside them."""
    found: dict[int, T] = {}
    if len(items) < 2 or not threaded or _lender.get() is _InPlace:
        for index, item in enumerate(items):
            with stage(index, len(items)):
                found[index] = function(item)
        return list(found.values())
    tasks = Monitor()

    def run(index: int) -> None:
        with tasks.watching(), lending(_InPlace):
            found[index] = function(items[index])

    running, started = set[Future[None]](), 0
    with helper_pool() as pool:
        try:
            while running or started < len(items):
                checkpoint(len(found) / len(items))
                # No queue is left in the pool, so that other work gets its turn between the items.
                while len(running) < CORES and started < len(items):
                    running.add(pool.submit(run, started))
                    started += 1
                done, running = wait(running, 0.02, FIRST_COMPLETED)
                for each in done:
                    each.result()
        finally:
            tasks.cancelled = True
            wait(running)
    return [found[index] for index in range(len(items))]
