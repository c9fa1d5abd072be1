"""Threads for work that divides into parts. The core starts none in any other way, so the window can lend its own."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar

CORES = min(os.cpu_count() or 1, 8)

_lender: ContextVar[Callable[[], Executor] | None] = ContextVar("lender", default=None)


@contextmanager
def helper_pool() -> Iterator[Executor]:
    """The pool on loan, or else one that ends with the block. A task in it must not wait for another."""
    if lender := _lender.get():
        yield lender()
    else:
        with ThreadPoolExecutor(CORES) as pool:
            yield pool


@contextmanager
def lending(lender: Callable[[], Executor]) -> Iterator[None]:
    """Within the block, `helper_pool` asks the lender for its pool."""
    token = _lender.set(lender)
    try:
        yield
    finally:
        _lender.reset(token)
