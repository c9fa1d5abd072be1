"""With one feature: each P_k p(x | k) as a curve or as bars, scaled so that the highest reaches the top."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from statpr_core.analysis.densities import log_shapes
from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_gui.base.theme import Theme
from statpr_gui.base.translate import tr
from statpr_gui.plot.content import PlotContent
from statpr_gui.plot.jitter import REACH, is_jittered
from statpr_gui.plot.lattice import lattice_in_sight
from statpr_gui.plot.layers import Area, Curve, Layer, Segments, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.ticks import round_step, tick_text

TOP = 0.9
MOST_BARS = 120  # of each class


def height_axis(results: Results) -> tuple[str, tuple[tuple[float, str], ...]]:
    """The title and ticks of the upright axis. A model of scores alone has neither."""
    return (tr("Posterior"), ((0, "0"), (0.5, "0.5"), (1, "1"))) if results.family.has_posteriors else ("", ())


@dataclass(frozen=True, eq=False)
class DensityScale:
    """A second scale, inside the plot's right edge, for the curves or bars."""

    title: str
    top: float  # the value at the height TOP

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        metrics, step = painter.fontMetrics(), round_step(self.top / 4.5)
        values = step * np.arange(1, int(self.top / step) + 1)
        texts = [tick_text(value, step) for value in values.tolist()]
        heights = lens.pixels(values[:, None] * (TOP / self.top))[:, 1]
        painter.setPen(pen_of("faint", theme))
        for y, text in zip(heights.tolist(), texts, strict=True):
            painter.drawLine(QLineF(lens.width - 4, y, lens.width, y))
            painter.drawText(QPointF(lens.width - 7 - metrics.horizontalAdvance(text), y + metrics.ascent() / 3), text)
        # The title stands above the posteriors' ceiling, where nothing is drawn.
        painter.drawText(QPointF(lens.width - 4 - metrics.horizontalAdvance(self.title), metrics.ascent()), self.title)


def line_layers(picture: PlotContent, shown: PlaneModel, u: Floats) -> tuple[list[Layer], list[Layer]]:
    """The layers of a plot of one feature: each class's density and posterior; and then the densities' scale.

    A model of counts or shares has bars. Generated counts under any other model have true bars, under its curves.
    """
    results, truth = picture.results, picture.true_colouring if picture.shows_true_line else None
    colours = [spec.colour for spec in results.dataset.classes]
    whole = lattice_in_sight(picture, MOST_BARS) if picture.is_of_counts and not picture.plane.is_slice else None
    has_bars = whole is not None and results.family.needs_counts
    if shown.procedure.classifier.share_tables and not picture.plane.is_slice:
        whole, has_bars = picture.plane(np.array([[0.0], [1.0]])), True
    at = whole[:, 0] if whole is not None and has_bars else u
    true_at = whole[:, 0] if whole is not None and results.project.distribution_family.is_discrete else u
    own, true_logs = log_shapes(shown, at[:, None]), log_shapes(truth, true_at[:, None]) if truth else None
    logs = [np.empty((len(colours), 0)) if own is None else own, *([] if true_logs is None else [true_logs])]
    (heights, *true_heights), top = _scaled(logs, results.priors, spiky=shown.procedure.classifier.has_spiky_density)
    layers: list[Layer] = [Segments(np.array([[[u[0], 0], [u[-1], 0]]]), "rule")]
    step = abs(float(picture.plane.project[0, 0]))
    step *= 2 * REACH if is_jittered(results.dataset, picture.plane) else 1  # bars as wide as the rows under them
    for k, colour in enumerate(() if own is None else colours):
        if has_bars:
            layers.append(Area(_bars(at, heights[k], k, len(colours), step).reshape(-1, 2), colour, 0.8))
        else:
            curve = np.column_stack([u, heights[k]])
            layers += [Area(np.vstack([[u[0], 0], curve, [u[-1], 0]]), colour), Curve(curve, colour, 1.8)]
    for k, true in enumerate(true_heights[0] if true_heights else ()):
        if true_at is u:
            layers.append(Curve(np.column_stack([u, true]), "ink", 1.0))
            continue
        corners = _bars(true_at, true, k, len(colours), step)
        layers += [] if has_bars else [Area(corners.reshape(-1, 2), colours[k], 0.45)]
        layers.append(Segments(corners[:, 1:3], "ink", 1.5))
    # On any other axis the curves are still per unit of the raw feature, and a scale would mislead.
    scale: list[Layer] = []
    if picture.style.filled and picture.plane.project.tolist() == [[1]] and 1e-300 < top < 1e300:
        scale.append(DensityScale(tr("Prior × probability") if has_bars else tr("Prior × density"), top))
    if not results.family.has_posteriors:
        return layers, scale
    for probabilities, colour in zip(posteriors(shown.scores(at[:, None])), colours, strict=True):
        places = np.column_stack([at, probabilities])
        layers.append(Curve(places, colour, 1.0, dashed=True))
        layers += [Markers(places, [(0, colour, "solid", 4.0)])] if has_bars else []
    return layers, scale


def _scaled(logs: list[Floats], priors: Floats, *, spiky: bool) -> tuple[list[Floats], float]:
    """The heights on one scale, and the value at TOP.

    The neighbours' estimate is unbounded at a row, so its few highest values run off the plot.
    """
    peak = max(each.max(initial=-np.inf) for each in logs)
    weighted = [np.exp(each - (peak if np.isfinite(peak) else 0)) * priors[:, None] for each in logs]
    tops = [each.max(initial=0) for each in weighted]
    if spiky and weighted[0].size:  # after steps there is no density
        tops[0] = np.quantile(weighted[0].max(axis=0), 0.97)
    return [TOP * each / (max(tops) or 1) for each in weighted], float(max(tops) * np.exp(min(peak, 700)))


def _bars(at: Floats, heights: Floats, k: int, classes: int, step: float) -> Floats:
    """Class k's bars, beside the other classes': n × 4 corners × 2."""
    width = 0.84 * step / classes
    left = at + width * (k - classes / 2)
    return np.stack([left[:, None] + width * np.array([0, 0, 1, 1]), heights[:, None] * np.array([0, 1, 1, 0])], -1)
