"""The classes' shapes on a plane, and the lens that brings the data into sight."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_gui.plot.jitter import has_category_axis
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.points import RUG, lane, places_of

SIGMAS = 2  # an ellipse lies this many deviations from its mean
LIKE_SPREADS = {None: 3.0, True: 10.0, False: 1.5}  # the greatest ratio of deviations, by the last answer
LINE_HEIGHTS = (RUG[0] - 0.02, 1.08)


@dataclass(frozen=True, eq=False)
class Shapes:
    """Each class's mean and covariance on a plane. On a line they lie flat, in the class's lane."""

    means: Floats  # K × 2
    covariances: Floats  # K × 2 × 2
    is_held_out: bool = False  # they describe the rows' held-out places, and not the classes' own covariances
    of_components: "Shapes | None" = None  # one for each of `dataset.components`, where a class has several
    has_levels: bool = False  # an axis is of categories, or of yes and no

    @property
    def drawn(self) -> "Shapes":
        """Those that have an ellipse and handles."""
        return self.of_components or self

    @staticmethod
    def of(results: Results, plane: Plane) -> "Shapes":
        dataset, size = results.dataset, len(plane.project)
        count = len(dataset.classes)
        means, covariances = np.empty((count, 2)), np.zeros((count, 2, 2))
        # The true ellipse of a generated class is already that of rows which no model has seen.
        is_held_out = plane.shifts is not None and not results.project.distribution_family.is_known
        if is_held_out:
            places = places_of(dataset, plane)[:, :size]
            for k, own in enumerate(dataset.rows.training_slices):
                means[k, :size] = places[own].mean(axis=0)
                apart = places[own] - means[k, :size]
                covariances[k, :size, :size] = apart.T @ apart / max(len(apart) - results.project.model.ddof, 1)
        else:
            means[:, :size] = plane(dataset.means)
            covariances[:, :size, :size] = dataset.covariances(plane.project)
        if plane.is_line:
            means[:, 1] = [lane(k, count)[0] for k in range(count)]
        if len(dataset.components) == count:
            return Shapes(means, covariances, is_held_out, has_levels=has_category_axis(dataset, plane))
        owners = [k for k, _ in dataset.components]
        parts = Shapes(means[owners], covariances[owners])
        for index, (k, j) in enumerate(dataset.components):
            parts.means[index, :size] = plane(dataset.component_mean(k, j))
            parts.covariances[index, :size, :size] = dataset.component_covariance(k, j, plane.project)
        return Shapes(means, covariances, is_held_out, parts)

    def bounds(self, sigmas: float) -> Floats:
        means, reach = self.drawn.means, sigmas * np.sqrt(np.abs(self.drawn.covariances.diagonal(axis1=1, axis2=2)))
        return np.array([(means - reach).min(axis=0), (means + reach).max(axis=0)])


def suits_equal_scales(plane: Plane, shapes: Shapes, before: bool | None = None) -> bool:
    """Whether both axes should have one scale: on Fisher or principal axes, or where the classes' spreads are alike.

    `before` is the last answer for the same axes. It stands unless it is far out, so that an edit seldom flips it.
    """
    if plane.is_line or plane.fisher_axis_count == 1:
        return False
    if plane.names in (("LD1", "LD2"), ("PC1", "PC2")):
        return True
    least, most = sorted(np.sqrt(np.abs(shapes.covariances.diagonal(axis1=1, axis2=2).mean(axis=0))).tolist())
    return bool(not shapes.has_levels and most < LIKE_SPREADS[before] * least)


def framed(
    results: Results, plane: Plane, shapes: Shapes, lens: Lens, *, equal: bool, afresh: bool, also: Floats | None = None
) -> Lens:
    """A lens that shows the data, and the places in `also`. Unless `afresh`, the old one stays while it serves."""
    if results.draft and not afresh:
        bounds = shapes.bounds(1)
        if plane.is_line:
            kept = lens.keeping(bounds)
            return replace(kept, y=lens.y, y_step=lens.y_step)
        return lens.keeping(bounds)
    places, outlines = places_of(results.dataset, plane).T, shapes.bounds(SIGMAS)
    bounds = np.array([np.minimum(places.min(axis=1), outlines[0]), np.maximum(places.max(axis=1), outlines[1])])
    if also is not None:
        both = np.vstack([bounds, also])
        bounds = np.array([both.min(axis=0), both.max(axis=0)])
    fitted = lens.fitted(bounds, equal=equal)
    if plane.is_line:
        low, high = LINE_HEIGHTS
        fitted = replace(lens.fitted(bounds), y=(low + high) / 2, y_step=(high - low) / lens.height)
    serves = lens.contains(bounds) and (np.abs(lens.scale) > 0.6 * np.abs(fitted.scale)).all()
    return lens if serves and not afresh else fitted


def saved_range(plane: Plane, lens: Lens) -> list[Any]:
    """A plot's range as a view option: the axes' names, then the lowest and the highest place."""
    return [*plane.names, *lens.bounds.ravel().tolist()]


def range_for(plane: Plane, saved: list[Any]) -> list[list[float]] | None:
    """The range that the user chose, if it was chosen on these axes."""
    names, numbers = saved[:-4], saved[-4:]
    if names == list(plane.names) and all(isinstance(number, float) for number in numbers):
        return [numbers[:2], numbers[2:]]
    return None


def without_frames(view: Mapping[str, Any]) -> dict[str, Any]:
    """View options with the ranges that were chosen by hand, but not those that the plots happened to have."""
    return {key: value for key, value in view.items() if not key.endswith(".frame")}
