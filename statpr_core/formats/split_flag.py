"""Tells a column that marks each row as training or test."""

import numpy as np

from statpr_core.base.arrays import Mask
from statpr_core.formats import names
from statpr_core.state.table import Column, NumberColumn

_YES, _NO = {"1", "true", "t", "yes", "y"}, {"0", "false", "f", "no", "n"}
_PARTS = names.TRAINING | names.TESTING | names.VALIDATING


def is_split_flag(column: Column) -> bool:
    return flagged_levels(column) is not None


def flagged_rows(column: Column) -> Mask | None:
    """The rows that it marks for testing; None if it is no such flag."""
    levels = flagged_levels(column)
    if levels is None:
        return None
    text = column.as_text
    return np.array([*(level in levels for level in text.levels), False])[text.values]


def flagged_levels(column: Column) -> list[str] | None:
    """The levels that mark test rows; None if the column is no such flag.

    A flag holds words such as "train" and "test"; or it holds yes and no, and its name says to what.
    Beside test rows, validation rows count as training rows.
    """
    words = set(names.tokens(column.name)) - names.FILLERS
    named = len(words) == 1 and words <= _PARTS | names.SPLIT
    if isinstance(column, NumberColumn) and not (named and np.isin(column.values[~column.missing], (0, 1)).all()):
        return None
    levels = column.as_text.levels
    if not 2 <= len(levels) <= 3:
        return None
    meanings = {level: "".join(word for word in names.tokens(level) if word not in names.FILLERS) for level in levels}
    if all(meaning in _PARTS for meaning in meanings.values()) and not names.TRAINING.isdisjoint(meanings.values()):
        tested, validated = ([a for a in levels if meanings[a] in part] for part in (names.TESTING, names.VALIDATING))
        return tested or validated or None
    yes, no = ([level for level in levels if level.lower() in side] for side in (_YES, _NO))
    if not (named and yes and no and len(yes + no) == len(levels)):
        return None
    if words <= names.SPLIT:  # nothing says which is which, and the test part is the smaller
        return [levels[int(column.as_text.level_counts.argmin())]]
    return no if words <= names.TRAINING else yes
