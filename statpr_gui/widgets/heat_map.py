"""A square table of correlations, as colours."""

import numpy as np
from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from statpr_core.evaluation.result_table import ResultTable
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.copying import offer_table
from statpr_gui.widgets.export_requests import offer_figure
from statpr_gui.widgets.shading import shaded_image

STRONGEST = 0.75  # tint, on which the numbers can still be read
KEY = 10  # pixels across the colour key


class HeatMap(QWidget):
    """A widget that shows correlations as colours, with names and numbers where there is room and in the tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.result_table: ResultTable | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        offer_table(self, lambda: self.result_table)
        offer_figure(self)

    def show_table(self, table: ResultTable | None) -> None:
        self.result_table = table
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 80)

    @property
    def area(self) -> QRect:
        metrics, names = self.fontMetrics(), self.result_table.rows if self.result_table else ()
        has_names = len(names) * (metrics.height() - 4) <= self.height()
        left = min(max(map(metrics.horizontalAdvance, names), default=0) + 6, self.width() // 3) if has_names else 0
        width = self.width() - left - KEY - metrics.horizontalAdvance("−1") - 12
        return QRect(left, 0, min(width, 2 * self.height()), min(self.height(), width))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.result_table:
            return
        area, metrics, values = self.area, self.fontMetrics(), np.asarray(self.result_table.cells)
        across, down = area.width() / len(values), area.height() / len(values)
        key, flag = QRect(area.right() + 7, 0, KEY, area.height()), Qt.AlignmentFlag
        with QPainter(self) as painter:
            for where, shades in ((area, values), (key, np.linspace(1, -1, 101)[:, None])):
                painter.drawImage(where, shaded_image(STRONGEST * shades, is_signed=True))
            for text, side in (("1", flag.AlignTop), ("0", flag.AlignVCenter), ("−1", flag.AlignBottom)):
                painter.drawText(key.adjusted(KEY + 3, 0, 60, 0), side, text)
            for row, name in enumerate(self.result_table.rows if area.left() else ()):
                text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, area.left() - 4)
                painter.drawText(
                    QRectF(0, row * down, area.left() - 4, down), flag.AlignRight | flag.AlignVCenter, text
                )
            if area.left() and across > metrics.horizontalAdvance("−0.00"):
                for (row, column), value in np.ndenumerate(values.round(2) + 0.0):
                    cell = QRectF(area.left() + column * across, row * down, across, down)
                    painter.drawText(cell, flag.AlignCenter, "" if np.isnan(value) else f"{value:.2f}")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.result_table and (area := self.area).contains(event.pos()):
            names, place = self.result_table.rows, event.pos() - area.topLeft()
            row, column = place.y() * len(names) // area.height(), place.x() * len(names) // area.width()
            value = self.result_table.text(row, column, tr)
            text = f"{names[row]} × {names[column]}: {value}\n{self.result_table.caption}"
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)
