"""The rows below the header, brought to one width, without what is not data."""

from collections.abc import Iterable

from statpr_core.base.messages import Note, listed
from statpr_core.formats import names
from statpr_core.formats.header import Header, extent, is_blank, ragged
from statpr_core.formats.numbers import is_missing, is_no_number, is_number, is_quantity
from statpr_core.formats.source import Row

LONGEST_FOOTER = 20


class Body:
    def __init__(self, header: Header, every_row: bool = False) -> None:
        self.header, self.every_row = header, every_row
        self.skipped: set[int] = set()
        self.short: set[int] = set()

    def data(self, rows: Iterable[Row], at_end: bool) -> list[Row]:
        header, width = self.header, len(self.header.columns)
        kept = [row for row in rows if row.line >= header.first_data_line and self._counts(row)]
        while at_end and width == 1 and kept and is_blank(kept[-1].cells):
            kept.pop()
        if at_end:
            self._drop_footer(kept)
        data = []
        for row in kept:
            if row.cells and self._is_aside(row.cells):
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
                data.append(Row(row.line, row.cells[:width] + [""] * (width - len(row.cells))))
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
        """One cell short, with its numbers and its words all in their places."""
        numeric = self.header.numeric
        if not numeric or len(cells) != self.header.least_cells - 1:
            return False
        return all(is_missing(cell) or is_quantity(cell) == (at in numeric) for at, cell in enumerate(cells))

    def _is_kept_whole(self, cells: list[str]) -> bool:
        return self.every_row and max(len(cells), 1) >= len(self.header.columns)

    def _counts(self, row: Row) -> bool:
        return not is_blank(row.cells) or self._is_kept_whole(row.cells)

    def _is_aside(self, cells: list[str]) -> bool:
        """A comment, or the header again where two files were joined."""
        first = cells[0].strip().lstrip("\ufeff")
        if first.startswith(("#", "%", "//")):
            whole = len(cells) == len(self.header.columns) and (self.every_row or any(map(is_number, cells)))
            if not whole and not (len(cells) > 1 and (first.endswith(("!", "?")) or is_missing(first))):
                return True
        again = self.header.cells
        if not again or first != again[0] or all(map(is_number, again)):
            return False
        return tuple(cell.strip() for cell in cells[1:]) == again[1:]

    def _drop_footer(self, rows: list[Row]) -> None:
        """Totals, and lines of text, after the last row of data."""
        earlier, ending = rows[:-LONGEST_FOOTER], rows[-LONGEST_FOOTER:]
        while len(rows) > 1 and ending:
            row = ending.pop()
            others = ending + earlier[-200:] + earlier[:200]
            is_remark = not self._is_kept_whole(row.cells) and self._is_remark(row, others)
            if not (is_remark or _is_summary(row, others)):
                return
            self.skipped.add(rows.pop().line)

    def _is_remark(self, row: Row, others: list[Row]) -> bool:
        """Text unlike any above it. It may hold a number only if it is short and stands apart."""
        filled = [(at, cell) for at, cell in enumerate(row.cells) if cell.strip()]
        if is_quantity(filled[0][1]) or not any(is_quantity(cell) for other in others for cell in other.cells):
            return False
        if any(is_no_number(cell) or _recurs(at, cell, others) for at, cell in filled if not is_quantity(cell)):
            return False
        if any(is_quantity(cell) for _, cell in filled):
            return len(filled) < self.header.least_cells and _after_gap(row, others)
        return self.header.least_cells > 1


def _after_gap(row: Row, others: list[Row]) -> bool:
    return all(other.line != row.line - 1 for other in others)


def _recurs(position: int, cell: str, others: list[Row]) -> bool:
    return any(other.cells[position : position + 1] == [cell] for other in others)


def _is_summary(row: Row, others: list[Row]) -> bool:
    """Its only text is a word such as "Total", which is not one of the classes."""
    words = [(at, cell) for at, cell in enumerate(row.cells) if names.tokens(cell) and not is_number(cell)]
    if not words or not all(names.is_one_of(cell.lower().removeprefix("grand"), names.SUMMARY) for _, cell in words):
        return False
    at, cell = words[0]
    return not _recurs(at, cell, others) and len(others) > 2
