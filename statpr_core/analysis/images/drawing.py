"""A drawing made into a row, in the way that scanned digits are, and what the model says of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.images.layout import ImageLayout, typical_rows
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors

DOTS = 4  # along each side of a pixel, whose value is the count of its inked dots: 0 to 16
MOST_WIDENING = 1.5  # of a narrow drawing, so that a 1 stays a stroke
POINTS = 300  # along all the strokes
BAND = 0.1  # of the height: the top and the bottom of a figure, whose left ends give its slant
MOST_SLANT = 0.7


@dataclass(frozen=True, eq=False)
class Handwriting:
    """How the data's own images are inked: the usual size of the figure, in pixels, and its amount of ink."""

    layout: ImageLayout
    size: Floats  # across and down
    ink: float  # in whole pixels
    is_inverted: bool  # the paper has the high values
    is_whole: bool
    is_upright: bool  # the figures were sheared, so that their tops and bottoms begin in the same column

    @staticmethod
    def of(rows: Floats, layout: ImageLayout) -> "Handwriting":
        images = layout.image(layout.shades(rows))
        is_inverted = bool(np.nanmean(images) > 0.5)
        images = np.nan_to_num(1 - images if is_inverted else images)
        # The darkest pixel of a column tells how much of that column the figure reaches into.
        size = np.array([np.quantile(images.max(axis=axis).sum(axis=1), 0.75) for axis in (1, 2)])
        ink = float(np.median(images.sum(axis=(1, 2))))
        is_inked, each = images >= 0.25, np.arange(len(images))
        lefts, has_ink = is_inked.argmax(axis=2), is_inked.max(axis=2)
        aligned = np.mean(lefts[each, has_ink.argmax(axis=1)] == lefts[each, -1 - has_ink[:, ::-1].argmax(axis=1)])
        return Handwriting(layout, size, ink, is_inverted, bool((rows == rows.round()).all()), bool(aligned > 0.8))

    def row(self, strokes: Sequence[Floats]) -> Floats:
        """Centre the strokes, give them the usual slant, size and amount of ink, and count the dots in blocks.

        A stroke is its points, across and down, in any unit.
        """
        from scipy.spatial import KDTree

        layout, points = self.layout, _evenly_along(strokes)
        height, width = layout.height, layout.width
        middle = width / 2, height / 2
        dots = (np.indices((DOTS * height, DOTS * width)).reshape(2, -1).T[:, ::-1] + 0.5) / DOTS - middle
        points = _upright(points) if self.is_upright else points
        points = points - (points.min(axis=0) + points.max(axis=0)) / 2
        extent, inked = np.maximum(np.ptp(points, axis=0), 1e-9), min(round(self.ink * DOTS**2), len(dots) - 1)
        radius = 0.0
        for _ in range(3):  # the pen's radius takes room from the strokes, whose length in turn decides it
            across, down = np.maximum(self.size - 2 * radius, self.size / 2) / extent
            scale = [min(across, MOST_WIDENING * down), min(down, 2 * MOST_WIDENING * across)]
            distances = KDTree(points * scale).query(dots)[0]
            radius = float(np.partition(distances, inked)[inked])
        shades = np.reshape(distances <= radius, (height, DOTS, width, DOTS)).mean(axis=(1, 3)).ravel()[layout.pixels]
        values = layout.low + (layout.high - layout.low) * (1 - shades if self.is_inverted else shades)
        return values.round() if self.is_whole else values


def _upright(points: Floats) -> Floats:
    """Shear a figure until the left ends of its top and its bottom are one above the other."""
    (across, down), height = points.T, np.ptp(points[:, 1])
    top, bottom = across[down <= down.min() + BAND * height].min(), across[down >= down.max() - BAND * height].min()
    slant = np.clip((bottom - top) / (height or 1), -MOST_SLANT, MOST_SLANT)
    return np.column_stack([across - slant * down, down])


def _evenly_along(strokes: Sequence[Floats]) -> Floats:
    """Points at equal distances, however fast the mouse went."""
    travelled = [np.r_[0, np.hypot(*np.diff(stroke, axis=0).T).cumsum()] for stroke in strokes]
    total, points = sum(each[-1] for each in travelled) or 1, []
    for stroke, along in zip(strokes, travelled, strict=True):
        places = np.linspace(0, along[-1], 2 + int(POINTS * along[-1] / total))
        points.append(np.column_stack([np.interp(places, along, axis) for axis in stroke.T]))
    return np.vstack(points)


@dataclass(frozen=True, eq=False)
class ClassifiedDrawing:
    """A drawing as a row, and the decision of the model on show."""

    row: Floats
    classes: tuple[str, ...]
    values: Floats  # each class's posterior, or else its score
    are_posteriors: bool
    decided: str | None  # None if it is rejected

    def table(self, tr: Translate = str) -> ResultTable:
        """The likeliest class first."""
        order = np.argsort(-self.values, kind="stable")
        heading = tr(phrase("Posterior") if self.are_posteriors else phrase("Score"))
        names, cells = [self.classes[k] for k in order], self.values[order, None]
        return ResultTable(tr(phrase("The drawing")), names, [heading], cells, number_format=".3f")


def classify_drawing(results: Results, layout: ImageLayout, strokes: Sequence[Floats]) -> ClassifiedDrawing:
    row = Handwriting.of(typical_rows(results.dataset.rows), layout).row(strokes)
    results.procedure.require_scorable(row[None])
    scores = results.procedure.scores(row[None])
    names, has_posteriors = results.dataset.names, results.family.has_posteriors
    decided, values = int(results.rule(scores)[0]), posteriors(scores) if has_posteriors else scores
    return ClassifiedDrawing(row, names, values[:, 0], has_posteriors, (*names, None)[decided])


def drawing_seconds(n_features: int) -> float:
    """The seconds that making strokes into a row takes."""
    return 4e-3 + 5e-6 * DOTS**2 * n_features
