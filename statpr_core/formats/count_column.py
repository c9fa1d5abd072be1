"""Finds the column of a frequency table that says how many rows each row stands for."""

import math
from collections.abc import Sequence

import numpy as np

from statpr_core.formats import names
from statpr_core.formats.profiles import Profile

FREQ = frozenset(("freq", "度数"))  # as R and statistics books head it, and as no measurement is called
COUNT = FREQ | frozenset(("count", "counts", "frequency", "n", "頻度", "人数", "件数", "個数"))


def is_named_like_counts(name: str) -> bool:
    return names.is_one_of(name, COUNT)


def find_counts(profiles: Sequence[Profile]) -> str | None:
    """A column of whole numbers that is named like a count, where the others only list combinations of levels.

    Where combinations repeat, a "count" was measured on each row, as insects are on each plot of a field trial.
    """
    for profile in profiles:
        others = [other for other in profiles if other is not profile] if _holds_counts(profile) else []
        if len(others) < 2 or not all(other.is_categorical or other.is_whole for other in others):
            continue
        if all(other.is_categorical for other in others):
            if names.is_one_of(profile.name, FREQ) or _are_distinct(others):
                return profile.name
        # Levels may be numbered, but then they must cross as those of a table do.
        elif math.prod(other.distinct for other in others) <= 2 * len(profile.column.values) and _are_distinct(others):
            return profile.name
    return None


def _holds_counts(profile: Profile) -> bool:
    is_whole = profile.is_whole and not profile.is_categorical
    return is_whole and is_named_like_counts(profile.name) and bool((profile.values >= 0).all())


def _are_distinct(profiles: Sequence[Profile]) -> bool:
    """Whether no two rows agree in all these columns."""
    combinations = np.zeros(len(profiles[0].column.values), np.int64)
    for profile in profiles:
        column = profile.column.as_text
        combinations = np.unique(combinations * (len(column.levels) + 1) + column.values + 1, return_inverse=True)[1]
    return bool(combinations.max() + 1 == len(combinations))
