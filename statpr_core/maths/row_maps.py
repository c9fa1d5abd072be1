"""Mapping many rows to other coordinates: in little memory, and without letting rounding make a constant vary."""

from collections.abc import Callable

import numpy as np

from statpr_core.base.arrays import CACHE_CELLS, Floats, Mask, chunks
from statpr_core.maths.moments import ROUNDING


def in_chunks(
    function: Callable[[Floats], Floats], values: Floats, kept: Mask | None, count: int, cells: int = CACHE_CELLS
) -> Floats:
    """The function of the `count` rows that are kept, with no temporary as large as they are."""
    if values.size <= cells:
        return function(values if kept is None else values.compress(kept, axis=0))
    found, done = np.empty((count, function(values[:0]).shape[1])), 0
    for part in chunks(len(values), min(values.shape[1], 4096), cells):
        mapped = function(values[part])
        mapped = mapped if kept is None else mapped.compress(kept[part], axis=0)
        found[done : done + len(mapped)] = mapped
        done += len(mapped)
    return found


def without_rounding_noise(rows: Floats, slices: list[slice]) -> Floats:
    """Make equal the values of a class that differ only by the rounding of a transform."""
    noise = 100 * ROUNDING * np.ptp(rows[:: max(len(rows) // 100, 1)], axis=0)
    for own in (rows[each] for each in slices if each.stop > each.start):
        for j in np.flatnonzero(np.abs(own[-1] - own[0]) <= noise):
            if np.ptp(own[:, j]) <= noise[j]:
                own[:, j] = own[0, j]
    return rows
