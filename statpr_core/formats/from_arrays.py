"""X and y as a table, for the Python API. Nothing is guessed: every column is used as it is given."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from statpr_core.base.limits import check_size
from statpr_core.base.messages import Problem
from statpr_core.formats.options import LoadedTable
from statpr_core.formats.roles import column_named
from statpr_core.state.table import MISSING, Column, NumberColumn, Roles, Table, TextColumn, number_text

TABLE_NAME = "X"


def table_from_arrays(X: Any, y: Any = None, group: Any = None) -> LoadedTable:
    """Every column of X is a feature, but for one that `group` names. The group may also be a value for each row."""
    named = group if isinstance(group, str) else None
    columns = _frame_columns(X) if hasattr(X, "columns") else _array_columns(X)
    if named is not None:
        named = column_named(Table(TABLE_NAME, tuple(columns)), named)
    features = [column for column in columns if column.name != named]
    rows, label = len(columns[0].values), None
    check_size(rows, len(features))
    for column in features:
        _require_finite_numbers(column)
    if y is not None:
        label = _unused(str(getattr(y, "name", None) or "class"), columns)
        columns.append(text_column(label, y, rows))
    if group is not None and named is None:
        if np.shape(group) != (rows,):
            raise Problem("group-length", "group must name a column, or have a value for each row of X.")
        named = _unused(str(getattr(group, "name", None) or "group"), columns)
        columns.append(text_column(named, group, rows))
    roles = Roles(tuple(column.name for column in features), label, group=named)
    return LoadedTable(Table(TABLE_NAME, tuple(columns)), roles)


def column_names(frame: Any) -> list[str]:
    if 0 in frame.shape:
        raise Problem("not-a-table", "X must have rows and columns, but its shape is {shape}.", shape=frame.shape)
    names = [str(name) for name in frame.columns]
    if len(set(names)) < len(names):
        raise Problem("repeated-names", "The columns of X must have different names.")
    return names


def _require_finite_numbers(column: Column) -> None:
    if isinstance(column, TextColumn):
        raise Problem(
            "column-not-numbers",
            "Column “{column}” of X does not hold numbers. Convert it, drop it, or name it as the group.",
            column=column.name,
        )
    infinite = np.isinf(column.values)
    if infinite.any():
        row = int(infinite.argmax()) + 1
        raise Problem("infinite", "X is infinite in row {row} of column “{column}”.", row=row, column=column.name)


def _unused(name: str, columns: list[Column]) -> str:
    while any(column.name == name for column in columns):
        name += "_"
    return name


def _array_columns(X: Any) -> list[Column]:
    try:
        values = np.asarray(X)
        if values.dtype.kind in "cmM":
            raise TypeError(values.dtype)
        values = np.ma.filled(X.astype(float), np.nan) if np.ma.isMaskedArray(X) else np.asarray(values, float)
    except (TypeError, ValueError) as error:
        raise Problem("not-numbers", "X must hold real numbers, with as many in each row.") from error
    if values.ndim == 1:
        values = values[:, None]
    if values.ndim != 2 or values.size == 0:
        raise Problem("not-a-table", "X must have rows and columns, but its shape is {shape}.", shape=values.shape)
    check_size(*values.shape)
    return [NumberColumn(f"x{index + 1}", column) for index, column in enumerate(values.T)]


def _frame_columns(frame: Any) -> list[Column]:
    return [
        NumberColumn(name, series.to_numpy(dtype=float, na_value=np.nan))
        if series.dtype.kind in "fiub" or (series.dtype == object and all(map(_is_real, series.dropna())))
        else text_column(name, series, len(frame))
        for name, (_, series) in zip(column_names(frame), frame.items(), strict=True)
    ]


def _is_real(value: object) -> bool:
    return isinstance(value, Real | Decimal | np.bool_)


def text_column(name: str, y: Any, rows: int) -> TextColumn:
    if hasattr(y, "isna") and not (isinstance(getattr(y, "dtype", None), np.dtype) and y.dtype.kind in "fiu"):
        y = y.to_numpy(dtype=object, na_value=None)
    values = y if isinstance(y, np.ndarray) else np.asarray(y, None if hasattr(y, "dtype") else object)
    if values.shape not in ((rows,), (rows, 1)):
        raise Problem(
            "label-length", "X has {rows:,} rows, but the shape of y is {shape}.", rows=rows, shape=values.shape
        )
    values = values.reshape(rows)
    if values.dtype.kind == "O":
        values = np.array([label_text(value) for value in values.tolist()])
    distinct, inverse = np.unique(values, return_inverse=True)
    texts = [label_text(value) for value in distinct.tolist()]
    levels = {text: code for code, text in enumerate(filter(None, texts))}
    codes = np.array([levels.get(text, MISSING) for text in texts], np.int32)
    return TextColumn(name, codes[inverse], tuple(levels))


def label_text(value: Any) -> str:
    """A Python value as a table would spell it: 2.0 is "2"."""
    if value is None:
        return ""
    return number_text(float(value)) if isinstance(value, float | np.floating) else str(value)
