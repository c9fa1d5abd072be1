"""The Fisher plane of the features that the steps hand to the model, as a plane among the raw features."""

from dataclasses import replace
from functools import partial

import numpy as np

from statpr_core.analysis.model_inputs import before_space
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.evaluation.planes import Plane, plane_kind, plane_on_axes, viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.shrinkage import shrinkage_of
from statpr_core.models.fisher_axes import FisherAxes, fisher_axes
from statpr_core.models.procedure import Procedure
from statpr_core.models.steps.registry import chosen_steps
from statpr_core.models.transforms import Transforms
from statpr_core.state.project import Project

ROUNDING = 1e-8  # of the rows' largest spread; a direction with less is left out


def plane_on_show(project: Project, results: Results) -> Plane:
    """The plane that the view options name. The Fisher plane follows the model's steps."""
    if plane_kind(project) == "fisher" and has_fitted_steps(results):
        return fisher_plane_after_steps(results)
    return viewed_plane(project, results)


def has_fitted_steps(results: Results) -> bool:
    """Whether any step is on. A procedure that cannot be fitted has none, so that a plot still shows the rows."""
    try:
        return bool(chosen_steps(results.project.model) and results.procedure)
    except Problem:
        return False


def fisher_scores(procedure: Procedure, sample: Sample, rows: Floats) -> Floats:
    """Rows on the Fisher axes of what the steps make of the sample that they were fitted to."""
    steps = before_space(procedure)
    return _axes(steps, steps.transformed(sample))(steps.in_space(rows))


def fisher_axes_after_steps(results: Results) -> FisherAxes:
    """Fisher's axes among the features that the steps hand on."""
    steps = before_space(results.procedure)
    return _axes(steps, steps.transformed(results.sample))


def fisher_plane_after_steps(results: Results, pair: list[int] | slice = slice(2)) -> Plane:
    """The Fisher plane after the steps.

    Where they are not linear, its coordinates are a least-squares fit of the true ones.
    """
    steps, sample = before_space(results.procedure), results.sample
    reduced = steps.transformed(sample)
    inner = plane_on_axes(_axes(steps, reduced).axes[pair], Transforms(reduced, results.project.model))
    to = steps.into_space if steps.is_affine else None
    project = to.linear.transposed(inner.project) if to else _nearest_linear(steps, results, inner)
    exact = None if to else partial(_exact_places, steps, inner)
    plane = replace(plane_on_axes(project, results.transforms), is_after_steps=True, exact=exact)
    if inner.is_line:
        return plane
    return replace(plane, names=inner.names, fisher_axis_count=inner.fisher_axis_count)


def after_preparation(procedure: Procedure, sample: Sample, plane: Plane) -> tuple[Procedure, Plane]:
    """The linear rest of the procedure, and the plane among the prepared features that the rows lie along.

    A flat slice of the raw features would be bent by the preparation, and pass beside the rows.
    """
    count = max(index + 1 for index, step in enumerate(procedure.steps) if step.affine is None)
    prepared = replace(procedure, steps=procedure.steps[:count]).transformed(sample)
    rest = replace(procedure, steps=procedure.steps[count:])
    middle = plane(sample.mean)
    embed = np.linalg.lstsq(plane(sample.values) - middle, prepared.values - prepared.mean, rcond=None)[0].T
    return rest, Plane(np.linalg.pinv(embed), embed, prepared.mean, middle, plane.names)


def _nearest_linear(steps: Procedure, results: Results, inner: Plane) -> Floats:
    """The weights on the raw features that come nearest to the rows' places on the plane after the steps."""
    sample, units = results.sample, results.transforms.units
    places = inner(steps.in_space(sample.values))
    return np.linalg.lstsq((sample.values - sample.mean) / units, places, rcond=ROUNDING)[0].T / units


def _exact_places(steps: Procedure, inner: Plane, rows: Floats) -> Floats:
    return np.where(steps.out_of_range(rows).any(axis=1, keepdims=True), np.nan, inner(steps.in_space(rows)))


def _axes(procedure: Procedure, reduced: Sample) -> FisherAxes:
    settings = procedure.recipe.settings
    return fisher_axes(reduced, settings.ddof, shrinkage_of(settings))
