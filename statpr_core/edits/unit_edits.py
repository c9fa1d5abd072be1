"""Changing a feature's unit. It is the same data afterwards, so it is no what-if edit and Reset keeps it."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.limits import LARGEST
from statpr_core.base.messages import Problem
from statpr_core.edits.row_edits import new_column_name, require_sane, with_typed_counts
from statpr_core.formats.names import find_name
from statpr_core.maths.affine import Pose
from statpr_core.state.encoding import numbers_in
from statpr_core.state.project import Generated, Loaded, Project
from statpr_core.state.table import CellMeanings, Column, NumberColumn, Table, TextColumn, number_text


@dataclass(frozen=True)
class _Unit:
    old: str
    new: str
    factor: float
    offset: float

    def renamed(self, name: str) -> str:
        return self.new if name == self.old else name

    def converted(self, meanings: CellMeanings) -> CellMeanings:
        """The value that stands for "not detected" changes unit too, so that new samples get the same one."""
        undetected = (
            (self.new, value * self.factor + self.offset) if name == self.old else (name, value)
            for name, value in meanings.undetected
        )
        return replace(meanings, undetected=tuple(undetected))


def with_unit(project: Project, feature: str, factor: float, offset: float = 0.0, name: str = "") -> Project:
    """Change a feature's unit to x′ = factor · x + offset, and rename it. Factor 1 and offset 0 only rename.

    The name always changes with the unit. New samples are matched by name, so ones in the old unit are refused.
    """
    data = project.data
    if feature not in data.encoding.columns:
        raise Problem("not-a-feature", "“{column}” is not one of the features.", column=feature)
    if not (1 / LARGEST < abs(factor) < LARGEST and abs(offset) < LARGEST):
        raise Problem("bad-unit", "A unit needs a factor other than 0, and numbers within ±1e100.")
    if project.distribution_family.is_discrete and (factor, offset) != (1, 0):
        raise Problem("counts-have-no-unit", "Generated counts have no unit to change.")
    if feature in data.encoding.category_named and (factor, offset) != (1, 0):
        raise Problem("categories-have-no-unit", "A category has no unit to change. It can only be renamed.")
    name = name.strip() or feature
    if (factor, offset) != (1, 0) and find_name(feature, [name]):
        name += f" ×{number_text(float(factor))}" * (factor != 1) + f" {offset:+g}" * (offset != 0)
    taken = data.features if isinstance(data, Generated) else [n for table in _tables(data) for n in table.by_name]
    unit = _Unit(feature, new_column_name(name, [other for other in taken if other != feature]), factor, offset)
    chosen = np.array([other == feature for other in data.features])
    scale, shift = np.where(chosen, factor, 1.0), np.where(chosen, offset, 0.0)

    def converted(pose: Pose) -> Pose:
        target = scale * pose.target + shift
        require_sane(target)
        if isinstance(data, Generated):
            matrix = pose.premultiplied(np.diag(scale))
            require_sane(matrix)
            return Pose(pose.origin, target, matrix)
        # The base rows change unit too, so M becomes D M D⁻¹.
        return Pose(
            scale * pose.origin + shift,
            target,
            None if pose.matrix is None else scale[:, None] * pose.matrix / scale,
            None if pose.left is None else scale[:, None] * pose.left,
            None if pose.right is None else pose.right / scale,
        )

    if isinstance(data, Loaded):
        classes = tuple(spec.with_each_pose(converted) for spec in project.classes)
        return with_typed_counts(replace(project, data=_converted(data, unit, {}), classes=classes), unit.new)
    if (factor, offset) != (1, 0):
        still = Pose.still(len(scale))
        posed = (spec if all(spec.poses) else spec.with_pose(still) for spec in project.classes)
        project = replace(project, classes=tuple(spec.with_each_pose(converted) for spec in posed))
    return replace(project, data=replace(data, features=tuple(map(unit.renamed, data.features))))


def _tables(data: Loaded) -> list[Table]:
    return [table for each in (data, data.as_loaded) if each for table in each.tables]


def _converted(data: Loaded, unit: _Unit, done: dict[object, Column]) -> Loaded:
    """The data in the new unit. `done` holds the converted columns, so that one shared with the source stays shared."""

    def table_of(table: Table) -> Table:
        if (old := table.by_name.get(unit.old)) is None:
            return table
        if old not in done and isinstance(old, TextColumn):
            done[old] = replace(old, name=unit.new)
        elif old not in done:
            require_sane(values := numbers_in(old) * unit.factor + unit.offset)
            done[old] = NumberColumn(unit.new, values)
        columns = tuple(done[old] if column is old else column for column in table.columns)
        return replace(table, columns=columns, meanings=unit.converted(table.meanings))

    table, roles = table_of(data.table), data.roles
    if table is not data.table:
        roles = roles.renamed(unit.renamed)
    source = data.as_loaded and _converted(data.as_loaded, unit, done)
    return replace(data, table=table, test=data.test and table_of(data.test), roles=roles, as_loaded=source)
