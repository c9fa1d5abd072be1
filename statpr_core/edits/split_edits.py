"""Moves the rows that a train/test flag marks into the test table, and back."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Mask
from statpr_core.base.messages import Problem
from statpr_core.formats.columns import recoded
from statpr_core.formats.split_flag import flagged_rows
from statpr_core.state.project import Loaded
from statpr_core.state.table import MISSING, Column, NumberColumn, Table, TextColumn, rows_of_column


def parted(data: Loaded, flag: str) -> Loaded:
    """Rows that were excluded by hand stay in the table, excluded."""
    is_test = flagged_rows(data.table[flag])
    if is_test is None or flag in (data.roles.label, data.roles.group, data.roles.counts):
        raise Problem(
            "not-a-split",
            "“{column}” does not mark training and test rows. It must hold train and test, or be named like is_test "
            "and hold 1 and 0.",
            column=flag,
        )
    excluded = np.fromiter(data.excluded, int)
    is_test[excluded] = False
    notes = tuple(note for note in data.table.notes if note.code != "split-flag")
    return replace(
        data,
        table=replace(data.table, columns=_rows(data.table, ~is_test), notes=notes),
        test=replace(data.table, name=flag, columns=_rows(data.table, is_test), notes=()),
        roles=replace(data.roles, features=tuple(name for name in data.roles.features if name != flag), split=flag),
        excluded=frozenset((excluded - is_test.cumsum()[excluded]).tolist()),
        as_loaded=data.as_loaded and parted(data.as_loaded, flag),
    )


def rejoined(data: Loaded) -> Loaded:
    """The test rows follow the others. Data that no flag has parted is returned as it is."""
    if data.roles.split is None or data.test is None:
        return data
    columns = tuple(_joined(column, data.test) for column in data.table.columns)
    return replace(
        data,
        table=replace(data.table, columns=columns),
        test=None,
        roles=replace(data.roles, split=None),
        as_loaded=data.as_loaded and rejoined(data.as_loaded),
    )


def two_tests() -> Problem:
    return Problem("two-tests", "Give either test or split, and not both.")


def _rows(table: Table, wanted: Mask) -> tuple[Column, ...]:
    return tuple(rows_of_column(column, wanted) for column in table.columns)


def _joined(column: Column, test: Table) -> Column:
    other = test.by_name.get(column.name) or NumberColumn(column.name, np.full(len(test), np.nan))
    if isinstance(column, NumberColumn) and isinstance(other, NumberColumn):
        return replace(column, values=np.concatenate([column.values, other.values]))
    # Typing may have given either part levels of its own.
    first, second = column.as_text, other.as_text
    shifted = np.where(second.missing, MISSING, second.values + len(first.levels))
    both = TextColumn(column.name, np.concatenate([first.values, shifted]), ())
    return recoded(both, [*first.levels, *second.levels])
