"""A figure for a paper: graphs in a grid, with one legend and any caption below. It needs no widget."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

from statpr_core.base.messages import Problem, paragraph_of
from statpr_core.base.progress import stage
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr
from statpr_gui.export.axes import Axes
from statpr_gui.export.graphs import Graph, GraphOf
from statpr_gui.export.legend import FigureLegend
from statpr_gui.export.options import CANONICAL, FigureOptions
from statpr_gui.export.styling import paper_theme
from statpr_gui.plot.figure_layers import Labels
from statpr_gui.plot.layers import Entry, Layer, pen_of

PIXELS_PER_INCH = 96
PIXELS_PER_MM = PIXELS_PER_INCH / 25.4
MOST_PIXELS = 100_000_000
TEXT, POINTS = 12, 9  # the type that figures are laid out in: its pixels, and its points
EDGE, GAP = 6, 8  # pixels: the blank border, and between the graphs and the legend or caption
WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Paper:
    """A figure's size in millimetres, its resolution, and the size of its text."""

    width: float = 160  # millimetres
    height: float = 120
    dpi: int = 300
    points: int = POINTS  # of the type; markers and lines grow with it

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width / 25.4 * self.dpi), round(self.height / 25.4 * self.dpi)


def paper_font() -> QFont:
    """The font of exported figures, which is the same on every screen and in presentation mode."""
    font = QFont(QGuiApplication.font())
    font.setPixelSize(TEXT)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class Figure:
    """Graphs laid out for export, with their legend and caption.

    Making one does the slow work. Painting it is the same for an image, SVG and PDF.
    """

    def __init__(
        self, makers: Sequence[GraphOf], results: Results, paper: Paper, options: FigureOptions = CANONICAL
    ) -> None:
        if math.prod(paper.pixels) > MOST_PIXELS:
            raise Problem("huge-figure", "A figure can have 100 million pixels. Choose a smaller size or resolution.")
        self.paper, self.width, self.height = paper, paper.width * PIXELS_PER_MM, paper.height * PIXELS_PER_MM
        self._font, self._zoom = paper_font(), paper.points / POINTS
        self._metrics = QFontMetricsF(self._font)
        self._theme = replace(paper_theme(options), printed=self._zoom * paper.dpi / PIXELS_PER_INCH)
        graphs = [make(results, options) for make in makers]
        edited = tr("The data was edited, and differs from its source.") if results.project.is_edited else ""
        self.caption = paragraph_of(dict.fromkeys([*(graph.caption for graph in graphs), edited]))
        self._footer = self.caption if options.caption else edited  # a figure of edited data always says so
        room = QRectF(0, 0, self.width / self._zoom, self.height / self._zoom).adjusted(EDGE, EDGE, -EDGE, -EDGE)
        height = self._metrics.boundingRect(room, WRAPPED, self._footer).height() if self._footer else 0
        self._footer_box = room.adjusted(0, room.height() - height, 0, EDGE)
        room.adjust(0, 0, 0, -height - GAP * bool(height))
        entries = list(dict.fromkeys(entry for graph in graphs for entry in graph.entries)) if options.legend else []
        self.axes, self._legend, self._legend_corner = self._laid_out(graphs, entries, room)
        self.layers: list[Sequence[Layer]] = []  # of each graph
        for index, axes in enumerate(self.axes):
            with stage(index, len(graphs)):
                self.layers.append(axes.graph.layers(axes.lens))

    @property
    def omitted_labels(self) -> int:
        """How many names of rows and arrows found no room."""
        return sum(layer.omitted for layers in self.layers for layer in layers if isinstance(layer, Labels))

    def paint(self, painter: QPainter) -> None:
        """Paint the figure, in pixels of 1/96 inch from the painter's origin."""
        hint, theme = QPainter.RenderHint, self._theme
        painter.setRenderHints(hint.Antialiasing | hint.TextAntialiasing | hint.LosslessImageRendering)
        painter.setFont(self._font)
        painter.fillRect(QRectF(0, 0, self.width, self.height), QColor(theme.paper))
        painter.scale(self._zoom, self._zoom)
        for axes, layers in zip(self.axes, self.layers, strict=True):
            painter.save()
            try:
                painter.setClipRect(axes.area)
                painter.translate(axes.area.topLeft())
                for layer in layers:
                    layer.paint(painter, axes.lens, theme)
            finally:
                painter.restore()
            axes.paint(painter, theme)
        self._legend.paint(painter, self._legend_corner, theme)
        painter.setPen(pen_of("ink", theme))
        painter.drawText(self._footer_box, WRAPPED, self._footer)
        painter.scale(1 / self._zoom, 1 / self._zoom)

    def _laid_out(
        self, graphs: list[Graph], entries: list[Entry], room: QRectF
    ) -> tuple[list[Axes], FigureLegend, QPointF]:
        """The graphs' axes, and the legend with its top left corner. It goes where it costs the graphs least."""
        whole, graph = self._grid(graphs, room), graphs[0]
        area, stacked = whole[0].area, FigureLegend(entries, self._font, room.size(), stacked=True)
        width, height = stacked.size.width() + GAP, stacked.size.height() + GAP
        is_in_corner = graph.has_free_corner and width + height < area.width()  # and so under the diagonal
        if not entries or (len(graphs) == 1 and is_in_corner):
            return whole, stacked, area.bottomRight() - QPointF(width, height - 2)
        below = FigureLegend(entries, self._font, QSizeF(room.width(), 0.4 * room.height()), stacked=False)
        margins, lost = whole[0].margins, below.size.height() + GAP
        across = room.width() - margins.left() - margins.right() - width
        up = room.height() - margins.top() - margins.bottom()
        is_narrow = graph.aspect and across > graph.aspect * (up - lost)
        if len(graphs) == 1 and stacked.is_whole and across > room.width() / 3 and (is_narrow or not below.is_whole):
            beside = self._grid(graphs, room.adjusted(0, 0, -width, 0))
            top = min(beside[0].area.top(), room.bottom() - height + GAP)
            return beside, stacked, QPointF(beside[0].outline.right() + GAP / 2, top)
        above = self._grid(graphs, room.adjusted(0, 0, 0, -lost))
        keyed = [axes.area for axes in above if axes.graph.entries]
        middle = (min(each.left() for each in keyed) + max(each.right() for each in keyed)) / 2
        left = max(min(middle - below.size.width() / 2, room.right() - below.size.width()), room.left())
        return above, below, QPointF(left, max(axes.outline.bottom() for axes in above) + GAP)

    def _grid(self, graphs: list[Graph], room: QRectF) -> list[Axes]:
        columns = math.ceil(len(graphs) ** 0.5)
        size = QSizeF(room.width() / columns, room.height() / math.ceil(len(graphs) / columns))
        corners = [QPointF(n % columns * size.width(), n // columns * size.height()) for n in range(len(graphs))]
        cells = [(graph, QRectF(room.topLeft() + at, size)) for graph, at in zip(graphs, corners, strict=True)]
        # One margin for all, so that the frames line up.
        left = max(Axes(graph, cell, self._metrics).margins.left() for graph, cell in cells)
        return [Axes(graph, cell, self._metrics, left) for graph, cell in cells]
