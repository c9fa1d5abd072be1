"""Moves the rows that a train/test flag marks into the test table, and back."""

from dataclasses import replace

import numpy as np

from statpr_core.base.messages import Problem
from statpr_core.formats.split_flag import flagged_rows
from statpr_core.state.project import Loaded
from statpr_core.state.table import stacked_column


def parted(data: Loaded, flag: str) -> Loaded:
    """Move the rows that the column `flag` marks into the test table. Rows that were excluded by hand stay behind."""
    is_test = flagged_rows(data.table[flag])
    if is_test is None or flag in (data.roles.label, data.roles.group, data.roles.counts):
        raise Problem(
            "not-a-split",
            "“{column}” does not mark training and test rows. It must hold train and test, or be named like is_test "
            "and hold 1 and 0.",
            column=flag,
        )
    is_test[np.fromiter(data.excluded, int)] = False
    training = data.subset(~is_test)
    notes = tuple(note for note in data.table.notes if note.code != "split-flag")
    return replace(
        training,
        table=replace(training.table, notes=notes),
        test=replace(data.table.subset(is_test), name=flag, notes=()),
        roles=replace(data.roles, features=tuple(name for name in data.roles.features if name != flag), split=flag),
        as_loaded=data.as_loaded and parted(data.as_loaded, flag),
    )


def rejoined(data: Loaded) -> Loaded:
    """Put the rows that `parted` moved back at the end of the table. Any other data is returned as it is."""
    if data.roles.split is None or data.test is None:
        return data
    columns = tuple(stacked_column(name, data.tables) for name in data.table.by_name)
    return replace(
        data,
        table=replace(data.table, columns=columns),
        test=None,
        roles=replace(data.roles, split=None),
        as_loaded=data.as_loaded and rejoined(data.as_loaded),
    )


def two_tests() -> Problem:
    return Problem("two-tests", "Give either test or split, and not both.")
