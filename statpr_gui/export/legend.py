"""A figure's legend: in a free corner of its graph, in a column beside it, or in lines below."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPainter

from statpr_gui.base.theme import Theme
from statpr_gui.plot.figure_layers import write
from statpr_gui.plot.layers import Entry, pen_of

LINE, GAP = 16, 14  # pixels: from line to line, and between columns


class FigureLegend:
    """Entries in aligned columns, read across."""

    def __init__(self, entries: Sequence[Entry], metrics: QFontMetricsF, room: QSizeF, *, stacked: bool) -> None:
        """It has as many columns as fit the room, or one if `stacked`, and counts the entries that it leaves out."""
        self._symbol = 24 if any(entry.marker is None for entry in entries) else 12
        widths = [min(metrics.horizontalAdvance(entry.text) + self._symbol + 6, room.width()) for entry in entries]

        def columns(count: int) -> list[float]:
            return [max(widths[start::count]) + GAP for start in range(min(count, len(widths)))]

        most = 1 if stacked else max(len(entries), 1)
        count = next((n for n in range(most, 1, -1) if sum(columns(n)) - GAP <= room.width()), 1)
        self._widths, self.entries = columns(count), list(entries)
        fitting = max(int(room.height() / LINE), 2) * count
        self.is_whole = len(entries) <= fitting and all(width < room.width() for width in widths)
        if len(entries) > fitting:
            self.entries[fitting - 1 :] = [Entry(f"… +{len(entries) - fitting + 1}", "paper")]
        self.size = QSizeF(max(sum(self._widths) - GAP, 0), -(-len(self.entries) // count) * LINE)

    def paint(self, painter: QPainter, corner: QPointF, theme: Theme) -> None:
        for index, entry in enumerate(self.entries):
            line, column = divmod(index, len(self._widths))
            x, y = corner.x() + sum(self._widths[:column]), corner.y() + (line + 0.5) * LINE
            entry.paint_symbol(painter, x + self._symbol / 2, y, self._symbol, theme)
            painter.setPen(pen_of("ink", theme))
            write(painter, entry.text, x + self._symbol + 5, y, 0, self._widths[column] - GAP - self._symbol)
