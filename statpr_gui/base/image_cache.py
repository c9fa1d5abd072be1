"""A cache for functions that return Qt's images."""

import atexit
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def image_cache(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, but emptied at exit while the application still exists: a pixmap must not outlive it."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        cached: Any = lru_cache(size)(make)
        atexit.register(cached.cache_clear)  # PySide registered its own clean-up earlier, so that runs later
        return cached

    return decorate
