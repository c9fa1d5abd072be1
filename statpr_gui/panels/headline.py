"""The accuracy at the left of the Metrics panel, with the figures that it is to be read against."""

import math

from PySide6.QtWidgets import QWidget

from statpr_core.evaluation.performance import Performance
from statpr_core.evaluation.result_table import cell_text
from statpr_core.maths.intervals import IntervalEstimate, wilson
from statpr_core.maths.metrics import Metrics
from statpr_gui.base.translate import tr
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.labels import FAINT, Label, Readout


def _share(size: float, help: str) -> Readout:
    readout = Readout(size=size)
    readout.help = help
    readout.setFixedWidth(readout.fontMetrics().horizontalAdvance("100.0%") + 1)
    return readout


def _percent(share: float) -> str:
    return cell_text(share, ".1%", tr)


def _baseline(metrics: Metrics, gap: str) -> str:
    return f"{tr('Baseline')}{gap}{_percent(metrics.baseline_accuracy)}"


def loss_text(expected_loss: float | None) -> str:
    """The expected loss as text."""
    return "" if expected_loss is None else f"{tr('Expected loss')} {cell_text(expected_loss, '.3g', tr)}"


def interval_text(estimate: IntervalEstimate | None, number_format: str) -> str:
    """An interval's two ends, or nothing where it is undefined."""
    if estimate is None or any(map(math.isnan, estimate.interval)):
        return ""
    return "–".join(cell_text(end, number_format, tr) for end in estimate.interval)


class Headline(QWidget):
    """The accuracy, with the figures to read it against.

    The lines at the priors take room only while the priors differ from the class shares.
    """

    def __init__(self) -> None:
        super().__init__()
        counted = tr("Accuracy: rows classified rightly / all rows")
        weighted = tr("Σ P(k) × recall(k): the accuracy on classes that are mixed as the priors say")
        self.accuracy, self.at_priors, self.training = (
            _share(2.1, counted),
            _share(1.35, weighted),
            _share(1.1, counted),
        )
        self.title, self.errors, self.training_title = Readout(FAINT), Readout(FAINT), Readout(FAINT)
        self.errors.help = tr("Rows classified wrongly, of the rows that were decided")
        self.interval = Readout(FAINT)
        self.interval.help = tr("Wilson's 95% interval of the held-out accuracy. A group of rows counts once.")
        self.interval.hide()
        self.baseline, self.prior_baseline = Readout(FAINT, lines=2), Readout(FAINT)
        for readout in (self.baseline, self.prior_baseline):
            readout.help = tr("Baseline: the accuracy of always deciding the largest class.")
        self._weighted = QWidget()
        figures = row(self.at_priors, self.prior_baseline, gap=2)
        self._weighted.setLayout(column(Label(tr("Accuracy at the priors"), FAINT), figures, gap=0))
        self._weighted.setContentsMargins(0, 3, 0, 0)
        self._weighted.hide()
        first, last = row(self.accuracy, self.baseline, gap=2), row(self.training_title, self.training, gap=2)
        self.setLayout(column(self.title, first, self.interval, self.errors, self._weighted, last, None, gap=1))
        lines = [
            (self.accuracy, tr("Baseline")),
            (self.at_priors, f"{tr('Baseline')} 00.0%"),
            (self.training, tr("Training accuracy")),
        ]
        self.setFixedWidth(max(share.width() + self.fontMetrics().horizontalAdvance(text) + 4 for share, text in lines))

    def show_figures(self, leading: Performance, training: Metrics | None) -> None:
        """Show the figures. `training` is None when the leading ones are themselves of the training rows."""
        counted = leading.counted
        self.title.say(tr("Held-out accuracy") if training else tr("Training accuracy"))
        self.accuracy.say(_percent(counted.accuracy))
        self.baseline.say(_baseline(counted, "\n"))
        self.errors.say(tr("Errors: {count:,} of {total:,}").format(count=counted.errors, total=counted.total))
        if self._weighted.isHidden() == bool(leading.at_priors):
            self._weighted.setVisible(bool(leading.at_priors))
        if leading.at_priors:
            self.at_priors.say(_percent(leading.at_priors.accuracy))
            self.prior_baseline.say(_baseline(leading.at_priors, " "))
        self.training_title.say(tr("Training accuracy") if training else "")
        self.training.say(_percent(training.accuracy) if training else "")

    def show_interval(self, accuracy: float, trials: float | None) -> None:
        """Show the interval of an accuracy that rests on so many independent trials, or hide it."""
        if self.interval.isHidden() != (trials is None):
            self.interval.setHidden(trials is None)
        if trials is not None:
            low, high = map(_percent, wilson(accuracy, trials).interval)
            self.interval.say(tr("95% CI {low}–{high}").format(low=low, high=high))

    def clear(self) -> None:
        self._weighted.hide()
        for readout in self.findChildren(Readout):
            readout.say("")
