"""Finds the column that says which rows are replicates of one specimen."""

import re
from collections.abc import Sequence

import numpy as np

from statpr_core.base.arrays import Ints
from statpr_core.formats import names
from statpr_core.state.table import Column, NumberColumn, TextColumn

FEW, MANY = 3, 10  # values
EDGE = 20  # unless it is named like one, a column of numbers is tried only this near an end of the table
FIRST_ROWS = 2_000
CHANCE = 1e-4  # that so many values would each lie within one class by luck


def find_group(candidates: Sequence[Column], label: Column | None, features: Sequence[Column]) -> str | None:
    """The first column that is named like a specimen and repeats, else one whose values each lie within one class."""
    classes = None if label is None else label.as_text.values
    # Row numbers repeat where two files were joined.
    candidates = [column for column in candidates if not names.is_one_of(column.name, names.ROW_INDEX)]
    named = [column for column in candidates if _is_named(column, classes)]
    if named:
        # Several samples may come from one patient, and then the patient is what must be held out.
        return min(named, key=lambda c: (not names.is_named_as(c.name, names.INDIVIDUAL), _count(c))).name
    if classes is None:
        return None
    edges = {*candidates[:EDGE], *candidates[-EDGE:]}
    tried = [column for column in candidates if isinstance(column, TextColumn) or column in edges]
    nested = [column for column in tried if _is_nested(column, classes, features)]
    return max(nested, key=lambda column: isinstance(column, TextColumn)).name if nested else None


def _codes(column: Column) -> Ints | None:
    """A code for each row: equal for equal values, rising with numbers, negative where missing.

    None if it cannot group.
    """
    if isinstance(column, TextColumn):
        return column.values
    if (column.values[:FIRST_ROWS] % 1 > 0).any() or (np.diff(column.values) > 0).all():
        return None
    return np.where(column.missing, -1, np.unique(column.values, return_inverse=True)[1])


def _sizes(codes: Ints) -> Ints:
    sizes = np.bincount(codes[codes >= 0])
    return sizes[sizes > 0]


def _count(column: Column) -> int:
    return len(column.as_text.levels)


def _is_named(column: Column, classes: Ints | None) -> bool:
    """Whether the name marks repeated specimens.

    A patient always is one; a plant or a sample only if there are many.
    """
    is_sure, is_id = names.is_named_as(column.name, names.INDIVIDUAL), names.ends_in(column.name, names.IDENTIFIER)
    is_specimen = names.is_named_as(column.name, names.SPECIMEN)
    if not (is_sure or is_id or is_specimen) or (codes := _codes(column)) is None:
        return False
    sizes = _sizes(codes)
    repeats = sizes.sum() - len(sizes)
    if classes is not None and len(_pairs(codes, classes)[0]) <= len(_sizes(classes)):
        return False  # the classes under other names
    if is_sure:
        return bool(len(sizes) >= FEW and repeats)
    may_be_count = isinstance(column, NumberColumn) and not (is_id or names.is_named_as(column.name, names.SAMPLE))
    if may_be_count and not (_is_even(sizes) or _is_in_runs(codes)):
        return False  # a leaf number may be the number of leaves
    is_numbered = isinstance(column, NumberColumn) or _has_digits(column)
    least = 2 * MANY if not is_specimen else FEW + 2 if is_numbered else MANY
    return bool(len(sizes) >= least and repeats > max(FEW, 0.02 * sizes.sum()))


def _is_even(sizes: Ints) -> bool:
    """Whether most values have the same number of rows, as they have by design."""
    return bool(len(sizes) and np.bincount(sizes)[2:].max(initial=0) >= 0.8 * len(sizes))


def _is_in_runs(codes: Ints) -> bool:
    """Whether the rows of a value stand together."""
    return bool(np.count_nonzero(np.diff(codes[codes >= 0])) < 1.1 * len(_sizes(codes)))


def _has_digits(column: TextColumn) -> bool:
    return all(re.search(r"\d", level) for level in column.levels[:50])


def _pairs(codes: Ints, classes: Ints) -> tuple[Ints, Ints]:
    """The distinct pairs of a value and a class, in the order of the values."""
    both, width = (codes >= 0) & (classes >= 0), int(classes.max(initial=0)) + 1
    return np.divmod(np.unique(codes[both].astype(np.int64) * width + classes[both]), width)


def _is_nested(column: Column, classes: Ints, features: Sequence[Column]) -> bool:
    """Whether it has many small sets of rows, which lie within one class far more often than luck allows."""
    if not _may_be_nested(column, classes) or (codes := _codes(column)) is None:
        return False
    codes = np.where(classes >= 0, codes, -1)
    sizes, labelled = _sizes(codes), int(np.count_nonzero(classes >= 0))
    shares = _sizes(classes) / max(labelled, 1)
    repeated = sizes[sizes > 1]
    if len(sizes) < 2 * max(len(shares), FEW) or 2 * repeated.sum() < labelled:
        return False
    values, their_classes = _pairs(codes, classes)
    distinct, counts = np.unique(repeated, return_counts=True)
    pure = np.maximum((shares ** distinct[:, None]).sum(axis=1), 1e-300)  # the chance of it, for each size
    # A slip in one label must not hide the replicates.
    if len(values) - len(sizes) > 0.08 * (counts @ (1 - pure)) or counts @ np.log(pure) > np.log(CHANCE):
        return False
    if 4 * sizes.max() > sizes.sum() or _are_copies(column, codes, features):
        return False
    is_even, in_runs = _is_even(sizes), _is_in_runs(codes)
    if isinstance(column, TextColumn):
        # A few words that recur at random, as the kinds of a fruit do, are a category.
        return bool(_has_digits(column) or len(sizes) >= (MANY if is_even or in_runs else 2 * MANY))
    # A measurement that separates the classes changes class only a few times from its least value to its greatest.
    if np.count_nonzero(np.diff(their_classes)) >= max(2 * len(shares), len(sizes) / 5):
        return True
    numbers = np.unique(column.values[codes >= 0])
    is_serial = np.median(np.diff(numbers)) == 1 and (numbers[0] <= 1 or numbers[0] >= 100)
    return bool((is_serial and (is_even or in_runs)) or (numbers[0] >= 1000 and is_even and in_runs))


def _may_be_nested(column: Column, classes: Ints) -> bool:
    """A quick screen for `_is_nested`, on the rows with the least values, which spares a long table's columns
    the sorting.
    """
    if len(classes) <= 10 * FIRST_ROWS:
        return True
    spread = np.sort(column.values[:: len(classes) // FIRST_ROWS])
    spread = spread[spread >= 0] if isinstance(column, TextColumn) else spread[~np.isnan(spread)]
    if not len(spread) or (spread % 1).any():
        return False
    rows = np.flatnonzero((column.values <= spread[len(spread) // 100]) & ~column.missing)
    codes = np.unique(column.values[rows], return_inverse=True)[1]
    distinct = codes.max() + 1
    return bool(len(_pairs(codes, classes[rows])[0]) < 1.1 * distinct < len(rows))


def _are_copies(column: Column, codes: Ints, features: Sequence[Column]) -> bool:
    """Whether a column of numbers repeats only because whole rows were entered twice."""
    others = [other.values for other in features if other is not column][:EDGE]
    if isinstance(column, TextColumn) or not others:
        return isinstance(column, NumberColumn)
    order = np.argsort(codes, kind="stable")[np.count_nonzero(codes < 0) :]
    is_repeat = np.diff(codes[order]) == 0
    differs = np.any([np.abs(np.diff(values[order])) > 0 for values in others], axis=0)
    return bool(differs[is_repeat].mean() < 0.5)
