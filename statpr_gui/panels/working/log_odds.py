"""Logistic regression's table of coefficients, for one class against the first."""

from statpr_core.base.messages import Problem
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.log_odds import COLUMNS, Coefficients
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.widgets.controls import Choice, column, row
from statpr_gui.widgets.labels import FAINT, Message, Readout, embolden
from statpr_gui.widgets.table_view import ResultTableView

MOST_LISTED = 1000  # features


class LogOddsPage(Page):
    """The page of the coefficients and odds ratios."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.group = Choice(self.setter("odds"), help=tr("The class whose table is on show"))
        self.group.setMinimumContentsLength(10)
        self.controls.setLayout(row(self.group))
        self.title, self.table, self.caption = Readout(), ResultTableView(digits=10, label_width=26), Message(FAINT)
        embolden(self.title)
        formulas = {tr(name): tr(formula) for name, formula in COLUMNS.items()}
        self.table.explain = lambda _, column: formulas[self.table.result_table.columns[column]]
        layout = column(self.title, self.table, self.caption)
        layout.setStretchFactor(self.table, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        wanted, costs = self.panel.option("odds", ""), self.panel.costs

        def compute(results: Results) -> tuple[ResultTable, str, dict[str, str]]:
            if (found := Coefficients.of(results)) is None:
                raise Problem("no-log-odds", "Only logistic regression has odds ratios. Choose it as the model.")
            names = {results.dataset.rows.keys[k]: results.dataset.names[k] for k in found.odds.classes[1:]}
            index = list(names).index(wanted) if wanted in names else 0
            return found.table(index, tr, MOST_LISTED), list(names)[index], names

        self.ask(compute, self._show, cost=2 * costs.fit, key=wanted)

    def _show(self, found: tuple[ResultTable, str, dict[str, str]]) -> None:
        table, key, names = found
        self.group.show_value(key, names)
        self.group.setVisible(len(names) > 1)
        self.title.say(table.title)
        self.table.show_table(table)
        self.caption.say(table.caption)

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self.group.hide()
        self.caption.say("")
