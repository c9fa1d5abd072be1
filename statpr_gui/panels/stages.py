"""The training rows after any of the steps: as curves along the features, on a pair of them, and as a table."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabBar

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import phrase
from statpr_core.dataset.varying import first_pair
from statpr_core.evaluation.planes import valid_axes, viewed_axes
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.steps.base import Step
from statpr_core.models.steps.reduce import Reduction
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.plot.layers import Entry, Layer, Segments, joined
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.sketch import Sketch
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.pair_choice import PairChoice
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

MOST_ROWS = 2_000  # in the table and as points
MOST_SEGMENTS = 8_000  # of all the curves together
MOST_NODES = 400  # of one curve


@dataclass(frozen=True, eq=False)
class Stage:
    """The rows on show, after one step."""

    results: Results
    titles: list[tuple[str, int]]  # of every stage, with its number of features
    index: int
    features: tuple[str, ...]
    rows: Floats
    labels: Ints


class StagesPanel(Panel):
    """The After each step dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.stage: Stage | None = None
        self.tabs = QTabBar(expanding=False, documentMode=True)
        self.tabs.setAccessibleName(tr("The step on show"))
        self.tabs.currentChanged.connect(self._choose)
        self.axes = PairChoice(partial(self.set_option, "axes"), 12)
        for title, choice in zip(self.axes.titles, self.axes.choices, strict=True):
            self.header.addWidget(Label(title, FAINT))
            self.header.addWidget(choice)
        self.curves = Sketch(tr("Each row as a curve along its features."), has_numbers=False)
        self.scatter = Sketch(tr("Each row on two of the features."), has_numbers=False)
        self.caption, self.table = Readout(FAINT), ResultTableView(digits=8)
        self.body.addWidget(self.tabs)
        self.body.addLayout(shared((self.curves, 1), (self.scatter, 1)), 3)
        self.body.addWidget(self.caption)
        self.body.addWidget(self.table, 2)

    def _choose(self, index: int) -> None:
        """The last stage stays the last as steps come and go."""
        self.set_option("stage", None if index == self.tabs.count() - 1 else index)

    def _pair(self, stage: Stage) -> list[int]:
        start = first_pair(j for j, column in enumerate(stage.rows.T) if np.ptp(column) > 0)
        return valid_axes(viewed_axes(self.store.project, f"{self.name}.axes", start), len(stage.features))

    def refresh(self) -> None:
        wanted, cost = self.option("stage", None), self.costs.fit + self.costs.copying
        self.ask(partial(_stage, wanted=wanted), self._show, "stage", cost=cost, title=tr("Working it out"))

    def _show(self, stage: Stage) -> None:
        self.stage, sample = stage, stage.results.sample
        self._show_tabs(stage)
        self.tabs.show()
        self._draw_curves(stage)
        self._draw_scatter(stage)
        caption = tr("Training rows on show: {count:,} of {total:,}.")
        caption = caption.format(count=len(stage.rows), total=sample.n_rows)
        if any(map(_sees_classes, stage.results.procedure.steps[: stage.index])):
            caption += " " + tr("The steps saw their classes, so they part better than new rows will.")
        elif len(stage.titles) == 1:
            caption += " " + tr("Add a step in the Model panel to see what it makes of them.")
        self.caption.say(caption)
        title, names = tr(stage.titles[stage.index][0]), [sample.classes[k] for k in stage.labels]
        self.table.show_table(ResultTable(title, names, stage.features, stage.rows, caption=caption))

    def _show_tabs(self, stage: Stage) -> None:
        texts = [f"{'→ ' * bool(index)}{tr(title)} ({count:,})" for index, (title, count) in enumerate(stage.titles)]
        with QSignalBlocker(self.tabs):
            if texts != [self.tabs.tabText(index) for index in range(self.tabs.count())]:
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for text in texts:
                    self.tabs.addTab(text)
            self.tabs.setCurrentIndex(stage.index)

    def _draw_curves(self, stage: Stage) -> None:
        nodes = _evenly(len(stage.features), MOST_NODES)
        some = _evenly(len(stage.rows), min(MOST_SEGMENTS // len(nodes), 300))
        heights = stage.rows[np.ix_(some, nodes)]
        across = nodes + 1.0
        if len(nodes) == 1:  # a curve of one node would not show
            across, heights = np.array([0.8, 1.2]), heights.repeat(2, axis=1)
        curves = joined(np.stack(np.broadcast_arrays(across, heights), axis=-1))
        layers = [
            Segments(curves[stage.labels[some] == k].reshape(-1, 2, 2), spec.colour, 1.0, 0.45)
            for k, spec in enumerate(stage.results.dataset.classes)
        ]
        self.curves.set_titles(tr("Feature number"), tr("Value"))
        self.curves.set_whole_ticks(True, up=False)
        bounds = ((across[0], heights.min()), (across[-1], heights.max()))
        self.curves.draw_steadily(layers, bounds, steady=stage.results.draft)

    def _draw_scatter(self, stage: Stage) -> None:
        """One feature is drawn against the row's number."""
        pair, classes = self._pair(stage), stage.results.dataset.classes
        self.axes.show_pair(pair, dict(enumerate(stage.features)), tr("The data has one feature."))
        places = np.column_stack([stage.rows[:, pair], np.arange(1, len(stage.rows) + 1)])[:, :2]
        self.scatter.set_titles(*[*(stage.features[j] for j in pair), tr("Row")][:2])
        layers: list[Layer] = [
            Markers(places, [(spec.marker, spec.colour, "solid", 6.0) for spec in classes], stage.labels),
            Legend([Entry(spec.name, spec.colour, spec.marker) for spec in classes]),
        ]
        self.scatter.draw_steadily(layers, (places.min(axis=0), places.max(axis=0)), steady=stage.results.draft)

    def clear(self, channel: str) -> None:
        self.stage = None
        self.tabs.hide()
        self.table.show_table(EMPTY)
        self.caption.say("")
        for chart in (self.curves, self.scatter):
            chart.show_layers(())


def _stage(results: Results, wanted: object) -> Stage:
    procedure = results.procedure
    samples: list[Sample] = [results.sample, *procedure.stages(results.sample)]
    titles = [phrase("As they are"), *(step.title for step in procedure.steps)]
    index = wanted if isinstance(wanted, int) and 0 <= wanted < len(samples) else len(samples) - 1
    sample, some = samples[index], _evenly(results.sample.n_rows, MOST_ROWS)
    counts = [(title, each.n_features) for title, each in zip(titles, samples, strict=True)]
    return Stage(results, counts, index, sample.features, sample.values[some], sample.labels[some])


def _sees_classes(step: Step) -> bool:
    return step.selected is not None or (isinstance(step, Reduction) and step.vip is not None)


def _evenly(count: int, most: int) -> Ints:
    """So many of the numbers below `count`, evenly spread."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)
