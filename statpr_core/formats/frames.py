"""A data frame as a source of rows, so that it is understood exactly as the same table in a file is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.formats.from_arrays import column_names, label_text
from statpr_core.formats.options import Layout
from statpr_core.formats.source import BLOCK_CELLS, LEAST_BLOCK_ROWS, CellBlock, Cells, Declared, Row, RowSource

FIRST_LINE = 2  # in a file the names would take line 1


@dataclass(frozen=True, eq=False)
class FrameBlock:
    columns: list[NDArray[Any]]
    lines: range
    done: float

    def rows(self) -> list[Row]:
        cells = zip(*map(_texts, self.columns), strict=True)
        return [Row(line, list(row)) for line, row in zip(self.lines, cells, strict=True)]

    def in_bulk(self, width: int, plain: Sequence[int], decimal: str) -> tuple[Sequence[int], list[Cells]] | None:
        ready = {at for at in plain if self.columns[at].dtype == float and not np.isinf(self.columns[at]).any()}
        if self.done == 1 or not ready or np.all([np.isnan(self.columns[at]) for at in ready], axis=0).any():
            return None  # closing totals and blank rows need a closer look
        return self.lines, [column if at in ready else _texts(column) for at, column in enumerate(self.columns)]


def frame_source(frame: Any) -> RowSource:
    declared = tuple(map(Declared, column_names(frame)))
    columns, count = [_values(series) for _, series in frame.items()], len(frame)
    size = max(BLOCK_CELLS // len(columns), LEAST_BLOCK_ROWS)
    # The last block is read cell by cell, so it is kept short.
    edges = [*range(0, count - LEAST_BLOCK_ROWS, size), count - LEAST_BLOCK_ROWS] if count > size else [0]

    def blocks() -> Iterator[CellBlock]:
        for start, stop in zip(edges, [*edges[1:], count], strict=True):
            lines = range(start + FIRST_LINE, stop + FIRST_LINE)
            yield FrameBlock([column[start:stop] for column in columns], lines, stop / count)

    return RowSource(blocks, Layout(), declared=declared, count_lines=lambda: count)


def _values(series: Any) -> NDArray[Any]:
    kind = series.dtype.kind
    is_exact = kind == "f" or (kind in "iu" and not (series.abs() >= 2**53).any())
    values: NDArray[Any] = series.to_numpy(dtype=float if is_exact else object, na_value=np.nan if is_exact else None)
    return values


def _texts(values: NDArray[Any]) -> list[str]:
    return [label_text(value) for value in values.tolist()]
