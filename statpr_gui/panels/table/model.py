"""The rows for Qt's table view. Nothing here costs more than the cells in sight."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QIcon

from statpr_core.analysis.row_predictions import TRAINS, Field
from statpr_core.base.arrays import Mask
from statpr_gui.base import theme
from statpr_gui.base.marker_shapes import marker_icon
from statpr_gui.base.translate import tip, tr
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.panels.table.page import CLASS, PREDICTED, USE, RowsPage
from statpr_gui.plot.picking import SELECTED

Role = Qt.ItemDataRole
Flag = Qt.ItemFlag
Index = QModelIndex | QPersistentModelIndex
TYPED = ("cell", "class")
NEW_ROW = -1  # the position of the empty last line, where typing adds a row
# Even with no selection of Qt's own: a header looks through the whole column for a selectable cell.
_FIXED = Flag.ItemIsEnabled | Flag.ItemIsSelectable
_EDITABLE = _FIXED | Flag.ItemIsEditable
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()


class RowsModel(QAbstractTableModel):
    """Qt's item model of a page of rows."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.page: RowsPage | None = None
        self.fields: list[Field] = []
        self.order = NO_ROWS
        self.chosen: Mask | None = None  # by position
        self._rows = self._columns = 0
        self._icons: dict[tuple[int, str], QIcon] = {}
        look = theme.current()
        self._faint, self._warning = QColor(look.faint), QColor(look.warning)
        self._chosen_tint, self._gap_tint = (theme.mixed(c, look.paper, 0.16) for c in (SELECTED, look.warning))
        self._italic = QFont()
        self._italic.setItalic(True)

    def show_page(self, page: RowsPage | None) -> None:
        """Show a page. The model is not reset, which would close an open editor and lose what is being typed."""
        self.page = page
        self.fields, self.order = (page.fields(), page.order) if page else ([], NO_ROWS)
        rows, columns = len(self.order) + bool(page and page.has_new_row), len(self.fields)
        if rows < self._rows - 1 or rows > self._rows + 1000 or columns < self._columns:
            self.beginResetModel()
            self._rows, self._columns = rows, columns
            self.endResetModel()
        if rows > self._rows:
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginRemoveRows(_ROOT, rows, rows)
            self._rows = rows
            self.endRemoveRows()
        if columns > self._columns:
            self.beginInsertColumns(_ROOT, self._columns, columns - 1)
            self._columns = columns
            self.endInsertColumns()

    def position(self, row: int) -> int:
        return int(self.order[row]) if 0 <= row < len(self.order) else NEW_ROW

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    def is_typed(self, column: int) -> bool:
        return 0 <= column < len(self.fields) and self.fields[column][0] in TYPED

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if self.is_typed(index.column()) else _FIXED

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole and orientation == Qt.Orientation.Horizontal and section < len(self.fields):
            return _alignment(self.fields[section])
        if not self.page or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        if orientation == Qt.Orientation.Horizontal:
            if section >= len(self.fields):
                return None
            field = self.fields[section]
            return self.page.heading(field) if role == Role.DisplayRole else tip(self.page.help(field))
        if (position := self.position(section)) == NEW_ROW:
            return "+" if role == Role.DisplayRole else tip(tr("Type here to add a row."))
        return self.page.name(position) if role == Role.DisplayRole else tip(self.page.name(position))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not (page := self.page) or not 0 <= index.column() < len(self.fields):
            return None
        position, field = self.position(index.row()), self.fields[index.column()]
        if role == Role.TextAlignmentRole:
            return _alignment(field)
        if position == NEW_ROW:
            if role == Role.DisplayRole and field == USE:
                return tr("New row")
            return self._faint if role == Role.ForegroundRole else None
        if role in (Role.DisplayRole, Role.EditRole):
            return page.text(position, field, exact=role == Role.EditRole)
        if role == Role.ToolTipRole:
            return tip(f"{page.text(position, field, exact=True)}\n{page.help(field)}".strip())
        return self._look(page, position, field, role)

    def _look(self, page: RowsPage, position: int, field: Field, role: int) -> Any:
        is_left_out = page.listing.uses[position] < TRAINS
        if role == Role.ForegroundRole:
            if is_left_out != (field == USE):
                return self._faint
            is_wrong = field == PREDICTED and page.verdicts and page.verdicts.wrong[position]
            return self._warning if is_wrong or is_left_out else None
        if role == Role.FontRole:
            return self._italic if is_left_out else None
        if role == Role.BackgroundRole:
            if self.chosen is not None and position < len(self.chosen) and self.chosen[position]:
                return self._chosen_tint
            is_needed = field == CLASS or (field[0] == "cell" and field[1] in page.listing.needed)
            return self._gap_tint if is_needed and not page.text(position, field) else None
        if role == Role.DecorationRole and (spec := page.spec(position, field)):
            if (look := (spec.marker, spec.colour)) not in self._icons:
                self._icons[look] = marker_icon(*look)
            return self._icons[look]
        return None


def _alignment(field: Field) -> Qt.AlignmentFlag:
    """Of a column's cells and of its heading."""
    return _RIGHT if field[0] in ("cell", "posterior", "exact") else _LEFT
