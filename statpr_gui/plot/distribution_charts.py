"""Charts of a distribution in each class: box plots, and quantiles against those of a Gaussian."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt

from statpr_core.base.arrays import Floats, Ints
from statpr_core.state.project import ClassSpec
from statpr_core.working.assumptions.feature_shape import Box, FeatureShape
from statpr_core.working.assumptions.outliers import ChiSquaredPlot
from statpr_gui.base.translate import tr
from statpr_gui.plot.layers import Area, Curve, Entry, Layer, Segments
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.sketch import Sketch, histogram
from statpr_gui.plot.tool import Tool

HALF_BOX = 0.27  # of the room that each class has
REACH = 8  # pixels from a point, within which a click picks it


class BoxChart(Sketch):
    """A box plot for each class. A feature with two values gets a bar for the share of the larger instead."""

    def __init__(self) -> None:
        super().__init__(
            tr("A box spans the quartiles, with a line at the median. Its whiskers reach at most 1.5 times its height.")
        )

    def show_shape(self, shape: FeatureShape, classes: Sequence[ClassSpec], *, steady: bool) -> None:
        layers: list[Layer] = []
        for k, box in shape.boxes.items():
            if shape.is_two_valued:
                layers += histogram(k + np.array([-HALF_BOX, HALF_BOX]), [100 * shape.share(k)], classes[k].colour)
            else:
                layers += _box(box, k, classes[k])
        share = tr("{name} = {value:.4g} (%)").format(name=shape.name, value=shape.ends[1])
        self.set_titles(tr("Class"), share if shape.is_two_valued else shape.name)
        low, high = (0, 100) if shape.is_two_valued else shape.ends
        self.draw_steadily(layers, ((-0.5, low), (len(classes) - 0.5, high)), steady=steady)
        self.name_places(shape.classes)


def _box(box: Box, x: float, spec: ClassSpec) -> list[Layer]:
    (low, median, high), left, right = box.quartiles, x - HALF_BOX, x + HALF_BOX
    outline = np.array([(left, low), (right, low), (right, high), (left, high), (left, low)])
    stems = [((x, edge), (x, end)) for edge, end in zip((low, high), box.whiskers, strict=True)]
    caps = [((x - HALF_BOX / 2, end), (x + HALF_BOX / 2, end)) for end in box.whiskers]
    return [
        Area(outline, spec.colour, 0.3),
        Curve(outline, spec.colour, 1.3),
        Segments(np.array([*stems, *caps]), spec.colour, 1.3),
        Curve(np.array([(left, median), (right, median)]), spec.colour, 2.6),
        _markers(np.column_stack([np.full(len(box.beyond), x), box.beyond]), spec),
    ]


def _markers(places: Floats, spec: ClassSpec) -> Markers:
    return Markers(places, [(spec.marker, spec.colour, "solid", 6.0)])


class QuantileChart(Sketch):
    """Each class's points, and the line that they would follow if it were Gaussian."""

    def show_classes(
        self, points: dict[int, Floats], lines: dict[int, Floats], classes: Sequence[ClassSpec], *, steady: bool
    ) -> None:
        layers: list[Layer] = [Curve(line, classes[k].colour, 1.2, 0.8) for k, line in lines.items()]
        layers += [_markers(places, classes[k]) for k, places in points.items()]
        legend = Legend([Entry(classes[k].name, classes[k].colour, classes[k].marker) for k in points])
        every = np.vstack([*points.values(), *lines.values()])
        self.draw_steadily([*layers, legend], (every.min(axis=0), every.max(axis=0)), steady=steady)


class ChiSquaredChart(QuantileChart):
    """The χ² plot of Mahalanobis distances. A click picks a row, and the selected rows have rings."""

    def __init__(self, pick: Callable[[Ints], None]) -> None:
        super().__init__(tr("Each row's squared distance from its class, in order. A Gaussian class follows its line."))
        self._picker = _RowPicker(self, pick)
        self.tools = [self._picker]

    def show_plot(self, plot: ChiSquaredPlot | None, classes: Sequence[ClassSpec], *, steady: bool) -> None:
        self._picker.plot, self.result_table = plot, plot.table if plot else None
        if plot:
            self.set_titles(plot.table.columns[1], tr("Squared Mahalanobis distance"))
            self.show_classes(plot.points, plot.curves, classes, steady=steady)
        self.setVisible(plot is not None)  # the check says why

    def mark(self, positions: Ints) -> None:
        self._picker.selection = positions
        self.redraw()


class _RowPicker(Tool):
    """The tool that picks the row under a click, and rings the selected ones."""

    def __init__(self, chart: Sketch, pick: Callable[[Ints], None]) -> None:
        self._chart, self._pick = chart, pick
        self.plot: ChiSquaredPlot | None = None
        self.selection: Ints = np.zeros(0, int)

    def _points(self) -> tuple[Floats, Ints]:
        if not (self.plot and self._chart.layers):
            return np.zeros((0, 2)), np.zeros(0, int)
        return np.vstack([*self.plot.points.values()]), self.plot.positions

    def _under(self, pixel: Floats) -> Ints:
        places, positions = self._points()
        apart = np.linalg.norm(self._chart.lens.pixels(places) - pixel, axis=1)
        return positions[apart <= apart.min(initial=REACH)][:1]

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        return Qt.CursorShape.PointingHandCursor if pixel is not None and len(self._under(pixel)) else None

    def click(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        self._pick(self._under(pixel))
        return True

    def layers(self) -> Sequence[Layer]:
        places, positions = self._points()
        return [Markers(places[np.isin(positions, self.selection)], [(0, "accent", "ring", 14.0)])]
