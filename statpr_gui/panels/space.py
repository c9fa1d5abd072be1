"""The data in one of the four spaces, with the formula, the matrix and the covariance that results."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from statpr_core.edits import setting_edits
from statpr_core.evaluation.planes import Plane, space_plane, viewed_axes
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.settings import ModelSettings
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.plot import PlaneOf, PlotPanel, ScalesRule
from statpr_gui.plot.picture import Picture
from statpr_gui.widgets.controls import CheckBox, Choice, column, row, tool_button
from statpr_gui.widgets.formula import Formula
from statpr_gui.widgets.table_view import ResultTableView

MOST_SHOWN = 200  # features; the matrices are cut to their top left corner beyond this


def formula(space: str, settings: ModelSettings) -> str:
    """The LaTeX of a space's transform."""
    if space != "whitened":
        return {"raw": "x", "standardized": r"z_j = (x_j - \mu_j) / \sigma_j", "decorrelated": r"y = S^T x"}[space]
    axes, values = ("S_w", r"\Lambda_w") if settings.whiten_within else ("S", r"\Lambda")
    return rf"u = {axes if settings.zca else ''} {values}^{{-1/2}} {axes}^T (x - \mu)"


class SpacePanel(PlotPanel):
    """The dock of one of the four spaces."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.toggle = tool_button("formula", tr("Show the formula, the matrix and the resulting covariance"))
        self.toggle.setCheckable(True)
        self.toggle.clicked.connect(lambda: self.set_option("details", self.toggle.isChecked()))
        self.header.insertWidget(0, self.toggle)
        self.details: TransformDetails | None = None
        self.checks: dict[str, CheckBox] = {}
        if name == "whitened":
            titles = {"zca": tr("ZCA: turn back to the features' axes"), "whiten_within": tr("Whiten within classes")}
            self.checks = {key: CheckBox(title, partial(self._set_whitening, key)) for key, title in titles.items()}
        for check in self.checks.values():
            self.form.addRow(check)

    def _set_whitening(self, key: str, on: bool) -> None:
        self.edit(tr("Change whitening"), lambda project: setting_edits.with_model(project, **{key: on}))

    def shows_formulas(self) -> bool:
        return self.option("details", False)

    @property
    def axes(self) -> list[int]:
        model = self.store.project.model
        is_principal = self.name == "decorrelated" or (self.name == "whitened" and not model.zca)
        return viewed_axes(self.store.project, f"{self.name}.axes", [0, 1] if is_principal else None)

    def plane_maker(self) -> PlaneOf:
        return partial(space_plane, space=self.name, axes=self.axes)

    def scales_rule(self) -> ScalesRule:
        return lambda plane, shapes: self.name != "raw" and not plane.is_line

    def axis_titles(self, plane: Plane) -> tuple[str, ...]:
        return tuple(f"z: {name}" for name in plane.names) if self.name == "standardized" else plane.names

    def shown(self, picture: Picture) -> None:
        if not picture.results.draft:
            self.offer_axes(picture.results.transforms.names(self.name))

    def refresh(self) -> None:
        super().refresh()
        settings, wanted = self.store.project.model, self.option("details", False)
        if self.store.in_gesture and not wanted:
            return
        for key, check in self.checks.items():
            check.setChecked(getattr(settings, key))
        self.toggle.setChecked(wanted)
        if wanted and not self.details:
            self.details = TransformDetails(partial(self.set_option, "matrix"))
            self.body.addWidget(self.details)
        if self.details:
            self.details.setVisible(wanted)
        if wanted and self.details:
            kind = self.option("matrix", "covariance")
            self.details.formula.show_latex(formula(self.name, settings))
            self.details.kinds.show_value(kind)
            self.ask(partial(_matrix, space=self.name, kind=kind), self.details.table.show_table, "details")


class TransformDetails(QWidget):
    """A space's formula and matrices, under its plot."""

    def __init__(self, chosen: partial[None]) -> None:
        super().__init__()
        self.formula, self.table = Formula(lines=1.6), ResultTableView(digits=5, label_width=9, numbers_columns=True)
        self.kinds = Choice(chosen, {"covariance": tr("Covariance"), "matrix": tr("Matrix")})
        self.table.setMaximumHeight(self.fontMetrics().height() * 5 + 4)
        layout = column(row(self.formula, self.kinds), self.table, gap=2)
        layout.setContentsMargins(6, 2, 4, 2)
        self.setLayout(layout)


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
