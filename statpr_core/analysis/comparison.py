"""Models side by side, on the same rows and folds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.analysis.populations import Estimate
from statpr_core.analysis.true_error import Truth
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.evaluation.performance import Performance, held_out_performance, training_performance
from statpr_core.evaluation.results import Results

Z95 = 1.959963984540054


@dataclass(frozen=True, eq=False)
class Assessment:
    """One model's errors, at the priors. If it cannot be fitted they are NaN, and `problem` says why."""

    results: Results
    training: float = math.nan
    held_out: float = math.nan
    interval: tuple[float, float] = (math.nan, math.nan)  # 95%, of the held-out error
    kappa: float = math.nan
    true: Estimate | None = None  # for generated classes
    problem: Problem | None = None


def error_interval(performance: Performance, priors: Floats) -> tuple[float, float]:
    """Wilson's 95% interval. It treats the rows as independent trials, which folds only nearly are.

    At the priors, weighted rows tell less: they count as Kish's effective number, (Σ w)² / Σ w².
    """
    error, counted = 1 - performance.expected.accuracy, performance.counted
    if math.isnan(error):
        return math.nan, math.nan
    size = float(counted.total)
    if performance.at_priors:
        weights, decided = priors / np.maximum(counted.class_sizes, 1), counted.confusion.sum(axis=1)
        size = float((weights @ decided) ** 2 / (weights**2 @ decided))
    pull = Z95**2 / size
    reach = math.sqrt(pull * (error * (1 - error) + pull / 4))
    return max((error + pull / 2 - reach) / (1 + pull), 0), min((error + pull / 2 + reach) / (1 + pull), 1)


def assess(results: Results) -> Assessment:
    try:
        with stage(0, 3):
            training = 1 - training_performance(results).expected.accuracy
        with stage(1, 3):
            held = held_out_performance(results)
        with stage(2, 3):
            true = truth.true_error if (truth := Truth.of(results)) else None
    except Problem as problem:
        return Assessment(results, problem=problem)
    interval = error_interval(held, results.priors)
    return Assessment(results, training, 1 - held.expected.accuracy, interval, held.expected.kappa, true)


def assess_all(candidates: Sequence[Results]) -> list[Assessment]:
    assessments = []
    for index, results in enumerate(candidates):
        with stage(index, len(candidates)):
            assessments.append(assess(results))
    return assessments


def compare(results: Results, names: Sequence[str]) -> list[Assessment]:
    """Assess the named models, each with the project's parameters and space."""
    return assess_all([results.with_model(replace(results.project.model, name=name)) for name in names])
