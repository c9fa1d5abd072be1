"""Turning w with the mouse or the arrow keys."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from statpr_core.base.arrays import Floats
from statpr_gui.plot.tool import Tool, key_stride

TURNS = {Qt.Key.Key_Left: 1, Qt.Key.Key_Up: 1, Qt.Key.Key_Right: -1, Qt.Key.Key_Down: -1}


class TurnTool(Tool):
    """The tool that turns w, from a press anywhere on its plot. `angle_at` is None where w cannot turn."""

    def __init__(
        self, angle_at: Callable[[Floats], float | None], angle: Callable[[], float], turn: Callable[[float], None]
    ) -> None:
        self._angle_at, self._angle, self._turn = angle_at, angle, turn
        self._before = 0.0

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        return None if pixel is None or self._angle_at(pixel) is None else Qt.CursorShape.OpenHandCursor

    def press(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        self._before = self._angle()
        self.drag(pixel)
        return self._angle_at(pixel) is not None

    def drag(self, pixel: Floats) -> None:
        if (angle := self._angle_at(pixel)) is not None:
            self._turn(angle)

    def cancel(self) -> None:
        self._turn(self._before)

    def key(self, event: QKeyEvent) -> bool:
        """Turn w by a degree, or by ten with Shift."""
        if event.key() not in TURNS:
            return False
        degrees = TURNS[Qt.Key(event.key())] * key_stride(event)
        self._turn(math.remainder(self._angle() + math.radians(degrees), math.tau))
        return True
