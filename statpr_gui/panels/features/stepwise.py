"""The history of a stepwise selection, and the features in and out after any of its steps."""

from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.comparison import Assessment
from statpr_core.analysis.features.size_curves import step_error
from statpr_core.analysis.features.stepwise_tables import history, history_table, step_tables
from statpr_core.evaluation.column_table import ColumnTable
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.select import SELECTION
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.engine.planner import LONG
from statpr_gui.panels.base import Panel
from statpr_gui.panels.features.page import StepPage, honest_text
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
        self.button, self.honest = push_button(tr("Select Stepwise"), lambda: self.use("stepwise")), Readout()
        self.history = SortedTableView(digits=7, label_width=5, sorts=False)
        self.history.tint = self._tint
        self.history.currentCellChanged.connect(self._choose_step)
        self.inside, self.outside = (SortedTableView(digits=7, label_width=24) for _ in range(2))
        self._titles = Readout(FAINT), Readout(FAINT)
        lower = QWidget()
        sides = zip(self._titles, (self.inside, self.outside), strict=True)
        lower.setLayout(shared(*((column(title, table, gap=1), 1) for title, table in sides)))
        self.extras.append(lower)
        self._tables = QWidget()
        self._tables.setLayout(tables := column(self.history, lower))
        self.setLayout(layout := column(row(self.button, self.honest), self._tables, self.caption))
        for box, index in ((tables, 0), (tables, 1), (layout, 1)):
            box.setStretch(index, 1)

    def _choose_step(self, index: int) -> None:
        if index >= 0:
            self._step = index + 1 if index + 1 < self.history.rowCount() else None
            self.panel.invalidate()

    def refresh(self) -> None:
        help = tr("Select stepwise as a step of the model. Each fold makes its own search.")
        self.offer(self.button, help, "stepwise")
        size = self.panel.costs.size
        cost = 2e-3 + min(size.n_rows, size.n_features) * (4e-4 + 5e-9 * size.cells)
        self.ask(partial(_tables, step=self._step), self._show, cost=cost, key=self._step, part=self._tables)
        method, most = self.in_use
        honest = partial(step_error, kind=SELECTION, method="stepwise", size=most if method == "stepwise" else None)
        self.ask(honest, self._show_honest, cost=LONG, part=self.honest, channel="error")

    def _show_honest(self, found: Assessment) -> None:
        self.honest.say(honest_text(tr("That search: {error} held-out error (95% interval {low} to {high})"), found))

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if channel != "error":
            self.caption.say("")

    def _show(self, found: Tables) -> None:
        self._on_show, moves, *sides = found
        self.history.show_columns(moves)
        for table, view, title in zip(sides, (self.inside, self.outside), self._titles, strict=True):
            view.show_columns(table)
            title.say(table.title)
        whose = tr("What a stepwise search would do on the training rows. The model does not use it.")
        if self.in_use[0] == "stepwise":
            whose = tr("The model's search, on all the training rows. Each fold makes its own.")
        self.caption.say(f"{whose} {tr('Click a step to see the features in and out after it.')} {moves.caption}")

    def _tint(self, index: int, _: int) -> QColor | None:
        return theme.tint("accent", 0.12) if index + 1 == self._on_show else None


def _tables(results: Results, step: int | None) -> Tables:
    found = history(results)
    count = min(step or len(found.moves), len(found.moves))
    return count, history_table(found, tr), *step_tables(found, count, tr)
