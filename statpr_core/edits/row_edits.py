"""Edits to rows and cells. Each copies only the columns that it changes, and Reset restores what was loaded.

Rows are named by position, as in `Rows.positions`: the table's from 0, then the test file's.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.limits import LARGEST, MAX_ROWS, check_size
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.dataset.as_table import tabulated
from statpr_core.dataset.counts import not_a_count
from statpr_core.edits import class_edits, data_edits
from statpr_core.edits.shape_edits import categories_stay
from statpr_core.evaluation.planes import Plane
from statpr_core.formats import numbers, percent
from statpr_core.formats.count_column import is_named_like_counts
from statpr_core.state.encoding import is_category, numbers_in
from statpr_core.state.project import UNLABELLED, Loaded, Project, new_class
from statpr_core.state.table import MISSING, Column, NumberColumn, Roles, Table, TextColumn, unused_name, with_values


def blank_project(features: Sequence[str] = ("x1", "x2"), translate: Translate = str) -> Project:
    """A project with no rows and two classes, to type or paint into."""
    label = TextColumn(unused_name(translate(phrase("class")), features), np.zeros(0, np.int32), ())
    table = Table(translate(phrase("Untitled")), (*(NumberColumn(name, np.zeros(0)) for name in features), label))
    data = Loaded(table, Roles(tuple(features), label.name), from_nothing=True)
    return Project(data, (new_class(0, "A", "A"), new_class(1, "B", "B")))


def with_cell(project: Project, row: int, column: str, text: str) -> Project:
    """Set one cell from typed text.

    Empty text is a missing value. In the label column, text names a class, which is made if it is new. A feature
    that has no value yet becomes a category if the text is no number.
    """
    project, text = _editable(project), text.strip()
    data = data_edits.loaded(project)
    if column == data.roles.label:
        project, key = _class_called(project, text) if text else (project, UNLABELLED)
        return _with_text(project, [row], column, key)
    if isinstance(data.table[column], TextColumn):
        return _with_text(project, [row], column, text)
    number = numbers.parse(text, numbers.NumberStyle())
    if column == data.roles.counts and (number < 0 or number > MAX_ROWS or number % 1 > 0):
        raise not_a_count(column, text)
    if abs(number) > LARGEST:
        is_open = column in data.roles.categorical or (data.table[column].missing.all() and not numbers.is_number(text))
        if is_open or column not in data.roles.features:
            return _with_text(project, [row], column, text)
        raise Problem("not-a-number", "“{text}” is not a number within ±1e100.", text=text[:80])
    if percent.has_sign(text):
        number = percent.typed_into(data.table, column, number)

    def change(table: Table, rows: Ints) -> Table:
        old = table[column]
        return table.with_columns(_put(old, rows, number) if isinstance(old, NumberColumn) else _spelt(old, rows, text))

    return _changed(project, [row], change)


def added_rows(project: Project, values: ArrayLike, key: str | None = None) -> Project:
    """Append rows of feature values, in the class `key`. NaN, or no key, leaves a cell to be typed.

    A category takes the nearest level, and a row that has values counts once.
    """
    project = _editable(project)
    features, rows = project.data.features, np.atleast_2d(np.asarray(values, float))
    if rows.shape[1:] != (len(features),):
        raise Problem("row-width", "A row needs {count} values.", count=len(features))
    require_sane(rows)
    data = data_edits.loaded(project)
    start = len(data.table)
    check_size(start + len(rows), len(features))
    given = {column.name: column for column in data.encoding.decoded(rows)}
    if (counts := data.roles.counts) is not None:
        given[counts] = NumberColumn(counts, np.where(np.isnan(rows).all(axis=1), math.nan, 1))
    columns = [_extended(column, given.get(column.name), len(rows)) for column in data.table.columns]
    project = _with_data(project, table=replace(data.table, columns=tuple(columns)))
    return project if key is None else relabelled(project, np.arange(start, start + len(rows)), key)


def _extended(column: Column, more: Column | None, count: int) -> Column:
    """The column with `count` more cells, from `more` or else empty. `more` has no level that is new."""
    gap = MISSING if isinstance(column, TextColumn) else math.nan
    if isinstance(more, TextColumn):
        # Codes that are taken as a category stay numbers in the table.
        stored = map(column.levels.index if isinstance(column, TextColumn) else float, more.levels)
        cells = np.array([*stored, gap], column.values.dtype)[more.values]
    else:
        is_given = more is not None and isinstance(column, NumberColumn)
        cells = np.full(count, more.values if more and is_given else gap, column.values.dtype)
    return with_values(column, np.concatenate([column.values, cells]))


def added_blank_row(project: Project, key: str | None = None) -> Project:
    return added_rows(project, np.full(len(project.data.features), math.nan), key)


def removed_rows(project: Project, rows: ArrayLike) -> Project:
    """Delete rows. Later rows move up."""
    project = _editable(project)
    data = data_edits.loaded(project)
    kept = np.ones(len(data.table), bool)
    kept[_own_rows(project, rows)] = False
    return replace(project, data=data.subset(kept))


def added_feature(project: Project, name: str) -> Project:
    """Add an empty feature column. A row is left out until it has a value there."""
    project = _editable(project)
    data = data_edits.loaded(project)
    name = new_column_name(name, list(data.table.by_name))
    check_size(len(data.table), len(data.features) + 1)

    def widened(table: Table) -> Table:
        return table if name in table.by_name else table.with_columns(NumberColumn(name, np.full(len(table), math.nan)))

    roles = replace(data.roles, features=(*data.roles.features, name))
    project = _with_data(project, table=widened(data.table), test=data.test and widened(data.test), roles=roles)
    return with_typed_counts(project, name)


def with_typed_counts(project: Project, name: str) -> Project:
    """In a table that is typed from nothing, a feature that was just named "count" gives the counts.

    As in a file, the other features must be categories, or be empty so far.
    """
    data = data_edits.loaded(project)
    if not (data.from_nothing and data.roles.counts is None and is_named_like_counts(name)):
        return project
    table, others = data.table, [other for other in data.roles.features if other != name]
    is_table = others and all(is_category(table, data.roles, other) or table[other].missing.all() for other in others)
    if not is_table or isinstance(table[name], TextColumn):
        return project
    return data_edits.with_roles(project, replace(data.roles, counts=name))


def moved_row(project: Project, row: int, plane: Plane, step: Floats) -> Project:
    """Move a row by a step in the plane's coordinates, and not at all across the plane. Its levels stay."""
    features, is_indicator = project.data.features, project.data.encoding.is_indicator
    if is_indicator.all():
        raise categories_stay()
    shifts = plane.embed_without(is_indicator) @ step
    require_sane(np.where(np.isnan(shifts), math.inf, shifts))

    def change(table: Table, rows: Ints) -> Table:
        moving = np.flatnonzero(shifts)
        columns = [NumberColumn(features[j], numbers_in(table[features[j]])) for j in moving]
        values = np.array([column.values[rows[0]] for column in columns]) + shifts[moving]
        require_sane(values)
        return table.with_columns(*(_put(c, rows, value) for c, value in zip(columns, values, strict=True)))

    return _changed(_editable(project), [row], change)


def relabelled(project: Project, rows: ArrayLike, key: str) -> Project:
    if all(spec.key != key for spec in project.classes):
        raise Problem("no-such-class", "There is no class “{name}”.", name=key)
    project = _editable(project)
    data = data_edits.loaded(project)
    if data.roles.label is None and key == UNLABELLED:
        return project
    if data.roles.label is None:
        project = _with_label_column(project)
    return _with_text(project, rows, str(data_edits.loaded(project).roles.label), key)


def in_class_named(project: Project, rows: ArrayLike, name: str) -> Project:
    """Move rows to the named class, making the class if it is new."""
    if not name.strip():
        raise class_edits.bad_class_name()
    project, key = _class_called(_editable(project), name.strip())
    return relabelled(project, rows, key)


def excluded(project: Project, rows: ArrayLike) -> Project:
    project = tabulated(project)
    return _with_data(project, excluded=data_edits.loaded(project).excluded.union(_own_rows(project, rows).tolist()))


def included(project: Project, rows: ArrayLike) -> Project:
    if not isinstance(project.data, Loaded):
        return project
    return _with_data(project, excluded=project.data.excluded.difference(_positions(project, rows).tolist()))


def new_column_name(name: str, taken: Sequence[str]) -> str:
    name = name.strip()
    if not name or name in taken:
        raise Problem("bad-column-name", "Each column needs a name of its own.")
    return name


def require_sane(values: Floats) -> None:
    """Raise a Problem for a number beyond the limit. A missing value is allowed."""
    if (np.abs(values) > LARGEST).any():
        raise Problem("not-finite", "Every value must be a number within ±1e100.")


def _editable(project: Project) -> Project:
    """The project as a table with its drags written in, which keeps its source for Reset."""
    project = data_edits.with_poses_applied(tabulated(project))
    data = data_edits.loaded(project)
    return _with_data(project, as_loaded=None if data.from_nothing else data.as_loaded or data)


def _with_data(project: Project, **changes: Any) -> Project:
    return replace(project, data=replace(data_edits.loaded(project), **changes))


def _positions(project: Project, rows: ArrayLike) -> Ints:
    positions = np.unique(np.asarray(rows, int))
    if len(positions) and not 0 <= positions[0] <= positions[-1] < project.row_count:
        raise Problem("no-such-row", "There is no such row.")
    return positions


def _own_rows(project: Project, rows: ArrayLike) -> Ints:
    positions = _positions(project, rows)
    if (positions >= len(data_edits.loaded(project).table)).any():
        raise Problem("test-rows-stay", "Rows of the test file cannot be left out. Select training rows only.")
    return positions


def _changed(project: Project, rows: ArrayLike, change: Callable[[Table, Ints], Table]) -> Project:
    """Apply a change to the table and to the test table, each with its own share of the rows."""
    data, positions = data_edits.loaded(project), _positions(project, rows)
    own, tested = np.split(positions, [np.searchsorted(positions, len(data.table))])
    test = change(data.test, tested - len(data.table)) if data.test and len(tested) else data.test
    return _with_data(project, table=change(data.table, own) if len(own) else data.table, test=test)


def _put(column: Column, rows: Ints, value: float) -> Column:
    values = column.values.copy()
    values[rows] = value
    return with_values(column, values)


def _spelt(column: TextColumn, rows: Ints, text: str) -> Column:
    """The column with this text in some rows, as a new level if need be."""
    if text and text not in column.levels:
        column = replace(column, levels=(*column.levels, text))
    return _put(column, rows, column.levels.index(text) if text else MISSING)


def _with_text(project: Project, rows: ArrayLike, column: str, text: str) -> Project:
    return _changed(project, rows, lambda table, own: table.with_columns(_spelt(table[column].as_text, own, text)))


def _class_called(project: Project, text: str) -> tuple[Project, str]:
    if known := [spec.key for spec in project.classes if spec.name == text]:
        return project, known[0]
    key = unused_name(text, [spec.key for spec in project.classes])
    project = class_edits.added_class(project)
    return replace(project, classes=(*project.classes[:-1], replace(project.classes[-1], key=key, name=text))), key


def _with_label_column(project: Project) -> Project:
    """Give a table with no label one, in which every row stays in the one class that it had."""
    data = data_edits.loaded(project)
    key = unused_name(project.class_of(UNLABELLED).name or "A", [spec.key for spec in project.classes])
    label = TextColumn(unused_name("class", data.table.by_name), np.zeros(len(data.table), np.int32), (key,))
    classes = tuple(replace(spec, key=key) if spec.key == UNLABELLED else spec for spec in project.classes)
    roles = replace(data.roles, label=label.name)
    return _with_data(replace(project, classes=classes), table=data.table.with_columns(label), roles=roles)
