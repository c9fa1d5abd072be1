"""Squared Mahalanobis distances from many rows to several means, as a few large products.

Both ways measure from one centre, and so are not offered where the means are so far apart that digits would cancel.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.maths.covariance_factor import CovarianceFactor, DenseFactor, LowRankFactor

FARTHEST = 1e3  # deviations from the centre to a mean


def small_whiteners(factors: Sequence[CovarianceFactor]) -> Floats | None:
    """The whiteners as one array, K × r × d, if they are full matrices and small."""
    whiteners = [factor.whitener for factor in factors if isinstance(factor, DenseFactor)]
    if len(whiteners) < len(factors) or len({w.shape for w in whiteners}) > 1:
        return None
    return np.array(whiteners) if len(whiteners) * whiteners[0].shape[1] <= 512 else None


@dataclass(frozen=True, eq=False)
class StackedDistances:
    """For small full covariances: one matrix from (x − centre, 1) to every class's whitened residual."""

    centre: Floats
    matrix: Floats  # K × r × (d + 1)

    @staticmethod
    def of(means: Floats, factors: Sequence[CovarianceFactor]) -> "StackedDistances | None":
        if (stack := small_whiteners(factors)) is None:
            return None
        centre = means.mean(axis=0)
        apart = (centre - means)[..., None]
        if (np.abs(stack) @ np.abs(apart)).max() > FARTHEST:
            return None
        return StackedDistances(centre, np.concatenate([stack, stack @ apart], axis=2))

    def __call__(self, rows: Floats, columns: Ints | slice) -> Floats:
        distances, matrix = np.empty((len(self.matrix), len(rows))), self.matrix.reshape(-1, len(self.centre) + 1)
        parts = partial(chunks, len(rows), len(matrix), 1 << 18)
        design = np.ones((len(self.centre) + 1, next(parts()).stop))
        for part in parts():
            block = design[:, : part.stop - part.start]
            np.subtract(rows[part, columns].T, self.centre[:, None], out=block[:-1])
            white = (matrix @ block).reshape(len(distances), -1, block.shape[1])
            np.einsum("kdn,kdn->kn", white, white, out=distances[:, part])
        return distances


@dataclass(frozen=True, eq=False)
class DiagonalDistances:
    """For diagonal covariances: each class's weights of z², of z and of 1, where z = x − centre."""

    centre: Floats
    squared: Floats
    linear: Floats
    constants: Floats

    @staticmethod
    def of(means: Floats, factors: Sequence[CovarianceFactor]) -> "DiagonalDistances | None":
        variances = [f.variances for f in factors if isinstance(f, LowRankFactor) and f.is_diagonal]
        if len(variances) < len(factors):
            return None
        centre = means.mean(axis=0)
        with np.errstate(over="ignore", invalid="ignore"):
            precisions, apart = 1 / np.array(variances), means - centre
            constants = (apart * apart * precisions).sum(axis=1, keepdims=True)
        if not constants.max() < FARTHEST**2:
            return None
        return DiagonalDistances(centre, precisions, -2 * apart * precisions, constants)

    def __call__(self, rows: Floats, columns: Ints | slice) -> Floats:
        distances = np.empty((len(self.constants), len(rows)))
        for part in chunks(len(rows), rows.shape[1], 1 << 16):
            z = rows[part, columns] - self.centre
            with np.errstate(over="ignore"):
                distances[:, part] = self.linear @ z.T + self.constants
                distances[:, part] += self.squared @ np.square(z, out=z).T
        return np.maximum(distances, 0, out=distances)
