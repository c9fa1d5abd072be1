"""A window on rows from Python: a script waits for it, and IPython keeps it alive between commands."""

import signal
import sys
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QThread, QTimer

from statpr_core.api.inputs import project_from, with_own_arrays
from statpr_gui.app.application import new_window
from statpr_gui.shell.window import Workbench


def show_rows(X: Any, y: Any, label: str | None, block: bool | None, options: dict[str, Any]) -> Workbench:
    """Open a window on an array or a data frame, as `statpr_gui.show` describes."""
    window = new_window(None, {}, with_own_arrays(project_from(X, y, label, **options)))
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if block is None:
        block = shell is None and not QThread.currentThread().loopLevel()
    if block:
        _wait_for(window)
    elif shell and not str(getattr(shell, "active_eventloop", "")).startswith("qt"):
        shell.enable_gui("qt6")
    return window


def _wait_for(window: Workbench) -> None:
    """Ctrl+C ends the wait as it ends any other, with KeyboardInterrupt."""
    loop = QEventLoop()
    window.closed.connect(loop.quit)
    waker = QTimer(loop, interval=200)  # Python handles a signal only when some of its code runs
    waker.timeout.connect(lambda: None)
    waker.start()
    before = signal.signal(signal.SIGINT, lambda *_: loop.exit(signal.SIGINT))
    try:
        is_interrupted = loop.exec() == signal.SIGINT
    finally:
        waker.stop()
        signal.signal(signal.SIGINT, before)
    if is_interrupted:
        window.shut_down()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # no event loop is left to free the window
    QCoreApplication.processEvents()
    if is_interrupted:
        raise KeyboardInterrupt
