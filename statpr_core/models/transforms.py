"""Standardizing, decorrelating and whitening, learnt from a sample."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.sample import Sample
from statpr_core.maths.usable_columns import no_spread
from statpr_core.state.settings import ModelSettings

# Of the correlations' largest eigenvalue; below it lies only rounding error.
REAL_AXIS = 1e-13
PLAIN_AXIS = 1e-4  # of the largest variance; where all axes have more, one eigendecomposition keeps their digits


@dataclass(frozen=True, eq=False)
class PrincipalAxes:
    """The real axes of a covariance, one a row, by descending variance."""

    variances: Floats  # Λ
    axes: Floats  # Sᵀ
    whitener: Floats  # Λ^(−1/2) Sᵀ

    @lazy
    def root(self) -> Floats:
        """A square root B of the covariance: Bᵀ B = Σ."""
        return np.sqrt(self.variances)[:, None] * self.axes


def positive_signs(axes: Floats) -> Floats:
    """The sign for each row that makes its largest loading positive. The first wins a tie."""
    sizes = np.abs(axes)
    largest = (sizes >= sizes.max(axis=1, keepdims=True) * (1 - 1e-9)).argmax(axis=1)
    return np.where(axes[np.arange(len(axes)), largest] < 0, -1.0, 1.0)


def principal_axes(scatter_or_rows: Floats, divisor: float, *, from_rows: bool = False) -> PrincipalAxes:
    """The principal axes of a covariance.

    Σ S = S Λ. The rank is judged on the correlations, so that a column in tiny units keeps its axis.
    """
    given = scatter_or_rows
    if not from_rows and (plain := _plain_axes(given, divisor)):
        return plain
    norms = np.sqrt(np.einsum("ij,ij->j", given, given) if from_rows else given.diagonal())
    if not norms.any():
        raise no_spread()
    inverse = np.divide(1, norms, out=np.zeros_like(norms), where=norms > 0)
    scaled = given * inverse
    values, vectors = np.linalg.eigh(scaled @ scaled.T if from_rows else scaled * inverse[:, None])
    real = values > REAL_AXIS * values[-1]
    sizes, vectors = np.sqrt(values[real])[:, None], vectors[:, real].T
    if from_rows:
        vectors = vectors @ scaled / sizes
    root = sizes * vectors * norms / np.sqrt(divisor)
    if from_rows:  # LAPACK is twice as quick on a tall matrix as on a wide one
        axes, deviations, turn = (each.T for each in np.linalg.svd(root.T, full_matrices=False))
    else:
        turn, deviations, axes = np.linalg.svd(root, full_matrices=False)
    axes = axes * (norms > 0)  # a trace of rounding there would let a drag make a constant column part the classes
    signs = positive_signs(axes)[:, None]
    # Turning a well-scaled whitener keeps the result white even where Λ spans thirty orders of magnitude.
    whitener = turn.T @ (vectors / sizes) * inverse * np.sqrt(divisor)
    return PrincipalAxes(deviations**2, signs * axes, signs * whitener)


def _plain_axes(scatter: Floats, divisor: float) -> PrincipalAxes | None:
    """The principal axes, if their variances are alike in size."""
    squares = scatter.diagonal().tolist()
    if not min(squares) > PLAIN_AXIS * max(squares):
        return None
    values, vectors = np.linalg.eigh(scatter)
    if not values[0] > PLAIN_AXIS * values[-1]:
        return None
    order = np.argsort(-values, kind="stable")  # of equal variances, the earlier feature's comes first
    variances, axes = values.take(order) / divisor, vectors.T.take(order, axis=0)
    axes *= positive_signs(axes)[:, None]
    return PrincipalAxes(variances, axes, axes / np.sqrt(variances)[:, None])


class Transforms:
    """The maps from raw features into each of the four spaces."""

    def __init__(self, sample: Sample, settings: ModelSettings) -> None:
        self.sample, self.settings = sample, settings
        self.divisor = max(sample.n_rows - settings.ddof, 1)

    def __getitem__(self, space: str) -> AffineMap:
        found: AffineMap = getattr(self, space)
        return found

    def names(self, space: str, count: int | None = None) -> tuple[str, ...]:
        """What the space's coordinates are called: all, or at least the first `count`."""
        if space in ("raw", "standardized"):
            return self.sample.features
        letter = "y" if space == "decorrelated" else "u"
        return tuple(f"{letter}{j + 1}" for j in range(count or self[space].size))

    def covariance(self, space: str) -> Floats:
        """The covariance of all training rows in a space."""
        linear = self[space].linear
        if self.sample.is_wide:
            root = linear(self.principal.root)
            return root.T @ root
        return linear(linear(self.sample.total / self.divisor).T)

    @lazy
    def deviations(self) -> Floats:
        return np.sqrt(self.sample.total_squares / self.divisor)

    @lazy
    def units(self) -> Floats:
        """The deviations, with 1 for a constant column."""
        return np.where(self.deviations > 0, self.deviations, 1.0)

    @lazy
    def principal(self) -> PrincipalAxes:
        sample = self.sample
        if sample.is_wide:
            return principal_axes(sample.centred(), self.divisor, from_rows=True)
        return principal_axes(sample.total, self.divisor)

    @lazy
    def principal_within(self) -> PrincipalAxes:
        sample = self.sample
        given = sample.residuals if sample.is_wide else sample.within
        return principal_axes(given, sample.pooled_divisor(self.settings.ddof), from_rows=sample.is_wide)

    @lazy
    def root(self) -> Floats:
        """Some square root B of the covariance: Bᵀ B = Σ."""
        return self.principal.root

    def projected_root(self, functionals: Floats) -> Floats:
        """A square root of the covariance of `functionals @ x`, which is `root @ functionals.T`."""
        return self.root @ functionals.T

    def leading(self, count: int) -> PrincipalAxes:
        """At least the first `count` principal axes, if there are so many."""
        return self.principal

    def leading_map(self, space: str, count: int) -> AffineMap:
        """The map onto at least the first `count` coordinates of a space, if there are so many."""
        if space == "decorrelated":
            return self._decorrelating(self.leading(count))
        if space == "whitened" and not (self.settings.zca or self.settings.whiten_within):
            return self._whitening(self.leading(count))
        return self[space]

    @property
    def whitening_axes(self) -> PrincipalAxes:
        return self.principal_within if self.settings.whiten_within else self.principal

    @lazy
    def raw(self) -> AffineMap:
        return AffineMap(Linear(), Linear(), self.sample.mean, self.sample.mean)

    @lazy
    def standardized(self) -> AffineMap:
        """The standardizing map z_j = (x_j − μ_j) / σ_j. A constant column is only centred."""
        scale = self.units
        return AffineMap(Linear((1 / scale,)), Linear((scale,)), self.sample.mean, np.zeros_like(scale))

    @lazy
    def decorrelated(self) -> AffineMap:
        """The decorrelating map y = Sᵀ x, not centred: mean Sᵀ μ, covariance Λ."""
        return self._decorrelating(self.principal)

    def _decorrelating(self, principal: PrincipalAxes) -> AffineMap:
        axes = principal.axes
        return AffineMap(Linear((axes,)), Linear((axes.T,)), self.sample.mean, axes @ self.sample.mean)

    @lazy
    def whitened(self) -> AffineMap:
        """The whitening map u = Λ^(−1/2) Sᵀ (x − μ), or S u with ZCA: zero mean, identity covariance."""
        return self._whitening(self.whitening_axes)

    def _whitening(self, principal: PrincipalAxes) -> AffineMap:
        turn = (principal.axes.T,) if self.settings.zca else ()
        size = self.sample.n_features if turn else len(principal.variances)
        back = Linear((principal.root, *turn)).transposed
        return AffineMap(Linear((principal.whitener, *turn)), back, self.sample.mean, np.zeros(size))
