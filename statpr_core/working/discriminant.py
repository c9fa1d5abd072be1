"""The figures of a classical discriminant analysis. One that the data cannot give is NaN."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.progress import checked
from statpr_core.evaluation.results import Results
from statpr_core.maths.box_m import BoxM, box_m
from statpr_core.maths.descriptives import Descriptives
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import log_of
from statpr_core.models.classifiers.covariances import usable_part


@dataclass(frozen=True, eq=False)
class MeanDistances:
    """The squared Mahalanobis distances between the class means, and Hotelling's test of each. All are K × K."""

    squared: Floats
    f: Floats
    p: Floats
    df: tuple[int, int]


@dataclass(frozen=True, eq=False)
class ClassificationFunctions:
    """LDA's score for class k is weights[k] · x + constants[k], and the largest wins."""

    weights: Floats  # K × d
    constants: Floats
    is_centred: bool  # the function of the overall mean was subtracted from each, to keep the digits


class Discriminant:
    """A classical discriminant analysis of the training rows."""

    def __init__(self, results: Results) -> None:
        self.results, self.sample, self.ddof = results, results.sample, results.project.model.ddof
        self.groups = int(np.count_nonzero(self.sample.counts))

    @lazy
    def descriptives(self) -> Descriptives:
        return Descriptives(self.sample, self.ddof)

    def covariance(self, part: Sample, k: int | None = None) -> Floats:
        """The covariance of class k, or the pooled one, over the columns of `part`."""
        if k is None:
            return part.within / part.pooled_divisor(self.ddof)
        return ratio(part.scatter(k), max(part.counts[k] - self.ddof, 0))

    @property
    def f_df(self) -> tuple[int, int]:
        return self.groups - 1, self.sample.n_rows - self.groups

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
        return self.results.fisher.axes * np.sqrt(self.sample.pooled_variances(self.ddof))

    @lazy
    def structure(self) -> Floats:
        """The pooled within-class correlation of each axis with each feature, axes × d."""
        sample, axes = self.sample, self.results.fisher.axes
        products = axes @ sample.residuals.T @ sample.residuals if sample.is_wide else axes @ sample.within
        own = np.maximum(np.einsum("ij,ij->i", products, axes), 0)
        return ratio(products, np.sqrt(own)[:, None] * np.sqrt(sample.squares.sum(axis=0))).clip(-1, 1)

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
        constants += log_of(self.results.priors)
        return ClassificationFunctions(weights, constants, is_centred)

    @lazy
    def coefficient_digits(self) -> int:
        """The fewest, from five up, at which the printed classification functions give each row the same class."""
        functions = np.column_stack([self.classification.weights, self.classification.constants])

        def decided(by: Floats) -> Iterator[Ints]:
            for part in chunks(self.sample.n_rows, min(sum(by.shape), 512)):
                yield (self.sample.values[part] @ by[:, :-1].T + by[:, -1]).argmax(axis=1)

        def suffice(digits: int) -> bool:
            printed = np.array([[float(f"{x:.{digits}g}") for x in each.tolist()] for each in checked(functions)])
            return all(map(np.array_equal, decided(printed), exact))

        exact = list(decided(functions))
        return next(filter(suffice, range(5, 17)), 17)

    @lazy
    def distances(self) -> MeanDistances:
        """D² = δᵀ Σ⁻¹ δ, and F = D² · n_i n_j / (n_i + n_j) · (ν − d + 1) / (ν d), where Σ divides by ν = N − K."""
        from scipy.special import fdtrc

        lda, counts = self.results.fisher.lda, self.sample.counts
        white = lda.factors[0].whiten(lda.means - lda.used(self.sample.mean))
        squared = np.array([np.square(white - each).sum(axis=1) for each in white])
        d = lda.means.shape[1]
        df2 = max(self.f_df[1] - d + 1, 0)
        scale = df2 / (self.sample.pooled_divisor(self.ddof) * d) if self.is_regular else np.nan
        f = squared * ratio(counts * counts[:, None], counts + counts[:, None]) * scale
        return MeanDistances(squared, f, fdtrc(d, df2, f), (d, df2))

    @lazy
    def box_m(self) -> BoxM:
        return box_m(usable_part(self.sample))
