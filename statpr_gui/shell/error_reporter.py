"""An unexpected exception is logged and shown once, and the program goes on, so that the work can be saved."""

import faulthandler
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TextIO

from PySide6.QtCore import QObject, Qt, Signal

from statpr_gui.base.preferences import data_folder
from statpr_gui.base.translate import tr
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.widgets.dialogs import ACTION, Answer, ask

LARGEST_LOG = 1_000_000  # bytes; a full log becomes the one older log
QUIET_SECONDS = 30.0  # a fault in painting comes back with every frame, and with the closing of its own message


def log_file() -> Path:
    """The path of the error log."""
    return data_folder() / "errors.log"


class ErrorReporter(QObject):
    """Catches uncaught exceptions on any thread, logs them, and tells the user."""

    _caught = Signal(str)

    def __init__(self, parent: QObject, front_window: Callable[[], DocumentWindow | None]) -> None:
        super().__init__(parent)
        self._front_window = front_window
        self._last_seen: dict[object, float] = {}
        self._is_showing = False
        # Queued, as the exception may come from another thread or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        """Start catching exceptions.

        A crash in native code cannot be shown, but it leaves every thread's stack in the log.
        """
        with suppress(OSError):
            _open_log()
        sys.excepthook = self.catch
        threading.excepthook = lambda raised: self.catch(raised.exc_type, raised.exc_value, raised.exc_traceback)

    def catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        fault = (kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:])
        before, self._last_seen[fault] = self._last_seen.get(fault), time.monotonic()
        if before is None or time.monotonic() - before > QUIET_SECONDS:
            _log("".join(traceback.format_exception(kind, error, trace)))
            self._caught.emit(f"{kind.__name__}: {error}"[:400])

    def _show(self, summary: str) -> None:
        window = self._front_window()
        if self._is_showing or window is None:
            return
        self._is_showing = True
        window.store.cancel_gesture()
        text = tr(
            "StatPR met an error that it did not expect. Your work is still here, and can be saved.\n\n"
            "{error}\n\nThe details are in {log}."
        ).format(error=summary, log=log_file())
        save = Answer(tr("Save &As…"), ACTION, window.saving.save_as)
        ask(window, tr("Unexpected Error"), text, save, last=tr("Close"), answered=self._answered)

    def _answered(self) -> None:
        self._is_showing = False
        self._last_seen = dict.fromkeys(self._last_seen, time.monotonic())


def _log(details: str) -> None:
    if sys.stderr:
        print(details, file=sys.stderr)
    with suppress(OSError):
        log = _open_log()
        log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Python {sys.version.split()[0]}, {sys.platform}\n")
        log.write(details + "\n")
        log.flush()


def _open_log() -> TextIO:
    """Open the log. It stays open for faulthandler, which holds it until the next call."""
    path = log_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    faulthandler.disable()
    with suppress(OSError):  # there is none yet, or on Windows another StatPR has it open
        if path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    log = path.open("a", encoding="utf_8", errors="backslashreplace")
    faulthandler.enable(log)
    return log
