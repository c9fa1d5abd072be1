"""Statistics of many features at once: each one's AUC, and false discovery rates."""

import numpy as np

from statpr_core.base.arrays import Floats, chunks
from statpr_core.base.parallel import in_parallel
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample


def benjamini_hochberg(p: Floats) -> Floats:
    """The q-values: the least of m p_(j) / j over j ≥ i. An undefined p stays so, and does not count as a test."""
    order = np.argsort(p, kind="stable")[: np.count_nonzero(~np.isnan(p))]
    q = np.full(len(p), np.nan)
    q[order] = np.minimum.accumulate((p[order] * len(order) / np.arange(1, len(order) + 1))[::-1])[::-1]
    return q


def feature_aucs(sample: Sample) -> Floats:
    """K × d: the chance that a row of the class exceeds one of the rest, with half for a tie. Gaps are left out."""
    values, missing = sample.values, sample.missing

    def aucs_of(part: slice) -> Floats:
        block = values[:, part] if missing is None else np.where(missing[:, part], np.nan, values[:, part])
        columns = np.ascontiguousarray(block.T)
        ranks, is_known = _midranks(columns), ~np.isnan(columns)
        ranks *= is_known
        sums = np.array([ranks[:, own].sum(axis=1) for own in sample.slices])
        counts = np.array([np.count_nonzero(is_known[:, own], axis=1) for own in sample.slices], float)
        return ratio(sums - counts * (counts + 1) / 2, counts * (counts.sum(axis=0) - counts))

    return np.hstack(in_parallel(aucs_of, list(chunks(sample.n_features, sample.n_rows))))


def _midranks(columns: Floats) -> Floats:
    """Ranks from 1 along each row of the array. Equal values share their mean rank, and NaN comes last."""
    count = columns.shape[1]
    order = (np.argsort(columns, axis=1) + count * np.arange(len(columns))[:, None]).ravel()
    ordered = columns.take(order)
    is_first = np.r_[True, ordered[1:] != ordered[:-1]]
    is_first[::count] = True
    starts = np.flatnonzero(is_first)
    lengths = np.diff(starts, append=len(order))
    ranks = np.empty(columns.shape)
    ranks.put(order, np.repeat(starts % count + (lengths + 1) / 2, lengths))
    return ranks
