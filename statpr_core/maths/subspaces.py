"""The leading eigenvectors of rows' second moments, without a d × d matrix where the rows are fewer."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, thin_product
from statpr_core.base.parallel import ONE_BLAS_THREAD

NEGLIGIBLE = 1e-13  # of the largest eigenvalue: an axis with less is only rounding error
LARGE = 300  # from this size, finding only a few eigenvectors halves the time
HOLDS_THREADS = 800  # from this size scipy's `eigh`, which keeps the interpreter, would freeze a window
MOST_RESTARTS = 50
SPARE_AXES, ROUNDS = 12, 3  # of `updated_axes`


@dataclass(frozen=True, eq=False)
class Subspace:
    """Orthonormal axes, as rows, with the largest eigenvalue first. None has an eigenvalue of 0."""

    values: Floats
    vectors: Floats


def leading_eigenvectors(moments: Floats, count: int) -> Subspace:
    size = len(moments)
    if size >= (LARGE if count == 1 else HOLDS_THREADS) and 0 < count <= size // 32:
        values, vectors = _by_lanczos(moments, count) or np.linalg.eigh(moments)
    elif LARGE <= size < HOLDS_THREADS and 0 < count <= size // 8:
        from scipy.linalg import eigh

        # scipy has a BLAS of its own, whose threads would spin against numpy's.
        with ONE_BLAS_THREAD:
            values, vectors = eigh(moments, subset_by_index=(size - count, size - 1), driver="evx", check_finite=False)
    else:
        values, vectors = np.linalg.eigh(moments)
    count = min(count, int(np.count_nonzero(values > NEGLIGIBLE * values.max(initial=0))))
    return Subspace(values[::-1][:count], np.ascontiguousarray(vectors.T[::-1][:count]))


def _by_lanczos(moments: Floats, count: int) -> tuple[Floats, Floats] | None:
    """The largest eigenvalues, ascending, and their vectors as columns; None if the iteration may have missed one."""
    from scipy.sparse.linalg import ArpackError, eigsh

    unit = moments.diagonal().max() or 1.0  # ARPACK's test of convergence is for numbers of about 1
    scaled = moments / unit
    try:
        with ONE_BLAS_THREAD:
            values, vectors = eigsh(scaled, count, which="LA", maxiter=MOST_RESTARTS, rng=0)
        if count > 1:
            # It can pass over the copies of a repeated eigenvalue. Then what it leaves has one above the least found.
            rest = scaled - vectors * values @ vectors.T
            np.linalg.cholesky(np.eye(len(rest)) * (values[0] + NEGLIGIBLE * values[-1]) - rest)
    except (ArpackError, np.linalg.LinAlgError):
        return None
    return values * unit, vectors


def leading_axes(rows: Floats, count: int) -> Subspace:
    """Those of rowsᵀ rows. The rows are taken as they are: centre them for principal components."""
    if len(rows) > rows.shape[1]:
        return leading_eigenvectors(rows.T @ rows, count)
    among_rows = leading_eigenvectors(rows @ rows.T, count)
    return Subspace(among_rows.values, among_rows.vectors @ rows / np.sqrt(among_rows.values)[:, None])


def updated_axes(values: Floats, axes: Floats, update: Floats, count: int) -> Subspace:
    """The leading eigenvectors of axesᵀ diag(values) axes + updateᵀ update, for orthonormal axes and a few rows more.

    Among the axes the matrix is Λ + Uᵀ U, and an eigenvector with the value θ lies in the span of U (θ − Λ)⁻¹. So the
    search is among the first axes and that span, for the latest estimates of θ (the Rayleigh-Ritz method).
    """
    root, extra = thin_product(update, axes.T), axes[:0]
    if len(axes) < axes.shape[1]:
        outside = update - thin_product(root, axes)
        turn, sizes, _ = np.linalg.svd(outside.T, full_matrices=False)
        extra = turn.T[sizes > NEGLIGIBLE**0.5 * np.linalg.norm(update)]
        values, root = np.r_[values, np.zeros(len(extra))], np.hstack([root, outside @ extra.T])
    first = min(count + SPARE_AXES, len(values))
    span = rest = root[:, first:]
    for _ in range(ROUNDS):
        basis = np.linalg.qr(span.T)[0]
        small = np.hstack([root[:, :first], rest @ basis])
        small = small.T @ small
        small[:first, :first] += np.diag(values[:first])
        small[first:, first:] += basis.T * values[first:] @ basis
        found = leading_eigenvectors(small, count)
        thetas = found.values[:, None]
        weights = thetas / np.maximum(thetas - values[first:], NEGLIGIBLE * thetas)
        span = (rest * weights[:, None]).reshape(len(thetas) * len(rest), -1)
    among = np.hstack([found.vectors[:, :first], found.vectors[:, first:] @ basis.T])
    return Subspace(found.values, thin_product(among[:, : len(axes)], axes) + among[:, len(axes) :] @ extra)


def principal_axes_seconds(n_rows: int, n_features: int) -> float:
    """About how long `leading_axes` takes."""
    side = min(n_rows, n_features)
    return 5e-5 + n_rows * n_features * (3e-9 + 1e-10 * side) + side**2 * (1e-7 + 3e-10 * side)


def kept_shares(kept: Floats, whole: Floats) -> Floats:
    """The shares of rows' squared lengths that their projections keep, and 0 for a row of no length.

    A row that lies in several subspaces gets exactly 1 in each, so that rounding does not choose among them.
    """
    shares = kept / np.where(whole > 0, whole, np.inf)
    shares[shares > 1 - 2e-14] = 1
    return shares
