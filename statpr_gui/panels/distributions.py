"""Each feature's distribution by class, and its gaps."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker

from statpr_core.analysis.class_histograms import class_histograms, gap_counts
from statpr_core.base.arrays import Floats, Ints
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.plot.layers import Entry, Legend
from statpr_gui.plot.sketch import Sketch, histogram
from statpr_gui.widgets.labels import FAINT, Message
from statpr_gui.widgets.table_view import ResultTableView

GAP_NOTES = ("dropped", "filled")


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
        wanted = self.option("feature", "")

        def compute(results: Results) -> tuple[Results, int, Floats, Ints]:
            features = results.dataset.rows.features
            feature = features.index(wanted) if wanted in features else 0
            return results, feature, *class_histograms(results.dataset, feature)

        self.ask(compute, lambda found: self._draw(*found), "histograms", cost=self.costs.copying, dims=self.chart)

    def _show_gaps(self, found: tuple[object, ResultTable]) -> None:
        self._listed, table = found
        with QSignalBlocker(self.features):
            self.features.show_table(table)

    def _draw(self, results: Results, feature: int, edges: Floats, counts: Ints) -> None:
        dataset = results.dataset
        name, shares = dataset.rows.features[feature], 100 * counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        bars = map(partial(histogram, edges), shares, (spec.colour for spec in dataset.classes))
        legend = Legend([Entry(spec.name, spec.colour) for spec in dataset.classes], "top right")
        bounds = ((edges[0], 0), (edges[-1], 1.2 * shares.max() or 1))
        self.chart.set_titles(name, tr("Share of the class (%)"))
        self.chart.draw_steadily([*(layer for own in bars for layer in own), legend], bounds, steady=results.draft)
        columns, cells = [tr("From"), tr("To"), *dataset.names], np.column_stack([edges[:-1], edges[1:], *counts])
        self.chart.result_table = ResultTable(name, [""] * len(cells), columns, cells, number_format=".6g")
        self.gaps.say("\n".join(worded(note) for note in dataset.rows.notes if note.code in GAP_NOTES))
        with QSignalBlocker(self.features):
            self.features.setCurrentCell(feature, 0)

    def clear(self, channel: str) -> None:
        self.chart.result_table = None
        self.chart.show_layers(())


def _gaps(results: Results) -> tuple[object, ResultTable]:
    data, caption = results.project.data, tr("The feature's missing cells. Click a feature to see it by class.")
    cells = [[count] for count in gap_counts(results.project)]
    return data, ResultTable(tr("Features"), data.features, [tr("Gaps")], cells, caption=caption)
