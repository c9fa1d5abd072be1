"""The scroll area round a panel, and the room by which a widget in it chooses how to lay itself out."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QScrollArea, QWidget

DEEPEST = 8  # resizes of the content within one another


class Scroller(QScrollArea):
    """A scroll area that outlasts content whose least size changes with its size. Qt's would overflow the stack."""

    _depth = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._depth >= DEEPEST:
            return False
        self._depth += 1
        try:
            return super().eventFilter(watched, event)
        finally:
            self._depth -= 1


def room_of(widget: QWidget) -> QSize:
    """A widget's size, less whatever its scroll area's content has outgrown that area by.

    A layout chosen by the size itself could change that size, and be chosen again without end.
    """
    content = widget
    while viewport := content.parentWidget():
        if isinstance(scroller := viewport.parentWidget(), Scroller):
            return widget.size() - content.size() + scroller.size()
        content = viewport
    return widget.size()


def is_upright(widget: QWidget, share: float) -> bool:
    """Whether a widget's room is higher than this share of its width."""
    room = room_of(widget)
    return room.height() > share * room.width()
