"""The stated limits on input."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem

MAX_ROWS = 10_000_000
MAX_FEATURES = 5_000
MAX_CELLS = 200_000_000
MAX_CLASSES = 100
MAX_UNPACKED_BYTES = 10 * MAX_CELLS
LARGEST = 1e100  # squares of sums of larger numbers overflow


def check_magnitude(values: Floats | float) -> None:
    """Raise a Problem for a number beyond the limit, or for NaN."""
    if not (np.abs(values) < LARGEST).all():
        raise Problem("not-finite", "Every value must be a number within ±1e100.")


def check_size(rows: int, features: int) -> None:
    if rows > MAX_ROWS:
        raise Problem("too-many-rows", "The data has more than {limit:,} rows, which is the limit.", limit=MAX_ROWS)
    if features > MAX_FEATURES:
        raise Problem(
            "too-many-features", "The data has more than {limit:,} features, which is the limit.", limit=MAX_FEATURES
        )
    if rows * features > MAX_CELLS:
        raise too_many_cells(MAX_CELLS)


def too_many_cells(limit: int) -> Problem:
    return Problem("too-many-cells", "The data has more than {limit:,} cells, which is the limit.", limit=limit)


def check_classes(count: int) -> None:
    if count > MAX_CLASSES:
        raise Problem(
            "too-many-classes",
            "The label has {count:,} different values, and the limit is {limit} classes.",
            count=count,
            limit=MAX_CLASSES,
        )


MAX_SEED = 2**31 - 1
