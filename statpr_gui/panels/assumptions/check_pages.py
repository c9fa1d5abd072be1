"""The pages of the three checks on all the features together: normality, equal covariances and outlying rows."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from statpr_core.base.messages import captioned
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.project import ClassSpec
from statpr_core.working.assumptions.checks import Assumptions
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.assumptions.normality import FIGURES, PRODUCTS
from statpr_core.working.assumptions.outliers import ChiSquaredPlot, FarRows
from statpr_core.working.equations import TABLE_FORMULAS
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.engine.selection import select
from statpr_gui.panels.assumptions.finding_view import FindingView
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page, is_tall, shared
from statpr_gui.panels.row_table import RowTable
from statpr_gui.plot.distribution_charts import ChiSquaredChart
from statpr_gui.widgets.controls import column, enable, row, text_button
from statpr_gui.widgets.labels import FAINT, Message
from statpr_gui.widgets.table_view import ResultTableView


def checking_cost(costs: Costs) -> float:
    """The checks' seconds: every row through the steps, whitened and sorted, and then Mardia's third moments."""
    n_rows, n_features = costs.size.n_rows, costs.size.n_features
    whitening = costs.size.cells * (3e-8 + 2e-10 * min(n_rows, n_features))
    moments = 2e-10 * min(n_rows * n_features * min(n_rows, n_features**2), PRODUCTS)
    return 2e-3 * costs.size.n_classes + costs.scoring(n_rows) + 4e-7 * n_rows + whitening + moments


@dataclass(frozen=True, eq=False)
class _CheckShown:
    """All that a page shows of one check."""

    finding: Finding
    remark: str
    tables: list[ResultTable]
    classes: tuple[ClassSpec, ...]
    plot: ChiSquaredPlot | None
    far: FarRows | None


class _CheckPage(Page):
    """A check's finding, above its tables. Each table has its caption beneath it, in a tall dock."""

    def __init__(self, panel: Panel, key: str, tables: list[ResultTableView]) -> None:
        super().__init__(panel)
        self._key, self.tables, self.finding = key, tables, FindingView()
        self.captions = [Message(FAINT) for _ in tables]
        self.blocks: list[QWidget] = []
        for table, caption in zip(tables, self.captions, strict=True):
            caption.setContentsMargins(2, 0, 2, 0)
            holder, block = QWidget(), QWidget()
            holder.setLayout(column(caption))
            block.setLayout(column(table, holder, gap=2))
            self.extras.append(holder)
            self.blocks.append(block)

    def refresh(self) -> None:
        self.ask(partial(_shown, self._key), self.show_check, cost=checking_cost(self.panel.costs))

    def show_check(self, shown: _CheckShown) -> None:
        for view, table in zip(self.tables, shown.tables, strict=True):
            view.show_table(table)
        if not self.store.in_gesture:  # words of another length would move the plot
            self.finding.show_finding(shown.finding, shown.remark)
            for caption, table in zip(self.captions, shown.tables, strict=True):
                caption.say(table.caption)

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self.finding.show_finding(None)
        for caption in self.captions:
            caption.say("")


def _shown(key: str, results: Results) -> _CheckShown:
    assumptions = Assumptions(results)
    check = assumptions.checks[key]
    plot = None if key == "covariances" else assumptions.outliers.chi_squared_plot(tr)
    far = assumptions.outliers.farthest if key == "outliers" else None
    remark = captioned(assumptions.subject.notes(tr), tr)
    return _CheckShown(check.finding, remark, check.tables(tr), results.dataset.classes, plot, far)


def _low_table(digits: int) -> ResultTableView:
    """A table that is no taller than its rows."""
    table = ResultTableView(digits=digits, label_width=20)
    table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
    return table


class NormalityPage(_CheckPage):
    """The χ² plot, and Mardia's test."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, "normality", [_low_table(6)])
        self.chart = ChiSquaredChart(partial(select, self.store))
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # or a low dock would scroll
        self.tables[0].explain = lambda _, place: tr(list(FIGURES.values())[place])
        self._box = column(self.chart, self.blocks[0], None)
        self._box.setStretch(0, 1000)  # so that the stretch at the end takes the room only where there is no plot
        layout = column(self.finding)
        layout.addLayout(self._box, 1)
        self.setLayout(layout)
        self.store.selection_changed.connect(self._mark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low dock the table goes beside the plot."""
        super().resizeEvent(event)
        directions, tall = QBoxLayout.Direction, is_tall(self.panel)
        self._box.setDirection(directions.TopToBottom if tall else directions.LeftToRight)
        self._box.setStretch(1, 0 if tall else 1500)
        policies = QSizePolicy.Policy
        self.tables[0].setSizePolicy(policies.Ignored, policies.Maximum if tall else policies.Expanding)

    def show_check(self, shown: _CheckShown) -> None:
        super().show_check(shown)
        self.chart.show_plot(shown.plot, shown.classes, steady=self.store.in_gesture)
        self._mark()

    def _mark(self) -> None:
        self.chart.mark(self.store.marks.selection)


class CovariancePage(_CheckPage):
    """Box's M, and the spread of each class."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, "covariances", [_low_table(9), _low_table(9)])
        test = self.tables[0]
        test.explain = lambda *_: f"{TABLE_FORMULAS['box_m'].text}\n{test.result_table.caption}"
        self.setLayout(column(self.finding, *self.blocks, None, gap=10))


class OutlierPage(_CheckPage):
    """The χ² plot, and the rows that lie farthest out. A click on either selects a row."""

    def __init__(self, panel: Panel) -> None:
        self.table = RowTable(panel.store, digits=6)
        super().__init__(panel, "outliers", [self.table])
        self.chart = ChiSquaredChart(partial(select, self.store))
        self._far: FarRows | None = None
        self.table.tint = self._tint
        self.select_all = text_button(tr("Select Outliers"), self._select_outliers)
        self.controls.setLayout(row(self.select_all))
        layout, parts = column(self.finding), shared((self.chart, 2), (self.blocks[0], 3))
        for part in (self.chart, self.blocks[0]):  # or a low dock would scroll
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout.addLayout(parts, 1)
        self.setLayout(layout)
        self.store.selection_changed.connect(self._mark)

    def show_check(self, shown: _CheckShown) -> None:
        self._hold(shown.far)
        super().show_check(shown)
        self.chart.show_plot(shown.plot, shown.classes, steady=self.store.in_gesture)
        self._mark()

    def _hold(self, far: FarRows | None) -> None:
        self._far, self.table.positions = far, far.positions if far else np.zeros(0, int)
        has_any = bool(far and far.is_outlier.any())
        enable(self.select_all, has_any, tr("Select every outlier in the list"), tr("No row is an outlier."))

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self._hold(None)

    def _mark(self) -> None:
        self.chart.mark(self.store.marks.selection)
        self.table.mark()

    def _select_outliers(self) -> None:
        if self._far:
            select(self.store, self._far.positions[self._far.is_outlier])

    def _tint(self, place: int, _: int) -> QColor | None:
        is_outlier = self._far and place < len(self._far.is_outlier) and self._far.is_outlier[place]
        return theme.tint("warning", 0.15) if is_outlier else None
