"""The cover over a figure that is out of date."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from statpr_gui.base import theme


class Veil(QWidget):
    """A translucent cover that dims a widget whose result lags."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(theme.current().chrome)
        colour.setAlphaF(0.55)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour)
