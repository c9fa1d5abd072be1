"""The held-out figures that stand beside the accuracy, under the names that the JSON and the Python API share."""

from typing import Any

from statpr_core.analysis.roc import roc
from statpr_core.evaluation.performance import held_out_performance, positive_class
from statpr_core.evaluation.results import Results


def headline_figures(results: Results) -> dict[str, Any]:
    """The held-out figures by name. An undefined figure is NaN, and a part that does not apply is None."""
    held, k, names = held_out_performance(results), positive_class(results), results.dataset.names
    binary = at_priors = None
    if k is not None:
        binary = {"positive": names[k], **held.counted.binary(k), "auc": roc(results, k, None).auc}
    if weighted := held.at_priors:
        at_priors = {
            "accuracy": weighted.accuracy,
            "baseline_accuracy": weighted.baseline_accuracy,
            "kappa": weighted.kappa,
            "precision": weighted.per_class["precision"],
            **{name: None if k is None else weighted.binary(k)[name] for name in ("ppv", "npv")},
        }
    return {
        "errors": held.counted.errors,
        "baseline_accuracy": held.counted.baseline_accuracy,
        "balanced_accuracy": held.counted.balanced_accuracy,
        "binary": binary,
        "at_priors": at_priors,
        "expected_loss": held.expected_loss,
    }
