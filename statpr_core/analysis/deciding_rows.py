"""Why a place is decided as it is: the training rows that count there."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Support

RAYS = 360


@dataclass(frozen=True, eq=False)
class DecidingRows:
    """The training rows that decide one place, and the outline of the ball or box that holds them."""

    kind: str  # "neighbours", "window" or "bin"
    rows: Floats  # the training rows that count, in raw units
    labels: Ints
    indices: Ints  # among the training rows
    outline: Floats  # where the ball or box cuts the plane, in its coordinates: a polygon, or two ends on a line


def rows_deciding(results: Results, shown: PlaneModel, place: Floats) -> DecidingRows | None:
    """The rows that decide a place on a plot; None for a model in which all do."""
    model = shown.procedure
    point = model.in_space(shown.inputs(place))
    if not model.is_affine or (support := model.classifier.support(point)) is None:
        return None
    steps = model.into_space.linear(shown.steps) if model.into_space else shown.steps
    outline = place + _outline(support, point, steps)
    sample, rows = results.sample, support.rows
    return DecidingRows(support.kind, sample.values[rows], sample.labels[rows], rows, outline)


def _outline(support: Support, point: Floats, steps: Floats) -> Floats:
    """Where rays from the point leave the support, in units of the plane's steps."""
    if not support.radii.all():
        return np.zeros((2, len(steps)))
    steps, start = steps / support.radii, (point - support.centre) / support.radii
    angles = np.linspace(0, 2 * np.pi, RAYS, endpoint=False)
    rays = np.array([[-1.0], [1.0]]) if len(steps) == 1 else np.column_stack([np.cos(angles), np.sin(angles)])
    # Spread evenly around the support, and not around the plane, whose axes may be in any units.
    turn, sizes, _ = np.linalg.svd(steps, full_matrices=False)
    rays = rays[:, : len(sizes)] @ (turn / np.where(sizes > 0, sizes, 1)).T
    if support.is_round:
        return rays / np.maximum(np.linalg.norm(rays @ (turn * sizes), axis=1, keepdims=True), 1e-9)
    for part in chunks(len(rays), len(point)):
        moves = rays[part] @ steps
        rays[part] *= ((1 - np.sign(moves) * start) / np.maximum(np.abs(moves), 1e-9)).min(axis=1, keepdims=True)
    return rays
