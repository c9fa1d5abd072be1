"""Excel and OpenDocument workbooks."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from statpr_core.base.limits import MAX_CELLS, check_size, too_many_cells
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.progress import checkpoint
from statpr_core.formats.hidden_cells import hidden_notes
from statpr_core.formats.names import find_name
from statpr_core.formats.numbers import is_number
from statpr_core.formats.options import Layout, ReadOptions
from statpr_core.formats.packed import check_unpacked_size
from statpr_core.formats.source import STRETCH, ZIP_START, FileStart, Row, RowSource, missing_library, row_blocks
from statpr_core.state.table import number_text

XLS_START = b"\xd0\xcf\x11\xe0"
SAMPLE_ROWS = 60

_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+[0-9]+:([A-Z]{1,3})([0-9]{1,9})"')
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})([0-9]{1,9})"[^>/]*><(?!/)')
_ODS_LIMIT = re.compile(r"Cell limit exceeded.* max ([0-9]+)")  # the library's own guard


def is_workbook(start: FileStart) -> bool:
    """Whether a file is a workbook. A zip that is too damaged to list its members most likely was one."""
    if start.members:
        return "content.xml" in start.members or any(name.startswith("xl/") for name in start.members)
    return start.raw.startswith((ZIP_START, XLS_START))


def open_workbook(path: Path, options: ReadOptions) -> RowSource:
    try:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
    except ImportError as error:
        raise missing_library("Excel/ODS", "python-calamine") from error

    # Opened by content, because the suffix may be wrong.
    with _as_problem(), path.open("rb") as file:
        check_unpacked_size(path)
        _check_extents(path)
        # Only when it is told the format does the library say that an ods file is too large.
        is_ods = path.suffix == ".ods" and b"opendocument.spreadsheet" in file.peek(100)[:100]
        book = CalamineWorkbook.from_path(path) if is_ods else CalamineWorkbook.from_filelike(file)
        worksheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in worksheets]
        shown = [sheet.name for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible]
        if options.sheet is None:
            sheet = _first_table(book, shown or names)
        elif name := find_name(options.sheet, names, by_number=True):
            sheet = _sheet(book, name)
        else:
            raise Problem(
                "no-such-sheet",
                "The workbook has no sheet “{sheet}”. Its sheets are: {sheets}.",
                sheet=options.sheet,
                sheets=listed(names, 20),
            )
        notes = hidden_notes(path, sheet.name, sheet.start, sheet.end) if sheet.start and sheet.end else []
    if len(names) > 1 and options.sheet is None:
        notes.append(
            Note(
                "sheet",
                "The sheet “{sheet}” was read. The sheets are: {sheets}.",
                sheet=sheet.name,
                sheets=listed(names),
            )
        )
    return RowSource(
        lambda: row_blocks(_rows(sheet, options.decimal or "."), sheet.width, sheet.total_height),
        Layout(sheet=sheet.name, sheets=tuple(names)),
        tuple(notes),
        count_lines=lambda: sheet.height,
    )


@contextmanager
def _as_problem() -> Iterator[None]:
    from python_calamine import CalamineError

    damage = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
    try:
        yield
    except BaseException as error:
        # A panic in the Rust library arrives as a BaseException that cannot be imported.
        if isinstance(error, Problem) or not (isinstance(error, damage) or type(error).__name__ == "PanicException"):
            raise
        if refused := _ODS_LIMIT.match(str(error)):
            raise too_many_cells(int(refused[1])) from error
        raise Problem(
            "bad-workbook", "The file is not a readable workbook: it is damaged, has a password, or is something else."
        ) from error


def _check_extents(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                _check_extent(archive, name)


def _check_extent(archive: zipfile.ZipFile, name: str) -> None:
    """Refuse a sheet that reaches too far. It is held as a rectangle, so one far-off cell could take all the memory."""
    with archive.open(name) as sheet:
        stretch = sheet.read(4096)
        stated = _EXTENT.search(stretch)
        if stated and _column_number(stated[1]) * int(stated[2]) <= MAX_CELLS:
            return
        rows = columns = 0
        while stretch:
            checkpoint()
            cells = _FILLED_CELL.findall(stretch)
            rows = max([rows, *(int(row) for _, row in cells)])
            columns = max([columns, *map(_column_number, {column for column, _ in cells})])
            if rows * columns > MAX_CELLS:
                check_size(rows, columns)
            following = sheet.read(STRETCH)
            stretch = following and stretch[-100:] + following


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _first_table(book: Any, names: list[str]) -> Any:
    """The first sheet that has plenty of numbers, or else the most, so that a cover or a page of notes is
    passed over.
    """
    best, most = None, -1
    for name in names:
        checkpoint()
        sheet = _sheet(book, name)
        counts = [sum(map(is_number, row.cells)) for row in islice(_rows(sheet, "."), SAMPLE_ROWS)]
        if sum(count > 1 for count in counts) >= 8:
            return sheet
        if sum(counts) > most:
            best, most = sheet, sum(counts)
    if best is None:
        raise Problem("no-sheets", "The workbook has no sheet of cells.")
    return best


def _sheet(book: Any, name: str) -> Any:
    from python_calamine import MergedCellsNotSupported

    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _merged_down(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By first line, the position and the last line of each cell that is merged down one column."""
    from python_calamine import MergedCellsNotLoaded, MergedCellsNotSupported

    merged = defaultdict(list)
    with suppress(MergedCellsNotLoaded, MergedCellsNotSupported):
        for (top, left), (bottom, right) in sheet.merged_cell_ranges:
            if left == right and 0 <= left - sheet.start[1] < sheet.width:
                merged[top + 1].append((left - sheet.start[1], bottom + 1))
    return merged


def _rows(sheet: Any, decimal: str) -> Iterator[Row]:
    if sheet.start is None:
        return
    with _as_problem():
        merged = _merged_down(sheet)
        spanning: dict[int, tuple[str, int]] = {}
        for line, values in enumerate(sheet.iter_rows(), 1):
            blank = values.count("") == len(values)
            cells = values if blank else [_cell_text(value, decimal) for value in values]
            # A class that is written once beside its rows holds for them all. Rows of a header have no numbers.
            if spanning and any(map(is_number, cells)):
                for at, (text, last) in spanning.items():
                    cells[at] = text if line <= last else cells[at]
            spanning |= {at: (cells[at], last) for at, last in merged.get(line, ())}
            yield Row(line, cells)


def _cell_text(value: object, decimal: str) -> str:
    if isinstance(value, float):
        return number_text(value).replace(".", decimal)
    return str(value).upper() if isinstance(value, bool) else str(value)
