"""Two-sided tests of whether two classifiers differ, from their results on the same rows."""

import math

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.progress import checkpoint

FLIPS = 19_999


def mcnemar_p(differences: Floats) -> float:
    """McNemar's exact test. A difference is of one independent unit: how much more often the first was right on it.

    If neither is better, each difference is as likely to have the other sign. Where they differ in size, as those of
    groups do, the signs are drawn at random, with a fixed seed.
    """
    from scipy.special import bdtr

    largest = np.abs(differences).max(initial=0)
    scaled = (differences / (largest or 1)).round(9)
    sizes, counts = np.unique(np.abs(scaled[scaled != 0]), return_counts=True)
    if len(sizes) < 2:
        fewer = min(np.count_nonzero(scaled > 0), np.count_nonzero(scaled < 0))
        return min(2 * float(bdtr(fewer, int(counts.sum()), 0.5)), 1.0) if len(sizes) else 1.0
    random, sums = np.random.default_rng(0), np.zeros(FLIPS)
    for size, count in zip(sizes, counts, strict=True):
        checkpoint()
        sums += size * (2 * random.binomial(count, 0.5, FLIPS) - count)
    return (1 + int(np.count_nonzero(np.abs(sums) >= abs(scaled.sum()) - 1e-6))) / (1 + FLIPS)


def corrected_t_p(differences: Floats, folds: int) -> float:
    """Nadeau and Bengio's t test, on the difference in accuracy in every fold of a repeated k-fold.

    The folds share training rows, so the variance of the mean is s² (1/J + 1/(k − 1)) for J differences, and no
    number of repeats takes it to zero.
    """
    from scipy.special import stdtr

    if len(differences) < 2 or np.ptp(differences) < 1e-12:
        return 1.0 if len(differences) and abs(differences[0]) < 1e-12 else math.nan
    variance = differences.var(ddof=1) * (1 / len(differences) + 1 / (folds - 1))
    return 2 * float(stdtr(len(differences) - 1, -abs(differences.mean()) / math.sqrt(variance)))
