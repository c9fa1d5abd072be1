"""Fitting the columns of a test file, or of new samples, to those of the training table."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import names
from statpr_core.formats.numbers import is_missing, is_quantity, parse_alone
from statpr_core.state.table import NumberColumn, Roles, Table, unused_name

JUDGED_ROWS = 20
END_COLUMNS = 50  # at each end of a wide table, which is where a shift shows


def matched_names(
    found: Sequence[str], sample: Sequence[Sequence[str]], roles: Roles, like: Table
) -> tuple[list[str], list[Note]]:
    """The file's columns under their training names."""
    used = [name for name in (*roles.features, roles.label, roles.row_id, roles.counts) if name is not None]
    result = list(found)
    notes = []
    if all(map(names.is_unnamed, found)) or all(map(names.is_unnamed, roles.features)):
        result = _by_position(found, sample, roles, like)
        notes.append(Note("by-position", "The columns were matched to the training data by position."))
    else:
        spare = defaultdict(list)
        for at, name in enumerate(found):
            if name not in like.by_name:
                spare[names.loosely(name)].append(at)
        for name in sorted(set(used).difference(found)):
            if len(close := spare.pop(names.loosely(name), [])) == 1:
                result[close[0]] = name
    present = set(result)
    if absent := [name for name in roles.features if name not in present]:
        raise Problem(
            "missing-features",
            "The file lacks these features of the training data: {columns}. Its columns are: {found}.",
            columns=listed(absent, 20),
            found=listed(list(found), 20),
        )
    return result, notes


def _by_position(found: Sequence[str], sample: Sequence[Sequence[str]], roles: Roles, like: Table) -> list[str]:
    """Names by position: in the order of the training table's columns, or of some of them, perhaps after an ID."""
    filled = [at for at, cells in enumerate(sample) if any(cell.strip() for cell in cells)]
    every, features = list(like.by_name), set(roles.features)
    orders = [
        every,
        list(roles.features),
        [name for name in every if name != roles.label],
        [name for name in every if name in features or name == roles.label],
    ]
    if filled and _could_be_ids(sample[filled[0]]):
        row_id = roles.row_id if roles.row_id and roles.row_id not in features else unused_name("ID", like.by_name)
        orders += [[row_id, *orders[1]], [row_id, *orders[3]]]
    for positions in (filled, range(len(found))):
        fitting = [order for order in orders if len(order) == len(positions)]
        if fitting:
            columns = [sample[at] for at in positions]
            best = min(fitting, key=lambda order: _misfits(order, columns, roles, like))
            placed = dict(zip(positions, best, strict=True))
            return [placed.get(at, f"{name} (empty)") for at, name in enumerate(found)]
    raise Problem(
        "column-count",
        "Without names to match, the file needs {expected} columns in this order, but it has {found}: {columns}.",
        expected=len(features),
        found=len(filled),
        columns=listed(roles.features, 20),
    )


def _could_be_ids(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) and all(cell.strip().isdigit() or not is_quantity(cell) for cell in cells)


def _misfits(order: list[str], sample: list[Sequence[str]], roles: Roles, like: Table) -> float:
    """How unlike their training columns the first cells are: of another kind, of no known class, or out of range."""
    count = 0.0
    pairs = list(zip(order, sample, strict=True))
    for name, cells in pairs[:END_COLUMNS] + pairs[END_COLUMNS:][-END_COLUMNS:]:
        if name == roles.row_id or name not in like.by_name:
            count += 0 if _could_be_ids(cells) else min(len(cells), JUDGED_ROWS) / 2
            continue
        column, present = like[name], [cell.strip() for cell in cells[:JUDGED_ROWS] if not is_missing(cell)]
        count += sum(isinstance(column, NumberColumn) != is_quantity(cell) for cell in present)
        if isinstance(column, NumberColumn) and len(known := column.values[~column.missing]):
            values = np.array([parse_alone(cell) for cell in present])
            if name == roles.label:
                count += np.count_nonzero(~np.isin(values, known))
            else:
                low, high = float(known.min()), float(known.max())
                count += np.count_nonzero((values < low - (high - low) / 4) | (values > high + (high - low) / 4)) / 2
    return count
