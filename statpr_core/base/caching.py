"""A cached property that is safe to share between threads."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Generic, Self, TypeVar, overload

from statpr_core.base.progress import checkpoint

T = TypeVar("T")


class lazy(Generic[T]):
    """A cached property that threads compute once. Python 3.11's own locks the whole class, and 3.12's nothing."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute, self.name = compute, compute.__name__
        self.lock_name = f"_{self.name}_lock"
        self.__doc__ = compute.__doc__

    def __set_name__(self, owner: Any, name: str) -> None:
        """A pickle of the owner holds no cached value and no lock. A shallow copy shares them."""
        owner.__getstate__, owner.__copy__ = _without_caches, _with_caches

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> T | Self:
        if instance is None:
            return self
        known, name = instance.__dict__, self.name
        lock = known.setdefault(self.lock_name, Lock())
        while not lock.acquire(True, 0.02):
            checkpoint()  # waiting for another thread's long work can be cancelled too
        try:
            if name not in known:
                known[name] = self.compute(instance)
        finally:
            lock.release()
        return known[name]


def _without_caches(instance: object) -> dict[str, Any]:
    cached = [each for kind in type(instance).__mro__ for each in vars(kind).values() if isinstance(each, lazy)]
    names = {name for each in cached for name in (each.name, each.lock_name)}
    return {name: value for name, value in vars(instance).copy().items() if name not in names}


def _with_caches(instance: T) -> T:
    other = object.__new__(type(instance))
    vars(other).update(vars(instance))
    return other
