"""The look of every table's headings."""

from PySide6.QtWidgets import QAbstractButton, QTableView, QTableWidgetItem

from statpr_gui.base import theme
from statpr_gui.base.translate import tip


def flatten(table: QTableView, column_padding: int = 1) -> None:
    """Give a table the flat look. Only the headings get a style sheet, which would slow the painting of cells."""
    look = theme.current()
    plain = f"background: {look.paper}; color: {look.faint}; border: 0"
    table.setShowGrid(False)
    for header, padding in ((table.horizontalHeader(), column_padding), (table.verticalHeader(), 4)):
        header.setStyleSheet(f"QHeaderView {{ {plain} }} QHeaderView::section {{ {plain}; padding: 0 {padding}px }}")
    for corner in table.findChildren(QAbstractButton):
        corner.setStyleSheet(f"QTableCornerButton::section {{ {plain} }}")


def heading_item(text: str, name: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setToolTip(tip(name))
    return item
