"""Models side by side, on the same rows and folds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from statpr_core.analysis.populations import Estimate
from statpr_core.analysis.true_error import Truth
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import Metrics

Z95 = 1.959963984540054


@dataclass(frozen=True, eq=False)
class Assessment:
    """One model's errors. If it cannot be fitted they are NaN, and `problem` says why."""

    results: Results
    training: float = math.nan
    held_out: float = math.nan
    interval: tuple[float, float] = (math.nan, math.nan)  # 95%, of the held-out error
    kappa: float = math.nan
    true: Estimate | None = None  # for generated classes
    problem: Problem | None = None


def error_interval(metrics: Metrics) -> tuple[float, float]:
    """Wilson's 95% interval. It treats the rows as independent trials, which folds only nearly are."""
    if not metrics.total:
        return math.nan, math.nan
    error, pull = 1 - metrics.accuracy, Z95**2 / metrics.total
    reach = math.sqrt(pull * (error * (1 - error) + pull / 4))
    return max((error + pull / 2 - reach) / (1 + pull), 0), min((error + pull / 2 + reach) / (1 + pull), 1)


def assess(results: Results) -> Assessment:
    try:
        with stage(0, 3):
            training = 1 - results.training.accuracy
        with stage(1, 3):
            held = results.held_out
        with stage(2, 3):
            true = truth.true_error if (truth := Truth.of(results)) else None
    except Problem as problem:
        return Assessment(results, problem=problem)
    return Assessment(results, training, 1 - held.accuracy, error_interval(held), held.kappa, true)


def assess_all(candidates: Sequence[Results]) -> list[Assessment]:
    assessments = []
    for index, results in enumerate(candidates):
        with stage(index, len(candidates)):
            assessments.append(assess(results))
    return assessments


def compare(results: Results, names: Sequence[str]) -> list[Assessment]:
    """The named models, each with the project's parameters and space."""
    return assess_all([results.with_model(replace(results.project.model, name=name)) for name in names])
