"""The whitening transform one step at a time, with a slider that takes the rows through it."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from statpr_core.base.arrays import Floats
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.notation import Equation, equal, vector, words
from statpr_core.working.whitening_steps import STAGES, WhiteningSteps, step_tables
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import AdaptiveBox, Page, is_tall, shared
from statpr_gui.panels.pairs import TwoFeatures
from statpr_gui.plot.layers import Layer
from statpr_gui.plot.points import RUG
from statpr_gui.plot.sketch import Arrows, GuideLine, Scatter, Sketch
from statpr_gui.widgets.controls import Choice, column, row
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.player import Player
from statpr_gui.widgets.table_view import ResultTableView

# The two tables beside the cloud at each stage.
TABLES = (("mean", "covariance"), ("mean", "covariance"), ("eigenvalues", "eigenvectors"), ("whitener", "whitened"))


@dataclass(frozen=True, eq=False)
class WhiteningStage:
    """What the page shows at one position of the slider."""

    results: Results
    pair: tuple[int, int]
    steps: WhiteningSteps
    tables: dict[str, ResultTable]
    index: int
    plane: Plane
    root: Floats  # each principal axis, one deviation long, as it falls on the plane


class StepsPage(Page):
    """The page that goes through the whitening transform."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.stage: WhiteningStage | None = None
        self.features = TwoFeatures(panel)
        stages = {index: tr(title) for index, (title, _) in enumerate(STAGES)}
        self.choice = Choice(lambda index: panel.set_option("step", float(index)), stages, tr("The step on show"))
        self.player = Player(self.setter("step"), len(STAGES) - 1, tr("Centre, rotate, then scale"), 1.5)
        self.controls.setLayout(row(self.features.button, self.choice, self.player))
        self.plot = Sketch(tr("The arrows are the first two eigenvectors, two deviations long."), has_numbers=False)
        self.formula = LiveFormula(
            tr("The mean and variances of the training rows as drawn."), side_by_side=True, lines=1.7
        )
        self.titles = [Readout(FAINT), Readout(FAINT)]
        self.tables = [
            ResultTableView(digits=6, label_width=11),
            ResultTableView(digits=6, label_width=12, numbers_columns=True),
        ]
        holders = [QWidget(), QWidget()]
        for holder, title, view in zip(holders, self.titles, self.tables, strict=True):
            holder.setLayout(column(title, view, gap=1))
        numbers = column(self.formula, gap=2)
        self._holders = AdaptiveBox(*holders)
        numbers.addWidget(self._holders, 1)
        self._box = shared((self.plot, 4), (numbers, 9))
        self.setLayout(self._box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a tall dock the tables are one above the other, which leaves the plot half the width."""
        self._box.setStretch(0, 9 if is_tall(self) else 4)

    def refresh(self) -> None:
        pair, before, position = self.features.chosen(), self.stage, self.amount("step", 0.0, 0, len(STAGES) - 1)
        index = math.ceil(position)
        self.player.show_value(position)
        self.choice.show_value(index)

        def compute(results: Results) -> WhiteningStage:
            if before and before.results is results and before.pair == pair:
                steps, tables = before.steps, before.tables
            else:
                steps, tables = WhiteningSteps(results, pair), step_tables(results, tr)
            plane = steps(position)
            if results.draft and before:
                plane = plane.facing(before.plane)
            return WhiteningStage(results, pair, steps, tables, index, plane, steps.root @ plane.project.T)

        # At rest the steps are worked out once, and the player needs every frame.
        self.ask(compute, self._show, cost=self.panel.costs.matrices if self.store.in_gesture else 0)

    def _show(self, stage: WhiteningStage) -> None:
        self.stage, results, plane = stage, stage.results, stage.plane
        for key, title, view in zip(TABLES[stage.index], self.titles, self.tables, strict=True):
            view.show_table(stage.tables[key])
            title.say(f"{view.result_table.title} · {view.result_table.caption}")
        self._holders.keep_short(0, self.tables[0].rowCount() == 1)
        padding = np.eye(len(plane.project), 2)
        variances = np.square(results.transforms.principal.root @ plane.project.T).sum(axis=0)
        name, symbol = STAGES[stage.index]
        self.formula.show_equations(
            [
                Equation([words(tr(name) + ":"), symbol]),
                equal(words(tr("Mean")), vector(plane.offset.tolist())),
                equal(words(tr("Variances")), vector(variances.tolist())),
            ]
        )
        centre, reach = plane.offset @ padding, 3 * np.sqrt(variances.max())
        bounds = np.array([np.minimum(centre - reach, 0), np.maximum(centre + reach, 0)])
        heads = centre + 2 * stage.root[:2] @ padding
        layers: list[Layer] = [GuideLine((0, 0), (1, 0)), GuideLine((0, 0), (0, 1)), Scatter(results.dataset, plane)]
        layers.append(Arrows(np.stack([np.broadcast_to(centre, heads.shape), heads], axis=1), ("s₁", "s₂"), "ink", 1.6))
        if plane.is_line:
            bounds[:, 1] = RUG[0], 0.1
        across, up = (*plane.names, "")[:2]
        if stage.steps.is_mirrored and stage.index > 1 and up:
            up = f"−{up}"
        self.plot.set_titles(across, up, y_ticks=not plane.is_line)
        self.plot.draw_steadily(layers, bounds, steady=results.draft, equal=not plane.is_line)
