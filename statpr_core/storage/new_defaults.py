"""Gives a version 1 project today's defaults, and finds which of them move its figures."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from statpr_core.base.messages import Problem
from statpr_core.edits import data_edits
from statpr_core.evaluation.results import Results
from statpr_core.formats.group_column import find_group
from statpr_core.formats.identifiers import is_date
from statpr_core.formats.profiles import profile_of
from statpr_core.formats.source import Declared
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import Value

# Up to here the old and the new figures are compared. A larger project must not wait for two validations to open.
COMPARED_ROWS, COMPARED_CELLS = 1000, 20_000


def with_new_defaults(project: Project, old_parameters: Mapping[str, Value]) -> Project:
    """The project under today's defaults, listing those that move its figures. `old_parameters` give version 1's."""
    changed = ["copies"]  # only a table that has some gets the note
    if isinstance(data := project.data, Loaded) and (group := _guessed_group(data)):
        project = data_edits.with_group(project, group)
        changed.append("group-was-feature" if group in data.features else "groups")
    results = Results(project)
    restoring = [each for each in FAMILIES[project.model.name].parameters if each.key in old_parameters]
    moving = [each for each in restoring if _moves_figures(results, each, old_parameters[each.key])]
    return replace(project, changed_defaults=(*changed, *(each.name for each in moving)))


def _guessed_group(data: Loaded) -> str | None:
    """The group column that reading the table would find, but never the only feature."""
    table, roles = data.table, data.roles
    taken = {roles.label, *(roles.features if len(roles.features) == 1 else ())}
    spare = table.by_name.keys() - roles.features
    taken.update(name for name in spare if is_date(profile_of(table[name], Declared(name))))
    candidates = [column for column in table.columns if column.name not in taken]
    labels = None if roles.label is None else table[roles.label]
    return find_group(candidates, labels, [table[name] for name in roles.features])


def _moves_figures(results: Results, parameter: Parameter, old_value: Value) -> bool:
    """Whether a parameter's new default changes the scores; in a large project, whether it might."""
    project, model = results.project, results.project.model
    is_automatic = any(each.default is None and each.read(model) is None for each in results.family.parameters)
    if project.row_count > COMPARED_ROWS or project.cells > COMPARED_CELLS:
        return is_automatic or parameter.name != "tuning"
    old = results.with_model(replace(model, parameters={**model.parameters, parameter.key: old_value}))
    try:
        with np.errstate(all="ignore"):
            pairs = (old.scores, results.scores), (old.held_out_scores, results.held_out_scores)
            return not all(np.allclose(was, now, atol=1e-6, equal_nan=True) for was, now in pairs)
    except Problem:
        return False  # there are no figures to change
