"""Fisher's discriminant axes: the solutions of S_B w = λ S_W w."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.covariances import Blend
from statpr_core.models.classifiers.gaussian import GaussianClassifier, fit_gaussian
from statpr_core.models.classifiers.shrinkage import Shrinkage
from statpr_core.models.transforms import positive_signs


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
