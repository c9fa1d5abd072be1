"""Count, mean and scatter: all that the Gaussian models and the transforms need of the rows."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from statpr_core.base.arrays import CACHE_CELLS, Floats, Mask, chunks
from statpr_core.base.progress import checkpoint

ROUNDING = 1e-15  # of the terms of a sum; a result below it is only their rounding error
FEW_CELLS = 1000  # so few are summed more quickly than a matrix product is set up
PRODUCT_ROWS = 2048  # in one product of centred rows with themselves


@dataclass(frozen=True, eq=False)
class Moments:
    """The moments of one group, or of a stack of groups along the leading axes."""

    count: Floats  # [...]
    mean: Floats  # [..., d]
    scatter: Floats  # [..., d, d]: Σ (x − μ)(x − μ)ᵀ

    def __getitem__(self, index: Any) -> "Moments":
        return Moments(self.count[index], self.mean[index], self.scatter[index])

    def of_columns(self, columns: Any) -> "Moments":
        return Moments(self.count, self.mean[..., columns], self.scatter[..., columns, :][..., columns])


def mean_of(rows: Floats) -> Floats:
    """The mean, summed about the first row so that a constant column's is exact and its deviations are zero."""
    if not len(rows):
        return np.zeros(rows.shape[1])
    first = rows[0]
    if rows.size <= FEW_CELLS:
        return first + np.add.reduce(rows - first) / len(rows)
    total = sum(np.dot(np.ones(part.stop - part.start), rows[part] - first) for part in chunks(*rows.shape))
    return first + total / len(rows)


def squares_of(rows: Floats, mean: Floats) -> Floats:
    """Each column's sum of squares about the mean."""
    squares = np.zeros(rows.shape[1])
    for part in chunks(*rows.shape):
        centred = rows[part] - mean
        squares += np.einsum("ij,ij->j", centred, centred)
    return squares


def scatter_of(rows: Floats, mean: Floats) -> Floats:
    step = max(CACHE_CELLS // max(rows.shape[1], 1), PRODUCT_ROWS)
    centred = rows[:step] - mean
    scatter: Floats = np.dot(centred.T, centred)  # unlike @, it lets other threads run however small the result
    for start in range(step, len(rows), step):
        checkpoint()
        centred = rows[start : start + step] - mean
        scatter += np.dot(centred.T, centred)
    return scatter


def pooled_scatter(groups: Iterable[Floats], means: Floats) -> Floats:
    """The sum of some groups' scatters. Small groups share one product, as its cost is then mostly in the result."""
    n_features = means.shape[1]
    scatter, centred, filled = np.zeros((n_features, n_features)), np.empty((PRODUCT_ROWS, n_features)), 0
    for rows, mean in zip(groups, means, strict=True):
        for part in chunks(len(rows), 1, PRODUCT_ROWS):
            checkpoint()
            if filled + (count := part.stop - part.start) > PRODUCT_ROWS:
                scatter += np.dot(centred[:filled].T, centred[:filled])
                filled = 0
            np.subtract(rows[part], mean, out=centred[filled : filled + count])
            filled += count
    checkpoint()
    scatter += np.dot(centred[:filled].T, centred[:filled])
    return scatter


def moments_of(rows: Floats) -> Moments:
    mean = mean_of(rows)
    return Moments(np.array(float(len(rows))), mean, scatter_of(rows, mean))


def less_rows(moments: Moments, rows: Floats, is_own: Mask) -> Moments:
    """A class's moments less those of the `rows` that `is_own` marks. A stack of sets of rows gives a stack."""
    apart, count = (rows - moments.mean) * is_own[..., None], moments.count - is_own.sum(axis=-1)
    shift = apart.sum(axis=-2) / np.maximum(count, 1)[..., None]
    lost = apart.swapaxes(-1, -2) @ apart + (count[..., None] * shift)[..., None] * shift[..., None, :]
    return Moments(count, moments.mean - shift, moments.scatter - lost)


def stacked(groups: list[Moments]) -> Moments:
    return Moments(
        np.array([g.count for g in groups]), np.array([g.mean for g in groups]), np.array([g.scatter for g in groups])
    )


def weighted_mean(counts: Floats, means: Floats) -> Floats:
    """The overall mean μ = Σ n_k μ_k / N, summed about one of the means for the same reason as in mean_of."""
    reference = means[counts.argmax()]
    return reference + counts @ (means - reference) / max(counts.sum(), 1)


def between_root(counts: Floats, means: Floats) -> Floats:
    """A square root B of the between-class scatter: Bᵀ B = S_B = Σ n_k (μ_k − μ)(μ_k − μ)ᵀ."""
    return np.sqrt(counts)[:, None] * (means - weighted_mean(counts, means))


def merged(groups: Moments) -> Moments:
    """The moments of a stack's rows taken together."""
    between = between_root(groups.count, groups.mean)
    mean = weighted_mean(groups.count, groups.mean)
    return Moments(groups.count.sum(), mean, groups.scatter.sum(axis=0) + between.T @ between)


def diagonal_of(matrices: Floats) -> Floats:
    return matrices.diagonal(axis1=-2, axis2=-1)
