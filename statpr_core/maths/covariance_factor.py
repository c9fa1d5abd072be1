"""A covariance in the form that scores rows: a whitening map and ln|Σ|."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.base.arrays import Floats, Ints, chunks, thin_product
from statpr_core.base.progress import checkpoint
from statpr_core.maths.moments import diagonal_of

# A column counts as determined when earlier ones explain all but this share of its variance.
SINGULAR = 1e-10


class CovarianceFactor(Protocol):
    """A factored covariance: a whitening matrix W with Wᵀ W = Σ⁻¹."""

    @property
    def log_det(self) -> float: ...

    def whiten(self, rows: Floats) -> Floats:
        """Whiten rows: rows @ Wᵀ."""

    def transposed(self, rows: Floats) -> Floats:
        """Take whitened directions back to weights on the features: rows @ W."""

    def projected_root(self, functionals: Floats) -> Floats:
        """A square root R of a projected covariance: R Rᵀ = functionals Σ functionalsᵀ."""

    def submatrix(self, columns: Ints) -> Floats:
        """The covariance of some of the features."""


@dataclass(frozen=True, eq=False)
class DenseFactor:
    """A factor that holds its whitening matrix in full."""

    whitener: Floats
    log_det: float
    is_lower_triangular: bool = False

    def whiten(self, rows: Floats) -> Floats:
        n_features = len(self.whitener)
        if n_features < 100:
            return rows @ self.whitener.T
        if not (self.is_lower_triangular and rows.ndim == 2 and len(rows) >= 100):
            return thin_product(rows, self.whitener.T)
        # Band by band, to pass over most of the zeros.
        white = np.empty(rows.shape)
        for band in chunks(n_features, 1, -(-n_features // 3)):
            np.matmul(rows[:, : band.stop], self.whitener[band, : band.stop].T, out=white[:, band])
        return white

    def transposed(self, rows: Floats) -> Floats:
        return rows @ self.whitener

    def projected_root(self, functionals: Floats) -> Floats:
        return np.linalg.solve(self.whitener.T, functionals.T).T

    def submatrix(self, columns: Ints) -> Floats:
        root = self.projected_root(np.eye(len(self.whitener))[columns])
        return root @ root.T


class LowRankFactor:
    """A factor of Σ = diag(variances) + Rᵀ R for a root R of few rows, handled in the span of those rows."""

    def __init__(self, variances: Floats, root: Floats | None = None) -> None:
        self.variances, self._scale = variances, 1 / np.sqrt(variances)
        self.log_det = float(np.log(variances).sum())
        self._root: Floats | None = None
        if root is not None:
            root = root * self._scale
            self._span(root, root @ root.T, 1)

    @staticmethod
    def shrunk(variances: Floats, scaled: Floats, gram: Floats, weight: float) -> "LowRankFactor":
        """With Rᵀ R = weight · D Sᵀ S D, for D² = diag(variances) and the rows S, whose Gram matrix S Sᵀ is known."""
        factor = LowRankFactor(variances)
        factor._span(scaled, gram, weight)
        return factor

    def _span(self, root: Floats, gram: Floats, weight: float) -> None:
        # The turn is kept apart from the root, as their product would cost more than all the rest.
        squares, turn = np.linalg.eigh(gram)
        stretch = self._stretch = np.sqrt(1 + np.maximum(weight * squares, 0))
        self._root, self._turn = root, turn * np.sqrt(weight / (stretch * (stretch + 1)))
        self.log_det += 2 * float(np.log(stretch).sum())

    @property
    def is_diagonal(self) -> bool:
        return self._root is None

    def _damped(self, rows: Floats) -> Floats:
        if self._root is None:
            return rows
        return rows - thin_product(thin_product(rows, self._root.T) @ self._turn @ self._turn.T, self._root)

    def whiten(self, rows: Floats) -> Floats:
        return self._damped(rows * self._scale)

    def transposed(self, rows: Floats) -> Floats:
        return self._damped(rows) * self._scale

    def projected_root(self, functionals: Floats) -> Floats:
        rows = functionals / self._scale
        if self._root is None:
            return rows
        return rows + (rows @ self._root.T @ self._turn * self._stretch) @ self._turn.T @ self._root

    def submatrix(self, columns: Ints) -> Floats:
        scaled = np.eye(len(columns))
        if self._root is not None:
            root = self._turn.T @ self._root[:, columns]
            scaled += root.T * (self._stretch * (self._stretch + 1)) @ root
        return scaled / self._scale[columns] / self._scale[columns, None]


def cholesky_of_correlation(covariances: Floats) -> tuple[Floats, Floats] | None:
    """Deviations, and the Cholesky factors of the correlations; None if any matrix of the stack is singular."""
    variances = diagonal_of(covariances)
    if not variances.min() > 0:
        return None
    deviations = np.sqrt(variances)
    checkpoint()
    try:
        lower = np.linalg.cholesky(covariances / deviations[..., None] / deviations[..., None, :])
    except np.linalg.LinAlgError:
        return None
    return (deviations, lower) if diagonal_of(lower).min() ** 2 > SINGULAR else None


def factored(covariances: Floats) -> tuple[Floats, Floats] | None:
    """Whiteners and ln|Σ| of a stack of covariances; None if any is singular."""
    found = cholesky_of_correlation(covariances)
    return found and whiteners_of(*found)


def whiteners_of(deviations: Floats, lower: Floats) -> tuple[Floats, Floats]:
    """Whiteners and ln|Σ|, from what `cholesky_of_correlation` gives."""
    return _lower_inverse(lower) / deviations[..., None, :], 2 * np.log(deviations * diagonal_of(lower)).sum(axis=-1)


def _lower_inverse(lower: Floats) -> Floats:
    """The inverses of lower triangular matrices, by halves. It takes a quarter of the work of a general inverse."""
    half = lower.shape[-1] // 2
    if half < 24:
        return np.linalg.inv(lower)
    checkpoint()
    inverse = np.zeros(lower.shape)
    top = inverse[..., :half, :half] = _lower_inverse(lower[..., :half, :half])
    bottom = inverse[..., half:, half:] = _lower_inverse(lower[..., half:, half:])
    product = lower[..., half:, :half] @ top
    checkpoint()
    inverse[..., half:, :half] = -bottom @ product
    return inverse


def dense_factor(covariance: Floats) -> DenseFactor | None:
    found = factored(covariance)
    return found and triangular_factor(*found)


def triangular_factor(whitener: Floats, log_det: Floats) -> DenseFactor:
    """One of the stack that `factored` gives."""
    return DenseFactor(whitener, float(log_det), is_lower_triangular=True)


def smooth_root(covariance: Floats) -> Floats:
    """The square root A = D R^(1/2), with A Aᵀ = Σ. It is smooth in Σ, and a change of units only scales it."""
    deviations = np.sqrt(covariance.diagonal())
    values, axes = np.linalg.eigh(covariance / deviations / deviations[:, None])
    return deviations[:, None] * ((axes * np.sqrt(np.maximum(values, 0))) @ axes.T)


def gram_of(rows: Floats) -> Floats:
    """The smaller of rows rowsᵀ and rowsᵀ rows, which have the same nonzero eigenvalues."""
    return rows @ rows.T if len(rows) <= rows.shape[1] else rows.T @ rows


def ledoit_wolf(residuals: Floats, gram: Floats | None = None) -> float:
    """Ledoit and Wolf's weight on the spherical target, for centred rows. `gram` is their `gram_of`, if it is known."""
    (count, n_features), gram = residuals.shape, gram_of(residuals) if gram is None else gram
    fourth = np.square(np.einsum("ij,ij->i", residuals, residuals)).sum()
    return float(ledoit_wolf_from_sums(count, n_features, np.square(gram).sum(), np.trace(gram), fourth))


def ledoit_wolf_from_sums(
    count: float, n_features: int, squares: ArrayLike, trace: ArrayLike, fourth: ArrayLike
) -> Floats:
    """Ledoit and Wolf's weight, from a scatter's sum of squared entries and trace, and the rows' sum of |x|⁴."""
    norm = np.divide(squares, count**2)
    distance = norm - np.divide(trace, count) ** 2 / n_features
    noise = (np.divide(fourth, count) - norm) / count
    return np.where(distance > 0, noise / np.where(distance > 0, distance, 1), 1).clip(0, 1)
