"""Whole procedures side by side, on the same rows and folds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from statpr_core.analysis.populations import Estimate
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.repeats import Repeats, repeat_count, repeated
from statpr_core.analysis.roc import Roc, curve_class, roc, summary_auc
from statpr_core.analysis.training_folds import for_choosing
from statpr_core.analysis.true_error import Truth
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.base.parallel import in_parallel
from statpr_core.base.progress import checkpoint, stage
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.performance import positive_class, training_performance
from statpr_core.evaluation.results import Results
from statpr_core.maths.paired_tests import corrected_t_p, mcnemar_p
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class Assessment:
    """One procedure's errors, at the priors. If it cannot be fitted they are NaN, and `problem` says why."""

    results: Results
    training: float = math.nan
    held_out: float = math.nan
    interval: tuple[float, float] = (math.nan, math.nan)  # 95%, of the held-out error
    kappa: float = math.nan
    true: Estimate | None = None  # for generated classes
    problem: Problem | None = None


def assess(results: Results) -> Assessment:
    try:
        with stage(0, 3):
            training = 1 - training_performance(results).expected.accuracy
        with stage(1, 3):
            rates = RateIntervals(results)
        with stage(2, 3):
            true = truth.true_error if (truth := Truth.of(results)) else None
    except Problem as problem:
        return Assessment(results, problem=problem)
    held, interval = rates.performance.expected, rates.expected_accuracy.complement.interval
    return Assessment(results, training, 1 - held.accuracy, interval, held.kappa, true)


def assess_all(candidates: Sequence[Results]) -> list[Assessment]:
    threaded = bool(candidates) and Costs(candidates[0]).gains_from_threads
    return in_parallel(assess, candidates, threaded=threaded)


@dataclass(frozen=True, eq=False)
class Compared:
    """One procedure of a comparison."""

    settings: ModelSettings
    judged: Assessment  # on the rows by which to choose
    in_use: Assessment  # by the project's own validation, which differs where rows are set aside
    auc: float = math.nan  # the positive class's, or without one the mean over the classes
    curve: Roc | None = None  # of the positive class, or else the first
    repeats: Repeats | None = None

    @property
    def problem(self) -> Problem | None:
        return self.judged.problem

    @property
    def mean_error(self) -> float:
        """The held-out error, averaged over the repeats."""
        return 1 - float(self.repeats.figures["accuracy"].mean()) if self.repeats else math.nan


@dataclass(frozen=True, eq=False)
class Comparison:
    """Procedures on the same folds, and a paired test of each two."""

    results: Results
    chosen_on: Results
    entries: list[Compared]
    p: Floats  # entries × entries; NaN on the diagonal, and for one that could not be fitted

    @property
    def has_rows_aside(self) -> bool:
        return self.chosen_on is not self.results

    @property
    def repeats(self) -> int:
        return repeat_count(self.chosen_on)


def compare(results: Results, procedures: Sequence[ModelSettings]) -> Comparison:
    """Compare procedures. A test file or a hold-out has no say: the folds are then within the training rows."""
    chosen_on = for_choosing(results)
    with stage(0, 3):
        judged = assess_all([chosen_on.with_model(each) for each in procedures])
    with stage(1, 3):
        in_use = judged if chosen_on is results else assess_all([results.with_model(each) for each in procedures])
    entries, p = [], np.full((len(procedures),) * 2, np.nan)
    for index, parts in enumerate(zip(procedures, judged, in_use, strict=True)):
        with stage(2 * len(procedures) + index, 3 * len(procedures)):
            entries.append(_compared(*parts))
    rows = HeldOutRows(chosen_on)
    for (i, one), (j, other) in combinations(enumerate(entries), 2):
        checkpoint()
        if not (one.problem or other.problem) and chosen_on.dataset.rows.splitter.holds_out:
            p[i, j] = p[j, i] = _paired_p(rows, one, other)
    return Comparison(results, chosen_on, entries, p)


def _compared(settings: ModelSettings, judged: Assessment, in_use: Assessment) -> Compared:
    if judged.problem:
        return Compared(settings, judged, in_use)
    results, rows = judged.results, HeldOutRows(judged.results)
    auc = summary_auc(rows.scores, rows.labels, positive_class(results))
    return Compared(settings, judged, in_use, auc, roc(results, curve_class(results), 500), repeated(results))


def _paired_p(rows: HeldOutRows, one: Compared, other: Compared) -> float:
    """The p of two procedures' difference in accuracy, at the priors. A rejected row counts as wrong."""
    labels, weights = rows.labels, rows.weights
    if not (one.repeats and other.repeats):
        first, second = (each.judged.results.held_out_decided[rows.places] == labels for each in (one, other))
        return mcnemar_p(rows.by_group(weights * first - weights * second))
    gains = weights * (one.repeats.decided == labels) - weights * (other.repeats.decided == labels)
    folds = rows.results.dataset.rows.part_count
    sums = np.array([np.bincount(parts, own, folds) for parts, own in zip(one.repeats.folds, gains, strict=True)])
    # Over an average fold's weight, so that the differences have the overall one as their mean.
    return corrected_t_p(sums.ravel() / (weights.sum() / folds), folds)
