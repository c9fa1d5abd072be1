"""Along an axis of categories or yes/no features rows coincide, so each is drawn a little way off its place."""

from functools import cache

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.dataset.dataset import Dataset
from statpr_core.dataset.levels import measurements
from statpr_core.evaluation.planes import Plane
from statpr_core.models.classifiers.registry import family_of

REACH, MIXED_REACH = 0.16, 0.1  # of the step between levels: along one indicator, and along a mixture of them
DRAWN = 100_003  # offsets, which further rows reuse


def category_axes(dataset: Dataset, plane: Plane) -> Mask:
    """Which of a plane's axes depend on no measurement."""
    return np.count_nonzero(plane.project[:, measurements(dataset.rows)], axis=1) == 0


def has_category_axis(dataset: Dataset, plane: Plane) -> bool:
    """Whether any of a plane's axes depends on no measurement."""
    return len(measurements(dataset.rows)) < len(plane.origin) and bool(category_axes(dataset, plane).any())


def is_jittered(dataset: Dataset, plane: Plane) -> bool:
    """Whether rows are drawn off their places.

    Under a model of counts, and of generated counts, they are stacked instead.
    """
    if not has_category_axis(dataset, plane):
        return False
    return not (family_of(dataset.project.model).needs_counts or dataset.distributions)


def jitter(dataset: Dataset, plane: Plane, rows: slice) -> Floats:
    """The offsets of some of the rows, in the plane's coordinates. Each row's are the same in every frame."""
    steps = np.abs(plane.project)
    reach = np.where(np.count_nonzero(steps, axis=1) == 1, REACH, MIXED_REACH) * steps.max(axis=1)
    # By its place in the table a row keeps its offsets when others are added, but rows of one count share that.
    is_repeated = dataset.project.counted_rows != dataset.project.row_count
    numbers = np.arange(rows.start, rows.stop) if is_repeated else dataset.rows.positions[rows]
    return _offsets()[numbers % DRAWN, : len(reach)] * (reach * category_axes(dataset, plane))


@cache
def _offsets() -> Floats:
    return np.random.default_rng(0).uniform(-1, 1, (DRAWN, 2))
