"""The casewise page of the Statistics dock: each row's two likeliest classes, distances and typicality."""

from functools import partial

from PySide6.QtGui import QColor

from statpr_core.analysis.casewise import ATYPICAL
from statpr_core.base.arrays import Ints
from statpr_core.export import casewise_listing
from statpr_core.working.casewise_table import FILTERS, CasewiseTable
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.panels.row_table import RowTable
from statpr_gui.widgets.controls import Choice, column, enable, row, text_button
from statpr_gui.widgets.export_requests import ListingExport
from statpr_gui.widgets.labels import FAINT, Message
from statpr_gui.widgets.pager import PAGE_ROWS, Pager

LIKELIEST = 1  # the column


class CasewisePage(Page):
    """A thousand rows at a time. Choosing a line selects its row everywhere."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._found: CasewiseTable | None = None
        self._rows: Ints = NO_ROWS  # on show, as places in the dataset
        self._sources = {"held-out": tr("Held out"), "training": tr("Training")}
        self.source = Choice(self.setter("cases"), self._sources)
        self.which = Choice(
            self.setter("rows"),
            {key: tr(title) for key, title in FILTERS.items()},
            tr("Atypical: the typicality in the likeliest class is under 0.01"),
        )
        self.number = Pager(self.setter("rows-page"))
        self.export_button = text_button(tr("Export…"), self._export, tr("Every row, as CSV or an Excel workbook"))
        self.table, self.caption = RowTable(self.store, digits=6), Message(FAINT)
        self.table.tint, self.table.explain, self.table.export = self._tint, self._explain, self._export
        self.caption.setContentsMargins(2, 0, 2, 0)
        self.setLayout(
            column(row(self.source, self.which, self.number, None, self.export_button), self.table, self.caption)
        )
        self.store.selection_changed.connect(self.table.mark)

    def refresh(self) -> None:
        holds_out, costs = self.store.project.validation.splitter.holds_out, self.panel.costs
        held_out = holds_out and self.one_of("cases", self._sources) == "held-out"
        self.source.show_value("held-out" if held_out else "training")
        help = tr("Judge each row by a model that was learnt without it, or by the model on show")
        enable(self.source, holds_out, help, tr("This validation holds no rows out."))
        self.which.show_value(self.one_of("rows", FILTERS))
        if self._found and self._found.results is self.store.results and self._found.is_held_out == held_out:
            self.panel.drop("slow")
            self._show(self._found)
            return
        scores = 2 * costs.held_out_scores if held_out else costs.deciding
        cost = scores + 2 * costs.copying + 3e-6 * costs.size.n_rows + 3e-5 * min(costs.size.n_rows, PAGE_ROWS)
        self.ask(partial(CasewiseTable, held_out=held_out), self._show, cost=cost, key=held_out)

    def _show(self, found: CasewiseTable) -> None:
        rows = found.filtered[self.one_of("rows", FILTERS)]
        self._found, self._rows = found, self.number.turn_to(self.panel.option("rows-page", 1), rows)
        self.table.positions = found.rows.positions[self._rows]
        self.table.show_table(table := found.table(self._rows, tr))
        self.table.mark()
        self.caption.say(f"{tr('Rows: {count:,}.').format(count=len(rows))} {table.caption}")

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self._found = None
        self.number.hide()
        self.caption.say("")

    def _export(self) -> None:
        ListingExport("casewise", partial(casewise_listing, self.store.results, tr)).send(self)

    def _explain(self, line: int, place: int) -> str:
        return tr(self._found.columns[place][1]) if self._found else ""

    def _tint(self, line: int, place: int) -> QColor | None:
        """A likeliest class that is not the row's own stands out, and so does a low typicality in it."""
        if not (found := self._found) or line >= len(self._rows):
            return None
        at = self._rows[line]
        is_wrong = place == LIKELIEST and found.cases.classes[0, at] != found.rows.labels[at]
        is_atypical = place == len(found.columns) // 2 and found.cases.typicality[0, at] < ATYPICAL
        return theme.tint("warning", 0.25) if is_wrong or is_atypical else None
