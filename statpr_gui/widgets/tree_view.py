"""A decision tree as boxes and branches, and the widget that shows it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from statpr_core.working.tree import TreeDiagram, TreeNode
from statpr_gui.base import theme
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.copying import offer_table
from statpr_gui.widgets.export_requests import offer_figure

GAP = 8  # pixels between boxes
BAR = 6  # pixels, of the bar of class shares
WIDEST = 18  # digits, of a box


class TreeDrawing:
    """The layout and painting of a tree.

    Each box has its question or class, its training rows, and a bar of their classes.
    """

    def __init__(self, diagram: TreeDiagram, metrics: QFontMetrics) -> None:
        self.diagram, self._metrics, nodes = diagram, metrics, diagram.nodes
        widths = [metrics.horizontalAdvance(text) for node in nodes for text in self.lines_of(node)]
        self._widest = min(max(widths), WIDEST * metrics.horizontalAdvance("0")) + 8
        self._pitch = metrics.height() * 9 // 2 + BAR + 4  # from one level to the next
        across, down = max(node.place + 1 for node in nodes), max(node.depth + 1 for node in nodes)
        self.size = int(across * (self._widest + GAP)), down * self._pitch - metrics.height()

    def lines_of(self, node: TreeNode) -> tuple[str, ...]:
        goes_on = " …" if node.question and not node.children else ""
        return *(node.question or [self.diagram.verdict(node, tr)]), f"n = {int(node.counts.sum()):,}{goes_on}"

    def box_of(self, node: TreeNode) -> QRectF:
        height = (3 if node.question else 2) * self._metrics.height() + BAR + 4
        return QRectF(node.place * (self._widest + GAP) + GAP / 2, 3 + node.depth * self._pitch, self._widest, height)

    def paint(self, painter: QPainter, look: theme.Theme, colours: Sequence[str], seen: QRectF | None = None) -> None:
        for node in self.diagram.nodes:
            self._paint_branches(painter, look, node)
            if seen is None or self.box_of(node).intersects(seen):
                self._paint_box(painter, look, node, colours)

    def _paint_branches(self, painter: QPainter, look: theme.Theme, node: TreeNode) -> None:
        above, metrics, children = self.box_of(node), self._metrics, [self.diagram.nodes[n] for n in node.children]
        for child, answer, side in zip(children, (tr("Yes"), tr("No")), (-1, 1), strict=False):
            below = self.box_of(child)
            x, end, y = above.center().x(), below.center().x(), above.bottom() + metrics.height() * 0.4
            painter.setPen(_pen(child, look))
            painter.drawLines([QLineF(x, above.bottom(), x, y), QLineF(x, y, end, y), QLineF(end, y, end, below.top())])
            if not node.depth:
                start = end + 5 * side - metrics.horizontalAdvance(answer) * (side < 0)
                painter.drawText(int(start), int(below.top() - 4), answer)

    def _paint_box(self, painter: QPainter, look: theme.Theme, node: TreeNode, colours: Sequence[str]) -> None:
        box, metrics = self.box_of(node), self._metrics
        is_class = not node.question and node.decided < len(colours)
        painter.fillRect(box, theme.mixed(colours[node.decided], look.paper, 0.22) if is_class else QColor(look.chrome))
        left = box.left()
        for colour, width in zip(colours, node.counts / max(node.counts.sum(), 1) * box.width(), strict=True):
            painter.fillRect(QRectF(left, box.bottom() - BAR, width, BAR), QColor(theme.toned(colour, look)))
            left += width
        painter.setPen(_pen(node, look))
        painter.drawRect(box)
        for line, text in enumerate(lines := self.lines_of(node)):
            painter.setPen(QColor(look.faint if line == len(lines) - 1 else look.ink))
            place = QRectF(box.left(), box.top() + 2 + line * metrics.height(), box.width(), metrics.height())
            shortened = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, self._widest - 6)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, shortened)


def _pen(node: TreeNode, look: theme.Theme) -> QPen:
    return QPen(QColor(look.accent), 2.5) if node.is_on_path else QPen(QColor(look.faint), 1)


class TreeView(QWidget):
    """A widget with a tree's drawing in its middle."""

    def __init__(self) -> None:
        super().__init__()
        self.diagram: TreeDiagram | None = None
        self.drawing: TreeDrawing | None = None
        self.setAccessibleName(tr("Decision tree"))
        offer_table(self, lambda: self.diagram.table(tr) if self.diagram else None)
        offer_figure(self)

    def show_diagram(self, diagram: TreeDiagram | None) -> None:
        self.diagram, self.drawing = diagram, TreeDrawing(diagram, self.fontMetrics()) if diagram else None
        self.setMinimumSize(*(self.drawing.size if self.drawing else (0, 0)))
        self.update()

    @property
    def _corner(self) -> QPointF:
        return QPointF((self.width() - self.minimumWidth()) / 2, 0)

    def box_of(self, node: TreeNode) -> QRectF:
        return self.drawing.box_of(node).translated(self._corner) if self.drawing else QRectF()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and self.diagram and self.drawing):
            return super().event(event)
        names, lines = self.diagram.results.dataset.names, []
        for node in (node for node in self.diagram.nodes if self.box_of(node).contains(event.pos())):
            text = tr("{name}: {count:,.0f} rows, posterior {posterior:.3f}")
            classes = zip(names, node.counts, node.posteriors, strict=True)
            lines = [" ".join(self.drawing.lines_of(node)[:-1])]
            lines += [text.format(name=k, count=n, posterior=p) for k, n, p in classes if n]
        QToolTip.showText(event.globalPos(), tip("\n".join(lines)) if lines else "", self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.current().paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if drawing := self.drawing:
                colours = [spec.colour for spec in drawing.diagram.results.dataset.classes]
                painter.translate(self._corner)
                drawing.paint(painter, theme.current(), colours, QRectF(event.rect()).translated(-self._corner))
