"""Held-out error against the number of features or of components. A click sets the step."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.comparison import Assessment
from statpr_core.analysis.features.size_curves import SizeCurve, size_curve, size_table, step_error
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.base import StepKind
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.features.page import StepPage, honest_text
from statpr_gui.panels.paged import shared
from statpr_gui.plot.error_chart import ErrorChart
from statpr_gui.widgets.controls import Choice, column, push_button, row
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.sorted_table import SortedTableView


class SizePage(StepPage):
    """A curve over a step's size, beside the error of leaving the size automatic."""

    def __init__(self, panel: Panel, kind: StepKind, methods: Mapping[str, str]) -> None:
        super().__init__(panel, kind)
        self._methods, self._key = methods, kind.parameters[0].key
        self._curve: SizeCurve | None = None
        self._automatic: tuple[Assessment, float | None] | None = None
        self.method = Choice(
            self._choose_method, {key: tr(title) for key, title in methods.items()}, tr(kind.parameters[0].help)
        )
        self.automatic = push_button(tr("Use Automatic"), lambda: self.use(self._method))
        self.off = push_button(tr("Turn Off"), lambda: self.use("none"))
        self.chart, self.honest = ErrorChart(lambda size: self.use(self._method, int(size))), Readout()
        self.table = SortedTableView(digits=6, label_width=6, sorts=False)
        self.table.tint = self._tint
        self.table.cellActivated.connect(self._use_row)
        self._figures = QWidget()
        self._figures.setLayout(shared((self.chart, 7), (self.table, 3)))
        buttons = row(Label(tr(kind.title), FAINT), self.method, self.automatic, self.off, self.honest)
        self.setLayout(layout := column(buttons, self._figures, self.caption))
        layout.setStretch(1, 1)

    @property
    def _method(self) -> str:
        method = self.in_use[0]
        return method if method in self._methods else self.one_of(self._key, self._methods)

    def _choose_method(self, method: str) -> None:
        self.panel.set_option(self._key, method)
        if self.in_use[0] in self._methods:
            self.use(method, self.in_use[1])

    def _use_row(self, index: int) -> None:
        self.use(self._method, int(self.table.result_table.rows[index]))

    def refresh(self) -> None:
        method = self._method
        self.method.show_value(method)
        self.offer(self.automatic, tr("Let each fold choose its own size, by a validation inside its rows."), method)
        self.offer(self.off, tr("Take this step out of the model."), "none")
        curve = partial(size_curve, kind=self.kind, method=method)
        honest = partial(_automatic, kind=self.kind, method=method)
        self.ask_once("curve", method, curve, self._show_curve, self._figures)
        self.ask_once("automatic", method, honest, self._show_automatic, self.honest)
        self._draw()

    def _show_curve(self, curve: SizeCurve) -> None:
        self._curve = curve
        self._draw()

    def _show_automatic(self, found: tuple[Assessment, float | None]) -> None:
        self._automatic = found
        self.honest.say(honest_text(tr("Automatic: {error} held-out error (95% interval {low} to {high})"), found[0]))
        self._draw()

    def _draw(self) -> None:
        if self._curve is None:
            self.chart.show_curve(None)
            self.caption.say("")
            return
        (method, typed), (honest, chosen) = self.in_use, self._automatic or (None, None)
        present = (typed or chosen) if method == self._method else None
        self.chart.show_curve(self._curve.errors, present, honest.held_out if honest else None)
        table = size_table(self._curve, tr)
        self.table.show_columns(table)
        self.caption.say(f"{tr('Click the curve to use a size.')} {table.caption}")

    def _tint(self, index: int, _: int) -> QColor | None:
        is_present = float(self.table.result_table.rows[index]) == self.chart.present
        return theme.tint("accent", 0.12) if is_present else None

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if channel == "curve":
            self._curve = None
        else:
            self._automatic = None
        self._draw()


def _automatic(results: Results, kind: StepKind, method: str) -> tuple[Assessment, float | None]:
    """The held-out error when each fold chooses the size, and the size that all the training rows choose."""
    found = step_error(results, kind, method)
    chosen = None if found.problem or not kind.size else found.results.procedure.chosen.get(kind.size.name)
    return found, None if chosen is None else float(chosen)
