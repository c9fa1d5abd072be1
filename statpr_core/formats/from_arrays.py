"""X and y as a table, for the Python API. Nothing is guessed: every column is used as it is given."""

from decimal import Decimal
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.limits import check_size
from statpr_core.base.messages import Problem
from statpr_core.formats.numbers import is_quantity
from statpr_core.formats.options import LoadedTable
from statpr_core.formats.roles import column_named
from statpr_core.state.table import (
    Column,
    NumberColumn,
    Roles,
    Table,
    TextColumn,
    number_text,
    recoded,
    unused_name,
)

TABLE_NAME = "X"
FEW_LEVELS = 10  # so few may be a category, whatever they look like


def table_from_arrays(X: Any, y: Any = None, group: Any = None) -> LoadedTable:
    """Every column of X is a feature, but for one that `group` names. The group may also be a value for each row."""
    named = group if isinstance(group, str) else None
    table = _frame_table(X) if hasattr(X, "columns") else _array_table(X)
    if named is not None:
        named = column_named(table, named)
    taken, rows, label = table.names, len(table), None
    features = tuple(taken if named is None else (name for name in taken if name != named))
    check_size(rows, len(features))
    added: list[Column] = []
    if y is not None:
        label = unused_name(str(getattr(y, "name", None) or "class"), taken)
        added.append(text_column(label, y, rows))
    if group is not None and named is None:
        if np.shape(group) != (rows,):
            raise Problem("group-length", "group must name a column, or have a value for each row of X.")
        named = unused_name(str(getattr(group, "name", None) or "group"), [*taken, str(label)])
        added.append(text_column(named, group, rows))
    table = table.extended(*added)
    for column in table.doubtful.values():
        if column.name != named:
            _require_finite(column)
    return LoadedTable(table, Roles(features, label, group=named))


def column_names(frame: Any) -> list[str]:
    if 0 in frame.shape:
        raise Problem("not-a-table", "X must have rows and columns, but its shape is {shape}.", shape=frame.shape)
    names = list(map(str, frame.columns.tolist()))
    if len(set(names)) < len(names):
        raise Problem("repeated-names", "The columns of X must have different names.")
    return names


def require_categories(frame: Any, table: Table, roles: Roles) -> None:
    """Raise a Problem for text that is measurements or names, unless it was declared to be a category."""
    if table.matrix_of(roles.features) is not None:
        return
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
    if isinstance(column, NumberColumn) and (infinite := np.isinf(column.values)).any():
        row = int(infinite.argmax()) + 1
        raise Problem("infinite", "X is infinite in row {row} of column “{column}”.", row=row, column=column.name)


def _array_table(X: Any) -> Table:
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
    return Table.of_matrix(TABLE_NAME, array_names(values.shape[1]), values)


@lru_cache(maxsize=1)
def array_names(n_features: int) -> tuple[str, ...]:
    """What an array's columns are called."""
    return tuple([f"x{j}" for j in range(1, n_features + 1)])


def frame_matrix(frame: Any) -> Floats | None:
    """A frame of plain numbers as one matrix, uncopied where it holds them so; None for any other."""
    if not all(isinstance(dtype, np.dtype) and dtype.kind in "fiub" for dtype in set(frame.dtypes.tolist())):
        return None
    return np.asarray(frame.to_numpy(dtype=float))


def _frame_table(frame: Any) -> Table:
    names = column_names(frame)
    if (matrix := frame_matrix(frame)) is not None:
        return Table.of_matrix(TABLE_NAME, tuple(names), matrix)
    columns = (
        NumberColumn(name, series.to_numpy(dtype=float, na_value=np.nan))
        if series.dtype.kind in "fiub" or (series.dtype == object and all(map(_is_real, series.dropna())))
        else text_column(name, series, len(frame))
        for name, (_, series) in zip(names, frame.items(), strict=True)
    )
    return Table(TABLE_NAME, tuple(columns))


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
    distinct, inverse = coded_labels(values)
    return recoded(name, inverse, [label_text(value) for value in distinct.tolist()])


def coded_labels(labels: NDArray[Any]) -> tuple[NDArray[Any], Ints]:
    """The distinct labels in order, and each row's index among them. Objects are taken as their text."""
    if labels.dtype.kind == "O":
        texts = labels.tolist()
        if set(map(type, texts)) != {str}:
            texts = list(map(label_text, texts))
        codes = {text: code for code, text in enumerate(sorted(set(texts)))}
        return np.array(list(codes)), np.fromiter(map(codes.__getitem__, texts), np.int32, len(texts))
    if type(labels) is not np.ndarray:  # it may have a mask
        return np.unique(labels, return_inverse=True)
    if labels.dtype.kind == "i" and len(labels) > 2000 and labels.min() >= 0 and labels.max() < 256:
        # Counting is several times quicker than sorting.
        present = np.bincount(labels) > 0
        return np.flatnonzero(present).astype(labels.dtype), (present.cumsum() - 1).astype(np.uint8).take(labels)
    distinct = np.unique(labels)
    return distinct, distinct.searchsorted(labels)


def label_text(value: Any) -> str:
    """A Python value as a table would spell it: 2.0 is "2"."""
    if value is None:
        return ""
    return number_text(float(value)) if isinstance(value, float | np.floating) else str(value)
