"""Figures that have no axes: the decision tree, and galleries of pictures."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetrics, QImage, QPainter

from statpr_core.analysis.images.galleries import Gallery, Tile
from statpr_core.evaluation.results import Results
from statpr_core.working.tree import TreeDiagram
from statpr_gui.base.theme import Theme
from statpr_gui.base.translate import tr
from statpr_gui.export.axes import LINE
from statpr_gui.export.figure import PIXELS_PER_MM, Paper, paper_font
from statpr_gui.export.graphs import Graph
from statpr_gui.export.options import FigureOptions
from statpr_gui.export.styling import Styling
from statpr_gui.plot.figure_layers import Swatch, resized, write
from statpr_gui.plot.layers import pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.widgets.shading import shaded_image
from statpr_gui.widgets.tree_view import TreeDrawing

TILE_GAP, CAPTION = 5, 9  # pixels: between pictures, and the type under them
MOST_COLUMNS = 20


@dataclass(frozen=True, eq=False)
class _TreeLayer:
    """A tree in the middle of a graph, made smaller if it does not fit."""

    diagram: TreeDiagram
    colours: list[str]

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        drawing = TreeDrawing(self.diagram, QFontMetrics(painter.font()))
        width, height = drawing.size
        scale = min(lens.width / width, lens.height / height, 1)
        painter.translate((lens.width - scale * width) / 2, (lens.height - scale * height) / 2)
        painter.scale(scale, scale)
        drawing.paint(painter, theme, self.colours)


def tree_paper(diagram: TreeDiagram) -> Paper:
    """A paper of the tree's shape, which is no wider than a page on its side."""
    width, height = (side / PIXELS_PER_MM for side in TreeDrawing(diagram, QFontMetrics(paper_font())).size)
    scale = min(240 / width, 1)
    return Paper(max(round(scale * width) + 5, 90), max(round(scale * height) + 20, 40))


def tree_graph(diagram: TreeDiagram, results: Results, options: FigureOptions) -> Graph:
    """A tree's diagram, without the probe's path."""
    classes = Styling(results, options).classes
    plain = replace(diagram, nodes=[replace(node, is_on_path=False) for node in diagram.nodes])
    layer = _TreeLayer(plain, [spec.colour for spec in classes])
    entries = [Swatch(spec.name, spec.colour, 1) for spec in classes]
    caption = tr("Decision tree. Yes goes to the left. Each bar has the classes' shares of the training rows there.")
    return Graph(("", ""), Lens, lambda _: [layer], entries, caption=caption, has_axes=False)


@dataclass(frozen=True, eq=False)
class _GalleryLayer:
    """Strips of pictures under their titles, as large as the room allows."""

    gallery: Gallery
    is_grey: bool = False

    @property
    def _columns(self) -> int:
        """One strip is wrapped into a block. Of several, each has a line if it can."""
        longest = max(len(tiles) for _, tiles in self.gallery.strips)
        return min(longest if len(self.gallery.strips) > 1 else math.ceil((2 * longest) ** 0.5), MOST_COLUMNS)

    @property
    def _under(self) -> float:
        return TILE_GAP + (CAPTION + 2) * any(tile.caption for tile in self.gallery.tiles)

    @property
    def _lines(self) -> int:
        return sum(math.ceil(len(tiles) / self._columns) for _, tiles in self.gallery.strips)

    def _tile(self, width: float) -> QSizeF:
        layout = self.gallery.layout
        return QSizeF(1, layout.height / layout.width) * (width / self._columns - TILE_GAP)

    def height_for(self, width: float) -> float:
        titles = sum(bool(title) for title, _ in self.gallery.strips)
        return LINE * titles + self._lines * (self._tile(width).height() + self._under)

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        strips, columns, under, size = self.gallery.strips, self._columns, self._under, self._tile(lens.width)
        excess = max(self.height_for(lens.width) - lens.height, 0) / self._lines
        size, font, top = size * max(1 - excess / size.height(), 0.05), painter.font(), 0.0
        across, down = size.width() + TILE_GAP, size.height() + under
        for title, tiles in strips:
            painter.setFont(font)
            painter.setPen(pen_of("ink", theme))
            write(painter, title, 1, top + LINE / 2, 0, lens.width)
            top += LINE * bool(title)
            painter.setFont(resized(font, CAPTION))
            for index, tile in enumerate(tiles):
                box = QRectF(QPointF(1 + index % columns * across, 1 + top + index // columns * down), size)
                painter.drawImage(box, self._image(tile, theme))
                painter.setPen(pen_of("faint", theme, 0.5))
                painter.drawRect(box)
                painter.setPen(pen_of("ink", theme))
                write(painter, tile.caption, box.center().x(), box.bottom() + CAPTION * 0.7, 0.5, across)
            top += math.ceil(len(tiles) / columns) * down

    def _image(self, tile: Tile, theme: Theme) -> QImage:
        """A tile's image, enlarged so that a viewer does not blur it.

        In greys, signed shades run from white to black.
        """
        shades, is_shifted = tile.shades(self.gallery.layout), tile.is_signed and self.is_grey
        shades = (shades + 1) / 2 if is_shifted else shades
        image = shaded_image(shades, is_signed=tile.is_signed and not is_shifted, look=theme)
        return image.scaled(image.size() * max(128 // max(shades.shape), 1))


def gallery_paper(gallery: Gallery) -> Paper:
    """A paper of the usual width, and as high as the pictures then need."""
    height = _GalleryLayer(gallery).height_for((Paper.width - 4) * PIXELS_PER_MM) / PIXELS_PER_MM
    return Paper(height=min(max(math.ceil(height) + 5, 40), 500))


def gallery_graph(gallery: Gallery, results: Results, options: FigureOptions) -> Graph:
    """A gallery, without its selection."""
    return Graph(("", ""), Lens, lambda _: [_GalleryLayer(gallery, options.greyscale)], has_axes=False)
