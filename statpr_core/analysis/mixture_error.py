"""The Bayes error of Gaussian mixtures in one or two dimensions, without sampling."""

from collections.abc import Sequence

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.progress import checkpoint
from statpr_core.maths.distributions import Distribution
from statpr_core.models.classifiers.base import Classifier, Grid

REACH = 4.8  # deviations
NODES_ON_A_LINE, NODES_ACROSS = 4001, 161
# The grid is turned by the golden ratio's slope, so that no boundary along a feature follows a line of it.
_TURN = np.array([[1, 0.618034], [-0.618034, 1]]) / np.hypot(1, 0.618034)


def mixture_bayes_error(bayes: Classifier, distributions: Sequence[Distribution], priors: Floats) -> float:
    """The mean of 1 − max P(k | x), summed on a grid around each component.

    Unlike a count of mistakes it has no step at the boundary, so the sum is right to about 1e-5.
    """
    error = 0.0
    for distribution, prior in zip(distributions, priors.tolist(), strict=True):
        for component, weight in zip(distribution.components, distribution.weights.tolist(), strict=True):
            checkpoint()
            grid = _grid_around(component)
            scores = bayes.grid_scores(grid)
            doubt = 1 - 1 / np.exp(np.maximum(scores - scores.max(axis=0), -60)).sum(axis=0)
            across, down = np.exp(-0.5 * grid.u**2), np.exp(-0.5 * grid.v**2)
            error += prior * weight * float(down @ doubt @ across / (down.sum() * across.sum()))
    return error


def _grid_around(component: Distribution) -> Grid:
    """A grid whose coordinates are standard normal under this Gaussian."""
    steps = np.linalg.cholesky(component.covariance(np.eye(len(component.mean)))).T
    if len(steps) == 1:
        return Grid(component.mean, steps[0], steps[0], np.linspace(-REACH, REACH, NODES_ON_A_LINE), np.zeros(1))
    across, down = _TURN @ steps
    nodes = np.linspace(-REACH, REACH, NODES_ACROSS)
    return Grid(component.mean, across, down, nodes, nodes)
