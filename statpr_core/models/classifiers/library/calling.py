"""How scikit-learn is called: imported on first use, and with its warnings kept from the user."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from threading import Lock
from typing import Any

MODULES = ("base", "dummy", "ensemble", "metrics.pairwise", "neural_network", "svm", "tree", "utils.validation")
IMPORT_SECONDS = 0.7

_importing = Lock()  # two threads that import one package at once can each get half of it
_modules: dict[str, Any] = {}
_silenced: ContextVar[set[str] | None] = ContextVar("silenced", default=None)


def sklearn(module: str) -> Any:
    """One of scikit-learn's `MODULES`. The first call imports them all."""
    if not _modules:
        with _importing:
            _modules.update({name: import_module(f"sklearn.{name}") for name in MODULES})
    return _modules[module]


def import_seconds() -> float:
    """What a fit may take on top of its own cost. It keeps the first one off the GUI thread."""
    return 0.0 if _modules else IMPORT_SECONDS


class _WhileQuiet(type):
    def __subclasscheck__(cls, subclass: type) -> bool:
        if (silenced := _silenced.get()) is not None:
            silenced.add(subclass.__name__)
        return silenced is not None


class _QuietWarning(Warning, metaclass=_WhileQuiet):
    """A category that takes in every warning of a thread inside `quietly`, and no other."""


@contextmanager
def quietly() -> Iterator[set[str]]:
    """Ignore this thread's warnings, and collect their categories' names.

    `warnings.catch_warnings` would change the warnings of every thread.
    """
    silenced: set[str] = set()
    token = _silenced.set(silenced)
    try:
        warnings.simplefilter("ignore", _QuietWarning)
        yield silenced
    finally:
        _silenced.reset(token)
