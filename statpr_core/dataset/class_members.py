"""Which rows belong to which class, for loaded and for generated data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.limits import check_generated_size
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.dataset.counts import repeated, row_counts, rows_counted
from statpr_core.dataset.gaps import columns_at_fault, too_few_complete
from statpr_core.formats.roles import notes_under
from statpr_core.maths.categories import UNSEEN, Category
from statpr_core.maths.distributions import Sampler
from statpr_core.state.encoding import require_few_levels
from statpr_core.state.project import Generated, Loaded
from statpr_core.state.table import Table

OTHER, UNKNOWN = -1, -2  # a class that is not wanted; a missing label


@dataclass(frozen=True, eq=False)
class ClassMembers:
    """The feature columns, and which of their rows belong to each class."""

    keys: tuple[str, ...]
    columns: Sequence[Floats]  # as `Encoding.coded` gives them
    members: list[Ints]  # each class's rows of the columns, each as often as its count says
    tested: list[Ints]  # and its rows from the test file
    dropped: int = 0
    notes: tuple[Note, ...] = ()
    categories: tuple[Category, ...] = ()  # knowing which levels the members lack
    matrix: Floats | None = None  # the features, where the columns are views of one array


def _require_rows(keys: tuple[str, ...], features: tuple[str, ...]) -> None:
    if not features:
        raise Problem("no-features", "No feature is chosen: a feature is a column of numbers or categories.")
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
    return ClassMembers(keys, list(values.T), list(members), [np.arange(0)] * len(keys), matrix=values)


def _class_indices(table: Table, label: str | None, keys: tuple[str, ...]) -> Ints:
    if label is None:
        return np.full(len(table), 0 if keys else OTHER)
    column, index = table[label].as_text, {key: k for k, key in enumerate(keys)}
    return np.array([*(index.get(level, OTHER) for level in column.levels), UNKNOWN], np.int8)[column.values]


def _incomplete(table: Table, data: Loaded, counts: Floats | None, indices: Ints) -> Mask:
    incomplete = indices == UNKNOWN
    if counts is not None:
        incomplete |= np.isnan(counts)
    for name in () if data.fill_missing else table.incomplete.intersection(data.roles.features):
        incomplete |= table[name].missing
    return incomplete & (indices != OTHER)


def _needed(data: Loaded) -> tuple[str | None, ...]:
    """The columns in which a gap costs the row."""
    return (*(() if data.fill_missing else data.roles.features), data.roles.label, data.roles.counts)


def loaded_source(data: Loaded, keys: tuple[str, ...], *, with_test: bool) -> ClassMembers:
    require_few_levels(data.table, data.encoding.categories)
    columns, counts = data.encoding.coded(data.table), row_counts(data.table, data)
    indices = _class_indices(data.table, data.roles.label, keys)
    indices[list(data.excluded)] = OTHER
    incomplete = _incomplete(data.table, data, counts, indices)
    members = {key: repeated((indices == k) & ~incomplete, counts) for k, key in enumerate(keys)}
    present = tuple(key for key in keys if len(members[key]))
    notes, dropped = list(notes_under(data.roles, data.table.notes)), rows_counted(incomplete, counts)
    lost = [key for k, key in enumerate(keys) if key not in present and (incomplete & (indices == k)).any()]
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
        faulty = columns_at_fault(data.table, data.roles.features, indices >= 0)
        notes.append(
            Note(
                "filled",
                "Missing cells filled by the training rows' mean: {count:,}. Gaps: {columns}.",
                count=cells,
                columns=faulty,
            )
        )
    if data.fill_missing and not data.table.incomplete.isdisjoint(data.encoding.category_named):
        notes.append(Note("filled-levels", "A gap in a category takes the training rows' commonest level."))
    if data.roles.counts is not None:
        notes.append(
            Note(
                "counts",
                "Each row stands for as many rows as “{column}” says: {count:,} in all.",
                column=data.roles.counts,
                count=sum(map(len, members.values())),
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
    categories = _as_used(data, columns, list(members.values()))
    tested: list[Ints] = [np.arange(0)] * len(present)
    matrix = data.encoding.matrix(data.table)
    if with_test and data.test is not None:
        test_columns = data.encoding.coded(data.test)
        unseen = _unseen(data, test_columns, categories)
        tested = [len(data.table) + rows for rows in _test_members(data, data.test, unseen, present, notes)]
        columns, matrix = [np.concatenate(pair) for pair in zip(columns, test_columns, strict=True)], None
    own = [members[key] for key in present]
    return ClassMembers(present, columns, own, tested, dropped, tuple(notes), categories, matrix)


def _as_used(data: Loaded, columns: Sequence[Floats], members: list[Ints]) -> tuple[Category, ...]:
    """The categories, each with the levels that none of these rows has."""
    found = []
    for category in data.encoding.categories:
        coded = columns[data.roles.features.index(category.name)]
        levels = np.concatenate([coded.take(rows) for rows in members])
        sizes = np.bincount(levels[levels >= 0].astype(int), minlength=len(category.levels))
        found.append(replace(category, absent=frozenset(np.flatnonzero(sizes == 0).tolist())))
    return tuple(found)


def _unseen(data: Loaded, columns: Sequence[Floats], categories: tuple[Category, ...]) -> dict[str, Mask]:
    """By category, the rows whose level no training row has."""
    coded = dict(zip(data.roles.features, columns, strict=True))
    return {each.name: np.isin(coded[each.name], [UNSEEN, *each.absent]) for each in categories}


def _test_members(
    data: Loaded, test: Table, unseen: dict[str, Mask], keys: tuple[str, ...], notes: list[Note]
) -> list[Ints]:
    indices, counts = _class_indices(test, data.roles.label, keys), row_counts(test, data)
    incomplete = _incomplete(test, data, counts, indices)
    if count := rows_counted(incomplete, counts):
        faulty = columns_at_fault(test, _needed(data), incomplete)
        notes.append(
            Note(
                "test-dropped",
                "Test rows left out for a missing value: {count:,}. Gaps: {columns}.",
                count=count,
                columns=faulty,
            )
        )
    if count := rows_counted(indices == OTHER, counts):
        notes.append(Note("test-other", "Test rows left out as their class is not in use: {count:,}.", count=count))
    usable = (indices >= 0) & ~incomplete
    unseen = {name: rows for name, rows in unseen.items() if (rows & usable).any()}
    if unseen:
        is_new = usable & np.any(list(unseen.values()), axis=0)
        usable &= ~is_new
        notes.append(
            Note(
                "test-unseen",
                "Test rows left out for a level that no training row has: {count:,}. Columns: {columns}.",
                count=rows_counted(is_new, counts),
                columns=listed(list(unseen)),
            )
        )
    members = [repeated((indices == k) & usable, counts) for k in range(len(keys))]
    if not any(map(len, members)):
        raise Problem("no-test-rows", "{name} has no complete row of any training class.", name=test.name)
    return list(members)
