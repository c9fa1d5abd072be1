"""The rows below the header, brought to one width, without what is not data."""

import re
from collections.abc import Iterable

from statpr_core.base.messages import Note, listed
from statpr_core.formats import names
from statpr_core.formats.header import Header
from statpr_core.formats.numbers import is_missing, is_no_number, is_number, is_quantity
from statpr_core.formats.rows import extent, is_blank, padded, ragged
from statpr_core.formats.source import Row

LONGEST_FOOTER = 20
LOOKED_AT = 50  # rows, to tell a table of words from one with numbers

_CODE = re.compile(r"[#%]\w+")


class Body:
    """Picks the rows of data out of each block, and remembers the lines that it skipped or completed."""

    def __init__(self, header: Header, every_row: bool = False) -> None:
        self.header, self.every_row = header, every_row
        self.skipped: set[int] = set()
        self.short: set[int] = set()

    def data(self, rows: Iterable[Row], at_end: bool) -> list[Row]:
        """A block's rows of data, each as wide as the table. `at_end` says that it is the file's last block."""
        header, width = self.header, len(self.header.columns)
        kept = [row for row in rows if row.line >= header.first_data_line and self._counts(row)]
        while at_end and width == 1 and kept and is_blank(kept[-1].cells):
            kept.pop()
        if at_end:
            self._drop_footer(kept)
        data, has_numbers = [], any(is_number(cell) for row in kept[:LOOKED_AT] for cell in row.cells)
        for row in kept:
            if row.cells and (self._is_comment(row.cells, has_numbers) or self._is_header_again(row.cells)):
                self.skipped.add(row.line)
            elif len(row.cells) == width:
                data.append(row)
            elif is_blank(row.cells):
                data.append(Row(row.line, [""] * width))
            else:
                if self._lacks_only_its_end(row.cells):
                    self.short.add(row.line)
                elif len(row.cells) < header.least_cells or extent(row.cells) > width:
                    raise ragged(row, width)
                data.append(Row(row.line, padded(row.cells, width)))
        return data

    @property
    def notes(self) -> list[Note]:
        skipped, short = (listed([str(line) for line in sorted(lines)]) for lines in (self.skipped, self.short))
        notes = [
            Note("lines-skipped", "Skipped as remarks, totals or a repeated header: line {lines}.", lines=skipped),
            Note("short-rows", "One cell short, so the last was taken as missing: line {lines}.", lines=short),
        ]
        return [note for note in notes if note.values["lines"]]

    def _lacks_only_its_end(self, cells: list[str]) -> bool:
        """Whether a row is one cell short, with its numbers and its words all in their places."""
        numeric = self.header.numeric
        if not numeric or len(cells) != self.header.least_cells - 1:
            return False
        return all(is_missing(cell) or is_quantity(cell) == (at in numeric) for at, cell in enumerate(cells))

    def _is_kept_whole(self, cells: list[str]) -> bool:
        """Whether a row counts however little it holds, as each row of new samples does."""
        return self.every_row and max(len(cells), 1) >= len(self.header.columns)

    def _counts(self, row: Row) -> bool:
        return not is_blank(row.cells) or self._is_kept_whole(row.cells)

    def _is_comment(self, cells: list[str], has_numbers: bool) -> bool:
        """Whether a row starts with a comment sign, and is no row of data whose first cell is #12 or #N/A."""
        first = _first_cell(cells)
        if not first.startswith(("#", "%", "//")):
            return False
        if len(cells) > 1 and (first.endswith(("!", "?")) or is_missing(first)):
            return False
        if len(cells) != len(self.header.columns):
            return True
        # In a table of words, a code and a full row are all that data has to show.
        is_coded = not has_numbers and bool(_CODE.fullmatch(first)) and extent(cells) >= self.header.least_cells > 1
        return not (self.every_row or is_coded or any(map(is_number, cells)))

    def _is_header_again(self, cells: list[str]) -> bool:
        """Whether a row repeats the header, as it does where two files were joined."""
        again = self.header.cells
        if not again or _first_cell(cells) != again[0] or all(map(is_number, again)):
            return False
        return tuple(cell.strip() for cell in cells[1:]) == again[1:]

    def _drop_footer(self, rows: list[Row]) -> None:
        """Remove the totals, and the lines of text, that follow the last row of data."""
        earlier, ending = rows[:-LONGEST_FOOTER], rows[-LONGEST_FOOTER:]
        while len(rows) > 1 and ending:
            row = ending.pop()
            others = ending + earlier[-200:] + earlier[:200]
            is_remark = not self._is_kept_whole(row.cells) and self._is_remark(row, others)
            if not (is_remark or _is_summary(row, others)):
                return
            self.skipped.add(rows.pop().line)

    def _is_remark(self, row: Row, others: list[Row]) -> bool:
        """Whether a row is text unlike any above it. It may hold a number only if it is short and stands apart."""
        filled = [(at, cell) for at, cell in enumerate(row.cells) if cell.strip()]
        if is_quantity(filled[0][1]) or not any(is_quantity(cell) for other in others for cell in other.cells):
            return False
        if any(is_no_number(cell) or _recurs(at, cell, others) for at, cell in filled if not is_quantity(cell)):
            return False
        if any(is_quantity(cell) for _, cell in filled):
            return len(filled) < self.header.least_cells and _after_gap(row, others)
        return self.header.least_cells > 1


def _first_cell(cells: list[str]) -> str:
    return cells[0].strip().lstrip("\ufeff")


def _after_gap(row: Row, others: list[Row]) -> bool:
    return all(other.line != row.line - 1 for other in others)


def _recurs(position: int, cell: str, others: list[Row]) -> bool:
    return any(other.cells[position : position + 1] == [cell] for other in others)


def _is_summary(row: Row, others: list[Row]) -> bool:
    """Whether a row's only text is a word such as "Total", which is not one of the classes."""
    words = [(at, cell) for at, cell in enumerate(row.cells) if names.tokens(cell) and not is_number(cell)]
    if not words or not all(names.is_one_of(cell.lower().removeprefix("grand"), names.SUMMARY) for _, cell in words):
        return False
    at, cell = words[0]
    return not _recurs(at, cell, others) and len(others) > 2
