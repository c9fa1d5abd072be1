"""The shares of each category's levels, from which naive Bayes decides."""

from statpr_core.working.shares import Shares
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.widgets.controls import column
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.table_view import ResultTableView


class SharesPage(Page):
    """The page of the table of shares, with the arithmetic of the line that is chosen."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.shares: Shares | None = None
        self.caption, self.table = Readout(FAINT), ResultTableView(digits=8, label_width=20)
        self.table.explain = lambda *_: self.table.result_table.caption
        self.table.currentCellChanged.connect(self._show_equations)
        self.formula = LiveFormula(tr("For the level that is chosen in the table."), side_by_side=True)
        layout = column(self.caption, gap=2)
        layout.addWidget(self.table, 4)
        layout.addWidget(self.formula, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.ask(Shares.of, self._show)

    def clear(self, channel: str) -> None:
        self.shares = None
        super().clear(channel)

    def _show(self, shares: Shares) -> None:
        self.shares = shares
        self.table.show_table(shares.table(tr))
        self.caption.say(self.table.result_table.caption)
        self._show_equations()

    def _show_equations(self) -> None:
        if self.shares:
            line = min(max(self.table.currentRow(), 0), len(self.shares.lines) - 1)
            self.formula.show_equations(self.shares.equations(line), self.table.result_table)
