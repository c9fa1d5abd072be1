"""What each column is for: as the options say, else as the file declares, else by common sense."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.limits import MAX_CLASSES
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import names
from statpr_core.formats.group_column import find_group
from statpr_core.formats.options import ReadOptions
from statpr_core.formats.source import Declared
from statpr_core.formats.truth_values import is_true_false
from statpr_core.state.table import Column, NumberColumn, Roles, Table, TextColumn

SAMPLE_ROWS = 5_000

_DATE = re.compile(r"\d{1,4}[-/.年] ?\w{1,9}[-/.月] ?\d{1,4}.*|\d{1,2}:\d\d.*|\d{1,2} [A-Za-z]{3,9} \d{2,4}|\d+月\d+日")


class Profile(NamedTuple):
    """The present values of a column, from rows spread over the table; codes, if it is text."""

    values: Floats
    distinct: int
    whole: bool
    filled: float


def _profile(column: Column) -> Profile:
    sample = column.values[:: max(len(column.values) // SAMPLE_ROWS, 1)]
    text = isinstance(column, TextColumn)
    values = (sample[sample >= 0] if text else sample[sample == sample]).astype(float)
    whole = bool((values == values.round()).all() and (np.abs(values) < 1e19).all())
    return Profile(values, len(set(values.tolist())), whole, len(values) / len(sample))


def column_named(table: Table, wanted: str) -> str:
    return table[names.find_name(wanted, list(table.by_name), by_number=True) or wanted].name


def group_has_another_role(name: str) -> Problem:
    return Problem("group-in-use", "“{column}” cannot be the group as well as the label or a feature.", column=name)


def find_roles(table: Table, declared: Mapping[str, Declared], options: ReadOptions) -> tuple[Roles, list[Note]]:
    ignored = {column_named(table, name) for name in options.ignore}
    chosen = None if options.features is None else {column_named(table, name) for name in options.features}
    row_id = None if options.row_id is None else column_named(table, options.row_id)
    label = None if options.label is None else column_named(table, options.label)
    group = None if options.group is None else column_named(table, options.group)
    if chosen and label in chosen:
        raise Problem("label-is-feature", "“{column}” cannot be both the label and a feature.", column=label)
    if group is not None and (group == label or group in (chosen or ())):
        raise group_has_another_role(group)

    profiles = {column.name: _profile(column) for column in table.columns}
    free = [column for column in table.columns if column.name not in {*ignored, row_id, label, group}]
    headerless = all(map(names.is_unnamed, table.by_name))
    # Each round trip through R or pandas puts another unnamed index in front.
    indexes = 0 if headerless else len(list(takewhile(names.is_unnamed, table.by_name)))
    leading = {column.name for column in table.columns[: max(indexes, 1)]}
    identifiers = [c.name for c in free if _is_identifier(c, profiles, c.name in leading, headerless)]
    dates = {column.name for column in free if _is_date(column, profiles[column.name])}
    # Unnamed and mostly empty: remarks or sums beside the table.
    asides = {c.name for c in free if names.is_unnamed(c.name) and not headerless and profiles[c.name].filled < 0.5}
    free = [
        column
        for column in free
        if column.name not in {*identifiers, *dates, *asides} and profiles[column.name].distinct
    ]

    notes = []
    if label is None and not options.no_label:
        label, sure = _guess_label(free, profiles, declared, chosen or set())
        if label is not None and not sure:
            notes.append(Note("label-guessed", "The column “{column}” was taken as the label.", column=label))
    if chosen is None:
        measured = [c.name for c in free if isinstance(c, NumberColumn) and not declared[c.name].categorical]
        measured += [c.name for c in free if is_true_false(c)]
        features = {name for name in measured if name != label and declared[name].role != "unused"}
        features -= {name for name in features if names.is_one_of(name, names.GROUPING) and profiles[name].whole}
        if label is not None:
            features -= {name for name in features if _name_merit(name) > 0 and _recodes(table[name], table[label])}
    else:
        features = chosen - ignored
    if group is None:
        # Under no_group it is still looked for, since it is no measurement.
        taken = {*ignored, *dates, *(chosen or ()), label}
        group = find_group(
            [column for column in table.columns if column.name not in taken],
            None if label is None else table[label],
            [column for column in table.columns if column.name in features],
        )
        features.discard(group)
    group = None if options.no_group else group
    if row_id is None and not options.no_row_id:
        spare = [table[name] for name in identifiers if name not in features]
        row_id = (
            max(spare, key=lambda c: (profiles[c.name].distinct, isinstance(c, TextColumn))).name if spare else None
        )
    unused = [
        name for name in table.by_name if name not in features and name not in (label, group) and name not in ignored
    ]
    if unused and chosen is None:
        notes.append(
            Note(
                "not-features",
                "Not used as features, being IDs, names, dates, categories or other text: {columns}.",
                columns=listed(unused),
            )
        )
    return Roles(tuple(name for name in table.by_name if name in features), label, row_id, group), notes


def _is_identifier(column: Column, profiles: dict[str, Profile], first: bool, headerless: bool) -> bool:
    name, (values, distinct, whole, filled) = column.name, profiles[column.name]
    count, words = len(values), names.tokens(column.name)
    if not whole or filled < 0.5 or names.is_one_of(name, names.LABEL):
        return False
    unique = distinct >= 0.9 * count
    labelling = names.ends_in(name, names.LABEL | names.LIKELY_LABEL)
    if names.ends_in(name, names.IDENTIFIER) or words[:1] == ("id",):
        return unique or not _name_merit(name)
    if isinstance(column, TextColumn):
        named = names.ends_in(name, names.SUBJECT | names.COUNTER)
        return unique and not labelling and (named or count > 4) and not _is_date(column, profiles[name])
    steps = np.diff(values)
    rising = bool((steps > 0).all())
    if names.is_one_of(name, names.ALWAYS_IDENTIFIER) or (first and unique and name.endswith("#")):
        return True
    if count >= 8 and len(profiles) > 2 and values[0] in (0, 1) and rising and (np.diff(column.values) == 1).all():
        return True
    if names.is_one_of(name, names.COUNTER | names.SUBJECT):
        return unique or (first and bool((steps >= 0).mean() > 0.8))
    if names.ends_in(name, names.COUNTER):
        return unique and (rising or bool(names.SUBJECT.intersection(words)) or (first and values.min() >= 1000))
    if first and names.is_unnamed(name) and not headerless:
        return distinct == count
    if name in ("X", "X.1") and "Y" not in profiles and name in list(profiles)[:3] and count >= 12 and rising:
        return len(profiles) > 3  # R's name for row numbers that it has read back
    others = [profile.values for other, profile in profiles.items() if other != name and len(profile.values)]
    if not first or count < 8 or len(others) < 2:
        return False
    if not headerless:
        return bool(count >= 12 and rising and np.median(steps) == 1 and (values[0] in (0, 1) or values[0] > 100))
    long = np.median(values) >= 1e5 and all(np.abs(other).min() * 10 < np.median(values) for other in others)
    shuffled = distinct == count and np.ptp(values) == count - 1
    return rising or bool(shuffled or (unique and long))


def _recodes(column: Column, label: Column) -> bool:
    """The label again in numbers, as "target" is beside "species": as a feature it would give the answer away."""
    both = ~(column.missing | label.missing)
    step = max(len(both) // SAMPLE_ROWS, 1)
    pairs = set(zip(column.values[both][::step].tolist(), label.values[both][::step].tolist(), strict=True))
    return len(pairs) == len({code for code, _ in pairs}) == len({name for _, name in pairs})


def _is_date(column: Column, profile: Profile) -> bool:
    if isinstance(column, TextColumn):
        levels = column.levels[:50]
        return 2 * sum(bool(_DATE.fullmatch(level)) for level in levels) > len(levels)
    if not profile.distinct:
        return False
    low, high = profile.values.min(), profile.values.max()
    if names.is_one_of(column.name, names.YEAR):
        return bool(profile.whole and low >= 1800 and high <= 2200)
    return bool(names.ends_in(column.name, names.DATE) and (low > 10_000 or names.is_one_of(column.name, names.DATE)))


def _name_merit(name: str) -> float:
    words = names.tokens(name)
    if names.is_named_as(name, names.INDIVIDUAL | names.SPECIMEN - {"name"}):
        return -2
    if names.is_one_of(name, names.LABEL):
        return 8
    if names.ends_in(name, names.LABEL):
        return 6
    if names.is_one_of(name, names.LIKELY_LABEL):
        return 5
    if names.ends_in(name, names.LIKELY_LABEL):
        return 4
    naming = len(words) == 2 and words[1] in names.IDENTIFIER | {"name", "code", "no", "number", "名"}
    japanese = any(name.startswith(word) for word in names.LABEL | names.LIKELY_LABEL if not word.isascii())
    if (naming and words[0] in names.LABEL | names.LIKELY_LABEL) or (japanese and name.endswith(("名", "番号"))):
        return 4
    return -2 if names.ends_in(name, names.UNLIKELY_LABEL) else 0


def _guess_label(
    columns: list[Column], profiles: dict[str, Profile], declared: Mapping[str, Declared], features: set[str]
) -> tuple[str | None, bool]:
    """The likeliest column, and whether it is beyond doubt."""
    for name in profiles:
        if declared[name].role == "label" and name not in features and any(c.name == name for c in columns):
            return name, True
    columns = [c for c in columns if declared[c.name].role != "unused" and not names.ends_in(c.name, names.NEVER_LABEL)]
    scores = {}
    for at, column in enumerate(columns):
        place = _place_merit(at, columns, profiles)
        merit = _label_merit(column, profiles[column.name], place, declared[column.name].categorical)
        if merit is not None and column.name not in features:
            scores[column] = merit
    if not scores:
        return None, False
    best = max(reversed(scores), key=scores.__getitem__)
    alone = sum(isinstance(column, TextColumn) for column in scores) == 1 and isinstance(best, TextColumn)
    return best.name, alone or names.is_one_of(best.name, names.LABEL)


def _place_merit(at: int, columns: list[Column], profiles: dict[str, Profile]) -> float:
    """Standing last or first says little for a column of numbers that is like its neighbours, as ratings are."""
    last = at == len(columns) - 1
    if at and not last:
        return 0.0
    if isinstance(columns[at], TextColumn):
        return 2.0 if last else 1.2
    own = profiles[columns[at].name]
    inner = [profiles[c.name] for c in columns[1:-1] if isinstance(c, NumberColumn)]
    scale = set(own.values.tolist())
    neighbours = inner[-2:] if last else inner[:2]
    in_series = len(neighbours) == 2 and all(set(other.values.tolist()) == scale for other in neighbours)
    if last:
        return 0.5 if in_series and own.distinct > 2 else 2.0
    return 0.1 if in_series or any(other.distinct <= 3 for other in inner) else 1.2


def _label_merit(column: Column, profile: Profile, place: float, categorical: bool) -> float | None:
    """Its name counts most; then being text, standing last or first, and having few values."""
    values, distinct, whole, filled = profile
    named = 2.0 if column.name in ("y", "Y") and place else _name_merit(column.name)
    merit = named + place - (4 if distinct == 1 else 0) - (3 if filled < 0.5 else 0)
    if isinstance(column, TextColumn) or categorical:
        repeats = distinct <= MAX_CLASSES and (distinct <= 0.7 * len(values) or len(values) <= 4)
        return merit + 3.2 if named > 0 or (repeats and (filled >= 0.5 or place)) else None
    if named >= 6 and (whole or 2 * distinct <= len(values)):
        return merit + 1
    if not whole or 2 * distinct > max(len(values), 4) or distinct > (MAX_CLASSES if named > 0 else 30):
        return None
    if named > 0:
        return merit
    dense = np.ptp(values) < 2 * distinct and len(values) >= 4 * distinct
    if not place or distinct < 2 or not (distinct <= 5 or dense):
        return None
    in_runs = np.count_nonzero(np.diff(values)) == distinct - 1
    return merit + (1.4 if distinct == 2 else 1.0 if distinct <= 5 else 0.0) + (0.9 if in_runs else 0.0)
