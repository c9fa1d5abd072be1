"""Separate segments as continuous lines, which is what a drawing program expects to find in a file."""

from collections import defaultdict

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from statpr_core.base.arrays import Floats

Point = tuple[float, ...]


def path_along(ends: Floats) -> QPainterPath:
    """A painter path from segments of n × 2 ends × 2, in pixels. Those that share an end are joined."""
    neighbours: dict[Point, list[Point]] = defaultdict(list)
    for first, second in ((tuple(a), tuple(b)) for a, b in ends.round(3).tolist()):
        neighbours[first].append(second)
        neighbours[second].append(first)
    path = QPainterPath()
    # Starting from the loose ends keeps each line in one piece.
    for start in sorted(neighbours, key=lambda point: len(neighbours[point]) % 2 == 0):
        while neighbours[here := start]:
            path.moveTo(QPointF(*here))
            while neighbours[here]:
                there = neighbours[here].pop()
                neighbours[there].remove(here)
                path.lineTo(QPointF(*there))
                here = there
    return path
