"""Layers for the small plots that show the working."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from statpr_core.base.arrays import Floats
from statpr_core.dataset.dataset import Dataset
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_gui.base.theme import Theme
from statpr_gui.base.translate import tip
from statpr_gui.plot.chart import Chart
from statpr_gui.plot.layers import FAR, Area, Curve, Layer, Segments, colour_of, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.points import point_layers
from statpr_gui.widgets.copying import offer_table


class Sketch(Chart):
    """A chart whose numbers can be copied, and whose axes can stay still during a drag."""

    def __init__(self, help: str, *, has_numbers: bool = True) -> None:
        super().__init__()
        self.result_table: ResultTable | None = None
        self.setToolTip(tip(help))
        self.setAccessibleName(help)
        if has_numbers:
            offer_table(self, lambda: self.result_table)
            self.setContextMenuPolicy(Qt.ContextMenuPolicy.DefaultContextMenu)  # a plot's own menu lists them too

    def draw_steadily(self, layers: Sequence[Layer], bounds: ArrayLike, *, steady: bool, equal: bool = False) -> None:
        """Show layers. If `steady`, the range moves only when it must, and then with room to spare."""
        low, high = np.asarray(bounds, float)
        if steady and self.layers and self.lens.contains(np.array([low, high])):
            self.show_layers(layers)
        else:
            spare = (high - low) * (0.1 if steady else 0)
            self.draw(layers, (low - spare * (low != 0), high + spare), equal=equal)


class Scatter:
    """A layer with every row on a plane. Classes that are not among `only` are drawn faintly."""

    def __init__(self, dataset: Dataset, plane: Plane, only: Sequence[int] | None = None) -> None:
        self.dataset, self.plane, self._only = dataset, plane, only
        self._made: tuple[Lens, list[Layer]] | None = None

    def of(self, dataset: Dataset) -> "Scatter":
        """The same layer for classes in other looks."""
        return Scatter(dataset, self.plane, self._only)

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        if not self._made or self._made[0] != lens:
            dataset = copy(self.dataset)
            if self._only is not None:
                classes = enumerate(dataset.classes)
                dataset.classes = tuple(c if k in self._only else replace(c, colour=theme.rule) for k, c in classes)
            self._made = lens, [*map(self._chosen_on_top, point_layers(dataset, self.plane, lens, theme, None))]
        for layer in self._made[1]:
            layer.paint(painter, lens, theme)

    def _chosen_on_top(self, layer: Layer) -> Layer:
        if self._only is None or not isinstance(layer, Markers) or layer.which is None:
            return layer
        order = np.argsort(np.isin(layer.which % len(self.dataset.classes), self._only), kind="stable")
        return replace(layer, places=layer.places[order], which=layer.which[order])


@dataclass(frozen=True, eq=False)
class GuideLine:
    """An endless line through a place."""

    place: ArrayLike
    direction: ArrayLike
    colour: str = "faint"
    width: float = 1.0
    dashed: bool = False

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        start, step = lens.pixels(self.place), np.asarray(self.direction) * lens.scale
        step = step / np.linalg.norm(step)
        nearest = start + step * (step @ (lens.size / 2 - start))
        ends = nearest + np.outer((-0.5, 0.5), step) * np.linalg.norm(lens.size)
        Curve(lens.places(ends), self.colour, self.width, dashed=self.dashed).paint(painter, lens, theme)


@dataclass(frozen=True, eq=False)
class Arrows:
    """A layer of arrows, each with its name at its head, moved up or down where it would cover an earlier one."""

    ends: Floats  # n × (tail, head) × 2
    names: Sequence[str]
    colour: str = "ink"
    width: float = 1.3

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        tails, heads = lens.pixels(self.ends).clip(-FAR, FAR).swapaxes(0, 1)
        lengths = np.linalg.norm(heads - tails, axis=1, keepdims=True)
        back = (tails - heads) / np.maximum(lengths, 1e-9) * np.minimum(lengths / 2, 7 * theme.scale)
        aside = back[:, ::-1] * (0.45, -0.45)
        starts = np.concatenate([tails, heads + back + aside, heads + back - aside])
        strokes = np.stack([starts, np.tile(heads, (3, 1))], axis=1)
        Segments(lens.places(strokes), self.colour, self.width).paint(painter, lens, theme)
        metrics = painter.fontMetrics()
        taken: list[QRectF] = []
        painter.setPen(pen_of(self.colour, theme))
        for name, (x, y), tail, (leftwards, upwards) in zip(self.names, heads, tails, back > 0, strict=False):
            width, line = metrics.horizontalAdvance(name), metrics.ascent()
            left = x - width - 6 if leftwards else x + 6
            if y == tail[1] and not 0 <= left <= lens.width - width:
                left = tail[0] + 6 if leftwards else tail[0] - width - 6  # or it would lie along the shaft
            left = max(min(left, lens.width - width), 0)
            box = QRectF(left, max(min(y - line / 2, lens.height - line - 2), 0), width, line)
            while any(box.intersects(other) for other in taken):
                box.translate(0, -3 if upwards else 3)
            taken.append(box)
            painter.fillRect(box, colour_of("paper", theme, 0.55))
            painter.drawText(QPointF(box.left(), box.bottom() - 2), name)


def histogram(edges: Floats, heights: ArrayLike, colour: str) -> list[Layer]:
    """The layers of a histogram."""
    outline = np.column_stack([np.repeat(edges, 2), np.r_[0, np.repeat(heights, 2), 0]])
    return [Area(outline, colour, 0.35), Curve(outline, colour, 1.0)]
