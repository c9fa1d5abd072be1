"""How sure the held-out figures are: intervals, calibration, repeated k-fold and a permutation test."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from statpr_core.analysis.calibration import Calibration, calibration
from statpr_core.analysis.permutation import PermutationTest, permutation_test
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.repeats import repeat_count, repeated
from statpr_core.base.messages import paragraph_of
from statpr_core.edits.setting_edits import with_validation
from statpr_core.evaluation.performance import held_out_performance, positive_class
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.export import uncertainty_tables as tables
from statpr_core.state.settings import MAX_PERMUTATIONS, MAX_REPEATS, Decision
from statpr_gui.base.translate import tr
from statpr_gui.engine.planner import LONG
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.panels.positive import add_positive_choice, show_positive
from statpr_gui.panels.subjects import Subjects
from statpr_gui.plot.calibration_chart import calibration_layers, calibration_titles
from statpr_gui.plot.layers import Curve, Layer, Text
from statpr_gui.plot.roc_chart import UNIT_SQUARE
from statpr_gui.plot.sketch import Sketch, histogram
from statpr_gui.widgets.controls import Number, column, enable, row, scrolling, text_button
from statpr_gui.widgets.export_requests import name_figure
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

T = TypeVar("T")
USUAL_REPEATS, USUAL_PERMUTATIONS = 10, 199

Intervals = tuple[Results, ResultTable, list[str], Calibration | None]


class UncertaintyPanel(Panel):
    """The Uncertainty dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self._subjects = Subjects(self)
        self.positive = add_positive_choice(self)

        self.intervals, self._helps = ResultTableView(label_width=34), list[str]()
        self.intervals.explain = lambda line, _: self._helps[line]
        self.title, self.caption = Label(bold=True), Label("", FAINT, wrap=True)
        self.brier = Readout()
        self.brier.help = tr("Brier score: the mean of (posterior − outcome)², where the outcome is 1 or 0")
        self.calibration = Sketch(tr("Posteriors can be trusted where the points lie near the diagonal."))
        name_figure(self.calibration, "calibration")

        self.repeats = Number(partial(self._set, "repeats"), 1, MAX_REPEATS, tr("Repeats"))
        self.repeat = text_button("", partial(self._toggle, "repeats", 1, USUAL_REPEATS))
        self.spread, self.spread_caption = ResultTableView(digits=5, label_width=26), Label("", FAINT, wrap=True)
        self.permutations = Number(partial(self._set, "permutations"), 0, MAX_PERMUTATIONS, tr("Shuffles"))
        self.permute = text_button("", partial(self._toggle, "permutations", 0, USUAL_PERMUTATIONS))
        self.p, self.p_caption = Readout(size=1.2), Label("", FAINT, wrap=True)
        self.shuffles = Sketch(tr("The held-out accuracy of each shuffle of the labels, and of the true labels"))
        self.spread.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for chart in (self.calibration, self.shuffles):
            chart.setMinimumHeight(7 * self.fontMetrics().height())
            chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        self._figures, self._spread, self._test, page = QWidget(), QWidget(), QWidget(), QWidget()
        self._calibrated = calibrated = QWidget()
        calibrated.setLayout(column(row(Label(tr("Calibration"), bold=True), self.brier), self.calibration, gap=2))
        self._figures.setLayout(shared((column(self.title, self.intervals, self.caption, gap=2), 1), (calibrated, 1)))
        self._spread.setLayout(column(self.spread, self.spread_caption, None, gap=2))
        outcome = column(self.p, self.p_caption, gap=0)
        outcome.addWidget(self.shuffles, 1)
        outcome.addStretch()
        self._test.setLayout(outcome)
        repeats = _section(tr("Repeated k-fold"), self.repeats, self.repeat, self._spread)
        layout = self._page = column(gap=12)
        layout.addWidget(self._figures, 57)
        test = _section(tr("Permutation test"), self.permutations, self.permute, self._test)
        layout.addLayout(shared((repeats, 1), (test, 1)))
        page.setLayout(layout)
        self.body.addWidget(scrolling(page))

    def _set(self, name: str, count: int) -> None:
        self.edit(tr("Change validation"), lambda project: with_validation(project, **{name: count}))

    def _toggle(self, name: str, off: int, usual: int) -> None:
        before, field = getattr(self.store.project.validation, name), getattr(self, name)
        field.interpretText()  # the button takes no focus, so what was typed is not yet entered
        if field.value() == before:
            self._set(name, usual if before == off else off)

    def refresh(self) -> None:
        results, project = self.store.results, replace(self.store.project, view={}, procedures=())
        validation, is_repeated = project.validation, repeat_count(results) > 1
        self.repeats.show_value(validation.repeats)
        self.permutations.show_value(validation.permutations)
        deals = tr("Deal the folds again, to see how much the figures depend on them.")
        for control in (self.repeats, self.repeat):
            enable(control, validation.splitter.has_folds, deals, tr("Only k-fold validation can be repeated."))
        self._page.setStretch(1, 43 if validation.permutations else 0)  # only its histogram needs room
        self.repeat.setText(tr("Turn Off") if validation.repeats > 1 else tr("Run"))
        self.permute.setText(tr("Turn Off") if validation.permutations else tr("Run"))
        cost = self.costs.held_out_scores + 2 * self.costs.arranging
        self.ask(_intervals, self._show_intervals, "intervals", cost=cost, dims=self._figures, title=tr("Validating"))
        subject = with_validation(project, permutations=0) if is_repeated else None
        self._ask_once("repeats", subject, _spread, self._show_spread, self._spread)
        # The test gives each row its likeliest class, so it outlasts a change of threshold.
        subject = replace(with_validation(project, repeats=1), decision=Decision()) if validation.permutations else None
        self._ask_once("test", subject, permutation_test, self._show_test, self._test)

    def _ask_once(
        self,
        channel: str,
        subject: object,
        compute: Callable[[Results], T],
        show: Callable[[T], None],
        part: QWidget,
    ) -> None:
        """Work that is never for a drag, and is done again only for a new subject. None turns it off."""
        if subject is None:
            self.drop(channel)
            self.clear(channel)
        elif self._subjects.needs_asking(channel, subject):
            if not self.store.in_gesture:
                self.drop(channel)  # what is running is of the old subject, and may take minutes
            title = tr("Repeating the validation") if channel == "repeats" else tr("Shuffling the labels")
            self.ask(compute, self._subjects.asking(channel, subject, show), channel, cost=LONG, dims=part, title=title)

    def clear(self, channel: str) -> None:
        self._subjects.forget(channel)
        if channel == "repeats":
            self._show_spread(None)
        elif channel == "test":
            self._show_test(None)
        else:
            self.positive.show_value(None, {})
            self.intervals.show_table(EMPTY)
            self.title.setText("")
            self.caption.setText("")
            self._show_calibration(None, "")

    def _show_intervals(self, found: Intervals) -> None:
        results, table, self._helps, calibrated = found
        classes, k = results.dataset.classes, positive_class(results)
        show_positive(self.positive, classes, k)
        self.intervals.show_table(table)
        self.title.setText(table.title)
        self.caption.setText(table.caption)
        self._show_calibration(calibrated, "accent" if k is None else classes[k].colour)
        if calibrated is None:
            self.caption.setText(paragraph_of([table.caption, tr("This model gives no posteriors to calibrate.")]))
        else:
            self.calibration.set_titles(*calibration_titles(None if k is None else classes[k].name))

    def _show_calibration(self, found: Calibration | None, colour: str) -> None:
        layers: list[Layer] = [Curve(np.array(UNIT_SQUARE, float), "rule", 1.0)]
        layers += calibration_layers(found, colour) if found else []
        self._calibrated.setVisible(found is not None)
        self.brier.say(tables.brier_text(found, tr) if found else "")
        self.calibration.result_table = tables.calibration_table(found, tr) if found else None
        self.calibration.draw(layers, UNIT_SQUARE)

    def _show_spread(self, table: ResultTable | None) -> None:
        self.spread.show_table(table or EMPTY)
        self.spread.setVisible(table is not None)
        off = tr("Deal the folds again, to see how much the figures depend on them.")
        self.spread_caption.setText(table.caption if table else off)

    def _show_test(self, test: PermutationTest | None) -> None:
        self.p.setVisible(test is not None)
        self.shuffles.result_table = table = tables.permutation_table(test, tr) if test else None
        if not (test and table):
            self.p_caption.setText(tr("Would the whole procedure do as well if the labels were shuffled?"))
            self.shuffles.hide()
            return
        self.p.say(f"p = {test.p:.2g}")
        self.p.help = table.caption
        counts = tr("{count:,} of {total:,} shuffles score at least as well as the true labels.")
        unruled = tr("The threshold, losses and rejection play no part.")
        self.p_caption.setText(f"{counts.format(count=test.as_good, total=len(test.shuffled))} {unruled}")
        # Accuracies come in steps of one row, so bins hold whole steps.
        levels, observed = np.unique((100 * test.shuffled).round(6)), 100 * test.observed
        step = np.diff(levels).min(initial=5)
        width = step * max(np.ceil(np.ptp(levels) / step / 20), 1)
        heights, edges = np.histogram(100 * test.shuffled, np.arange(levels[0] - step / 2, levels[-1] + width, width))
        top, low, high = 1.15 * heights.max(), min(edges[0], observed), max(edges[-1], observed)
        label = f"{tr('True labels')} {observed:.1f}%"
        nudge = -self.fontMetrics().horizontalAdvance(label) - 5 if observed > (low + high) / 2 else 5
        line = Curve(np.array([[observed, 0], [observed, top]]), "accent", 2.0)
        self.shuffles.show()
        self.shuffles.set_titles(tr("Accuracy (%)"), tr("Shuffles"))
        layers = [*histogram(edges, heights, "faint"), line, Text((observed, top), label, "accent", (nudge, 10))]
        self.shuffles.draw(layers, ((low, 0), (high, top)))


def _section(title: str, count: Number, button: QWidget, content: QWidget) -> QBoxLayout:
    layout = column(row(Label(title, bold=True), None, Label(count.accessibleName(), FAINT), count, button), gap=2)
    layout.addWidget(content, 1)
    return layout


def _intervals(results: Results) -> Intervals:
    rates = RateIntervals(results)
    lines = list(tables.interval_lines(rates, tr))
    calibrated = calibration(rates.rows, positive_class(results)) if results.family.has_posteriors else None
    return results, tables.intervals_table(rates, lines, tr), [line.help for line in lines], calibrated


def _spread(results: Results) -> ResultTable | None:
    repeats, at_priors = repeated(results), bool(held_out_performance(results).at_priors)
    return tables.repeats_table(repeats, at_priors=at_priors, tr=tr) if repeats else None
