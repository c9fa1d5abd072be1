"""The discriminant tables, a page for each, with its formula, its divisor and scaling, and how to read it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QMenu, QToolButton

from statpr_core.base.messages import phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.copying import latex_table, tab_separated
from statpr_core.working.equations import TABLE_FORMULAS
from statpr_core.working.notation import Equation
from statpr_core.working.tables import TABLES, all_tables, table
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.casewise import CasewisePage
from statpr_gui.panels.paged import Page, PagedPanel, PageSpec, is_tall, shared
from statpr_gui.widgets.controls import Choice, column, row, scrolling
from statpr_gui.widgets.copying import TABLE_FORMS, Writer
from statpr_gui.widgets.labels import FAINT, Message
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.table_view import ResultTableView


class TablePage(Page):
    """The page of one discriminant table."""

    def __init__(self, key: str, panel: Panel) -> None:
        super().__init__(panel)
        self._key, symbol = key, TABLE_FORMULAS[key]
        self.group = Choice(self.setter("class"), help=tr("The class whose table is on show"))
        self.group.setMinimumContentsLength(10)
        self.controls.setLayout(row(self.group))
        self.group.setVisible(TABLES[key].per_class)
        self.table, self.formula, self.caption = (
            ResultTableView(digits=10, label_width=26),
            LiveFormula(lines=4),
            Message(FAINT),
        )
        self.table.explain = lambda *_: f"{symbol.text}\n{self.table.result_table.caption}"
        self.caption.setContentsMargins(2, 0, 0, 0)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        # A long caption scrolls by itself, or the whole dock would, as well as the table.
        scroller = scrolling(self.caption)
        self._parts_box = shared((self.table, 5), (column(self.formula, scroller), 3))
        self.setLayout(self._parts_box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a tall dock the table takes the whole width, with its explanation beneath."""
        directions = QBoxLayout.Direction
        self._parts_box.setDirection(directions.TopToBottom if is_tall(self) else directions.LeftToRight)
        self._parts_box.setStretch(0, 9 if is_tall(self) else 5)

    def refresh(self) -> None:
        wanted = self.panel.option("class", "")

        def compute(results: Results) -> tuple[ResultTable, dict[str, str]]:
            rows = results.dataset.rows
            result_table = table(results, self._key, tr, group=rows.index_of(wanted))
            return result_table, dict(zip(rows.keys, results.dataset.names, strict=True))

        self.ask(compute, partial(self._show, wanted), cost=self.panel.costs.matrices, key=wanted)

    def _show(self, wanted: str, found: tuple[ResultTable, dict[str, str]]) -> None:
        result_table, names = found
        self.group.show_value(wanted, names)
        self.table.show_table(result_table)
        if not self.store.in_gesture:
            self.caption.say(result_table.caption)
        self.formula.show_equations([Equation([TABLE_FORMULAS[self._key]])], result_table)

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self.caption.say("")


PAGES = {key: PageSpec(kind.title, partial(TablePage, key)) for key, kind in TABLES.items()}
PAGES["casewise"] = PageSpec(phrase("Casewise statistics"), CasewisePage, phrase("misclassified rows, typicality"))


class StatisticsPanel(PagedPanel):
    """The Statistics dock."""

    page_specs = PAGES

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.copy_all = QToolButton()
        self.copy_all.setText(tr("Copy All Tables"))
        self.copy_all.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(self.copy_all)
        for title, write in TABLE_FORMS.items():
            menu.addAction(tr(title), partial(self._copy_all, write))
        self.copy_all.setMenu(menu)
        self.header.insertWidget(0, self.copy_all)
        self.store.changed.connect(self._forget_copy)

    def refresh(self) -> None:
        self.ignores_steps = self.option("page", "") != "casewise"
        super().refresh()

    def _copy_all(self, write: Writer) -> None:
        def compute(results: Results) -> str:
            return "\n".join(_titled(result_table, write) for result_table in all_tables(results, tr))

        self.ask_later("copy", compute, QApplication.clipboard().setText, title=tr("Copying"))

    def _forget_copy(self) -> None:
        self.drop("copy")

    def clear(self, channel: str) -> None:
        if channel != "copy":
            super().clear(channel)


def _titled(result_table: ResultTable, write: Writer) -> str:
    """A table as text, with its title and caption where the form does not include them."""
    if write is latex_table:
        return write(result_table, tr)
    caption = f"{result_table.caption}\n" if write is tab_separated else "\n"
    return f"{result_table.title}\n{write(result_table, tr)}{caption}"
