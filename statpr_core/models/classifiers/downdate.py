"""Exact leave-one-out for the Gaussian models, by taking one row out of the moments.

Without row x of class k, and with δ = x − μ_k and c = n_k / (n_k − 1), the row lies c δ from the new mean and the
scatter loses c δ δᵀ.
"""

import numpy as np

from statpr_core.base.arrays import Floats, Mask, chunks
from statpr_core.maths.covariance_factor import CovarianceFactor, dense_factor
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.covariances import Blend

# A row that carries all but this share of the scatter in some direction leaves too few digits to trust.
FRAGILE = 1e-6


def without_each_row(
    sample: Sample, blend: Blend, factors: list[CovarianceFactor], ddof: int
) -> tuple[Floats, Mask] | None:
    """Squared distance + ln|Σ| (K × N), and the rows that need a real refit. None if the blend has no closed form."""
    with np.errstate(divide="ignore", invalid="ignore"):
        if blend.diagonal == 1:
            terms, left = _diagonal(sample, blend, ddof)
            left = np.minimum(left, _total_left(sample))
        elif blend == Blend():
            terms, left = _own(sample, factors, ddof)
        elif blend == Blend(pooling=1):
            terms, left = _pooled(sample, factors[0], ddof)
        else:
            return None
    refit = ~(left > FRAGILE) | (sample.counts[sample.labels] < 3)
    terms[:, refit] = 0
    return terms, refit


def _squares(rows: Floats) -> Floats:
    return np.einsum("ij,ij->i", rows, rows)


def _total_left(sample: Sample) -> Floats:
    """Near zero for a row without which other columns would determine one, so that it would be left out."""
    factor = None if sample.is_wide else dense_factor(sample.total)
    if factor is None:
        return np.ones(sample.n_rows)
    return 1 - _squares(factor.whiten(sample.values - sample.mean)) * sample.n_rows / (sample.n_rows - 1)


def _own(sample: Sample, factors: list[CovarianceFactor], ddof: int) -> tuple[Floats, Floats]:
    terms, left = np.empty((len(factors), sample.n_rows)), np.empty(sample.n_rows)
    for k, (factor, own) in enumerate(zip(factors, sample.slices, strict=True)):
        distances = _squares(factor.whiten(sample.values - sample.means[k]))
        terms[k] = distances + factor.log_det
        count = sample.counts[k]
        stretch, rescale = count / (count - 1), (count - ddof - 1) / (count - ddof)
        left[own] = 1 - stretch * distances[own] / (count - ddof)
        log_det = factor.log_det + np.log(left[own]) - sample.n_features * np.log(rescale)
        terms[k, own] = rescale * stretch**2 * distances[own] / left[own] + log_det
    return terms, left


def _pooled(sample: Sample, factor: CovarianceFactor, ddof: int) -> tuple[Floats, Floats]:
    divisor = sample.pooled_divisor(ddof)
    stretch = (sample.counts / (sample.counts - 1))[sample.labels]
    residuals, means = factor.whiten(sample.residuals), factor.whiten(sample.means - sample.mean)
    left = 1 - stretch * _squares(residuals) / divisor
    terms = np.empty((len(means), sample.n_rows))
    for k, own in enumerate(sample.slices):
        apart = residuals + (means - means[k])[sample.labels]
        apart[own] *= stretch[own, None]
        terms[k] = _squares(apart) + stretch * np.einsum("ij,ij->i", apart, residuals) ** 2 / (divisor * left)
    return terms * (divisor - 1) / divisor, left


def _diagonal(sample: Sample, blend: Blend, ddof: int) -> tuple[Floats, Floats]:
    classes, within = len(sample.classes), sample.squares.sum(axis=0)
    terms, left = np.empty((classes, sample.n_rows)), np.empty(sample.n_rows)
    for part in chunks(sample.n_rows, classes * sample.n_features):
        labels, residuals = sample.labels[part], sample.residuals[part]
        own = (np.arange(len(labels)), labels)
        stretch = (sample.counts / (sample.counts - 1))[labels, None]
        lost = stretch * residuals**2
        variances = np.repeat((sample.squares / np.maximum(sample.counts - ddof, 1)[:, None])[None], len(labels), 0)
        variances[own] = (sample.squares[labels] - lost) / (sample.counts[labels, None] - ddof - 1)
        mixed = blend.variances(variances, ((within - lost) / (sample.pooled_divisor(ddof) - 1))[:, None])
        apart = sample.values[part, None] - sample.means
        apart[own] *= stretch
        terms[:, part] = (apart**2 / mixed + np.log(mixed)).sum(axis=2).T
        left[part] = (1 - lost / (within if blend.pooling else sample.squares[labels])).min(axis=1)
    return terms, left
