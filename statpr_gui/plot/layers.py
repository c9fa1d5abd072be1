"""Things to draw on a plot. A layer holds plain values in the plot's coordinates, so any thread can make one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, starmap
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from statpr_core.base.arrays import Floats, Ints
from statpr_gui.base.marker_shapes import paint_marker
from statpr_gui.base.theme import Theme, toned
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.primitives import Primitives
from statpr_gui.plot.strokes import path_along

FAR = 1e6  # pixels; Qt's rasterizer works in fixed point


class Layer(Protocol):
    """Anything that can paint itself on a plot."""

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None: ...


def colour_of(name: str, theme: Theme, opacity: float = 1.0) -> QColor:
    """A colour as #rrggbb, or by its role in the theme: ink, faint, accent, warning, rule or paper."""
    colour = QColor(toned(name, theme))
    colour.setAlphaF(opacity)
    return colour


@lru_cache(maxsize=512)
def pen_of(name: str, theme: Theme, width: float = 1.0, opacity: float = 1.0, dashed: bool = False) -> QPen:
    """A cached pen, in a colour named as for `colour_of`."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    # Short segments must overlap to join up, unless the overlaps would show.
    cap = Qt.PenCapStyle.SquareCap if opacity == 1 and width > 1 and not dashed else Qt.PenCapStyle.FlatCap
    return QPen(colour_of(name, theme, opacity), width * theme.scale, style, cap)


def polygon_of(pixels: Floats) -> QPolygonF:
    """An n × 2 array of pixels as a Qt polygon."""
    polygon = create_qpolygonf(len(pixels))
    np.clip(pixels, -FAR, FAR, out=ndarray_from_qpolygonf(polygon))
    return polygon


_lines = Primitives(QLineF, 4)


@dataclass(frozen=True, eq=False)
class Segments:
    """Separate straight lines, n × 2 ends × 2. Qt draws them several times faster than one thick path."""

    ends: Floats
    colour: str = "ink"
    width: float = 1.0
    opacity: float = 1.0

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        _stroke(painter, lens.pixels(self.ends), [pen_of(self.colour, theme, self.width, self.opacity)], theme)


@dataclass(frozen=True, eq=False)
class Outlines:
    """Several shapes of equally many segments, each in its own colour."""

    ends: Floats  # shapes × n × 2 ends × 2
    colours: Sequence[str]
    width: float = 1.0

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        _stroke(painter, lens.pixels(self.ends), [pen_of(colour, theme, self.width) for colour in self.colours], theme)


def _stroke(painter: QPainter, pixels: Floats, pens: list[QPen], theme: Theme) -> None:
    """Draw an equal share of the segments with each pen."""
    if not (count := pixels.size // 4):
        return
    if theme.printed:
        for ends, pen in zip(pixels.reshape(len(pens), -1, 2, 2).clip(-FAR, FAR), map(QPen, pens), strict=True):
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(path_along(ends), pen)
        return
    lines, share = _lines.rows(count), count // len(pens)
    np.maximum(np.minimum(pixels.reshape(-1, 4), FAR, out=lines), -FAR, out=lines)  # `clip` takes longer to call
    for index, pen in enumerate(pens):
        painter.setPen(pen)
        painter.drawLines(_lines.at(index * share), share)


def joined(places: Floats) -> Floats:
    """The segments along a line through these places."""
    return np.stack([places[..., :-1, :], places[..., 1:, :]], axis=-2)


@dataclass(frozen=True, eq=False)
class Curve:
    """A line through a series of places."""

    places: Floats
    colour: str = "ink"
    width: float = 1.5
    opacity: float = 1.0
    dashed: bool = False

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        if not self.dashed:
            Segments(joined(self.places), self.colour, self.width, self.opacity).paint(painter, lens, theme)
        elif len(self.places):
            painter.setPen(pen_of(self.colour, theme, self.width, self.opacity, True))
            painter.drawPolyline(polygon_of(lens.pixels(self.places)))


@dataclass(frozen=True, eq=False)
class Area:
    """A filled polygon."""

    places: Floats
    colour: str
    opacity: float = 0.2

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(self.colour, theme, self.opacity))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPolygon(polygon_of(lens.pixels(self.places)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)


@dataclass(frozen=True, eq=False)
class Patches:
    """Convex polygons that tile a rectangle, each in an opaque colour."""

    places: Floats  # their vertices, one polygon after another
    polygons: Sequence[tuple[int, int]]  # each one's number of vertices, and its colour as ARGB

    @property
    def corners(self) -> Floats:
        return np.array([self.places.min(axis=0), self.places.max(axis=0)])

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        points = starmap(QPointF, lens.pixels(self.places).clip(-FAR, FAR).tolist())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for count, colour in self.polygons:
            painter.setBrush(QColor.fromRgba(colour))
            painter.drawConvexPolygon(list(islice(points, count)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)


@dataclass(frozen=True, eq=False)
class Text:
    """A label at a place."""

    place: ArrayLike
    text: str
    colour: str = "faint"
    nudge: tuple[float, float] = (5, -5)  # pixels from the place to the start of the baseline

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        painter.setPen(pen_of(self.colour, theme))
        painter.drawText(QPointF(*(lens.pixels(self.place) + self.nudge).clip(-FAR, FAR)), self.text)


@dataclass(frozen=True, eq=False)
class Raster:
    """An image between two corners. After a pan or zoom it stays in place until its successor is ready."""

    pixels: Ints  # uint32, premultiplied ARGB
    corners: Floats  # the places of its top left and bottom right
    opaque: bool = False

    def hides(self, lens: Lens) -> bool:
        """Whether nothing of the paper shows through."""
        (left, top), (right, bottom) = self.corners.tolist()
        (x_low, y_low), (x_high, y_high) = lens.bounds.tolist()
        return self.opaque and left <= x_low and right >= x_high and bottom <= y_low and top >= y_high

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        height, width = self.pixels.shape
        form = QImage.Format.Format_RGB32 if self.opaque else QImage.Format.Format_ARGB32_Premultiplied
        left, top, right, bottom = lens.pixels(self.corners).round(2).clip(-FAR, FAR).ravel().tolist()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QRectF(left, top, right - left, bottom - top), QImage(self.pixels.data, width, height, form))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@dataclass(frozen=True)
class Entry:
    """One line of a legend."""

    text: str
    colour: str
    marker: int | None = None  # None for a line
    style: str = "solid"  # of the marker, or "dashed" for a line

    def paint_symbol(self, painter: QPainter, x: float, y: float, length: float, theme: Theme) -> None:
        """Draw its marker, or a line of that length, centred on (x, y)."""
        if self.marker is None:
            painter.setPen(pen_of(self.colour, theme, 1.6, dashed=self.style == "dashed"))
            painter.drawLine(QLineF(x - length / 2, y, x + length / 2, y))
        else:
            paint_marker(painter, x, y, (self.marker, self.colour, self.style, 8.0), theme)
