"""The decision tree as a figure."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QFontMetrics, QPainter

from statpr_core.evaluation.results import Results
from statpr_core.working.tree import TreeDiagram
from statpr_gui.base.theme import Theme
from statpr_gui.base.translate import tr
from statpr_gui.export.figure import PIXELS_PER_MM, Paper, paper_font
from statpr_gui.export.graphs import Graph
from statpr_gui.export.options import FigureOptions
from statpr_gui.export.styling import Styling
from statpr_gui.plot.figure_layers import Swatch
from statpr_gui.plot.lens import Lens
from statpr_gui.widgets.tree_view import TreeDrawing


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
