"""The layout step: which of the first rows are titles, names, units and data."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from statpr_core.base.limits import LARGEST
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import names, orange
from statpr_core.formats.numbers import is_missing, is_no_number, is_number, is_quantity, parse_alone
from statpr_core.formats.options import NO_HEADER
from statpr_core.formats.source import Declared, Row

SAMPLE_ROWS = 200
SAMPLE_CELLS = 20_000
LEAST_SAMPLE_ROWS = 12

_RULE = re.compile(r"[-=+:| ]*(?:---|===)[-=+:| ]*")
_UNIT = re.compile(r"[(\[（].*[)\]）]|[kcmµμn]?(?:m|g|s|l|L)[23²³]?(?:/\w+)?|[%℃°点円個-]|°C")


@dataclass(frozen=True)
class Header:
    columns: tuple[Declared, ...]
    line: int  # of the names; NO_HEADER if there are none
    first_data_line: int
    least_cells: int  # a shorter row has lost cells that the others fill
    cells: tuple[str, ...] = ()  # the names as written
    notes: tuple[Note, ...] = ()
    numeric: frozenset[int] = frozenset()  # where numbers stand; empty if an absent cell leaves no trace of its place


def is_blank(cells: list[str]) -> bool:
    """Empty, or a ruled line."""
    joined = "".join(cells).strip()
    return not joined or (
        joined[0] in "-=+:" and any("--" in c or "==" in c for c in cells) and bool(_RULE.fullmatch(joined))
    )


def is_unit(cell: str) -> bool:
    return bool(_UNIT.fullmatch(cell))


def extent(cells: list[str]) -> int:
    """The length without empty cells at the end."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return count


def no_rows() -> Problem:
    return Problem("no-rows", "There are no rows of data: the table is empty.")


def ragged(row: Row, expected: int) -> Problem:
    return Problem(
        "ragged-row",
        "Line {line} has {found} cells, where the table has {expected}: “{text}”. "
        "Look for a missing cell, or a delimiter inside a cell.",
        line=row.line,
        found=len(row.cells),
        expected=expected,
        text=listed([cell[:30] for cell in row.cells]),
    )


def declared_header(declared: tuple[Declared, ...]) -> Header:
    columns, notes = _distinctly_named(list(declared))
    return Header(columns, NO_HEADER, 0, len(declared), notes=tuple(notes))


def find_header(first_rows: list[Row], header_row: int | None, spaced: bool, known: Collection[str] = ()) -> Header:
    """`spaced` says that spaces divide the cells. A row that holds `known` names is the header."""
    rows = _sample(first_rows, header_row or 0)
    if not rows:
        raise no_rows()
    numeric = _number_positions(rows)
    if header_row is None:
        index = _known_header(rows, known)
        index = _guess_header(rows, numeric) if index is None else index
    else:
        index = None if header_row == NO_HEADER else 0
        if index == 0 and rows[0].line != header_row:
            raise Problem("no-such-header", "Line {line} is empty, so it cannot be the header.", line=header_row)
    start = _data_start(rows, index, numeric, every_row=header_row == NO_HEADER)
    above, data = rows[: start if index is None else index], rows[start:]
    if not data:
        raise no_rows()
    width = _usual(len(row.cells) for row in data)
    least = _usual(extent(row.cells) for row in data)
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
    below = [_padded(shift + row.cells, width) for row in rows[index + 1 : start]]
    titles = _padded(cells, width)
    if not (below and orange.is_type_row(below[0])):
        # Cells merged over two rows leave their names in only one of them.
        upper = [_padded(row.cells, width) for row in above[-1:] if row.line + 1 == rows[index].line]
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


def _usual(widths: Iterable[int]) -> int:
    """The commonest; of equals, the earliest."""
    return Counter(widths).most_common(1)[0][0]


def _padded(cells: list[str], width: int) -> list[str]:
    return cells[:width] + [""] * (width - len(cells))


def _at(rows: list[Row], position: int) -> list[str]:
    return [row.cells[position] for row in rows if position < len(row.cells)]


def _number_positions(rows: list[Row]) -> list[int]:
    """Judged on the rows that are richest in numbers, so that titles and footers have no say."""
    found = [[at for at, cell in enumerate(row.cells) if is_quantity(cell)] for row in rows]
    most = sorted(map(len, found))[-1 - len(found) // 10] or max(map(len, found))
    rich = [positions for positions in found if 2 * len(positions) > most]
    counts = Counter(at for positions in rich for at in positions)
    return sorted(at for at, count in counts.items() if 2 * count > len(rich))


def _tally(row: Row, numeric: list[int]) -> tuple[int, int]:
    """How many numbers and how many words the row has where numbers belong."""
    cells = [row.cells[at] for at in numeric if at < len(row.cells)]
    others = [cell for cell in cells if not is_quantity(cell)]
    return len(cells) - len(others), sum(not is_no_number(cell) for cell in others)


def _known_header(rows: list[Row], known: Collection[str]) -> int | None:
    wanted = set(known)
    for index, row in enumerate(rows[:LEAST_SAMPLE_ROWS] if wanted else ()):
        if wanted <= set(row.cells):
            return index
    return None


def _guess_header(rows: list[Row], numeric: list[int]) -> int | None:
    if not numeric:
        fullest = max(range(min(len(rows), LEAST_SAMPLE_ROWS)), key=lambda index: sum(map(bool, rows[index].cells)))
        return None if _is_of_levels(rows[fullest], rows[fullest + 1 :]) else fullest
    filled = _usual(sum(map(bool, row.cells)) for row in rows if 2 * _tally(row, numeric)[0] > len(numeric))
    first = next(
        index
        for index, row in enumerate(rows)
        if 2 * _tally(row, numeric)[0] > len(numeric) and 2 * sum(map(bool, row.cells)) > filled
    )
    is_headed = first > 0 and _could_be_header(rows[first - 1], numeric, filled)
    row, below = rows[first], rows[first + 1 :]
    if _is_header_of_numbers(row, below, numeric) and not (is_headed and _is_like_the_rest(row, below, numeric)):
        return first

    def score(index: int) -> tuple[bool, bool, int]:
        cells = [cell for cell in rows[index].cells if cell]
        aside = orange.is_type_row(cells) or 2 * sum(is_unit(cell) for cell in cells) > len(cells)
        return not aside, not cells[0].startswith(("# ", "%")), -abs(len(cells) - filled)

    candidates = [index for index in range(first) if _could_be_header(rows[index], numeric, filled)]
    if not candidates:
        return None
    best = max(reversed(candidates), key=score)
    # Of two like rows of text, the upper has the names and the lower explains them.
    while best - 1 in candidates and score(best - 1) == score(best) and rows[best - 1].line + 1 == rows[best].line:
        best -= 1
    return best


def _is_of_levels(row: Row, below: list[Row]) -> bool:
    """Whether most of a row's words come again in their own columns, as levels do and names do not."""
    others = [other for other in below if other.cells != row.cells]
    return 2 * sum(bool(cell) and cell in _at(others, at) for at, cell in enumerate(row.cells)) > len(row.cells)


def _could_be_header(row: Row, numeric: list[int], filled: int) -> bool:
    count = sum(map(bool, row.cells))
    numbers, words = _tally(row, numeric)
    if len(row.cells) == filled - 1 == count and not any(map(is_quantity, row.cells)):
        return count > 1 or (filled == 2 and len(row.cells[0].split()) == 1)  # R leaves out the row names' name
    return words > 0 and words >= numbers and 2 * count >= filled and count >= min(filled, 2)


def _is_like_the_rest(row: Row, below: list[Row], numeric: list[int]) -> bool:
    """Nearly all its numbers could belong to their columns, so a one-off word beside them makes it no header."""
    fitting = []
    for at in numeric[:50]:
        others = [value for value in map(parse_alone, _at(below, at)) if abs(value) < LARGEST]
        if others and at < len(row.cells) and is_number(row.cells[at]):
            low, high = min(others), max(others)
            is_rounder = row.cells[at].isdigit() and sum(value.is_integer() for value in others) < len(others) / 2
            fitting.append((abs(parse_alone(row.cells[at]) - (low + high) / 2) <= 1.5 * (high - low), is_rounder))
    return sum(near for near, _ in fitting) >= 0.75 * len(fitting) and not all(rounder for _, rounder in fitting)


def _is_header_of_numbers(row: Row, below: list[Row], numeric: list[int]) -> bool:
    """Wavelengths, years or a data frame's 0, 1, 2 as names."""
    if not below:
        return False
    columns = [(cell, _at(below, at)) for at, cell in enumerate(row.cells) if not is_number(cell)]
    foreign = [(cell, others) for cell, others in columns if others and cell not in others]
    hints = names.LABEL | names.LIKELY_LABEL | names.IDENTIFIER | names.SUBJECT
    for cell, others in foreign:
        alike = any(names.tokens(other) == names.tokens(cell) for other in others)
        if names.ends_in(cell, hints) and len(cell) > 1 and not alike and not re.search("[0-9]", cell):
            return True
    values = np.array([parse_alone(cell) for cell in row.cells if is_number(cell)])
    if len(values) < 3 or not np.isfinite(values).all():
        return False
    steps = np.diff(values.clip(-1e100, 1e100))
    ordered = (steps > 0).all() or (steps < 0).all()
    even = ordered and np.allclose(steps, steps[0], rtol=0.02, atol=0)
    if any(2 * len(set(others)) <= len(others) or not cell for cell, others in foreign if not is_missing(cell) or even):
        return bool(even or (ordered and len(values) >= 8))
    fractions = sum(not cell.isdigit() for other in below for cell in other.cells if is_number(cell))
    whole = all(cell.isdigit() for cell in row.cells)
    return bool(even and whole and steps[0] == 1 and values[0] <= 1 and 2 * fractions > len(below) * len(numeric))


def _data_start(rows: list[Row], header: int | None, numeric: list[int], every_row: bool) -> int:
    """The first row that is data, be it one of missing or mistyped values."""
    start = 0 if header is None else header + 1
    if every_row:
        return start
    if header is None and not numeric:
        filled = [sum(map(bool, row.cells)) for row in rows]
        return next(index for index, count in enumerate(filled) if 2 * count > _usual(filled))
    for index, row in enumerate(rows[start:], start):
        numbers, words = _tally(row, numeric)
        if header is None:
            if (numbers > 0 and 2 * len(row.cells) > numeric[-1] + 1) or (
                not words and extent(row.cells) > numeric[-1]
            ):
                return index
            continue
        after_types = index == start + 1 and orange.is_type_row(rows[start].cells)
        if (after_types and not numbers) or (
            index == start and orange.is_type_row(row.cells) and len(rows) > index + 1
        ):
            continue
        units = all(not cell or is_unit(cell) for cell in row.cells) and not any(map(is_number, row.cells))
        named_units = sum(is_unit(cell) and not is_missing(cell) for cell in row.cells)
        units = units or (not numbers and named_units >= words > 1)
        # Text that recurs further down is a class, so its row is data.
        recurring = (cell in _at(rows[index + 1 :], at) for at, cell in enumerate(row.cells) if not is_missing(cell))
        if not units and (numbers >= max(words, 1) or not words or any(recurring)):
            return index
    return start


def _over_the_data(header: Row, data: list[Row], data_width: int, spaced: bool) -> list[str]:
    """The names, each over its column."""
    cells = list(header.cells)
    if cells[0] in ("#", "%") and len(cells) > data_width and spaced:
        del cells[0]
    cells[0] = cells[0].removeprefix("# ") if not cells[0].startswith("# of ") else cells[0]
    if len(cells) == data_width - 1:
        first = _at(data, 0)
        counted = all(cell.isdigit() for cell in first) and len(set(first)) == len(first)
        if counted or not any(map(is_number, first)):
            return ["", *cells]
        if not any(map(is_number, _at(data, len(cells)))):
            return [*cells, ""]
    if len(cells) < data_width or (spaced and len(cells) > data_width):
        raise ragged(next(row for row in data if extent(row.cells) == data_width), len(cells))
    return cells


def _distinctly_named(columns: list[Declared]) -> tuple[tuple[Declared, ...], list[Note]]:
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
