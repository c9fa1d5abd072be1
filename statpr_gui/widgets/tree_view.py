"""A widget that draws a decision tree as boxes and branches."""

from PySide6.QtCore import QEvent, QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from statpr_core.working.tree import TreeDiagram, TreeNode
from statpr_gui.base import theme
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.copying import offer_table

GAP = 8  # pixels between boxes
BAR = 6  # pixels, of the bar of class shares
WIDEST = 18  # digits, of a box


class TreeView(QWidget):
    """Each box has its question or its class, its number of training rows, and a bar of their classes."""

    def __init__(self) -> None:
        super().__init__()
        self.diagram: TreeDiagram | None = None
        self._widest = 0
        self.setAccessibleName(tr("Decision tree"))
        offer_table(self, lambda: self.diagram.table(tr) if self.diagram else None)

    def show_diagram(self, diagram: TreeDiagram | None) -> None:
        self.diagram, metrics = diagram, self.fontMetrics()
        nodes = diagram.nodes if diagram else []
        widths = [metrics.horizontalAdvance(text) for node in nodes for text in self.lines_of(node)]
        self._widest = min(max(widths, default=0), WIDEST * metrics.horizontalAdvance("0")) + 8
        across = max((node.place + 1 for node in nodes), default=0)
        down = max((node.depth + 1 for node in nodes), default=0)
        self.setMinimumSize(int(across * (self._widest + GAP)), down * self._pitch - metrics.height() if nodes else 0)
        self.update()

    def lines_of(self, node: TreeNode) -> tuple[str, ...]:
        verdict = self.diagram.verdict(node, tr) if self.diagram else ""
        goes_on = " …" if node.question and not node.children else ""
        return *(node.question or [verdict]), f"n = {int(node.counts.sum()):,}{goes_on}"

    @property
    def _pitch(self) -> int:
        """From one level to the next."""
        return self.fontMetrics().height() * 9 // 2 + BAR + 4

    def box_of(self, node: TreeNode) -> QRectF:
        x = (self.width() - self.minimumWidth()) / 2 + node.place * (self._widest + GAP) + GAP / 2
        height = (3 if node.question else 2) * self.fontMetrics().height() + BAR + 4
        return QRectF(x, 3 + node.depth * self._pitch, self._widest, height)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and self.diagram):
            return super().event(event)
        names, lines = self.diagram.results.dataset.names, []
        for node in (node for node in self.diagram.nodes if self.box_of(node).contains(event.pos())):
            text = tr("{name}: {count:,.0f} rows, posterior {posterior:.3f}")
            classes = zip(names, node.counts, node.posteriors, strict=True)
            lines = [" ".join(self.lines_of(node)[:-1])]
            lines += [text.format(name=k, count=n, posterior=p) for k, n, p in classes if n]
        QToolTip.showText(event.globalPos(), tip("\n".join(lines)) if lines else "", self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.current().paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if diagram := self.diagram:
                colours = [spec.colour for spec in diagram.results.dataset.classes]
                for node in diagram.nodes:
                    self._paint_branches(painter, node, [diagram.nodes[child] for child in node.children])
                    if self.box_of(node).intersects(QRectF(event.rect())):
                        self._paint_box(painter, node, colours)

    def _paint_branches(self, painter: QPainter, node: TreeNode, children: list[TreeNode]) -> None:
        above, metrics = self.box_of(node), self.fontMetrics()
        for child, answer, side in zip(children, (tr("Yes"), tr("No")), (-1, 1), strict=False):
            below = self.box_of(child)
            x, end, y = above.center().x(), below.center().x(), above.bottom() + metrics.height() * 0.4
            painter.setPen(_pen(child))
            painter.drawLines([QLineF(x, above.bottom(), x, y), QLineF(x, y, end, y), QLineF(end, y, end, below.top())])
            if not node.depth:
                start = end + 5 * side - metrics.horizontalAdvance(answer) * (side < 0)
                painter.drawText(int(start), int(below.top() - 4), answer)

    def _paint_box(self, painter: QPainter, node: TreeNode, colours: list[str]) -> None:
        box, metrics, look = self.box_of(node), self.fontMetrics(), theme.current()
        is_class = not node.question and node.decided < len(colours)
        painter.fillRect(box, theme.tint(colours[node.decided], 0.22) if is_class else QColor(look.chrome))
        left = box.left()
        for colour, width in zip(colours, node.counts / max(node.counts.sum(), 1) * box.width(), strict=True):
            painter.fillRect(QRectF(left, box.bottom() - BAR, width, BAR), QColor(theme.toned(colour, look)))
            left += width
        painter.setPen(_pen(node))
        painter.drawRect(box)
        for line, text in enumerate(lines := self.lines_of(node)):
            painter.setPen(QColor(look.faint if line == len(lines) - 1 else look.ink))
            place = QRectF(box.left(), box.top() + 2 + line * metrics.height(), box.width(), metrics.height())
            shortened = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, self._widest - 6)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, shortened)


def _pen(node: TreeNode) -> QPen:
    look = theme.current()
    return QPen(QColor(look.accent), 2.5) if node.is_on_path else QPen(QColor(look.faint), 1)
