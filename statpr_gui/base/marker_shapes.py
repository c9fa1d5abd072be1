"""The marker shape of each class: as an outline, as a sprite and as an icon."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap

from statpr_core.base.arrays import Floats
from statpr_gui.base.image_cache import image_cache
from statpr_gui.base.theme import Theme, current, mixed, toned

# The shape's number, a colour, a style (solid, hollow, ring, wrong, handle or knob) and a size in pixels.
Look = tuple[int, str, str, float]


# Corners, turn in degrees, and outer and inner radius; a circle comes first.
_POLYGONS = [(4, 45, 1.25, 0), (3, -90, 1.4, 0), (4, 0, 1.3, 0), (3, 90, 1.4, 0), (5, -90, 1.5, 0.7)]
_POLYGONS += [(4, 0, 1.6, 0.6), (3, 0, 1.4, 0), (4, 45, 1.6, 0.6), (3, 180, 1.4, 0), (6, 0, 1.45, 0.8)]
SHAPE_COUNT = len(_POLYGONS) + 1

WRONG_SHARE = 0.65  # of its class's colour, in the darker mark of a misclassified row
HOURGLASS = -1  # the shape of new samples; no class can have it, since theirs count from 0
_HOURGLASS_CORNERS = [(-1, -1.15), (1, -1.15), (0.2, 0), (1, 1.15), (-1, 1.15), (-0.2, 0)]


@cache
def _outline(marker: int, size: float) -> QPainterPath:
    path, shape = QPainterPath(), marker % SHAPE_COUNT
    if shape == 0:
        path.addEllipse(QPointF(), size / 2, size / 2)
        return path
    corners = _HOURGLASS_CORNERS if marker == HOURGLASS else _polygon(*_POLYGONS[shape - 1])
    path.addPolygon([QPointF(x, y) * (size / 2) for x, y in corners])
    path.closeSubpath()
    return path


def _polygon(corners: int, turn: float, outer: float, inner: float) -> list[tuple[float, float]]:
    """The corners of a regular polygon, or with an inner radius of a star."""
    radii = [outer, inner] * corners if inner else [outer] * corners
    angles = [math.radians(turn + 360 * index / len(radii)) for index in range(len(radii))]
    return [(r * math.cos(a), r * math.sin(a)) for a, r in zip(angles, radii, strict=True)]


def paint_marker(painter: QPainter, x: float, y: float, look: Look, theme: Theme) -> None:
    """Draw one marker as vectors, centred on (x, y)."""
    marker, name, style, size = look
    name = toned(name, theme)
    colour, paper, path = QColor(name), QColor(theme.paper), _outline(marker, size * theme.scale).translated(x, y)

    def stroke(ink: QColor, width: float) -> None:
        painter.strokePath(path, QPen(ink, width * theme.scale, j=Qt.PenJoinStyle.RoundJoin))

    if style == "solid":
        colour.setAlphaF(0.8)
        painter.fillPath(path, colour)
    elif style == "handle":
        stroke(paper, 5.5)
        painter.fillPath(path, colour)
        stroke(mixed(name, theme.ink, 0.25), 1.6)
    elif style == "wrong":
        stroke(mixed(name, theme.ink, WRONG_SHARE), 1.1)
    else:
        if style == "knob":
            painter.fillPath(path, paper)
        stroke(colour, 1.5 if style == "knob" else 1.1)


def marker_icon(marker: int, colour: str) -> QIcon:
    """A class's marker as an icon."""
    return QIcon(sprite_atlas(((marker, colour, "solid", 10.0),), current(), 2.0)[0])


@image_cache(64)
def sprite_atlas(looks: tuple[Look, ...], theme: Theme, density: float) -> tuple[QPixmap, Floats]:
    """One pixmap with the markers side by side, and each one's source rectangle."""
    sides = [size * 1.6 + (6 if style == "handle" else 2 * (style != "solid")) for _, _, style, size in looks]
    cells = np.ceil(np.array(sides) * theme.scale * density / 2) * 2
    lefts = np.cumsum(cells) - cells
    pixmap = QPixmap(int(cells.sum()), int(cells.max()))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        for look, left, cell in zip(looks, lefts, cells, strict=True):
            paint_marker(painter, (left + cell / 2) / density, cell / 2 / density, look, theme)
    fragments = np.zeros((len(looks), 10))  # x, y, left, top, width, height, x scale, y scale, rotation, opacity
    fragments[:, 2], fragments[:, 4:6], fragments[:, [6, 7, 9]] = lefts, cells[:, None], 1
    return pixmap, fragments
