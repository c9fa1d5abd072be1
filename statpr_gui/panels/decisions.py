"""How posteriors become decisions: the threshold or the losses, a prior and rejection, with the ROC curve."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.roc import Roc, curve_class, operating_at, operating_point, roc
from statpr_core.analysis.training_folds import for_choosing
from statpr_core.base.number_input import typed_number
from statpr_core.edits import class_edits, decision_edits
from statpr_core.evaluation import losses
from statpr_core.evaluation.performance import held_out_performance
from statpr_core.evaluation.result_table import ResultTable, cell_text
from statpr_core.evaluation.results import Results
from statpr_core.export.curve_listing import roc_listing
from statpr_core.maths.intervals import IntervalEstimate
from statpr_core.state.project import Project
from statpr_core.state.settings import Decision
from statpr_gui.base import theme
from statpr_gui.base.translate import tip, tr, worded
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.headline import interval_text, loss_text
from statpr_gui.panels.paged import shared
from statpr_gui.panels.positive import add_positive_choice
from statpr_gui.panels.threshold import ThresholdBox
from statpr_gui.plot.roc_chart import RocChart
from statpr_gui.widgets.class_matrix import ClassMatrixView
from statpr_gui.widgets.controls import column, enable, scrolling, text_button
from statpr_gui.widgets.export_requests import ListingExport
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.scroller import is_upright, room_of
from statpr_gui.widgets.slider import HUNDREDTHS, ValueSlider
from statpr_gui.widgets.table_view import EMPTY

WIDE_DIGITS = 120  # a low dock of this width has room for the four rates in a row


@dataclass(frozen=True, eq=False)
class ScoredCurve:
    """Held-out scores and their curve. Losses and rejection change neither, so they are kept through such edits."""

    results: Results
    curve: Roc
    subject: object  # what they depend on
    auc: IntervalEstimate | None  # None in a drag


Outcome = tuple[ScoredCurve, Results, dict[str, IntervalEstimate]]  # with the decision, and the rates that it gives


class DecisionsPanel(Panel):
    """The Decisions dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.scored: ScoredCurve | None = None
        self.positive = add_positive_choice(self)
        self.reset = text_button(
            tr("Reset Losses"), lambda: self.edit(tr("Change losses"), lambda p: decision_edits.with_losses(p, None))
        )
        self.export = text_button(
            tr("Export Points…"), self._export, tr("Save every point of the curves, with its threshold.")
        )
        for widget in (self.reset, self.export):
            self.header.addWidget(widget)
        self.threshold = ThresholdBox(self, self._pick)

        rest = tr("P of the positive class. The other classes share the rest in their present proportions.")
        self.prior = ValueSlider(self, tr("Prior of the positive class"), rest, tr("Change priors"), self._with_prior)
        rule = tr("A row is rejected when its largest posterior is below this. Zero rejects none.")
        self.reject = ValueSlider(self, tr("Reject below"), rule, tr("Change rejection"), decision_edits.with_reject)
        self.rejected = Readout(FAINT, lines=2)
        longest = _rejections(count=100, total=1000, accuracy="100.0%").splitlines()
        self.rejected.setMinimumWidth(max(map(self.fontMetrics().horizontalAdvance, longest)))
        self.rejected.help = tr("Counted on the rows of the curves. Accuracy: rows decided rightly / rows decided")
        self.expected = Readout(lines=3)
        self.expected.help = "\n".join(
            [
                tr("Σ P(k) × recall(k): the accuracy on classes that are mixed as the priors say"),
                tr("Σ P(k) P(j | k) L(k, j): the mean loss of a decision, at the priors"),
            ]
        )

        self.matrix, matrix_title = ClassMatrixView(), Readout(FAINT)
        matrix_title.say(tr("Losses: rows actual, columns decided"))
        matrix_title.help = tr("The decision j with the least risk, Σ P(k | x) L(k, j), wins.")
        self.matrix.editable = lambda *_: True
        tint = theme.tint("faint", 0.1)
        self.matrix.tint = lambda actual, decided: tint if actual == decided else None
        self.matrix.explain = self._explain_loss
        self.matrix.edited.connect(self._loss_typed)

        self.roc, self.precision = (RocChart(self.store, self._operate, precision_recall=p) for p in (False, True))
        self.auc, self.average = Readout(), Readout()
        self.curves = QWidget()
        self._charts = shared((column(self.auc, self.roc, gap=1), 2), (column(self.average, self.precision, gap=1), 1))
        self.curves.setLayout(self._charts)
        self.matrix.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        settings = QWidget()
        matrix = column(matrix_title, self.matrix, gap=1)
        settings.setLayout(column(matrix, self.prior, self.reject, self.rejected, self.expected, None, gap=2))
        self._columns = shared((scrolling(self.threshold), 1), (self.curves, 1), (scrolling(settings), 1))
        self._shares = (27, 46, 27)
        self.body.addLayout(self._columns)
        needing = (self.reject, self.matrix, self.roc, self.precision, *self.threshold.controls)
        self._needing_posteriors = {control: control.toolTip() for control in needing}

    def resizeEvent(self, event: QResizeEvent) -> None:
        directions = QBoxLayout.Direction
        is_stacked = is_upright(self, 0.4)
        direction = directions.TopToBottom if is_stacked else directions.LeftToRight
        self._charts.setDirection(direction)
        is_wide = not is_stacked and room_of(self).width() > WIDE_DIGITS * self.fontMetrics().horizontalAdvance("0")
        self.threshold.set_direction(direction if is_wide else directions.TopToBottom)
        self._shares = (42, 34, 24) if is_wide else (27, 46, 27)
        self._share_width()
        self._charts.setStretch(0, 4 if is_stacked else 3)
        self._charts.setStretch(1, 2)
        for title in (self.auc, self.average):
            title.set_lines(1 if is_stacked else 2)

    def _share_width(self) -> None:
        """The curves give way to matrices of many classes, but keep a quarter of the width."""
        if self.store.in_gesture:
            return
        width, matrices = self.width() - 28, (self.threshold.confusion, self.matrix)
        sides = [max(width * share // 100, m.narrowest) for share, m in zip(self._shares[::2], matrices, strict=True)]
        for index, share in enumerate((sides[0], max(width - sum(sides), sum(sides) // 3), sides[1])):
            if share != self._columns.stretch(index):
                self._columns.setStretch(index, share)

    def _with_prior(self, project: Project, prior: float) -> Project:
        results = self.store.results
        return class_edits.with_prior(project, results.dataset.rows.keys[curve_class(results)], prior)

    def _loss_typed(self, actual: int, decided: int, text: str) -> None:
        def edit(project: Project) -> Project:
            results = Results(project)
            if list(results.dataset.names) != names:
                return project  # typed into a matrix that had yet to catch up
            return decision_edits.with_loss(results, actual, decided, typed_number(text))

        names = list(self.matrix.result_table.rows)
        self.edit(tr("Change losses"), edit, needs_rows=True)

    def _explain_loss(self, actual: int, decided: int) -> str:
        if not self.matrix.isEnabled():
            return tr("This model gives no posteriors.")
        names = self.matrix.result_table.rows
        text = tr("The loss of deciding {decided} for a row that is actually {actual}. Double-click to change it.")
        return text.format(actual=names[actual], decided=names[decided])

    def _operate(self, index: int) -> None:
        if self.scored and self.scored.subject == self._subject:
            decision = operating_at(self.scored.results, self.scored.curve, index).decision
            self.store.preview(_with_losses_of(self.store.project, decision))

    def _pick(self, point: Callable[[Roc], int]) -> None:
        """Operate at a point of the curve. Where rows are set aside, it is found without them."""
        subject, known = self._subject, self.scored

        def decided(results: Results) -> Decision:
            chosen_on = for_choosing(known.results if known and known.subject == subject else results)
            curve = roc(chosen_on, curve_class(chosen_on), None)
            return operating_at(chosen_on, curve, point(curve)).decision

        def use(decision: Decision) -> None:
            if self._subject == subject:
                self.edit(tr("Change threshold"), partial(_with_losses_of, decision=decision))

        self.ask_later("pick", decided, use, title=tr("Validating"))

    def _export(self) -> None:
        results = self.store.results
        ListingExport("roc", lambda: roc_listing(results, curve_class(results), tr)).send(self)

    @property
    def _subject(self) -> object:
        project = self.store.project
        return replace(project, decision=Decision(positive=project.decision.positive), view={})

    def refresh(self) -> None:
        decision = self.store.project.decision
        self.reject.show_value(decision.reject_below, HUNDREDTHS)
        self.threshold.show_target()
        plain = tr("Every error already costs 1.")
        enable(self.reset, bool(decision.losses), tr("Make every error cost 1 again."), plain)
        for control, own_tip in self._needing_posteriors.items():
            # A threshold that was set under another model has to stay within reach, to be taken back.
            usable = self.store.results.family.has_posteriors or (control is self.reject and decision.reject_below > 0)
            control.setEnabled(usable)
            control.setToolTip(own_tip if usable else tip(tr("This model gives no posteriors.")))
        if not self.scheduler.workers.will_report((self, "pick")):
            self.drop("pick")  # forgets its problem
        self.ask(_settings, self._show_settings)
        known, subject = self.scored, self._subject
        if known and known.subject != subject:
            known = None
        compute = partial(_operating, known=known, subject=subject)
        cost = 0 if known else self.costs.held_out_scores + self.costs.arranging
        self.ask(compute, self._show_curves, "curves", cost=cost, dims=self.curves, title=tr("Validating"))

    def clear(self, channel: str) -> None:
        if channel == FRAME:
            self.matrix.show_table(EMPTY)
            self.positive.show_value(None, {})
            self.prior.clear()
            self.threshold.value.clear()
            return
        if channel == "pick":
            return
        self.scored = None
        self.threshold.clear()
        for chart in (self.roc, self.precision):
            chart.show_curve(None)
        for readout in (self.auc, self.average, self.rejected, self.expected):
            readout.say("")

    def _show_settings(self, found: tuple[Results, int, ResultTable, float]) -> None:
        results, positive, table, threshold = found
        keys = results.dataset.rows.keys
        self.positive.show_value(keys[positive], dict(zip(keys, results.dataset.names, strict=True)))
        self.prior.show_value(float(results.priors[positive]), HUNDREDTHS)
        self.matrix.show_table(table)
        self.threshold.show_threshold(threshold)
        self._share_width()

    def _show_curves(self, found: Outcome) -> None:
        self.scored, decided, estimates = found
        curve, metrics, rows = self.scored.curve, decided.held_out, worded(decided.validation_title)
        rates = operating_point(decided, curve.positive)
        for chart in (self.roc, self.precision):
            chart.show_curve(curve, decided.dataset.classes[curve.positive].colour, rates)
        self.threshold.show_outcome(decided, curve.positive, estimates)
        self._share_width()
        area, interval = cell_text(curve.auc, ".3f", tr), interval_text(self.scored.auc, ".3f")
        self.auc.say(tr("AUC {area} · {rows}").format(area=f"{area} ({interval})" if interval else area, rows=rows))
        self.auc.help = tr("The area under the ROC curve: the chance that a positive row outscores another row")
        self.auc.help += "\n" + tr("In brackets: DeLong's 95% interval")
        self.average.say(tr("Average precision {area}").format(area=cell_text(curve.average_precision, ".3f", tr)))
        self.average.help = tr("Σ precision × the step in recall")
        count = metrics.rejected_total
        accuracy = cell_text(metrics.accuracy, ".1%", tr)
        self.rejected.say(_rejections(count=count, total=count + metrics.total, accuracy=accuracy))
        held, lines = held_out_performance(decided), []
        if held.at_priors:
            lines.append(f"{tr('Accuracy at the priors')} {cell_text(held.at_priors.accuracy, '.1%', tr)}")
            precision = held.at_priors.per_class["precision"][curve.positive]
            lines.append(f"{tr('Precision at the priors')} {cell_text(precision, '.1%', tr)}")
        self.expected.say("\n".join([*lines, loss_text(held.expected_loss)]))


def _rejections(**values: object) -> str:
    return tr("Rejected {count:,} of {total:,} rows.\nAccuracy on the rest: {accuracy}").format(**values)


def _with_losses_of(project: Project, decision: Decision) -> Project:
    return replace(project, decision=replace(project.decision, losses=decision.losses))


def _settings(results: Results) -> tuple[Results, int, ResultTable, float]:
    table, positive = replace(losses.loss_table(results, tr), number_format=".3g"), curve_class(results)
    return results, positive, table, losses.threshold_of(results, positive)


def _operating(results: Results, known: ScoredCurve | None, subject: object) -> Outcome:
    if known is None:
        # A draft's scores may rest on a remembered parameter, so the release computes them again.
        curve = roc(results, curve_class(results))
        auc = None if results.draft else RateIntervals(results).auc(curve.positive)
        known = ScoredCurve(results, curve, None if results.draft else subject, auc)
    decided = known.results.with_decision(results.project.decision)
    decided.held_out  # noqa: B018  (computed here, off the GUI thread)
    return known, decided, {} if results.draft else RateIntervals(decided).binary(known.curve.positive)
