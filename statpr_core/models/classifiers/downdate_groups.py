"""Exact leave-one-group-out for the Gaussian models, by taking many groups out of the moments side by side."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import factored
from statpr_core.maths.moments import Moments, diagonal_of, less_rows
from statpr_core.maths.sample import Sample
from statpr_core.maths.some_rows import LEAST_REST
from statpr_core.models.classifiers.covariances import Blend


def without_each_group(sample: Sample, blend: Blend, ddof: int) -> tuple[Floats, Mask] | None:
    """Score each row without its group: squared distance + ln|Σ| (K × N), and the rows that need a real refit.

    A row that stands alone is among those, as it has a quicker way.
    """
    moments = sample.class_moments
    if sample.groups is None or moments is None or sample.counts.min() < 2 or not sample.within_cholesky:
        return None
    terms, refit = np.zeros((len(sample.classes), sample.n_rows)), np.ones(sample.n_rows, bool)
    order, sizes = sample.groups.argsort(kind="stable"), np.bincount(sample.groups)
    starts = sizes.cumsum() - sizes
    for size in np.unique(sizes[sizes > 1]).tolist():
        # In the order of their first rows, so that most batches lie within one class.
        members = order[starts[sizes == size, None] + np.arange(size)]
        members = members[members[:, 0].argsort()]
        for part in chunks(len(members), sample.n_features * max(sample.n_features, size)):
            checkpoint()
            rows = members[part]
            if found := _batch(sample, moments, rows, blend, ddof):
                terms[:, rows], refit[rows] = found[0], ~found[1][:, None]
    return terms, refit


def _batch(sample: Sample, moments: Moments, rows: Ints, blend: Blend, ddof: int) -> tuple[Floats, Mask] | None:
    """For groups × size rows: their terms, and which groups' can be trusted. None if a covariance is singular."""
    values, labels = sample.values[rows], sample.labels[rows]
    rests = {k: less_rows(moments[k], values, labels == k) for k in np.unique(labels).tolist()}
    within = sample.within + sum(rest.scatter - moments.scatter[k] for k, rest in rests.items())
    # Where S_W loses a direction, a refit leaves a column out.
    is_sound = _keeps_volume(within, sample.within)
    for k, rest in rests.items():
        is_sound &= (rest.count >= 2) & (diagonal_of(rest.scatter) >= LEAST_REST * sample.squares[k]).all(axis=1)
        if not (blend.pooling or blend.diagonal):
            is_sound &= _keeps_volume(rest.scatter, moments.scatter[k])
    within[~is_sound] = sample.within
    pooled = within / max(sample.pooled_divisor(ddof) - rows.shape[1], 1)
    terms, found = np.empty((len(sample.classes), *rows.shape)), None
    for k in range(len(terms)):
        rest = rests.get(k) or moments[k, None]
        if k in rests:
            rest.scatter[~is_sound] = moments.scatter[k]
        if found is None or blend.pooling < 1:
            own = rest.scatter / np.maximum(rest.count - ddof, 1)[:, None, None]
            if (found := factored(blend.covariance(own, pooled))) is None:
                return None
        white = (values - rest.mean[:, None]) @ found[0].swapaxes(1, 2)
        terms[k] = np.einsum("gnd,gnd->gn", white, white) + found[1][:, None]
    return terms, is_sound


def _keeps_volume(rests: Floats, whole: Floats) -> Mask:
    """Which of the remaining scatters keep enough in every direction. None loses more than the determinant does."""
    units = np.sqrt(whole.diagonal()) * np.sqrt(whole.diagonal())[:, None]
    signs, logs = np.linalg.slogdet(rests / units)
    return (signs > 0) & (logs - np.linalg.slogdet(whole / units)[1] > np.log(LEAST_REST))
