"""95% intervals for a rate, a ratio of two rates, and the area under a ROC curve."""

import math
from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.progress import checkpoint
from statpr_core.maths.metrics import ratio

Z95 = 1.959963984540054


class IntervalEstimate(NamedTuple):
    """An estimate with its 95% interval. Whatever is undefined is NaN."""

    value: float = math.nan
    least: float = math.nan
    most: float = math.nan

    @property
    def interval(self) -> tuple[float, float]:
        return self.least, self.most

    @property
    def complement(self) -> "IntervalEstimate":
        """One less a rate."""
        return IntervalEstimate(1 - self.value, 1 - self.most, 1 - self.least)


def wilson(rate: float, trials: float) -> IntervalEstimate:
    """Wilson's score interval for a rate that was seen in so many independent trials."""
    if math.isnan(rate) or not trials > 0:
        return IntervalEstimate()
    rate, pull = min(max(float(rate), 0.0), 1.0), Z95**2 / trials
    reach = math.sqrt(pull * (rate * (1 - rate) + pull / 4))
    least, most = ((rate + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return IntervalEstimate(rate, least if rate > 0 else 0.0, most if rate < 1 else 1.0)


def rate_ratio(top: IntervalEstimate, bottom: IntervalEstimate) -> IntervalEstimate:
    """The ratio of two independent rates, with Donner and Zou's interval from theirs. It allows a rate of zero."""
    if not (top.value > 0 or bottom.value > 0) or math.isnan(top.value + bottom.value):
        return IntervalEstimate()
    return IntervalEstimate(
        _over(top.value, bottom.value), _least_ratio(top, bottom), _over(1, _least_ratio(bottom, top))
    )


def _least_ratio(top: IntervalEstimate, bottom: IntervalEstimate) -> float:
    """The R at which the interval of top − R·bottom ends at zero."""
    cross = top.value * bottom.value
    above, below = top.least * (2 * top.value - top.least), bottom.most * (2 * bottom.value - bottom.most)
    return above / (cross + math.sqrt(max(cross**2 - above * below, 0))) if above else 0.0


def _over(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.inf


def delong(scores: Floats, is_positive: Mask, groups: Ints | None = None) -> IntervalEstimate:
    """The AUC with DeLong's interval; with groups of rows, in Obuchowski's form, which sums over each group first.

    Where that variance is zero, as when the classes are apart, it is Wilson's for the smaller class's number of groups.
    """
    sides = [np.flatnonzero(is_positive), np.flatnonzero(~is_positive)]
    if not all(map(len, sides)):
        return IntervalEstimate()
    positives, others = sides = [rows[scores[rows].argsort()] for rows in sides]
    checkpoint()
    placements = [_share_below(scores[positives], scores[others]), 1 - _share_below(scores[others], scores[positives])]
    auc = float(placements[0].mean())
    parts, sizes = [(each - auc) / len(each) for each in placements], [len(rows) for rows in sides]
    variance = 0.0
    if groups is not None:
        parts = [np.bincount(groups[rows], part, groups.max() + 1) for rows, part in zip(sides, parts, strict=True)]
        sizes = [len(np.unique(groups[rows])) for rows in sides]
        variance = 2 * _unbiased(float(parts[0] @ parts[1]), len(np.unique(groups)))
    variance += sum(_unbiased(float(part @ part), size) for part, size in zip(parts, sizes, strict=True))
    if not variance > 1e-20:
        return wilson(auc, min(sizes))
    reach = Z95 * math.sqrt(variance)
    return IntervalEstimate(auc, max(auc - reach, 0.0), min(auc + reach, 1.0))


def _share_below(scores: Floats, ordered: Floats) -> Floats:
    """For each score, the share of the ordered ones below it. A tie counts as half."""
    return (ordered.searchsorted(scores, "left") + ordered.searchsorted(scores, "right")) / (2 * len(ordered))


def _unbiased(products: float, count: int) -> float:
    return float(ratio(products * count, count - 1))
