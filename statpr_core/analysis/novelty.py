"""Novelty detection: whether a point lies where there was training data, which a posterior does not tell."""

from weakref import WeakKeyDictionary

import numpy as np

from statpr_core.analysis.model_inputs import features_read
from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.results import Results
from statpr_core.maths.covariance_factor import CovarianceFactor
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.covariances import Blend, Covariances, usable_part

COVERAGE = 0.999  # of a Gaussian class's new rows


def outside(results: Results, rows: Floats) -> Mask:
    """For each row of raw features, whether it is far from every class, whichever model is on show.

    Far from a class means a Mahalanobis distance beyond both the 99.9% prediction limit and the class's own
    farthest training row. Columns that a selection drops, or the Gaussian models leave out, are not looked at.
    """
    if results not in _REACHES:
        sample, read = results.sample, features_read(results.procedure)
        sample = sample if read is None else sample.of_columns(read)
        used, usable = usable_part(sample), sample.usable[0]
        columns = usable if read is None else read if usable is None else read[usable]
        _REACHES[results] = columns, [_Reach(used, k, own) for k, own in _prediction_limits(used).items()]
    columns, reaches = _REACHES[results]
    rows = np.atleast_2d(np.asarray(rows, float))
    far = np.zeros(len(rows), bool)
    for part in chunks(len(rows), min(rows.shape[1], 64)):
        checkpoint(part.start / len(rows))
        block = rows[part] if columns is None else rows[part][:, columns]
        left = np.arange(len(block))
        for reach in reaches:
            left = left[~(reach.distances(block[left]) <= reach.predicted)]
        # Only now are the training rows needed, so an ordinary point costs nothing in N.
        for reach in reaches:
            if len(left):
                left = left[~(reach.distances(block[left]) <= reach.observed)]
        far[part.start + left] = True
    return far


class _Reach:
    """How far one class extends, in squared Mahalanobis distance."""

    def __init__(self, sample: Sample, k: int, bound: tuple[CovarianceFactor, float]) -> None:
        self.sample, self.k = sample, k
        self.factor, limit = bound
        self.predicted = limit * (1 + 1 / sample.counts[k])

    def distances(self, rows: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            white = self.factor.whiten(rows - self.sample.means[self.k])
            return np.einsum("ij,ij->i", white, white)

    @lazy
    def observed(self) -> float:
        rows, count = self.sample.rows_of(self.k), self.sample.counts[self.k]
        farthest = max(self.distances(rows[part]).max() for part in chunks(*rows.shape))
        # A row pulls the mean towards itself, which a new one does not.
        return float(farthest * (count / max(count - 1, 1)) ** 2)


def _prediction_limits(sample: Sample) -> dict[int, tuple[CovarianceFactor, float]]:
    """For each class, the fullest covariance that there are rows enough for, with Hotelling's limit under it."""
    from scipy.special import fdtri

    n_features, pooled_freedom = sample.n_features, sample.pooled_divisor(1)

    def limit(freedom: float, joint: int) -> float:
        left = freedom - joint + 1
        return float(n_features * freedom / left * fdtri(n_features, left, COVERAGE))

    enough = 2 * n_features + 5
    own = Covariances(sample, Blend(), 1)
    if pooled_freedom >= enough:
        shared, joint = own, n_features
    else:
        shared, joint = Covariances(sample, Blend(pooling=1, diagonal=1), 1), 1
    return {
        k: (own.of_class(k), limit(count - 1, n_features))
        if count > enough
        else (shared.pooled, limit(max(pooled_freedom, 5), joint))
        for k, count in enumerate(sample.counts.tolist())
        if count
    }


_REACHES: WeakKeyDictionary[Results, tuple[Ints | None, list[_Reach]]] = WeakKeyDictionary()
