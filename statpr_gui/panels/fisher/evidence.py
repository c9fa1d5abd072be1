"""Checks of Fisher's projection against random projections and shuffled labels."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from statpr_core.base.arrays import Floats
from statpr_core.base.progress import stage
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.result_table import Formatted, ResultTable, cell_text
from statpr_core.evaluation.results import Results
from statpr_core.working.projection_checks import VIEWS, CriterionTest, HeldOutViews, held_out_views, permutation_test
from statpr_core.working.separation import RandomRank, rank_among_random, share_kept
from statpr_core.working.turning import Turn, turn_to_fisher
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.planner import LONG
from statpr_gui.panels.base import Panel
from statpr_gui.panels.fisher.kept import KeptAxes
from statpr_gui.panels.paged import AdaptiveBox, Page, is_tall, shared
from statpr_gui.panels.pairs import TwoFeatures
from statpr_gui.plot.framing import Shapes
from statpr_gui.plot.layers import Layer, Text
from statpr_gui.plot.sketch import GuideLine, Scatter, Sketch, histogram
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.player import Player
from statpr_gui.widgets.table_view import ResultTableView


@dataclass(frozen=True, eq=False)
class Evidence:
    """The outcome of the checks of a projection."""

    share: float
    held_out: HeldOutViews
    rank: RandomRank
    permutation: CriterionTest

    @staticmethod
    def of(results: Results, kept: int) -> "Evidence":
        axes = results.fisher.axes[:kept]
        with stage(0, 3):
            held_out = held_out_views(results, len(axes))
        with stage(1, 3):
            rank = rank_among_random(results, axes)
        with stage(2, 3):
            return Evidence(share_kept(results, axes), held_out, rank, permutation_test(results, len(axes)))


@dataclass(frozen=True, eq=False)
class TurnFrame:
    """One frame of the turn from the plane of two features to Fisher's."""

    results: Results
    pair: tuple[int, int]
    turn: Turn
    plane: Plane
    bounds: Floats
    share: float  # of J


class EvidencePage(Page):
    """The page of checks of Fisher's projection."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.turning: TurnFrame | None = None
        self.kept, self.features = KeptAxes(self), TwoFeatures(panel)
        self.player = Player(self.setter("turn"), 1, tr("From a pair of features to the Fisher plane"), 3)
        title = Label(tr("Turn to the Fisher plane"), FAINT)
        self.controls.setLayout(row(self.kept, title, self.features.button, self.player))
        self.findings = ResultTableView(digits=11, label_width=30)
        self.findings.horizontalHeader().hide()
        self._readings: list[str] = []
        self.findings.explain = lambda finding, _: self._readings[finding]
        self.random = Sketch(tr("J of random projections with as many axes. Fisher's is the upright line."))
        self.shuffled = Sketch(
            tr("J of Fisher's projection after shuffling the labels. The real J is the upright line.")
        )
        self.random.set_titles(tr("J, random axes"), "", y_ticks=False)
        self.shuffled.set_titles(tr("J, shuffled labels"), "", y_ticks=False)
        advice = tr(
            "Trust the projection if it keeps most of J, if it does about as well on held-out rows as all the "
            "features do, and if random axes and shuffled labels fall short of it."
        )
        guide = Label(advice, FAINT, wrap=True)
        findings, histograms, self.extras = QWidget(), QWidget(), [guide]
        findings.setLayout(column(self.findings, guide))
        histograms.setLayout(shared((self.random, 1), (self.shuffled, 1), gap=4))
        self._checks = AdaptiveBox(findings, histograms)
        self.plot = Sketch(tr("The same rows, as the plane turns from two features to Fisher's."), has_numbers=False)
        self.caption = Readout()
        self.caption.help = tr("J of this plane / J of all the features")
        self._box = shared((self._checks, 19), (column(self.caption, self.plot, gap=0), 14))
        self.setLayout(self._box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low dock the histograms go beside the findings, and the plot gives them the width."""
        super().resizeEvent(event)
        self._box.setStretch(0, 19 if is_tall(self) else 42)

    def refresh(self) -> None:
        kept, pair, before = self.kept.wanted(), self.features.chosen(), self.turning
        position = self.amount("turn", 0.0, 0, 1)
        self.player.show_value(position)

        def compute(results: Results) -> TurnFrame:
            is_same = before and before.results is results and before.pair == pair
            turn = before.turn if before and is_same else turn_to_fisher(results, pair)
            plane = turn(position)
            if results.draft and before:
                plane = plane.facing(before.plane)
            bounds = Shapes.of(results, plane).bounds(3)
            if plane.is_line:
                bounds[:, 1] += (-0.1, 0.1)
            return TurnFrame(results, pair, turn, plane, bounds, share_kept(results, plane.project))

        self.ask(compute, self._show_turn, part=self.plot)
        self.ask(lambda results: Evidence.of(results, kept), self._show, cost=LONG, key=kept, part=self._checks)

    def _show_turn(self, turning: TurnFrame) -> None:
        self.turning, results, plane = turning, turning.results, turning.plane
        self.kept.offer(len(results.fisher.axes))
        is_pair = np.array_equal(np.abs(plane.project), np.abs(turning.turn.start.project))
        across, up = (*(f"z: {name}" if is_pair else name for name in plane.names), "")[:2]
        self.plot.set_titles(
            across, f"−{up}" if up and turning.turn.is_mirrored and not is_pair else up, y_ticks=not plane.is_line
        )
        layers = [Scatter(results.dataset, plane)]
        self.plot.draw_steadily(layers, turning.bounds, steady=results.draft, equal=not plane.is_line)
        self.caption.say(tr("This plane keeps {share} of J").format(share=cell_text(turning.share, ".1%", tr)))

    def _show(self, evidence: Evidence) -> None:
        rank, test, validation = evidence.rank, evidence.permutation, worded(evidence.held_out.validation)
        refitted = tr("{validation}: LDA's accuracy, with the projection learnt again inside each fold.")
        place = tr("{rank} of {count}").format(rank=rank.rank, count=len(rank.others) + 1)
        findings: list[tuple[str, float | str, str]] = [
            (
                tr("Share of J kept"),
                Formatted(evidence.share, ".1%"),
                tr("J of the D′ axes / J of all the features"),
            ),
            *(
                (
                    tr("Held out: {view}").format(view=tr(VIEWS[view])),
                    Formatted(accuracy, ".1%"),
                    refitted.format(validation=validation),
                )
                for view, accuracy in evidence.held_out.accuracies.items()
            ),
            (
                tr("Rank among random projections"),
                tr("All tie") if np.allclose(rank.others, rank.j) else place,
                tr("1 + the random projections with a larger J. With every axis of the data kept, they all tie."),
            ),
            (
                tr("Shuffled labels: p"),
                Formatted(test.p, ".3g"),
                tr("(1 + the shuffles with as large a J) / (1 + {count} shuffles)").format(count=len(test.shuffled)),
            ),
        ]
        names, self._readings = [name for name, _, _ in findings], [reading for _, _, reading in findings]
        cells = [[value] for _, value, _ in findings]
        self.findings.show_table(
            ResultTable(tr("How do I know?"), names, [tr("Value")], cells, caption=self._readings[1])
        )
        _compare(self.random, rank.others, rank.j)
        _compare(self.shuffled, test.shuffled, test.j)


def _compare(chart: Sketch, others: Floats, j: float) -> None:
    top = max(float(others.max()), j) * 1.001 or 1.0
    counts, edges = np.histogram(others, 30, (0, top))
    leftwards = -5 - chart.fontMetrics().horizontalAdvance(tr("Fisher"))
    mark: list[Layer] = [
        GuideLine((j, 0), (0, 1), "accent", 2.0),
        Text((j, 1.05), tr("Fisher"), "accent", (leftwards if j > top / 2 else 5, 0)),
    ]
    chart.draw([*histogram(edges, counts / counts.max(), "faint"), *mark], ((0, 0), (top, 1.2)))
    chart.result_table = ResultTable(chart.titles[0], [""] * len(others), ["J"], others[:, None], number_format=".6g")
