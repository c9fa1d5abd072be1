"""Fitting the columns of a test file, or of new samples, to those of the training table."""

from collections.abc import Sequence

from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import names
from statpr_core.formats.numbers import is_quantity
from statpr_core.state.table import NumberColumn, Roles, Table


def matched_names(
    found: Sequence[str], sample: Sequence[Sequence[str]], roles: Roles, like: Table
) -> tuple[list[str], list[Note]]:
    """The file's columns under their training names."""
    used = [name for name in (*roles.features, roles.label, roles.row_id) if name is not None]
    result = list(found)
    notes = []
    if all(map(names.is_unnamed, found)) or all(map(names.is_unnamed, roles.features)):
        result = _by_position(found, sample, roles, like)
        notes.append(Note("by-position", "The columns were matched to the training data by position."))
    else:
        spare = [name for name in found if name not in like.by_name]
        for name in sorted(set(used).difference(found)):
            if close := names.find_name(name, spare):
                result[result.index(close)] = name
                spare.remove(close)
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
    filled = [at for at, cells in enumerate(sample) if any(cell.strip() for cell in cells)]
    every, features = list(like.by_name), set(roles.features)
    orders = [
        every,
        list(roles.features),
        [name for name in every if name != roles.label],
        [name for name in every if name in features or name == roles.label],
    ]
    for positions in (filled, range(len(found))):
        fitting = [order for order in orders if len(order) == len(positions)]
        if fitting:
            best = min(fitting, key=lambda order: _misfits(order, [sample[at] for at in positions], like))
            placed = dict(zip(positions, best, strict=True))
            return [placed.get(at, f"{name} (empty)") for at, name in enumerate(found)]
    raise Problem(
        "column-count",
        "Without names to match, the file needs {expected} columns in this order, but it has {found}: {columns}.",
        expected=len(features),
        found=len(filled),
        columns=listed(roles.features, 20),
    )


def _misfits(order: list[str], sample: list[Sequence[str]], like: Table) -> int:
    """Cells of the first row that are unlike their columns."""
    return sum(
        isinstance(like[name], NumberColumn) != is_quantity(cells[0]) for name, cells in zip(order, sample, strict=True)
    )
