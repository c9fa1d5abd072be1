"""From the arrays and data frames that a caller gives to a project, a test table, or rows to classify."""

from dataclasses import fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.dataset.class_members import feature_columns
from statpr_core.edits import data_edits
from statpr_core.edits.new_project import new_project
from statpr_core.edits.options import with_options
from statpr_core.edits.split_edits import two_tests
from statpr_core.formats import ReadOptions, table_from_arrays
from statpr_core.formats.frames import frame_source
from statpr_core.formats.from_arrays import TABLE_NAME, column_names, text_column
from statpr_core.formats.label_variants import spelt_like
from statpr_core.formats.options import NONE, codes_in
from statpr_core.formats.reader import read_source
from statpr_core.state.project import Loaded, Project
from statpr_core.state.table import Column, Table

# The keywords that say how a frame is read: those of a file, less the ones about its bytes and lines.
READING = frozenset(field.name for field in fields(ReadOptions)) - {
    *("encoding", "delimiter", "decimal", "header_row", "sheet"),
    *("label", "no_label", "no_row_id", "group", "no_group", "every_row"),
}


def project_from(X: Any, y: Any, label: str | None, *, test: Any = None, **options: Any) -> Project:
    """Make a project from arrays or a data frame.

    With `y`, every column of X is used. With `label`, the frame is read as a file would be.
    """
    if y is None and (label is None or not hasattr(X, "columns")):
        raise Problem("no-labels-given", "Give the classes as y, or name their column with label.")
    is_ungrouped = isinstance(options.get("group"), str) and options["group"].lower() == NONE
    group = None if is_ungrouped else options.pop("group", None)
    if y is None:
        given = {name: value for name in READING if (value := options.pop(name, None)) is not None}
        reading = _read_options(given, label=str(label), group=group if isinstance(group, str) else None)
        if group is not None and not isinstance(group, str):
            raise Problem("group-not-named", "With label, group must name a column of the frame.")
        read = read_source(TABLE_NAME, frame_source(X), replace(reading, no_group=is_ungrouped))
    else:
        reading, read = None, table_from_arrays(X, y, group)
    project = new_project(read, reading)
    if test is not None:
        if data_edits.loaded(project).test is not None or options.get("split") is not None:
            raise two_tests()
        project = data_edits.with_test(project, _test_table(data_edits.loaded(project), test, reading))
    return with_options(project, **options)


def _read_options(given: dict[str, Any], **roles: Any) -> ReadOptions:
    for name in given.keys() & {"features", "ignore"}:
        given[name] = (given[name],) if isinstance(given[name], str) else tuple(map(str, given[name]))
    if "missing_code" in given:
        given["missing_code"] = codes_in(" ".join(map(str, np.ravel(given["missing_code"]).tolist())) or NONE)
    return ReadOptions(**given, **roles)


def _test_table(data: Loaded, test: Any, reading: ReadOptions | None) -> Table:
    label = str(data.roles.label)
    X, y = test if isinstance(test, tuple | list) else (test, None)
    if reading is not None and hasattr(X, "columns"):
        table = read_source("test", frame_source(X), reading, (data.roles, data.table)).table if y is None else None
        if table is not None and label in table.by_name:
            return table
    if y is None:
        if not hasattr(X, "columns") or label not in column_names(X):
            raise Problem("test-lacks-label", "test must be a pair (X, y), or a frame with “{column}”.", column=label)
        y = series_named(X, label)
    table = table_from_arrays(rows_like(X, data.features, data if reading else None), y).table
    names = (*data.features, label)
    return Table("test", tuple(replace(column, name=name) for column, name in zip(table.columns, names, strict=True)))


def series_named(frame: Any, name: str) -> Any:
    return frame.iloc[:, column_names(frame).index(name)]


def rows_like(X: Any, features: tuple[str, ...], read_as: Loaded | None = None) -> Floats:
    """X as rows of the given features. A frame's columns are matched by name, and an array's by position.

    `read_as` is the training data, if that was read as a file would be: then a frame's cells are too.
    """
    if hasattr(X, "columns") and len(X):
        names = column_names(X)
        places = {name: at for at, name in enumerate(names)}
        if absent := [name for name in features if name not in places]:
            if read_as is None and features != tuple(f"x{j + 1}" for j in range(len(features))):
                raise Problem("column-absent", "X has no column “{column}”.", column=absent[0])
        else:
            X = X.iloc[:, [places[name] for name in features]]
        if read_as is not None:
            roles = replace(read_as.roles, label=None, row_id=None, group=None, split=None)
            table = read_source(TABLE_NAME, frame_source(X), ReadOptions(every_row=True), (roles, read_as.table)).table
        else:
            table = table_from_arrays(X).table
        X = np.column_stack(feature_columns(table, tuple(table.by_name) if absent and not read_as else features))
    elif hasattr(X, "columns"):
        X = np.empty((0, len(features)))
    try:
        if np.iscomplexobj(X):
            raise TypeError(complex)
        rows = np.ma.filled(X.astype(float), np.nan) if hasattr(X, "filled") else np.asarray(X, float)
    except (TypeError, ValueError) as error:
        raise Problem("not-numbers", "X must hold real numbers, with as many in each row.") from error
    if rows.ndim < 2:
        rows = rows.reshape(-1, 1) if len(features) == 1 else rows.reshape(1, -1)
    if rows.ndim != 2 or rows.shape[1] != len(features):
        raise Problem(
            "wrong-width",
            "The model has {count} features, but the shape of X is {shape}.",
            count=len(features),
            shape=rows.shape,
        )
    return rows


def classes_as_given(keys: tuple[str, ...], y: Any) -> NDArray[Any]:
    """The labels in their own type. One that reading respelt, as "1.0" becomes "1", comes back as it was written."""
    given = (y if isinstance(y, np.ndarray) else np.asarray(y, None if hasattr(y, "dtype") else object)).reshape(-1)
    column = text_column("", y, len(given))
    codes, firsts = np.unique(column.values, return_index=True)
    written = {column.levels[code]: given[row] for code, row in zip(codes, firsts, strict=True) if code >= 0}
    if not written.keys() >= set(keys):
        tidy = replace(column, values=np.arange(len(column.levels)), levels=tuple(map(str.strip, column.levels)))
        respelt = spelt_like(tidy, keys, ".")
        written = {respelt.cell(code): written[level] for code, level in enumerate(column.levels)} | written
    labels = [written.get(key, key) for key in keys]
    labels = [label.item() if isinstance(label, np.generic) and label.dtype.kind != "M" else label for label in labels]
    return np.array(labels, None if len(set(map(type, labels))) == 1 else object)


def _copied(column: Column) -> Column:
    values: Any = column.values.copy()
    return replace(column, values=values)


def with_own_arrays(project: Project) -> Project:
    """Copy a project's tables, so that later changes to the caller's arrays do not reach a window."""

    def copied(table: Table) -> Table:
        return replace(table, columns=tuple(map(_copied, table.columns)))

    data = data_edits.loaded(project)
    return replace(project, data=replace(data, table=copied(data.table), test=data.test and copied(data.test)))
