"""X and y as a table, for the Python API. Nothing is guessed: every column is used as it is given."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from statpr_core.base.limits import check_size, is_within_limit
from statpr_core.base.messages import Problem
from statpr_core.formats.numbers import is_quantity
from statpr_core.formats.options import LoadedTable
from statpr_core.formats.roles import column_named
from statpr_core.state.table import MISSING, Column, NumberColumn, Roles, Table, TextColumn, number_text, unused_name

TABLE_NAME = "X"
FEW_LEVELS = 10  # so few may be a category, whatever they look like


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
        _require_finite(column)
    if y is not None:
        label = unused_name(str(getattr(y, "name", None) or "class"), [column.name for column in columns])
        columns.append(text_column(label, y, rows))
    if group is not None and named is None:
        if np.shape(group) != (rows,):
            raise Problem("group-length", "group must name a column, or have a value for each row of X.")
        named = unused_name(str(getattr(group, "name", None) or "group"), [column.name for column in columns])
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


def require_categories(frame: Any, table: Table, roles: Roles) -> None:
    """Raise a Problem for text that is measurements or names, unless it was declared to be a category."""
    dtypes = dict(zip(column_names(frame), frame.dtypes, strict=True))
    for name in roles.features:
        column = table[name]
        if not isinstance(column, TextColumn) or name in roles.categorical or dtypes[name].name == "category":
            continue
        levels = column.levels
        if len(levels) > max(0.7 * len(table), FEW_LEVELS) or sum(map(is_quantity, levels)) > FEW_LEVELS:
            raise Problem(
                "column-not-numbers",
                "Column “{column}” of X holds names, or numbers written as text. Convert it, drop it, or name it as "
                "the group or as categorical.",
                column=name,
            )


def _require_finite(column: Column) -> None:
    if (
        isinstance(column, NumberColumn)
        and not is_within_limit(column.values)
        and (infinite := np.isinf(column.values)).any()
    ):
        row = int(infinite.argmax()) + 1
        raise Problem("infinite", "X is infinite in row {row} of column “{column}”.", row=row, column=column.name)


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
