"""The history of a stepwise selection, and the features in and out after any of its steps."""

from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.features.stepwise_tables import history, history_table, step_tables
from statpr_core.evaluation.column_table import ColumnTable
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.select import SELECTION
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.features.page import StepPage
from statpr_gui.panels.paged import shared
from statpr_gui.widgets.controls import column, push_button, row
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.sorted_table import SortedTableView

Tables = tuple[int, ColumnTable, ColumnTable, ColumnTable]  # the step on show, the history, and the features in and out


class StepwisePage(StepPage):
    """SPSS's stepwise tables. They are shown whether or not the step is on."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, SELECTION)
        self._step: int | None = None  # None follows the last
        self._on_show = 0
        self.button, self.status = push_button(tr("Select Stepwise"), lambda: self.use("stepwise")), Readout()
        self.history = SortedTableView(digits=7, label_width=5, sorts=False)
        self.history.tint = self._tint
        self.history.currentCellChanged.connect(self._choose_step)
        self.inside, self.outside = (SortedTableView(digits=7, label_width=24) for _ in range(2))
        self._titles = Readout(FAINT), Readout(FAINT)
        lower = QWidget()
        sides = zip(self._titles, (self.inside, self.outside), strict=True)
        lower.setLayout(shared(*((column(title, table, gap=1), 1) for title, table in sides)))
        self.extras.append(lower)
        self.setLayout(layout := column(row(self.button, self.status), self.history, lower, self.caption))
        for index in (1, 2):
            layout.setStretch(index, 1)

    def _choose_step(self, index: int) -> None:
        if index >= 0:
            self._step = index + 1 if index + 1 < self.history.rowCount() else None
            self.panel.invalidate()

    def refresh(self) -> None:
        help = tr("Select stepwise as a step of the model. Each fold makes its own search.")
        self.offer(self.button, help, "stepwise")
        size = self.panel.costs.size
        cost = 2e-3 + min(size.n_rows, size.n_features) * (4e-4 + 5e-9 * size.cells)
        self.ask(partial(_tables, step=self._step), self._show, cost=cost, key=self._step)

    def _show(self, found: Tables) -> None:
        self._on_show, moves, *sides = found
        self.history.show_columns(moves)
        for table, view, title in zip(sides, (self.inside, self.outside), self._titles, strict=True):
            view.show_columns(table)
            title.say(table.title)
        self.caption.say(f"{tr('Click a step to see the features in and out after it.')} {moves.caption}")
        if self.in_use[0] == "stepwise":
            self.status.say(tr("The model's search, on all the training rows. Each fold makes its own."))
        else:
            self.status.say(tr("What a stepwise search would do on the training rows. The model does not use it."))

    def _tint(self, index: int, _: int) -> QColor | None:
        return theme.tint("accent", 0.12) if index + 1 == self._on_show else None


def _tables(results: Results, step: int | None) -> Tables:
    found = history(results)
    count = min(step or len(found.moves), len(found.moves))
    return count, history_table(found, tr), *step_tables(found, count, tr)
