"""Layers made for exported figures: placed labels, patterned lines and the cells of a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from statpr_core.base.arrays import Floats
from statpr_gui.base.marker_shapes import paint_marker
from statpr_gui.base.theme import Theme
from statpr_gui.plot.label_placement import LabelPlace
from statpr_gui.plot.layers import Entry, colour_of, pen_of, polygon_of
from statpr_gui.plot.lens import Lens

Dashes = tuple[float, ...]  # the lengths of dash and gap in turn, in line widths; none for a solid line


def write(painter: QPainter, text: str, x: float, y: float, lean: float = 0.5, room: float = 1e5) -> None:
    """Draw text centred on y, with `lean` of its width to the left of x, and cut short to fit the room."""
    if not text:
        return
    metrics = QFontMetricsF(painter.font())
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(QPointF(x - lean * metrics.horizontalAdvance(text), y + 0.36 * painter.font().pixelSize()), text)


def resized(font: QFont, pixels: int) -> QFont:
    """A font in another size."""
    font = QFont(font)
    font.setPixelSize(pixels)
    return font


@dataclass(frozen=True, eq=False)
class Labels:
    """Texts at the pixels that a `LabelPlacer` gave them, for one lens."""

    texts: Sequence[str]
    placements: Sequence[LabelPlace | None]  # None for a text that found no room
    size: int  # of the type, in pixels
    is_backed: bool = False  # each has a pale ground, as it may lie on points

    @property
    def omitted(self) -> int:
        return sum(placement is None for placement in self.placements)

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        painter.save()
        painter.setFont(resized(painter.font(), self.size))
        for text, placement in zip(self.texts, self.placements, strict=True):
            if placement is None:
                continue
            box = QRectF(*(QPointF(*corner) for corner in placement.box))
            if placement.leader is not None:
                painter.setPen(pen_of("ink", theme, 0.5))
                painter.drawLine(QLineF(*placement.leader.ravel()))
            if self.is_backed:
                painter.fillRect(box, colour_of("paper", theme, 0.5))
            painter.setPen(pen_of("ink", theme))
            for index, line in enumerate(lines := text.split("\n")):
                write(painter, line, box.center().x(), box.top() + box.height() * (index + 0.5) / len(lines))
        painter.restore()


def _patterned(colour: str, theme: Theme, width: float, dashes: Dashes, opacity: float = 1.0) -> QPen:
    pen = QPen(colour_of(colour, theme, opacity), width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen


@dataclass(frozen=True, eq=False)
class PatternedCurve:
    """A curve that is told from others by its dashes."""

    places: Floats
    colour: str
    width: float
    dashes: Dashes
    opacity: float = 1.0

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        if len(self.places):
            painter.setPen(_patterned(self.colour, theme, self.width, self.dashes, self.opacity))
            painter.drawPolyline(polygon_of(lens.pixels(self.places)))


@dataclass(frozen=True)
class PatternedEntry(Entry):
    """The legend's line for a patterned curve."""

    dashes: Dashes = ()

    def paint_symbol(self, painter: QPainter, x: float, y: float, length: float, theme: Theme) -> None:
        painter.setPen(_patterned(self.colour, theme, 1.5, self.dashes))
        painter.drawLine(QLineF(x - length / 2, y, x + length / 2, y))


@dataclass(frozen=True)
class TextEntry(Entry):
    """A line of a legend with no symbol."""

    colour: str = "ink"
    marker: int | None = 0

    def paint_symbol(self, painter: QPainter, x: float, y: float, length: float, theme: Theme) -> None:
        pass


@dataclass(frozen=True)
class DottedEntry(Entry):
    """The legend's marker with a dot in it."""

    def paint_symbol(self, painter: QPainter, x: float, y: float, length: float, theme: Theme) -> None:
        super().paint_symbol(painter, x, y, length, theme)
        paint_marker(painter, x, y, (0, "paper", "solid", 3.0), theme)


@dataclass(frozen=True)
class Swatch(Entry):
    """The legend's patch of a cell's colour."""

    def paint_symbol(self, painter: QPainter, x: float, y: float, length: float, theme: Theme) -> None:
        painter.fillRect(box := QRectF(x - 6, y - 5, 12, 10), colour_of(self.colour, theme))
        painter.setPen(pen_of("faint", theme, 0.5))
        painter.drawRect(box)


@dataclass(frozen=True, eq=False)
class Cells:
    """A matrix, with the cell of row i and column j at the place (j, −i). Texts are drawn if all have room."""

    colours: Sequence[Sequence[str]]
    texts: Sequence[Sequence[str]]
    remarks: Sequence[Sequence[str]] = ()  # a smaller second line

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        (width, height), font = np.abs(lens.scale).tolist(), painter.font()

        def fitting(texts: Sequence[Sequence[str]], most: int, room: float) -> int:
            """The largest type in which the texts fit their cells; 0 if that would be too small to read."""
            widest = max((QFontMetricsF(font).horizontalAdvance(text) for row in texts for text in row), default=0)
            size = int(min(most, room, (width - 3) / widest * font.pixelSize())) if widest else 0
            return size if size >= 8 else 0

        size = fitting(self.texts, font.pixelSize(), height - 2)
        small = fitting(self.remarks, size - 2, height - size - 8)
        painter.save()
        for i, row in enumerate(self.colours):
            for j, colour in enumerate(row):
                x, y = lens.pixels((j, -i)).tolist()
                gap = 0.8 if size else -0.3  # small cells overlap, or their seams would show
                cell = QRectF(x - width / 2, y - height / 2, width, height).adjusted(0, 0, -gap, -gap)
                painter.fillRect(cell.translated(gap / 2, gap / 2), QColor(colour))
                if size:
                    remark = self.remarks[i][j] if small else ""
                    painter.setPen(pen_of("paper" if luminance(colour) < 130 else "ink", theme))
                    painter.setFont(resized(font, size))
                    write(painter, self.texts[i][j], x, y - (small + 2) / 2 * bool(remark))
                    if remark:
                        painter.setFont(resized(font, small))
                        write(painter, remark, x, y + (size + 2) / 2)
        painter.restore()


def luminance(colour: str) -> int:
    """How light a colour looks, from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return round(0.299 * red + 0.587 * green + 0.114 * blue)
