"""The stated limits on input."""

import numpy as np

from statpr_core.base.arrays import Floats, sum_of_squares
from statpr_core.base.messages import Problem

MAX_ROWS = 10_000_000
MAX_FEATURES = 50_000
MAX_SHORTER_SIDE = 5_000  # the models work on a square matrix of the rows or of the features, whichever are fewer
MAX_GENERATED_FEATURES = MAX_SHORTER_SIDE  # a generated class has a full covariance, however few its rows
MAX_CELLS = 200_000_000
MAX_CLASSES = 100
MAX_SCORES = MAX_CELLS  # rows × classes
MAX_COVARIANCE_CELLS = 2 * MAX_CELLS  # over all the classes
MAX_COMPONENTS = 8  # of a generated class
MAX_LEVELS = 100  # of a category; each but the first becomes a feature
MAX_SEED = 2**31 - 1
MAX_UNPACKED_BYTES = 10 * MAX_CELLS
LARGEST = 1e100  # squares of sums of larger numbers overflow


def check_magnitude(values: Floats | float) -> None:
    """Raise a Problem for a number beyond the limit, or for NaN."""
    if not (np.abs(values) < LARGEST).all():
        raise Problem("not-finite", "Every value must be a number within ±1e100.")


def is_within_limit(values: Floats) -> bool:
    """A quick screen, in one call: True only if there is no NaN, and no number beyond the limit."""
    return sum_of_squares(values) < LARGEST**2


def check_size(rows: int, features: int) -> None:
    """Raise a Problem for a table beyond the limits."""
    if rows > MAX_ROWS:
        raise Problem("too-many-rows", "The data has more than {limit:,} rows, which is the limit.", limit=MAX_ROWS)
    if features > MAX_FEATURES:
        raise _too_many_features(MAX_FEATURES)
    if rows * features > MAX_CELLS:
        raise too_many_cells(MAX_CELLS)
    if min(rows, features) > MAX_SHORTER_SIDE:
        raise Problem(
            "too-long-and-wide",
            "The data has more than {limit:,} features and more than {limit:,} rows. Only one of them may be so many.",
            limit=MAX_SHORTER_SIDE,
        )


def check_generated_size(rows: int, features: int) -> None:
    """Raise a Problem for generated classes beyond the limits."""
    if features > MAX_GENERATED_FEATURES:
        raise _too_many_features(MAX_GENERATED_FEATURES)
    check_size(rows, features)


def _too_many_features(limit: int) -> Problem:
    return Problem("too-many-features", "The data has more than {limit:,} features, which is the limit.", limit=limit)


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


def check_scores(rows: int, classes: int) -> None:
    """Raise a Problem where every row's score for every class would fill the memory."""
    if rows * classes > MAX_SCORES:
        raise Problem(
            "too-many-scores",
            "The rows times the classes are more than {limit:,}, which is the limit. Use fewer rows or classes.",
            limit=MAX_SCORES,
        )


def check_covariances(rows: int, features: int, classes: int) -> None:
    """Raise a Problem where a full covariance for every class would fill the memory."""
    if classes * features * min(rows, features) > MAX_COVARIANCE_CELLS:
        raise Problem(
            "too-many-covariances",
            "This model's covariances would hold more than {limit:,} numbers, which is the limit. "
            "Select or reduce the features, or choose LDA.",
            limit=MAX_COVARIANCE_CELLS,
        )
