"""Decision regions on a plane. One grid gives both the fill and the boundary, so they cannot disagree."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from statpr_core.analysis.step_plane import after_preparation
from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.edits.step_edits import without_steps
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Grid
from statpr_core.models.decision_rule import DecisionRule, posteriors, winners
from statpr_core.models.procedure import Procedure


@dataclass(frozen=True, eq=False)
class Regions:
    """The decided class at each node of a grid, and the boundary between the classes."""

    labels: Ints  # rows × columns of the grid; K where rejected
    segments: Floats  # n × 2 ends × (column, row), in grid steps
    confidence: Floats | None = None  # the largest posterior


@dataclass(frozen=True, eq=False)
class PlaneModel:
    """A model on a plane: a slice of the scored model, or a model fitted again to the plane's coordinates."""

    procedure: Procedure
    rule: DecisionRule
    plane: Plane
    refitted: bool = False
    prepared: Plane | None = None  # the same places among prepared features, if those are what the procedure takes

    @staticmethod
    def of(results: Results, plane: Plane, *, refit: bool = False) -> "PlaneModel":
        """A refit takes the plane's coordinates as they are, without the steps."""
        if refit and plane.is_slice:
            flat = results.sample.mapped(plane.as_map, plane.names)
            plain = replace(results.project, model=without_steps(results.project.model))
            model = results.cache.fit(plain, flat, results.priors, draft=results.draft)
            return PlaneModel(model, results.rule, plane, True)
        return PlaneModel.sliced(results, results.procedure, plane)

    @staticmethod
    def sliced(results: Results, procedure: Procedure, plane: Plane) -> "PlaneModel":
        """A slice of a procedure that takes the raw features."""
        if procedure.is_affine or not (plane.is_after_steps and plane.is_slice):
            return PlaneModel(procedure, results.rule, plane)
        rest, prepared = after_preparation(procedure, results.sample, plane)
        return PlaneModel(rest, results.rule, plane, prepared=prepared)

    @property
    def steps(self) -> Floats:
        """What a unit along each axis of the plane is in the procedure's features."""
        return np.eye(len(self.plane.project)) if self.refitted else (self.prepared or self.plane).embed.T

    @property
    def largest_count(self) -> float:
        """The largest count that the model allows a feature."""
        return self.procedure.classifier.largest_count

    def inputs(self, places: Floats) -> Floats:
        """What the model is given for places on the plane."""
        return places if self.refitted else (self.prepared or self.plane).point_at(places)

    def scores(self, places: Floats) -> Floats:
        return self.procedure.scores(self.inputs(places))

    def grid(self, u: Floats, v: Floats) -> Grid:
        """The grid of places (u, v), in the model's features. On a line, v makes no difference."""
        size = len(self.plane.project)
        middle = np.array([u[len(u) // 2], v[len(v) // 2]])
        steps = self.steps
        down = steps[1] if size == 2 else np.zeros_like(steps[0])
        return Grid(self.inputs(middle[:size]), steps[0], down, u - middle[0], v - middle[1])

    def regions(self, u: Floats, v: Floats, *, shaded: bool = False) -> Regions:
        grid = self.grid(u, v)
        if self.procedure.family.needs_counts and (self.refitted or not self.plane.is_slice):
            # Only whole counts are ever decided, so each place takes the colour of the nearest.
            scores = self.procedure.scores(np.rint(grid.points())).reshape(-1, len(v), len(u))
        else:
            scores = self.procedure.grid_scores(grid)
        decision_values = self.rule.decision_values(scores)
        labels = winners(decision_values)
        shaded = shaded and self.procedure.family.has_posteriors
        return Regions(labels, boundary(decision_values, labels), posteriors(scores).max(axis=0) if shaded else None)

    def agreement(self, results: Results) -> float:
        """The share of rows that lie on the colour of the class that the full model gives them."""
        values, decided, agreeing = results.dataset.values, results.decided, 0
        for part in chunks(len(values), values.shape[1], 1 << 19):
            checkpoint(part.start / len(values))
            agreeing += int(np.count_nonzero(self.rule(self.scores(self.plane(values[part]))) == decided[part]))
        return agreeing / len(values)


def boundary(decision_values: Floats, labels: Ints) -> Floats:
    """Marching squares for any number of classes, in one pass, with regions meeting cleanly in threes.

    An edge whose ends have different winners is crossed where their two values are equal. A cell with two
    crossings joins them, and one with more joins each to their centre.
    """
    width, flat = labels.shape[1], labels.ravel()
    corner = flat[: -width - 1]
    mixed = (corner != flat[1:-width]) | (corner != flat[width:-1]) | (corner != flat[width + 1 :])
    mixed[width - 1 :: width] = False
    cells = mixed.nonzero()[0]
    edges = cells[:, None, None] + _sides(width)  # cells × 4 sides × 2 ends
    rivals = flat.take(edges)
    crossed = (rivals[..., 0] != rivals[..., 1]).ravel().nonzero()[0]
    edges, rivals = edges.reshape(-1, 2).take(crossed, axis=0), rivals.reshape(-1, 2).take(crossed, axis=0)
    # Each end's winner at both ends, less the other end's winner there.
    values = decision_values.take((rivals * np.intp(flat.size))[:, :, None] + edges[:, None]).clip(-1e30, None)
    leads = np.abs(values[:, 0] - values[:, 1], dtype=float) + 1e-300
    if leads.max(initial=0) > 1e29:
        leads[leads.max(axis=1) > 1e29] = 1  # a class is ruled out on one side, so the crossing is only known roughly
    down, across = np.divmod(edges, width)
    ends = across + 1j * down
    crossings = ends[:, 0] + (ends[:, 1] - ends[:, 0]) * (leads[:, 0] / (leads[:, 0] + leads[:, 1]))
    if len(crossings) > 2 * len(cells):
        cell = crossed >> 2
        counts = np.bincount(cell)
        many = (counts > 2).take(cell)
        centres = np.add.reduceat(crossings, counts.cumsum() - counts) / counts
        spokes = np.array([crossings[many], centres.take(cell[many])]).T.ravel()
        crossings = np.concatenate([crossings[~many], spokes])
    return crossings.view(float).reshape(-1, 2, 2)


@lru_cache(maxsize=32)
def _sides(width: int) -> Ints:
    """The ends of a cell's four sides, as steps from its first corner."""
    return np.array([[0, 1], [1, width + 1], [width + 1, width], [width, 0]])
