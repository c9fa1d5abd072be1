"""The axes of an exported graph: the room that they need, and their frame, ticks and titles."""

import math
import re

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from statpr_core.base.messages import Problem
from statpr_gui.base.theme import Theme
from statpr_gui.export.graphs import Graph
from statpr_gui.plot.figure_layers import write
from statpr_gui.plot.layers import pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.ticks import round_step, tick_text

LINE, TICK = 17, 4  # pixels: a line of text, and a tick's length
SLANT = math.sqrt(0.5)  # of names that have no room side by side
LONGEST_NAME = 0.36  # of the graph's side
_NUMBER = re.compile(r"[-+.e\d]+")

Labelled = list[tuple[float, str]]  # each tick's pixel along its axis, and its text


class Axes:
    """A graph's axes within its cell of a figure."""

    def __init__(self, graph: Graph, cell: QRectF, metrics: QFontMetricsF, least_left: float = 0) -> None:
        self.graph, self._metrics, self._longest = graph, metrics, LONGEST_NAME * min(cell.width(), cell.height())
        top = LINE + 3 if graph.heading else 5
        self.margins, self._is_slanted = QMarginsF(LINE + 30, top, 10, 2 * LINE + 6), False
        if not graph.has_axes:
            self.margins = QMarginsF(2, top, 2, 2)
        self._frame(cell)
        for _ in range(2 * graph.has_axes):  # the ticks decide the margins, which may change the ticks
            self._fit_margins(least_left)
            self._frame(cell)

    @property
    def outline(self) -> QRectF:
        """The frame with its ticks and titles."""
        return self.area.marginsAdded(self.margins)

    def _frame(self, cell: QRectF) -> None:
        area = cell.marginsRemoved(self.margins)
        if min(area.width(), area.height()) < 30:
            raise Problem("tiny-figure", "The figure is too small to hold its axes and legend. Choose a larger size.")
        if self.graph.keeps_aspect:
            height = min(area.height(), area.width() / self.graph.aspect)
            across, down = (area.width() - height * self.graph.aspect) / 2, (area.height() - height) / 2
            area.adjust(across, down, -across, -down)
        self.area = QRectF(round(area.left()), round(area.top()), int(area.width()), int(area.height()))
        self.lens: Lens = self.graph.lens(int(area.width()), int(area.height()))

    def _fit_margins(self, least_left: float) -> None:
        across, up, width = self._ticks(0), self._ticks(1), self._metrics.horizontalAdvance
        left = LINE * bool(self.graph.titles[1]) + max((width(text) + TICK + 6 for _, text in up), default=2)
        widest = max((width(text) for _, text in across), default=0)
        pitch = np.abs(np.diff([pixel for pixel, _ in across])).min(initial=self.lens.width)
        # Numbers that have no room are left out instead.
        is_named = any(not _NUMBER.fullmatch(text) for _, text in self.graph.ticks.named)
        self._is_slanted = is_named and widest + 5 > pitch
        names = SLANT * (widest + LINE / 2) if self._is_slanted else LINE - 2
        if self._is_slanted:
            left = max(left, SLANT * width(across[0][1]) - across[0][0] + 4)
        self.margins.setLeft(max(left, least_left))
        self.margins.setBottom(TICK + 2 + names + LINE * bool(self.graph.titles[0]))

    def _ticks(self, axis: int) -> Labelled:
        ticks, lens = self.graph.ticks, self.lens
        if named := (ticks.named, ticks.named_up)[axis]:
            pitch = lens.size[axis] / len(named)
            room = self._longest if axis else max(self._longest, pitch - 6)
            return [
                (float(lens.pixels(value)[axis]), self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
                for value, text in named[:: math.ceil((11 if axis else 14) / pitch)]
            ]
        if axis == 1 and not ticks.up:
            return []
        low, high = lens.bounds[:, axis].tolist()
        gap = 40.0 if axis == 0 or self.graph.aspect else 30.0  # with equal scales, both have the same step
        for _ in range(2):  # the second time, with room for the labels that the first one gave
            spacing = round_step(max((high - low) * min(gap / lens.size[axis], 0.19), ticks.whole))  # two at least
            values = spacing * np.arange(math.ceil(low / spacing), math.floor(high / spacing) + 1, dtype=float)
            texts = _numbers(values.tolist(), spacing)
            gap = max([gap, *(self._metrics.horizontalAdvance(text) + 14 for text in texts if axis == 0)])
        return list(zip(lens.pixels(values[:, None])[:, axis].tolist(), texts, strict=True))

    def paint(self, painter: QPainter, theme: Theme) -> None:
        graph, area, outline = self.graph, self.area, self.outline
        painter.setPen(pen_of("ink", theme, 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        write(painter, graph.heading, area.left(), outline.top() + LINE / 2, 0, area.width())
        if not graph.has_axes:
            return
        painter.drawRect(area)
        self._paint_across(painter)
        for pixel, text in self._ticks(1):
            y = area.top() + pixel
            painter.drawLine(QLineF(area.left() - TICK, y, area.left(), y))
            write(painter, text, area.left() - TICK - 3, y, 1)
        write(painter, graph.titles[0], area.center().x(), outline.bottom() - LINE / 2 + 1, 0.5, area.width() + 20)
        painter.save()
        painter.rotate(-90)
        write(painter, graph.titles[1], -area.center().y(), outline.left() + LINE / 2 - 2, 0.5, area.height() + 16)
        painter.restore()

    def _paint_across(self, painter: QPainter) -> None:
        taken, y = 0.0, self.area.bottom() + TICK
        for pixel, text in self._ticks(0):
            x, half = self.area.left() + pixel, self._metrics.horizontalAdvance(text) / 2
            painter.drawLine(QLineF(x, y - TICK, x, y))
            if self._is_slanted:
                painter.save()
                painter.translate(x + 1, y + 5)
                painter.rotate(-45)
                write(painter, text, 0, 0, 1)
                painter.restore()
            elif taken < x - half and x + half < self.outline.right() + 6:
                taken = x + half + 4
                write(painter, text, x, y + 9)


def _numbers(values: list[float], spacing: float) -> list[str]:
    """The texts of ticks, all with the same decimals, and with a true minus sign."""
    texts = [tick_text(value, spacing) for value in values]
    if spacing < 1 and not any("e" in text for text in texts):
        texts = [f"{value + 0.0:.{-math.floor(math.log10(spacing) + 1e-9)}f}" for value in values]
    return [text.replace("-", "−") for text in texts]
