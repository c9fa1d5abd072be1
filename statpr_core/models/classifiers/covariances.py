"""The covariance that each Gaussian model gives a class, and what it does when that is singular."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import CACHE_CELLS, Floats
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, listed
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import (
    CovarianceFactor,
    LowRankFactor,
    dense_factor,
    factored,
    gram_of,
    ledoit_wolf,
    triangular_factor,
    whiteners_of,
)
from statpr_core.maths.moments import diagonal_of
from statpr_core.maths.sample import Sample
from statpr_core.maths.usable_columns import no_spread

# The deviation, as a share of its overall one, given to a column that is constant within every class.
SHARP = 1e-4
SMALL_MATRIX = 200  # features, of which a class's covariance is formed however few its rows


@dataclass(frozen=True)
class Blend:
    """A mix of covariances.

    Σ = (1 − diagonal) C + diagonal · diag C, where C = (1 − pooling) Σ_k + pooling · Σ_pooled.
    """

    pooling: float = 0.0
    diagonal: float = 0.0
    spherical: bool = False  # one variance for all columns: the mean of the diagonal

    def mixed(self, own: Floats, pooled: Floats) -> Floats:
        return (1 - self.pooling) * own + self.pooling * pooled if self.pooling else own

    def variances(self, own: Floats, pooled: Floats) -> Floats:
        mixed = self.mixed(own, pooled)
        return np.broadcast_to(mixed.mean(axis=-1, keepdims=True), mixed.shape) if self.spherical else mixed

    def covariance(self, own: Floats, pooled: Floats) -> Floats:
        mixed = self.mixed(own, pooled)
        if not self.diagonal:
            return mixed
        variances = self.variances(diagonal_of(own), diagonal_of(pooled))
        return towards_diagonal(mixed, variances, self.diagonal)


def towards_diagonal(covariances: Floats, variances: Floats, amounts: Floats | float) -> Floats:
    """(1 − amount) Σ + amount · diag(variances), of one covariance or of a stack with an amount for each."""
    weights = np.asarray(amounts)[..., None, None]
    return (1 - weights) * covariances + weights * variances[..., None] * np.eye(covariances.shape[-1])


def with_floor(amounts: Floats | float, n_rows: float) -> Floats:
    """Ledoit and Wolf's amounts, raised to 1 / n. Theirs is zero for two rows, which leaves a covariance singular."""
    return np.maximum(amounts, 1 / n_rows)


class Covariances:
    """Factors each class's covariance, from a sample whose columns all vary, and notes whatever it has to repair.

    With `shrink`, each covariance is moved towards its diagonal by Ledoit and Wolf's amount.
    """

    def __init__(self, sample: Sample, blend: Blend, ddof: int, *, shrink: bool = False) -> None:
        self.sample, self.blend, self.ddof, self.shrink = sample, blend, ddof, shrink
        self.amounts: dict[int | None, float] = {}  # of shrinkage, by class; None is the pooled covariance
        self.notes: list[Note] = []
        self._pooled_divisor = sample.pooled_divisor(ddof)

    def factors(self) -> list[CovarianceFactor]:
        if self.blend.pooling == 1:
            return [self.pooled] * len(self.sample.classes)
        return self._all_at_once() or [self.of_class(k) for k in range(len(self.sample.classes))]

    def _all_at_once(self) -> list[CovarianceFactor] | None:
        """Small covariances in one stack, if none of them needs repair. Their cost is all in the calls."""
        sample, blend = self.sample, self.blend
        if self.shrink or blend.diagonal == 1 or sample.moments is None or sample.moments.scatter.size > CACHE_CELLS:
            return None
        if sample.counts.min() <= sample.n_features or not sample.squares.all():
            return None
        own = sample.moments.scatter / (sample.counts - self.ddof)[:, None, None]
        found = factored(blend.covariance(own, sample.within / self._pooled_divisor if blend.pooling else own))
        return None if found is None else list(map(triangular_factor, *found))

    @lazy
    def pooled(self) -> CovarianceFactor:
        return self._factor(None, Blend(0, self.blend.diagonal, self.blend.spherical))

    def of_class(self, k: int) -> CovarianceFactor:
        checkpoint()
        if self.sample.squares[k].any():
            return self._factor(k, self.blend)
        if self.sample.counts[k]:
            self.notes.append(
                Note(
                    "borrowed",
                    "Class “{name}” has only one distinct row, so it borrows the pooled covariance.",
                    name=self.sample.classes[k],
                )
            )
        return self.pooled

    @lazy
    def _pooled_variances(self) -> Floats:
        sample = self.sample
        squares = diagonal_of(sample.within) if "within" in vars(sample) else sample.squares.sum(axis=0)
        return squares / self._pooled_divisor

    @lazy
    def _floor(self) -> Floats:
        """Variance for the columns that have none within the classes, which no blend lessens; zero for the others."""
        sharp = self._pooled_variances == 0
        if not sharp.any():
            return np.zeros(len(sharp))
        self.notes.append(
            Note(
                "sharp",
                "Constant within each class, so it separates them perfectly: {columns}.",
                columns=listed([self.sample.features[j] for j in np.flatnonzero(sharp)]),
            )
        )
        return np.where(sharp, SHARP**2 * self.sample.total_squares / self.sample.n_rows, 0)

    def _factor(self, k: int | None, blend: Blend) -> CovarianceFactor:
        """Of class k, or of the pooled classes for None."""
        sample = self.sample
        divisor = self._pooled_divisor if k is None else sample.counts[k] - self.ddof
        own = self._pooled_variances if k is None else sample.squares[k] / divisor
        variances = blend.variances(own, self._pooled_variances)
        if not (blend.spherical and variances.all()):
            variances = variances + self._floor
        is_short = k is not None and not blend.pooling and sample.n_features > max(2 * sample.counts[k], SMALL_MATRIX)
        in_span = sample.is_wide or is_short  # K matrices would otherwise take far more room than the rows
        if self.shrink and variances.all():
            amount, scaled, gram = self._ledoit_wolf(k, variances)
            if in_span and not blend.pooling and amount < 1:
                weight = (1 - amount) / (amount * divisor)
                return LowRankFactor.shrunk(np.maximum(amount * variances, self._floor), scaled, gram, weight)
            blend = replace(blend, diagonal=amount)
        if variances.all() and blend.diagonal == 1:
            return LowRankFactor(variances)
        too_few = k is not None and sample.counts[k] <= np.count_nonzero(own) and not (blend.pooling or blend.diagonal)
        if k is None and not (blend.diagonal or sample.is_wide) and (found := sample.within_cholesky):
            return triangular_factor(*whiteners_of(found[0] / np.sqrt(divisor), found[1]))
        if variances.all() and not in_span and not too_few:
            scatter = sample.within if k is None else sample.scatter(k)
            pooled = sample.within / self._pooled_divisor if blend.pooling else scatter
            covariance = blend.covariance(scatter / divisor, pooled)
            if factor := dense_factor(covariance + np.diag(self._floor) if self._floor.any() else covariance):
                return factor
        return self._from_rows(k, blend, divisor, variances)

    def _residuals(self, k: int | None) -> Floats:
        return self.sample.residuals if k is None else self.sample.rows_of(k) - self.sample.means[k]

    def _ledoit_wolf(self, k: int | None, variances: Floats) -> tuple[float, Floats, Floats]:
        """The amount for the residuals in units of these variances; then those residuals, and their Gram matrix."""
        scaled = self._residuals(k) * (1 / np.sqrt(variances))
        gram = gram_of(scaled)
        self.amounts[k] = float(with_floor(ledoit_wolf(scaled, gram), len(scaled)))
        return self.amounts[k], scaled, gram

    def _from_rows(self, k: int | None, blend: Blend, divisor: float, variances: Floats) -> CovarianceFactor:
        """Σ = diag(extra) + Rᵀ R, shrunk where it has to be towards a multiple of the pooled variances."""
        sample = self.sample
        residuals = self._residuals(k)
        root = residuals * np.sqrt((1 - blend.pooling) / divisor)
        if blend.pooling:
            root = np.vstack([root, sample.residuals * np.sqrt(blend.pooling / self._pooled_divisor)])
        units = self._pooled_variances + self._floor
        shrinkage = 0.0
        if not (variances.all() and blend.diagonal > 1e-6):
            shrinkage = self._ledoit_wolf(k, units)[0]
            self._note_shrinkage(k, shrinkage, variances)
        extra = (1 - shrinkage) * blend.diagonal * variances + shrinkage * np.mean(variances / units) * units
        extra = extra if shrinkage else np.maximum(extra, self._floor)
        root = root * np.sqrt((1 - shrinkage) * (1 - blend.diagonal))
        if len(root) > sample.n_features and (factor := dense_factor(root.T @ root + np.diag(extra))):
            return factor
        return LowRankFactor(
            extra, root if len(root) <= sample.n_features else np.asarray(np.linalg.qr(root, mode="r"))
        )

    def _note_shrinkage(self, k: int | None, amount: float, variances: Floats) -> None:
        if k is None:
            self.notes.append(
                Note(
                    "shrunk-pooled",
                    "The pooled covariance is singular, so it has a Ledoit-Wolf shrinkage of {amount:.3g}.",
                    amount=amount,
                )
            )
            return
        name = self.sample.classes[k]
        if flat := [self.sample.features[j] for j in np.flatnonzero(variances == 0)]:
            self.notes.append(
                Note("flat", "Constant in class “{name}”: {columns}.", name=name, columns=listed(flat)),
            )
        self.notes.append(
            Note(
                "shrunk",
                "The covariance of class “{name}” is singular, so it has a Ledoit-Wolf shrinkage of {amount:.3g}.",
                name=name,
                amount=amount,
            )
        )


def usable_part(sample: Sample) -> Sample:
    """The sample without its constant columns, and those that earlier ones determine."""
    columns = sample.usable[0]
    if columns is not None and not len(columns):
        raise no_spread()
    return sample if columns is None else sample.of_columns(columns)
