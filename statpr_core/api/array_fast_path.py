"""From complete arrays straight to a sample, for `fit`, which needs no table, folds or copy of the rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Floats, Ints, chunks, gathered
from statpr_core.base.limits import LARGEST, MAX_CLASSES, check_size
from statpr_core.dataset.groups import FEW_COPIES, copied_rows
from statpr_core.formats.from_arrays import array_names, coded_labels, label_text
from statpr_core.maths.moments import Moments, diagonal_of, merged, moments_of, stacked
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.shrinkage import MOST_COPIES, enough_freedom
from statpr_core.state.table import natural_order

SCREENED = 8  # columns, which tell the rows of most tables apart
_DIRECTION = np.exp(np.arange(SCREENED) / 7)


def direct_sample(X: Any, y: Any) -> tuple[Sample, NDArray[Any]] | None:
    """The sample and its labels as given; None for anything that the table has to convert, leave out or refuse."""
    if not (type(X) is type(y) is np.ndarray and X.ndim == 2 and X.size and y.shape == X.shape[:1]):
        return None
    if X.dtype.kind not in "fiu" or y.dtype.kind not in "fiubU":
        return None
    check_size(*X.shape)
    distinct, codes = coded_labels(y)
    if len(distinct) > min(MAX_CLASSES, len(X) / X.shape[1]):
        return None
    names = [label_text(label) for label in distinct.tolist()]
    if "" in names or "nan" in names:
        return None
    classes = natural_order(names)
    places = [names.index(name) for name in classes]
    members = [(codes == place).nonzero()[0] for place in places]
    with np.errstate(invalid="ignore", over="ignore"):
        moments = stacked([_moments_at(X, rows) for rows in members])
        if not (np.abs(moments.mean) + np.sqrt(diagonal_of(moments.scatter))).max() <= LARGEST:
            return None
    if moments.count.min() <= MOST_COPIES * enough_freedom(X.shape[1]) and _may_hold_copies(X):
        return None
    features = array_names(X.shape[1])
    sample = Sample(features, tuple(classes), moments.count, lambda: _gathered(X, np.concatenate(members)), moments)
    return sample, distinct[places]


def _may_hold_copies(X: NDArray[Any]) -> bool:
    """Copies add no degrees of freedom, so they can decide whether a model is shrunk. Only the table finds them."""
    first = X[:, :SCREENED]
    places = np.sort(np.einsum("ij,j->i", first, _DIRECTION[: first.shape[1]]))
    if np.count_nonzero(places[1:] == places[:-1]) <= FEW_COPIES:
        return False
    return copied_rows(list(np.asarray(X, float).T), np.arange(len(X))) is not None


def _gathered(X: NDArray[Any], rows: Ints) -> Floats:
    return np.asarray(gathered(X, rows), float)


def _moments_at(X: NDArray[Any], rows: Ints) -> Moments:
    """A block at a time, so that each row is fetched from memory once."""
    blocks = chunks(len(rows), min(X.shape[1], 32))
    moments = moments_of(_gathered(X, rows[next(blocks)]))
    for block in blocks:
        moments = merged(stacked([moments, moments_of(_gathered(X, rows[block]))]))
    return moments
