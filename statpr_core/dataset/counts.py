"""The rows of a frequency table, each of which stands for as many rows as its count says."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.limits import MAX_ROWS, check_size
from statpr_core.base.messages import Problem
from statpr_core.state.project import Loaded
from statpr_core.state.table import Column, NumberColumn, Table


def row_counts(table: Table, data: Loaded) -> Floats | None:
    """Those of the data's table or of its test file, checked, with NaN where missing. None if each row is one row."""
    counts = table.by_name.get(data.roles.counts) if data.roles.counts else None
    checked = None if counts is None else counts_in(counts)
    check_size(len(table) if checked is None else int(np.nansum(checked.clip(max=MAX_ROWS + 1))), len(data.features))
    return checked


def counts_in(column: Column) -> Floats:
    if not isinstance(column, NumberColumn):
        raise Problem("text-counts", "“{column}” holds text, so it cannot give the counts.", column=column.name)
    if (wrong := (column.values < 0) | (np.floor(column.values) < column.values)).any():
        raise not_a_count(column.name, column.cell(int(wrong.argmax())))
    return column.values


def not_a_count(column: str, cell: str) -> Problem:
    return Problem(
        "bad-count", "A count in “{column}” must be 0, 1, 2, …, and “{cell}” is not.", column=column, cell=cell[:80]
    )


def without_rows(data: Loaded, positions: Ints) -> Loaded:
    """The data less some of the rows in use. Each time that a row with a count is named, its count falls by one."""
    if data.roles.counts is None:
        return replace(data, excluded=data.excluded | frozenset(positions.tolist()))
    counts = counts_in(data.table[data.roles.counts]) - np.bincount(positions, minlength=len(data.table))
    return replace(data, table=data.table.with_columns(NumberColumn(data.roles.counts, counts)))


def repeated(wanted: Mask, counts: Floats | None) -> Ints:
    """The places of the wanted rows, each as often as its count says."""
    rows = np.flatnonzero(wanted)
    return rows if counts is None else np.repeat(rows, counts[rows].astype(int))


def rows_counted(wanted: Mask, counts: Floats | None) -> int:
    """How many rows the wanted ones stand for. One whose count is missing is one."""
    return int(wanted.sum() if counts is None else np.nan_to_num(counts[wanted], nan=1).sum())
