"""The legend of a plot on screen: a column, or lines, in the corner where it hides least."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPainterPath, QPixmap

from statpr_core.base.arrays import Floats
from statpr_gui.base.theme import Theme
from statpr_gui.plot.layers import Entry, colour_of, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import density_of

CORNERS = ("top left", "top right", "bottom left", "bottom right")
INSET, CLEARANCE = 6, 4  # pixels from the frame, and from a row
OMISSION = 4  # leaving an entry out is as bad as hiding this many rows


class Form(NamedTuple):
    """One way to lay a legend out, in shares of the plot."""

    width: float  # at which lines break; 0 gives a column
    height: float  # beyond which entries are left out
    is_ragged: bool = False  # its ground ends where each line does


FORMS = (Form(0, 0.6), Form(0.3, 0.6), Form(0.55, 0.45), Form(1, 0.25))
FORMS_IN_CROWD = (
    *FORMS,
    Form(0, 0.92, is_ragged=True),
    Form(0.55, 0.45, is_ragged=True),
    Form(1, 0.25, is_ragged=True),
)


@dataclass(frozen=True, eq=False)
class Crowd:
    """Where a plot's rows are, as shares of its width and height. A legend stays put while it has the same one."""

    places: Floats


@dataclass(frozen=True, eq=False)
class Legend:
    """A box of entries in one corner of a plot. Given a crowd, it finds its own corner."""

    entries: Sequence[Entry]
    corner: str = CORNERS[0]
    crowd: Crowd | None = None

    def box(self, lens: Lens, theme: Theme, font: QFont) -> tuple["LegendLayout", int, int]:
        """Its layout, and its left and top."""
        return _placed(tuple(self.entries), self.corner, self.crowd, lens.width, lens.height, theme, font)

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        layout, left, top = self.box(lens, theme, painter.font())
        painter.translate(left, top)
        if density := density_of(painter):
            painter.drawPixmap(0, 0, layout.pixmap(density))
        else:
            layout.paint(painter)
        painter.translate(-left, -top)


class LegendLayout:
    """A legend laid out once, since it stays the same through a drag."""

    def __init__(self, entries: tuple[Entry, ...], form: Form, width: int, height: int, theme: Theme, font: QFont):
        self.theme, self.font, self.metrics = theme, font, QFontMetrics(font)
        self.line = self.metrics.height() + 1
        most = max(int(height * form.height / self.line), 2)
        self.items: list[tuple[Entry, str, int, int]] = []  # each with its text, its left and its line
        x = line = self.omitted = 0
        for index, entry in enumerate(entries):
            text = self.metrics.elidedText(entry.text, Qt.TextElideMode.ElideRight, int(width * 0.4))
            if x and x + self._width_of(text) > form.width * width - 2 * INSET - 6:
                x, line = 0, line + 1
            if line == most:
                self.omitted = len(entries) - index + 1
                self.items[-1] = (Entry("", "paper"), f"… +{self.omitted}", *self.items[-1][2:])
                break
            self.items.append((entry, text, x, line))
            x += self._width_of(text)
        ends = [*{index: left + self._width_of(text) + 6 for _, text, left, index in self.items}.values()]
        self.size = (max(ends, default=0), self.line * len(ends) + 6)
        # The height and the width of each band of the ground, from the top.
        bands = [(self.line, end if form.is_ragged else self.size[0]) for end in ends]
        self.bands = [(3, bands[0][1]), *bands, (3, bands[-1][1])] if bands else []
        self._pixmaps: dict[float, QPixmap] = {}

    def _width_of(self, text: str) -> int:
        return self.metrics.horizontalAdvance(text) + self.line + 9

    def hides(self, across: Floats, down: Floats) -> int:
        """How many of these pixels, counted from its top left, are under it or close to it."""
        is_hidden, top = np.zeros(len(across), bool), 0
        for tall, wide in self.bands:
            is_hidden |= (across < wide + CLEARANCE) & (np.abs(down - top - tall / 2) < tall / 2 + CLEARANCE)
            top += tall
        return int(np.count_nonzero(is_hidden & (across > -CLEARANCE)))

    def pixmap(self, density: float) -> QPixmap:
        if density not in self._pixmaps:
            pixmap = self._pixmaps[density] = QPixmap(QSize(*self.size) * density)
            pixmap.setDevicePixelRatio(density)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(self.font)
                self.paint(painter)
        return self._pixmaps[density]

    def paint(self, painter: QPainter) -> None:
        line, theme = self.line, self.theme
        ground, top = QPainterPath(), 0
        for tall, wide in self.bands:
            ground.addRect(0, top, wide, tall)
            top += tall
        painter.fillPath(ground, colour_of("paper", theme, 0.82))
        for entry, text, left, index in self.items:
            y = 3 + line * (index + 0.5)
            entry.paint_symbol(painter, left + 4 + line / 2, y, line, theme)
            painter.setPen(pen_of("ink", theme))
            painter.drawText(QPointF(left + line + 8, y + (self.metrics.ascent() - self.metrics.descent()) / 2), text)


_laid_out = lru_cache(maxsize=64)(LegendLayout)


@lru_cache(maxsize=32)
def _placed(
    entries: tuple[Entry, ...], corner: str, crowd: Crowd | None, width: int, height: int, theme: Theme, font: QFont
) -> tuple[LegendLayout, int, int]:
    """The first layout and corner, of those that hide the fewest rows and leave out the fewest entries."""
    across, down = (crowd.places * (width, height)).T if crowd else np.zeros((2, 0))
    tried = []
    for form in FORMS_IN_CROWD if crowd else FORMS:
        layout = _laid_out(entries, form, width, height, theme, font)
        wide, tall = layout.size
        for each in CORNERS if crowd else (corner,):
            left = INSET if "left" in each else width - wide - INSET
            top = INSET if "top" in each else height - tall - INSET
            if not (cost := layout.hides(across - left, down - top) + OMISSION * layout.omitted):
                return layout, left, top
            tried.append((cost, (layout, left, top)))
    return min(tried, key=lambda each: each[0])[1]
