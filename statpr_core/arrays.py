"""Array aliases, and the small helpers that every numerical module uses."""

from collections.abc import Callable, Iterator
from threading import Lock
from typing import Any, Generic, Self, TypeVar, overload

import numpy as np

# Spelled out, because project files are read by these hints, and numpy's own NDArray is opaque in newer releases.
Floats = np.ndarray[tuple[Any, ...], np.dtype[np.floating[Any]]]
Ints = np.ndarray[tuple[Any, ...], np.dtype[np.integer[Any]]]
Mask = np.ndarray[tuple[Any, ...], np.dtype[np.bool_]]

T = TypeVar("T")

CACHE_CELLS = 1 << 17  # numbers in a temporary that stays in a core's own cache


def chunks(count: int, cells_each: int = 1, cells: int = CACHE_CELLS) -> Iterator[slice]:
    """Slices that cover range(count), each of about `cells` numbers."""
    step = max(cells // max(cells_each, 1), 1)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


class lazy(Generic[T]):
    """A cached property that threads compute once. Python 3.11's own locks the whole class, and 3.12's nothing."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute = compute
        self.lock_name = f"_{compute.__name__}_lock"
        self.__doc__ = compute.__doc__

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> T | Self:
        if instance is None:
            return self
        known, name = instance.__dict__, self.compute.__name__
        with known.setdefault(self.lock_name, Lock()):
            if name not in known:
                known[name] = self.compute(instance)
        return known[name]
