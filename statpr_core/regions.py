"""Decision regions on a plane: one grid of merits gives both the fill and the boundary, so they cannot disagree."""

from dataclasses import dataclass

import numpy as np

from statpr_core.arrays import Floats, Ints
from statpr_core.classifiers.base import Grid
from statpr_core.decision import Rule, posteriors, winners
from statpr_core.evaluate import Results
from statpr_core.model import Model, fit_model
from statpr_core.planes import Plane


@dataclass(frozen=True, eq=False)
class Regions:
    labels: Ints  # rows × columns of the grid; K where rejected
    segments: Floats  # n × 2 ends × (column, row), in grid steps
    confidence: Floats | None = None  # the largest posterior


@dataclass(frozen=True, eq=False)
class PlaneModel:
    """What colours a plane: a slice of the scored model, or a model fitted again to the plane's coordinates."""

    model: Model
    rule: Rule
    plane: Plane
    refitted: bool = False

    @staticmethod
    def of(results: Results, plane: Plane, *, refit: bool = False) -> "PlaneModel":
        if not (refit and plane.is_slice):
            return PlaneModel(results.model, results.rule, plane)
        flat = results.sample.mapped(plane.as_map, plane.names)
        return PlaneModel(fit_model(flat, results.priors, results.project.model), results.rule, plane, True)

    def inputs(self, places: Floats) -> Floats:
        """What the model is given for places on the plane."""
        return places if self.refitted else self.plane.point_at(places)

    def scores(self, places: Floats) -> Floats:
        return self.model.scores(self.inputs(places))

    def grid(self, u: Floats, v: Floats) -> Grid:
        """The places (u, v); on a line, v makes no difference."""
        size = len(self.plane.project)
        middle = np.array([u[len(u) // 2], v[len(v) // 2]])
        steps = np.eye(size) if self.refitted else self.plane.embed.T
        down = steps[1] if size == 2 else np.zeros_like(steps[0])
        return Grid(self.inputs(middle[:size]), steps[0], down, u - middle[0], v - middle[1])

    def regions(self, u: Floats, v: Floats, *, shaded: bool = False) -> Regions:
        scores = self.model.grid_scores(self.grid(u, v))
        merits = self.rule.merits(scores)
        labels = winners(merits)
        return Regions(labels, boundary(merits, labels), posteriors(scores).max(axis=0) if shaded else None)

    def agreement(self, results: Results) -> float:
        """The share of rows that lie on the colour of the class that the full model gives them."""
        return float(np.mean(self.rule(self.scores(self.plane(results.cloud.values))) == results.decided))


def boundary(merits: Floats, labels: Ints) -> Floats:
    """Marching squares for any number of classes, in one pass, with regions meeting cleanly in threes.

    An edge whose ends have different winners is crossed where those two merits are equal. A cell with two
    crossings joins them, and one with more joins each to their centre.
    """
    height, width = labels.shape
    flat = labels.ravel()
    corner = flat[: -width - 1]
    mixed = (corner != flat[1:-width]) | (corner != flat[width:-1]) | (corner != flat[width + 1 :])
    cells = np.flatnonzero(mixed)
    cells = cells[cells % width < width - 1]
    ring = cells[:, None] + np.array([0, 1, width + 1, width, 0])
    around = flat[ring]
    cell, side = np.nonzero(around[:, :-1] != around[:, 1:])
    here, there = ring[cell, side], ring[cell, side + 1]
    mine, theirs = flat[here].astype(np.intp) * (height * width), flat[there].astype(np.intp) * (height * width)
    values = merits.reshape(-1)[np.array([mine + here, theirs + here, theirs + there, mine + there])]
    values = np.maximum(values, -1e30, dtype=float)
    lead, lag = values[0] - values[1], values[2] - values[3]
    # Where a class is ruled out on one side, the crossing is known only to lie between the two.
    share = np.where(np.maximum(lead, lag) < 1e29, (lead + 1e-300) / (lead + lag + 2e-300), 0.5)
    crossings = _RING[side] + share[:, None] * _STEPS[side]
    crossings[:, 0] += cells[cell] % width
    crossings[:, 1] += cells[cell] // width
    counts = np.bincount(cell)
    simple = counts[cell] == 2
    if simple.all():
        return crossings.reshape(-1, 2, 2)
    centres = np.add.reduceat(crossings, np.cumsum(counts) - counts) / counts[:, None]
    spokes = np.stack([crossings[~simple], centres[cell[~simple]]], axis=1)
    return np.concatenate([crossings[simple].reshape(-1, 2, 2), spokes])


_RING = np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]])
_STEPS = np.roll(_RING, -1, axis=0) - _RING
