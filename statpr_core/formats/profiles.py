"""A summary of one column, on which the guesses about its role are made."""

from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.formats.source import Declared
from statpr_core.state.table import Column, TextColumn

SAMPLE_ROWS = 5_000


class Profile(NamedTuple):
    """A column's summary, from rows spread over the table."""

    column: Column
    declared: Declared
    values: Floats  # those that are present; codes, if it is text
    distinct: int
    is_whole: bool
    filled: float  # the share of the rows that have a value

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def is_text(self) -> bool:
        return isinstance(self.column, TextColumn)

    @property
    def is_categorical(self) -> bool:
        """Text, or numbers that the file declares to be codes."""
        return self.is_text or self.declared.categorical

    @property
    def is_unique(self) -> bool:
        """Whether nearly every row has a value of its own."""
        return self.distinct >= 0.9 * len(self.values)


def profile_of(column: Column, declared: Declared) -> Profile:
    sample = column.values[:: max(len(column.values) // SAMPLE_ROWS, 1)]
    values = (sample[sample >= 0] if isinstance(column, TextColumn) else sample[sample == sample]).astype(float)
    is_whole = bool((values == values.round()).all() and (np.abs(values) < 1e19).all())
    return Profile(column, declared, values, len(set(values.tolist())), is_whole, len(values) / max(len(sample), 1))
