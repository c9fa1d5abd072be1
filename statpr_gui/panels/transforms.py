"""A space's formula and matrices: under its plot where there is room, or else in the Transforms dock."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.settings import SPACES, ModelSettings
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.widgets.controls import Choice, column, row
from statpr_gui.widgets.formula import Formula
from statpr_gui.widgets.labels import Label
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

MOST_SHOWN = 200  # features; the matrices are cut to their top left corner beyond this
WIDEST = 70  # digits of one space's part of the dock


def formula(space: str, settings: ModelSettings) -> str:
    """The LaTeX of a space's transform."""
    if space != "whitened":
        return {"raw": "x", "standardized": r"z_j = (x_j - \mu_j) / \sigma_j", "decorrelated": r"y = S^T x"}[space]
    axes, values = ("S_w", r"\Lambda_w") if settings.whiten_within else ("S", r"\Lambda")
    return rf"u = {axes if settings.zca else ''} {values}^{{-1/2}} {axes}^T (x - \mu)"


class TransformDetails(QWidget):
    """A space's formula, and its covariance or its matrix."""

    def __init__(self, panel: Panel, space: str) -> None:
        super().__init__()
        self._panel, self._space = panel, space
        is_under_plot = panel.name == space
        self.formula = Formula(lines=1.6)
        self.table = ResultTableView(digits=5, label_width=9, numbers_columns=True)
        kinds = {"covariance": tr("Covariance"), "matrix": tr("Matrix")}
        self.kinds = Choice(partial(panel.store.set_view, f"{space}.matrix"), kinds)
        if is_under_plot:
            self.table.setMaximumHeight(self.fontMetrics().height() * 7)
            self.setLayout(column(row(self.formula, self.kinds), self.table, gap=2))
            self.setContentsMargins(6, 2, 4, 2)
        else:
            heading = row(Label(tr(SPACES[space]), bold=True), None, self.kinds)
            self.setLayout(column(heading, self.formula, self.table, gap=0))

    def refresh(self) -> None:
        store, space = self._panel.store, self._space
        kind = store.view(f"{space}.matrix", "covariance")
        self.formula.show_latex(formula(space, store.project.model))
        self.kinds.show_value(kind)
        self._panel.ask(partial(_matrix, space=space, kind=kind), self.table.show_table, space)


class TransformsPanel(Panel):
    """The Transforms dock. It shows the spaces whose plots sent their details here, or else all four."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.details = {space: TransformDetails(self, space) for space in SPACES}
        for details in self.details.values():
            details.setMaximumWidth(self.fontMetrics().horizontalAdvance("0") * WIDEST)
        self.body.addLayout(columns := shared(*((each, 100) for each in self.details.values())))
        columns.addStretch(1)
        self.watch(self.store.details_moved)
        self.watch_options(*(f"{space}.matrix" for space in SPACES))

    def shows_formulas(self) -> bool:
        return True

    def refresh(self) -> None:
        shown = self.store.marks.details_apart or SPACES
        is_crowded = len(shown) * len(self.store.project.data.features) > 12  # the rows' numbers then have to do
        for space, details in self.details.items():
            details.setVisible(space in shown)
            if space in shown:
                details.table.set_label_width(24 if len(shown) < 3 else 3 if is_crowded else 9)
                details.refresh()
            else:
                self.drop(space)

    def clear(self, channel: str) -> None:
        if channel in self.details:
            self.details[channel].table.show_table(EMPTY)


def _matrix(results: Results, space: str, kind: str) -> ResultTable:
    transforms = results.transforms
    to, names, features = transforms[space], transforms.names(space)[:MOST_SHOWN], results.sample.features
    if kind == "matrix":
        matrix = to.linear.transposed(np.eye(len(names), to.size))
        caption = tr("Each row gives one new coordinate.")
        return ResultTable(tr("Matrix"), names, features, matrix, caption=caption, number_format=".3g")
    root = to.linear(transforms.principal.root)[:, :MOST_SHOWN]
    covariance = root.T @ root
    # What is left of a zero after rounding would read as a real covariance.
    deviations = np.sqrt(covariance.diagonal())
    covariance[np.abs(covariance) < 1e-10 * np.outer(deviations, deviations)] = 0
    caption = tr("Σ (x − μ)(x − μ)ᵀ / {divisor}, over all training rows").format(divisor=transforms.divisor)
    return ResultTable(tr("Covariance"), names, names, covariance, caption=caption, number_format=".3g")
