"""Arrays and data frames, for the Python API."""

from typing import Any

import numpy as np

from statpr_core.base.limits import check_size
from statpr_core.base.messages import Problem
from statpr_core.formats.options import LoadedTable
from statpr_core.state.table import MISSING, Column, NumberColumn, Roles, Table, TextColumn, number_text

TABLE_NAME = "X"


def table_from_arrays(X: Any, y: Any = None, label: str | None = None) -> LoadedTable:
    """Every number column of X is a feature. The label is y, or else the column that `label` names."""
    columns = _frame_columns(X) if hasattr(X, "columns") else _array_columns(X)
    names = [column.name for column in columns]
    if len(set(names)) < len(names):
        raise Problem("repeated-names", "The columns of X must have different names.")
    if y is not None:
        label = _unused(str(label or getattr(y, "name", None) or "class"), names)
        columns.append(_label_column(label, y, len(columns[0].values)))
    table = Table(TABLE_NAME, tuple(columns))
    if label is not None:
        label = table[str(label)].name
    features = [column for column in columns if isinstance(column, NumberColumn) and column.name != label]
    check_size(len(table), len(features))
    for column in features:
        infinite = np.isinf(column.values)
        if infinite.any():
            raise Problem(
                "infinite",
                "X is infinite in row {row} of column “{column}”.",
                row=int(infinite.argmax()) + 1,
                column=column.name,
            )
    return LoadedTable(table, Roles(tuple(column.name for column in features), label))


def _unused(name: str, names: list[str]) -> str:
    while name in names:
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
    if 0 in frame.shape:
        raise Problem("not-a-table", "X must have rows and columns, but its shape is {shape}.", shape=frame.shape)
    return [
        NumberColumn(str(name), series.to_numpy(dtype=float, na_value=np.nan))
        if series.dtype.kind in "fiu"
        else _label_column(str(name), series, len(frame))
        for name, series in frame.infer_objects().items()
    ]


def _label_column(name: str, y: Any, rows: int) -> TextColumn:
    if hasattr(y, "isna") and not (isinstance(getattr(y, "dtype", None), np.dtype) and y.dtype.kind in "fiu"):
        y = y.to_numpy(dtype=object, na_value=None)
    values = y if isinstance(y, np.ndarray) else np.asarray(y, None if hasattr(y, "dtype") else object)
    if values.shape not in ((rows,), (rows, 1)):
        raise Problem(
            "label-length", "X has {rows:,} rows, but the shape of y is {shape}.", rows=rows, shape=values.shape
        )
    values = values.reshape(rows)
    if values.dtype.kind == "O":
        values = np.array([_label_text(value) for value in values.tolist()])
    distinct, inverse = np.unique(values, return_inverse=True)
    texts = [_label_text(value) for value in distinct.tolist()]
    levels = {text: code for code, text in enumerate(filter(None, texts))}
    codes = np.array([levels.get(text, MISSING) for text in texts], np.int32)
    return TextColumn(name, codes[inverse], tuple(levels))


def _label_text(value: Any) -> str:
    if value is None:
        return ""
    return number_text(float(value)) if isinstance(value, float | np.floating) else str(value)
