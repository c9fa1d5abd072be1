"""A class's density on a plane, for every model, and its contours."""

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats
from statpr_core.models.classifiers.base import log_of
from statpr_core.models.classifiers.gaussian import GaussianClassifier
from statpr_core.models.classifiers.knn import NeighbourClassifier
from statpr_core.models.classifiers.parzen import GaussianWindows

MASSES = (0.5, 0.8, 0.95)


def log_shapes(shown: PlaneModel, places: Floats) -> Floats:
    """ln p(x | k) at places on a plane, K × N; give or take one constant for a model that has no proper density.

    Nearest neighbours give v_k / (n_k V), for v_k votes in a ball of volume V. Fisher's classifier on fewer axes
    gives its Gaussians on those axes.
    """
    model, rows = shown.procedure, shown.inputs(places)
    if (densities := model.log_densities(rows)) is not None:
        return densities
    classifier, points = model.classifier, model.in_space(rows)
    if isinstance(classifier, NeighbourClassifier):
        return classifier.log_ball_densities(points) + model.log_stretch
    if isinstance(classifier, GaussianClassifier):
        return -0.5 * classifier.squared_distances(points)
    return classifier.scores(points)


def contours(shown: PlaneModel, k: int, u: Floats, v: Floats) -> list[Floats]:
    """Lines around the densest parts of the grid that hold 50%, 80% and 95% of class k's mass on it."""
    from contourpy import contour_generator

    if isinstance(shown.procedure.classifier, GaussianWindows):
        logs = shown.procedure.grid_scores(shown.grid(u, v))[k]  # far quicker, and differs only by the prior
    else:
        logs = log_shapes(shown, np.stack(np.meshgrid(u, v), axis=-1).reshape(-1, 2))[k].reshape(len(v), len(u))
    if not np.isfinite(logs.max()):
        return []
    # Logarithms interpolate well between the nodes, and the floor stands in for an empty cell.
    logs = np.maximum(logs.astype(float) - logs.max(), -20)
    ordered = np.sort(np.exp(logs), axis=None)[::-1]
    held = ordered.cumsum()
    levels = log_of(np.unique(ordered[held.searchsorted(held[-1] * np.array(MASSES))])) - 1e-9
    generator = contour_generator(u, v, logs)
    return [np.asarray(line) for level in levels for line in generator.lines(level)]
