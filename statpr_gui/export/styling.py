"""The classes' colours and shapes in a figure: the window's, those that were chosen for figures, or greys."""

import re
from copy import copy
from dataclasses import is_dataclass, replace
from typing import Any

from statpr_core.dataset.dataset import Dataset
from statpr_core.evaluation.results import Results
from statpr_core.state.project import PALETTE, ClassSpec, Project
from statpr_gui.base.theme import Theme
from statpr_gui.export.graphs import PAPER, Graph
from statpr_gui.export.options import ClassLook, FigureOptions
from statpr_gui.plot.figure_layers import Dashes, PatternedCurve, PatternedEntry, luminance
from statpr_gui.plot.layers import Curve, Entry, Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.sketch import Scatter
from statpr_gui.plot.training import StepLayer

LOOKS = "figure.classes"  # the view option with the looks that were chosen for figures
GREYS = ("#000000", "#9a9a9a", "#565656")
DASHES: tuple[Dashes, ...] = ((), (4, 1.5), (1, 1.3), (5, 1.3, 1, 1.3))  # with the greys, twelve kinds of line


def paper_theme(options: FigureOptions) -> Theme:
    """The colours, by role, of a figure."""
    return replace(PAPER, accent="#333333", warning="#777777") if options.greyscale else PAPER


def saved_looks(project: Project) -> dict[str, ClassLook]:
    """The looks that were chosen for a project's figures. One from a damaged file counts as unset."""
    saved, looks = project.view.get(LOOKS), {}
    for key, look in saved.items() if isinstance(saved, dict) else ():
        match look:
            case [str(colour), int(marker)] if re.fullmatch("#[0-9a-f]{6}", colour) and marker >= 0:
                looks[key] = colour, marker
    return looks


class Styling:
    """Gives layers and legends the looks that a figure's options ask for."""

    def __init__(self, results: Results, options: FigureOptions, *, of_classes: bool = True) -> None:
        """Unless `of_classes`, the colours stand for something else, and only the greyscale changes them."""
        self._is_grey, self._own = options.greyscale, results.dataset.classes if of_classes else ()
        self._looks = saved_looks(results.project)
        self.classes = tuple(self._styled_class(k, spec) for k, spec in enumerate(self._own))
        pairs = list(zip(self._own, self.classes, strict=True))[::-1]  # of two with one colour, the first counts
        self._colours = {own.colour: styled.colour for own, styled in pairs}
        self._markers = {(own.colour, own.marker): (styled.colour, styled.marker) for own, styled in pairs}
        self._series = list(dict.fromkeys([*(spec.colour for spec in self._own), *PALETTE]))

    def _styled_class(self, k: int, spec: ClassSpec) -> ClassSpec:
        colour, marker = self._looks.get(spec.key, (spec.colour, spec.marker))
        return replace(spec, colour=GREYS[k % len(GREYS)] if self._is_grey else colour, marker=marker)

    def dataset(self, dataset: Dataset) -> Dataset:
        by_key, styled = {spec.key: spec for spec in self.classes}, copy(dataset)
        styled.classes = tuple(by_key.get(spec.key, spec) for spec in dataset.classes)
        return styled

    def results(self, results: Results) -> Results:
        """The same results, with the classes in their new looks."""
        if self.classes == self._own:
            return results
        styled = copy(results)
        vars(styled)["dataset"] = self.dataset(results.dataset)
        return styled

    def graph(self, graph: Graph) -> Graph:
        """A graph that was drawn in the window's looks."""
        entries = [self._entry(entry) for entry in graph.entries]
        lines = {entry.colour for entry in graph.entries if entry.marker is None}
        return replace(graph, layers=lambda lens: [self._layer(x, lines) for x in graph.layers(lens)], entries=entries)

    def _colour(self, colour: str) -> str:
        if colour in self._colours:
            return self._colours[colour]
        if not (self._is_grey and colour.startswith("#")):
            return colour
        return GREYS[self._series.index(colour) % len(GREYS)] if colour in self._series else grey(colour)

    def _look(self, colour: str, marker: int) -> ClassLook:
        return self._markers.get((colour, marker), (self._colour(colour), marker))

    def _dashes(self, colour: str) -> Dashes:
        return DASHES[self._series.index(colour) % len(DASHES)] if self._is_grey and colour in self._series else ()

    def _entry(self, entry: Entry) -> Entry:
        if entry.marker is not None:
            colour, marker = self._look(entry.colour, entry.marker)
            return replace(entry, colour=colour, marker=marker)
        if entry.style == "solid" and (dashes := self._dashes(entry.colour)):
            return PatternedEntry(entry.text, self._colour(entry.colour), dashes=dashes)
        return replace(entry, colour=self._colour(entry.colour))

    def _layer(self, layer: Any, lines: set[str]) -> Layer:
        """`lines` are the colours that the legend shows as lines."""
        if isinstance(layer, Scatter | StepLayer):
            return layer.of(self.dataset(layer.dataset))
        if isinstance(layer, Markers):
            looks = [(*self._look(ink, marker)[::-1], style, size) for marker, ink, style, size in layer.looks]
            return replace(layer, looks=looks)
        is_listed = isinstance(layer, Curve) and layer.colour in lines and not layer.dashed
        if is_listed and (dashes := self._dashes(layer.colour)):
            return PatternedCurve(layer.places, self._colour(layer.colour), layer.width, dashes, layer.opacity)
        styled: Layer = layer
        if is_dataclass(layer) and not isinstance(layer, type) and isinstance(ink := getattr(layer, "colour", 0), str):
            styled = replace(layer, colour=self._colour(ink))  # type: ignore[assignment]
        return styled


def grey(colour: str) -> str:
    """The grey that looks as light as a colour."""
    return "#" + f"{luminance(colour):02x}" * 3
