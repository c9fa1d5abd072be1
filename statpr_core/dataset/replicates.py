"""Finds replicates that no column groups: rows named `S12_1`, `S12_2`, or counted 1, 2, 3 in a column `rep`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.dataset.class_members import ClassMembers
from statpr_core.formats import names
from statpr_core.models.steps.fill import known_means
from statpr_core.state.project import Loaded
from statpr_core.state.table import Column, TextColumn

COUNTERS = frozenset({"rep", "replicate", "repeat", "repetition", "scan", "反復"})
JUDGED_ROWS, JUDGED_FEATURES = 2_000, 500
FEW_GROUPS = 3  # for each class; fewer are kinds or batches
STANDARD_ERRORS = 3  # by which replicates are more alike than other rows of their class

# A short number or a letter, set off from the rest of a name, and perhaps a file's suffix after it.
_ENDING = re.compile(r"(?<=.)(?:(?:[\W_]+|(?<=\d)(?=\D))[a-z]*\d{1,2}\)?|(?:[\W_]+|(?<=\d))[a-z])$", re.IGNORECASE)
_FILE_SUFFIX = re.compile(r"\.[a-z]\w{1,3}$", re.IGNORECASE)

Numbering = Callable[[Ints], Ints]  # from rows of the table, in order, to a number that replicates share


def find_replicates(data: Loaded, classes: ClassMembers, used: Ints) -> tuple[str, Ints] | None:
    """The column that marks replicates, and a number for each used row that its replicates share.

    A name or a counter only suggests them. The features must bear it out.
    """
    for name, numbering in _candidates(data):
        labels = np.empty(len(classes.columns[0]), int)
        for k, rows in enumerate(classes.members):
            labels[rows] = k
        judged = used[:JUDGED_ROWS]
        numbers = numbering(judged)
        sizes = np.unique(numbers, return_counts=True)[1]
        shared = sizes[sizes > 1]
        # Serial names, `S_1` to `S_150`, give one group of the short numbers, and leave the rest alone.
        is_several = len(shared) >= FEW_GROUPS * max(len(np.unique(labels[judged])), 2)
        is_most = 2 * shared.sum() >= len(judged)
        if is_several and is_most and _are_alike(numbers, classes.columns, judged, labels[judged]):
            return name, numbering(used)
    return None


def _candidates(data: Loaded) -> Iterator[tuple[str, Numbering]]:
    table, roles = data.table, data.roles
    if roles.row_id is not None and isinstance(column := table[roles.row_id], TextColumn):
        yield column.name, partial(_by_stem, column)
    for name in sorted(table.names_besides(roles.features) - {roles.label}):
        if names.is_named_as(name, COUNTERS):
            yield name, partial(_by_run, table[name])


def _by_stem(column: TextColumn, rows: Ints) -> Ints:
    """Rows share a number if their names differ only in the ending. A row with no name stands alone."""
    numbers: dict[str | int, int] = {}
    stems = (_ENDING.sub("", _FILE_SUFFIX.sub("", column.cell(row)[-200:])) or row for row in rows.tolist())
    return np.array([numbers.setdefault(stem, len(numbers)) for stem in stems])


def _by_run(counter: Column, rows: Ints) -> Ints:
    """Rows share a number until their counter starts again."""
    values = np.where(counter.missing, np.nan, counter.values)
    return np.r_[0, np.cumsum(~(np.diff(values) > 0))][rows]


def _are_alike(numbers: Ints, columns: Sequence[Floats], rows: Ints, labels: Ints) -> bool:
    """Whether rows with one number deviate from their class's mean in the same direction, beyond chance."""
    order = numbers.argsort(kind="stable")
    is_pair = np.diff(numbers[order]) == 0
    values = np.column_stack([column[rows] for column in columns[:: -(-len(columns) // JUDGED_FEATURES)]])
    signs = np.empty(values.shape)  # which have no unit, and which no outlier can sway
    for own in (labels == k for k in np.unique(labels)):
        means = known_means(values[own], ~np.isnan(values[own]))
        signs[own] = np.nan_to_num(np.sign(values[own] - means))
        signs[own] -= signs[own].mean(axis=0)
    agreements = np.einsum("ij,ij->i", signs[order[:-1][is_pair]], signs[order[1:][is_pair]])
    return bool(agreements.sum() > STANDARD_ERRORS * np.sqrt(agreements @ agreements))
