"""Repeated k-fold: how far the held-out figures depend on how the folds were dealt."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.roc import summary_auc
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.parallel import in_parallel
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.cross_validation import dealt, fold_scores
from statpr_core.evaluation.performance import performance_of, positive_class
from statpr_core.evaluation.results import Results
from statpr_core.maths.folds import Folds


@dataclass(frozen=True, eq=False)
class Repeats:
    """The outcome of each dealing of the folds. The first is the project's own, which the other figures are of."""

    folds: Ints  # repeats × N: each row's fold
    decided: Ints  # repeats × N
    figures: dict[str, Floats]  # accuracy (at the priors), balanced_accuracy and auc, each with a value for a repeat


def repeat_count(results: Results) -> int:
    """Only k-fold is repeated."""
    validation = results.project.validation
    return validation.repeats if validation.splitter.has_folds else 1


def repeated(results: Results) -> Repeats | None:
    """Cross-validate on every dealing of the folds; None if there is only one."""
    if repeat_count(results) < 2:
        return None
    rows, sample, positive = results.dataset.rows, results.sample, positive_class(results)
    own_scores = results.held_out_scores

    def repeat(index: int) -> tuple[Ints, Ints, list[float]]:
        folds, scores = rows.parts, own_scores
        if index:
            seed = int(np.random.default_rng([results.project.seed, 5, index]).integers(2**31))
            folds = dealt(sample, rows.positions, rows.splitter, seed)
            scores = fold_scores(Folds(sample, folds), results.procedure)
        decided = results.rule(scores)
        held = performance_of(results, [decided[own] for own in rows.slices])
        auc = summary_auc(scores, rows.labels, positive)
        return folds, decided, [held.expected.accuracy, held.counted.balanced_accuracy, auc]

    outcomes = in_parallel(repeat, range(repeat_count(results)), threaded=Costs(results).gains_from_threads)
    folds, decided, figures = map(np.array, zip(*outcomes, strict=True))
    return Repeats(folds, decided, dict(zip(("accuracy", "balanced_accuracy", "auc"), figures.T, strict=True)))
