"""K classes: the scatter matrices, the eigenvalues, and the projection with its loadings."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.held_out_plane import HELD_OUT, with_held_out_rows
from statpr_core.base.arrays import Floats
from statpr_core.edits import setting_edits
from statpr_core.evaluation.planes import Plane, fisher_plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.equations import TABLE_FORMULAS, kept_equations
from statpr_core.working.notation import Symbol
from statpr_core.working.separation import loadings
from statpr_core.working.tables import MOST_IN_MATRIX, TABLES, table
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.fisher.kept import KeptAxes
from statpr_gui.panels.paged import AdaptiveBox, Page, is_tall, shared
from statpr_gui.plot.framing import Shapes
from statpr_gui.plot.layers import Layer
from statpr_gui.plot.placed_arrows import PlacedArrows
from statpr_gui.plot.points import RUG, places_of
from statpr_gui.plot.sketch import Arrows, Scatter, Sketch
from statpr_gui.widgets.controls import Choice, column, row, text_button
from statpr_gui.widgets.export_requests import name_figure
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.table_view import ResultTableView

MOST_ARROWS = 6
FEW_AXES = 4  # whose eigenvalues leave some of their height to the matrices


@dataclass(frozen=True, eq=False)
class ProjectionShown:
    """The Fisher projection, as its page shows it."""

    results: Results
    kept: int
    plane: Plane
    bounds: Floats
    loadings: Floats  # d × the plane's axes
    matrix: ResultTable
    companion: ResultTable  # the scatter matrix that goes with it
    eigenvalues: ResultTable


class AxesPage(Page):
    """The page of Fisher's axes for K classes."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.projection: ProjectionShown | None = None
        self._matrices = {key: tr(TABLES[key].title) for key in ("within", "between", "raw_coefficients")}
        self.which = Choice(self.setter("matrix"), self._matrices, tr("The matrix on show"))
        self.kept = KeptAxes(self)
        self.use = text_button(
            tr("Classify on These Axes"), self._classify, tr("Make Fisher's discriminant on D′ axes the model.")
        )
        self.controls.setLayout(row(self.which, self.kept, self.use, gap=4))
        self.matrix, self.companion = (
            ResultTableView(digits=6, label_width=12, numbers_columns=True) for _ in range(2)
        )
        self.eigenvalues, self.titles = ResultTableView(digits=8), [Readout(FAINT), Readout(FAINT)]
        self.extras = [*self.titles, self.companion]
        self.matrix.explain = lambda *_: f"{self._formula().text}\n{self.matrix.result_table.caption}"
        self.eigenvalues.explain = lambda *_: (
            f"{TABLE_FORMULAS['eigenvalues'].text}\n{self.eigenvalues.result_table.caption}"
        )
        tint = theme.tint("accent", 0.12)
        self.eigenvalues.tint = lambda axis, _: tint if self.projection and axis < self.projection.kept else None
        self.formula = LiveFormula(tr("J of the first D′ axes is the sum of their eigenvalues."), lines=5)
        self.plot = Sketch(
            tr(
                "An arrow is how far one pooled deviation of a feature moves a row. "
                "The longest are drawn, all enlarged alike."
            )
        )
        name_figure(self.plot, "coefficients")
        matrices, figures = column(self.titles[0], gap=1), column()
        matrices.addWidget(self.matrix, 1)
        matrices.addWidget(self.titles[1])
        matrices.addWidget(self.companion, 1)
        figures.addWidget(self.eigenvalues, 1)
        figures.addWidget(self.formula, 1)
        parts = QWidget(), QWidget()
        for part, layout in zip(parts, (matrices, figures), strict=True):
            part.setLayout(layout)
        self._tables = AdaptiveBox(*parts)
        self._box = shared((self._tables, 2), (self.plot, 1))
        self.setLayout(self._box)
        panel.watch_options(HELD_OUT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a tall dock the tables are one above the other, which leaves the plot half the width."""
        super().resizeEvent(event)
        self._box.setStretch(0, 1 if is_tall(self) else 2)

    def _formula(self) -> Symbol:
        return TABLE_FORMULAS[self.one_of("matrix", self._matrices)]

    def _classify(self) -> None:
        kept = self.kept.value()
        self.panel.edit(
            tr("Change model"),
            lambda p: setting_edits.with_parameter(setting_edits.with_model(p, name="fisher"), "axes", kept),
        )

    def refresh(self) -> None:
        key, wanted, before = self.one_of("matrix", self._matrices), self.kept.wanted(), self.projection
        self.which.show_value(key)
        keys = key, "between" if key == "within" else "within", "eigenvalues"
        held_out = self.store.project.view.get(HELD_OUT)

        def compute(results: Results) -> ProjectionShown:
            kept = min(wanted, len(results.fisher.axes))
            whole, size = with_held_out_rows(results, fisher_plane(results), held_out), min(kept, 2)
            plane = whole.leading(size)
            if results.draft and before:
                plane = plane.facing(before.plane)
            signs = np.sign((plane.project * whole.project[:size]).sum(axis=1))
            result_tables = [table(results, each, tr, most=MOST_IN_MATRIX) for each in keys]
            bounds = Shapes.of(results, plane).bounds(2.8)
            return ProjectionShown(results, kept, plane, bounds, loadings(results, size) * signs, *result_tables)

        self.ask(compute, self._show, cost=self.panel.costs.matrices, key=(key, wanted, repr(held_out)))

    def _show(self, projection: ProjectionShown) -> None:
        self.projection, results, plane = projection, projection.results, projection.plane
        self.kept.offer(len(results.fisher.axes))
        self.matrix.show_table(projection.matrix)
        self.companion.show_table(projection.companion)
        self.titles[0].say(projection.matrix.title)
        self.titles[1].say(projection.companion.title)
        self.eigenvalues.show_table(replace(projection.eigenvalues, columns=projection.eigenvalues.columns[:3]))
        self._tables.keep_short(1, self.eigenvalues.rowCount() <= FEW_AXES)
        self.formula.show_equations(kept_equations(results.fisher.eigenvalues, projection.kept, tr))

        features, bounds, size = results.sample.features, projection.bounds.copy(), len(plane.names)
        lengths = np.linalg.norm(projection.loadings, axis=1)
        longest = np.argsort(-lengths, kind="stable")[:MOST_ARROWS]
        steps = projection.loadings[longest]
        room = np.abs(np.where(steps < 0, *bounds[:, :size]))
        scale = 0.8 / ((np.abs(steps) / np.maximum(room, 1e-300)).max() or 1)
        ends = np.zeros((len(longest), 2, 2))
        ends[:, 1, :size] = steps * scale
        if plane.is_line:
            ends[:, :, 1] = 0.08 * np.arange(len(longest), 0, -1)[:, None]
            bounds[:, 1] = RUG[0], 0.08 * (len(longest) + 0.5)
        arrows = Arrows(ends, [features[j] for j in longest])
        is_simple = results.draft or plane.is_line  # on a line, each arrow has a height to itself
        named = arrows if is_simple else PlacedArrows(arrows, places_of(results.dataset, plane))
        layers: list[Layer] = [Scatter(results.dataset, plane), named]
        title = "{axis}" if plane.shifts is None else tr("{axis}, held out")
        self.plot.name_axes([title.format(axis=name) for name in plane.names])
        self.plot.draw_steadily(layers, bounds, steady=results.draft, equal=not plane.is_line)
        self.plot.result_table = ResultTable(tr("Loadings"), features, plane.names, projection.loadings)
