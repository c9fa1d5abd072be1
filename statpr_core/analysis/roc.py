"""ROC and precision-recall curves of one class against the rest, from held-out scores."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.edits.decision_edits import with_losses
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.state.project import Project

REACH = 60.0  # of a threshold's log odds, so that the losses stay within their limit
AMONG_THE_REST = 1e-4  # the loss of confusing two other classes, as a share of a false positive's


@dataclass(frozen=True, eq=False)
class Roc:
    """An ROC curve: a point for each distinct score, from no row called positive to all. Undefined figures are NaN."""

    positive: int
    thresholds: Floats  # on ln(P(positive | x) / P(rest | x)), between two rows' values; NaN beyond reach
    false_positive_rate: Floats
    recall: Floats
    precision: Floats
    auc: float
    average_precision: float  # Σ precision · Δrecall

    def nearest(self, across: float, up: float, *, precision_recall: bool = False) -> int:
        """The reachable point nearest to a place on the ROC plot, or on the plot of precision against recall."""
        x, y = (self.recall, self.precision) if precision_recall else (self.false_positive_rate, self.recall)
        distances = np.where(np.isnan(self.thresholds), np.nan, (x - across) ** 2 + (y - up) ** 2)
        return int(np.nan_to_num(distances, nan=np.inf).argmin())


def log_odds(scores: Floats, positive: int) -> Floats:
    scores = np.maximum(scores, -1e150)
    # Rounding lets tied votes stay tied.
    return (scores[positive] - np.logaddexp.reduce(np.delete(scores, positive, axis=0))).round(7)


def _thresholds(levels: Floats) -> Floats:
    """In each gap between descending levels, the value nearest to even odds that is well clear of both."""
    margin = np.minimum((levels[:-1] - levels[1:]) / 2, 0.5)
    inner = np.clip(0, levels[1:] + margin, levels[:-1] - margin)
    return np.r_[np.inf, np.where(np.abs(inner) <= REACH, inner, np.nan), -np.inf]


def roc_of(odds: Floats, is_positive: Mask, positive: int = 0, most: int | None = None) -> Roc:
    """The ROC curve of some log odds.

    The areas use every row; the curve keeps about `most` points, evenly spaced along it.
    """
    ordered, hits = np.sort(-odds), np.sort(-odds[is_positive])
    last = np.flatnonzero(np.r_[ordered[1:] != ordered[:-1], True][: len(odds)])
    levels, called = -ordered[last], np.r_[0, last + 1]
    true = np.r_[0, hits.searchsorted(ordered[last], "right")]
    recall, false_rate = ratio(true, len(hits)), ratio(called - true, len(odds) - len(hits))
    precision = ratio(true, called)
    auc = float(np.trapezoid(recall, false_rate)) if 0 < len(hits) < len(odds) else np.nan
    average = float(np.diff(recall) @ precision[1:]) if len(hits) else np.nan
    kept: Ints | slice = slice(None)
    if most and len(called) > most:
        steps = np.nan_to_num(np.abs(np.diff([recall, false_rate, precision]))).sum(axis=0)
        length = np.r_[0, steps.cumsum()]
        kept = np.unique(np.r_[length.searchsorted(np.linspace(0, length[-1], most)), len(steps)])
    thresholds = _thresholds(levels)
    return Roc(positive, thresholds[kept], false_rate[kept], recall[kept], precision[kept], auc, average)


def roc(results: Results, positive: int, most: int | None = 2000) -> Roc:
    slices = results.dataset.rows.held_out_slices
    scores = np.hstack([results.held_out_scores[:, own] for own in slices])
    is_positive = np.repeat(np.arange(len(slices)) == positive, [own.stop - own.start for own in slices])
    return roc_of(log_odds(scores, positive), is_positive, positive, most)


def aucs(results: Results) -> dict[str, float]:
    """The area under each class's ROC curve against the rest."""
    return {name: roc(results, k, None).auc for k, name in enumerate(results.dataset.names)}


def operating_point(results: Results, positive: int) -> tuple[float, float, float]:
    """The false-positive rate, recall and precision of the present decisions, among the rows not rejected."""
    rates = results.held_out.per_class
    return float(rates["false_positive_rate"][positive]), rates["recall"][positive], rates["precision"][positive]


def operating_at(results: Results, curve: Roc, index: int) -> Project:
    """Set the losses so that the positive class is decided above one of the curve's thresholds.

    A miss costs 1 and a false positive e^threshold. Confusing two other classes costs next to nothing, since
    anything more would bend the threshold.
    """
    if np.isinf(threshold := curve.thresholds[index]):
        # At the curve's ends, deciding the positive class is always the worst choice, or always the best.
        losses = (1 - np.eye(len(results.priors))) + (threshold < 0)
        losses[:, curve.positive] = 2 * (threshold > 0)
        return with_losses(results.project, losses)
    alarm = np.exp(threshold)
    losses = np.full((len(results.priors),) * 2, AMONG_THE_REST * alarm)
    losses[curve.positive], losses[:, curve.positive] = 1, alarm
    np.fill_diagonal(losses, 0)
    return with_losses(results.project, losses)
