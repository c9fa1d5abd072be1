"""Each metric worked out from the confusion matrix, or from counts that are typed in."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy

from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_number
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import Metrics
from statpr_core.maths.splitters import TRAINING
from statpr_core.working.arithmetic import Worked, outcome_cells, typed_counts, worked_metrics
from statpr_core.working.equations import metric_equation
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page, shared
from statpr_gui.panels.positive import choose_positive
from statpr_gui.widgets.controls import Choice, Number, column, row
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.table_view import ResultTableView

FIRST_COUNTS = [[45, 5], [20, 50]]
MOST_TYPED = 20  # classes
WHOLE = -1  # as the positive class: none, so the figures are of the whole matrix


@dataclass(frozen=True, eq=False)
class ConfusionCounts:
    """The counts that the metrics are worked out from."""

    title: str
    names: list[str]
    metrics: Metrics
    keys: tuple[str, ...] = ()  # of the project's classes; typed counts have none
    positive: int = 0


class MetricsPage(Page):
    """The page on which a metric is worked out."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.counted: ConfusionCounts | None = None
        self._worked: dict[str, Worked] = {}
        self._metric, self._positive = "", WHOLE
        self._sources = {"held": tr("Held out"), "training": tr("Training rows"), "typed": tr("Typed counts")}
        self.source = Choice(self.setter("rows"), self._sources, tr("Where the counts come from"))
        self.class_count = Number(self._resize, 2, MOST_TYPED, tr("How many classes"))
        self.positive = Choice(self._choose_positive, help=tr("The class that counts as positive"))
        self.positive.setMinimumContentsLength(11)
        self.controls.setLayout(row(self.source, self.class_count, Label(tr("Positive class"), FAINT), self.positive))
        self.title, self.legend = Readout(FAINT), Readout(FAINT)
        self.confusion, self.values = ResultTableView(digits=6, label_width=12), ResultTableView(digits=7)
        self.confusion.tint, self.confusion.explain = self._count_tint, self._explain_count
        self.confusion.editable = lambda r, c: max(r, c) < self.confusion.rowCount() - 1 <= MOST_TYPED
        self.confusion.edited.connect(self._typed)
        self.values.verticalHeader().hide()
        self.values.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.values.tint = lambda _, c: theme.tint("accent", 0.3) if list(self._worked)[c] == self._metric else None
        self.values.explain = lambda _, c: list(self._worked.values())[c].text
        self.values.currentCellChanged.connect(self._choose_metric)
        self.formula = LiveFormula(side_by_side=True)
        worked = column(self.legend, self.values, gap=1)
        worked.addWidget(self.formula, 1)
        self.setLayout(shared((column(self.title, self.confusion, gap=1), 4), (worked, 7)))

    def _typed_metrics(self) -> Metrics:
        try:
            metrics = typed_counts(self.panel.option("counts", FIRST_COUNTS))
        except Problem:
            return typed_counts(FIRST_COUNTS)
        return metrics if len(metrics.confusion) <= MOST_TYPED else typed_counts(FIRST_COUNTS)

    def _resize(self, size: int) -> None:
        counts = self._typed_metrics().confusion[:size, :size]
        self.panel.set_option("counts", np.pad(counts, (0, size - len(counts))).tolist())

    def _typed(self, actual: int, predicted: int, text: str) -> None:
        """Typing over the data's counts starts from a copy of them."""
        if not self.counted:
            return
        counts = self.counted.metrics.confusion.astype(float)
        try:
            counts[actual, predicted] = typed_number(text)
            self.panel.set_option("counts", typed_counts(counts).confusion.tolist())
        except Problem as problem:
            self.panel.refuse(problem)
        else:
            self.panel.set_option("positive", self._positive)
            self.panel.set_option("rows", "typed")

    def _choose_positive(self, place: int) -> None:
        """A class of the data is chosen for the whole project. The option is for typed counts and the whole matrix."""
        if self.counted and self.counted.keys and place != WHOLE:
            self.panel.set_option("positive", None)
            choose_positive(self.panel, self.counted.keys[place])
        else:
            self.panel.set_option("positive", place)

    def _choose_metric(self, _: int, place: int) -> None:
        if 0 <= place < len(self._worked):
            self.panel.set_option("metric", list(self._worked)[place])

    def refresh(self) -> None:
        source = self.one_of("rows", self._sources)
        self.source.show_value(source)
        self.class_count.setVisible(source == "typed")
        if source == "typed":
            metrics = self._typed_metrics()
            size = len(metrics.confusion)
            self.class_count.show_value(size)
            self.leave()
            self._show(ConfusionCounts(tr("Typed counts"), [chr(ord("A") + k) for k in range(size)], metrics))
            return
        cost = self.panel.costs.validation if source == "held" else self.panel.costs.deciding
        if self.counted and not self.store.in_gesture and not self.panel.placement("slow", cost).is_in_frame:
            self._show(self.counted)  # another metric needs no new counts
        self.ask(partial(_counted, held_out=source == "held"), self._show, cost=cost, key=source)

    def clear(self, channel: str) -> None:
        self.counted = None
        super().clear(channel)

    def _show(self, counted: ConfusionCounts) -> None:
        self.counted, names, counts = counted, counted.names, counted.metrics.confusion
        place = int(self.amount("positive", 0, WHOLE, len(names) - 1))
        self._positive = counted.positive if counted.keys and place != WHOLE else place
        self.positive.show_value(self._positive, {WHOLE: tr("Whole matrix")} | dict(enumerate(names)))
        self._worked = worked_metrics(counted.metrics, None if self._positive == WHOLE else self._positive, tr)
        self._metric = self.one_of("metric", self._worked)
        totalled = np.column_stack([counts, counts.sum(axis=1)])
        cells, headings = [*totalled.tolist(), totalled.sum(axis=0).tolist()], [*names, tr("Total")]
        self.confusion.show_table(ResultTable(counted.title, headings, headings, cells, tr("Actual ↓ Predicted →")))
        self.title.say(tr("{rows}: rows actual, columns predicted").format(rows=counted.title))
        short = {"false_positive_rate": tr("FP rate"), "chance": tr("Chance")}
        titles = [short.get(key, worked.title) for key, worked in self._worked.items()]
        values = [[worked.value for worked in self._worked.values()]]
        self.values.show_table(ResultTable(counted.title, [""], titles, values))
        if self._metric != "chance":
            self.legend.say(tr("Choose a metric. Strongly lit cells are above the line, and all lit cells below it."))
        elif self._positive == WHOLE:
            self.legend.say(tr("Chance agreement multiplies each row's total by its column's."))
        else:
            self.legend.say(tr("Chance agreement multiplies the totals of the positive class, and of all the others."))
        keys = ["accuracy", "chance", "kappa"] if self._metric == "kappa" else [self._metric]
        self.formula.show_equations([metric_equation(self._worked[key], tr) for key in keys])

    def _count_tint(self, actual: int, predicted: int) -> QColor | None:
        if not self._worked:
            return None
        worked = self._worked[self._metric]
        if max(actual, predicted) >= len(worked.above):
            by_chance = self._metric in ("chance", "kappa") and actual != predicted
            return theme.tint("warning", 0.3) if by_chance else None
        if self._metric == "chance":
            return theme.tint("accent", 0.13)
        if worked.above[actual, predicted]:
            return theme.tint("accent", 0.4)
        return theme.tint("accent", 0.13) if worked.below[actual, predicted] else None

    def _explain_count(self, actual: int, predicted: int) -> str:
        names = self.confusion.result_table.rows[:-1]
        if max(actual, predicted) >= len(names):
            return tr("Total")
        text = tr("Rows of {actual} decided as {predicted}").format(actual=names[actual], predicted=names[predicted])
        outcomes = {} if self._positive == WHOLE else outcome_cells(len(names), self._positive)
        return text + "".join(f" ({name})" for name, where in outcomes.items() if where[actual, predicted])


def _counted(results: Results, held_out: bool) -> ConfusionCounts:
    title, metrics = (results.validation_title, results.held_out) if held_out else (TRAINING, results.training)
    dataset = results.dataset
    return ConfusionCounts(worded(title), list(dataset.names), metrics, dataset.rows.keys, positive_class(results) or 0)
