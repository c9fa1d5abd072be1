"""Edits to the data as a whole: the columns' roles, the test file, and going back to what was loaded."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np

from statpr_core.base.messages import Problem
from statpr_core.dataset.gaps import is_dropping_costly
from statpr_core.edits.setting_edits import with_validation
from statpr_core.edits.split_edits import parted, rejoined
from statpr_core.formats.options import NONE
from statpr_core.formats.roles import column_named, counts_have_another_role, group_has_another_role
from statpr_core.maths.affine import Pose
from statpr_core.state.project import Generated, Loaded, Project, classes_in
from statpr_core.state.settings import Decision
from statpr_core.state.table import Roles, Table, with_values


def loaded(project: Project) -> Loaded:
    """The project's loaded data. It raises a Problem for generated classes."""
    if not isinstance(project.data, Loaded):
        raise Problem("not-loaded", "This applies to loaded data, and these classes are generated.")
    return project.data


def generated(project: Project) -> Generated:
    """The project's generated data. It raises a Problem for loaded data."""
    if not isinstance(project.data, Generated):
        raise Problem("not-generated", "This applies to generated classes, and this data is loaded.")
    return project.data


def with_test(project: Project, test: Table | None) -> Project:
    """Set or remove the test table. Rows that a flag had set aside for testing go back to the table."""
    project = _with_rows_moved(project, rejoined)
    data = loaded(project)
    source = data.as_loaded and replace(data.as_loaded, test=test)
    project = replace(project, data=replace(data, test=test, as_loaded=source))
    if test is not None:
        return with_validation(project, method="test")
    return with_validation(project, method="kfold") if project.validation.splitter.uses_test_file else project


def with_split(project: Project, flag: str) -> Project:
    """Validate on the rows that a column marks as test rows, in place of any test file."""
    project = with_test(project, None)
    flag = column_named(loaded(project).table, flag)
    return with_validation(_with_rows_moved(project, partial(parted, flag=flag)), method="test")


def _with_rows_moved(project: Project, move: Callable[[Loaded], Loaded]) -> Project:
    """Move rows to or from the test table. A category may gain or lose a level by it, which no pose has room for."""
    data = move(loaded(project))
    if data.features != project.data.features and (applied := with_poses_applied(project)) is not project:
        return replace(applied, data=move(loaded(applied)))
    return replace(project, data=data)


def with_roles(project: Project, roles: Roles) -> Project:
    """Choose what the columns are for. What has been dragged stays where it is."""
    old = loaded(project).roles
    if roles.group == roles.label:
        roles = replace(roles, group=None)
    if roles.counts in (roles.label, roles.group, roles.split):
        roles = replace(roles, counts=None)
    wanted = set(roles.features) - {roles.label, roles.group, roles.split, roles.counts}
    features = tuple(name for name in loaded(project).table.by_name if name in wanted)
    if (features, roles.label, roles.categorical) != (old.features, old.label, old.categorical):
        project = with_poses_applied(project)
    data = replace(loaded(project), roles=replace(roles, features=features))
    if roles.label == old.label:
        return replace(project, data=data)
    return replace(project, data=data, classes=classes_in(data), priors="sample", decision=Decision())


def with_filling(project: Project, *, fill: bool) -> Project:
    """Fill missing values, or leave out the rows that have any."""
    return replace(project, data=replace(loaded(project), fill_missing=fill))


def with_chosen_roles(project: Project, roles: Roles) -> Project:
    """As `with_roles`, and fills gaps if this choice is what makes dropping rows costly, as opening a file would."""
    chosen = with_roles(project, roles)
    is_costly = partial(is_dropping_costly, features_given=True)
    return with_filling(chosen, fill=True) if is_costly(loaded(chosen)) and not is_costly(loaded(project)) else chosen


def with_group(project: Project, column: str | None, *, group_copies: bool = True) -> Project:
    """Choose the rows that stay together in every split. A column that stops being the group stays no feature."""
    if column is not None or isinstance(project.data, Loaded):
        roles = loaded(project).roles
        if column is not None and column == roles.label:
            raise group_has_another_role(column)
        project = with_roles(project, replace(roles, group=column))
    return with_validation(project, group_copies=group_copies)


def with_group_option(project: Project, group: str) -> Project:
    """Set the group column as a user types it, or "none", under which not even copies stay together."""
    if group.lower() == NONE:
        return with_group(project, None, group_copies=False)
    return with_group(project, column_named(loaded(project).table, group))


def with_categorical_option(project: Project, columns: str | Sequence[str]) -> Project:
    """Take these columns of codes as categories too, and as features."""
    data = loaded(project)
    named = [column_named(data.table, str(name)) for name in ([columns] if isinstance(columns, str) else columns)]
    categorical = tuple(dict.fromkeys((*data.roles.categorical, *named)))
    return with_roles(project, replace(data.roles, features=(*data.roles.features, *named), categorical=categorical))


def with_counts_option(project: Project, counts: str) -> Project:
    """Set the column of counts as a user types it, or "none"."""
    if counts.lower() == NONE and isinstance(project.data, Generated):
        return project
    data = loaded(project)
    column = None if counts.lower() == NONE else column_named(data.table, counts)
    if column is not None and column in (data.roles.label, data.roles.group):
        raise counts_have_another_role(column)
    return with_roles(project, replace(data.roles, counts=column))


def with_poses_applied(project: Project) -> Project:
    """The same rows, with the drags written into a working copy of the table."""
    data = loaded(project)
    poses = {spec.key: spec.pose for spec in project.classes if spec.pose}
    if not poses:
        return project
    table = _mapped_table(data.table, data, poses)
    test = data.test and _mapped_table(data.test, data, poses)
    data = replace(data, table=table, test=test, as_loaded=data.as_loaded or data)
    return replace(project, data=data, classes=tuple(replace(spec, pose=None) for spec in project.classes))


def _mapped_table(table: Table, data: Loaded, poses: dict[str, Pose]) -> Table:
    roles, encoding = data.roles, data.encoding
    values = encoding.rows(table).T
    labels = table[roles.label].as_text if roles.label else None
    for key, pose in poses.items():
        if labels is None or key in labels.levels:
            own = slice(None) if labels is None else labels.values == labels.levels.index(key)
            rows = values[:, own].T
            missing = np.isnan(rows)
            values[:, own] = np.where(missing, np.nan, pose(np.where(missing, pose.origin, rows))).T
    moved = dict(compress(zip(encoding.features, values, strict=True), ~encoding.is_indicator))
    return replace(table, columns=tuple(with_values(c, moved.get(c.name, c.values)) for c in table.columns))


def reset_data(project: Project) -> Project:
    """Restore the values that were loaded, keeping the choice of columns and the classes' names and colours."""
    data = loaded(project)
    source = data.as_loaded or data
    roles = data.roles if data.table.by_name.keys() == source.table.by_name.keys() else _roles_in(source, data.roles)
    data = replace(source, roles=roles, excluded=frozenset(), fill_missing=data.fill_missing)
    known = {spec.key: replace(spec, pose=None) for spec in project.classes}
    classes = tuple(known.get(spec.key, spec) for spec in classes_in(data))
    return replace(project, data=data, classes=classes, shared_covariance=False)


def _roles_in(source: Loaded, roles: Roles) -> Roles:
    """The roles without the columns that were added since loading.

    Where those were the label, or all the features, the source's are taken.
    """
    columns = source.table.by_name.keys()
    label = roles.label if roles.label in (None, *columns) else source.roles.label
    free = columns - {label}
    row_id, group, counts = (name if name in free else None for name in (roles.row_id, roles.group, roles.counts))
    usable = free - {group, counts, roles.split}
    features, loaded_features = (tuple(filter(usable.__contains__, each.features)) for each in (roles, source.roles))
    categorical = tuple(name for name in roles.categorical if name in columns)
    return Roles(features or loaded_features, label, row_id, group, roles.split, categorical, counts)
