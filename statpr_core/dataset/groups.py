"""Finds the rows that must stay on one side of every split: replicates, and rows that were entered more than once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.messages import Note, listed
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.class_members import ClassMembers
from statpr_core.dataset.replicates import find_replicates
from statpr_core.state.project import Loaded
from statpr_core.state.settings import Validation
from statpr_core.state.table import MISSING

FEW_COPIES = 3  # so many repeated rows are no pattern; iris has one
BEYOND_CHANCE = 10  # copies make this many times the equal pairs that chance would
COMMON_ROW = 0.05  # a row that is this share of a table, such as all zeros, is a usual value and no copy
STANDS_OUT = 3  # and it occurs this many times as often as all but a few other rows
ALONE = 0.1  # where fewer rows than this share occur once, the features are coarse, and any row may be a usual value
MOST_COMPARED = 32  # columns that are tried as the only difference between two rows


@dataclass(frozen=True, eq=False)
class Groups:
    """A group number for each row, if there are groups, and notes on how they were found."""

    numbers: Ints | None = None  # for each row of the columns; None where every row stands alone
    notes: tuple[Note, ...] = ()


def find_groups(data: Loaded, classes: ClassMembers, validation: Validation) -> Groups:
    """Group the rows by the group column, or else as replicates; and as copies.

    Groups are numbered by their first rows, so their names have no say.
    """
    used, size = np.sort(np.concatenate(classes.members)), len(classes.columns[0])
    firsts, notes, is_searched = [], [], validation.group_copies and not data.is_counted
    if (name := data.roles.group) is not None:
        firsts.append(_first_of_group(data.table[name].as_text.values[used]))
        notes += _column_notes(data, name, len(np.unique(firsts[0])), classes)
    elif is_searched and validation.group_replicates and (replicates := find_replicates(data, classes, used)):
        firsts.append(_first_equal(replicates[1]))
        notes.append(
            Note(
                "replicates",
                "Rows that “{column}” marks as replicates are held out together: {count:,} groups.",
                column=replicates[0],
                count=len(np.unique(firsts[0])),
            )
        )
    if is_searched and any(map(len, classes.tested)):
        notes += _test_copy_notes(classes, used)
    if is_searched and (copies := copied_rows(classes.columns, used)) is not None:
        merged = _merged(firsts[0], copies) if firsts else copies
        if not firsts or len(np.unique(merged)) < len(np.unique(firsts[0])):
            count = len(used) - len(np.unique(copies))
            notes.append(Note("copies", "Rows that copy another, and are held out with it: {count:,}.", count=count))
        firsts = [merged]
    if not firsts or len(np.unique(firsts[0])) == len(used):
        return Groups(None, tuple(notes))
    numbers = np.arange(size)
    numbers[used] = used[firsts[0]]
    if alone := [key for key, rows in zip(classes.keys, classes.members, strict=True) if not np.ptp(numbers[rows])]:
        notes.append(
            Note(
                "class-in-one-group",
                "Classes that lie within one group, so that no fold can both learn and test them: {names}.",
                names=listed(alone),
            )
        )
    return Groups(numbers, tuple(notes))


def groups_in_test_file(data: Loaded, positions: Ints, values: Floats, *, group_copies: bool) -> Ints | None:
    """The groups among the test file's rows, found in the same way. Only an interval has a use for them."""
    alone: Ints = np.arange(len(positions))
    firsts = alone
    if data.test is not None and (name := data.roles.group) is not None and name in data.test.by_name:
        firsts = _first_of_group(data.test[name].as_text.values[positions - len(data.table)])
    may_be_copies = group_copies and data.test is not None and not (data.is_counted or data.test.counted) and len(alone)
    if may_be_copies and (copies := copied_rows(list(values.T), alone)) is not None:
        firsts = _merged(firsts, copies)
    return None if (firsts == alone).all() else firsts


def _first_of_group(codes: Ints) -> Ints:
    """Each row's first row with the same value in a group column. A row with none stands alone."""
    return _first_equal(np.where(codes == MISSING, -1 - np.arange(len(codes)), codes))


def _column_notes(data: Loaded, name: str, count: int, classes: ClassMembers) -> list[Note]:
    notes = [
        Note(
            "groups", "Rows with the same “{column}” are held out together: {count:,} groups.", column=name, count=count
        )
    ]
    if data.test is not None and name in data.test.by_name and any(map(len, classes.tested)):
        trained, tested = data.table[name].as_text, data.test[name].as_text
        codes = np.unique(trained.values[np.concatenate(classes.members)])
        levels = {trained.levels[code] for code in codes[codes != MISSING]}
        is_seen = np.array([*(level in levels for level in tested.levels), False])
        if seen := int(is_seen[tested.values[np.concatenate(classes.tested) - len(data.table)]].sum()):
            notes.append(
                Note(
                    "groups-in-test",
                    "Test rows whose “{column}” also occurs in the training rows: {count:,}. If those are the same "
                    "specimens, the test flatters the model.",
                    column=name,
                    count=seen,
                )
            )
    return notes


def _test_copy_notes(classes: ClassMembers, used: Ints) -> list[Note]:
    copies = copied_rows(classes.columns, np.concatenate([used, *map(np.unique, classes.tested)]))
    if copies is None or not (count := int(np.count_nonzero(copies[len(used) :] < len(used)))):
        return []
    return [
        Note("copies-in-test", "Test rows that copy a training row, which flatters the model: {count:,}.", count=count)
    ]


def copied_rows(columns: Sequence[Floats], used: Ints) -> Ints | None:
    """For each of the used rows, the first of them that it is a copy of, or itself. None if there are no copies.

    Equal rows are copies when there are more than a few, and far more than chance gives for features that fine.
    """
    suspects, hashes = np.arange(len(used)), np.zeros(len(used), np.uint64)
    for j, column in enumerate(columns):
        checkpoint()
        hashes += _hashed(column.take(used[suspects]), j)
        # Most tables are cleared by their first few columns.
        if j & (j + 1) == 0 or j == len(columns) - 1:
            ordered = np.sort(hashes)
            if len(repeated := ordered[1:][ordered[1:] == ordered[:-1]]) <= FEW_COPIES:
                return None
            if 4 * len(repeated) < len(hashes):
                kept = np.isin(hashes, repeated)
                suspects, hashes = suspects[kept], hashes[kept]
    first = _first_equal(hashes)
    sizes = np.bincount(first, minlength=len(first))
    is_common = _is_common(sizes, len(used))
    counted = sizes[~is_common]
    if np.count_nonzero(counted > 1) <= FEW_COPIES:
        return None
    ordinary = np.delete(used, suspects[is_common[first]])
    if not _is_beyond_chance(_pairs(counted), columns, ordinary):
        return None
    copies = np.arange(len(used))
    copies[suspects] = np.where(is_common[first], suspects, suspects[first])
    return copies


def _is_common(sizes: Ints, n_rows: int) -> Mask:
    """Which sets of equal rows are a usual value. Many large sets, among rows that occur once, are copies."""
    is_large = sizes > max(COMMON_ROW * n_rows, 20)
    if n_rows - sizes[sizes > 1].sum() < ALONE * n_rows:
        return is_large
    return is_large & (sizes > STANDS_OUT * np.sort(sizes)[-FEW_COPIES - 1])


def _is_beyond_chance(equal_pairs: float, columns: Sequence[Floats], rows: Ints) -> bool:
    """Chance is judged twice: as if the features were independent, and by the rows that differ in only one.

    Coarse features that go together make many equal rows, but then also many that are nearly equal.
    """
    most, all_pairs = equal_pairs / BEYOND_CHANCE, len(rows) * (len(rows) - 1) / 2
    hashes, agreement = np.zeros(len(rows), np.uint64), np.empty(len(columns))
    for j, column in enumerate(columns):
        checkpoint()
        hashes += (own := _hashed(column.take(rows), j))
        agreement[j] = _equal_pairs(own) / all_pairs
    varying = np.flatnonzero(agreement < 1)
    if len(varying) == 1:
        return _adjacent_pairs(columns[varying[0]].take(rows)) <= most
    if all_pairs * agreement.prod() > most:
        return False
    expected = 0.0
    for j in varying[np.argsort(-agreement[varying], kind="stable")[:MOST_COMPARED]].tolist():
        checkpoint()
        nearly_equal = _equal_pairs(hashes - _hashed(columns[j].take(rows), j)) - equal_pairs
        expected = max(expected, nearly_equal * agreement[j] / (1 - agreement[j]))
    return expected <= most


def _adjacent_pairs(values: Floats) -> float:
    """Pairs that are one least step apart. In a single feature, chance makes about as many equal ones."""
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    steps = np.diff(distinct)
    return float((counts[1:] * counts[:-1])[steps < 1.5 * steps.min(initial=np.inf)].sum())


def _hashed(values: Floats, column: int) -> Ints:
    """64 well-mixed bits for each value, which add up to a hash of the row."""
    bits = (values + 0.0).view(np.uint64) + np.uint64(column + 1)  # −0 becomes 0
    for _ in range(2):
        bits ^= bits >> np.uint64(32)
        bits *= np.uint64(0x9E3779B97F4A7C15)
    return bits


def _pairs(sizes: Ints) -> float:
    return float(sizes @ (sizes - 1.0)) / 2


def _equal_pairs(keys: Ints) -> float:
    return _pairs(np.unique(keys, return_counts=True)[1])


def _first_equal(keys: Ints) -> Ints:
    _, firsts, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return firsts[inverse]


def _merged(one: Ints, other: Ints) -> Ints:
    """Each row's first row, where rows are joined by either of two groupings."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    rows = np.tile(np.arange(len(one)), 2)
    links = coo_array((np.ones(len(rows)), (rows, np.r_[one, other])), shape=(len(one),) * 2)
    return _first_equal(connected_components(links, directed=False)[1])
