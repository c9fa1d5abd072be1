"""A table of numbers that can change with every frame, be copied, and be typed into."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QHelpEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QMenu,
    QTableWidget,
    QTableWidgetItem,
    QToolTip,
)

from statpr_core.evaluation.result_table import ResultTable, cell_text
from statpr_core.working.copying import tab_separated
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.copying import TABLE_FORMS, Writer, copy_table
from statpr_gui.widgets.export_requests import FigureActions, TableExport, figure_name
from statpr_gui.widgets.table_cells import CellPainter, ShownCell
from statpr_gui.widgets.table_headings import flatten, heading_item

Cell = tuple[int, int]
MANY_COLUMNS = 100  # more get one width, as sizing thousands one by one takes a second
NAMED = 1000  # rows and columns that get their headings at once; the others get theirs when they come into sight
EMPTY = ResultTable("", (), (), ())


class ResultTableView(QTableWidget):
    """Shows a result table. Only the cells in sight are filled, and only those that changed are repainted.

    A model written in Python would be called seven times for every cell of every frame.
    """

    edited = Signal(int, int, str)

    def __init__(self, *, digits: int = 6, label_width: int = 16, numbers_columns: bool = False) -> None:
        """The least width of a column, and the greatest of the row names, in digits.

        A matrix whose rows repeat its columns' names may number the columns, when the names are long.
        """
        super().__init__()
        self._numbers_columns = numbers_columns
        self._headings: list[str] = []
        self._row_headings: list[str] = []
        self.result_table = EMPTY
        self.explain: Callable[[int, int], str] | None = None  # the tooltip: a number's formula
        self.tint: Callable[[int, int], QColor | None] | None = None
        self.icon: Callable[[int, int], QIcon | None] | None = None  # asked again when the row names change
        self.editable: Callable[[int, int], bool] | None = None
        self.export: Callable[[], object] = lambda: TableExport(self.whole_table).send(self)
        self._shown: dict[Cell, ShownCell] = {}
        self._painter = CellPainter(QFontMetricsF(self.font(), self))
        self._grown: dict[int, int] = {}  # the least widths of the columns that have held longer numbers
        self._digits, digit = digits, self.fontMetrics().horizontalAdvance("0")
        self._least_width, self._line = digits * digit + 10, self.fontMetrics().height() + 5
        across, down = self.horizontalHeader(), self.verticalHeader()
        for header in (across, down):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setHighlightSections(False)
            header.setSectionsClickable(False)
            header.setMinimumSectionSize(8)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        across.setFixedHeight(self._line + 2)
        down.setDefaultSectionSize(self._line)
        self.set_label_width(label_width)
        self.setWordWrap(False)
        flatten(self)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._offer_copy)
        self.itemChanged.connect(self._typed)
        self.horizontalScrollBar().valueChanged.connect(self._fill)
        self.verticalScrollBar().valueChanged.connect(self._fill)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)

    def set_label_width(self, digits: int) -> None:
        """Set the greatest width of the row names."""
        self._label_width = digits * self.fontMetrics().horizontalAdvance("0") + 10
        self._limit_labels(self._label_width)

    def close_up(self, height: int) -> None:
        """Set the rows closer together, as far as the text allows, if that is what fits them in this height."""
        text = self.fontMetrics().height()
        if (line := min(max(height // max(self.rowCount(), 1), text), text + 5)) != self._line:
            self._line = line
            self.verticalHeader().setDefaultSectionSize(line)

    def widen_for_texts(self, digits: int) -> None:
        """Make each column as wide as its longest text, up to a width in digits."""
        advance = self.fontMetrics().horizontalAdvance
        for column, cells in enumerate(zip(*self.result_table.cells, strict=True)):
            widest = max((advance(cell[: 2 * digits]) for cell in cells if isinstance(cell, str)), default=0)
            self._grown[column] = max(min(widest, digits * advance("0")) + 14, self._least_width)
        self._share_width()

    def _limit_labels(self, width: int) -> None:
        if width != self.verticalHeader().maximumWidth():
            self.verticalHeader().setMaximumWidth(width)
            self.updateGeometries()

    def show_table(self, table: ResultTable) -> None:
        before, self.result_table = self.result_table, table
        is_reshaped = list(before.rows) != list(table.rows) or list(before.columns) != list(table.columns)
        if is_reshaped or before.title != table.title:
            self._drop_typing()
        if is_reshaped:
            self.result_table = EMPTY  # changing the shape scrolls and resizes, which must not fill a half-made table
            self._headings = []  # nor size its columns as the old one's
            self._shown.clear()
            self._grown.clear()
            self.clear()
            if len(table.columns) > MANY_COLUMNS >= len(before.columns):
                self.setColumnCount(0)  # or the first columns would keep widths of their own
            self.setRowCount(len(table.rows))
            self.setColumnCount(len(table.columns))
            self.result_table = table
            names = table.columns
            is_crowded = self._numbers_columns and len(names) > 2 and max(map(len, names)) > 6
            self._headings = [str(j + 1) for j in range(len(names))] if is_crowded else list(names)
            numbers = dict(zip(names, self._headings, strict=True)) if is_crowded else {}
            self._row_headings = [
                f"{numbers[name]} {name.rsplit(' (', 1)[0]}" if name in numbers else name for name in table.rows
            ]
            self._name_sections(range(min(len(table.rows), NAMED)), range(min(len(names), NAMED)))
            self.setAccessibleName(table.title)
            self.updateGeometries()
            self._share_width()
            self.updateGeometry()
        self._fill()

    def _name_sections(self, rows: range, columns: range) -> None:
        for row in rows:
            if self.verticalHeaderItem(row) is None:
                self.setVerticalHeaderItem(row, heading_item(self._row_headings[row], self.result_table.rows[row]))
        for column in columns:
            if self.horizontalHeaderItem(column) is None:
                name = self.result_table.columns[column]
                self.setHorizontalHeaderItem(column, heading_item(self._headings[column], name))

    def _drop_typing(self) -> None:
        """Discard what is half typed.

        It was meant for the old table, and moving the cursor would enter it in the new one.
        """
        if self.indexWidget(self.currentIndex()):
            QApplication.removePostedEvents(self.itemDelegate(), QEvent.Type.MetaCall)  # Enter commits a turn later
            self.reset()

    def text_at(self, row: int, column: int) -> str:
        return self.result_table.text(row, column, tr)

    def sizeHint(self) -> QSize:
        width = self.verticalHeader().sizeHint().width() + sum(self._wanted_widths()[:12])
        return QSize(width + 4, (min(self.rowCount(), 12) + 1) * self._line + 6 + self._bar_height())

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * self._line + 6 + self._bar_height())

    def _bar_height(self) -> int:
        """What the sideways scroll bar takes from the rows."""
        bar = self.horizontalScrollBar()
        return bar.sizeHint().height() if bar.maximum() else 0

    def _wanted_widths(self) -> list[int]:
        advance = self.fontMetrics().horizontalAdvance
        names = self._headings[:MANY_COLUMNS]
        return [min(max(advance(name) + 10, self._least_width), 3 * self._least_width) for name in names]

    def _share_width(self) -> None:
        """The row names give way to a lone column, which has no scroll bar to bring its end into sight."""
        labels = self._label_width
        if len(self._headings) == 1:
            room = self.contentsRect().width() - self.verticalScrollBar().sizeHint().width()
            labels = min(labels, max(room - self._grown.get(0, self._least_width), room // 3, 0))
        self._limit_labels(labels)
        if labels < self._label_width:
            self.updateGeometries()  # Qt ignores one that is asked for within another, as the limit's may have been
        self._size_columns()

    def _size_columns(self) -> None:
        """Stretch the columns to fill the room, or squeeze the wide ones before scrolling."""
        if len(self.result_table.columns) > MANY_COLUMNS:
            width = max(*self._wanted_widths(), *self._grown.values())
            if width != self.horizontalHeader().defaultSectionSize():
                self.horizontalHeader().setDefaultSectionSize(width)
            return
        wanted, room = self._wanted_widths(), self.viewport().width()
        columns = [column for column in range(len(wanted)) if not self.isColumnHidden(column)]
        least = [self._grown.get(column, self._least_width) for column in columns]
        wanted = [max(wanted[column], floor) for column, floor in zip(columns, least, strict=True)]
        extra = [width - floor for width, floor in zip(wanted, least, strict=True)]
        spare = room - sum(least)
        for at, width in enumerate(wanted):
            if spare >= sum(extra):
                width += (spare - sum(extra)) // len(wanted)
            elif spare >= 0:
                width = least[at] + extra[at] * spare // sum(extra)
            self.setColumnWidth(columns[at], width)

    def _in_sight(self, area: QRect) -> tuple[range, range]:
        """The rows and the columns in a part of the viewport."""
        last_row, last_column = self.rowAt(area.bottom() + 1), self.columnAt(area.right() + 1)
        rows = range(max(self.rowAt(area.top()), 0), last_row + 1 if last_row >= 0 else len(self.result_table.rows))
        stop = last_column + 1 if last_column >= 0 else len(self.result_table.columns)
        return rows, range(max(self.columnAt(area.left()), 0), stop)

    def _fill(self) -> None:
        if (table := self.result_table) is EMPTY:
            return
        rows, columns = self._in_sight(self.viewport().rect())
        if max(rows.stop, columns.stop) > NAMED:
            self._name_sections(rows, columns)
        tint_at, is_editable, known, digits = self.tint, self.editable, self._shown, self._digits
        changed, long = [], []
        # One repaint costs less than announcing each cell, and only what is typed reaches itemChanged.
        with QSignalBlocker(self.model()):
            for row in rows:
                values = table.cells[row]
                for column in columns:
                    cell = known.get((row, column)) or self._new_cell(row, column)
                    text = cell_text(value := values[column], table.number_format, tr)
                    tint, editable = tint_at and tint_at(row, column), bool(is_editable and is_editable(row, column))
                    if (text, tint, editable) != (cell.text, cell.tint, cell.is_editable):
                        cell.write(text, tint, editable, not isinstance(value, str))
                        changed.append(row)
                        if len(text) > digits and cell.is_number:
                            long.append((column, text))
        if changed:
            height = (changed[-1] - changed[0] + 1) * self._line
            self.viewport().update(0, self.rowViewportPosition(changed[0]), self.viewport().width(), height)
        if long:
            self._make_room(long)

    def _make_room(self, numbers: list[tuple[int, str]]) -> None:
        """Widen the columns whose numbers have grown. A number is never cut short: 4.7e-105 would read as 4.7e-1."""
        grown, before = self._grown, dict(self._grown)
        for column, text in numbers:
            grown[column] = max(round(self._painter.width_of(text)) + 7, grown.get(column, self._least_width))
        if grown != before and any(width > self.columnWidth(column) for column, width in grown.items()):
            self._share_width()

    def _new_cell(self, row: int, column: int) -> ShownCell:
        item = QTableWidgetItem()
        if icon := self.icon and self.icon(row, column):
            item.setIcon(icon)
        else:
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        cell = self._shown[row, column] = ShownCell(item)
        self.setItem(row, column, item)
        return cell

    def _typed(self, item: QTableWidgetItem) -> None:
        row, column, text = item.row(), item.column(), item.text()
        # The last good value returns at once, and stays if the edit is refused.
        if cell := self._shown.get((row, column)):
            cell.text = None
        self._fill()
        self.edited.emit(row, column, text)

    def _offer_copy(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, write in TABLE_FORMS.items():
            menu.addAction(tr(title), partial(self.copy, write))
        menu.addSeparator()
        menu.addAction(tr("Export Table…"), self.export)
        if figure_name(self):
            FigureActions(self, menu).send(self)
        menu.popup(self.viewport().mapToGlobal(place))

    @property
    def whole_table(self) -> ResultTable:
        """What Copy and Export take."""
        return self.result_table

    def copy(self, write: Writer = tab_separated) -> None:
        copy_table(self, self.whole_table, write)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.copy() if event.matches(QKeySequence.StandardKey.Copy) else super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
        self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The style is needed only for icons, the focus, a selection and a disabled look."""
        if self.icon or self.hasFocus() or self.selectionModel().hasSelection() or not self.isEnabled():
            super().paintEvent(event)
            return
        rows, columns = self._in_sight(event.rect())
        spans = [(column, self.columnViewportPosition(column), self.columnWidth(column)) for column in columns]
        known, line, paint = self._shown, self._line, self._painter.paint
        with QPainter(self.viewport()) as painter:
            for row in rows:
                cells = [(cell, left, width) for column, left, width in spans if (cell := known.get((row, column)))]
                paint(painter, cells, self.rowViewportPosition(row), line)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            explained = self.explain(index.row(), index.column()) if self.explain else self.result_table.caption
            QToolTip.showText(event.globalPos(), tip(explained or self.result_table.title), self)
            return True
        return super().viewportEvent(event)
