"""Has glibc give freed memory back to the system, as the allocators of Windows and macOS do unasked."""

import ctypes
import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

M_ARENA_MAX = -8  # as in malloc.h
DELAY_MS = 5000  # pages that are given back cost time to fetch again, so not after every edit

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "malloc_trim") else None


def share_one_heap() -> None:
    """Call it before any thread starts. Each would get a heap of its own, whose top no trimming returns."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)


def trim_heap() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(ctypes.c_size_t(0))


class HeapTrimmer(QTimer):
    """Returns the heap's free pages a few seconds after some work, and never in a drag."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=DELAY_MS)
        self.timeout.connect(self._trim)

    def note_work(self) -> None:
        if not self.isActive():
            self.start()

    def _trim(self) -> None:
        if QGuiApplication.mouseButtons():
            self.start()
        else:
            trim_heap()
