"""Each feature's distribution by class, and its gaps."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker

from statpr_core.analysis.class_histograms import class_histograms, gap_counts, level_counts
from statpr_core.base.arrays import Floats, Ints
from statpr_core.dataset.varying import starting_features
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.plot.layers import Entry, Layer
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.sketch import Sketch, histogram
from statpr_gui.widgets.labels import FAINT, Message
from statpr_gui.widgets.table_view import ResultTableView

GAP_NOTES = ("dropped", "filled")


@dataclass(frozen=True, eq=False)
class ColumnCounts:
    """Each class's rows in each bin of a feature column. A category has a bin for each level."""

    results: Results
    column: int
    edges: Floats
    counts: Ints
    levels: tuple[str, ...] = ()


class DistributionsPanel(Panel):
    """The Distributions dock: a list of the features, and the histograms of the one that is chosen."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.features = ResultTableView(digits=4, label_width=16)
        self.features.setSelectionMode(ResultTableView.SelectionMode.SingleSelection)
        self.features.verticalHeader().setSectionsClickable(True)
        self.features.currentCellChanged.connect(self._choose)
        self.chart = Sketch(tr("The share of each class's measured rows that falls in each bin."))
        self.gaps = Message(FAINT)
        self.body.addLayout(shared((self.features, 1), (self.chart, 2)), 1)
        self.body.addWidget(self.gaps)
        self._listed: object = None  # the data whose features are in the list

    def _choose(self, row: int) -> None:
        if 0 <= row < len(names := self.features.result_table.rows):
            self.set_option("feature", names[row])

    def refresh(self) -> None:
        project = self.store.project
        if project.data is not self._listed:
            self.ask(_gaps, self._show_gaps, "gaps", cost=self.costs.copying, dims=self.features)
        else:
            self.drop("gaps")  # it may have been asked for other data, before an undo
        wanted = self.option("feature", "")

        compute = partial(_distribution, wanted=wanted)
        self.ask(compute, self._draw, "histograms", cost=self.costs.copying, dims=self.chart)

    def _show_gaps(self, found: tuple[object, ResultTable]) -> None:
        self._listed, table = found
        with QSignalBlocker(self.features):
            self.features.show_table(table)

    def _draw(self, found: ColumnCounts) -> None:
        results, edges, counts = found.results, found.edges, found.counts
        dataset, name = results.dataset, results.project.data.encoding.columns[found.column]
        shares = 100 * counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        colours = [spec.colour for spec in dataset.classes]
        if found.levels:
            bars = _grouped_bars(shares, colours)
            table = ResultTable(name, found.levels, dataset.names, counts.T.tolist())
        else:
            bars = [
                layer for own, colour in zip(shares, colours, strict=True) for layer in histogram(edges, own, colour)
            ]
            columns, cells = [tr("From"), tr("To"), *dataset.names], np.column_stack([edges[:-1], edges[1:], *counts])
            table = ResultTable(name, [""] * len(cells), columns, cells, number_format=".6g")
        legend = Legend([Entry(spec.name, spec.colour) for spec in dataset.classes], "top right")
        bounds = ((edges[0], 0), (edges[-1], 1.2 * shares.max() or 1))
        self.chart.set_titles(name, tr("Share of the class (%)"))
        self.chart.name_places(found.levels)
        self.chart.draw_steadily([*bars, legend], bounds, steady=results.draft)
        self.chart.result_table = table
        self.gaps.say("\n".join(worded(note) for note in dataset.rows.notes if note.code in GAP_NOTES))
        with QSignalBlocker(self.features):
            self.features.setCurrentCell(found.column, 0)

    def clear(self, channel: str) -> None:
        self.chart.result_table = None
        self.chart.show_layers(())
        self.gaps.say("")


def _distribution(results: Results, wanted: str) -> ColumnCounts:
    dataset, encoding = results.dataset, results.project.data.encoding  # which refuses a table with no features
    name = wanted if wanted in encoding.places else encoding.sources[starting_features(results.project)[0]]
    column, category = encoding.columns.index(name), encoding.category_named.get(name)
    if category is None or not category.levels:
        return ColumnCounts(results, column, *class_histograms(dataset, encoding.places[name]))
    edges = np.arange(len(category.levels) + 1) - 0.5
    return ColumnCounts(results, column, edges, level_counts(dataset, category), category.levels)


def _grouped_bars(shares: Floats, colours: list[str]) -> list[Layer]:
    """At each level, the classes' bars side by side."""
    width, layers = 0.8 / len(colours), []
    for k, (own, colour) in enumerate(zip(shares, colours, strict=True)):
        starts = np.arange(len(own)) - 0.4 + k * width
        edges, heights = np.column_stack([starts, starts + width]).ravel(), np.column_stack([own, 0 * own]).ravel()
        layers += histogram(edges, heights[:-1], colour)
    return layers


def _gaps(results: Results) -> tuple[object, ResultTable]:
    data, caption = results.project.data, tr("The feature's missing cells. Click a feature to see it by class.")
    cells = [[count] for count in gap_counts(results.project)]
    return data, ResultTable(tr("Features"), data.encoding.columns, [tr("Gaps")], cells, caption=caption)
