"""What both estimators need: checked labels, and the names of features going in and coming out."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import OneToOneFeatureMixin
from sklearn.utils.multiclass import check_classification_targets

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.limits import check_classes, check_magnitude, check_size
from statpr_core.formats.from_arrays import array_names
from statpr_core.maths.sample import Sample


def coded_labels(y: NDArray[Any]) -> tuple[NDArray[Any], Ints]:
    """The classes in scikit-learn's order, and each row's place among them."""
    check_classification_targets(y)
    classes, codes = np.unique(y, return_inverse=True)
    check_classes(len(classes))
    if len(classes) < 2:
        raise ValueError("At least two classes are needed, and y has one class.")
    return classes, codes


def sample_of(rows: Floats, codes: Ints, features: tuple[str, ...]) -> Sample:
    check_size(*rows.shape)
    check_magnitude(rows)
    return Sample.of(rows, codes, features, tuple(map(str, range(codes.max() + 1)))).with_moments()


def names_in(estimator: Any) -> tuple[str, ...]:
    """What StatPR calls the columns: their own names, or x1, x2 and so on."""
    return tuple(getattr(estimator, "feature_names_in_", array_names(estimator.n_features_in_)))


def names_out(estimator: Any, outputs: Sequence[str], input_features: Any) -> NDArray[Any]:
    """An output that keeps its column's name takes the one that scikit-learn has for that column."""
    given = OneToOneFeatureMixin.get_feature_names_out(estimator, input_features)
    renamed = dict(zip(names_in(estimator), given, strict=True))
    return np.array([renamed.get(name, name) for name in outputs], object)


def axis_names(count: int) -> tuple[str, ...]:
    return tuple(f"fisher{j + 1}" for j in range(count))
