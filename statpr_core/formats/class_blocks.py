"""A class that is written once, at the top of its block of rows."""

from collections.abc import Mapping, Sequence

import numpy as np

from statpr_core.base.limits import MAX_CLASSES
from statpr_core.formats import names
from statpr_core.formats.numbers import MISSING_TEXT
from statpr_core.formats.source import Row
from statpr_core.state.table import Column, TextColumn, with_values


def filled_down(columns: Mapping[int, Column], first_rows: Sequence[Row], label: str | None) -> dict[int, Column]:
    """The columns that name each block of rows only once, with that value copied down. `label` is the one asked for."""
    if len(first_rows) < 2:
        return {}
    filled: dict[int, Column] = {}
    # Text that differs in every row names the rows, and is no rival.
    texts = sum(isinstance(c, TextColumn) and len(c.levels) < len(c.values) for c in columns.values())
    for place, (at, column) in enumerate(columns.items()):
        if first_rows[1].cells[at].strip() or not first_rows[0].cells[at].strip():
            continue
        is_named = column.name == label or names.ends_in(column.name, names.ANY_LABEL)
        is_placed = isinstance(column, TextColumn) and (place <= len(filled) or texts == 1)
        if not (is_named or is_placed) or names.ends_in(column.name, names.NEVER_LABEL):
            continue
        # A cell that says "NA" or "?" is unknown, and not a ditto.
        if any(row.cells[at].strip() in MISSING_TEXT - {""} for row in first_rows):
            continue
        if _heads_blocks(column, is_nested=bool(filled)):
            starts = np.flatnonzero(~column.missing)
            lengths = np.diff(starts, append=len(column.values))
            filled[at] = with_values(column, np.repeat(column.values[starts], lengths))
    return filled


def _heads_blocks(column: Column, is_nested: bool) -> bool:
    """Whether each value has empty cells below it, and comes only once, unless the blocks lie within larger ones."""
    starts = np.flatnonzero(~column.missing)
    if len(starts) < 2 or starts[0] or np.diff(starts, append=len(column.values)).min() < 2:
        return False
    distinct = len(np.unique(column.values[starts]))
    return distinct <= MAX_CLASSES and (is_nested or distinct == len(starts))
