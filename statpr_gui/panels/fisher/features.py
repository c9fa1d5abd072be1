"""Many features: the scree plot, the correlations in each space, and the pairs that separate best."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import captioned
from statpr_core.evaluation.result_table import Formatted, ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.settings import SPACES
from statpr_core.working.caveats import cut_short
from statpr_core.working.separation import RankedPairs, ranked_pairs
from statpr_core.working.whitening_steps import correlations, scree
from statpr_gui.base.translate import tr
from statpr_gui.engine.planner import LONG
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import AdaptiveBox, Page, shared
from statpr_gui.plot.layers import Curve, Layer
from statpr_gui.plot.sketch import Sketch, histogram
from statpr_gui.widgets.controls import Choice, column, row
from statpr_gui.widgets.headed_table import HeadedTableView
from statpr_gui.widgets.heat_map import HeatMap
from statpr_gui.widgets.labels import FAINT, Label, Readout


class FeaturesPage(Page):
    """The page for data with many features."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._ranked: list[list[int]] = []
        spaces = {space: tr(title) for space, title in SPACES.items()}
        self.space = Choice(self.setter("correlations"), spaces, tr("The space of the scree plot and the correlations"))
        self.controls.setLayout(row(Label(tr("Space"), FAINT), self.space))
        self.scree = Sketch(tr("Each principal axis's eigenvalue over their sum, in the chosen space."))
        self.scree.set_whole_ticks(True)
        self.scree.set_titles(tr("Principal axis (line: cumulative)"), tr("Variance (%)"))
        self.heat_map, self.pairs, self.title = HeatMap(), HeadedTableView(digits=6, label_width=40), Readout(FAINT)
        self.pairs.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.pairs.cellClicked.connect(self._show_pair)
        self.pairs.cellActivated.connect(self._show_pair)
        self.pairs.verticalHeader().setSectionsClickable(True)
        self.pairs.verticalHeader().sectionClicked.connect(self._show_pair)
        self._shape, self._ranking = QWidget(), QWidget()
        self._shape.setLayout(column(AdaptiveBox(self.scree, self.heat_map)))
        self._ranking.setLayout(column(self.title, self.pairs, gap=1))
        self.setLayout(shared((self._shape, 1), (self._ranking, 1)))

    def refresh(self) -> None:
        space = self.one_of("correlations", SPACES)
        self.space.show_value(space)
        self.ask(partial(_shape, space=space), self._show_shape, cost=LONG, key=space, part=self._shape)
        self.ask(_ranking, self._show_ranking, cost=LONG, part=self._ranking, channel="pairs")

    def _show_shape(self, shape: tuple[Floats, Floats, ResultTable]) -> None:
        variances, shares, table = shape
        self.heat_map.show_table(table)
        edges = np.arange(len(shares) + 1) + 0.5
        layers: list[Layer] = [
            *histogram(edges, 100 * shares, "accent"),
            Curve(np.column_stack([edges[:-1] + 0.5, 100 * shares.cumsum()]), "ink"),
        ]
        self.scree.draw(layers, ((0.5, 0), (max(edges[-1], 4.5), 100)))
        names, columns = [f"PC{j + 1}" for j in range(len(shares))], [tr("Eigenvalue"), tr("Share"), tr("Cumulative")]
        self.scree.result_table = ResultTable(
            tr("Scree"), names, columns, np.column_stack([variances, shares, shares.cumsum()])
        )

    def _show_ranking(self, ranking: tuple[tuple[str, ...], RankedPairs]) -> None:
        features, ranked = ranking
        self._ranked = ranked.pairs.tolist()
        names = [f"{features[first]} × {features[second]}" for first, second in self._ranked]
        cells = [[j, Formatted(share, ".1%")] for j, share in zip(ranked.j, ranked.shares, strict=True)]
        caption = tr("J of the two features alone, and its share of the J of all the features.")
        self.pairs.show_table(ResultTable(tr("Feature pairs"), names, ["J", tr("Share")], cells, caption=caption))
        if not names:
            self.title.say(tr("A pair needs two features that vary."))
        elif ranked.considered < len(features):
            self.title.say(tr("Best pairs of {count} features: click to show one").format(count=ranked.considered))
        else:
            self.title.say(tr("Best pairs: click to show one"))

    def _show_pair(self, place: int) -> None:
        if self.panel.scheduler.workers.running.get((self.panel, "pairs")):
            return  # the list on show may be of other features
        self.store.set_view("regions.plane", "features")
        for dock in ("regions", "raw", "standardized", self.panel.name):
            self.store.set_view(f"{dock}.axes", list(self._ranked[place]))


def _shape(results: Results, space: str) -> tuple[Floats, Floats, ResultTable]:
    names, matrix = correlations(results, space)
    cut = captioned(cut_short(len(names), results.transforms[space].size), tr)
    caption = f"{tr('The covariance over the product of the two deviations, on all training rows.')} {cut}".strip()
    return *scree(results, space), ResultTable(tr("Correlations"), names, names, matrix.round(12), "", caption, ".3f")


def _ranking(results: Results) -> tuple[tuple[str, ...], RankedPairs]:
    return results.sample.features, ranked_pairs(results)
