"""Fisher's discriminant axes: the solutions of S_B w = λ S_W w."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Problem
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.covariance_factor import dense_factor
from statpr_core.maths.metrics import ratio
from statpr_core.maths.moments import between_root
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.covariances import Blend, usable_part
from statpr_core.models.classifiers.gaussian import GaussianClassifier, fit_gaussian
from statpr_core.models.classifiers.shrinkage import Shrinkage
from statpr_core.models.transforms import positive_signs

SEPARATED = 1 - 1e-4  # with this share of the scatter along an axis between the classes, S_W may be singular


@dataclass(frozen=True, eq=False)
class FisherAxes:
    """Fisher's discriminant axes, with their eigenvalues. Calling it projects rows onto them."""

    eigenvalues: Floats  # descending; min(K − 1, d) of them
    axes: Floats  # one w a row, with unit pooled within-class variance; zero on a column that was left out
    centre: Floats  # the mean of all rows
    lda: GaussianClassifier  # the pooled fit behind them, with its columns and notes

    def __call__(self, rows: Floats) -> Floats:
        return (rows - self.centre) @ self.axes.T

    @property
    def as_map(self) -> AffineMap:
        """The projection alone. It has no inverse."""
        return AffineMap(Linear((self.axes,)), Linear(), self.centre, np.zeros(len(self.axes)))

    @property
    def shares(self) -> Floats:
        """Each eigenvalue over their sum."""
        return ratio(self.eigenvalues, self.eigenvalues.sum())

    @property
    def wilks_lambda(self) -> float:
        """Wilks' Λ = Π 1 / (1 + λ_i)."""
        return float(np.exp(-np.log1p(self.eigenvalues).sum()))


def require_two_classes(sample: Sample) -> None:
    if np.count_nonzero(sample.counts) < 2:
        raise Problem("one-class", "A classifier needs at least two classes, and the data has one.")


def fisher_axes(sample: Sample, ddof: int = 1, shrinkage: Shrinkage = 0.0) -> FisherAxes:
    """Find Fisher's axes.

    Whitening by the pooled covariance makes the problem symmetric: an SVD of the whitened class means.
    """
    require_two_classes(sample)
    lda = fit_gaussian(sample, sample.counts / sample.n_rows, Blend(pooling=1), ddof, shrinkage)
    factor = lda.factors[0]
    _, sizes, directions = np.linalg.svd(factor.whiten(lda.used(sample.between)), full_matrices=False)
    count = min(np.count_nonzero(sample.counts) - 1, len(sizes))
    axes = lda.widened(factor.transposed(directions[:count]), sample.n_features)
    eigenvalues = sizes[:count] ** 2 / sample.pooled_divisor(ddof)
    return FisherAxes(eigenvalues, positive_signs(axes)[:, None] * axes, sample.mean, lda)


class RelabelledAxes:
    """Fisher's eigenvalues for other labels of the same rows.

    The total scatter S_T does not depend on the labels, and S_B w = θ S_T w gives λ = θ / (1 − θ). So each set of
    labels costs only its class means.
    """

    def __init__(self, sample: Sample, ddof: int) -> None:
        self._sample, self._ddof, used = sample, ddof, usable_part(sample)
        is_regular = not sample.is_wide and used.n_features <= sample.pooled_divisor(1)
        self._total = dense_factor(used.total) if is_regular else None
        self._centred = used.centred() if self._total else None

    def eigenvalues(self, labels: Ints) -> Floats:
        from scipy.sparse import csc_array

        if self._total and self._centred is not None:
            counts, n_rows = np.bincount(labels).astype(float), len(labels)
            sums = csc_array((np.ones(n_rows), labels, np.arange(n_rows + 1))) @ self._centred
            between = between_root(counts, sums / np.maximum(counts, 1)[:, None])
            shares = np.linalg.svd(self._total.whiten(between), compute_uv=False)[: np.count_nonzero(counts) - 1] ** 2
            if shares[0] < SEPARATED:
                return shares / (1 - shares)
        return fisher_axes(self._sample.with_labels(labels), self._ddof).eigenvalues
