"""Calibration: of the held-out rows that were given some posterior, does that share belong to the class?"""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Problem
from statpr_core.evaluation.held_out_rows import HeldOutRows, effective_number
from statpr_core.maths.intervals import wilson
from statpr_core.maths.metrics import ratio
from statpr_core.models.decision_rule import posteriors, winners

MANY_TRIALS = 400  # from here there are ten bins, and below it five


@dataclass(frozen=True, eq=False)
class Calibration:
    """A point for each bin of posteriors that has rows. Rows are weighted as the priors say."""

    positive: int | None  # the class whose posterior it is; None for each row's largest
    edges: Floats  # bins × 2
    counts: Ints
    predicted: Floats  # the mean posterior
    observed: Floats  # bins × 3: the share that belongs to the class, and its 95% interval
    brier: float  # the mean of (posterior − outcome)²


def calibration(rows: HeldOutRows, positive: int | None) -> Calibration:
    """The calibration of the positive class's posterior; without one, of each row's largest."""
    results = rows.results
    if not results.family.has_posteriors:
        raise Problem("no-posteriors", "This model gives no posteriors.")
    shares = posteriors(rows.scores)
    claimed = shares.max(axis=0) if positive is None else shares[positive]
    is_so = rows.labels == (winners(rows.scores) if positive is None else positive)
    weights = rows.weights
    n_bins = 10 if (rows.n_groups or len(claimed)) >= MANY_TRIALS else 5
    bins = np.minimum((claimed.round(7) * n_bins).astype(int), n_bins - 1)  # equal votes stay together
    used, predicted, observed = np.unique(bins[weights > 0]), [], []
    for each in used:
        own = weights * (bins == each)
        predicted.append(own @ claimed / own.sum())
        observed.append(wilson(own @ is_so / own.sum(), effective_number(rows.by_group(own))))
    brier = float(ratio(weights @ np.square(claimed - is_so), weights.sum()))
    edges = np.column_stack([used, used + 1]) / n_bins
    counts = np.bincount(bins)[used]
    return Calibration(positive, edges, counts, np.array(predicted), np.reshape(observed, (-1, 3)), brier)
