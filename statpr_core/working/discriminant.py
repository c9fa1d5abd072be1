"""The figures of a classical discriminant analysis. One that the data cannot give is NaN."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.evaluation.results import Results
from statpr_core.maths.covariance_factor import factored
from statpr_core.maths.descriptives import Descriptives
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import log_of
from statpr_core.models.classifiers.covariances import usable_part


@dataclass(frozen=True)
class BoxM:
    """Box's M test of equal covariances."""

    m: float
    chi2: float
    df: int
    p: float


@dataclass(frozen=True, eq=False)
class ClassificationFunctions:
    """LDA's score for class k is weights[k] · x + constants[k], and the largest wins."""

    weights: Floats  # K × d
    constants: Floats
    is_centred: bool  # the function of the overall mean was subtracted from each, to keep the digits
    digits: int  # enough to print for the functions to give LDA's decisions


class Discriminant:
    """A classical discriminant analysis of the training rows."""

    def __init__(self, results: Results) -> None:
        self.results, self.sample, self.ddof = results, results.sample, results.project.model.ddof
        self.groups = int(np.count_nonzero(self.sample.counts))

    @lazy
    def descriptives(self) -> Descriptives:
        return Descriptives(self.sample, self.ddof)

    @lazy
    def within_squares(self) -> Floats:
        return self.sample.squares.sum(axis=0)

    def covariance(self, part: Sample, k: int | None = None) -> Floats:
        """The covariance of class k, or the pooled one, over the columns of `part`."""
        if k is None:
            return part.within / part.pooled_divisor(self.ddof)
        return ratio(part.scatter(k), max(part.counts[k] - self.ddof, 0))

    @property
    def f_df(self) -> tuple[int, int]:
        return self.groups - 1, self.sample.n_rows - self.groups

    @property
    def shares(self) -> Floats:
        eigenvalues = self.results.fisher.eigenvalues
        return ratio(eigenvalues, eigenvalues.sum())

    @property
    def canonical_correlations(self) -> Floats:
        """Each axis's canonical correlation, √(λ / (1 + λ))."""
        eigenvalues = self.results.fisher.eigenvalues
        return np.sqrt(eigenvalues / (1 + eigenvalues))

    @property
    def is_regular(self) -> bool:
        """Whether the pooled covariance was used as it is, without which Bartlett's χ² does not hold."""
        return self.results.fisher.lda.blend is not None

    @lazy
    def wilks(self) -> tuple[Floats, Floats, Ints, Floats]:
        """Λ, χ², df and p for the axes from each one on: χ² = −(N − 1 − (d + K)/2) ln Λ."""
        from scipy.special import chdtrc

        fisher = self.results.fisher
        n_features, skipped = fisher.lda.means.shape[1], np.arange(len(fisher.eigenvalues))
        logs = np.cumsum(np.log1p(fisher.eigenvalues)[::-1])[::-1]
        chi2 = logs * (self.sample.n_rows - 1 - (n_features + self.groups) / 2 if self.is_regular else np.nan)
        df = (n_features - skipped) * (self.groups - 1 - skipped)
        return np.exp(-logs), chi2, df, chdtrc(df, chi2)

    @property
    def raw_constants(self) -> Floats:
        return -self.results.fisher.axes @ self.results.fisher.centre

    @property
    def standardized_coefficients(self) -> Floats:
        return self.results.fisher.axes * np.sqrt(self.within_squares / self.sample.pooled_divisor(self.ddof))

    @lazy
    def structure(self) -> Floats:
        """The pooled within-class correlation of each axis with each feature, axes × d."""
        sample, axes = self.sample, self.results.fisher.axes
        products = axes @ sample.residuals.T @ sample.residuals if sample.is_wide else axes @ sample.within
        own = np.maximum(np.einsum("ij,ij->i", products, axes), 0)
        return ratio(products, np.sqrt(own)[:, None] * np.sqrt(self.within_squares)).clip(-1, 1)

    @property
    def centroids(self) -> Floats:
        return self.results.fisher(self.sample.means)

    @lazy
    def classification(self) -> ClassificationFunctions:
        """LDA's classification functions: weights = Σ⁻¹ μ_k, and constant = −½ μ_kᵀ Σ⁻¹ μ_k + ln P_k."""
        lda = self.results.fisher.lda
        factor, centre = lda.factors[0], lda.used(self.sample.mean)
        white_centre = factor.whiten(centre)
        is_centred = bool(np.abs(white_centre).max() > 1e3)
        white = factor.whiten(lda.means - centre if is_centred else lda.means)
        weights = lda.widened(factor.transposed(white), self.sample.n_features)
        constants = -0.5 * np.square(white).sum(axis=1) - (weights @ self.sample.mean if is_centred else 0)
        largest = max((np.abs(weights) @ np.abs(self.sample.means).T).max(), 1)
        digits = min(6 + int(np.log10(largest)), 17)
        return ClassificationFunctions(weights, constants + log_of(self.results.priors), is_centred, digits)

    @lazy
    def box_m(self) -> BoxM:
        """Box's M test.

        M = (N − K) ln|Σ_pooled| − Σ (n_k − 1) ln|Σ_k|, with unbiased covariances whatever the divisor.
        """
        from scipy.special import chdtrc

        sample = usable_part(self.sample)
        n_features, present = sample.n_features, np.flatnonzero(sample.counts)
        freedoms, df = sample.counts[present] - 1, (self.groups - 1) * n_features * (n_features + 1) // 2
        undefined = BoxM(np.nan, np.nan, df, np.nan)
        if self.groups < 2 or freedoms.min() < n_features:
            return undefined
        scatters = np.array([*map(sample.scatter, present.tolist()), sample.within])
        if (found := factored(scatters / np.r_[freedoms, freedoms.sum()][:, None, None])) is None:
            return undefined
        m = max(float(freedoms @ (found[1][-1] - found[1][:-1])), 0.0)
        size = (2 * n_features**2 + 3 * n_features - 1) / (6 * (n_features + 1) * (self.groups - 1))
        chi2 = float(m * (1 - size * ((1 / freedoms).sum() - 1 / freedoms.sum())))
        return BoxM(m, chi2, df, float(chdtrc(df, chi2)))
