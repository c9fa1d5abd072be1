"""The parts of a plot of the rows that a figure's options switch on and off."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF

from statpr_core.analysis.canonical import plane_coefficients, plane_correlations
from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.maths.outlines import convex_hull, data_ellipse, mean_ellipse
from statpr_gui.base.marker_shapes import HOURGLASS, Look
from statpr_gui.base.theme import mixed
from statpr_gui.base.translate import tr
from statpr_gui.export.figure import paper_font
from statpr_gui.export.graphs import PAPER
from statpr_gui.export.options import FigureOptions
from statpr_gui.plot.figure_layers import Labels, resized
from statpr_gui.plot.framing import Shapes
from statpr_gui.plot.label_placement import LabelPlace, LabelPlacer
from statpr_gui.plot.layers import Area, Curve, Layer
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.points import MOST_MARKERS, places_of
from statpr_gui.plot.sketch import Arrows

ARROW_TEXT, ROW_TEXT = 11, 9  # pixels
CENTROID = 9.0  # pixels across
MOST_NAMES = 600  # of rows that are tried; no page has room for more
SHORTEST_ARROW = 0.04  # of the longest; a shorter one would be all head


class ScatterParts:
    """The rows on a plane, and what is drawn about them. `results` has the classes in the figure's looks."""

    def __init__(self, results: Results, plane: Plane, options: FigureOptions, wrong: Mask | None) -> None:
        self.results, self.plane, self.options, self.wrong = results, plane, options, wrong
        self._classes, self._rows = results.dataset.classes, results.dataset.rows

    @lazy
    def places(self) -> Floats:
        """Each row's place.

        After a step that is not linear these are the true scores, which the plane only comes near.
        """
        places = places_of(self.results.dataset, self.plane)
        if self.plane.exact and self.plane.shifts is None and not self.plane.is_line:
            exact = self.plane.of_new_rows(self.results.dataset.values)
            return np.where(np.isnan(exact), places, exact)
        return places

    @lazy
    def shapes(self) -> Shapes:
        shapes = Shapes.of(self.results, self.plane)
        if not self.plane.exact or self.plane.is_line or shapes.of_components:
            return shapes
        spreads = [np.cov(own.T) if len(own) > 1 else np.zeros((2, 2)) for own in self._training]
        return Shapes(np.array([own.mean(axis=0) for own in self._training]), np.array(spreads))

    @lazy
    def _training(self) -> list[Floats]:
        return [self.places[own] for own in self._rows.training_slices]

    @lazy
    def ellipses(self) -> list[tuple[int, Floats]]:
        """Each one's class and outline."""
        if self.options.ellipses == "mean":
            groups = [None if self._rows.groups is None else self._rows.groups[o] for o in self._rows.training_slices]
            return list(enumerate(map(mean_ellipse, self._training, groups)))
        if self.options.ellipses == "data":
            drawn, owners = self.shapes.drawn, [k for k, _ in self.results.dataset.components]
            return list(zip(owners, map(data_ellipse, drawn.means, drawn.covariances), strict=True))
        return []

    @lazy
    def hulls(self) -> list[Floats]:
        return [convex_hull(self.places[own]) for own in self._rows.slices] if self.options.hulls else []

    @lazy
    def bounds(self) -> Floats:
        """The bounds of the rows and their ellipses.

        That of a mean of very few rows may be vast, and is then cut off.
        """
        low, high = self.places.min(axis=0), self.places.max(axis=0)
        reach = (high - low) / 2
        every = np.vstack([low, high, *(outline.clip(low - reach, high + reach) for _, outline in self.ellipses)])
        return np.array([every.min(axis=0), every.max(axis=0)])

    @lazy
    def loadings(self) -> tuple[Ints, Floats, float]:
        """The features with the longest arrows, each arrow's two ends, and the factor that they are drawn by."""
        if self.options.loadings == "none":
            return np.zeros(0, int), np.zeros((0, 2, 2)), 1.0
        measure = plane_correlations if self.options.loadings == "correlations" else plane_coefficients
        steps, start = measure(self.results, self.plane), self.plane(self.results.sample.mean)
        lengths = np.linalg.norm(steps, axis=1)
        longest = np.argsort(-lengths, kind="stable")[: self.options.arrows]
        longest = longest[lengths[longest] > SHORTEST_ARROW * lengths.max()]
        steps = steps[longest]
        room = np.abs(np.where(steps < 0, *(self.bounds - start)))
        factor = 0.85 / ((np.abs(steps) / np.maximum(room, 1e-300)).max(initial=0) or 1)
        factor = round(factor, 1 - math.floor(math.log10(factor)))
        return longest, start + np.stack([0 * steps, factor * steps], axis=1), factor

    def marker_size(self, lens: Lens) -> float:
        return float(np.clip(0.72 * min(lens.width, lens.height) ** 0.5 / len(self.places) ** 0.17, 3, 7))

    def in_proportion(self, layer: Layer, lens: Lens) -> Layer:
        """An overlay's layer, with any new samples only a little larger than the rows."""
        if not isinstance(layer, Markers):
            return layer
        most = self.marker_size(lens) + 2
        looks = [(*look[:3], min(look[3], most)) if look[0] == HOURGLASS else look for look in layer.looks]
        return replace(layer, looks=looks)

    def outline_layers(self) -> list[Layer]:
        """The layers under the rows: the convex hulls."""
        layers: list[Layer] = []
        for spec, hull in zip(self._classes, self.hulls, strict=False):
            layers += [Area(hull, spec.colour, 0.08), Curve(hull, spec.colour, 0.7)]
        return layers

    def row_layers(self, lens: Lens) -> list[Layer]:
        """The rows' markers. That of a misclassified row is open, and that of a test row has a dot."""
        rows, size, count = self._rows, self.marker_size(lens), len(self._classes)
        is_open = self.wrong if self.wrong is not None and self.options.errors else np.zeros(len(rows), bool)
        looks: list[Look] = [(c.marker, c.colour, style, size) for style in ("solid", "hollow") for c in self._classes]
        order = np.random.default_rng(0).permutation(len(rows))  # class after class would hide the early ones
        layers: list[Layer] = [Markers(self.places[order], looks, (rows.labels + count * is_open)[order])]
        if rows.has_test_part:
            dots: list[Look] = [(0, ink, "solid", 0.36 * size) for ink in ("paper", *(c.colour for c in self._classes))]
            held = rows.parts > 0
            layers.append(Markers(self.places[held], dots, (is_open * (rows.labels.astype(int) + 1))[held]))
        return layers

    def summary_layers(self) -> list[Layer]:
        """The layers over the rows: ellipses, arrows and centroids."""
        share = 0.5 if len(self.places) > MOST_MARKERS else 1  # in a dense cloud the class's own colour would vanish
        colours = [mixed(spec.colour, PAPER.ink, share).name() for spec in self._classes]
        layers: list[Layer] = [Curve(line, colours[k], 1.1) for k, line in self.ellipses if len(line)]
        if len(arrows := self.loadings[1]):
            layers.append(Arrows(arrows, (), "ink", 1.0))
        if self.options.centroids:
            coats = (("knob", "ink"), ("solid", ""), ("hollow", "ink"))  # a white ground, the colour, and an outline
            looks: list[Look] = [(c.marker, ink or c.colour, x, CENTROID) for c in self._classes for x, ink in coats]
            layers.append(Markers(self.shapes.means.repeat(len(coats), axis=0), looks, np.arange(len(looks))))
        return layers

    def label_layers(self, lens: Lens, also: Floats | None) -> list[Layer]:
        """The names of the arrows, and then of the rows. They keep off the places in `also` too."""
        features, arrows, named = self.loadings[0], lens.pixels(self.loadings[1]), self._named_rows(lens)
        if not len(features) + len(named):
            return []
        pixels = lens.pixels(self.places if also is None else np.vstack([self.places, also]))
        placer = LabelPlacer(lens.size, pixels, self.marker_size(lens) / 2, arrows)
        placer.keep_clear(arrows[:, 1], 2)
        if self.options.centroids:
            placer.keep_clear(lens.pixels(self.shapes.means), 0.7 * CENTROID)
        names, sizes = _measured([self.results.sample.features[j] for j in features], ARROW_TEXT, 0.24 * lens.width)
        at_heads = [placer.beyond_arrow(arrow, size, arrows[:, 1]) for arrow, size in zip(arrows, sizes, strict=True)]
        positions, project = self._rows.positions[named[:MOST_NAMES]].tolist(), self.results.project
        texts, sizes = _measured([row_name(project, at, tr) for at in positions], ROW_TEXT, 0.25 * lens.width)
        at_rows: list[LabelPlace | None] = [None] * len(named)
        for index, size in enumerate(sizes):
            checkpoint(index / len(sizes))
            at_rows[index] = placer.beside_point(pixels[named[index]], size)
        texts += [""] * (len(named) - len(texts))
        return [Labels(texts, at_rows, ROW_TEXT), Labels(names, at_heads, ARROW_TEXT, is_backed=True)]

    def _named_rows(self, lens: Lens) -> Ints:
        """The rows to name: those in sight, the farthest from their class first, as a reader asks about these."""
        is_named = np.full(len(self.places), self.options.row_names == "all")
        if self.options.row_names == "errors" and self.wrong is not None:
            is_named = self.wrong
        rows = np.flatnonzero(is_named & (np.abs(lens.pixels(self.places) - lens.middle) < lens.middle).all(axis=1))
        apart = (self.places[rows] - self.shapes.means[self._rows.labels[rows]]) * lens.scale
        return rows[np.argsort(-np.linalg.norm(apart, axis=1), kind="stable")]


def _measured(texts: Sequence[str], size: int, room: float) -> tuple[list[str], Floats]:
    """Texts that are broken in two, and then cut short, to fit the room; and the size of each one's box."""
    metrics = QFontMetricsF(resized(paper_font(), size))

    def lines_of(text: str) -> list[str]:
        text = " ".join(text.split())
        if metrics.horizontalAdvance(text) <= room:
            return [text]
        middle = len(text) // 2
        breaks = [at + 1 for at, letter in enumerate(text[:-1]) if letter in " _-/.、・"]
        at = min(breaks, key=lambda at: abs(at - middle), default=middle)
        return [metrics.elidedText(x.strip(), Qt.TextElideMode.ElideMiddle, 1.3 * room) for x in (text[:at], text[at:])]

    broken = [lines_of(text) for text in texts]
    sizes = [(max(map(metrics.horizontalAdvance, lines)) + 3, (size + 1) * len(lines)) for lines in broken]
    return ["\n".join(lines) for lines in broken], np.reshape(sizes, (-1, 2))
