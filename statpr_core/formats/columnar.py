"""Rows for the loader from whole columns, as a data frame and the binary formats hold them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.messages import Note
from statpr_core.base.progress import checked
from statpr_core.formats.from_arrays import label_text
from statpr_core.formats.options import Layout
from statpr_core.formats.rows import no_rows
from statpr_core.formats.source import BLOCK_CELLS, CellBlock, Cells, Declared, Row, RowSource

Array = NDArray[Any]

END_ROWS = 20  # at least, in the first block and in the last, which are read cell by cell
BULK_ROWS = 1_000  # at least, in each of the others


def columnar_source(
    declared: Sequence[Declared],
    columns: Sequence[Array],
    layout: Layout,
    notes: Sequence[Note] = (),
    first_line: int = 1,
) -> RowSource:
    """A source of rows from whole columns. Each holds float64, or anything else that is read as its text."""
    count = len(columns[0]) if columns else 0
    if not count:
        raise no_rows()
    size = max(BLOCK_CELLS // len(columns), END_ROWS)
    ending = count - END_ROWS
    edges = [0, *range(size, ending, max(size, BULK_ROWS)), ending, count] if ending > size else [0, count]

    def blocks() -> Iterator[CellBlock]:
        for start, stop in pairwise(edges):
            lines = range(start + first_line, stop + first_line)
            yield _Block([column[start:stop] for column in columns], lines, layout.decimal, stop / count)

    return RowSource(blocks, layout, tuple(notes), tuple(declared), lambda: count)


@dataclass(frozen=True, eq=False)
class _Block:
    columns: list[Array]
    lines: range
    decimal: str
    done: float

    def _texts(self, column: Array) -> list[str]:
        texts = [label_text(value) for value in column.tolist()]
        return [text.replace(".", ",") for text in texts] if self.decimal == "," and column.dtype == float else texts

    def rows(self) -> list[Row]:
        cells = zip(*map(self._texts, checked(self.columns)), strict=True)
        return [Row(line, list(row)) for line, row in zip(self.lines, cells, strict=True)]

    def in_bulk(self, width: int, plain: Sequence[int], decimal: str) -> tuple[Sequence[int], list[Cells]] | None:
        ready = {at for at in plain if self.columns[at].dtype == float and not np.isinf(self.columns[at]).any()}
        if self.done == 1 or not ready or np.all([np.isnan(self.columns[at]) for at in ready], axis=0).any():
            return None  # closing totals and blank rows need a closer look
        return self.lines, [column if at in ready else self._texts(column) for at, column in enumerate(self.columns)]
