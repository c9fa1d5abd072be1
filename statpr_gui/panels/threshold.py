"""The threshold of the Decisions dock, with the rates and the confusion matrix that it gives."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from statpr_core.analysis.roc import Roc, curve_class
from statpr_core.analysis.training_folds import has_rows_aside
from statpr_core.edits.decision_edits import with_positive, with_threshold
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.result_table import cell_text, confusion_table
from statpr_core.evaluation.results import Results
from statpr_core.export.performance_tables import OPTIMISTIC
from statpr_core.maths.intervals import IntervalEstimate
from statpr_core.maths.metrics import BINARY_RATES
from statpr_core.state.project import Project
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.headline import interval_text
from statpr_gui.widgets.class_matrix import ClassMatrixView
from statpr_gui.widgets.controls import Number, column, row, text_button
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.slider import HUNDREDTHS, ValueSlider
from statpr_gui.widgets.table_view import EMPTY


class ThresholdBox(QWidget):
    """The threshold's controls, and the rates that it gives. It is read from the losses, and setting it sets them."""

    def __init__(self, panel: Panel, pick: Callable[[Callable[[Roc], int]], None]) -> None:
        """`pick` operates at the point of the curve that its argument finds."""
        super().__init__()
        self._panel = panel
        meaning = tr(
            "The positive class is decided from this posterior up. Setting it sets the losses. "
            "There is none where no one number describes them."
        )
        self.value = ValueSlider(panel, tr("Threshold"), meaning, tr("Change threshold"), self._with_threshold)
        self.value.field.setPlaceholderText(tr("None"))
        self.youden = text_button(
            tr("Youden's Point"), lambda: pick(Roc.youden), tr("Make sensitivity + specificity as large as it can be.")
        )
        target = tr("The most specific threshold that has at least this sensitivity")
        self.target = Number(partial(panel.set_option, "sensitivity"), 1, 100, target)
        self.target.setSuffix("%")
        self.reach = text_button(tr("Reach a Sensitivity of"), partial(self._reach, pick), target)
        self.controls = (self.value, self.youden, self.reach, self.target)

        self.rates = {key: Readout(size=1.6 if index < 2 else 1.1) for index, key in enumerate(BINARY_RATES)}
        self.intervals = {key: Readout(FAINT) for key in BINARY_RATES}
        figures = []
        for key, (title, formula) in BINARY_RATES.items():
            self.rates[key].help = f"{tr(title)} = {formula}"
            self.intervals[key].help = tr("Wilson's 95% interval. A group of rows counts once.")
            (label := Readout(FAINT)).say(tr(title))
            figures.append(column(label, self.rates[key], self.intervals[key], gap=0))
        self.confusion, heading = ClassMatrixView(label_width=12), Readout(FAINT)
        heading.say(tr("Rows actual, columns predicted"))
        tint = theme.tint("faint", 0.1)
        self.confusion.tint = lambda actual, decided: tint if actual == decided else None
        self.confusion.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.caveat = Label("", FAINT, wrap=True)
        self._buttons = column(row(self.youden, None), row(self.reach, self.target, None, gap=3), gap=3)
        self._figures = column(row(*figures[:2]), row(*figures[2:]), gap=6)
        choosing, counts = column(self.value, self._buttons, gap=3), column(heading, self.confusion, gap=1)
        self.setLayout(column(choosing, self._figures, counts, self.caveat, None, gap=6))

    def set_direction(self, direction: QBoxLayout.Direction) -> None:
        """Put the buttons and the pairs of rates side by side, for a low dock, or one above the other."""
        self._buttons.setDirection(direction)
        self._figures.setDirection(direction)

    def _reach(self, pick: Callable[[Callable[[Roc], int]], None]) -> None:
        self.target.interpretText()  # the button takes no focus, so what was typed is not yet entered
        pick(partial(Roc.reaching, sensitivity=self.target.value() / 100))

    def _with_threshold(self, project: Project, threshold: float) -> Project:
        results = self._panel.store.results
        if positive_class(results) is None:
            project = with_positive(project, results.dataset.rows.keys[curve_class(results)])
        return with_threshold(project, threshold)

    def show_threshold(self, threshold: float) -> None:
        is_set = not math.isnan(threshold)
        # Near 1, what tells two thresholds apart is the digits of the rest.
        digits = 4 + (min(int(-math.log10(1 - threshold)), 12) if 0 < threshold < 1 else 0)
        self.value.show_value(threshold if is_set else 0.5, HUNDREDTHS, f"{threshold:.{digits}g}" * is_set)

    def show_target(self) -> None:
        self.target.show_value(min(max(self._panel.option("sensitivity", 80), 1), 100))

    def show_outcome(self, results: Results, positive: int, estimates: Mapping[str, IntervalEstimate]) -> None:
        """Show the rates and the confusion matrix. During a drag there are no `estimates` of intervals."""
        counted = results.held_out
        for key, rate in counted.binary(positive).items():
            self.rates[key].say(cell_text(rate, ".1%", tr))
            self.intervals[key].say(interval_text(estimates.get(key), ".1%"))
        self.confusion.show_table(confusion_table(results.validation_title, counted, results.dataset.names, tr))
        caveat = tr(OPTIMISTIC)
        if has_rows_aside(results):
            caveat += " " + tr("So the two buttons pick it by k-fold within the training rows.")
        self.caveat.setText(caveat)

    def clear(self) -> None:
        self.confusion.show_table(EMPTY)
        self.caveat.setText("")
        for readout in (*self.rates.values(), *self.intervals.values()):
            readout.say("")
