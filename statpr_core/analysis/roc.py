"""ROC and precision-recall curves of one class against the rest, from held-out scores."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.messages import Problem
from statpr_core.base.progress import checkpoint
from statpr_core.edits.decision_edits import REACH, with_losses
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.losses import threshold_losses
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.state.project import Project

LEAST_SCORE = -1e150  # in place of −∞, so that a difference is defined
DRAWN_POINTS = 2000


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

    def youden(self) -> int:
        """The reachable point with the largest sensitivity + specificity − 1; of equals, the most specific."""
        return self._best((self.recall - self.false_positive_rate).round(12))

    def reaching(self, sensitivity: float) -> int:
        """The most specific reachable point that has at least this sensitivity; of equals, the most sensitive."""
        merit = self.recall * 1e-9 - self.false_positive_rate
        return self._best(np.where(self.recall >= sensitivity - 1e-12, merit, np.nan))

    def _best(self, merit: Floats) -> int:
        if np.isnan(self.auc):
            raise Problem("no-curve", "A ROC curve needs held-out rows of the positive class and of another.")
        return int(np.nanargmax(np.where(np.isnan(self.thresholds), np.nan, merit)))


class OddsAgainstRest:
    """ln(P(k | x) / P(rest | x)) of each row, for any class k, from K × N scores. One pass serves every class."""

    def __init__(self, scores: Floats) -> None:
        self._scores, count = scores, scores.shape[1]
        self._best, self._greatest, self._others = np.empty(count, int), np.empty(count), np.empty(count)
        for part in chunks(count, len(scores)):
            rest, rows = np.maximum(scores[:, part], LEAST_SCORE), np.arange(part.stop - part.start)
            best = self._best[part] = rest.argmax(axis=0)
            self._greatest[part], rest[best, rows] = rest[best, rows], 2 * LEAST_SCORE
            second = rest.max(axis=0)
            self._others[part] = second + np.log(np.exp(rest - second).sum(axis=0))

    def of(self, k: int) -> Floats:
        odds = np.empty(len(self._best))
        for part in chunks(len(odds)):
            greatest, is_best = self._greatest[part], self._best[part] == k
            own, others = np.maximum(self._scores[k, part], LEAST_SCORE) - greatest, self._others[part] - greatest
            # The rest of any other class includes the best, so no digits are lost in taking that class out.
            odds[part] = np.where(is_best, -others, own - np.log1p(np.maximum(np.exp(others) - np.exp(own), 0)))
        return odds.round(7)  # so that tied votes stay tied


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
    checkpoint()
    last = np.flatnonzero(np.r_[ordered[1:] != ordered[:-1], True][: len(odds)])
    levels, called = -ordered[last], np.r_[0, last + 1]
    true = np.r_[0, hits.searchsorted(ordered[last], "right")]
    recall, false_rate = ratio(true, len(hits)), ratio(called - true, len(odds) - len(hits))
    precision = ratio(true, called)
    checkpoint()
    auc = float(np.trapezoid(recall, false_rate)) if 0 < len(hits) < len(odds) else np.nan
    average = float(np.diff(recall) @ precision[1:]) if len(hits) else np.nan
    kept: Ints | slice = slice(None)
    if most and len(called) > most:
        steps = np.nan_to_num(np.abs(np.diff([recall, false_rate, precision]))).sum(axis=0)
        length = np.r_[0, steps.cumsum()]
        kept = np.unique(np.r_[length.searchsorted(np.linspace(0, length[-1], most)), len(steps)])
    thresholds = _thresholds(levels)[: len(called)]  # with no rows there is only one point
    return Roc(positive, thresholds[kept], false_rate[kept], recall[kept], precision[kept], auc, average)


def curve_class(results: Results) -> int:
    """The class whose curve is drawn: the positive one, or of more than two the first until one is chosen."""
    return positive_class(results) or 0


def roc(results: Results, positive: int, most: int | None = DRAWN_POINTS) -> Roc:
    rows = HeldOutRows(results)
    return roc_of(OddsAgainstRest(rows.scores).of(positive), rows.labels == positive, positive, most)


def class_rocs(scores: Floats, labels: Ints, most: int | None = DRAWN_POINTS) -> Iterator[Roc]:
    """Each class's curve against the rest."""
    odds = OddsAgainstRest(scores)
    return (roc_of(odds.of(k), labels == k, k, most) for k in range(len(scores)))


def summary_auc(scores: Floats, labels: Ints, positive: int | None) -> float:
    """The positive class's AUC, or without one the mean of every class's against the rest."""
    odds, classes = OddsAgainstRest(scores), range(len(scores)) if positive is None else [positive]
    return float(np.mean([roc_of(odds.of(k), labels == k).auc for k in classes]))


def aucs(results: Results) -> dict[str, float]:
    """The area under each class's ROC curve against the rest."""
    rows = HeldOutRows(results)
    return {results.dataset.names[curve.positive]: curve.auc for curve in class_rocs(rows.scores, rows.labels, None)}


def operating_point(results: Results, positive: int) -> tuple[float, float, float]:
    """The false-positive rate, recall and precision of the present decisions, among the rows not rejected."""
    rates = results.held_out.per_class
    return float(rates["false_positive_rate"][positive]), rates["recall"][positive], rates["precision"][positive]


def operating_at(results: Results, curve: Roc, index: int) -> Project:
    """Set the losses so that the positive class is decided above one of the curve's thresholds."""
    return with_losses(results.project, threshold_losses(len(results.priors), curve.positive, curve.thresholds[index]))
