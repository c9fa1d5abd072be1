"""Strips of small images, as large as the room allows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from statpr_core.analysis.images.galleries import Gallery, Tile
from statpr_gui.base import theme
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.copying import offer_table
from statpr_gui.widgets.export_requests import offer_figure
from statpr_gui.widgets.shading import shaded_image

GAP = 6
SIDES = range(128, 47, -8)  # of a tile, to be tried in turn
SHORT_TITLE = 10  # digits; longer titles go above their strips


@dataclass(frozen=True, eq=False)
class TilePlaces:
    """Where the titles and the tiles go, before scrolling."""

    titles: list[tuple[QRect, str]]
    tiles: list[tuple[QRect, Tile]]
    height: int = 0


class GalleryView(QAbstractScrollArea):
    """A gallery. A click on a row's image, or an arrow key, calls back with its position and "replace" or "toggle"."""

    def __init__(self, chosen: Callable[[int, str], object] | None = None) -> None:
        super().__init__()
        self.gallery: Gallery | None = None
        self.places = TilePlaces([], [])
        self._chosen, self._selected = chosen, set[int]()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Pictures"))
        self.viewport().setBackgroundRole(self.backgroundRole())
        self.verticalScrollBar().setSingleStep(24)
        offer_table(self, lambda: self.gallery.table(tr) if self.gallery else None)
        offer_figure(self)

    def show_gallery(self, gallery: Gallery | None) -> None:
        self.gallery = gallery
        self._arrange()

    def mark(self, selection: Iterable[int]) -> None:
        """Outline the rows at these positions."""
        self._selected = set(selection)
        self.viewport().update()

    def area_of(self, index: int) -> QRect:
        """Where a tile now is in the viewport."""
        return self.places.tiles[index][0].translated(0, -self.verticalScrollBar().value())

    def _arrange(self) -> None:
        """Place the tiles: the largest that need no scrolling and wrap none of several strips, or else the smallest."""
        self.places, room = TilePlaces([], []), self.maximumViewportSize()
        if gallery := self.gallery:
            width = room.width() - self.verticalScrollBar().sizeHint().width()
            for side in SIDES:
                self.places = self._placed(gallery, side, width)
                is_wrapped = len({area.top() for area, _ in self.places.tiles}) > len(gallery.strips) > 1
                if self.places.height <= room.height() and not is_wrapped:
                    break
        self.verticalScrollBar().setRange(0, max(self.places.height - room.height(), 0))
        self.verticalScrollBar().setPageStep(room.height())
        self.viewport().update()

    def _placed(self, gallery: Gallery, side: int, room: int) -> TilePlaces:
        metrics, layout = self.fontMetrics(), gallery.layout
        zoom = side / max(layout.width, layout.height)
        zoom = int(zoom) if zoom >= 2 else zoom  # so that all pixels are equal
        width, height = max(round(layout.width * zoom), 8), max(round(layout.height * zoom), 8)
        captions = max((metrics.horizontalAdvance(tile.caption) for tile in gallery.tiles), default=0)
        across, down = max(width, min(captions, 160)) + GAP, height + GAP + metrics.height() * (captions > 0)
        longest = max(metrics.horizontalAdvance(title) for title, _ in gallery.strips)
        is_beside = longest <= SHORT_TITLE * metrics.horizontalAdvance("0")
        left = 2 + (longest + 2 * GAP if is_beside and longest else 0)
        columns, top, titles, tiles = max((room - left) // across, 1), 2, [], []
        for title, strip in gallery.strips:
            titles.append((QRect(2, top, room, height if is_beside else metrics.height() + GAP), title))
            top += 0 if is_beside else metrics.height() + GAP
            for index, tile in enumerate(strip):
                x = left + index % columns * across + (across - GAP - width) // 2
                tiles.append((QRect(x, top + index // columns * down, width, height), tile))
            top += max(-(-len(strip) // columns), 1) * down + (0 if is_beside else GAP)
        return TilePlaces(titles, tiles, top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.gallery:
            return
        look, metrics, scrolled = theme.current(), self.fontMetrics(), self.verticalScrollBar().value()
        seen = event.rect().translated(0, scrolled).adjusted(0, -metrics.height(), 0, 2)
        with QPainter(self.viewport()) as painter:
            painter.translate(0, -scrolled)
            for area, title in self.places.titles:
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, title)
            for area, tile in (each for each in self.places.tiles if each[0].intersects(seen)):
                painter.drawImage(area, shaded_image(tile.shades(self.gallery.layout), is_signed=tile.is_signed))
                is_marked = tile.is_marked or tile.position in self._selected
                painter.setPen(QPen(QColor(look.accent), 3) if is_marked else QPen(QColor(look.rule)))
                painter.drawRect(area.adjusted(-1, -1, 0, 0))
                painter.setPen(QColor(look.ink if is_marked else look.faint))
                under = QRect(area.center().x() - 80, area.bottom() + 2, 160, metrics.height())
                caption = metrics.elidedText(tile.caption, Qt.TextElideMode.ElideMiddle, under.width())
                painter.drawText(under, Qt.AlignmentFlag.AlignCenter, caption)

    def _tile_at(self, point: QPoint) -> Tile | None:
        point = point + QPoint(0, self.verticalScrollBar().value())
        return next((tile for area, tile in self.places.tiles if area.contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        tile = self._tile_at(event.position().toPoint())
        if self._chosen and tile and tile.position is not None and event.button() == Qt.MouseButton.LeftButton:
            adds = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
            self._chosen(tile.position, "toggle" if adds else "replace")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have moved the tiles, so the second is passed over."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        rows = [(area, tile.position) for area, tile in self.places.tiles if tile.position is not None]
        if not (step and rows and self._chosen):
            super().keyPressEvent(event)
            return
        now = next((index for index, (_, position) in enumerate(rows) if position in self._selected), -step)
        (area, position), bar = rows[(now + step) % len(rows)], self.verticalScrollBar()
        bar.setValue(min(max(bar.value(), area.bottom() + 4 * GAP - bar.pageStep()), area.top() - GAP))
        self._chosen(position, "replace")

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tile = self._tile_at(event.pos())
            QToolTip.showText(event.globalPos(), tip(tile.name) if tile else "", self)
            return True
        return super().viewportEvent(event)
