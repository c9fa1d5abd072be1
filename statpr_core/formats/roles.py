"""What each column is for: as the options say, else as the file declares, else by the evidence of names and values."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.progress import checkpoint
from statpr_core.formats import names
from statpr_core.formats.class_column import close_rivals, rank_class_columns
from statpr_core.formats.count_column import find_counts
from statpr_core.formats.group_column import find_group
from statpr_core.formats.identifiers import find_identifiers, is_date
from statpr_core.formats.options import ReadOptions
from statpr_core.formats.profiles import SAMPLE_ROWS, Profile, profile_of
from statpr_core.formats.source import Declared
from statpr_core.formats.split_flag import is_split_flag
from statpr_core.formats.truth_values import is_true_false
from statpr_core.state.table import Column, Roles, Table

MOST_RIVALS = 3
MOST_GUESSED_LEVELS = 50  # text with more is names or remarks, unless it is asked for


class Given(NamedTuple):
    """The columns that the options name, as the table spells them."""

    label: str | None
    row_id: str | None
    group: str | None
    split: str | None
    counts: str | None
    features: set[str] | None
    ignored: set[str]
    categorical: set[str]


def column_named(table: Table, wanted: str) -> str:
    if wanted in table.by_name:
        return wanted
    return table[names.find_name(wanted, list(table.by_name), by_number=True) or wanted].name


def group_has_another_role(name: str) -> Problem:
    return Problem("group-in-use", "“{column}” cannot be the group as well as the label or a feature.", column=name)


def counts_have_another_role(name: str) -> Problem:
    return Problem(
        "counts-in-use",
        "“{column}” cannot give the counts as well as be the label, the group or a feature.",
        column=name,
    )


def find_roles(table: Table, declared: Mapping[str, Declared], options: ReadOptions) -> tuple[Roles, list[Note]]:
    """Decide the label, the features, the group, the counts and the ID, with notes on what was guessed or left out."""
    given = _given(table, options)
    profiles = []
    for column in table.columns:
        checkpoint()
        own = declared[column.name]
        profiles.append(profile_of(column, own._replace(categorical=True) if column.name in given.categorical else own))
    spoken_for = {*given.ignored, given.label, given.row_id, given.group, given.split, given.counts}
    identifiers = [
        profile for profile in find_identifiers(profiles) if profile.name not in spoken_for | given.categorical
    ]
    dates = {profile.name for profile in profiles if is_date(profile)} - given.categorical
    taken = {*spoken_for, *dates, *_asides(profiles), *(profile.name for profile in identifiers)}
    free = [profile for profile in profiles if profile.name not in taken and profile.distinct]

    counts = given.counts
    if counts is None and not options.no_counts:
        # The label and any ignored column are still among the table's dimensions.
        listing = [p for p in profiles if p.distinct and (p.name not in taken or p.name in spoken_for - {given.row_id})]
        counts = find_counts(listing)
        counts = None if counts in {*spoken_for, *(given.features or ())} else counts
    free = [profile for profile in free if profile.name != counts]

    label, notes = given.label, list[Note]()
    if label is None and not options.no_label:
        label, notes = _guess_label(free, table.name, (given.features or set()) | given.categorical)
    labels = None if label is None else table[label]
    free = [profile for profile in free if profile.name != label]
    flags = [profile.name for profile in free if profile.distinct <= 3 and is_split_flag(profile.column)]
    if given.features is None:
        usable = [p.column for p in free if _is_measurement(p) and p.name not in flags and not _recodes(p, labels)]
    else:
        usable = [
            column for column in table.columns if column.name in given.features and column.name not in given.ignored
        ]

    # Under no_group it is still looked for, since it is no measurement.
    barred = {*given.ignored, *dates, *flags, *(given.features or ()), *given.categorical, label, given.split, counts}
    group = given.group or find_group([c for c in table.columns if c.name not in barred], labels, usable)
    usable = [column for column in usable if column.name != group]
    categories = given.categorical | {
        p.name for p in profiles if p.declared.categorical and not is_true_false(p.column)
    }
    if given.features is None:
        # Where nothing was measured, or rows were only counted, the categories are all that there is to go by.
        takes_all = counts is not None or all(map(is_true_false, usable))
        spare = [p for p in free if p.name != group and p.name not in flags and p.is_categorical]
        taken_in = [p for p in spare if p.name in given.categorical or (takes_all and _is_category(p, labels))]
        chosen = {column.name for column in (*usable, *taken_in)}
        if takes_all and any(not is_true_false(p.column) for p in taken_in):
            categories |= {column.name for column in usable if is_true_false(column)}
        usable = [column for column in table.columns if column.name in chosen]
    sparse = _mostly_empty(usable, labels) if given.features is None else {}
    features = {column.name: column for column in usable if column.name not in sparse}
    group = None if options.no_group else group
    row_id = given.row_id
    if row_id is None and not options.no_row_id:
        spare = [profile for profile in identifiers if profile.name not in features]
        row_id = max(spare, key=lambda p: (p.distinct, p.is_text)).name if spare else None

    if given.features is None:
        accounted = {*features, *sparse, *flags, *given.ignored, label, group, given.split, counts}
        notes += _left_out_notes([name for name in table.by_name if name not in accounted], list(sparse), flags)
    categorical = tuple(name for name in table.by_name if name in categories and name != label)
    return Roles(tuple(features), label, row_id, group, categorical=categorical, counts=counts), notes


def _given(table: Table, options: ReadOptions) -> Given:
    label, row_id, group, split, counts = (
        None if name is None else column_named(table, name)
        for name in (options.label, options.row_id, options.group, options.split, options.counts)
    )
    features = None if options.features is None else {column_named(table, name) for name in options.features}
    if features and label in features:
        raise Problem("label-is-feature", "“{column}” cannot be both the label and a feature.", column=label)
    if group is not None and (group == label or group in (features or ())):
        raise group_has_another_role(group)
    if counts is not None and counts in (label, group, *(features or ())):
        raise counts_have_another_role(counts)
    ignored, categorical = (
        {column_named(table, name) for name in each} for each in (options.ignore, options.categorical)
    )
    return Given(label, row_id, group, split, counts, features, ignored, categorical)


def _asides(profiles: Sequence[Profile]) -> list[str]:
    """Mostly empty columns with no name, beside named ones: remarks or sums beside the table."""
    unnamed = [profile for profile in profiles if names.is_unnamed(profile.name)]
    return [profile.name for profile in unnamed if profile.filled < 0.5 and len(unnamed) < len(profiles)]


def _guess_label(profiles: Sequence[Profile], table_name: str, features: set[str]) -> tuple[str | None, list[Note]]:
    ranked = [candidate for candidate in rank_class_columns(profiles, table_name) if candidate.name not in features]
    if not ranked:
        return None, []
    label = ranked[0].name
    if rivals := close_rivals(ranked)[:MOST_RIVALS]:
        # The window offers each of them.
        each = {f"rival_{at}": name for at, name in enumerate(rivals)}
        return label, [
            Note(
                "label-close",
                "The column “{column}” was taken as the label. Other candidates: {others}.",
                column=label,
                others=listed(rivals),
                **each,
            )
        ]
    worded = {profile.name for profile in profiles if profile.is_text}.intersection(name for name, _ in ranked)
    if np.isinf(ranked[0].points) or names.is_one_of(label, names.LABEL) or worded == {label}:
        return label, []
    return label, [Note("label-guessed", "The column “{column}” was taken as the label.", column=label)]


def label_rivals(table: Table, label: str | None) -> list[str]:
    """The other candidates, while the label is still the one that won a close choice."""
    return [
        name
        for note in table.notes
        if note.code == "label-close" and note.values.get("column") == label
        for key, name in note.values.items()
        if key.startswith("rival_") and name in table.by_name
    ]


def _is_measurement(profile: Profile) -> bool:
    """Whether a column holds numbers, or True and False, other than the numbers of a replicate, a fold or a batch."""
    if profile.declared.role == "unused":
        return False
    if profile.is_categorical:
        return profile.distinct > 1 and is_true_false(profile.column)
    return not (profile.is_whole and names.is_named_as(profile.name, names.DESIGN))


def _is_category(profile: Profile, label: Column | None) -> bool:
    """Whether a column has a few levels that repeat, and is no replicate, batch, or the label under other names."""
    if profile.declared.role == "unused" or names.is_named_as(profile.name, names.DESIGN):
        return False
    levels = len(profile.column.as_text.present_levels)
    return 1 < levels <= min(MOST_GUESSED_LEVELS, max(0.7 * len(profile.values), 4)) and not _recodes(profile, label)


def _recodes(profile: Profile, label: Column | None) -> bool:
    """Whether a column is the label in numbers, as "target" is beside "species", which would give the answer away."""
    if label is None or not profile.is_whole:
        return False
    shares_name = names.has_word(profile.name, frozenset(word for word in names.tokens(label.name) if len(word) > 2))
    is_named = names.suggests_classes(profile.name) or names.has_word(profile.name, names.OUTCOME)
    if not (is_named or (shares_name and not names.is_unnamed(label.name))):
        return False
    column = profile.column
    both = ~(column.missing | label.missing)
    step = max(len(both) // SAMPLE_ROWS, 1)
    pairs = set(zip(column.values[both][::step].tolist(), label.values[both][::step].tolist(), strict=True))
    return len(pairs) == len({code for code, _ in pairs}) == len({name for _, name in pairs})


def _mostly_empty(columns: Sequence[Column], label: Column | None) -> dict[str, Column]:
    """The columns that are empty in over half of the labelled rows, unless that is all of them."""
    labelled = slice(None) if label is None or not label.missing.any() else ~label.missing
    sparse = {c.name: c for c in columns if 2 * np.count_nonzero(gaps := c.missing[labelled]) > len(gaps)}
    return sparse if len(sparse) < len(columns) else {}


def _left_out_notes(unused: list[str], sparse: list[str], flags: list[str]) -> Iterator[Note]:
    if unused:
        yield Note(
            "not-features",
            "Not used as features, being IDs, names, dates, categories or other text: {columns}.",
            columns=listed(unused),
        )
    if sparse:
        yield Note(
            "mostly-empty", "Not used as features, being more than half empty: {columns}.", columns=listed(sparse)
        )
    for name in flags:
        yield Note(
            "split-flag",
            "“{column}” marks training and test rows, so it is no feature. To test on its test rows, choose it under "
            "Test file, or with --split.",
            column=name,
        )


def notes_under(roles: Roles, notes: Sequence[Note]) -> Iterator[Note]:
    """A table's notes, which no longer call a column unused once it has been made a feature."""
    for note in notes:
        if note.code not in ("not-features", "mostly-empty"):
            yield note
        elif names := [name for name in str(note.values.get("columns", "")).split(", ") if name not in roles.features]:
            yield Note(note.code, note.template, columns=listed(names, len(names)))
