"""A drop-down list whose options stand under headings, each with a line about it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from statpr_gui.widgets.controls import Choice

Index = QModelIndex | QPersistentModelIndex
MARGIN, INDENT, GAP = 8, 18, 16  # pixels: before a heading, before a title, and after one


class Option(NamedTuple):
    """One option, in the reader's language."""

    key: str
    title: str
    group: str
    about: str


class GroupedChoice(Choice):
    """A drop-down list with headings.

    They are painted, and are no items, so the keys and the wheel never stop at one.
    """

    def __init__(self, chosen: Callable[[str], object], options: Sequence[Option], help: str) -> None:
        super().__init__(chosen, {option.key: option.title for option in options}, help)
        self._lines = _Lines((), self)
        self.setItemDelegate(self._lines)
        self.show_options(options)

    def show_options(self, options: Sequence[Option]) -> None:
        groups = [option.group for option in options]
        options = sorted(options, key=lambda option: groups.index(option.group))
        if options == self._lines.options:
            return
        self.clear()
        self._options, self._lines.options = [], options
        self.show_value(None, {option.key: option.title for option in options})
        self.setMaxVisibleItems(len(options))
        for index, option in enumerate(options):
            self.setItemData(index, option.about, Qt.ItemDataRole.AccessibleDescriptionRole)

    def showPopup(self) -> None:
        wanted = self.view().sizeHintForColumn(0) + MARGIN
        self.view().setMinimumWidth(min(wanted, self.screen().availableSize().width() - GAP))
        super().showPopup()


class _Lines(QStyledItemDelegate):
    """Paints an option's title and its line in two columns, and above the first of a group its heading."""

    def __init__(self, options: Sequence[Option], parent: QWidget) -> None:
        super().__init__(parent)
        self.options = options
        self._widths: dict[tuple[str, tuple[str, ...]], int] = {}

    def _is_first(self, row: int) -> bool:
        return row == 0 or self.options[row - 1].group != self.options[row].group

    def _second_column(self, look: QStyleOptionViewItem) -> int:
        titles = tuple(each.title for each in self.options)
        if (key := (look.font.key(), titles)) not in self._widths:  # Qt asks for each line's size many times
            self._widths[key] = max(map(look.fontMetrics.horizontalAdvance, titles))
        return INDENT + self._widths[key] + GAP

    def sizeHint(self, look: QStyleOptionViewItem, index: Index) -> QSize:
        line, about = look.fontMetrics.height() + 5, self.options[index.row()].about
        width = self._second_column(look) + look.fontMetrics.horizontalAdvance(about) + MARGIN
        return QSize(width, 2 * line + 4 if self._is_first(index.row()) else line)

    def paint(self, painter: QPainter, look: QStyleOptionViewItem, index: Index) -> None:
        option, colours, centred = self.options[index.row()], look.palette, Qt.AlignmentFlag.AlignVCenter
        height = look.fontMetrics.height() + 5
        line = look.rect.adjusted(0, look.rect.height() - height, 0, 0)
        is_lit = bool(look.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.fillRect(look.rect, colours.base())
        if is_lit:
            painter.fillRect(line, colours.highlight())
        painter.setPen((colours.highlightedText() if is_lit else colours.placeholderText()).color())
        painter.drawText(line.adjusted(self._second_column(look), 0, 0, 0), centred, option.about)
        painter.setPen((colours.highlightedText() if is_lit else colours.text()).color())
        painter.drawText(line.adjusted(INDENT, 0, 0, 0), centred, option.title)
        if self._is_first(index.row()):
            (bold := QFont(look.font)).setBold(True)
            painter.setFont(bold)
            painter.setPen(colours.text().color())
            painter.drawText(line.translated(MARGIN, -height), centred, option.group)
        painter.restore()
