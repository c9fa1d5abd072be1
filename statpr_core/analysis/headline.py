"""The held-out figures that stand beside the accuracy, under the names that the JSON and the Python API share."""

from collections.abc import Mapping
from typing import Any

from statpr_core.analysis.permutation import permutation_test
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.repeats import repeated
from statpr_core.evaluation.losses import threshold_of
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results
from statpr_core.maths.intervals import IntervalEstimate


def headline_figures(results: Results) -> dict[str, Any]:
    """The held-out figures by name. An undefined figure is NaN, and a part that does not apply is None."""
    rates, k, names = RateIntervals(results), positive_class(results), results.dataset.names
    held, repeats, test = rates.performance, repeated(results), permutation_test(results)
    binary = at_priors = None
    if k is not None:
        figures = _named(rates.binary(k) | {"auc": rates.auc(k)})
        binary = {"positive": names[k], "threshold": threshold_of(results, k), **figures}
    if weighted := held.at_priors:
        at_priors = {
            **_named({"accuracy": rates.expected_accuracy}),
            "baseline_accuracy": weighted.baseline_accuracy,
            "kappa": weighted.kappa,
            "precision": weighted.per_class["precision"],
            **dict.fromkeys(("ppv", "ppv_interval", "npv", "npv_interval")),
            **_named({} if k is None else rates.predictive_at_priors(k)),
        }
    return {
        "errors": held.counted.errors,
        "accuracy_interval": rates.accuracy.interval,
        "baseline_accuracy": held.counted.baseline_accuracy,
        **_named({"balanced_accuracy": rates.balanced_accuracy}),
        "binary": binary,
        "at_priors": at_priors,
        "expected_loss": held.expected_loss,
        "repeats": repeats.figures if repeats else None,
        "permutation_p": test.p if test else None,
    }


def _named(figures: Mapping[str, IntervalEstimate]) -> dict[str, Any]:
    pairs = (((name, each.value), (f"{name}_interval", each.interval)) for name, each in figures.items())
    return dict(item for pair in pairs for item in pair)
