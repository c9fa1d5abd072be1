"""The layers of one step of training: the regions, the rows that drove the step, and a mixture's components."""

import numpy as np
from PySide6.QtGui import QPainter

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats
from statpr_core.dataset.dataset import Dataset
from statpr_core.evaluation.planes import Plane
from statpr_core.models.classifiers.training import GaussianComponent
from statpr_core.working.training import TrainingStep
from statpr_gui.base.theme import Theme, mixed
from statpr_gui.plot.framing import SIGMAS
from statpr_gui.plot.layers import Curve, Layer, Segments
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.line import TOP
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.region_grid import boundary_ends, nodes, region_fill
from statpr_gui.plot.sketch import Scatter

CELL = 2  # pixels
SHADES = 4  # of the rings; a row with less strength than the faintest has none
_CIRCLE = np.exp(2j * np.pi * np.arange(81) / 80).view(float).reshape(-1, 2)


class StepLayer:
    """A layer with everything of one step. It is made for the lens that paints it."""

    def __init__(self, step: TrainingStep, dataset: Dataset, scatter: Scatter, places: Floats) -> None:
        self.step, self.dataset, self._scatter, self._places = step, dataset, scatter, places
        self._colours = tuple(spec.colour for spec in dataset.classes)
        self._made: tuple[tuple[Lens, Theme], list[Layer]] | None = None

    def of(self, dataset: Dataset) -> "StepLayer":
        """The same layer for classes in other looks."""
        return StepLayer(self.step, dataset, self._scatter.of(dataset), self._places)

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        if not self._made or self._made[0] != (lens, theme):
            below, above = self._regions(lens, theme)
            self._made = (lens, theme), [*below, *self._ties(), self._scatter, *above, *self._marks(theme)]
        for layer in self._made[1]:
            layer.paint(painter, lens, theme)

    def _regions(self, lens: Lens, theme: Theme) -> tuple[list[Layer], list[Layer]]:
        """The fill, and the boundaries before and after the step."""
        models: list[tuple[PlaneModel | None, str]] = [(self.step.before, "faint"), (self.step.model, "ink")]
        found = {colour: model.regions(*nodes(lens, CELL)) for model, colour in models if model}
        fill: list[Layer] = [region_fill(found["ink"], self._colours, theme, lens, CELL)] if "ink" in found else []
        lines = [(boundary_ends(regions.segments, lens, CELL), colour) for colour, regions in found.items()]
        return fill, [Segments(ends, colour, 1.8 if colour == "ink" else 1.0) for ends, colour in lines]

    def _ties(self) -> list[Layer]:
        rows, owners = self.step.ties
        layers: list[Layer] = []
        for index, component in enumerate(self.step.components):
            own = self._places[rows[owners == index]]
            ends = np.stack([own, np.broadcast_to(_centre(component), own.shape)], axis=1)
            layers.append(Segments(ends, self._colours[component.class_index], 1.0, 0.25))
        return layers

    def _marks(self, theme: Theme) -> list[Layer]:
        step, layers = self.step, list[Layer]()
        shades = np.rint(step.strengths * SHADES).astype(int).clip(0, SHADES)
        size = 22.0 if len(shades) == 1 else 13.0
        looks = [(0, mixed(theme.ink, theme.paper, (i + 1) / SHADES).name(), "ring", size) for i in range(SHADES)]
        layers.append(Markers(self._places[step.rows[shades > 0]], looks, shades[shades > 0] - 1))
        for component in step.components:
            colour = self._colours[component.class_index]
            layers.append(Curve(_outline(component), colour, 2.0))
            layers.append(Markers(_centre(component)[None], [(0, "ink", "solid", 7.0)]))
        return layers


def _centre(component: GaussianComponent) -> Floats:
    return np.r_[component.mean, 0][:2]


def _outline(component: GaussianComponent) -> Floats:
    """Its ellipse, or on a line a bell as high as its weight."""
    variances, axes = np.linalg.eigh(component.root.T @ component.root)
    reach = (axes * np.sqrt(np.maximum(variances, 0))).T
    if len(reach) == 2:
        return component.mean + SIGMAS * _CIRCLE @ reach
    z = np.linspace(-3.5, 3.5, 71)
    return np.column_stack([component.mean + z * reach[0], TOP * component.weight * np.exp(-0.5 * z**2)])


def bounds_of(places: Floats, plane: Plane) -> Floats:
    """The lowest and the highest place of the rows. A line has room above them."""
    bounds = np.array([places.min(axis=0), places.max(axis=0)])
    bounds[1, 1] = 1 if plane.is_line else bounds[1, 1]
    return bounds
