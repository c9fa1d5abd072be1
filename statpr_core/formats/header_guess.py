"""Guesses which of a table's first rows holds the column names, and at which the data starts."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import chain, compress

import numpy as np

from statpr_core.base.limits import LARGEST
from statpr_core.base.progress import checked
from statpr_core.formats import names, orange
from statpr_core.formats.numbers import is_missing, is_no_number, is_number, is_quantity, parse_alone
from statpr_core.formats.rows import cells_at, commonest, extent, is_unit
from statpr_core.formats.source import Row

LEAST_SAMPLE_ROWS = 12


def number_positions(rows: list[Row]) -> list[int]:
    """The columns that hold numbers, judged on the rows richest in them, so that titles and footers have no say."""
    found = [list(compress(range(len(row.cells)), map(is_quantity, row.cells))) for row in checked(rows)]
    most = sorted(map(len, found))[-1 - len(found) // 10] or max(map(len, found))
    rich = [positions for positions in found if 2 * len(positions) > most]
    counts = Counter(chain.from_iterable(rich))
    return sorted(at for at, count in counts.items() if 2 * count > len(rich))


def _tally(row: Row, numeric: list[int]) -> tuple[int, int]:
    """How many numbers and how many words the row has where numbers belong."""
    cells = [row.cells[at] for at in numeric if at < len(row.cells)]
    others = [cell for cell in cells if not is_quantity(cell)]
    return len(cells) - len(others), sum(not is_no_number(cell) for cell in others)


def known_header(rows: list[Row], known: Collection[str]) -> int | None:
    wanted = set(known)
    for index, row in enumerate(rows[:LEAST_SAMPLE_ROWS] if wanted else ()):
        if wanted <= set(row.cells):
            return index
    return None


def guess_header(rows: list[Row], numeric: list[int]) -> int | None:
    """The index of the row that holds the names; None if there is none."""
    if not numeric:
        fullest = max(range(min(len(rows), LEAST_SAMPLE_ROWS)), key=lambda index: sum(map(bool, rows[index].cells)))
        return None if _is_of_levels(rows[fullest], rows[fullest + 1 :]) else fullest
    filled = commonest(sum(map(bool, row.cells)) for row in rows if 2 * _tally(row, numeric)[0] > len(numeric))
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
    return 2 * sum(bool(cell) and cell in cells_at(others, at) for at, cell in enumerate(row.cells)) > len(row.cells)


def _could_be_header(row: Row, numeric: list[int], filled: int) -> bool:
    count = sum(map(bool, row.cells))
    numbers, words = _tally(row, numeric)
    if len(row.cells) == filled - 1 == count and not any(map(is_quantity, row.cells)):
        return count > 1 or (filled == 2 and len(row.cells[0].split()) == 1)  # R leaves out the row names' name
    return words > 0 and words >= numbers and 2 * count >= filled and count >= min(filled, 2)


def _is_like_the_rest(row: Row, below: list[Row], numeric: list[int]) -> bool:
    """Whether nearly all of a row's numbers could belong to their columns, so that one odd word makes it no header."""
    fitting = []
    for at in numeric[:50]:
        others = [value for value in map(parse_alone, cells_at(below, at)) if abs(value) < LARGEST]
        if others and at < len(row.cells) and is_number(row.cells[at]):
            low, high = min(others), max(others)
            is_rounder = row.cells[at].isdigit() and sum(value.is_integer() for value in others) < len(others) / 2
            fitting.append((abs(parse_alone(row.cells[at]) - (low + high) / 2) <= 1.5 * (high - low), is_rounder))
    return sum(near for near, _ in fitting) >= 0.75 * len(fitting) and not all(rounder for _, rounder in fitting)


def _is_header_of_numbers(row: Row, below: list[Row], numeric: list[int]) -> bool:
    """Whether a row of numbers names the columns, as wavelengths, years or a data frame's 0, 1, 2 do."""
    if not below:
        return False
    columns = [(cell, cells_at(below, at)) for at, cell in enumerate(row.cells) if not is_number(cell)]
    foreign = [(cell, others) for cell, others in columns if others and cell not in others]
    hints = names.ANY_LABEL | names.IDENTIFIER | names.SUBJECT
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
    fractions = sum(not cell.isdigit() for at in numeric for cell in cells_at(below, at) if is_number(cell))
    whole = all(cell.isdigit() for cell in row.cells)
    return bool(even and whole and steps[0] == 1 and values[0] <= 1 and 2 * fractions > len(below) * len(numeric))


def data_start(rows: list[Row], header: int | None, numeric: list[int], every_row: bool) -> int:
    """The first row that is data, be it one of missing or mistyped values."""
    start = 0 if header is None else header + 1
    if every_row:
        return start
    if header is None and not numeric:
        filled = [sum(map(bool, row.cells)) for row in rows]
        return next(index for index, count in enumerate(filled) if 2 * count > commonest(filled))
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
        recurring = (
            cell in cells_at(rows[index + 1 :], at) for at, cell in enumerate(row.cells) if not is_missing(cell)
        )
        if not units and (numbers >= max(words, 1) or not words or any(recurring)):
            return index
    return start
