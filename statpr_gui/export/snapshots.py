"""Any chart of the window as a figure, with its layers as they stand."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from statpr_core.evaluation.results import Results
from statpr_gui.export.graphs import Graph, GraphOf, showing
from statpr_gui.export.options import FigureOptions
from statpr_gui.export.styling import Styling
from statpr_gui.plot.chart import MARGIN, Chart
from statpr_gui.plot.layers import Curve, Entry, Layer
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.roc_chart import UNIT_SQUARE
from statpr_gui.plot.sketch import Scatter
from statpr_gui.plot.view import PlotView


def chart_graph(view: PlotView) -> GraphOf:
    """The graph of any view as it stands, without what its tools draw."""
    layers = [_still(layer) for layer in view.layers if not isinstance(layer, Legend)]
    entries = [entry for layer in view.layers if isinstance(layer, Legend) for entry in layer.entries]
    bounds, margin = (view.bounds, MARGIN) if isinstance(view, Chart) else (view.lens.bounds, 1)
    lens, is_square = showing(bounds, equal=view.equal_scales, margin=margin), np.array_equal(bounds, UNIT_SQUARE)
    graph = Graph(view.titles, lens, lambda _: layers, entries, view.ticks, aspect=is_square, keeps_aspect=is_square)

    def graph_of(results: Results, options: FigureOptions) -> Graph:
        is_named = [name for _, name in graph.ticks.named] == list(results.dataset.names)
        whole = graph if entries or is_named else replace(graph, entries=_classes_among(layers, results))
        return Styling(results, options).graph(whole)

    return graph_of


def _still(layer: Layer) -> Layer:
    """A layer for paper. A handle becomes a plain marker, and any other layer is copied, as it may keep a cache."""
    if isinstance(layer, Curve) and layer.colour == "rule":
        return replace(layer, colour="faint")  # so pale a line would not print
    if not isinstance(layer, Markers):
        return copy(layer)
    styles = {"handle": "solid", "knob": "hollow"}
    return replace(
        layer, looks=[(shape, ink, styles.get(style, style), size) for shape, ink, style, size in layer.looks]
    )


def _classes_among(layers: Sequence[Layer], results: Results) -> list[Entry]:
    """Legend entries for the classes that the layers show. On screen, the Classes dock serves as the legend."""
    colours = {getattr(layer, "colour", "") for layer in layers}
    colours |= {look[1] for layer in layers if isinstance(layer, Markers) for look in layer.looks}
    has_rows = any(isinstance(layer, Scatter) for layer in layers)
    classes = [spec for spec in results.dataset.classes if spec.colour in colours]
    classes = classes or list(results.dataset.classes) * has_rows
    return [Entry(spec.name, spec.colour, spec.marker if has_rows else None) for spec in classes]
