"""Fields whose value counts only once it is entered, and how one is entered on the user's behalf."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QWidget,
)

from statpr_core.base.messages import Problem


def is_undo_override(event: QEvent) -> bool:
    """Whether a field is being asked to keep Undo or Redo from the window.

    It should only while something is being typed. Later, undoing the text would leave the value as it is.
    """
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )


class Field(QLineEdit):
    """Shows a value as text, and calls back with what was typed on Enter, or when it is left."""

    def __init__(self, entered: Callable[[str], object]) -> None:
        super().__init__()
        self._entered = entered
        self.editingFinished.connect(self._enter)

    def show_text(self, text: str) -> None:
        if text != self.text() and not self.isModified():
            self.setText(text)

    def event(self, event: QEvent) -> bool:
        return (is_undo_override(event) and not self.isModified()) or super().event(event)

    def _enter(self) -> None:
        if self.isModified():
            self.setText(self.text())  # which also empties the field's own undo history
            self._entered(self.text())


def enter_typing(widget: QWidget) -> None:
    """Enter what is being typed in a field or a table's cell, without going on to the next.

    A value that the widget itself cannot read raises a Problem, and gives way to the last good one.
    """
    QApplication.inputMethod().commit()  # Japanese that is still being converted
    viewport = widget.parentWidget()
    if viewport and isinstance(view := viewport.parentWidget(), QAbstractItemView) and viewport is view.viewport():
        if not widget.isHidden():  # a closed editor stays its window's focus widget until it is deleted
            view.commitData(widget)
            view.closeEditor(widget, QAbstractItemDelegate.EndEditHint.NoHint)
    elif isinstance(widget, QAbstractSpinBox):
        text, is_readable = widget.text(), widget.hasAcceptableInput()
        widget.interpretText()
        if not is_readable:
            raise Problem("not-allowed", "“{text}” is not a value that this field allows.", text=text)
    elif isinstance(widget, QLineEdit):
        widget.editingFinished.emit()
