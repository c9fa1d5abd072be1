"""Equations whose numbers change with every frame: the symbols are typeset once, and the rest is drawn as text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QByteArray, QEvent, QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QSizePolicy, QToolTip, QWidget

from statpr_core.evaluation.result_table import ResultTable
from statpr_core.working.copying import tab_separated
from statpr_core.working.notation import Equation, Over, Piece, Plain, Symbol, text_of
from statpr_gui.base import theme
from statpr_gui.base.image_cache import image_cache
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.copying import offer_copy
from statpr_gui.widgets.formula import maths_family, typeset

SIZES = (1.35, 1.2, 1.05, 0.92, 0.8)  # of the widget's font; the largest that fits is used
GAP, AXIS = 0.28, 0.26  # ems: between pieces, and from the baseline up to a fraction's rule


@image_cache(256)
def _symbol(latex: str, size: int, colour: str, density: float) -> tuple[QPixmap, float, float, float]:
    """A typeset symbol: its picture, with a pixel's margin, its width, and its reach above and below the baseline."""
    svg = QSvgRenderer(QByteArray(typeset(latex, size, colour, margin=0)))
    box = svg.viewBoxF()
    above = math.ceil(-box.top())
    pixmap = QPixmap(math.ceil((box.width() + 2) * density), math.ceil((above + box.bottom() + 2) * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        svg.render(painter, QRectF(1, 1 + above + box.top(), box.width(), box.height()))
    return pixmap, box.width(), above, box.bottom()


@dataclass(frozen=True)
class _Box:
    """Marks to draw, each at a place measured from the start of the baseline. A number is a rule of that length."""

    width: float
    above: float
    below: float
    marks: list[tuple[float, float, QPixmap | str | float]]

    def at(self, x: float, y: float) -> list[tuple[float, float, QPixmap | str | float]]:
        return [(x + across, y + down, mark) for across, down, mark in self.marks]


class _EquationLayout:
    """Lays out the pieces of an equation."""

    def __init__(self, size: int, density: float, fallback: QFont) -> None:
        self.size, self._density = size, density
        self.font = QFont([maths_family(), *fallback.families()])
        self.font.setPixelSize(size)
        self._advance = QFontMetricsF(self.font).horizontalAdvance

    def box(self, piece: Piece) -> _Box:
        size = self.size
        if isinstance(piece, Symbol):
            pixmap, width, above, below = _symbol(piece.latex, size, theme.current().ink, self._density)
            return _Box(width, above, below, [(-1, -above - 1, pixmap)])
        if not isinstance(piece, Over):
            return _Box(self._advance(piece.text), 0.78 * size, 0.24 * size, [(0, 0, piece.text)])
        top, bottom = (self.joined([*map(self.box, side)]) for side in (piece.top, piece.bottom))
        width, rule = max(top.width, bottom.width) + 4, -AXIS * size
        up, down = rule - top.below - 1, rule + bottom.above + 2
        marks = [*top.at((width - top.width) / 2, up), *bottom.at((width - bottom.width) / 2, down), (0, rule, width)]
        return _Box(width, top.above - up, down + bottom.below, marks)

    def joined(self, boxes: list[_Box], gap: float = GAP) -> _Box:
        x, marks = 0.0, []
        for box in boxes:
            marks += box.at(x, 0)
            x += box.width + gap * self.size
        return _Box(x - gap * self.size, max(b.above for b in boxes), max(b.below for b in boxes), marks)

    def wrapped(self, boxes: list[_Box], room: float, gap: float = GAP) -> list[_Box]:
        lines: list[list[_Box]] = []
        used = math.inf
        for box in boxes:
            if used + box.width > room:
                lines.append([])
                used = 0
            lines[-1].append(box)
            used += box.width + gap * self.size
        return [self.joined(line, gap) for line in lines]

    def lines(self, equation: Equation, room: float) -> list[_Box]:
        """An equation's lines: broken before an equals sign if the sides are short, else between any two pieces."""
        sides: list[list[_Box]] = [[]]
        for piece in equation.pieces:
            sides += [[]] if piece.text == "=" and len(sides) + len(sides[-1]) > 2 else []
            sides[-1].append(self.box(piece))
        return self.wrapped([part for side in sides for part in self.wrapped(side, room)], room)


class LiveFormula(QWidget):
    """A widget that shows equations with live numbers.

    It wraps, then shrinks, to fit its room, and never asks for more: that would lay out the window again.
    """

    def __init__(self, help: str = "", *, lines: float = 2.6, side_by_side: bool = False) -> None:
        super().__init__()
        self.equations: Sequence[Equation] = ()
        self.result_table: ResultTable | None = None  # the same numbers as a table
        self.help, self._lines, self._side_by_side = help, lines, side_by_side
        self._fitting = 0  # the index in SIZES that last fitted
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        forms = {tr("Copy as Text"): self.text, tr("Copy as LaTeX"): self.latex, tr("Copy Table"): self.table}
        offer_copy(self, forms)

    def show_equations(self, equations: Sequence[Equation], table: ResultTable | None = None) -> None:
        self.equations, self.result_table = equations, table
        # With the button down the size only shrinks, or a drag would make it flicker.
        if QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._fitting = 0
        self.update()

    def shown(self) -> list[str]:
        return [text_of(equation.pieces) for equation in self.equations]

    def text(self) -> str:
        return "\n".join(equation.text() for equation in self.equations)

    def latex(self) -> str:
        return " \\\\\n".join(equation.latex() for equation in self.equations)

    def table(self) -> str:
        """The table to copy: the one that it was given, or else a line for each equation with its result."""
        ends = [(equation.pieces[0].text, equation.pieces[-1]) for equation in self.equations]
        values = [[_cell(result)] for _, result in ends]
        return tab_separated(
            self.result_table or ResultTable("", [name for name, _ in ends], [tr("Value")], values), tr
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(100, round(self.fontMetrics().height() * self._lines))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _laid_out(self) -> tuple[_EquationLayout, list[_Box]]:
        while True:
            size, room = round(self.fontInfo().pixelSize() * SIZES[self._fitting]), self.width() - 4
            setter = _EquationLayout(size, self.devicePixelRatioF(), self.font())
            lines = [line for equation in self.equations for line in setter.lines(equation, room)]
            lines = setter.wrapped(lines, room, 1.6) if self._side_by_side else lines
            fits = sum(line.above + line.below + 2 for line in lines) <= self.height()
            if self._fitting == len(SIZES) - 1 or (fits and all(line.width <= room for line in lines)):
                return setter, lines
            self._fitting += 1

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.equations:
            return
        setter, lines = self._laid_out()
        spare = self.height() - sum(line.above + line.below for line in lines)
        leading = min(max(spare / len(lines), 1), 0.8 * setter.size)
        y = -leading / 2
        with QPainter(self) as painter:
            painter.setFont(setter.font)
            painter.setPen(QColor(theme.current().ink))
            for line in lines:
                y += leading + line.above
                for across, down, mark in line.at(2, round(y)):
                    if isinstance(mark, str):
                        painter.drawText(QPointF(across, round(down)), mark)
                    elif isinstance(mark, QPixmap):
                        painter.drawPixmap(round(across), round(down), mark)
                    else:
                        painter.drawLine(QLineF(across, round(down), across + mark, round(down)))
                y += line.below

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(f"{self.help}\n{tr('Right-click to copy.')}".strip()), self)
            return True
        if event.type() == QEvent.Type.Resize:
            self._fitting = 0
        return super().event(event)


def _cell(piece: Piece) -> float | str:
    return piece.value if isinstance(piece, Plain) and piece.value is not None else piece.text.replace("−", "-")
