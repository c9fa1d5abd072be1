"""CSV, TSV and space-aligned text, from a file or the clipboard."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TextIO

import numpy as np

from statpr_core.base.limits import MAX_CELLS, MAX_ROWS, MAX_SHORTER_SIDE
from statpr_core.base.messages import Problem
from statpr_core.base.progress import checked
from statpr_core.formats.dialect import Dialect, find_dialect
from statpr_core.formats.options import Layout, ReadOptions
from statpr_core.formats.source import LEAST_BLOCK_ROWS, CellBlock, Cells, Row, RowSource
from statpr_core.formats.text import DecodedText, encoding_notes, file_text, not_text

FIRST_BLOCK_CHARACTERS = 1 << 16
BLOCK_CHARACTERS = 1 << 22
LONGEST_LINE = 1 << 23
LONGEST_CELL_LINES = 200
LEAST_BULK_ROWS = 300  # of a wide table: pandas spends as long on setting a column up
COMMONLY_MISSING = ("", "?", "NA", "N/A", "#N/A", "NaN", "nan", "null", "NULL")  # others are read cell by cell


def open_delimited(path: Path, options: ReadOptions) -> RowSource:
    text = file_text(path, options.encoding)
    return replace(text_source(text, options), notes=encoding_notes(text, options.encoding))


def text_source(text: DecodedText, options: ReadOptions) -> RowSource:
    with text.opened() as stream:
        start = _whole_lines(stream, FIRST_BLOCK_CHARACTERS)
    dialect = find_dialect(start, options.delimiter)
    line_length = len(start) // (start.count("\n") + 1) + 1
    least = LEAST_BLOCK_ROWS * line_length

    def blocks() -> Iterator[CellBlock]:
        line, read = 1, 0
        for stretch, last in _stretches(text, least):
            raw = stretch.encode()
            read += len(stretch)
            count = int(np.count_nonzero(np.frombuffer(raw, np.uint8) == ord("\n")))
            yield TextBlock(raw, line, count, dialect, 1.0 if last else min(read / text.size, 0.99))
            line += count

    # Counting costs a pass over the file, which is worth it only near a limit.
    cells = text.size * start.count(dialect.delimiter) / max(len(start), 1)
    is_wide = start.count(dialect.delimiter) > MAX_SHORTER_SIDE * start.count("\n")
    near = 2 * text.size / line_length > MAX_ROWS or 2 * cells > MAX_CELLS or is_wide
    return RowSource(blocks, Layout(text.encoding, dialect.delimiter), count_lines=text.count_lines if near else int)


def _stretches(text: DecodedText, least: int) -> Iterator[tuple[str, bool]]:
    """The text in blocks, each with whether it is the last. The first and last are short, being read cell by cell."""
    if text.size > BLOCK_CHARACTERS:
        # Once it has freed an array this large, glibc reuses the blocks' memory rather than mapping each afresh.
        np.empty(7 * BLOCK_CHARACTERS, np.uint8)
    with text.opened() as stream:
        held = _whole_lines(stream, max(FIRST_BLOCK_CHARACTERS, least))
        while len(following := _whole_lines(stream, max(BLOCK_CHARACTERS, 4 * least))) > FIRST_BLOCK_CHARACTERS:
            yield held, False
            held = following
    held += following
    cut = held.rfind("\n", 0, -max(FIRST_BLOCK_CHARACTERS, least)) + 1
    if text.size > BLOCK_CHARACTERS and cut and held.count('"', cut) % 2 == 0:
        yield held[:cut], False
        held = held[cut:]
    yield held.rstrip("\x1a"), True  # DOS marked the end of a file


def _whole_lines(stream: TextIO, size: int) -> str:
    """About `size` characters, up to a line end outside quotes."""
    text = stream.read(size)
    rest = stream.readline(LONGEST_LINE)
    if "\0" in text:
        raise not_text()
    if len(rest) == LONGEST_LINE:
        raise Problem("long-line", "A line has more than {limit:,} characters: this is no table.", limit=LONGEST_LINE)
    parts = [text, rest]
    quotes = (text.count('"') if '"' in text else 0) + rest.count('"')
    while quotes % 2 and len(parts) < LONGEST_CELL_LINES:
        parts.append(stream.readline(LONGEST_LINE))
        quotes += parts[-1].count('"')
    return "".join(parts)


@dataclass(frozen=True)
class TextBlock:
    raw: bytes  # UTF-8
    first_line: int
    line_count: int
    dialect: Dialect
    done: float

    def rows(self) -> list[Row]:
        return list(checked(self.dialect.split(self.raw.decode().removesuffix("\n").split("\n"), self.first_line)))

    def in_bulk(self, width: int, plain: Sequence[int], decimal: str) -> tuple[Sequence[int], list[Cells]] | None:
        delimiter = self.dialect.delimiter
        if self.done == 1 or self.dialect.aligned or not plain or not delimiter.isascii() or delimiter == decimal:
            return None
        if self.line_count < min(width // 4, LEAST_BULK_ROWS):
            return None
        import pandas as pd

        try:
            frame = pd.read_csv(
                io.BytesIO(self.raw),
                sep=r"\s+" if delimiter == " " else delimiter,
                header=None,
                dtype=dict.fromkeys(set(range(width)).difference(plain), np.dtype(object)),
                na_values=dict.fromkeys(plain, COMMONLY_MISSING),  # type: ignore[arg-type]
                keep_default_na=False,
                decimal=decimal,
                skipinitialspace=b" " in self.raw,
                low_memory=False,
            )
        except (ValueError, OverflowError):
            return None
        if frame.shape != (self.line_count, width):
            return None
        arrays = [series.to_numpy() for _, series in frame.items()]
        if any(arrays[index].dtype.kind not in "fi" or np.isinf(arrays[index]).any() for index in plain):
            return None
        columns: list[Cells] = [a.tolist() if a.dtype.kind == "O" else a.astype(float, copy=False) for a in arrays]
        blank = np.isnan(columns[plain[0]]).nonzero()[0]
        for index in plain[1:] if len(blank) else ():
            blank = blank[np.isnan(arrays[index][blank])]
        # pandas pads a short row, which then ends in an empty cell.
        padded = np.isnan(arrays[-1]).any() if width - 1 in plain else "" in columns[-1]
        if len(blank) or (padded and not self._has_every_cell(width)):
            return None
        return range(self.first_line, self.first_line + self.line_count), columns

    def _has_every_cell(self, width: int) -> bool:
        delimiter = self.dialect.delimiter
        unquoted = b"".join(self.raw.split(b'"')[::2])
        return delimiter != " " and unquoted.count(delimiter.encode()) == (width - 1) * self.line_count
