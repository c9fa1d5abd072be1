"""The windows that are open, in the order in which they were opened."""

import gc

from PySide6.QtCore import QPoint, Qt, QTimer

from statpr_gui.shell.window import Workbench

_windows: list[Workbench] = []  # keeps a window alive when its opener does not


def adopt(window: Workbench) -> None:
    """Keep a window alive until it is closed, and then free it."""
    if _windows:
        _place_over(window, _windows[-1])
    _windows.append(window)
    window.closed.connect(lambda: _release(window))


def _release(window: Workbench) -> None:
    _windows.remove(window)
    window.hide()
    window.deleteLater()
    window.destroyed.connect(lambda: QTimer.singleShot(0, _collect_garbage))


def _collect_garbage() -> None:
    """A window's data is held in reference cycles, which Python would keep until many more objects are made."""
    gc.collect()


def _place_over(window: Workbench, last: Workbench) -> None:
    """Put a window a little below and to the right of the last, but never partly off the screen."""
    room, frame = last.screen().availableGeometry(), last.frameSize() - last.size()
    window.resize(window.size().boundedTo(room.size() - frame))
    spare, wanted = room.size() - frame - window.size(), last.pos() - room.topLeft() + QPoint(32, 32)
    window.move(room.topLeft() + QPoint(min(wanted.x(), spare.width()), min(wanted.y(), spare.height())))
    if last.isMaximized():
        window.setWindowState(Qt.WindowState.WindowMaximized)


def open_windows() -> list[Workbench]:
    """The open windows, oldest first."""
    return list(_windows)


def close_windows() -> None:
    """Close every window. Each one with unsaved work asks first."""
    for window in list(_windows):
        window.close()


def front_window() -> Workbench | None:
    """The active window, or else the newest."""
    return next((window for window in _windows if window.isActiveWindow()), _windows[-1] if _windows else None)
