"""Listings as CSV and xlsx. Numbers keep their digits, and text never becomes a formula."""

import codecs
import io
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np

from statpr_core.base.arrays import chunks
from statpr_core.base.atomic_write import replacing
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.base.progress import Cancelled, checkpoint
from statpr_core.evaluation.result_table import inert
from statpr_core.export.listings import Field, Listing, MixedColumn
from statpr_core.state.table import NumberColumn, TextColumn, number_text
from statpr_core.working.copying import text_width

EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_LETTERS = 1_048_576, 16_384, 32_767
SHEET_LETTERS = 31
BLOCK_CELLS = 50_000
LEAST_BLOCK_ROWS = 32  # each column of a block has a fixed cost, which would outweigh its cells in a wide table

_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def export_listing(path: str | Path, listing: Listing, translate: Translate = str) -> None:
    """Write a workbook if the name ends in .xlsx, and otherwise CSV with the UTF-8 mark that Excel needs."""
    suffix = Path(path).suffix.lower()
    if suffix in (".xls", ".xlsm", ".ods", ".statpr"):
        raise Problem("export-format", "A table is written as .csv or .xlsx, not as {suffix}.", suffix=suffix)
    if suffix == ".xlsx" and (len(listing) >= EXCEL_ROWS or len(listing.columns) > EXCEL_COLUMNS):
        raise Problem(
            "beyond-excel",
            "A sheet of Excel holds {rows:,} rows and {columns:,} columns, and this table is larger. Use CSV.",
            rows=EXCEL_ROWS,
            columns=EXCEL_COLUMNS,
        )
    with replacing(path) as file:
        if suffix == ".xlsx":
            _write_workbook(file, listing, translate)
        else:
            write_csv(file, listing)


def write_csv(file: BinaryIO, listing: Listing) -> None:
    """Write a listing as CSV, with the UTF-8 mark and the line ends that Excel expects."""
    file.write(codecs.BOM_UTF8)
    for block in csv_blocks(listing, "\r\n"):
        file.write(block.encode(errors="replace"))


def csv_blocks(listing: Listing, newline: str = "\n") -> Iterator[str]:
    """CSV text in blocks: the header, then the rows, many at a time."""
    yield ",".join(_csv_text(column.name) for column in listing.columns) + newline
    levels = {
        column: np.array([*map(_csv_text, column.levels), ""], object)
        for column in listing.columns
        if isinstance(column, TextColumn)
    }
    for part in _parts(listing):
        cells = [
            levels[column][column.values[part]].tolist() if isinstance(column, TextColumn) else _csv_cells(column, part)
            for column in listing.columns
        ]
        yield newline.join(map(",".join, zip(*cells, strict=True))) + newline


def _parts(listing: Listing) -> Iterator[slice]:
    for part in chunks(len(listing), cells=max(BLOCK_CELLS // len(listing.columns), LEAST_BLOCK_ROWS)):
        checkpoint(part.start / len(listing))
        yield part


def _csv_text(text: str) -> str:
    text = inert(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _csv_cells(column: Field, part: slice) -> list[str]:
    if not isinstance(column, NumberColumn):
        return [_csv_text(cell) if isinstance(cell, str) else number_text(float(cell)) for cell in column.values[part]]
    values = column.values[part]
    if (np.abs(values) < 1e15).all() and (values == np.floor(values)).all():
        return list(map(str, values.astype(np.int64).tolist()))
    cells = list(map(repr, values.tolist()))
    for row in np.flatnonzero(np.isnan(values)).tolist():
        cells[row] = ""
    return cells


class _Cancellable:
    """A file with a checkpoint at each write, since xlsxwriter compresses all the sheets in one call."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._is_cancelled = file, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def write(self, data: bytes) -> int:
        if self._is_cancelled:
            return len(data)
        try:
            checkpoint()
        except Cancelled:
            # The abandoned zip writes its ending whenever it is collected, when the real file is closed.
            self._file, self._is_cancelled = io.BytesIO(), True
            raise
        return self._file.write(data)


@contextmanager
def workbook(file: BinaryIO) -> Iterator[Any]:
    """An xlsxwriter workbook, which is written when the block ends. Each sheet must be filled from the top down."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with TemporaryDirectory(prefix="statpr-", ignore_cleanup_errors=True) as scratch:
        book = Workbook(_Cancellable(file), {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        try:
            yield book
            book.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            # After a failure, xlsxwriter leaves each sheet's scratch file open.
            for sheet in book.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()


def sheet_name(title: str, taken: set[str]) -> str:
    """The nearest name that Excel allows, and that is not `taken` in lower case. It is added to those."""
    stem = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", title).encode(errors="replace").decode().strip() or "Sheet"
    endings = (f" ({number})" * (number > 1) for number in count(1))
    names = (stem[: SHEET_LETTERS - len(ending)].strip() + ending for ending in endings)
    name = next(name for name in names if name.lower() not in taken)
    taken.add(name.lower())
    return name


def _write_workbook(file: BinaryIO, listing: Listing, translate: Translate) -> None:
    taken: set[str] = set()
    with workbook(file) as book:
        fill_sheet(book, sheet_name(listing.title, taken), listing)
        if listing.remarks:
            sheet = book.add_worksheet(sheet_name(translate(phrase("Notes")), taken))
            for row, remark in enumerate(listing.remarks):
                put_cell(sheet, row, 0, remark)


def fill_sheet(book: Any, name: str, listing: Listing) -> Any:
    """Add a sheet with the headings in its first row, and return it."""
    sheet, bold = book.add_worksheet(name), book.add_format({"bold": True})
    sheet.freeze_panes(1, 0)
    first = listing.columns[0]
    names = first.values[:100] if isinstance(first, MixedColumn) else ()
    sheet.set_column(0, 0, min(max([14, *(text_width(str(each)) + 2 for each in names)]), 60))
    sheet.set_column(1, max(len(listing.columns) - 1, 1), 14)
    for at, column in enumerate(listing.columns):
        put_cell(sheet, 0, at, column.name, bold)
    for part in _parts(listing):
        columns = [_sheet_cells(column, part) for column in listing.columns]
        for row, cells in enumerate(zip(*columns, strict=True), part.start + 1):
            for at, cell in enumerate(cells):
                put_cell(sheet, row, at, cell)
    return sheet


def _sheet_cells(column: Field, part: slice) -> Iterable[Any]:
    if isinstance(column, TextColumn):
        return map(column.cell, range(part.start, part.stop))
    return column.values[part].tolist() if isinstance(column, NumberColumn) else column.values[part]


class _Exact(float):
    """A number that xlsxwriter writes in full. Its own sixteen digits do not always read back the same."""

    def __format__(self, _: str) -> str:
        return float.__repr__(self)


def put_cell(sheet: Any, row: int, column: int, cell: Any, *style: Any) -> None:
    """Write a number as a number and text as text, whatever it looks like. An undefined number leaves a blank."""
    if not isinstance(cell, str):
        if math.isfinite(cell):
            sheet.write_number(row, column, _Exact(cell))
        elif not math.isnan(cell):
            sheet.write_string(row, column, repr(float(cell)))
        return
    if len(cell) > EXCEL_LETTERS:
        raise Problem("long-cell", "A cell of Excel holds {limit:,} characters at most. Use CSV.", limit=EXCEL_LETTERS)
    text = cell.encode(errors="replace").decode()
    if text.startswith("<r>") and text.endswith("</r>"):
        # xlsxwriter would copy this into the file as its own markup.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], *style)
    elif text:
        sheet.write_string(row, column, text, *style)
