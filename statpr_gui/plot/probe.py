"""The probe: one point in raw features, which shows in all five plots."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from statpr_core.base.arrays import Floats
from statpr_core.maths.categories import at_nearest_levels
from statpr_gui.base.theme import Theme
from statpr_gui.engine.marks import Marks
from statpr_gui.plot.host import PlotHost
from statpr_gui.plot.layers import Layer, Segments, colour_of, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.picking import nearest_row
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.tool import Tool

_ARMS = np.array([[[3, 0], [10, 0]], [[-3, 0], [-10, 0]], [[0, 3], [0, 10]], [[0, -3], [0, -10]]])


def probe_in(marks: Marks, n_features: int) -> Floats | None:
    """The probe, if there is one with this many features."""
    probe = marks.probe
    return probe if probe is not None and probe.shape == (n_features,) else None


@dataclass(frozen=True, eq=False)
class Crosshair:
    """The probe's layer: a cross, with its coordinates in a corner, where they hide no rows.

    Out of sight, it waits faintly at the nearest edge.
    """

    place: Floats
    text: str

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        pixel = lens.pixels(np.append(self.place, 0)[:2])  # with one feature, on the line that the curves stand on
        is_in_sight, pixel = ((pixel >= 0) & (pixel <= lens.size)).all(), pixel.clip(1, lens.size - 1)
        arms = pixel + _ARMS * theme.scale
        for colour, width in (("paper", 4.0), ("ink" if is_in_sight else "faint", 1.8)):
            Segments(lens.places(arms), colour, width).paint(painter, lens, theme)
        metrics = painter.fontMetrics()
        size = np.array([metrics.horizontalAdvance(self.text) + 6, metrics.height()])
        left, top = np.maximum(lens.size - size - 1, 0).tolist()
        if (pixel > (left - 10, top - 10)).all():
            top = 1
        painter.fillRect(QRectF(left, top, *size.tolist()), colour_of("paper", theme, 0.85))
        painter.setPen(pen_of("ink", theme))
        painter.drawText(QPointF(left + 3, top + metrics.ascent()), self.text)


def draw_probe(picture: Picture, marks: Marks) -> list[Layer]:
    """The overlay of the probe."""
    if (probe := probe_in(marks, len(picture.plane.origin))) is None:
        return []
    place = picture.plane(probe)
    if picture.plane.shifts is not None and not picture.results.draft:
        # A probe on a row goes with that row to its held-out place.
        for row in np.flatnonzero((picture.results.dataset.values == probe).all(axis=1))[:1]:
            place = picture.places[row, : len(place)]
    # Enough digits to tell one pixel from the next, however far the plot is from zero.
    pixels = np.abs(place * picture.lens.scale[: len(place)])
    digits = np.log10(np.maximum(pixels, 1e3)).clip(max=15).astype(int) + 1
    values = np.where(pixels < 1e-6, 0, place)
    text = ", ".join(f"{value:.{n}g}" for value, n in zip(values, digits, strict=True))
    return [Crosshair(place, f"+ ({text})")]


class ProbeTool(Tool):
    """The tool that places the probe. It takes no event for itself, so the same click can also select a row."""

    def __init__(self, panel: PlotHost) -> None:
        self._panel = panel

    def click(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        picture, lens, store = self._panel.picture, self._panel.view.lens, self._panel.store
        if not picture or modifiers != Qt.KeyboardModifier.NoModifier or not picture.has_features_of(store.project):
            return False
        if (row := nearest_row(picture, lens, pixel)) is not None:
            point = picture.results.dataset.values[row].copy()
        else:
            point = picture.plane.point_at(lens.places(pixel)[: len(picture.plane.project)])
            if picture.results.family.needs_counts:
                point = np.maximum(np.rint(point), 0)
        store.set_probe(at_nearest_levels(point, picture.results.dataset.rows.categories))
        return False

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            self._panel.store.set_probe(None)
        return False
