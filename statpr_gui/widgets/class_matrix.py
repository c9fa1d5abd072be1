"""Tables with a row for each class, which close up before they scroll."""

from PySide6.QtCore import QSize

from statpr_gui.widgets.table_view import ResultTableView

LEAST_LABEL = 9  # digits of a long row name, with its number
SQUEEZE = 4  # pixels that a heading can give up and stay whole
MOST_CLASSES = 12  # for which it asks for room


class ClassMatrixView(ResultTableView):
    """Where the names do not fit, the classes are numbered, and the columns are only as wide as their numbers."""

    def __init__(self, *, label_width: int = 16) -> None:
        super().__init__(digits=2, label_width=label_width)
        self.narrowest = 0  # the least width at which it need not scroll sideways

    def sizeHint(self) -> QSize:
        """Its height is that of rows which have not closed up."""
        lines = min(self.rowCount(), MOST_CLASSES) + 1
        return QSize(super().sizeHint().width(), lines * (self.fontMetrics().height() + 5) + 6)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(QSize(self.narrowest, 0))

    def _wanted_widths(self) -> list[int]:
        advance = self.fontMetrics().horizontalAdvance
        return [min(max(advance(text) + 7, self._least_width), advance("0") * 18) for text in self._headings]

    def _share_width(self) -> None:
        rows, columns, metrics = self.result_table.rows, self.result_table.columns, self.fontMetrics()
        diagonal = [self.text_at(at, at) for at in range(min(len(rows), MOST_CLASSES))]
        self._least_width = max(map(metrics.horizontalAdvance, ["00", *diagonal])) + 7
        labels = min(max(map(metrics.horizontalAdvance, rows), default=0) + 10, self._label_width)
        bar = self.verticalScrollBar().sizeHint().width()
        number = metrics.horizontalAdvance("00 ") * (max(map(len, rows), default=0) > 2)
        least_label = min(labels + number, metrics.horizontalAdvance("0") * LEAST_LABEL)
        narrowest = least_label + len(diagonal) * self._least_width + bar + 8
        if narrowest != self.narrowest:
            self.narrowest = narrowest
            self.updateGeometry()
        width, height = self.contentsRect().width(), self.contentsRect().height() - self.horizontalHeader().height()
        height -= bar * self.horizontalScrollBar().isVisible()
        self.close_up(height)
        width -= bar * (self._line * len(rows) > height)
        self._headings = list(columns)
        # A few names that begin differently can be told apart when cut short. The shortest are no longer than numbers.
        are_confusable = len(rows) > 3 or len({name[:4] for name in rows}) < len(rows)
        lack = labels + sum(self._wanted_widths()) - width - SQUEEZE * len(columns) * (len(rows) <= 3)
        is_numbered = are_confusable and max(map(len, rows)) > 2 and lack > 0
        for at, name in enumerate(rows):
            if item := self.verticalHeaderItem(at):
                item.setText(f"{at + 1} {name}" if is_numbered else name)
        for at, name in enumerate(columns):
            self._headings[at] = str(at + 1) if is_numbered and at < len(rows) else name
            if heading := self.horizontalHeaderItem(at):
                heading.setText(self._headings[at])
        if not is_numbered:  # so that the longest names are the first to be cut short
            fair = (width - labels) // max(len(columns), 1)
            self._least_width = max(self._least_width, min([fair, *self._wanted_widths()]))
        spare = width - sum(max(self._grown.get(at, 0), self._least_width) for at in range(len(columns)))
        self._limit_labels(min(max(spare, metrics.horizontalAdvance("0") * 4), self._label_width))
        self._size_columns()


class ClassListView(ResultTableView):
    """A list of the classes."""

    def _share_width(self) -> None:
        self.close_up(self.viewport().height())
        super()._share_width()
