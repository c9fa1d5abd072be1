"""Small region plots side by side, without axes. A click picks one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from statpr_gui.base import theme
from statpr_gui.base.translate import tip
from statpr_gui.plot.layers import Layer, colour_of, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.picture import Picture
from statpr_gui.widgets.export_requests import offer_figure

GAP = 5


@dataclass(frozen=True, eq=False)
class Thumbnail:
    """What one small plot shows."""

    key: str
    title: str
    help: str
    lens: Lens
    layers: Sequence[Layer]
    instead: str = ""  # why there is no picture
    picture: Picture | None = None


class Thumbnails(QWidget):
    """A widget with a grid of small region plots."""

    def __init__(self, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._choose, self.current = choose, ""
        self.items: Sequence[Thumbnail] = ()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        offer_figure(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 90)

    def show_items(self, items: Sequence[Thumbnail], current: str) -> None:
        self.items, self.current = items, current
        self.update()

    def boxes(self) -> list[QRect]:
        """Each thumbnail's rectangle, in as many rows as makes them largest."""
        count, line = max(len(self.items), 1), self.fontMetrics().height()

        def side(rows: int) -> float:
            return min(self.width() / math.ceil(count / rows), 1.3 * (self.height() / rows - line))

        rows = max(range(1, count + 1), key=side)
        columns = math.ceil(count / rows)
        height = (self.height() + GAP) // rows
        width = min((self.width() + GAP) // columns, round(1.6 * height))
        return [QRect(n % columns * width, n // columns * height, width - GAP, height - GAP) for n in range(count)]

    def paintEvent(self, event: QPaintEvent) -> None:
        look, metrics = theme.current(), self.fontMetrics()
        with QPainter(self) as painter:
            for item, box in zip(self.items, self.boxes(), strict=False):
                area, is_current = box.adjusted(0, metrics.height() + 2, 0, 0), item.key == self.current
                painter.setPen(pen_of("accent" if is_current else "faint", look))
                painter.drawText(box, metrics.elidedText(item.title, Qt.TextElideMode.ElideRight, box.width()))
                painter.fillRect(area, colour_of("paper", look))
                painter.drawText(area.adjusted(4, 2, -4, -2), int(Qt.TextFlag.TextWordWrap), item.instead)
                painter.save()
                painter.setClipRect(area)
                painter.translate(area.topLeft())
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                lens = item.lens.resized(max(area.width(), 1), max(area.height(), 1), equal=False)
                for layer in item.layers:
                    layer.paint(painter, lens, look)
                painter.restore()
                painter.setPen(pen_of("accent", look, 2.0) if is_current else pen_of("rule", look))
                painter.drawRect(area.adjusted(1, 1, -1, -1))

    def _at(self, event: QMouseEvent | QHelpEvent) -> Thumbnail | None:
        point = event.pos() if isinstance(event, QHelpEvent) else event.position().toPoint()
        return next((item for item, box in zip(self.items, self.boxes(), strict=False) if box.contains(point)), None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (item := self._at(event)):
            self._choose(item.key)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (item := self._at(event)):
            QToolTip.showText(event.globalPos(), tip(f"{item.title}\n{item.instead or item.help}"), self)
            return True
        return super().event(event)
