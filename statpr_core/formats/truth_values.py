"""Columns of True and False, which are 1 and 0 wherever they are not the classes."""

from collections.abc import Iterable

import numpy as np

from statpr_core.formats.numbers import MISSING_TEXT
from statpr_core.state.table import Column, NumberColumn, TextColumn

# Excel writes them to CSV in its own language.
_VALUES = dict.fromkeys(("true", "wahr", "vrai", "verdadero", "vero"), 1.0) | dict.fromkeys(
    ("false", "falsch", "faux", "falso"), 0.0
)


def are_truth_values(cells: Iterable[str]) -> bool:
    words = {cell.strip() for cell in cells} - MISSING_TEXT
    return bool(words) and all(word.lower() in _VALUES for word in words)


def is_true_false(column: Column) -> bool:
    return isinstance(column, TextColumn) and len(column.levels) <= len(_VALUES) and are_truth_values(column.levels)


def truth_as_numbers(column: Column) -> Column:
    """A column of True and False as 1 and 0. Any other column is returned as it is."""
    if not (isinstance(column, TextColumn) and is_true_false(column)):
        return column
    values = np.array([*(_VALUES.get(level.lower(), np.nan) for level in column.levels), np.nan])
    return NumberColumn(column.name, values[column.values])
