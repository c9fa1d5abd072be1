"""The fixed list of quantities and states that a lab can ask about. Each is what some panel shows."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from statpr_core.analysis.roc import roc
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.evaluation.losses import loss_matrix
from statpr_core.evaluation.performance import held_out_performance
from statpr_core.evaluation.planes import PLANES, plane_kind
from statpr_core.evaluation.result_table import cell_text
from statpr_core.evaluation.results import Results
from statpr_core.labs import computations
from statpr_core.labs.lab import Quantity
from statpr_core.models.classifiers.registry import FAMILIES, parameters_by_name
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Project
from statpr_core.state.settings import SPACES, VALIDATIONS
from statpr_core.working.boundary import CONICS, fitted_boundary, true_boundary
from statpr_core.working.point import at_point
from statpr_core.working.separation import share_kept

CLASS, FEATURE, AXIS = "class", "feature", "axis"
BY_HAND = 0.08  # how near to a conic a dragged boundary must come

WHITENINGS = {
    "pca": phrase("plain"),
    "zca": phrase("ZCA"),
    "within": phrase("within classes"),
    "zca-within": phrase("ZCA within classes"),
}


@dataclass(frozen=True)
class Measure:
    """A quantity that a lab can ask about, and how to compute it."""

    title: str  # {0}, {1}, … stand for what it is of
    compute: Callable[..., Any]  # from the results, what it is of, and the point if it takes one
    of: tuple[str, ...] = ()
    is_share: bool = False
    at_point: bool = False
    names: Mapping[str, str] | None = None  # the values of a state that is not a number


def _whitening(results: Results) -> str:
    settings = results.project.model
    return list(WHITENINGS)[settings.zca + 2 * settings.whiten_within]


def _parameter(name: str) -> Measure:
    """The measure of a model's parameter.

    It is NaN while that is automatic, or when the model has no such parameter.
    """

    parameter = next(each for each in parameters_by_name()[name] if each.key == name)

    def compute(results: Results) -> Any:
        return parameter.read(results.project.model) if parameter in results.family.parameters else None

    return Measure(parameter.title, compute)


def _rate(title: str, name: str) -> Measure:
    return Measure(title, lambda r, k: r.held_out.per_class[name][k], (CLASS,), is_share=True)


GROUPS: dict[str, dict[str, Measure]] = {
    phrase("Accuracy and errors"): {
        "accuracy": Measure(phrase("Held-out accuracy"), lambda r: r.held_out.accuracy, is_share=True),
        "error-rate": Measure(phrase("Held-out error rate"), lambda r: 1 - r.held_out.accuracy, is_share=True),
        "error-count": Measure(phrase("Number of held-out errors"), lambda r: r.held_out.errors),
        "training-accuracy": Measure(phrase("Training accuracy"), lambda r: r.training.accuracy, is_share=True),
        "training-error-rate": Measure(phrase("Training error rate"), lambda r: 1 - r.training.accuracy, is_share=True),
        "optimism": Measure(
            phrase("Training minus held-out accuracy"),
            lambda r: r.training.accuracy - r.held_out.accuracy,
            is_share=True,
        ),
        "balanced-accuracy": Measure(
            phrase("Balanced accuracy"), lambda r: r.held_out.balanced_accuracy, is_share=True
        ),
        "accuracy-at-priors": Measure(
            phrase("Accuracy at the priors"), lambda r: held_out_performance(r).expected.accuracy, is_share=True
        ),
        "kappa": Measure(phrase("Kappa"), lambda r: r.held_out.kappa),
        "bayes-error": Measure(
            phrase("Bayes error"), lambda r: computations.known_truth(r).bayes_error.value, is_share=True
        ),
        "true-error": Measure(
            phrase("True error"), lambda r: computations.known_truth(r).true_error.value, is_share=True
        ),
        "excess-error": Measure(phrase("True minus Bayes error"), computations.excess_error, is_share=True),
    },
    phrase("Rates of one class"): {
        "recall": _rate(phrase("Recall of {0}"), "recall"),
        "precision": _rate(phrase("Precision of {0}"), "precision"),
        "specificity": _rate(phrase("Specificity of {0}"), "specificity"),
        "false-positive-rate": _rate(phrase("False-positive rate of {0}"), "false_positive_rate"),
        "f1": _rate(phrase("F1 of {0}"), "f1"),
        "error-share": Measure(
            phrase("Share of the errors that are rows of {0}"), computations.error_share, (CLASS,), True
        ),
        "auc": Measure(phrase("AUC of {0}"), lambda r, k: roc(r, k, None).auc, (CLASS,)),
        "confusion": Measure(
            phrase("Rows of {0} decided as {1}"), lambda r, a, b: r.held_out.confusion[a, b], (CLASS,) * 2
        ),
    },
    phrase("Priors, losses and decisions"): {
        "prior": Measure(phrase("Prior of {0}"), lambda r, k: r.priors[k], (CLASS,)),
        "loss": Measure(phrase("Loss of deciding {0} as {1}"), lambda r, a, b: loss_matrix(r)[a, b], (CLASS,) * 2),
        "expected-loss": Measure(
            phrase("Expected loss"), lambda r: held_out_performance(r).expected.mean_loss(loss_matrix(r))
        ),
        "reject-threshold": Measure(phrase("Reject threshold"), lambda r: r.rule.reject_below),
        "rejected": Measure(phrase("Share of rows rejected"), computations.rejected_share, is_share=True),
        "posterior": Measure(
            phrase("Posterior of {0} at a point"), lambda r, k, x: at_point(r, x).posterior_of(k), (CLASS,), True, True
        ),
        "threshold": Measure(phrase("Boundary on one feature"), computations.threshold),
        "true-conic": Measure(
            phrase("True boundary, to the eye"), lambda r: true_boundary(r).conic(BY_HAND), names=CONICS
        ),
        "fitted-conic": Measure(
            phrase("Fitted boundary, to the eye"), lambda r: fitted_boundary(r).conic(BY_HAND), names=CONICS
        ),
    },
    phrase("Shapes and distances"): {
        "size": Measure(phrase("n of {0}"), lambda r, k: r.sample.counts[k], (CLASS,)),
        "mean": Measure(phrase("Mean of {0}, {1}"), lambda r, k, j: r.dataset.means[k, j], (CLASS, FEATURE)),
        "deviation": Measure(
            phrase("Deviation of {0}, {1}"), lambda r, k, j: np.sqrt(r.dataset.covariance(k)[j, j]), (CLASS, FEATURE)
        ),
        "covariance": Measure(
            phrase("Covariance of {0}, {1} with {2}"),
            lambda r, k, i, j: r.dataset.covariance(k)[i, j],
            (CLASS, FEATURE, FEATURE),
        ),
        "correlation": Measure(
            phrase("Correlation of {0}, {1} with {2}"), computations.class_correlation, (CLASS, FEATURE, FEATURE)
        ),
        "mahalanobis": Measure(
            phrase("Mahalanobis distance from {0} to {1}"), computations.distance_between_means, (CLASS,) * 2
        ),
        "point-mahalanobis": Measure(
            phrase("Mahalanobis distance of a point from {0}"),
            computations.distance_from_class,
            (CLASS,),
            at_point=True,
        ),
        "standardized-covariance": Measure(
            phrase("Correlation of {0} with {1}, all rows"),
            lambda r, i, j: r.transforms.covariance("standardized")[i, j],
            (FEATURE,) * 2,
        ),
        "eigenvalue": Measure(
            phrase("Variance on principal axis {0}"), lambda r, i: r.transforms.principal.variances[i], (AXIS,)
        ),
        "variance-share": Measure(
            phrase("Share of variance on principal axis {0}"), computations.variance_share, (AXIS,), True
        ),
        "elongation": Measure(phrase("Elongation of {0}, whitened"), computations.elongation, (CLASS,)),
    },
    phrase("Projections"): {
        "fisher-eigenvalue": Measure(
            phrase("Eigenvalue of Fisher axis {0}"), lambda r, i: r.fisher.eigenvalues[i], (AXIS,)
        ),
        "fisher-share": Measure(
            phrase("Share of J on Fisher axis {0}"),
            lambda r, i: r.fisher.shares[i],
            (AXIS,),
            is_share=True,
        ),
        "direction-j": Measure(phrase("J of the direction w"), partial(computations.direction_j, as_share=False)),
        "direction-share": Measure(
            phrase("J of w / greatest J"), partial(computations.direction_j, as_share=True), is_share=True
        ),
        "direction-to-means": Measure(
            phrase("Degrees from the means' line"), partial(computations.degrees_from, direction="means")
        ),
        "direction-to-principal": Measure(
            phrase("Degrees from the principal axis"), partial(computations.degrees_from, direction="principal")
        ),
        "plane": Measure(phrase("Plane"), lambda r: plane_kind(r.project), names=PLANES),
        "plane-share": Measure(
            phrase("Share of J in the plane"),
            lambda r: share_kept(r, computations.shown_plane(r).project),
            is_share=True,
        ),
        "agreement": Measure(phrase("Agreement with the full model"), computations.agreement, is_share=True),
    },
    phrase("Model and settings"): {
        "model": Measure(
            phrase("Model"), lambda r: r.project.model.name, names={k: f.title for k, f in FAMILIES.items()}
        ),
        "features": Measure(phrase("Number of features"), lambda r: r.sample.n_features),
        "model-features": Measure(phrase("Features that reach the model"), lambda r: r.procedure.n_inputs),
        **{name: _parameter(name) for name in ("k", "bandwidth", "bins", "pooling", "shrinkage", "trials")},
        **{name: _parameter(name) for name in ("gaussians", "dimensions", "cost", "gamma")},
        "class-gaussians": Measure(phrase("Gaussians fitted to {0}"), computations.gaussians_of, (CLASS,)),
        "support-share": Measure(phrase("Share of support vectors"), computations.support_share, is_share=True),
        "training-objective": Measure(phrase("End of the training curve"), computations.last_objective),
        "groups": Measure(phrase("Number of groups"), lambda r: r.dataset.rows.n_groups),
        "space": Measure(phrase("Space"), lambda r: space_of(r.project.model), names=SPACES),
        "whitening": Measure(phrase("Whitening"), _whitening, names=WHITENINGS),
        "validation": Measure(phrase("Validation"), lambda r: r.project.validation.method, names=VALIDATIONS),
    },
}
MEASURES = {key: measure for group in GROUPS.values() for key, measure in group.items()}


def read(reading: Quantity, results: Results) -> float | str:
    """A quantity's value; NaN where it is undefined."""
    measure = MEASURES[reading.measure]
    try:
        value = measure.compute(results, *reading.of, *[np.array(reading.point)] * measure.at_point)
    except IndexError as error:
        raise Problem("no-such-part", "The check names a class, feature or axis that is not there.") from error
    return value if isinstance(value, str) else math.nan if value is None else float(value)


def names_of(part: str, project: Project) -> list[str]:
    """The names that a class, a feature or an axis can have."""
    if part == CLASS:
        return [spec.name for spec in project.included]
    features = project.data.features
    return list(features) if part == FEATURE else [str(axis + 1) for axis in range(len(features))]


def first_quantity(measure: str, project: Project) -> Quantity:
    """A measure of the first class, feature or axis, or of the first two where it takes a pair."""
    parts = MEASURES[measure].of
    is_second = (part in parts[:place] and len(names_of(part, project)) > 1 for place, part in enumerate(parts))
    return Quantity(measure, tuple(map(int, is_second)))


def title_of(reading: Quantity, project: Project, translate: Translate = str) -> str:
    measure = MEASURES[reading.measure]
    known = (dict(enumerate(names_of(part, project))) for part in measure.of)
    return translate(measure.title).format(*(names.get(i, "?") for names, i in zip(known, reading.of, strict=True)))


def shown(reading: Quantity, value: float | str, translate: Translate = str) -> str:
    measure = MEASURES[reading.measure]
    if isinstance(value, str):
        return translate((measure.names or {}).get(value, value))
    return cell_text(value, ".1%" if measure.is_share else ".4g", translate)
