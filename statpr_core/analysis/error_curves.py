"""Error against a parameter, and against the number of rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.analysis.comparison import Assessment, assess, assess_all
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import phrase
from statpr_core.base.progress import stage
from statpr_core.dataset.counts import without_rows
from statpr_core.edits import class_edits, data_edits, setting_edits
from statpr_core.evaluation.results import Results
from statpr_core.maths.count_distributions import MAX_TRIALS
from statpr_core.maths.splitters import thinned_groups
from statpr_core.models.classifiers.base import Family, Parameter
from statpr_core.models.classifiers.registry import FAMILIES, family_of
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Loaded, Project
from statpr_core.state.table import NumberColumn, unused_name

POINTS = 12


@dataclass(frozen=True, eq=False)
class ErrorCurve:
    """Errors at each of a series of values.

    A figure is NaN where the model could not be fitted; `true` is None for loaded data.
    """

    title: str
    values: Floats
    is_logarithmic: bool
    training: Floats
    held_out: Floats
    intervals: Floats  # len(values) × 2
    true: Floats | None

    @staticmethod
    def of(title: str, values: Sequence[float], is_logarithmic: bool, points: Sequence[Assessment]) -> "ErrorCurve":
        training, held_out = np.array([p.training for p in points]), np.array([p.held_out for p in points])
        true = np.array([p.true.value if p.true else np.nan for p in points]) if any(p.true for p in points) else None
        intervals = np.array([p.interval for p in points])
        return ErrorCurve(title, np.array(values), is_logarithmic, training, held_out, intervals, true)


def sweepable(family: Family) -> list[Parameter]:
    """The model's parameters that a curve can run along. The number of trials is a fact, not a choice."""
    return [p for p in family.parameters if not p.choices and p.name != "trials"]


def swept_parameter(project: Project, name: str) -> Parameter | None:
    """The present model's parameter of this name, or else that of the last model that has one."""
    families = (family_of(project.model), *reversed(FAMILIES.values()))
    return next((p for family in families for p in sweepable(family) if p.name == name), None)


def with_swept(project: Project, parameter: Parameter, value: float | None) -> Project:
    """Set a parameter, under the first model that has it if the present one does not."""
    families = (family_of(project.model), *FAMILIES.values())
    name = next(family.name for family in families if parameter in family.parameters)
    return setting_edits.with_model(
        setting_edits.with_parameter(project, parameter.key, parameter.checked(value)), name=name
    )


def _whole_steps(results: Results, parameter: Parameter, count: int) -> list[float]:
    sample = results.sample
    limits = {"axes": min(len(sample.classes) - 1, sample.n_features), "bins": 40, "trials": MAX_TRIALS}
    limits["dimensions"] = min(sample.n_features - 1, int(sample.counts.max()), 150)
    most = min(limits.get(parameter.name, min(sample.n_rows // 2, 150)), parameter.most)
    return np.unique(np.geomspace(1, max(most, 1), count).round().astype(int)).tolist()


def slider_stops(results: Results, parameter: Parameter) -> list[float]:
    """The values at which a parameter's slider stops: evenly spaced for a weight, and otherwise logarithmic."""
    if parameter.span:
        return [parameter.least, *_rounded(np.geomspace(*parameter.span, 71), parameter)]
    if parameter.most == 1:
        return [step / 100 for step in range(101)]
    if parameter.kind is int:
        return _whole_steps(results, parameter, 200)
    if parameter.default is not None:
        return [parameter.least, *_rounded(float(parameter.default) * np.geomspace(0.01, 100, 81), parameter)]
    # What is left is a length in the model's space, where scaled features have a deviation of 1.
    sample, is_scaled = results.sample, space_of(results.project.model) in ("standardized", "whitened")
    deviation = 1 if is_scaled else np.sqrt(sample.total_squares.mean() / sample.n_rows) or 1
    if parameter.is_inverse_square:
        return _rounded(np.geomspace(1e-3, 1e3, 121) / deviation**2 / sample.n_features, parameter)
    return _rounded(deviation * np.geomspace(0.01, 10, 121), parameter)


def _rounded(values: Floats, parameter: Parameter) -> list[float]:
    return [float(f"{value:.3g}") for value in values.clip(parameter.least, parameter.most)]


def ladder(results: Results, parameter: Parameter) -> list[float]:
    """Values that span a parameter's useful range. They do not depend on its present value."""
    if parameter.span:
        return _rounded(np.geomspace(*parameter.span, POINTS + 3), parameter)
    if parameter.most == 1:
        return [step / 10 for step in range(11)]
    if parameter.kind is int:
        return _whole_steps(results, parameter, POINTS + 2)
    middle = parameter.default
    if middle is None:
        automatic = setting_edits.with_parameter(results.project, parameter.key, None).model
        middle = results.with_model(automatic).procedure.chosen[parameter.name]
    return _rounded(float(middle or 1) * np.geomspace(0.1, 10, POINTS + 1), parameter)


def parameter_curve(results: Results, parameter: Parameter) -> ErrorCurve:
    """The errors at each value of a parameter, on the same folds throughout."""
    values = ladder(results, parameter)
    settings = [setting_edits.with_parameter(results.project, parameter.key, value).model for value in values]
    points = assess_all([results.with_model(each) for each in settings])
    return ErrorCurve.of(parameter.title, values, parameter.most != 1, points)


def with_size(project: Project, rows: float) -> Project:
    """Generated classes with about this many rows in all, in their present proportions."""
    data_edits.generated(project)
    scale = rows / sum(spec.count for spec in project.included)
    for spec in project.classes:
        project = class_edits.with_count(project, spec.key, max(round(spec.count * scale), 2))
    return project


def learning_curve(results: Results) -> ErrorCurve:
    """The errors on nested samples of growing size, in the classes' proportions and with the same priors.

    Generated classes go on to four times their present size, if that is under 4,000 rows.
    """
    rows, project = results.dataset.rows, class_edits.with_present_priors(results)
    present = results.own_row_count
    is_generated = project.distribution_family.is_known
    most = max(present, min(4 * present, 4000)) if is_generated else present
    sizes = np.unique(np.geomspace(min(4 * len(rows.keys), present), most, POINTS - 2).round().astype(int)).tolist()
    points = {}
    for index, size in enumerate(sizes):
        with stage(index, len(sizes)):
            part = Results(with_size(project, size) if is_generated else _thinned(project, results, size / present))
            # Each point's own rows are let go, or a large table would be held ten times over.
            points[part.own_row_count] = replace(assess(part), results=results)
    return ErrorCurve.of(phrase("Rows n"), list(points), True, list(points.values()))


def _thinned(project: Project, results: Results, share: float) -> Project:
    """Loaded data with only a share of each class's rows, or of its groups."""
    data, rows = data_edits.loaded(project), results.dataset.rows
    if rows.groups is not None and (rows.n_groups or 0) > 1:
        members = [np.arange(own.start, own.stop) for own in rows.own_slices]
        used = np.concatenate(members)
        positions, groups = rows.positions[used], rows.groups[used]
        is_kept = np.isin(groups, thinned_groups(members, rows.groups, share, project.seed))
        return replace(project, data=without_rows(_with_groups(data, positions, groups), positions[~is_kept]))
    unused = []
    for k, own in enumerate(rows.own_slices):
        shuffled = np.random.default_rng([project.seed, 4, k]).permutation(rows.positions[own])
        unused.append(shuffled[max(round(len(shuffled) * share), 2) :])
    return replace(project, data=without_rows(data, np.concatenate(unused)))


def _with_groups(data: Loaded, positions: Ints, groups: Ints) -> Loaded:
    """The data with its groups as a column, since a small sample has too few copies to tell them from chance."""
    name, numbers = unused_name("group", list(data.table.by_name)), np.full(len(data.table), np.nan)
    numbers[positions] = groups
    table = data.table.with_columns(NumberColumn(name, numbers))
    return replace(data, table=table, roles=replace(data.roles, group=name))
