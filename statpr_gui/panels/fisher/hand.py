"""Two classes and a direction w that the user turns."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QToolButton

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.settings import SPACES
from statpr_core.working.direction import NAMED_DIRECTIONS, ClassPair, Projected
from statpr_core.working.equations import direction_equations
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.fisher.turner import TurnTool
from statpr_gui.panels.paged import AdaptiveBox, Page, is_tall, shared
from statpr_gui.panels.pairs import TwoClasses, TwoFeatures
from statpr_gui.plot.layers import Curve, Layer, Segments, Text
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.points import RUG
from statpr_gui.plot.sketch import Arrows, GuideLine, Scatter, Sketch, histogram
from statpr_gui.widgets.controls import Choice, enable, row, text_button
from statpr_gui.widgets.labels import FAINT, Label
from statpr_gui.widgets.live_formula import LiveFormula

REACH = 0.42  # the length of w's arrow, as a share of the plot's shorter side


class TwoClassScene:
    """The two classes on a plane: all that stays the same while w turns."""

    def __init__(self, results: Results, classes: list[int], space: str, axes: tuple[int, int]) -> None:
        self.results, self.choice = results, (classes, space, axes)
        self.plane = space_plane(results, space, axes)
        self.pair = ClassPair(results, self.plane, *classes)
        self.specs = [results.dataset.classes[k] for k in classes]
        self.scatter = Scatter(results.dataset, self.plane, classes)
        self.centre = self.pair.means.mean(axis=0)
        self.angles, self.js = self.pair.curve(91)
        self.best = float(self.pair.j(self.pair.named["fisher"]))

    @lazy
    def bounds(self) -> Floats:
        """The plot's bounds, centred on the point midway between the means, about which w turns."""
        deviations = np.sqrt(self.pair.scatters.diagonal(axis1=1, axis2=2) / self.pair.counts[:, None])
        reach = (np.abs(self.pair.means - self.centre) + 2.8 * deviations).max(axis=0)
        if self.plane.is_line:
            reach[1] = -RUG[0]
        return np.array([self.centre - reach, self.centre + reach])


@dataclass(frozen=True, eq=False)
class Direction:
    """The two classes projected on one direction w."""

    scene: TwoClassScene
    angle: float
    projected: Projected
    edges: Floats
    counts: Ints


class HandPage(Page):
    """The page on which w is turned by hand."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.turned: Direction | None = None
        self.classes, self.features = TwoClasses(panel), TwoFeatures(panel)
        self._spaces = {space: tr(SPACES[space]) for space in ("raw", "standardized")}
        self.space = Choice(self.setter("space"), self._spaces, tr("Standardize features whose units differ widely"))
        self.features.form.addRow(tr("Space"), self.space)
        self.buttons: dict[str, QToolButton] = {}
        for key, title in {"fisher": tr("Fisher"), "principal": tr("Principal Axis"), "means": tr("Means")}.items():
            self.buttons[key] = text_button(title, partial(self._turn_to, key))
        turn = Label(tr("Turn w to"), FAINT)
        self.controls.setLayout(row(*self.classes.choices, self.features.button, turn, *self.buttons.values(), gap=4))

        self.plot = Sketch(tr("Drag to turn w, or use the arrow keys."), has_numbers=False)
        self.histograms = Sketch(tr("The training rows along w. Each bar spans a mean ± one deviation."))
        self.curve = Sketch(tr("J for every direction. Drag to turn w."))
        self.histograms.set_titles(tr("Along w"), tr("Rows"), y_ticks=False)
        self.curve.set_titles(tr("Angle of w (degrees)"), "J")
        self.plot.tools = [TurnTool(self._angle_on_plot, self._angle, self.setter("angle"))]
        self.curve.tools = [TurnTool(self._angle_on_curve, self._angle, self.setter("angle"))]
        self.plot.lens_changed.connect(self._draw_plot)
        self.formula = LiveFormula(
            tr(
                "m is a class's mean along w, and s² its sum of squares, with no divisor. "
                "At the threshold the posteriors are equal, under the pooled variance."
            )
        )
        self._shares = shared((self.plot, 11), (AdaptiveBox(self.histograms, self.curve), 15), (self.formula, 10))
        self.setLayout(self._shares)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the scatter the width that the two charts free once they stand one above the other."""
        for index, share in enumerate((16, 10) if is_tall(self) else (11, 15)):
            self._shares.setStretch(index, share)

    def _angle(self) -> float:
        return self.amount("angle", 0.0)

    def _angle_on_plot(self, pixel: Floats) -> float | None:
        if not self.turned or self.turned.scene.plane.is_line:
            return None
        across, up = (self.plot.lens.places(pixel) - self.turned.scene.centre).tolist()
        return math.atan2(up, across)

    def _angle_on_curve(self, pixel: Floats) -> float | None:
        if not self.turned or self.turned.scene.plane.is_line:
            return None
        return math.radians(self.curve.lens.places(pixel)[0].clip(0, 179.99))

    def _turn_to(self, key: str) -> None:
        if self.turned:
            self.panel.set_option("angle", self.turned.scene.pair.named[key])

    def refresh(self) -> None:
        find, axes, space = self.classes.finder(), self.features.chosen(), self.one_of("space", self._spaces)
        kept, wanted = self.turned.scene if self.turned else None, self._angle()
        self.space.show_value(space)

        def compute(results: Results) -> Direction:
            choice = (find(results), space, axes)
            scene = (
                kept if kept and kept.results is results and kept.choice == choice else TwoClassScene(results, *choice)
            )
            angle = 0.0 if scene.plane.is_line else wanted
            bins = int(np.clip(2 * np.sqrt(scene.pair.counts.sum()), 10, 48))
            return Direction(scene, angle, scene.pair.at(angle), *scene.pair.histograms(angle, bins))

        self.ask(compute, self._show)

    def clear(self, channel: str) -> None:
        self.turned = None
        super().clear(channel)

    def _show(self, turned: Direction) -> None:
        scene, before, self.turned = turned.scene, self.turned, turned
        plane, draft = scene.plane, scene.results.draft
        if not before or before.scene is not scene:
            if not draft:
                self.classes.offer(scene.results, scene.choice[0])
                for key, button in self.buttons.items():
                    why_not = tr("With one feature there is only one direction.")
                    enable(button, not plane.is_line, tr(NAMED_DIRECTIONS[key]), why_not)
            names = [f"z: {name}" if scene.choice[1] == "standardized" else name for name in plane.names]
            self.plot.name_axes(names)
            self.plot.draw_steadily([scene.scatter], scene.bounds, steady=draft, equal=not plane.is_line)
        self._draw_plot()
        self._draw_histograms(turned)
        self._draw_curve(turned)
        self.formula.show_equations(direction_equations(turned.projected, scene.best, tr))

    def _draw_plot(self) -> None:
        if not self.turned:
            return
        scene, projected, lens = self.turned.scene, self.turned.projected, self.plot.lens
        w, centre = projected.w, scene.centre
        head = centre + w * (REACH * lens.size.min() / np.linalg.norm(w * lens.scale))
        feet = centre + np.outer(projected.means - w @ centre, w)
        layers: list[Layer] = [scene.scatter, GuideLine(centre, w, "accent")]
        if np.isfinite(projected.threshold):
            layers.append(GuideLine(centre + (projected.threshold - w @ centre) * w, (-w[1], w[0]), "ink", dashed=True))
        layers += [
            Segments(np.stack([scene.pair.means, feet], axis=1), "ink", 1.0, 0.6),
            Markers(scene.pair.means, [(c.marker, c.colour, "handle", 7.0) for c in scene.specs], np.arange(2)),
            Arrows(np.array([[centre, head]]), [" w "], "ink", 2.2),
            Markers(head[None], [(0, "accent", "handle", 9.0)]),
        ]
        self.plot.show_layers(layers)
        self.plot.set_anchors({"w": head.tolist()})

    def _draw_histograms(self, turned: Direction) -> None:
        scene, projected, edges = turned.scene, turned.projected, turned.edges
        deviations = np.sqrt(projected.scatters / np.maximum(scene.pair.counts - scene.results.project.model.ddof, 1))
        layers: list[Layer] = []
        heights = turned.counts / turned.counts.max()
        for index, spec in enumerate(scene.specs):
            mean, y = projected.means[index], 1.1 + 0.1 * index
            layers += histogram(edges, heights[index], spec.colour)
            spread = [[mean - deviations[index], y], [mean + deviations[index], y]]
            layers.append(Segments(np.array([spread, [[mean, y], [mean, 1.32]]]), spec.colour, 2.0))
        layers.append(Segments(np.array([[[mean, 1.32] for mean in projected.means]]), "ink", 2.0))
        if np.isfinite(projected.threshold):
            layers.append(GuideLine((projected.threshold, 0), (0, 1), "ink", dashed=True))
        self.histograms.draw_steadily(layers, ((edges[0], 0), (edges[-1], 1.34)), steady=scene.results.draft)
        columns = [tr("From"), tr("To"), *(spec.name for spec in scene.specs)]
        cells = np.column_stack([edges[:-1], edges[1:], *turned.counts])
        self.histograms.result_table = ResultTable(
            tr("Along w"), [""] * len(cells), columns, cells, number_format=".6g"
        )

    def _draw_curve(self, turned: Direction) -> None:
        scene, degrees = turned.scene, math.degrees(turned.angle) % 180
        top = float(scene.js[np.isfinite(scene.js)].max(initial=0)) or 1.0
        places = np.column_stack([np.degrees(scene.angles), np.minimum(scene.js, top)])
        here = np.array([[degrees, min(turned.projected.j, top)]])
        layers: list[Layer] = [
            GuideLine(here[0], (0, 1), "accent"),
            Curve(places, "ink"),
            Markers(here, [(0, "accent", "handle", 7.0)]),
            Text((degrees, top * 1.05), f"{degrees:.0f}°", "accent", (5 if degrees < 130 else -34, 0)),
        ]
        self.curve.draw_steadily(layers, ((0, 0), (180, top * 1.2)), steady=scene.results.draft)
        cells = np.column_stack([places[:, 0], scene.js])
        self.curve.result_table = ResultTable("J(w)", [""] * len(cells), [tr("Angle of w (degrees)"), "J"], cells)
