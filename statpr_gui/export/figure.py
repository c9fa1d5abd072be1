"""A figure for a paper: graphs in a grid, with one legend and any captions below. It needs no widget."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr
from statpr_gui.export.graphs import PAPER, Graph, GraphOf
from statpr_gui.plot.layers import Entry, Layer, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.ticks import Ticks, round_step, tick_text

PIXELS_PER_INCH = 96
PIXELS_PER_MM = PIXELS_PER_INCH / 25.4
MOST_PIXELS = 100_000_000
TEXT, LINE, EDGE = 12, 17, 6  # pixels: the type, which is 9 points; a line of it; the blank border
WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Paper:
    """A figure's size in millimetres, and its resolution."""

    width: float = 160  # millimetres
    height: float = 120
    dpi: int = 300

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width / 25.4 * self.dpi), round(self.height / 25.4 * self.dpi)


def paper_font() -> QFont:
    """The font of exported figures, which is the same on every screen and in presentation mode."""
    font = QFont(QGuiApplication.font())
    font.setPixelSize(TEXT)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@dataclass(frozen=True, eq=False)
class _Placed:
    """A graph with its place in the figure."""

    graph: Graph
    cell: QRectF
    area: QRectF
    lens: Lens
    layers: Sequence[Layer]


class Figure:
    """Graphs laid out for export, with their legend and captions.

    Making one does the slow work. Painting it is the same for an image, SVG and PDF.
    """

    def __init__(self, makers: Sequence[GraphOf], results: Results, paper: Paper) -> None:
        if math.prod(paper.pixels) > MOST_PIXELS:
            raise Problem("huge-figure", "A figure can have 100 million pixels. Choose a smaller size or resolution.")
        self.paper, self.width, self.height = paper, paper.width * PIXELS_PER_MM, paper.height * PIXELS_PER_MM
        self._font = paper_font()
        self._metrics = QFontMetricsF(self._font)
        graphs = [make(results) for make in makers]
        edited = tr("The data was edited, and differs from its source.") if results.project.is_edited else ""
        self.caption = " ".join(filter(None, dict.fromkeys([*(graph.caption for graph in graphs), edited])))
        inner = QRectF(EDGE, EDGE, self.width - 2 * EDGE, self.height - 2 * EDGE)
        caption_height = self._metrics.boundingRect(inner, WRAPPED, self.caption).height() + 4 if self.caption else 0
        self._caption_box = inner.adjusted(0, inner.height() - caption_height + 4, 0, EDGE)
        self._legend = self._flowed(list(dict.fromkeys(entry for graph in graphs for entry in graph.entries)))
        self._legend_top = inner.bottom() - caption_height - len(self._legend) * LINE
        columns = math.ceil(len(graphs) ** 0.5)
        width, height = inner.width() / columns, (self._legend_top - EDGE) / math.ceil(len(graphs) / columns)
        cells = [
            QRectF(EDGE + n % columns * width, EDGE + n // columns * height, width, height) for n in range(len(graphs))
        ]
        # One margin for all, so that the frames line up.
        margin = max(self._tick_width(graph, cell) for graph, cell in zip(graphs, cells, strict=True))
        self._placed = []
        for index, (graph, cell) in enumerate(zip(graphs, cells, strict=True)):
            with stage(index, len(graphs)):
                area, lens = self._framed(graph, cell, margin)
                self._placed.append(_Placed(graph, cell, area, lens, graph.layers(lens)))

    def paint(self, painter: QPainter) -> None:
        """Paint the figure, in pixels of 1/96 inch from the painter's origin."""
        hint = QPainter.RenderHint
        painter.setRenderHints(hint.Antialiasing | hint.TextAntialiasing | hint.LosslessImageRendering)
        painter.setFont(self._font)
        painter.fillRect(QRectF(0, 0, self.width, self.height), QColor(PAPER.paper))
        for placed in self._placed:
            painter.save()
            try:
                painter.setClipRect(placed.area)
                painter.translate(placed.area.topLeft())
                for layer in placed.layers:
                    layer.paint(painter, placed.lens, replace(PAPER, printed=self.paper.dpi / PIXELS_PER_INCH))
            finally:
                painter.restore()
            self._paint_axes(painter, placed)
        self._paint_legend(painter)
        painter.setPen(pen_of("ink", PAPER))
        painter.drawText(self._caption_box, WRAPPED, self.caption)

    def _framed(self, graph: Graph, cell: QRectF, tick_width: float) -> tuple[QRectF, Lens]:
        area = cell.adjusted(LINE + tick_width + 8, LINE + 3 if graph.heading else 2, -10, -2 * LINE - 8)
        if min(area.width(), area.height()) < 30:
            raise Problem("tiny-figure", "The figure is too small to hold its axes and legend. Choose a larger size.")
        area = QRectF(area.toRect())
        return area, graph.lens(int(area.width()), int(area.height()))

    def _ticks(self, ticks: Ticks, lens: Lens, axis: int) -> list[tuple[float, str]]:
        """Each one's pixel along the axis, and its text."""
        if axis == 1 and not ticks.up:
            return []
        if axis == 0 and ticks.named:
            return [(float(lens.pixels((value, 0))[0]), text) for value, text in ticks.named]
        low, high = lens.bounds[:, axis].tolist()
        gap = 55.0 if axis == 0 else 32.0
        for _ in range(2):  # the second time, with room for the labels that the first one gave
            spacing = round_step(max((high - low) * min(gap / lens.size[axis], 0.2), ticks.whole))  # two at least
            values = spacing * np.arange(math.ceil(low / spacing), math.floor(high / spacing) + 1, dtype=float)
            texts = [tick_text(value, spacing).replace("-", "−") for value in values.tolist()]
            gap = max([gap, *(self._metrics.horizontalAdvance(text) + 14 for text in texts if axis == 0)])
        return list(zip(lens.pixels(values[:, None])[:, axis].tolist(), texts, strict=True))

    def _tick_width(self, graph: Graph, cell: QRectF) -> float:
        ticks = self._ticks(graph.ticks, self._framed(graph, cell, 24)[1], 1)
        return max([20.0, *(self._metrics.horizontalAdvance(text) for _, text in ticks)]) if ticks else 0

    def _write(self, painter: QPainter, text: str, x: float, y: float, lean: float, room: float = 1e5) -> None:
        """Centred on y, and with `lean` of its width to the left of x."""
        text = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawText(QPointF(x - lean * self._metrics.horizontalAdvance(text), y + 0.36 * TEXT), text)

    def _paint_axes(self, painter: QPainter, placed: _Placed) -> None:
        graph, area, cell = placed.graph, placed.area, placed.cell
        painter.setPen(pen_of("ink", PAPER, 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(area)
        taken = 0.0
        for pixel, text in self._ticks(graph.ticks, placed.lens, 0):
            x = area.left() + pixel
            painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 3))
            half = self._metrics.horizontalAdvance(text) / 2
            if taken < x - half and x + half < cell.right() + EDGE:
                taken = x + half + 4
                self._write(painter, text, x, area.bottom() + 12, 0.5)
        for pixel, text in self._ticks(graph.ticks, placed.lens, 1):
            y = area.top() + pixel
            painter.drawLine(QLineF(area.left() - 3, y, area.left(), y))
            self._write(painter, text, area.left() - 6, y, 1)
        self._write(painter, graph.heading, area.left(), cell.top() + LINE / 2, 0, area.width())
        self._write(painter, graph.titles[0], area.center().x(), area.bottom() + 12 + LINE, 0.5, area.width() + 20)
        painter.save()
        painter.rotate(-90)
        self._write(painter, graph.titles[1], -area.center().y(), cell.left() + LINE / 2 - 2, 0.5, area.height() + 16)
        painter.restore()

    def _entry_width(self, entry: Entry) -> float:
        return min(self._metrics.horizontalAdvance(entry.text) + 34, self.width - 2 * EDGE)

    def _flowed(self, entries: list[Entry]) -> list[list[Entry]]:
        """The legend's lines. It may take a third of the height, and then counts what it leaves out."""
        lines: list[list[Entry]] = []
        for entry in entries:
            if not lines or sum(map(self._entry_width, [*lines[-1], entry])) > self.width - 2 * EDGE:
                lines.append([])
            lines[-1].append(entry)
        most = max(int(self.height / 3 / LINE), 2)
        if len(lines) > most:
            lines[most - 1 :] = [[Entry(f"… +{sum(map(len, lines[most - 1 :]))}", "paper")]]
        return lines

    def _paint_legend(self, painter: QPainter) -> None:
        for index, line in enumerate(self._legend):
            x, y = (self.width - sum(map(self._entry_width, line))) / 2 + 6, self._legend_top + (index + 0.5) * LINE
            for entry in line:
                entry.paint_symbol(painter, x + 8, y, 16, PAPER)
                painter.setPen(pen_of("ink", PAPER))
                self._write(painter, entry.text, x + 20, y, 0, self._entry_width(entry) - 30)
                x += self._entry_width(entry)
