"""A plot widget: two axes, a stack of layers, and tools that share the mouse. What no tool takes pans and zooms."""

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QGraphicsScene, QGraphicsTextItem, QGraphicsView, QMenu

from statpr_core.base.arrays import Floats
from statpr_gui.base import theme
from statpr_gui.plot.layers import Layer, Raster, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.ticks import Axis, Ticks, tick_text
from statpr_gui.plot.tool import Tool
from statpr_gui.widgets.export_requests import show_figure_menu


class PlotView(pg.GraphicsView):  # type: ignore[misc]
    """A widget that paints layers between two axes, and passes the mouse and keys to its tools."""

    lens_changed = Signal(bool)  # True if the user panned or zoomed, False if the widget was resized
    fit_wanted = Signal()
    let_go = Signal()  # a tool's drag is over, however it ended
    hovered = Signal(object)  # a pixel, or None

    def __init__(self) -> None:
        super().__init__(background=None)
        self.theme = theme.current()
        self._paper = QColor(self.theme.paper)
        self.lens = Lens(100, 100)
        self.layers: Sequence[Layer] = ()
        self.tools: list[Tool] = []
        self.titles = ("", "")
        self.equal_scales = self.is_new_subject = False
        self.free_axes = np.ones(2)  # 0 for an axis that the user cannot pan or zoom
        self.area = QRect(0, 0, 100, 100)
        self._active: Tool | None = None
        self._pressed: tuple[Floats, Lens] | None = None
        self._panned = False
        self._left_digits, self._y_ticks = 4, True
        self._anchors: dict[str, QGraphicsObject] = {}
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.92)
        self.setFont(font)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setAcceptDrops(False)
        self._axes = (Axis("bottom", self.theme), Axis("left", self.theme))
        self._data_space = _contentless(None)
        self._data_space.setOpacity(0)  # so that moving its anchors gives the scene nothing to update
        for item in (*self._axes, self._data_space):
            self.scene().addItem(item)
        for axis, lines in zip(self._axes, (3.6, 2.2), strict=True):
            axis.setTickFont(font)
            axis.pixels_between = lines * self.fontMetrics().height()
        self._lay_out()

    def sizeHint(self) -> QSize:
        return QSize(300, 220)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 90)

    def show_layers(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self.redraw()

    def redraw(self) -> None:
        self.viewport().update(self.area)

    def set_titles(self, across: str, up: str, *, y_ticks: bool = True) -> None:
        if (across, up) != self.titles or y_ticks != self._y_ticks:
            self.titles, self._y_ticks, self.is_new_subject = (across, up), y_ticks, True
            if y_ticks != self._axes[1].isVisible():
                self._axes[1].setVisible(y_ticks)
                self._lay_out()  # a hidden axis loses its width
            self.viewport().update()

    def name_axes(self, names: Sequence[str]) -> None:
        """Title the axes after a plane's coordinates. A line has only one, and no ticks upwards."""
        self.set_titles(names[0], "".join(names[1:]), y_ticks=len(names) > 1)

    def set_whole_ticks(self, whole: bool, *, up: bool = True) -> None:
        """Put ticks at whole numbers only, as for counts: across, and unless told otherwise also upwards."""
        for axis in self._axes[: 1 + up]:
            if axis.least_spacing != whole:
                axis.least_spacing, axis.picture = float(whole), None
                axis.update()

    def name_heights(self, named: Sequence[tuple[float, str]]) -> None:
        """Give the upright axis just these ticks. With none, it has its round numbers."""
        if (levels := [named] if named else None) != self._axes[1]._tickLevels:
            self._axes[1].setTicks(levels)

    @property
    def ticks(self) -> Ticks:
        across, up = (axis._tickLevels[0] if axis._tickLevels else () for axis in self._axes)
        return Ticks(self._y_ticks, bool(self._axes[0].least_spacing), across, up)

    def set_lens(self, lens: Lens) -> None:
        """Show another range. A lens of another size is resized to the plotting area."""
        if (lens.width, lens.height) != (self.area.width(), self.area.height()):
            lens = lens.resized(self.area.width(), self.area.height(), equal=self.equal_scales)
        if lens != self.lens:
            self.lens = lens
            self._place_axes()

    def fit_margin(self) -> None:
        """Make room on the left for the present tick labels.

        It narrows only once for each new subject: a narrower margin gives another fit, with other labels, for ever.
        """
        low, high = self.lens.bounds[:, 1]
        spacing = self._axes[1].tickSpacing(low, high, self.lens.height)[0][0]
        ticks = [spacing * (math.ceil(low / spacing) + n) for n in range(int((high - low) / spacing) + 1)]
        digits = max([4, *(len(tick_text(tick, spacing)) for tick in ticks)])
        may_narrow, self.is_new_subject = self.is_new_subject, False
        if digits > self._left_digits or (may_narrow and digits < self._left_digits):
            self._left_digits = digits
            self._lay_out()

    def set_anchors(self, places: dict[str, Sequence[float]]) -> None:
        """Put named graphics objects at these places, by which scripts and tests find the handles."""
        if (anchors := self._anchors).keys() != places.keys():
            for name in anchors.keys() - places.keys():
                self.scene().removeItem(anchors.pop(name))
            for name in places.keys() - anchors.keys():
                anchors[name] = _contentless(self._data_space)
                anchors[name].setObjectName(name)
        for name, (x, y) in places.items():
            anchors[name].setPos(x, y)

    def point_of(self, place: Floats) -> QPoint:
        """Where a place is in the viewport."""
        return self.area.topLeft() + QPointF(*self.lens.pixels(place)).toPoint()

    def _lay_out(self) -> None:
        metrics = self.fontMetrics()
        left = metrics.height() + 8 + metrics.horizontalAdvance("0") * self._left_digits
        bottom = 2 * metrics.height() + 7
        self.area = QRect(left, 5, max(self.width() - left - 7, 10), max(self.height() - bottom - 5, 10))
        self._axes[0].setHeight(bottom)
        self._axes[1].setWidth(left)
        self._axes[0].setGeometry(QRectF(left, self.area.bottom() + 1, self.area.width(), bottom))
        self._axes[1].setGeometry(QRectF(0, 5, left, self.area.height()))
        before = self.lens
        self.set_lens(before)
        self._place_axes()
        if self.lens != before:
            self.lens_changed.emit(False)

    def _place_axes(self) -> None:
        for axis, (low, high) in zip(self._axes, self.lens.bounds.T.tolist(), strict=True):
            if [low, high] != axis.range:
                axis.setRange(low, high)
        (x_scale, y_scale), (x, y) = self.lens.scale, self.lens.pixels((0, 0))
        self._data_space.setTransform(QTransform(x_scale, 0, 0, y_scale, x + self.area.x(), y + self.area.y()))
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the view. A frame repaints only the plotting area, where the scene has nothing to draw."""
        if not self.area.contains(event.rect()):
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:  # which Qt clips to the event's region
            if not (self.layers and isinstance(first := self.layers[0], Raster) and first.hides(self.lens)):
                painter.fillRect(self.area, self._paper)
            self._paint_layers(painter)

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.fillRect(exposed, self._paper)
        painter.setFont(self.font())
        self._paint_titles(painter)
        painter.save()
        painter.setClipRect(self.area, Qt.ClipOperation.IntersectClip)
        try:
            self._paint_layers(painter)
        finally:
            painter.restore()

    def _paint_layers(self, painter: QPainter) -> None:
        painter.translate(self.area.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lens, look = self.lens, self.theme
        for layer in (*self.layers, *[layer for tool in self.tools for layer in tool.layers()]):
            layer.paint(painter, lens, look)

    def _paint_titles(self, painter: QPainter) -> None:
        area, metrics = self.area, self.fontMetrics()
        line, centred = metrics.height(), Qt.AlignmentFlag.AlignCenter
        across = metrics.elidedText(self.titles[0], Qt.TextElideMode.ElideRight, area.width())
        up = metrics.elidedText(self.titles[1], Qt.TextElideMode.ElideRight, area.height())
        painter.save()
        painter.setPen(pen_of("ink", self.theme))
        painter.drawText(QRect(area.left(), area.bottom() + line + 5, area.width(), line), centred, across)
        painter.rotate(-90)
        painter.drawText(QRect(-area.bottom(), 2, area.height(), line), centred, up)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if hasattr(self, "_data_space"):
            self._lay_out()

    # The scene never sees the mouse: pyqtgraph's drops quick moves and short drags.

    def _pixel(self, event: QMouseEvent | QWheelEvent) -> Floats:
        return np.array((event.position() - QPointF(self.area.topLeft())).toTuple())

    def _user_moves_to(self, lens: Lens) -> None:
        self.set_lens(lens)
        self.lens_changed.emit(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._active or event.button() == Qt.MouseButton.RightButton:
            return
        pixel = self._pixel(event)
        if event.button() == Qt.MouseButton.LeftButton and self.area.contains(event.position().toPoint()):
            self._active = next((tool for tool in self.tools if tool.press(pixel, event.modifiers())), None)
        self._pressed, self._panned = None if self._active else (pixel, self.lens), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = self._pixel(event)
        if self._active:
            self._active.drag(pixel)
        elif self._pressed:
            shift = pixel - self._pressed[0]
            self._panned = self._panned or bool(np.abs(shift * self.free_axes).max() > 3)
            if self._panned:
                self._user_moves_to(self._pressed[1].panned(shift * self.free_axes))
        else:
            self._hover(pixel if self.area.contains(event.position().toPoint()) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return
        active, clicked = self._active, self._pressed and not self._panned
        self._active = self._pressed = None
        if active:
            active.release(self._pixel(event))
            self.let_go.emit()
        elif clicked and self.area.contains(event.position().toPoint()):
            any(tool.click(self._pixel(event), event.modifiers()) for tool in self.tools)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if self._pressed:
            self._pressed = None
            self.fit_wanted.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._active and self.free_axes.any():
            self._zoom(1.0015 ** event.angleDelta().y(), self._pixel(event))

    def _zoom(self, factor: float, about: Floats) -> None:
        self._user_moves_to(self.lens.zoomed(factor**self.free_axes, about))
        self.fit_margin()

    def _hover(self, pixel: Floats | None) -> None:
        cursor = None
        for tool in self.tools:
            cursor = tool.hover(None if cursor else pixel) or cursor
        self.viewport().setCursor(cursor or Qt.CursorShape.ArrowCursor)
        self.hovered.emit(pixel)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._active:
            self._hover(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.layers and not self._active:
            show_figure_menu(self, QMenu(self), event.globalPos())

    def cancel_drag(self) -> None:
        active, self._active, self._pressed = self._active, None, None
        if active:
            active.cancel()
            self.let_go.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        zooms = {Qt.Key.Key_Plus: 1.25, Qt.Key.Key_Equal: 1.25, Qt.Key.Key_Minus: 0.8}
        if self._active:
            if event.key() == Qt.Key.Key_Escape:
                self.cancel_drag()
        elif event.key() in zooms:
            self._zoom(zooms[Qt.Key(event.key())], self.lens.size / 2)
        elif event.key() == Qt.Key.Key_Home:
            self.fit_wanted.emit()
        elif not any(tool.key(event) for tool in self.tools):
            event.ignore()


def _contentless(parent: QGraphicsItem | None) -> QGraphicsObject:
    item = QGraphicsTextItem(parent)  # of Qt's own graphics objects, the quickest to move
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
    return item
