"""The true errors of generated classes or of a frequency table, beside the estimate, in the Metrics panel."""

from functools import partial

from PySide6.QtWidgets import QWidget

from statpr_core.analysis.frequency_table import FrequencyTable, is_frequency_table
from statpr_core.analysis.populations import Estimate
from statpr_core.analysis.true_error import Truth, error_costs
from statpr_core.base.messages import Problem
from statpr_core.evaluation.performance import Performance
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.labels import FAINT, Label, Readout


class ErrorFigure(QWidget):
    """One true error with its title."""

    def __init__(self, title: str, help: str) -> None:
        super().__init__()
        self.title, self.value = Label(title, FAINT), Readout(size=1.01)
        self.value.help = help
        self.value.setMinimumWidth(self.value.fontMetrics().horizontalAdvance("00.00%"))
        self.setLayout(column(self.title, self.value, gap=0))

    def show_error(self, error: Estimate | None) -> None:
        self.value.say(error.text(tr) if error else "")


class TruthStrip(QWidget):
    """The row of true errors.

    Exact figures follow a drag. Sampled ones come from the background, and are dimmed while they lag.
    """

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self.panel = panel
        sampled = "\n" + tr("A figure with ± is from seeded draws, and is followed by its standard error.")
        self.held_out = ErrorFigure(
            tr("Held-out error"), tr("1 − held-out accuracy at the priors: an estimate of the true error")
        )
        true = tr("Σ P(k) P(wrong | k): this fitted model's error on unlimited new rows")
        bayes = tr("1 − ∫ max P(k) p(x | k) dx: the least error that any classifier can have on these classes")
        of_table = tr("1 − Σ max P(k) p(x | k) over the cells: the least error, if the counts are the population's")
        self._bayes_helps = bayes + sampled, of_table
        self.figures = {
            "true_error": ErrorFigure(tr("True error"), true + sampled),
            "bayes_error": ErrorFigure(tr("Bayes error"), bayes + sampled),
        }
        bound = tr("√(P₁ P₂) exp(−B), with B the Bhattacharyya distance. The Bayes error is never above it.")
        self.bound = ErrorFigure(tr("Bhattacharyya"), bound)
        self.setLayout(row(self.held_out, *self.figures.values(), self.bound, gap=8))

    def refresh(self) -> None:
        panel, results = self.panel, self.panel.store.results
        project = results.project
        is_counted = is_frequency_table(project)
        if not results.draft:
            self.figures["true_error"].setVisible(not is_counted)
            self.figures["bayes_error"].value.help = self._bayes_helps[is_counted]
        if is_counted:
            self._show_of_table()
            return
        if not project.distribution_family.is_known:
            if not self.isHidden():
                self.hide()
                for name in self.figures:
                    panel.drop(name)
            return
        classes = sum(spec.included for spec in project.classes)
        has_bound = classes == 2 and project.distribution_family.is_gaussian
        if not results.draft:
            self.show()
            self.bound.setVisible(has_bound)
        if has_bound:
            panel.ask(_bound, self.bound.show_error, "bound")
        for name, cost in error_costs(results).items():
            figure, compute = self.figures[name], partial(_error, name=name)
            panel.ask(compute, figure.show_error, name, cost=cost, dims=figure, title=tr("True errors"))

    def show_held_out(self, held: Performance | None) -> None:
        """The estimate of the true error, which like it is weighted by the priors."""
        if self.panel.store.in_gesture and self.isHidden():
            return
        self.held_out.title.setText(tr("Held out, at priors") if held and held.at_priors else tr("Held-out error"))
        self.held_out.show_error(Estimate(1 - held.expected.accuracy) if held else None)

    def _show_of_table(self) -> None:
        """A frequency table has a Bayes error of its own, but no unlimited new rows."""
        panel, figure = self.panel, self.figures["bayes_error"]
        self.show()
        self.bound.hide()
        panel.drop("true_error")
        panel.ask(
            _of_table,
            figure.show_error,
            "bayes_error",
            cost=panel.costs.arranging,
            dims=figure,
            title=tr("True errors"),
        )

    def clear(self, channel: str) -> None:
        if channel in self.figures:
            self.figures[channel].show_error(None)


def _error(results: Results, name: str) -> Estimate | None:
    try:
        truth = Truth.of(results)
        return getattr(truth, name) if truth else None
    except Problem:
        return None  # the Metrics panel gives the reason


def _of_table(results: Results) -> Estimate | None:
    try:
        table = FrequencyTable.of(results)
    except Problem:
        return None
    return Estimate(table.bayes_error) if table else None


def _bound(results: Results) -> Estimate | None:
    try:
        bound = truth.bhattacharyya_bound if (truth := Truth.of(results)) else None
    except Problem:
        return None
    return None if bound is None else Estimate(bound)
