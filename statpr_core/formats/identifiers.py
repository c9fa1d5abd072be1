"""Tells the columns that name, number or date the rows. In sorted data they would give the class away."""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from statpr_core.formats import names
from statpr_core.formats.profiles import Profile
from statpr_core.state.table import TextColumn

LEAST_ROWS = 8  # fewer values show no pattern
UNIT_STEPS = 12  # a sorted measurement with so many steps of 1 would also have ties

_DATE = re.compile(r"\d{1,4}[-/.年] ?\w{1,9}[-/.月] ?\d{1,4}.*|\d{1,2}:\d\d.*|\d{1,2} [A-Za-z]{3,9} \d{2,4}|\d+月\d+日")


def find_identifiers(profiles: Sequence[Profile]) -> list[Profile]:
    """The ID columns: named like one, or text that differs in every row, or a count of the rows, or a long code."""
    every = [profile.name for profile in profiles]
    is_headed = not all(map(names.is_unnamed, every))
    # Each round trip through R or pandas puts another unnamed index in front.
    indexes = len(list(takewhile(_is_index_name, every))) if is_headed else 0
    sizes = [float(np.abs(p.values).min()) for p in profiles if len(p.values) and not p.is_text]
    largest = sorted(sizes)[-2:]
    found = []
    for at, profile in enumerate(profiles):
        if not profile.is_whole or profile.filled < 0.5:
            continue
        is_first = at <= indexes
        if _is_named(profile, is_first):
            found.append(profile)
        elif profile.is_text:
            found += [profile] * (profile.is_unique and len(profile.values) > 4 and not is_date(profile))
        elif at < indexes and names.is_unnamed(profile.name):
            found += [profile] * (profile.distinct == len(profile.values))
        elif len(profiles) > 2 and len(profile.values) >= LEAST_ROWS and profile.is_unique:
            is_index = at < indexes and "Y" not in every
            if _counts_rows(profile, is_first, is_index or not is_headed) or _is_long_code(profile, is_first, largest):
                found.append(profile)
    return found


def _is_index_name(name: str) -> bool:
    """Whether a column had no name when it was saved. R calls such a column X."""
    return names.is_unnamed(name) or name in ("X", "X.1")


def _is_named(profile: Profile, is_first: bool) -> bool:
    """Whether the name marks an ID. "No." and "sample" may be a count or a kind, so their values must agree."""
    name = profile.name
    if names.ends_in(name, names.IDENTIFIER) or names.tokens(name)[:1] == ("id",):
        return profile.is_unique or not names.suggests_classes(name)
    if profile.is_text:
        return profile.is_unique and names.ends_in(name, names.SUBJECT | names.COUNTER)
    if names.is_one_of(name, names.ALWAYS_IDENTIFIER) or names.is_named_as(name, names.INDIVIDUAL):
        return profile.distinct > 2
    is_numbering = names.is_one_of(name, names.COUNTER) or names.is_named_as(name, names.ANY_SPECIMEN)
    if not (is_numbering or names.ends_in(name, names.COUNTER)) or len(profile.values) < 2:
        return False
    steps = np.diff(profile.values)
    if is_numbering:
        return profile.is_unique or (is_first and bool((steps >= 0).mean() > 0.8))
    is_like_one = (steps > 0).all() or (is_first and (name.endswith("#") or profile.values.min() >= 1000))
    return profile.is_unique and bool(is_like_one)


def _counts_rows(profile: Profile, is_first: bool, is_nameless: bool) -> bool:
    """Whether a column runs 1, 2, 3, or from 0; or rises without a tie, often by 1, as no measurement would.

    That is from 0 or 1, from above 100, or for over 100 rows. The first column may have fewer steps of 1, and if it
    has no name they may be shuffled.
    """
    values, steps = profile.values, np.diff(profile.values)
    is_rising = bool((steps > 0).all())
    if is_rising and values[0] in (0, 1) and (np.diff(profile.column.values) == 1).all():
        return True
    is_long = len(values) > 100 or (values[0] in (0, 1) and np.median(steps) == 1)
    if is_rising and (values[0] > 100 or is_long) and np.count_nonzero(steps == 1) >= UNIT_STEPS:
        return True
    if not is_first:
        return False
    if is_nameless:
        return is_rising or bool(np.ptp(values) == profile.distinct - 1)
    return bool(len(values) >= 12 and is_rising and np.median(steps) == 1 and (values[0] in (0, 1) or values[0] > 100))


def _is_long_code(profile: Profile, is_first: bool, largest: list[float]) -> bool:
    """Whether distinct numbers of many digits rise down the table, or dwarf every other column.

    Amounts are told apart by being round, or by ranging over several lengths. `largest` holds the two greatest of the
    columns' least magnitudes.
    """
    values = profile.values
    least, most = values.min(), values.max()
    if least < 1000 or (values % 10 == 0).mean() > 0.5:
        return False
    is_narrow, is_one_length = most < 1.2 * least, len(str(int(least))) == len(str(int(most)))
    if (np.diff(values) > 0).mean() >= 0.9 and len(values) >= 12:
        return bool(is_narrow or (is_first and least >= 10_000))
    stands_out = len(largest) == 2 and 10 * largest[0] < least
    if is_first and names.is_unnamed(profile.name):
        return bool(len(largest) == 2 and 10 * largest[0] < np.median(values) >= 1e5)
    return bool(stands_out and is_one_length and least >= ((1e4 if is_narrow else 1e5) if is_first else 1e7))


def is_date(profile: Profile) -> bool:
    """Whether a column is text written like dates or times, or numbers under the name of a date or a year."""
    if isinstance(profile.column, TextColumn):
        levels = profile.column.levels[:50]
        return 2 * sum(bool(_DATE.fullmatch(level)) for level in levels) > len(levels)
    if not profile.distinct:
        return False
    if names.is_one_of(profile.name, names.YEAR):
        return bool(profile.is_whole and profile.values.min() >= 1800 and profile.values.max() <= 2200)
    if not names.ends_in(profile.name, names.DATE):
        return False
    return bool(profile.values.min() > 10_000 or names.is_one_of(profile.name, names.DATE))
