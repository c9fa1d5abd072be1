"""The table's mouse and keys. The selection is the store's: Qt's own takes seconds over a million scattered rows."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QAbstractItemModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from statpr_core.analysis.row_predictions import USES, Field
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.panels.table.model import NEW_ROW, Index, RowsModel
from statpr_gui.panels.table.page import RowsPage
from statpr_gui.widgets.table_headings import flatten

Modifier = Qt.KeyboardModifier
Hint = QAbstractItemDelegate.EndEditHint
Typed = Callable[[int, Field, str], int]  # takes what was typed in a cell, and returns its row's position afterwards
_TABS = {Hint.EditNextItem: 1, Hint.EditPreviousItem: -1}
MOST_FITTED = 150  # columns; the rest have one width


class _Typing(QStyledItemDelegate):
    """The cells' delegate. An editor keeps to the row that it was opened on, even if the rows are sorted again."""

    def __init__(self, view: "RowsView", typed: Typed) -> None:
        super().__init__(view)
        self._rows, self._typed = view.rows, typed
        self.cell: tuple[int, Field] | None = None

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self.cell = self._rows.position(index.row()), self._rows.fields[index.column()]
        return QLineEdit(parent, frame=False)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified() and self.cell:
            editor.setModified(False)
            self.cell = self._typed(*self.cell, editor.text()), self.cell[1]


class RowsView(QTableView):
    """The table view of the rows."""

    chosen = Signal(object, str)  # positions, and how they join the selection
    copy_wanted = Signal()

    def __init__(self, typed: Typed) -> None:
        super().__init__()
        self.rows = RowsModel(self)
        self.setModel(self.rows)
        self._typing = _Typing(self, typed)
        self.setItemDelegate(self._typing)
        self._anchor = 0
        self._headings: list[str] = []
        self._digit, line = self.fontMetrics().horizontalAdvance("0"), self.fontMetrics().height() + 5
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setIconSize(QSize(line - 6, line - 6))
        flatten(self, 4)  # a heading set to the right may be followed by one set to the left
        self.setAlternatingRowColors(True)
        across, down = self.horizontalHeader(), self.verticalHeader()
        for header in (across, down):
            header.setHighlightSections(False)
            header.setMinimumSectionSize(8)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        across.setFixedHeight(line + 2)
        across.setDefaultSectionSize(11 * self._digit + 10)
        across.setSortIndicatorShown(True)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setDefaultSectionSize(line)
        down.sectionPressed.connect(self._name_pressed)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 60)

    @property
    def is_editing(self) -> bool:
        return self.state() == QAbstractItemView.State.EditingState

    def show_page(self, page: RowsPage | None, *, follow: bool) -> None:
        """Show a page. To `follow` is to keep the current cell on its row, wherever that is now."""
        rows, current = self.rows, self.currentIndex()
        position, before = rows.position(current.row()), rows.order
        field = rows.fields[current.column()] if current.isValid() else None
        rows.show_page(page)
        if len(rows.order) < len(before):
            # A header that is painted while scrolled past its end paints every one of its sections.
            self.doItemsLayout()
            self.verticalHeader().setOffsetToSectionPosition(self.verticalScrollBar().value())
        if follow and field and before is not rows.order and not self.is_editing:
            self._go_to(position, field)
        if page:
            self._fit(page)
        else:
            self._headings = []
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            part.viewport().update()

    def _go_to(self, position: int, field: Field) -> bool:
        """Make a cell the current one, without scrolling. Returns whether the table has it."""
        found = np.flatnonzero(self.rows.order == position)
        if not len(found) or field not in self.rows.fields:
            return False
        self.setAutoScroll(False)
        self.setCurrentIndex(self.rows.index(int(found[0]), self.rows.fields.index(field)))
        self.setAutoScroll(True)
        return True

    def _fit(self, page: RowsPage) -> None:
        advance, digit, fields = self.fontMetrics().horizontalAdvance, self._digit, self.rows.fields[:MOST_FITTED]
        some = [*page.order[:20].tolist(), *page.order[-20:].tolist()]
        names = max([advance(page.name(position)) for position in some] + [digit * len(str(len(page.listing)))])
        if (width := min(max(names, 3 * digit), 20 * digit) + 14) != self.verticalHeader().width():
            self.verticalHeader().setFixedWidth(width)
            self.updateGeometries()
        headings = [*map(page.heading, fields)]
        classes = max((advance(spec.name) for spec in page.listing.project.classes), default=0)
        if headings != self._headings:
            self._headings = headings
            use = max(advance(tr(text)) for text in USES) - 8
            least = {"class": classes + 16, "predicted": classes + 16, "use": use, "posterior": 6 * digit}
            for column, ((kind, _), heading) in enumerate(zip(fields, headings, strict=True)):
                self.setColumnWidth(column, min(max(advance(heading) + 8, least.get(kind, 9 * digit)), 24 * digit) + 18)

    def bring_into_sight(self) -> None:
        """Scroll to the first selected row, unless one is in sight."""
        if (chosen := self.rows.chosen) is None or not len(lines := np.flatnonzero(chosen[self.rows.order])):
            return
        top, bar = self.verticalScrollBar().value(), self.verticalScrollBar()
        if not ((lines >= top) & (lines < top + bar.pageStep())).any():
            bar.setValue(int(lines[0]))

    def _choose(self, row: int, modifiers: Modifier) -> None:
        adds = bool(modifiers & Modifier.ControlModifier)
        if modifiers & Modifier.ShiftModifier:
            first, last = sorted((self._anchor, row))
            self.chosen.emit(self.rows.order[first : last + 1], "add" if adds else "replace")
        else:
            self._anchor = row
            self.chosen.emit(self.rows.order[row : row + 1], "toggle" if adds else "replace")

    def _name_pressed(self, row: int) -> None:
        self._choose(row, QApplication.keyboardModifiers())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        row, chosen = self.rowAt(event.position().toPoint().y()), self.rows.chosen
        is_chosen = chosen is not None and chosen[self.rows.order[row : row + 1]].any()
        if row >= 0 and not (event.button() == Qt.MouseButton.RightButton and is_chosen):
            self._choose(row, event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self.currentIndex().row()
        super().mouseMoveEvent(event)
        if event.buttons() & Qt.MouseButton.LeftButton and self.currentIndex().row() not in (before, -1):
            self._choose(self.currentIndex().row(), event.modifiers() | Modifier.ShiftModifier)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.chosen.emit(self.rows.order, "replace")
        elif event.key() == Qt.Key.Key_Escape:
            self.chosen.emit(NO_ROWS, "replace")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self.is_editing and self.rows.is_typed(before.column()):
                self.edit(before)
        else:
            super().keyPressEvent(event)
            if (row := self.currentIndex().row()) not in (before.row(), -1):
                self._choose(row, event.modifiers() & Modifier.ShiftModifier)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, as Qt's search would read every row."""

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        """Close a cell's editor, and go on to the next cell.

        Enter goes down a line, as in a spreadsheet. Tab goes on in the same row, wherever the edit sorted it to.
        """
        before, cell = self.currentIndex(), self._typing.cell
        super().closeEditor(editor, Hint.NoHint)
        if hint == Hint.SubmitModelCache and (below := before.siblingAtRow(before.row() + 1)).isValid():
            self.setCurrentIndex(below)
        elif hint in _TABS and before.isValid() and cell and (cell[0] == NEW_ROW or self._go_to(*cell)):
            following = self._next_typed(_TABS[hint])
            if following.isValid():
                self.setCurrentIndex(following)
                self.edit(following)
        if self.currentIndex().row() not in (before.row(), -1):
            self._choose(self.currentIndex().row(), Modifier.NoModifier)

    def _next_typed(self, step: int) -> QModelIndex:
        """Tab passes over the cells that cannot be typed into."""
        current, columns = self.currentIndex(), self.rows.columnCount()
        cell = current.row() * columns + current.column() + step
        while not self.rows.is_typed(cell % columns):
            cell += step
        return self.rows.index(*divmod(cell, columns))
