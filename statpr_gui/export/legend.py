"""A figure's legend: in a free corner of its graph, in a column beside it, or in lines below."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from statpr_gui.base.theme import Theme
from statpr_gui.plot.figure_layers import TextEntry, resized, write
from statpr_gui.plot.layers import Entry, pen_of

TEXT, LINE, GAP = 11, 15, 14  # pixels: the type, from line to line, and between columns


class FigureLegend:
    """Entries in aligned columns, read across. What follows a tab in a text is a value, which is set flush right."""

    def __init__(self, entries: Sequence[Entry], font: QFont, room: QSizeF, *, stacked: bool) -> None:
        """It has as few lines as the room allows, or one column if `stacked`, and counts what it leaves out."""
        self._font = resized(font, TEXT)
        self._metrics = QFontMetricsF(self._font)
        self._symbol = 26 if any(entry.marker is None for entry in entries) else 16
        widths = [min(self._width(entry), room.width()) for entry in entries]

        def columns(count: int) -> list[float]:
            return [max(widths[start::count]) + GAP for start in range(min(count, len(widths)))]

        is_table = any("\t" in entry.text for entry in entries)
        counts = [] if stacked or is_table else [-(-len(entries) // lines) for lines in range(1, len(entries))]
        count = next((n for n in counts if sum(columns(n)) - GAP <= room.width()), 1)
        self._widths, self.entries = columns(count), list(entries)
        fitting = max(int(room.height() / LINE), 2) * count
        self.is_whole = len(entries) <= fitting and all(width < room.width() for width in widths)
        if len(entries) > fitting:
            self.entries[fitting - 1 :] = [TextEntry(f"… +{len(entries) - fitting + 1}")]
        self.size = QSizeF(max(sum(self._widths) - GAP, 0), -(-len(self.entries) // count) * LINE)

    def _width(self, entry: Entry) -> float:
        name, _, value = entry.text.partition("\t")
        named = self._symbol + self._metrics.horizontalAdvance(name) + 1 + 8 * bool(value) if name else 0
        return max(named + self._metrics.horizontalAdvance(value), self._symbol)

    def paint(self, painter: QPainter, corner: QPointF, theme: Theme) -> None:
        painter.save()
        painter.setFont(self._font)
        for index, entry in enumerate(self.entries):
            line, column = divmod(index, len(self._widths))
            x, y = corner.x() + sum(self._widths[:column]), corner.y() + (line + 0.5) * LINE
            (name, _, value), width = entry.text.partition("\t"), self._widths[column] - GAP
            entry.paint_symbol(painter, x + self._symbol / 2 - 2, y, self._symbol - 4, theme)
            painter.setPen(pen_of("ink", theme))
            write(painter, name, x + self._symbol, y, 0, width - self._symbol - self._metrics.horizontalAdvance(value))
            write(painter, value, x + width, y, 1)
        painter.restore()
