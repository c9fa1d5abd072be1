"""How lines of text divide into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from statpr_core.base.messages import Problem
from statpr_core.formats.numbers import is_quantity
from statpr_core.formats.source import Row

DELIMITERS = ("\t", ";", ",", "|", " ", "，", "、")
SAMPLE_LINES = 100
SAMPLE_CHARACTERS = 50_000

_QUOTED = r'"((?:[^"]|"")*)"(?=\s|$)|'
_WORDS = re.compile(_QUOTED + r"(\S+)")
_PHRASES = re.compile(_QUOTED + r"(\S+(?: \S+)*)")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+(?:[eE][-+]?\d+)?")


class Dialect(NamedTuple):
    """How a line divides into cells."""

    delimiter: str
    aligned: bool = False  # runs of tabs count as one; of spaces, only two or more divide cells

    def split(self, lines: list[str], first_line: int = 1) -> Iterator[Row]:
        if self.delimiter == " ":
            cells = (_PHRASES if self.aligned else _WORDS).findall
            for number, line in enumerate(lines, first_line):
                yield Row(number, [bare or quoted.replace('""', '"') for quoted, bare in cells(line)])
            return
        reader = csv.reader((line + "\n" for line in lines), delimiter=self.delimiter, skipinitialspace=True)
        start = 0
        try:
            for row in reader:
                if reader.line_num > start + 1 or (row and row[-1].endswith("\n")):
                    # Only a well-formed cell may hold a line end: a stray quote would swallow rows unseen.
                    spanned = lines[start : reader.line_num]
                    next(csv.reader(spanned, delimiter=self.delimiter, skipinitialspace=True, strict=True))
                yield Row(first_line + start, list(filter(None, row)) if self.aligned else row)
                start = reader.line_num
        except csv.Error as error:
            raise Problem(
                "open-quote",
                "Line {line} has a quotation mark that is not closed, or a cell that is far too long.",
                line=first_line + start,
            ) from error


def find_dialect(text: str, delimiter: str | None) -> Dialect:
    """The dialect that best divides the start of a text, with the given delimiter if there is one."""
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n\0'):
        raise Problem("bad-delimiter", "The delimiter must be one character, not “{delimiter}”.", delimiter=delimiter)
    lines = [line for line in text.split("\n", 4 * SAMPLE_LINES)[: 4 * SAMPLE_LINES] if line.strip()]
    lines = [line for line in lines if not line.startswith(("# ", "%"))] or lines
    lines = lines[: min(SAMPLE_LINES, max(5, SAMPLE_CHARACTERS // max(map(len, lines), default=1)))]
    sample = "\n".join(lines)
    marks = [delimiter] if delimiter else [mark for mark in DELIMITERS if mark in sample] or [","]
    if not delimiter and "," in sample and _has_decimal_commas_between_spaces(lines):
        marks.remove(",")
    dialects = [_with_alignment(mark, lines) for mark in marks]
    if len(dialects) > 1 and len(lines) > 1 and any(_is_even(each, lines) for each in dialects):
        # Words with spaces in them, as in "under 40 years", would otherwise pass for columns of numbers.
        dialects = [each for each in dialects if each.delimiter != " " or _is_even(each, lines)]
    return dialects[0] if len(dialects) == 1 else max(dialects, key=lambda dialect: _merit(dialect, lines))


def _has_decimal_commas_between_spaces(lines: list[str]) -> bool:
    """Whether a header with no comma has as many words as each row, and each row has a word such as 1,5.

    Divided at its commas, the row “0,25 1,5 kg” would pass for three numbers.
    """
    first = next(index for index, line in enumerate(lines) if "," in line)
    if not first or " " not in lines[first - 1] or not _is_even(Dialect(" "), lines[first - 1 :]):
        return False
    return all(any(map(_DECIMAL_COMMA.fullmatch, row)) for row in _sample_rows(Dialect(" "), lines[first:]))


def _is_even(dialect: Dialect, lines: list[str]) -> bool:
    """Whether it divides every line, the first included, into the same number of cells."""
    widths = {len(row) for row in _sample_rows(dialect, lines)}
    return len(widths) == 1 and min(widths) > 1


def _sample_rows(dialect: Dialect, lines: list[str]) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        rows.extend(row.cells for row in dialect.split(lines))
    except Problem:
        return rows  # The sample may end inside a quoted cell.
    return rows


def _with_alignment(delimiter: str, lines: list[str]) -> Dialect:
    """This delimiter's dialect. It is aligned if only that gives the rows, and the header above them, one width."""
    plain, aligned = Dialect(delimiter), Dialect(delimiter, aligned=True)
    if delimiter not in "\t ":
        return plain

    def widths(dialect: Dialect) -> list[int]:
        rows = _sample_rows(dialect, lines)
        data = [index for index, row in enumerate(rows) if 2 * sum(map(is_quantity, row[:20])) >= len(row[:20]) > 0]
        return [len(row) for row in rows[max(data[0] - 1, 0) : data[-1] + 1]] if data else []

    found, before = widths(aligned), widths(plain)
    if len(set(found)) == 1 < found[0] and len(set(before)) > 1:
        return aligned
    return aligned if delimiter == "\t" and len(set(found[1:])) == 1 < len(set(before[1:])) else plain


def _merit(dialect: Dialect, lines: list[str]) -> float:
    """The share of cells that are numbers, times the share of rows that have the usual width."""
    rows = _sample_rows(dialect, lines)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0.0
    width, count = widths.most_common(1)[0]
    cells = [cell for row in rows if len(row) == width for cell in row[:50] if cell]
    numbers = sum(is_quantity(cell) and "\t" not in cell for cell in cells) / max(len(cells), 1)
    # Spaces and commas also occur inside cells, where tabs and semicolons hardly do.
    weight = {" ": 0.6, ",": 0.8}.get(dialect.delimiter, 1.0)
    return weight * (numbers + 0.05) * count / len(lines)
