"""Decision regions on a plane. The same scores give both the fill and the boundary, so they cannot disagree."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.analysis.boundaries import StraightRegions, traced_boundary
from statpr_core.analysis.step_plane import after_preparation
from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.edits.step_edits import without_steps
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Grid
from statpr_core.models.decision_rule import DecisionRule, posteriors, winners
from statpr_core.models.procedure import Procedure

MOST_STRAIGHT = 6  # classes; the exact boundary tries every pair, and with more, tracing a grid is quicker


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
        """The project's model on a plane. With `refit` it is fitted to the plane's coordinates, without the steps."""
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
        segments = self.boundary(u, v) if self.is_straight else traced_boundary(decision_values, labels)
        return Regions(labels, segments, posteriors(scores).max(axis=0) if shaded else None)

    def boundary(self, u: Floats, v: Floats) -> Floats:
        """The `segments` of the regions alone."""
        return (self.straight_regions(u, v) if self.is_straight else self.regions(u, v)).segments

    def straight_regions(self, u: Floats, v: Floats) -> StraightRegions:
        """The regions of a model that `is_straight`, which need only the grid's corners."""
        width, height = len(u) - 1, len(v) - 1
        return StraightRegions(self.procedure.grid_scores(self.grid(u[::width], v[::height])), width, height)

    @property
    def is_straight(self) -> bool:
        """Whether the boundary is straight lines between few classes."""
        form = self.procedure.classifier.as_quadratic
        is_linear = form.is_linear if form else self.procedure.family.is_linear
        is_few = len(self.procedure.counts) <= MOST_STRAIGHT
        return is_linear and is_few and self.procedure.is_affine and not self.rule.needs_posteriors

    def agreement(self, results: Results) -> float:
        """The share of rows that lie on the colour of the class that the full model gives them."""
        values, decided, agreeing = results.dataset.values, results.decided, 0
        for part in chunks(len(values), values.shape[1], 1 << 19):
            checkpoint(part.start / len(values))
            agreeing += int(np.count_nonzero(self.rule(self.scores(self.plane(values[part]))) == decided[part]))
        return agreeing / len(values)
