"""Numbers that stand for a missing value, such as −999."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, listed
from statpr_core.base.progress import checked
from statpr_core.state.table import NumberColumn, Table, number_text

_NINES = [float("9" * digits + tail) for digits in range(2, 10) for tail in ("", ".9", ".99")]
USUAL_CODES = frozenset({*_NINES, *(-code for code in _NINES), -9.0, -999.25})
FAR = 2  # times the range of the column's other values
WIDE = 50  # columns, among which one is bound to end in such a number by chance

_SORTED_CODES = np.array(sorted(USUAL_CODES))

Found = dict[str, list[float]]  # the codes in each column


def guessed_codes(columns: Sequence[NumberColumn], training: Table | None) -> Found:
    """The usual codes that lie far from a column's other values, which include those of the training table."""
    found: Found = {}
    for column in checked(columns):
        values = column.values
        if USUAL_CODES.isdisjoint((float(np.fmin.reduce(values)), float(np.fmax.reduce(values)))):
            continue
        known = training.by_name.get(column.name) if training else None
        if codes := _far_codes(values, known.values if isinstance(known, NumberColumn) else values[:0]):
            found[column.name] = codes
    if found and len(columns) > WIDE and training is None:
        real = {code for code in set().union(*found.values()) if _stands_out(code, columns)}
        found = {name: kept for name, codes in found.items() if (kept := [code for code in codes if code in real])}
    return found


def _far_codes(values: Floats, known: Floats) -> list[float]:
    # What the training table kept as a number is one.
    candidates = np.setdiff1d(_SORTED_CODES, known) if len(known) else _SORTED_CODES
    present = np.concatenate([values, known])
    present = present[~np.isnan(present)]
    is_code = np.isin(present, candidates)
    if len(others := present[~is_code]) < 3 or others.min() == others.max():
        return []
    low, high = float(others.min()), float(others.max())
    codes, counts = np.unique(present[is_code], return_counts=True)
    far = []
    for code, count in zip(codes.tolist(), counts.tolist(), strict=True):
        is_far = max(low - code, code - high) > FAR * (high - low)
        if code > 0:
            # 99 is no code among values from 70 to 78, nor where most rows have it.
            far += [code] * (is_far and code > FAR * high and 2 * count < len(present))
        elif (is_far and code < FAR * low) or (low >= 0 and (code <= -99 or count > 2)):
            far.append(code)
    return far


def _stands_out(code: float, columns: Sequence[NumberColumn]) -> bool:
    """Whether, in the whole table, a code is far commoner than the ten whole numbers around it."""
    own = near = 0
    for column in columns:
        offsets = column.values[np.abs(column.values - code) <= 5] - code
        own += int((offsets == 0).sum())
        near += int((offsets == offsets.round()).sum())
    return own > 0.3 * (near - own)


def given_codes(columns: Sequence[NumberColumn], codes: Collection[float]) -> Found:
    found = {c.name: [code for code in codes if (c.values == code).any()] for c in columns} if codes else {}
    return {name: own for name, own in found.items() if own}


def without_codes(column: NumberColumn, codes: list[float]) -> NumberColumn:
    return NumberColumn(column.name, np.where(np.isin(column.values, codes), np.nan, column.values))


def note_on(found: Mapping[str, list[float]]) -> list[Note]:
    codes = listed([number_text(float(code)) for code in sorted(set().union(*found.values()))])
    note = Note(
        "missing-codes",
        "Read as a code for a missing value: {codes}, in: {columns}.",
        codes=codes,
        columns=listed(list(found)),
    )
    return [note] if found else []
