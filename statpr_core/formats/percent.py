"""Per cent signs. `45%` is 0.45, as in a spreadsheet, except among numbers that are written as 45."""

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.messages import Note, listed
from statpr_core.state.table import NumberColumn, Table

LARGEST_FRACTION = 2.0  # a column that is typically above this is not taken to hold fractions


def has_sign(cell: str) -> bool:
    return "%" in cell or "％" in cell


def as_points(fractions: Floats) -> Floats:
    """Fractions as percentage points: 0.07 gives 7, and not 7.000000000000001."""
    with np.errstate(over="ignore", invalid="ignore"):
        points = fractions * 100
        return np.where(np.abs(points) < 1e4, points.round(11), points)


def _typical(values: Floats) -> float:
    """The median magnitude, zeros aside; NaN if there is none."""
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    return float(np.quantile(sizes, 0.5, method="lower")) if len(sizes) else np.nan


def _are_points(known: Floats, fractions: Floats, presumed: bool = False) -> bool:
    """Whether `known` are percentage points: large, and far above `fractions`. If `presumed`, either is enough."""
    size = _typical(known)
    large, nearer = size > LARGEST_FRACTION, size / 10 > _typical(fractions)
    return (large or nearer or np.isnan(size)) if presumed else (large and nearer)


def typed_into(table: Table, column: str, fraction: float) -> float:
    """The value of a percentage that is typed into a cell."""
    held, typed = table[column], np.array([fraction])
    if table.percent_in_points and isinstance(held, NumberColumn) and _are_points(held.values, typed, True):
        return float(as_points(typed)[0])
    return fraction


def on_one_scale(column: NumberColumn, signed: Mask) -> NumberColumn:
    """Put the cells that had a per cent sign (`signed`) and those that had none on the scale of the majority."""
    values, bare = column.values, ~signed & ~column.missing
    if not _are_points(values[bare], values[signed]):
        return column
    if signed.sum() >= bare.sum():
        return NumberColumn(column.name, np.where(bare, values / 100, values))
    return NumberColumn(column.name, np.where(signed, as_points(values), values))


def scaled_like(column: NumberColumn, is_signed: bool, training: Table) -> NumberColumn:
    """A column of new rows on the scale of the training table's."""
    known = training[column.name]
    if not isinstance(known, NumberColumn):
        return column
    if is_signed:
        convert = _are_points(known.values, column.values, training.percent_in_points)
    else:
        convert = training.percent_in_points and _fit_only_as_points(known, column)
    return NumberColumn(column.name, as_points(column.values)) if convert else column


def _fit_only_as_points(known: NumberColumn, new: NumberColumn) -> bool:
    """Whether new values are a hundred times too small, as when a workbook holds 45% as a bare 0.45."""
    old, given = known.values[~known.missing & (known.values != 0)], new.values[~new.missing]
    if not len(old) or not len(given) or _typical(old) <= LARGEST_FRACTION:
        return False
    low, high = np.quantile(np.abs(old), [0.05, 1], method="lower")
    return bool(np.abs(given).max() <= min(LARGEST_FRACTION, low / 2) and low / 200 <= _typical(given) <= high / 50)


def notes_on(mixed: list[str], converted: list[str]) -> list[Note]:
    notes = [
        Note(
            "percent-mixed",
            "Cells with and without a per cent sign were put on one scale in: {columns}.",
            columns=listed(mixed),
        ),
        Note(
            "percent-points",
            "To match the training data, 45% or 0.45 was read as 45 in: {columns}.",
            columns=listed(converted),
        ),
    ]
    return [note for note in notes if note.values["columns"]]
