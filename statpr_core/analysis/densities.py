"""A class's density on a plane, and its contours."""

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats
from statpr_core.models.classifiers.base import log_of

MASSES = (0.5, 0.8, 0.95)


def log_shapes(shown: PlaneModel, places: Floats) -> Floats | None:
    """ln p(x | k) at places on a plane, K × N, for drawing; None for a model that has no density."""
    return shown.procedure.relative_log_densities(shown.inputs(places))


def contours(shown: PlaneModel, k: int, u: Floats, v: Floats) -> list[Floats]:
    """Lines around the densest parts of the grid that hold 50%, 80% and 95% of class k's mass on it.

    A model that has no density has none.
    """
    from contourpy import contour_generator

    if shown.procedure.classifier.scores_are_joint and shown.procedure.is_affine:
        logs = shown.procedure.grid_scores(shown.grid(u, v))[k]  # far quicker, and differs only by the prior
    elif log_shapes(shown, np.array([[u[0], v[0]]])) is not None:
        logs = shown.grid(u, v).interpolated(lambda rows: np.asarray(shown.procedure.relative_log_densities(rows)))[k]
    else:
        return []
    if not np.isfinite(logs.max()):
        return []
    # Logarithms interpolate well between the nodes, and the floor stands in for an empty cell.
    logs = np.maximum(logs.astype(float) - logs.max(), -20)
    ordered = np.sort(np.exp(logs), axis=None)[::-1]
    held = ordered.cumsum()
    levels = log_of(np.unique(ordered[held.searchsorted(held[-1] * np.array(MASSES))])) - 1e-9
    generator = contour_generator(u, v, logs)
    return [np.asarray(line) for level in levels for line in generator.lines(level)]
