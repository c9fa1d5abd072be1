"""The layout step: a table's column names and its first line of data, below any titles and above any units."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import names, orange
from statpr_core.formats.header_guess import LEAST_SAMPLE_ROWS, data_start, guess_header, known_header, number_positions
from statpr_core.formats.numbers import is_number
from statpr_core.formats.options import NO_HEADER
from statpr_core.formats.rows import cells_at, commonest, extent, is_blank, no_rows, padded, ragged
from statpr_core.formats.source import Declared, Row

SAMPLE_ROWS = 200
SAMPLE_CELLS = 20_000
JUDGED_COLUMNS = 1_000  # at most, spread over a wide table, tell a row of names from one of numbers


@dataclass(frozen=True)
class Header:
    """A table's columns, and where its names and its data lie."""

    columns: tuple[Declared, ...]
    line: int  # of the names; NO_HEADER if there are none
    first_data_line: int
    least_cells: int  # a shorter row has lost cells that the others fill
    cells: tuple[str, ...] = ()  # the names as written
    notes: tuple[Note, ...] = ()
    numeric: frozenset[int] = frozenset()  # where numbers stand; empty if an absent cell leaves no trace of its place


def declared_header(declared: tuple[Declared, ...]) -> Header:
    columns, notes = _distinctly_named(list(declared))
    return Header(columns, NO_HEADER, 0, len(declared), notes=tuple(notes))


def find_header(first_rows: list[Row], header_row: int | None, spaced: bool, known: Collection[str] = ()) -> Header:
    """Find the names among the first rows, or in a row that holds the `known` ones.

    `spaced`: spaces divide the cells.
    """
    rows = _sample(first_rows, header_row or 0)
    if not rows:
        raise no_rows()
    numeric = number_positions(rows)
    judged = numeric[:: -(len(numeric) // JUDGED_COLUMNS + 1)][::-1]
    if header_row is None:
        index = known_header(rows, known)
        index = guess_header(rows, judged) if index is None else index
    else:
        index = None if header_row == NO_HEADER else 0
        if index == 0 and rows[0].line != header_row:
            raise Problem("no-such-header", "Line {line} is empty, so it cannot be the header.", line=header_row)
    start = data_start(rows, index, judged, every_row=header_row == NO_HEADER)
    above, data = rows[: start if index is None else index], rows[start:]
    if not data:
        raise no_rows()
    width = commonest(len(row.cells) for row in data)
    least = commonest(extent(row.cells) for row in data)
    notes = []
    if above or (header_row and not all(is_blank(row.cells) for row in first_rows if row.line < header_row)):
        line = rows[len(above)].line
        notes.append(Note("title-skipped", "The table starts at line {line}; the text above was skipped.", line=line))
    places = frozenset(() if spaced else numeric)
    if index is None:
        notes.append(Note("no-header", "There is no header, so the columns are named by number."))
        unnamed = _distinctly_named([Declared("")] * width)[0]
        return Header(unnamed, NO_HEADER, data[0].line, least, (), tuple(notes), places)

    cells = _over_the_data(rows[index], data, least, spaced)
    width = max(width, len(cells))
    shift = [""] * max(len(cells) - len(rows[index].cells), 0)
    below = [padded(shift + row.cells, width) for row in rows[index + 1 : start]]
    titles = padded(cells, width)
    if not (below and orange.is_type_row(below[0])):
        # Cells merged over two rows leave their names in only one of them.
        upper = [padded(row.cells, width) for row in above[-1:] if row.line + 1 == rows[index].line]
        for other in [row for row in upper if sum(map(bool, row)) > 1] + below[:1]:
            titles = [title or spare for title, spare in zip(titles, other, strict=True)]
        if below:
            lines = listed([str(row.line) for row in rows[index + 1 : start]])
            notes.append(
                Note("units-skipped", "Skipped below the header, as units or remarks: line {lines}.", lines=lines)
            )
    columns, renamed = _distinctly_named(orange.declarations(titles, below))
    # A last column of remarks may be left off.
    while least > 1 and names.ends_in(columns[least - 1].name, names.NEVER_LABEL):
        least -= 1
    return Header(columns, rows[index].line, data[0].line, least, tuple(rows[index].cells), (*notes, *renamed), places)


def _sample(first_rows: list[Row], from_line: int) -> list[Row]:
    rows: list[Row] = []
    count = 0
    for line, cells in first_rows:
        if line >= from_line and not is_blank(cells):
            rows.append(Row(line, [cell.strip() for cell in cells]))
            count += len(cells)
            if len(rows) >= SAMPLE_ROWS or (count > SAMPLE_CELLS and len(rows) >= LEAST_SAMPLE_ROWS):
                break
    return rows


def _over_the_data(header: Row, data: list[Row], data_width: int, spaced: bool) -> list[str]:
    """The header's cells, shifted or padded so that each lies over its column."""
    cells = list(header.cells)
    if cells[0] in ("#", "%") and len(cells) > data_width and spaced:
        del cells[0]
    cells[0] = cells[0].removeprefix("# ") if not cells[0].startswith("# of ") else cells[0]
    if len(cells) == data_width - 1:
        first = cells_at(data, 0)
        counted = all(cell.isdigit() for cell in first) and len(set(first)) == len(first)
        if counted or not any(map(is_number, first)):
            return ["", *cells]
        if not any(map(is_number, cells_at(data, len(cells)))):
            return [*cells, ""]
    if len(cells) < data_width or (spaced and len(cells) > data_width):
        raise ragged(next(row for row in data if extent(row.cells) == data_width), len(cells))
    return cells


def _distinctly_named(columns: list[Declared]) -> tuple[tuple[Declared, ...], list[Note]]:
    """The columns with tidy names, where an empty one is numbered by its place and a repeated one gains (2)."""
    given = [" ".join(unicodedata.normalize("NFC", column.name).replace("\ufeff", "").split()) for column in columns]
    given = ["" if re.fullmatch(r"Unnamed: [0-9.]+|\.\.\.[0-9]+", name) else names.unquoted(name) for name in given]
    reserved, seen = set(given), Counter[str]()
    result, repeated = [], []
    for position, (column, title) in enumerate(zip(columns, given, strict=True)):
        name = stem = title or names.unnamed(position)
        seen[stem] += 1
        if seen[stem] > 1:
            while (name := f"{stem} ({seen[stem]})") in reserved:
                seen[stem] += 1
            repeated.append(name)
        result.append(column._replace(name=name))
    notes = [Note("renamed", "Repeated column names were numbered: {columns}.", columns=listed(repeated))]
    return tuple(result), notes if repeated else []
