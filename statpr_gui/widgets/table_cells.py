"""What the cells of a result table show, kept in Python so that a frame asks Qt only for what has changed."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QTableWidgetItem

from statpr_gui.widgets.labels import digits_as_zeros

MARGINS = 6  # pixels, on both sides of a text together
MOST_WIDTHS = 500
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_CENTRED = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextSingleLine)


class ShownCell:
    """One cell's item, and what was last written to it. A text of None is not known."""

    __slots__ = ("is_editable", "is_number", "item", "text", "tint")

    def __init__(self, item: QTableWidgetItem) -> None:
        self.item, self.is_number, self.is_editable = item, False, False
        self.text: str | None = None
        self.tint: QColor | None = None
        item.setFlags(_FIXED)

    def write(self, text: str, tint: QColor | None, is_editable: bool, is_number: bool) -> None:
        self.item.setText(text)
        if tint is not self.tint:
            self.item.setBackground(QBrush() if tint is None else QBrush(tint))
        if is_editable != self.is_editable:
            self.item.setFlags(_FIXED | Qt.ItemFlag.ItemIsEditable if is_editable else _FIXED)
        self.text, self.tint, self.is_editable, self.is_number = text, tint, is_editable, is_number


class CellPainter:
    """Measures and paints plain cells, in a fraction of the time that the style takes to lay each one out."""

    def __init__(self, metrics: QFontMetricsF) -> None:
        self._metrics = metrics
        self._baseline = metrics.ascent() - (metrics.height() + 1) / 2  # below a line's middle
        self._widths: dict[str, float] = {}

    def width_of(self, number: str) -> float:
        if (width := self._widths.get(pattern := digits_as_zeros(number))) is None:
            if len(self._widths) > MOST_WIDTHS:
                self._widths.clear()
            width = self._widths[pattern] = self._metrics.horizontalAdvance(pattern)
        return width

    def paint(self, painter: QPainter, cells: list[tuple[ShownCell, int, int]], top: int, height: int) -> None:
        """One row's cells, each with its left and its width."""
        baseline = top + height / 2 + self._baseline
        for cell, left, width in cells:
            if cell.tint is not None:
                painter.fillRect(left, top, width, height, cell.tint)
            text = cell.text or ""
            if cell.is_number and (spare := width - self.width_of(text)) >= MARGINS:
                painter.drawText(QPointF(left + spare / 2, baseline), text)
            else:
                text = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, width - MARGINS)
                painter.drawText(left, top, width, height - 1, _CENTRED, text)  # the style rounds upwards
