"""The interface by which several uses of the mouse and keys share one plot."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from statpr_core.base.arrays import Floats
from statpr_gui.plot.layers import Layer

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Tool:
    """One use of the mouse and keys. Positions are pixels of the view's lens. True means that it took the event."""

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        """Follow the mouse, and return a cursor to claim it.

        `pixel` is None when the mouse has left, or an earlier tool has claimed it.
        """
        return None

    def press(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        return False

    def drag(self, pixel: Floats) -> None:
        pass

    def release(self, pixel: Floats) -> None:
        pass

    def cancel(self) -> None:
        """Give up the drag, as on Escape."""

    def click(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        """Take a press and release in one place, which no tool took as a drag."""
        return False

    def key(self, event: QKeyEvent) -> bool:
        return False

    def layers(self) -> Sequence[Layer]:
        """What it draws over the plot; never exported."""
        return ()


def key_stride(event: QKeyEvent) -> int:
    """The number of steps that an arrow key takes: one, or ten with Shift."""
    return 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
