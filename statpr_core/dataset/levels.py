"""Which features are measurements, and which only take levels: a category's indicators, and yes/no features."""

import numpy as np

from statpr_core.base.arrays import Ints, Mask
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.maths.categories import indicator_mask

YES_NO_CODES = ((0, 1), (1, 2), (-1, 1))
FEWEST_ROWS = 10  # fewer may have just two values by chance
_MEMO = "measurements"


def measurements(rows: ArrangedRows) -> Ints:
    """The places of the features that are neither. They are found once, since every frame asks."""
    found: Ints | None = rows.memo.get(_MEMO)
    if found is None:
        found = np.flatnonzero(~(indicator_mask(rows.categories, len(rows.features)) | _is_yes_no(rows)))
        rows.memo[_MEMO] = found
    return found


def _is_yes_no(rows: ArrangedRows) -> Mask:
    found = np.zeros(len(rows.features), bool)
    if len(rows) < FEWEST_ROWS:
        return found
    # A few rows rule out nearly every measurement.
    few = slice(None, None, len(rows) // FEWEST_ROWS)
    is_possible = np.isin(rows.values[few], YES_NO_CODES) | (rows.filled is not None and rows.filled[few])
    for j in np.flatnonzero(is_possible.all(axis=0)).tolist():
        known = rows.values[:, j] if rows.filled is None else rows.values[~rows.filled[:, j], j]
        if len(known) and (ends := (known.min(), known.max())) in YES_NO_CODES:
            found[j] = np.isin(known, ends).all()
    return found
