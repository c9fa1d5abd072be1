"""How the measures that take more than a line are computed. One is None under a model that has no such part."""

import math

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.analysis.step_plane import plane_on_show
from statpr_core.analysis.true_error import Truth
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.evaluation.planes import Plane, space_plane, viewed_axes, viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.working.boundary import fitted_boundary
from statpr_core.working.direction import ClassPair
from statpr_core.working.discriminant import Discriminant
from statpr_core.working.point import require_point
from statpr_core.working.training import TrainingRun


def gaussians_of(results: Results, k: int) -> int | None:
    return results.procedure.classifier.n_gaussians(k)


def support_share(results: Results) -> float | None:
    vectors = results.procedure.classifier.support_vectors
    return None if vectors is None else len(vectors) / results.sample.n_rows


def last_objective(results: Results) -> float | None:
    """Where the curve of the Training dock ends."""
    if results.family.training is None:
        return None
    return float(TrainingRun(results, viewed_plane(results.project, results)).training.objectives[-1])


def known_truth(results: Results) -> Truth:
    if truth := Truth.of(results):
        return truth
    raise Problem("no-truth", "Only generated classes have a known truth.")


def excess_error(results: Results) -> float:
    truth = known_truth(results)
    return truth.true_error.value - truth.bayes_error.value


def class_correlation(results: Results, k: int, i: int, j: int) -> float:
    covariance = results.dataset.covariance(k)
    return float(ratio(covariance[i, j], np.sqrt(covariance[i, i] * covariance[j, j])))


def elongation(results: Results, k: int) -> float:
    """The longest axis of a class's ellipse over its shortest, after whitening."""
    variances = np.linalg.eigvalsh(results.dataset.covariance(k, results.transforms.whitened.matrix()))
    return float(np.sqrt(ratio(variances[-1], variances[0])))


def distance_between_means(results: Results, a: int, b: int) -> float:
    """The Mahalanobis distance D (not D²) between two class means, under the sample's pooled covariance."""
    distances = Discriminant(results).distances
    return float(np.sqrt(distances.squared[a, b]))


def distance_from_class(results: Results, k: int, point: Floats) -> float:
    """A point's Mahalanobis distance D (not D²), under the mean and covariance that the Classes panel shows."""
    require_point(results, point)
    apart, covariance = point - results.dataset.means[k], results.dataset.covariance(k)
    scales = np.sqrt(covariance.diagonal())
    if not scales.all() or np.linalg.matrix_rank(correlation := covariance / np.outer(scales, scales)) < len(point):
        return math.nan
    return float(np.sqrt(apart / scales @ np.linalg.solve(correlation, apart / scales)))


def error_share(results: Results, k: int) -> float:
    _, missed, _, _ = results.held_out.outcomes(k)
    return float(ratio(missed, results.held_out.errors))


def variance_share(results: Results, axis: int) -> float:
    variances = results.transforms.principal.variances
    return float(ratio(variances[axis], variances.sum()))


def rejected_share(results: Results) -> float:
    held = results.held_out
    return float(ratio(held.rejected_total, held.rejected_total + held.total))


def threshold(results: Results) -> float:
    """Where the first two classes meet on one feature; of two such places, the nearer to the middle."""
    boundary = fitted_boundary(results)
    if len(boundary.b) != 1:
        raise Problem("not-a-line", "A threshold needs data with one feature.")
    return float(min(boundary.crossings(), key=lambda x: abs(x - boundary.centre[0]), default=np.nan))


def shown_plane(results: Results) -> Plane:
    return plane_on_show(results.project, results)


def agreement(results: Results) -> float:
    refit = results.project.view.get("regions.refit") is True
    return PlaneModel.of(results, shown_plane(results), refit=refit).agreement(results)


def _turned(results: Results) -> tuple[ClassPair, float]:
    """The first two classes in the Fisher panel's plane, and the angle of its direction w."""
    view = results.project.view
    space, angle = "standardized" if view.get("fisher.space") == "standardized" else "raw", view.get("fisher.angle")
    pair = ClassPair(results, space_plane(results, space, viewed_axes(results.project, "fisher.axes")))
    return pair, angle if isinstance(angle, float) else 0.0


def direction_j(results: Results, *, as_share: bool) -> float:
    pair, angle = _turned(results)
    return float(ratio(pair.j(angle), pair.j(pair.named["fisher"]) if as_share else 1))


def degrees_from(results: Results, direction: str) -> float:
    pair, angle = _turned(results)
    return round(abs((math.degrees(angle - pair.named[direction]) + 90) % 180 - 90), 1)
