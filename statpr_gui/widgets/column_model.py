"""A table's columns as rows of a list. Only those in sight are looked at, so 50,000 cost no more than five."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from statpr_core.base.limits import MAX_LEVELS
from statpr_core.state.table import Column, NumberColumn, Roles
from statpr_gui.base import theme
from statpr_gui.base.translate import tip, tr

FEATURE, LABEL, GROUP, ROW_ID, SPLIT, UNUSED = "feature", "label", "group", "row-id", "split", "unused"
CATEGORY, COUNTS = "category", "counts"
TICKED = (FEATURE, CATEGORY)
# The roles that one column has at most, with their fields of Roles. Where a column has two, the later is shown.
SINGLE_ROLES = {ROW_ID: "row_id", SPLIT: "split", COUNTS: "counts", GROUP: "group", LABEL: "label"}
FEATURE_KINDS = ("number", "levels")
NAME, KIND, GAPS, ROLE = range(4)

Index = QModelIndex | QPersistentModelIndex
Part = Qt.ItemDataRole
NO_PARENT = QModelIndex()


class ColumnFacts(NamedTuple):
    """The columns' names, and what can be asked about each by its name."""

    names: Sequence[str] = ()
    kind: Callable[[str], str] = str  # a key of kind_titles
    gaps: Callable[[str], int] | None = None
    can_retype: bool = False  # whether text is read again when it is made a feature, as numbers if it has any

    def can_be_feature(self, name: str) -> bool:
        return self.can_retype or self.kind(name) in FEATURE_KINDS


def kind_of(column: Column) -> str:
    """A key of kind_titles. Text has levels if they are few enough for a category."""
    if isinstance(column, NumberColumn):
        return "number"
    return "levels" if len(column.as_text.present_levels) <= MAX_LEVELS else "text"


def role_titles() -> dict[str, str]:
    return {
        FEATURE: tr("Feature"),
        CATEGORY: tr("Category"),
        COUNTS: tr("Counts"),
        LABEL: tr("Label"),
        GROUP: tr("Group"),
        ROW_ID: tr("Row name"),
        SPLIT: tr("Test flag"),
        UNUSED: tr("Unused"),
    }


def kind_titles() -> dict[str, str]:
    return {"number": tr("Numbers"), "levels": tr("Levels"), "text": tr("Text")}


class ColumnModel(QAbstractTableModel):
    """Qt's item model of a table's columns, with a row for each: its name, kind, gaps and role."""

    ticked = Signal(str, bool)

    def __init__(self, parent: Any) -> None:
        super().__init__(parent)
        self.facts, self.shown = ColumnFacts(), list[str]()
        self._roles: dict[str, str] = {}
        self._codes: set[str] = set()
        self._headings = tr("Column"), tr("Holds"), tr("Gaps"), tr("Role")
        self._role_titles, self._kind_titles = role_titles(), kind_titles()

    def show_rows(self, names: list[str]) -> None:
        if names != self.shown:
            self.beginResetModel()
            self.shown = names
            self.endResetModel()

    def show_roles(self, roles: Roles) -> None:
        single = {name: role for role, field in SINGLE_ROLES.items() if (name := getattr(roles, field)) is not None}
        self._roles = single | dict.fromkeys(roles.features, FEATURE)
        self._codes = set(roles.categorical)
        if self.shown:
            self.dataChanged.emit(self.index(0, NAME), self.index(len(self.shown) - 1, ROLE))

    def role_of(self, name: str) -> str:
        role = self._roles.get(name, UNUSED)
        return CATEGORY if role == FEATURE and (name in self._codes or self.facts.kind(name) != "number") else role

    def can_tick(self, name: str) -> bool:
        return self.role_of(name) not in (LABEL, GROUP, SPLIT, COUNTS) and self.facts.kind(name) in FEATURE_KINDS

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Part.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Part.TextAlignmentRole:
            return _alignment(section)
        return self._headings[section] if role == Part.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if index.column() == NAME and self.can_tick(self.shown[index.row()]):
            return flags | Qt.ItemFlag.ItemIsUserCheckable
        return flags

    def data(self, index: Index, role: int = Part.DisplayRole) -> Any:
        name, section = self.shown[index.row()], index.column()
        if role == Part.DisplayRole:
            return self._text(name, section)
        if role == Part.CheckStateRole and section == NAME and self.can_tick(name):
            return Qt.CheckState.Checked if self.role_of(name) in TICKED else Qt.CheckState.Unchecked
        if role == Part.DecorationRole and section == NAME and not self.can_tick(name):
            return QColor(0, 0, 0, 0)  # in place of the tick, so that the names line up
        if role == Part.ToolTipRole:
            return tip(tr("The number of rows with no value in this column") if section == GAPS else name)
        if role == Part.ForegroundRole and self.role_of(name) == UNUSED:
            return QColor(theme.current().faint)
        return _alignment(section) if role == Part.TextAlignmentRole else None

    def setData(self, index: Index, value: Any, role: int = Part.EditRole) -> bool:
        if role == Part.CheckStateRole:
            self.ticked.emit(self.shown[index.row()], Qt.CheckState(value) == Qt.CheckState.Checked)
        return role == Part.CheckStateRole

    def _text(self, name: str, section: int) -> str:
        if section == KIND:
            return self._kind_titles[self.facts.kind(name)]
        if section == GAPS:
            return f"{count:,}" if self.facts.gaps and (count := self.facts.gaps(name)) else ""
        return name if section == NAME else self._role_titles[self.role_of(name)]


def _alignment(section: int) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignHCenter if section == GAPS else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter
