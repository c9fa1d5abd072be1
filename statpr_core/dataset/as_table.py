"""A project's rows as rows of a table. A row is named by its position, and test rows follow on from the table's."""

from dataclasses import replace

import numpy as np

from statpr_core.base.messages import Translate, phrase
from statpr_core.dataset.dataset import Dataset
from statpr_core.state.project import Generated, Loaded, Project
from statpr_core.state.settings import Validation
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn, unused_name


def generated_table(project: Project) -> Table:
    """Generated classes as a table.

    The features, then the class keys. Classes in use come first, so their rows keep their positions.
    """
    classes = tuple(replace(spec, included=True) for spec in sorted(project.classes, key=lambda s: not s.included))
    validation = Validation() if project.validation.splitter.uses_test_file else project.validation
    dataset = Dataset(replace(project, classes=classes, validation=validation))
    order, features = np.argsort(dataset.rows.positions), project.data.features
    columns = [NumberColumn(name, values[order]) for name, values in zip(features, dataset.values.T, strict=True)]
    label = TextColumn(unused_name("class", features), dataset.rows.labels[order].astype(np.int32), dataset.rows.keys)
    return Table(project.data.name, (*columns, label))


def with_rows_as_table(project: Project, table: Table) -> Project:
    """Generated classes as loaded data, given their `generated_table`."""
    data = Loaded(table, Roles(project.data.features, table.columns[-1].name))
    classes = tuple(replace(spec, pose=None, components=(), count=0) for spec in project.classes)
    return replace(project, data=data, classes=classes)


def tabulated(project: Project) -> Project:
    """Loaded data as it is, or generated classes as a table of the same rows, which fall into the same folds."""
    return with_rows_as_table(project, generated_table(project)) if isinstance(project.data, Generated) else project


def row_name(project: Project, position: int, translate: Translate = str) -> str:
    """The row's ID cell, or else its number from 1."""
    data = project.data
    if isinstance(data, Generated):
        return str(position + 1)
    is_test = data.test is not None and position >= len(data.table)
    table, row = (data.test, position - len(data.table)) if data.test and is_test else (data.table, position)
    if data.roles.row_id in table.by_name and (cell := table[data.roles.row_id].cell(row)):
        return cell
    return translate(phrase("Test {number}")).format(number=row + 1) if is_test else str(row + 1)
