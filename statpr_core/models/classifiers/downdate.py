"""Exact leave-one-out for the Gaussian models, by taking one row out of the moments.

Without row x of class k, and with δ = x − μ_k and c = n_k / (n_k − 1), the row lies c δ from the new mean and the
scatter loses c δ δᵀ.
"""

from collections.abc import Iterator

import numpy as np

from statpr_core.base.arrays import Floats, Mask, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import CovarianceFactor, dense_factor, factored, ledoit_wolf_from_sums
from statpr_core.maths.moments import diagonal_of
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.covariances import Blend, with_floor

# A row that carries all but this share of the scatter in some direction leaves too few digits to trust.
FRAGILE = 1e-6


def without_each_row(
    sample: Sample, blend: Blend, factors: list[CovarianceFactor], ddof: int, *, learns_amount: bool = False
) -> tuple[Floats, Mask] | None:
    """Score each training row without itself.

    Squared distance + ln|Σ| (K × N), and the rows that need a real refit. None if the blend has no closed form.
    With `learns_amount`, each row's weight on the diagonal is Ledoit and Wolf's for the other rows.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        if blend.diagonal == 1:
            terms, left = _diagonal(sample, blend, ddof)
            left = np.minimum(left, _total_left(sample))
        elif blend.pooling not in (0, 1) or sample.is_wide:
            return None
        elif learns_amount or blend.diagonal:
            terms, left = _shrunk(sample, blend, factors, ddof, learns_amount=learns_amount)
            left = np.minimum(left, _total_left(sample))
        elif blend.pooling:
            terms, left = _pooled(sample, factors[0], ddof)
        else:
            terms, left = _own(sample, factors, ddof)
    refit = ~(left > FRAGILE) | (sample.counts[sample.labels] < 3)
    terms[:, refit] = 0
    return terms, refit


def _squares(rows: Floats) -> Floats:
    return np.einsum("ij,ij->i", rows, rows)


def _pieces(rows: Floats) -> Iterator[slice]:
    for part in chunks(len(rows), min(rows.shape[1], 256)):
        checkpoint()
        yield part


def _distances(rows: Floats, mean: Floats, factor: CovarianceFactor) -> Floats:
    return np.concatenate([_squares(factor.whiten(rows[part] - mean)) for part in _pieces(rows)])


def _total_left(sample: Sample) -> Floats:
    """Near zero for a row without which other columns would determine one, so that it would be left out."""
    factor = None if sample.is_wide else dense_factor(sample.total)
    if factor is None:
        return np.ones(sample.n_rows)
    return 1 - _distances(sample.values, sample.mean, factor) * sample.n_rows / (sample.n_rows - 1)


def _own(sample: Sample, factors: list[CovarianceFactor], ddof: int) -> tuple[Floats, Floats]:
    terms, left = np.empty((len(factors), sample.n_rows)), np.empty(sample.n_rows)
    for k, (factor, own) in enumerate(zip(factors, sample.slices, strict=True)):
        distances = _distances(sample.values, sample.means[k], factor)
        terms[k] = distances + factor.log_det
        count = sample.counts[k]
        stretch, rescale = count / (count - 1), (count - ddof - 1) / (count - ddof)
        left[own] = 1 - stretch * distances[own] / (count - ddof)
        log_det = factor.log_det + np.log(left[own]) - sample.n_features * np.log(rescale)
        terms[k, own] = rescale * stretch**2 * distances[own] / left[own] + log_det
    return terms, left


def _pooled(sample: Sample, factor: CovarianceFactor, ddof: int) -> tuple[Floats, Floats]:
    divisor, means = sample.pooled_divisor(ddof), factor.whiten(sample.means - sample.mean)
    terms, left = np.empty((len(means), sample.n_rows)), np.empty(sample.n_rows)
    for k, own in enumerate(sample.slices):
        rows, apart, stretch = sample.values[own], means[k] - means, sample.counts[k] / (sample.counts[k] - 1)
        for part in _pieces(rows):
            residuals = factor.whiten(rows[part] - sample.means[k])
            lengths, along = _squares(residuals), apart @ residuals.T
            # From each mean to the row: the squared length, and the product with the row's residual.
            squares, products = lengths + 2 * along + _squares(apart)[:, None], lengths + along
            squares[k], products[k] = stretch**2 * lengths, stretch * lengths
            left[own][part] = remaining = 1 - stretch * lengths / divisor
            terms[:, own][:, part] = squares + stretch * products**2 / (divisor * remaining)
    terms *= (divisor - 1) / divisor
    return terms, left


def _diagonal(sample: Sample, blend: Blend, ddof: int) -> tuple[Floats, Floats]:
    classes, within = len(sample.classes), sample.squares.sum(axis=0)
    terms, left = np.empty((classes, sample.n_rows)), np.empty(sample.n_rows)
    for part in chunks(sample.n_rows, classes * sample.n_features):
        checkpoint()
        labels = sample.labels[part]
        residuals = sample.values[part] - sample.means[labels]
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


def _shrunk(
    sample: Sample, blend: Blend, factors: list[CovarianceFactor], ddof: int, *, learns_amount: bool
) -> tuple[Floats, Floats]:
    """Each row moves the diagonal too, so it needs a factorization of its own. They are made many at a time."""
    n_features, left = sample.n_features, np.zeros(sample.n_rows)
    terms = np.array([_distances(sample.values, m, f) + f.log_det for f, m in zip(factors, sample.means, strict=True)])
    # In units of the pooled deviations, so that fourth powers cannot overflow.
    units = np.sqrt(sample.squares.sum(axis=0) / sample.n_rows)
    residuals, means = sample.residuals / units, (sample.means - sample.mean) / units
    pooled_sums = _power_sums(residuals) if blend.pooling else None
    for k in np.flatnonzero(sample.counts >= 3).tolist():
        own, count = residuals[sample.slices[k]], sample.counts[k]
        own_sums = _power_sums(own)
        scatter, _, fourth = pooled_sums or own_sums
        size = (sample.n_rows if blend.pooling else count) - 1
        divisor = (sample.pooled_divisor(ddof) if blend.pooling else count - ddof) - 1
        for part in chunks(len(own), n_features**2):
            checkpoint()
            rows, apart = np.arange(part.start, part.stop) + sample.slices[k].start, own[part] * count / (count - 1)
            scatters = scatter - apart[:, :, None] * own[part, None]
            left[rows] = (diagonal_of(scatters) / scatter.diagonal()).min(axis=1)
            scatters[~(left[rows] > FRAGILE)] = scatter
            squares, amounts = diagonal_of(scatters), np.full(len(rows), blend.diagonal)
            if learns_amount:
                weights = 1 / squares
                gram = np.einsum("nij,ni,nj->n", np.square(scatters), weights, weights)
                powers = _fourth_powers_without(own[part], count, weights, fourth, own_sums)
                amounts = with_floor(ledoit_wolf_from_sums(size, n_features, gram, n_features, powers), size)
            shrunk = scatters * (1 - amounts[:, None, None] * (1 - np.eye(n_features))) / divisor
            if (found := factored(shrunk)) is None:
                left[rows] = 0
                continue
            for other in range(len(means)) if blend.pooling else (k,):
                offsets = apart if other == k else own[part] + means[k] - means[other]
                white = np.einsum("nij,nj->ni", found[0], offsets)
                terms[other, rows] = _squares(white) + found[1] + 2 * np.log(units).sum()
    return terms, left


def _power_sums(residuals: Floats) -> tuple[Floats, Floats, Floats]:
    """Σ r rᵀ, Σ r² rᵀ and Σ r² r²ᵀ, with r² squared by element."""
    squared = np.square(residuals)
    return residuals.T @ residuals, squared.T @ residuals, squared.T @ squared


def _fourth_powers_without(
    left_out: Floats, count: float, weights: Floats, fourth: Floats, own_sums: tuple[Floats, Floats, Floats]
) -> Floats:
    """Σ (w · r²)² over the other rows, once those of the row's class have moved by e = δ / (n_k − 1)."""
    scatter, third, _ = own_sums
    shift = left_out / (count - 1)
    pull, lift = weights * shift, (weights * shift**2).sum(axis=1)
    total = (weights @ fourth * weights + 4 * (weights @ third + pull @ scatter) * pull).sum(axis=1)
    total += 2 * lift * (weights @ scatter.diagonal()) + count * lift**2
    return total - (weights * (left_out + shift) ** 2).sum(axis=1) ** 2
