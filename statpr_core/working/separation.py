"""J(W) = Tr{(Wᵀ S_W W)⁻¹ (Wᵀ S_B W)} for any projection, and how Fisher's compares with the others."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.results import Results
from statpr_core.maths.covariance_factor import SINGULAR
from statpr_core.maths.metrics import ratio
from statpr_core.maths.moments import diagonal_of
from statpr_core.models.steps.select import by_f
from statpr_core.working.discriminant import Discriminant

MOST_PAIRED = 400  # beyond this many features, only the best by univariate F are paired


def criterion(results: Results, projections: Floats) -> Floats:
    """J of an r × d projection, or of a stack of them. S_W is the one that Fisher's axes use, shrunk if that is."""
    rows = projections.reshape(-1, projections.shape[-1])
    if (lda := results.fisher.lda).blend is None:
        roots = lda.factors[0].projected_root(lda.used(rows)).reshape(*projections.shape[:-1], -1)
        within = roots @ roots.swapaxes(-1, -2) * results.sample.pooled_divisor(lda.ddof)
    else:
        within = (rows @ results.sample.within).reshape(projections.shape) @ projections.swapaxes(-1, -2)
    between = (rows @ results.sample.between.T).reshape(*projections.shape[:-1], -1)
    return _trace(within, between)


def _trace(within: Floats, between: Floats) -> Floats:
    """J from r × r scatters and r × K roots of S_B. A coordinate that repeats another adds nothing."""
    squares = diagonal_of(within)
    units = np.sqrt(np.where(squares > 0, squares, np.inf))[..., None]
    sizes, turns = np.linalg.eigh(within / units / units.swapaxes(-1, -2))
    along = np.square(turns.swapaxes(-1, -2) @ (between / units)).sum(axis=-1)
    return (along / np.where(sizes > SINGULAR, sizes, np.inf)).sum(axis=-1)


def share_kept(results: Results, projection: Floats) -> float:
    """The projection's J over that of all the features. For D′ Fisher axes, pass `results.fisher.axes[:D′]`."""
    return float(np.minimum(ratio(criterion(results, projection), results.fisher.eigenvalues.sum()), 1))


def loadings(results: Results, axes: int = 2) -> Floats:
    """An arrow for each feature, d × axes: how far one pooled deviation of it moves a row on Fisher's axes."""
    return Discriminant(results).standardized_coefficients[:axes].T


@dataclass(frozen=True, eq=False)
class RandomRank:
    """Where a projection's J stands among those of random projections."""

    j: float
    others: Floats  # J of each random projection
    rank: int  # 1 when none is better


def rank_among_random(results: Results, projection: Floats, count: int = 1000) -> RandomRank:
    """Rank a projection's J among those of seeded random projections of the same size.

    They are uniform over the directions of the standardized features.
    """
    generator, deviations = np.random.default_rng(results.project.seed), results.transforms.deviations
    units, others = np.where(deviations > 0, deviations, np.inf), np.empty(count)
    for part in chunks(count, projection.size, 1 << 20):
        checkpoint(part.start / count)
        drawn = generator.standard_normal((part.stop - part.start, *projection.shape))
        others[part] = criterion(results, drawn / units)
    j = float(criterion(results, projection))
    return RandomRank(j, others, 1 + int(np.count_nonzero(others > j * (1 + 1e-6))))


@dataclass(frozen=True, eq=False)
class RankedPairs:
    """Pairs of features, ranked by their J."""

    pairs: Ints  # n × 2 features, the best first
    j: Floats
    shares: Floats  # of the J of all the features
    considered: int  # how many features were paired


def ranked_pairs(results: Results, most: int = 50) -> RankedPairs:
    sample, fisher = results.sample, results.fisher
    columns = np.flatnonzero(sample.total_squares > 0)
    if len(columns) > MOST_PAIRED:
        columns = np.sort(by_f(sample, MOST_PAIRED))
    within: Floats
    if (lda := fisher.lda).blend is None:
        # A column that the model leaves out has no scatter, and adds nothing to a pair.
        used = lda.used(np.arange(sample.n_features, dtype=float))
        known, within = np.isin(columns, used), np.zeros((len(columns), len(columns)))
        covariance = lda.factors[0].submatrix(used.searchsorted(columns[known]))
        within[np.ix_(known, known)] = covariance * sample.pooled_divisor(lda.ddof)
    else:
        within = sample.within[np.ix_(columns, columns)]
    pairs = np.column_stack(np.triu_indices(len(columns), 1))
    between, j = sample.between.T[columns], np.empty(len(pairs))
    for part in chunks(len(pairs), 2 * len(sample.classes)):
        checkpoint(part.start / len(pairs))
        j[part] = _trace(within[pairs[part, :, None], pairs[part, None, :]], between[pairs[part]])
    best = np.argsort(-j, kind="stable")[:most]
    shares = np.minimum(ratio(j[best], fisher.eigenvalues.sum()), 1)
    return RankedPairs(columns[pairs[best]], j[best], shares, len(columns))
