"""A table that sorts by a click on a heading, and stays quick with tens of thousands of rows."""

from dataclasses import replace

from statpr_core.evaluation.column_table import ColumnTable
from statpr_core.evaluation.result_table import ResultTable
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.table_view import ResultTableView

LISTED_ROWS = 500


class SortedTableView(ResultTableView):
    """Lists the first rows in the chosen order. Copy and Export take them all."""

    def __init__(self, *, digits: int = 6, label_width: int = 16, sorts: bool = True) -> None:
        super().__init__(digits=digits, label_width=label_width)
        self._given: ColumnTable | None = None
        self.whole: ColumnTable | None = None  # sorted and filtered
        self._order: tuple[str, bool] | None = None  # a column's title, and whether it descends
        self._wanted = ""
        self.explain = self._explain
        if sorts:
            self.horizontalHeader().setSectionsClickable(True)
            self.horizontalHeader().sectionClicked.connect(self._sort)
            self.cellActivated.connect(lambda _, column: self._sort(column))

    def show_columns(self, table: ColumnTable) -> None:
        self._given, table = table, table.containing(self._wanted)
        titles = [series.title for series in table.series]
        if self._order and self._order[0] in titles:
            column, descending = titles.index(self._order[0]), self._order[1]
            table = table.sorted_by(column, descending=descending)
            titles[column] += " ▾" if descending else " ▴"
        self.whole, listed = table, table.taken(slice(LISTED_ROWS)).result_table
        if len(table) > LISTED_ROWS:
            rest = f"… +{len(table) - LISTED_ROWS:,}"
            cells = [*(table[row] for row in range(LISTED_ROWS)), [""] * len(titles)]
            listed = replace(listed, rows=[*listed.rows, rest], cells=cells)
        super().show_table(replace(listed, columns=titles))
        if last := self.verticalHeaderItem(LISTED_ROWS):
            last.setToolTip(tip(tr("Only the first rows are listed. Sorting, Copy and Export take them all.")))

    def show_table(self, table: ResultTable) -> None:
        self._given = self.whole = None
        super().show_table(table)

    def find_rows(self, text: str) -> None:
        """List only the rows whose names hold this text."""
        self._wanted = text
        self._show_again()

    def _explain(self, row: int, column: int) -> str:
        """A column's definition, or else the cell in full."""
        return (self.whole.series[column].help if self.whole else "") or self.text_at(row, column)

    @property
    def whole_table(self) -> ResultTable:
        return self.result_table if self.whole is None else self.whole.result_table

    def _sort(self, column: int) -> None:
        if self._given:
            series = self._given.series[column]
            is_again = self._order == (series.title, series.is_best_high)
            self._order = series.title, series.is_best_high != is_again
            self._show_again()

    def _show_again(self) -> None:
        if self._given:
            self.show_columns(self._given)
            self.scrollToTop()
