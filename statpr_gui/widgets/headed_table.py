"""A table that gives up words and then columns before it scrolls sideways."""

from collections.abc import Sequence

from statpr_gui.widgets.table_headings import heading_item
from statpr_gui.widgets.table_view import ResultTableView

LEAST_LABEL = 9  # digits of a row's name


class HeadedTableView(ResultTableView):
    """A result table whose headings stay whole.

    In a narrow place they lose what they have in brackets, a row's name loses what it has before a dot, and at last
    the spare columns are hidden. Copy and Export take everything.
    """

    def __init__(self, *, digits: int, label_width: int = 16, spare_columns: Sequence[int] = ()) -> None:
        """`spare_columns` are in the order in which they go."""
        super().__init__(digits=digits, label_width=label_width)
        self._spare_columns = spare_columns

    def _share_width(self) -> None:
        advance, rows, names = self.fontMetrics().horizontalAdvance, self.result_table.rows, self.result_table.columns
        # Not from the viewport, which changes with what is decided here.
        scrolls = len(rows) * self._line > self.contentsRect().height() - self.horizontalHeader().height()
        room = self.contentsRect().width() - scrolls * self.verticalScrollBar().sizeHint().width()

        def labels_width(labels: Sequence[str]) -> int:
            return min(max(map(advance, labels), default=0) + 10, self._label_width)

        self._headings, labels = list(names), list(rows)
        if sum(self._wanted_widths()) + labels_width(labels) > room:
            self._headings = [name.partition("(")[0] for name in names]
        widths = dict(enumerate(self._wanted_widths()))
        if max(map(advance, labels), default=0) + 10 > min(room - sum(widths.values()), self._label_width):
            labels = [name.rpartition(" · ")[2] for name in rows]
        least = min(labels_width(labels), LEAST_LABEL * advance("0") + 10)
        for column in self._spare_columns:
            if sum(widths.values()) + least > room:
                widths.pop(column, None)
        for column, (text, name) in enumerate(zip(self._headings, names, strict=True)):
            self.setHorizontalHeaderItem(column, heading_item(text, name))
            self.setColumnHidden(column, column not in widths)
        for row, text in enumerate(labels):
            if item := self.verticalHeaderItem(row):
                item.setText(text)
        self._limit_labels(min(max(room - sum(widths.values()), least), self._label_width))
        self.updateGeometries()
        self._size_columns()
