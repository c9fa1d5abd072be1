"""Makes the window's imports quicker. It affects the whole process, so a caller's own program never gets it."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def quick_imports() -> Iterator[None]:
    """A block for the imports at the start."""
    gc.disable()  # they make many objects and little garbage
    try:
        import_module("PySide6.QtCore")
        # PySide's hook reads the source of every module imported later, for `__feature__`, which nothing here uses.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        yield
    finally:
        gc.freeze()  # they need not be walked at each collection; a window must be, or it would never be freed
        gc.enable()
