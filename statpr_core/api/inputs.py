"""From the arrays and data frames that a caller gives to a project, a test table, or rows to classify."""

import os
from dataclasses import fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Floats
from statpr_core.base.limits import is_within_limit
from statpr_core.base.messages import Problem
from statpr_core.edits import data_edits
from statpr_core.edits.new_project import new_project
from statpr_core.edits.options import with_options
from statpr_core.edits.split_edits import two_tests
from statpr_core.formats import ReadOptions, table_from_arrays
from statpr_core.formats.frames import frame_source
from statpr_core.formats.from_arrays import (
    TABLE_NAME,
    array_names,
    column_names,
    frame_matrix,
    label_text,
    require_categories,
    text_column,
)
from statpr_core.formats.label_variants import spelt_like
from statpr_core.formats.options import NONE, codes_in
from statpr_core.formats.reader import read_source
from statpr_core.models.classifiers.library.own_model import estimator_family
from statpr_core.state.encoding import Encoding
from statpr_core.state.project import Loaded, Project
from statpr_core.state.table import Roles, Table, copy_of_column, unused_name

# The keywords that say how a frame is read: those of a file, less the ones about its bytes and lines.
READING = frozenset(field.name for field in fields(ReadOptions)) - {
    *("encoding", "delimiter", "decimal", "header_row", "sheet"),
    *("label", "no_label", "no_row_id", "group", "no_group", "no_counts", "every_row"),
}


def project_from(X: Any, y: Any, label: str | None, *, test: Any = None, **options: Any) -> Project:
    """Make a project from arrays or a data frame.

    With `y`, every column of X is used. With `label`, the frame is read as a file would be.
    """
    if isinstance(X, str | os.PathLike):
        raise Problem("x-is-path", "X must be an array or a data frame. Read a file first, as with pandas.read_csv.")
    if y is None and (label is None or not hasattr(X, "columns")):
        raise Problem("no-labels-given", "Give the classes as y, or name their column with label.")
    if y is not None and label is not None:
        raise two_options("y", "label")
    if isinstance(y, str):
        raise Problem(
            "y-is-name", "y must have a class for each row. To name a column, give label={name}.", name=repr(y)
        )
    if y is not None and (
        stray := [n for n in READING - {"categorical", "counts", "split"} if options.get(n) is not None]
    ):
        raise Problem("stray-option", "The option “{option}” goes with “{step}”.", option=min(stray), step="label")
    rename_option(options, "groups", "group")
    is_ungrouped = isinstance(options.get("group"), str) and options["group"].lower() == NONE
    group = None if is_ungrouped else options.pop("group", None)
    if y is None:
        given = {name: value for name in READING if (value := options.pop(name, None)) is not None}
        if group is not None and not isinstance(group, str):
            X, group = _with_group_column(X, group)
        reading = _read_options(given, label=str(label), group=group)
        read = read_source(TABLE_NAME, frame_source(X), replace(reading, no_group=is_ungrouped))
    else:
        reading, read = None, table_from_arrays(X, y, group)
    project = new_project(read, reading)
    project = with_options(project, **{name: options.pop(name, None) for name in ("categorical", "counts")})
    if y is not None and hasattr(X, "columns"):
        require_categories(X, read.table, data_edits.loaded(project).roles)
    if test is not None:
        if data_edits.loaded(project).test is not None or options.get("split") is not None:
            raise two_tests()
        project = data_edits.with_test(project, _test_table(data_edits.loaded(project), test, reading))
    return with_options(project, **options | {"model": model_on(options.get("model"), project, X, y)})


def rename_option(options: dict[str, Any], old: str, new: str) -> None:
    """Take scikit-learn's name for an option as StatPR's."""
    if (value := options.pop(old, None)) is not None:
        if options.get(new) is not None:
            raise two_options(old, new)
        options[new] = value


def two_options(one: str, other: str) -> Problem:
    return Problem("two-options", "Give either {one} or {other}, and not both.", one=one, other=other)


def model_on(model: Any, project: Project, X: Any, y: Any) -> Any:
    """The option `model`. A scikit-learn classifier is to meet the labels and the columns as the caller gave them."""
    if model is None or isinstance(model, str):
        return model
    keys = tuple(spec.key for spec in project.classes)
    labels = labels_as_given(project, keys, X, y)
    is_usable = labels.dtype.kind in "biuU" or (labels.dtype.kind == "f" and not (labels % 1).any())
    levels = None
    if hasattr(X, "columns"):
        names = project.data.encoding.category_named.keys() & column_names(X)
        distinct = {name: series_named(X, name).dropna().drop_duplicates() for name in names}
        levels = {name: values.set_axis(list(map(label_text, values))) for name, values in distinct.items()}
    return estimator_family(model, dict(zip(keys, labels, strict=True)) if is_usable else {}, levels)


def _with_group_column(frame: Any, groups: Any) -> tuple[Any, str]:
    """A frame in which the groups are a column, and its name. A series that is one already stays so."""
    if np.shape(groups) != (len(frame),):
        raise Problem("group-length", "group must name a column, or have a value for each row of X.")
    name = str(getattr(groups, "name", None) or "group")
    if name in column_names(frame) and series_named(frame, name).equals(groups):
        return frame, name
    name = unused_name(name, column_names(frame))
    return frame.assign(**{name: np.asarray(groups)}), name


def _read_options(given: dict[str, Any], **roles: Any) -> ReadOptions:
    for name in given.keys() & {"features", "ignore", "categorical"}:
        given[name] = (given[name],) if isinstance(given[name], str) else tuple(map(str, given[name]))
    if str(given.get("counts", "")).lower() == NONE:
        given |= {"counts": None, "no_counts": True}
    if "missing_code" in given:
        given["missing_code"] = codes_in(" ".join(map(str, np.ravel(given["missing_code"]).tolist())) or NONE)
    return ReadOptions(**given, **roles)


def _test_table(data: Loaded, test: Any, reading: ReadOptions | None) -> Table:
    label = str(data.roles.label)
    X, y = test if isinstance(test, tuple | list) and len(test) == 2 else (test, None)
    if reading is not None and hasattr(X, "columns"):
        table = read_source("test", frame_source(X), reading, (data.roles, data.table)).table if y is None else None
        if table is not None and label in table.by_name:
            return table
    if y is None:
        if not hasattr(X, "columns") or label not in column_names(X):
            raise Problem("test-lacks-label", "test must be a pair (X, y), or a frame with “{column}”.", column=label)
        y = series_named(X, label)
    table = _table_like(X, data.encoding.columns, data.encoding, data if reading else None)
    columns = [*table.columns, text_column(label, y, len(table))]
    if data.roles.counts is not None and hasattr(X, "columns") and data.roles.counts in column_names(X):
        columns += table_from_arrays(series_named(X, data.roles.counts).to_frame()).table.columns
    if (group := data.roles.group) is not None and hasattr(X, "columns") and group in column_names(X):
        columns.append(text_column(group, series_named(X, group), len(table)))
    return Table("test", tuple(columns))


def series_named(frame: Any, name: str) -> Any:
    return frame.iloc[:, column_names(frame).index(name)]


def rows_like(X: Any, encoding: Encoding, needed: tuple[str, ...], read_as: Loaded | None = None) -> Floats:
    """X as rows of the training features. A frame's columns are matched by name, and an array's by position.

    Only the `needed` columns are read, and the other features are NaN. `read_as` is the training data, if that was read
    as a file would be: then a frame's cells are too.
    """
    if hasattr(X, "to_frame") and len(encoding.columns) > 1 and set(map(str, X.index)) >= set(needed):
        X = X.to_frame().T.infer_objects()  # one row of a frame
    if len(needed) < len(encoding.columns):
        if hasattr(X, "columns") and len(X) and not set(column_names(X)).isdisjoint(needed):
            return encoding.rows(_table_like(X, needed, encoding, read_as))
        return np.where(encoding.comes_from(needed), rows_like(X, encoding, encoding.columns, read_as), np.nan)
    if not hasattr(X, "columns") and not encoding.categories:
        return _array_rows(X, encoding.features)
    is_alike = not encoding.categories and read_as is None and len(X) and tuple(column_names(X)) == encoding.columns
    if is_alike and (rows := frame_matrix(X)) is not None and is_within_limit(rows):
        return rows
    return encoding.rows(_table_like(X, needed, encoding, read_as)) if len(X) else np.empty((0, len(encoding.features)))


def _table_like(X: Any, wanted: tuple[str, ...], encoding: Encoding, read_as: Loaded | None) -> Table:
    """The wanted columns of X, under their training names."""
    if not hasattr(X, "columns"):
        import pandas as pd

        cells = np.asarray(X, object) if encoding.categories else _array_rows(X, wanted)
        X, read_as = pd.DataFrame(_shaped(cells, wanted), columns=list(wanted)), None
    places = {name: at for at, name in enumerate(column_names(X))}
    if absent := [name for name in wanted if name not in places]:
        if read_as is None and wanted != array_names(len(encoding.columns)):
            raise Problem("column-absent", "X has no column “{column}”.", column=absent[0])
    else:
        X = X.iloc[:, [places[name] for name in wanted]]
    if read_as is not None:
        roles = Roles(wanted, categorical=read_as.roles.categorical)
        table = read_source(TABLE_NAME, frame_source(X), ReadOptions(every_row=True), (roles, read_as.table)).table
        return Table(TABLE_NAME, tuple(table[name] for name in wanted))
    columns = table_from_arrays(X).table.columns
    _shaped(np.empty((0, len(columns))), wanted)
    return Table(TABLE_NAME, tuple(replace(column, name=name) for column, name in zip(columns, wanted, strict=True)))


def _array_rows(X: Any, features: tuple[str, ...]) -> Floats:
    try:
        if np.iscomplexobj(X):
            raise TypeError(complex)
        rows = np.ma.filled(X.astype(float), np.nan) if hasattr(X, "filled") else np.asarray(X, float)
    except (TypeError, ValueError) as error:
        raise Problem("not-numbers", "X must hold real numbers, with as many in each row.") from error
    return _shaped(rows, features)


def _shaped(rows: NDArray[Any], features: tuple[str, ...]) -> NDArray[Any]:
    """With a column for each feature."""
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


def labels_as_given(project: Project, keys: tuple[str, ...], X: Any, y: Any) -> NDArray[Any]:
    """Some classes' labels as `y`, or the label column of X, has them."""
    if y is None:
        label = str(data_edits.loaded(project).roles.label)
        # No column has that name where the samples lie in columns.
        y = series_named(X, label) if label in column_names(X) else keys
    return classes_as_given(keys, y)


def classes_as_given(keys: tuple[str, ...], y: Any) -> NDArray[Any]:
    """The labels in their own type. One that reading respelt, as "1.0" becomes "1", comes back as it was written."""
    given = (y if isinstance(y, np.ndarray) else np.asarray(y, None if hasattr(y, "dtype") else object)).reshape(-1)
    for some in (given[:1000], given):  # the first rows mostly hold every class
        column = text_column("", (y.iloc if hasattr(y, "iloc") else given)[: len(some)], len(some))
        codes, firsts = np.unique(column.values, return_index=True)
        written = {column.levels[code]: given[row] for code, row in zip(codes, firsts, strict=True) if code >= 0}
        if written.keys() >= set(keys):
            break
    if not written.keys() >= set(keys):
        tidy = replace(column, values=np.arange(len(column.levels)), levels=tuple(map(str.strip, column.levels)))
        respelt = spelt_like(tidy, keys, ".")
        written = {respelt.cell(code): written[level] for code, level in enumerate(column.levels)} | written
    labels = [written.get(key, key) for key in keys]
    labels = [label.item() if isinstance(label, np.generic) and label.dtype.kind != "M" else label for label in labels]
    return np.array(labels, None if len(set(map(type, labels))) == 1 else object)


def with_own_arrays(project: Project) -> Project:
    """Copy a project's tables, so that later changes to the caller's arrays do not reach a window."""

    def copied(table: Table) -> Table:
        return replace(table, columns=tuple(map(copy_of_column, table.columns)))

    data = data_edits.loaded(project)
    return replace(project, data=replace(data, table=copied(data.table), test=data.test and copied(data.test)))
