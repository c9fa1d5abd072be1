"""The order in which very many rows are written as pixels, and which of them a drag's frame can pass over."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.dataset.arranged_rows import ArrangedRows

BATCH = 1 << 17  # rows; with more, temporaries leave the cache, and with fewer, threads mostly take turns
WIDEST_CELL = 0.7  # pixels; a row is covered by a later one of its class in the same cell
MOST_CELLS_ACROSS = 2048

# A class, a batch of its rows that is projected at once, and the part of that batch to draw.
Turn = tuple[int, slice, slice]


@lru_cache(maxsize=4)
def turns_of(ends: tuple[tuple[int, int], ...]) -> list[Turn]:
    """Classes take turns, with ever smaller shares of their rows. Class after class would hide the early ones.

    The denser a place, the later the turn that decides its colour, so each class shows about in proportion.
    Within a class, the rows come in their own order.
    """
    turns = []
    for k, (start, stop) in enumerate(ends):
        for batch in chunks(stop - start, 1, BATCH):
            # Counted back from the class's end, so that the one batch with many turns is a full one.
            rows, left = slice(stop - batch.stop, stop - batch.start), batch.stop - batch.start
            size = left
            while left:
                rest = left // 2 if batch.start == 0 and left > 60 else 0
                lateness = (batch.start + (left + rest) / 2) / (stop - start)
                turns.append((-lateness, k, rows, slice(size - left, size - rest)))
                left = rest
    return [turn[1:] for turn in sorted(turns, key=lambda turn: turn[0])]


@dataclass(frozen=True, eq=False)
class Uncovered:
    """The rows of two features that no later row of their class lies on. No drag changes which they are."""

    indices: Ints
    design: Floats  # their columns of the rows' design
    turns: list[Turn]  # among them

    @staticmethod
    def of(rows: ArrangedRows, turns: list[Turn], to_pixels: Floats) -> "Uncovered | None":
        """For the classes' matrices from the design to pixels; None where they leave few rows covered."""
        across = 2 ** math.ceil(math.log2(max(2 * np.abs(to_pixels[..., :-1]).max() / WIDEST_CELL, 2)))
        if across > MOST_CELLS_ACROSS or across**2 > 4 * len(rows):
            return None
        if (found := rows.memo.get(key := (Uncovered, across))) is None:
            design = rows.design[1]
            indices = np.concatenate([own.start + _latest_in_cells(design[:2, own], across) for own in rows.slices])
            found = rows.memo[key] = Uncovered(indices, design.take(indices, axis=1), _among(indices, turns))
        return found


def _latest_in_cells(places: Floats, across: int) -> Ints:
    """The last row in each cell of a grid from −1 to 1, and every row outside it, in order."""
    x, y = ((places + 1) * (across / 2) + 1).clip(0, across + 1).astype(np.intp)
    latest, cells = np.empty((across + 2) ** 2, np.int32), y * (across + 2) + x
    latest[cells] = numbers = np.arange(len(cells), dtype=np.int32)
    is_outside = (np.minimum(x, y) == 0) | (np.maximum(x, y) > across)
    return np.flatnonzero((latest.take(cells) == numbers) | is_outside)


def _among(indices: Ints, turns: list[Turn]) -> list[Turn]:
    """The same turns, for only the rows at these sorted indices."""
    found = []
    for k, batch, part in turns:
        ends = [batch.start, batch.stop, batch.start + part.start, batch.start + part.stop]
        start, stop, first, last = indices.searchsorted(ends).tolist()
        found.append((k, slice(start, stop), slice(first - start, last - start)))
    return found
