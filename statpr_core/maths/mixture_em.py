"""The EM algorithm for a sum of Gaussians. Leading axes hold several fits at once, such as starts or folds.

Rows come as a design: (d + 1) × n, whose last line is ones. Their units are such that no component may be thinner
than 1 in any direction. Each M step is the best one within that bound, so the likelihood never falls.
"""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.progress import checkpoint

TOLERANCE = 1e-4  # of the log-likelihood of a row
MOST_ITERATIONS = 100
K_MEANS_ITERATIONS = 5


@dataclass(frozen=True, eq=False)
class Components:
    """G weighted Gaussians, each covariance as its axes and the variances along them."""

    weights: Floats  # [..., G]
    means: Floats  # [..., G, d]
    variances: Floats  # [..., G, d]
    axes: Floats  # [..., G, d, d], one a line

    def __getitem__(self, index: int) -> "Components":
        return Components(self.weights[index], self.means[index], self.variances[index], self.axes[index])

    @property
    def whiteners(self) -> Floats:
        return self.axes / np.sqrt(self.variances)[..., None]

    def log_terms(self, design: Floats) -> Floats:
        """ln w_j + ln N(x | μ_j, Σ_j), [..., G, n]."""
        whiteners, n_features = self.whiteners, len(design) - 1
        maps = np.concatenate([whiteners, -whiteners @ self.means[..., None]], axis=-1)
        white = (maps.reshape(-1, len(design)) @ design).reshape(*self.means.shape, -1)
        constants = np.log(self.weights) - 0.5 * (np.log(self.variances).sum(axis=-1) + n_features * np.log(2 * np.pi))
        return constants[..., None] - 0.5 * np.einsum("...dn,...dn->...n", white, white)


def design_of(rows: Floats) -> Floats:
    design = np.ones((rows.shape[1] + 1, len(rows)))
    design[:-1] = rows.T
    return design


def e_step(components: Components, design: Floats) -> tuple[Floats, Floats]:
    """The responsibilities, [..., G, n], and each row's log density, [..., n]."""
    terms = components.log_terms(design)
    largest = terms.max(axis=-2, keepdims=True)
    shares = np.exp(np.maximum(terms - largest, -100))  # so that no component is left with nothing at all
    total = shares.sum(axis=-2, keepdims=True)
    return shares / total, (largest + np.log(total))[..., 0, :]


def m_step(responsibilities: Floats, design: Floats, ddof: int = 0) -> Components:
    """The weights, means and covariances of the rows, as the responsibilities share them out."""
    weighted = (responsibilities[..., None, :] * design).reshape(-1, design.shape[1])
    sums = (weighted @ design.T).reshape(*responsibilities.shape[:-1], len(design), len(design))
    counts = sums[..., -1, -1]
    means = sums[..., -1, :-1] / counts[..., None]
    scatters = sums[..., :-1, :-1] - sums[..., :-1, -1:] * means[..., None, :]
    variances, axes = np.linalg.eigh(scatters / (counts - ddof)[..., None, None])
    weights = counts / counts.sum(axis=-1, keepdims=True)
    return Components(weights, means, np.maximum(variances, 1), axes.swapaxes(-1, -2))


def iterate(start: Components, design: Floats, most: int = MOST_ITERATIONS) -> tuple[list[Components], Floats]:
    """The components at the start and after each M step until the gain is slight, and the mean log density of each."""
    path, climb = [start], list[Floats]()
    while True:
        checkpoint()
        responsibilities, densities = e_step(path[-1], design)
        climb.append(densities.mean(axis=-1))
        if len(path) > most or (len(climb) > 1 and (climb[-1] - climb[-2]).max() < TOLERANCE):
            return path, np.array(climb)
        path.append(m_step(responsibilities, design))


def seeded_starts(rows: Floats, count: int, starts: int) -> Floats:
    """Means to start from, starts × count × d: rows picked as in k-means++. K-means refines the later half."""
    chances = np.random.default_rng(0).random((count, starts, 1))
    nearest: Floats = np.ones((starts, len(rows)))
    means = np.empty((starts, count, rows.shape[1]))
    for j in range(count):
        running = nearest.cumsum(axis=1)
        means[:, j] = rows[(running >= chances[j] * running[:, -1:]).argmax(axis=1)]
        distances = _squared_distances(means[:, j], rows)
        nearest = np.minimum(nearest, distances) if j else distances
    refined = means[starts // 2 :]
    for _ in range(K_MEANS_ITERATIONS):
        distances = _squared_distances(refined, rows)
        # A row that ties is shared, so that rounding decides nothing.
        members = 1.0 * (distances <= distances.min(axis=1, keepdims=True) + 1e-9)
        sizes = members.sum(axis=2, keepdims=True)
        np.divide(members @ rows, sizes, out=refined, where=sizes > 0)
    return means


def _squared_distances(centres: Floats, rows: Floats) -> Floats:
    lengths = np.square(centres).sum(axis=-1, keepdims=True) + np.square(rows).sum(axis=1)
    return np.maximum(lengths - 2 * centres @ rows.T, 0)
