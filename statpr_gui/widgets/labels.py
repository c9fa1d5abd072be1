"""Labels that show plain text, so that a user's names are never taken for markup."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from statpr_gui.base.translate import tip

INK, FAINT, WARNING = QPalette.ColorRole.WindowText, QPalette.ColorRole.PlaceholderText, QPalette.ColorRole.BrightText
_ZEROS = str.maketrans("123456789", "0" * 9)


class Label(QLabel):
    """A label of plain text."""

    def __init__(self, text: str = "", role: QPalette.ColorRole = INK, *, wrap: bool = False, bold: bool = False):
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setForegroundRole(role)
        if bold:
            embolden(self)


class Message(Label):
    """A problem or a note, in the panel that it concerns. It takes no room while it is empty."""

    def __init__(self, role: QPalette.ColorRole = WARNING) -> None:
        super().__init__("", role, wrap=True)
        self.setContentsMargins(6, 3, 6, 3)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def say(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setVisible(bool(text))


class Readout(QWidget):
    """Text that changes with every frame. A QLabel would lay the whole window out again each time."""

    def __init__(self, role: QPalette.ColorRole = INK, *, size: float = 1.0, lines: int = 1) -> None:
        super().__init__()
        self.text, self.help, self._lines = "", "", lines
        self._fitted: tuple[str, int] | None = None  # the latest text that was whole, but for its digits, and its room
        self.setForegroundRole(role)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        if size != 1:
            embolden(self, size)

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def set_lines(self, lines: int) -> None:
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().lineSpacing() * self._lines + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        flags, text = int(Qt.AlignmentFlag.AlignVCenter), self.text
        area = self.contentsRect()
        if self._lines == 1 and (room := (digits_as_zeros(text), area.width())) != self._fitted:
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            self._fitted = room if text == self.text else None
        with QPainter(self) as painter:
            painter.drawText(area, flags | (Qt.TextFlag.TextWordWrap if self._lines > 1 else 0), text)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.help or self.text), self)
            return True
        return super().event(event)


def digits_as_zeros(text: str) -> str:
    """A text of the same width, as digits are equally wide. It stands for all the figures of a drag."""
    return text.translate(_ZEROS)


def embolden(widget: QWidget, size: float = 1.0) -> None:
    """Make a widget's text bold, and scale it."""
    font = widget.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * size)
    widget.setFont(font)
