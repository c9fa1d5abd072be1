"""A pad to draw on with the mouse, and a large view of one image."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from statpr_core.base.arrays import Floats
from statpr_gui.base import theme

PEN = 0.06  # of the pad's side


class ImageSquare(QWidget):
    """A square of paper, as large as fits, which may hold an image."""

    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 60)

    @property
    def area(self) -> QRect:
        side = max(min(self.width(), self.height()) - 1, 1)
        return QRect(0, 0, side, side)

    def show_image(self, image: QImage | None) -> None:
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, area = theme.current(), self.area
        with QPainter(self) as painter:
            painter.fillRect(area, QColor(look.paper))
            if self.image:
                size = self.image.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
                painter.drawImage(QRect(area.topLeft(), size), self.image)
            painter.setPen(QColor(look.rule))
            painter.drawRect(area)


class DrawingPad(ImageSquare):
    """A square to draw on. It calls `drawn` at each new point, and `lifted` at the end of a stroke."""

    def __init__(self, drawn: Callable[[], object], lifted: Callable[[], object]) -> None:
        super().__init__()
        self.strokes: tuple[Floats, ...] = ()  # points in the unit square; never changed in place
        self.is_drawing = False
        self._drawn, self._lifted = drawn, lifted
        self.setCursor(Qt.CursorShape.CrossCursor)

    def erase(self) -> None:
        self.strokes, self.is_drawing = (), False
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.area.contains(event.position().toPoint()):
            self.strokes, self.is_drawing = (*self.strokes, np.zeros((0, 2))), True
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.is_drawing:
            point = (np.array([event.position().x(), event.position().y()]) / self.area.width()).clip(0, 1)
            self.strokes = (*self.strokes[:-1], np.vstack([self.strokes[-1], point]))
            self.update()
            self._drawn()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.is_drawing and event.button() == Qt.MouseButton.LeftButton:
            self.is_drawing = False
            self._lifted()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self.area.width()
        pen = QPen(QColor(theme.current().ink), PEN * side)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(self.area)
            painter.setPen(pen)
            for stroke in self.strokes:
                points = [QPointF(x, y) for x, y in (stroke * side).tolist()]
                painter.drawPoint(points[0])
                painter.drawPolyline(points)
