"""Which rows belong to which class, for loaded and for generated data."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.limits import LARGEST, check_generated_size
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.dataset.gaps import columns_at_fault, too_few_complete
from statpr_core.maths.distributions import Sampler
from statpr_core.state.project import Generated, Loaded
from statpr_core.state.table import NumberColumn, Table

OTHER, UNKNOWN = -1, -2  # a class that is not wanted; a missing label


@dataclass(frozen=True, eq=False)
class ClassMembers:
    """The feature columns, and which of their rows belong to each class."""

    keys: tuple[str, ...]
    columns: list[Floats]
    members: list[Ints]  # each class's rows of the columns
    tested: list[Ints]  # and its rows from the test file
    dropped: int = 0
    notes: tuple[Note, ...] = ()


def _require_rows(keys: tuple[str, ...], features: tuple[str, ...]) -> None:
    if not features:
        raise Problem("no-features", "No feature is chosen: a feature is a column of numbers.")
    if not keys:
        raise Problem("no-rows", "There are no complete rows to work on.")


def class_generator(seed: int, key: str) -> np.random.Generator:
    """A class's own random generator, so that changing one class never changes another's rows."""
    return np.random.default_rng([seed, 1, *key.encode()])


def generated_source(
    data: Generated, wanted: tuple[tuple[str, int], ...], seed: int, samplers: tuple[Sampler, ...]
) -> ClassMembers:
    """Draw the base rows of each wanted class, given as a key and a count, from its sampler."""
    keys, counts = tuple(key for key, _ in wanted), [count for _, count in wanted]
    _require_rows(keys, data.features)
    check_generated_size(sum(counts), len(data.features))
    values = np.vstack(
        [each.draw(n, class_generator(seed, key)) for each, (key, n) in zip(samplers, wanted, strict=True)]
    )
    members = np.split(np.arange(len(values)), np.cumsum(counts)[:-1])
    return ClassMembers(keys, list(values.T), list(members), [np.arange(0)] * len(keys))


def feature_columns(table: Table, features: tuple[str, ...]) -> list[Floats]:
    columns = []
    for name in features:
        column = table[name]
        if not isinstance(column, NumberColumn):
            raise Problem("text-feature", "Column “{column}” holds text, so it cannot be a feature.", column=name)
        if (np.abs(column.values) > LARGEST).any():
            raise Problem("huge", "Column “{column}” holds a number beyond ±1e100, which is the limit.", column=name)
        columns.append(column.values)
    return columns


def _class_indices(table: Table, label: str | None, keys: tuple[str, ...]) -> Ints:
    if label is None:
        return np.full(len(table), 0 if keys else OTHER)
    column, index = table[label].as_text, {key: k for k, key in enumerate(keys)}
    return np.array([*(index.get(level, OTHER) for level in column.levels), UNKNOWN], np.int8)[column.values]


def _incomplete(columns: list[Floats], indices: Ints, fill: bool) -> Mask:
    incomplete = indices == UNKNOWN
    for column in () if fill else columns:
        incomplete |= np.isnan(column)
    return incomplete & (indices != OTHER)


def _needed(data: Loaded) -> tuple[str | None, ...]:
    """The columns in which a gap costs the row."""
    return (data.roles.label,) if data.fill_missing else (*data.features, data.roles.label)


def loaded_source(data: Loaded, keys: tuple[str, ...], *, with_test: bool) -> ClassMembers:
    columns = feature_columns(data.table, data.features)
    indices = _class_indices(data.table, data.roles.label, keys)
    indices[list(data.excluded)] = OTHER
    incomplete = _incomplete(columns, indices, data.fill_missing)
    members = {key: np.flatnonzero((indices == k) & ~incomplete) for k, key in enumerate(keys)}
    present = tuple(key for key in keys if len(members[key]))
    notes, dropped = list(data.table.notes), int(incomplete.sum())
    lost = [key for k, key in enumerate(keys) if key not in present and (indices == k).any()]
    if dropped:
        faulty = columns_at_fault(data.table, _needed(data), incomplete)
        # While a table is typed in, its rows are incomplete as a matter of course.
        is_being_typed = data.from_nothing or data.as_loaded is not None
        if lost and len(present) < 2 and not is_being_typed:
            raise too_few_complete(present, faulty)
        notes.append(
            Note(
                "dropped",
                "Rows left out for a missing value: {count:,}. Gaps: {columns}.",
                count=dropped,
                columns=faulty,
            )
        )
    _require_rows(present, data.features)
    if data.fill_missing and (cells := sum(int(np.isnan(column[indices >= 0]).sum()) for column in columns)):
        faulty = columns_at_fault(data.table, data.features, indices >= 0)
        notes.append(
            Note(
                "filled",
                "Missing cells filled by the training rows' mean: {count:,}. Gaps: {columns}.",
                count=cells,
                columns=faulty,
            )
        )
    if lost:
        notes.append(
            Note("incomplete-class", "Classes left out for having no complete row: {names}.", names=listed(lost))
        )
    if data.excluded:
        notes.append(Note("excluded", "Rows excluded by hand: {count:,}.", count=len(data.excluded)))
    if empty := [key for key in keys if key not in present and key not in lost]:
        notes.append(Note("empty-class", "Classes left out for having no rows: {names}.", names=listed(empty)))
    tested: list[Ints] = [np.arange(0)] * len(present)
    if with_test and data.test is not None:
        test_columns = feature_columns(data.test, data.features)
        tested = [len(data.table) + rows for rows in _test_members(data, data.test, test_columns, present, notes)]
        columns = [np.concatenate(pair) for pair in zip(columns, test_columns, strict=True)]
    return ClassMembers(present, columns, [members[key] for key in present], tested, dropped, tuple(notes))


def _test_members(
    data: Loaded, test: Table, columns: list[Floats], keys: tuple[str, ...], notes: list[Note]
) -> list[Ints]:
    indices = _class_indices(test, data.roles.label, keys)
    incomplete = _incomplete(columns, indices, data.fill_missing)
    if count := int(incomplete.sum()):
        faulty = columns_at_fault(test, _needed(data), incomplete)
        notes.append(
            Note(
                "test-dropped",
                "Test rows left out for a missing value: {count:,}. Gaps: {columns}.",
                count=count,
                columns=faulty,
            )
        )
    if count := int((indices == OTHER).sum()):
        notes.append(Note("test-other", "Test rows left out as their class is not in use: {count:,}.", count=count))
    members = [np.flatnonzero((indices == k) & ~incomplete) for k in range(len(keys))]
    if not any(map(len, members)):
        raise Problem("no-test-rows", "{name} has no complete row of any training class.", name=test.name)
    return list(members)
