"""A biplot's arrows on screen, with names that keep off each other, the arrows and the rows."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF, QPainter

from statpr_core.base.arrays import Floats
from statpr_gui.base.theme import Theme
from statpr_gui.plot.figure_layers import Labels, resized
from statpr_gui.plot.label_placement import LabelPlacer
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.sketch import Arrows

MARKER_REACH = 3.0  # pixels
LONGEST = 0.4  # of the plot's width, for a name


class PlacedArrows:
    """A layer for a plot at rest. Placing the names takes too long for a drag, where `Arrows` names itself."""

    def __init__(self, arrows: Arrows, rows: Floats) -> None:
        self.arrows, self._rows = arrows, rows
        self._made: tuple[Lens, QFont, Labels] | None = None

    def labels(self, lens: Lens, font: QFont) -> Labels:
        if not self._made or self._made[:2] != (lens, font):
            self._made = lens, font, self._placed(lens, font)
        return self._made[2]

    def _placed(self, lens: Lens, font: QFont) -> Labels:
        size, ends = QFontInfo(font).pixelSize(), lens.pixels(self.arrows.ends)
        metrics = QFontMetricsF(resized(font, size))
        names = [" ".join(name.split()) for name in self.arrows.names]
        texts = [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, LONGEST * lens.width) for name in names]
        placer = LabelPlacer(lens.size, lens.pixels(self._rows), MARKER_REACH, ends)
        placer.keep_clear(ends[:, 1], 2)
        boxes = (np.array([metrics.horizontalAdvance(text) + 3, size + 2]) for text in texts)
        places = [placer.beyond_arrow(arrow, box, ends[:, 1]) for arrow, box in zip(ends, boxes, strict=True)]
        return Labels(texts, places, size, is_backed=True)

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        replace(self.arrows, names=()).paint(painter, lens, theme)
        self.labels(lens, painter.font()).paint(painter, lens, theme)
