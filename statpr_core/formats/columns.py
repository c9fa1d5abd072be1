"""The typing step: cells become columns of numbers or of text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.messages import Note, listed
from statpr_core.base.progress import checked
from statpr_core.formats import numbers, percent
from statpr_core.formats.names import unquoted
from statpr_core.formats.numbers import NumberStyle
from statpr_core.formats.options import Layout
from statpr_core.formats.source import Cells
from statpr_core.formats.truth_values import are_truth_values
from statpr_core.state.table import NumberColumn, TextColumn, recoded

MOST_MIXED_LEVELS, LEAST_REPEATS = 8, 5


class Typing(NamedTuple):
    """What the first rows say about the columns."""

    styles: list[NumberStyle | None]  # None for text
    decimal: str
    notes: list[Note]


def find_types(
    names: Sequence[str], sample: Sequence[Sequence[str]], layout: Layout, decimal: str | None, wanted: Collection[str]
) -> Typing:
    """Decide from a sample which columns are numbers, and how they are written. Those in `wanted` always are."""
    units, votes, pointed = [], [], Counter({".": len(sample[0])})
    for name, cells in checked(zip(names, sample, strict=True)):
        plain = numbers.parse_plain(cells, ".") is not None
        unit = "" if plain else numbers.shared_unit(cells)
        is_wanted = name in wanted and not are_truth_values(cells)
        is_numbers = plain or unit or is_wanted or (_mostly_numbers(cells) and not are_levels(cells))
        units.append(unit if is_numbers else None)
        if plain and any(map(numbers.has_decimal_point, cells)):
            votes.append(pointed)
        else:
            marked = (cell for cell in cells if units[-1] is not None and not cell.isdigit())
            votes.append(numbers.decimal_votes(marked, unit))
    total = Counter({mark: sum(own.get(mark, 0) for own in votes) for mark in (".", ",", "?.", "?,")})
    usual = decimal or ("." if layout.delimiter is None else _mark(total))
    if usual is None:
        usual = "," if layout.delimiter == ";" and (total["?,"] or not total["?."]) else "."
        if total["?,"] and layout.delimiter != "," and not total["?."] and _always_three_places(sample):
            usual = ","
    styles = [
        None if unit is None else NumberStyle(decimal or _mark(own) or usual, unit)
        for unit, own in zip(units, votes, strict=True)
    ]
    notes = []
    doubtful = [
        name for name, own in zip(names, votes, strict=True) if own["?,"] or (own["?."] and layout.delimiter == ";")
    ]
    if doubtful and not decimal and not _mark(total):
        notes.append(
            Note(
                "decimal-assumed",
                "The decimal mark was taken to be “{mark}” in: {columns}. Set it if that is wrong.",
                mark=usual,
                columns=listed(doubtful),
            )
        )
    return Typing(styles, usual, notes)


def are_levels(cells: Sequence[str]) -> bool:
    """Whether cells are a category of a few small whole numbers and recurring words, as 2, 4 and "more" are."""
    counts = Counter(cell.strip() for cell in cells if not numbers.is_no_number(cell))
    words = [cell for cell in counts if not (cell.isdigit() and len(cell) <= 2)]
    if not words or len(counts) > MOST_MIXED_LEVELS or any(map(numbers.is_number, words)):
        return False
    usual = max(LEAST_REPEATS, counts.total() / len(counts) / 3)
    return not any(map(numbers.is_limit, words)) and all(counts[word] >= usual for word in words)


def _mark(votes: Counter[str]) -> str | None:
    return max(".,", key=votes.__getitem__) if votes["."] or votes[","] else None


def _always_three_places(sample: Sequence[Sequence[str]]) -> bool:
    """Counts with thousands separators sometimes fall below a thousand; fixed decimals never lose their comma."""
    columns = [[cell for cell in cells if numbers.is_number(cell)] for cells in sample]
    return all(all("," in cell for cell in cells) for cells in columns if any("," in cell for cell in cells))


def _mostly_numbers(cells: Sequence[str]) -> bool:
    """Whether most cells are numbers, or most distinct values, which finds measurements among many a "<0.1"."""
    counts = Counter(cells)
    if {"+", "-"} <= {cell.strip() for cell in counts} and not any(map(numbers.is_number, counts)):
        return False
    kinds = [(numbers.is_number(cell), count) for cell, count in counts.items() if not numbers.is_missing(cell)]
    if any(number for number, _ in kinds):
        others = (cell for cell in counts if not numbers.is_number(cell))
        if all(numbers.is_limit(cell) or numbers.is_no_number(cell) for cell in others):
            return True
    if not kinds:
        return all(cell.strip() in numbers.MISSING_TEXT for cell in counts)
    distinct = sum(number for number, _ in kinds)
    words = len(kinds) - distinct
    if words >= max(5, 0.15 * len(kinds)) and all(cell.isdigit() for cell in counts if numbers.is_number(cell)):
        return False  # codes such as ticket numbers, some with letters
    by_cells = 2 * sum(count for number, count in kinds if number) >= sum(count for _, count in kinds)
    return by_cells or distinct >= max(3, 2 * words)


class Stray(NamedTuple):
    line: int
    cell: str


class NumberBuilder:
    """Builds a numeric column block by block.

    Text becomes NaN; it keeps the first such cell, and special values' rows.
    """

    def __init__(self, style: NumberStyle, expected_rows: int) -> None:
        self.style = style
        self.values = np.empty(expected_rows)
        self.count = 0
        self.first_stray: Stray | None = None
        self.strays = 0
        self.first_nd: Stray | None = None
        self.nd_rows: list[int] = []
        self.undetected_rows: list[int] = []
        self.halved: list[int] = []
        self._percentages: list[int] = []

    @property
    def is_exact(self) -> bool:
        """Whether its numbers say all that its cells did."""
        return not (self.strays or self.nd_rows or self.undetected_rows or self.halved)

    def add(self, cells: Cells, lines: Sequence[int]) -> None:
        end = self.count + len(cells)
        if end > len(self.values):
            self.values.resize(end * 5 // 4, refcheck=False)
        self.values[self.count : end] = cells if isinstance(cells, np.ndarray) else self._parsed(cells, lines)
        self.count = end

    def _parsed(self, cells: Sequence[str], lines: Sequence[int]) -> Floats:
        values = numbers.parse_all(cells, self.style)
        joined = "".join(cells)
        if percent.has_sign(joined):
            self._percentages += [row for row, cell in enumerate(cells, self.count) if percent.has_sign(cell)]
        if numbers.has_less_than(joined):
            found = np.isfinite(values).nonzero()[0].tolist()
            self.halved += [self.count + at for at in found if numbers.has_less_than(cells[at])]
        words = np.isinf(values).nonzero()[0].tolist()
        distinct = {cells[at] for at in words}
        nd, undetected = set(filter(numbers.is_nd, distinct)), set(filter(numbers.is_undetected, distinct))
        for at in words:
            values[at] = np.nan
            if cells[at] in nd:
                self.first_nd = self.first_nd or Stray(lines[at], cells[at].strip())
                self.nd_rows.append(self.count + at)
            elif cells[at] in undetected:
                self.undetected_rows.append(self.count + at)
            else:
                self.first_stray = self.first_stray or Stray(lines[at], cells[at].strip())
                self.strays += 1
        return values

    def signed(self) -> Mask | None:
        """The numbers that had a per cent sign, if any had."""
        if not self._percentages:
            return None
        signed = np.zeros(self.count, bool)
        signed[self._percentages] = True
        signed &= ~np.isnan(self.values[: self.count])
        return signed if signed.any() else None

    def finish(self, name: str) -> NumberColumn:
        self.values.resize(self.count, refcheck=False)
        return NumberColumn(name, self.values)


class _Codes(dict[str, int]):
    def __missing__(self, cell: str) -> int:
        code = self[cell] = len(self)
        return code


class TextBuilder:
    """Builds a column of text block by block, as a code for each distinct cell."""

    def __init__(self) -> None:
        self.codes = _Codes()
        self.parts: list[Ints] = []

    def add(self, cells: Cells, lines: Sequence[int]) -> None:
        self.parts.append(np.fromiter(map(self.codes.__getitem__, cells), np.int32, len(cells)))

    def finish(self, name: str, real: Collection[str] | None = None) -> TextColumn:
        """The column, with spellings such as "NA" as missing. `real` lists those that are known to be values."""
        texts = [_tidy(cell) for cell in self.codes]
        codes, self.parts = np.concatenate(self.parts), []
        present = set(texts)
        missing = set(numbers.MISSING_TEXT)
        if "+" not in present and len(present - missing) > 2:
            missing |= {"-", "."}
        if real is None and "NA" in present:
            counts = Counter[str]()
            for text, count in zip(texts, np.bincount(codes).tolist(), strict=True):
                counts[text] += count
            real = ["NA"] if _is_a_code(counts["NA"], {text: counts[text] for text in present - missing}) else []
        missing -= set(real or ())
        return recoded(name, codes, ["" if text in missing else text for text in texts])


def _tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).replace("\xa0", " ").strip().strip("\u200b\ufeff")
    return unquoted(cell.strip())


def _is_a_code(count: int, others: dict[str, int]) -> bool:
    """Whether "NA" is a value: beside EU or APAC it is North America, and among two-letter codes one, unless rare."""
    if count < 2 or not all(map(str.isupper, others)):
        return False
    if others.keys() & {"EU", "EMEA", "APAC", "LATAM"}:
        return True
    alike = len(others) > 1 and all(re.fullmatch("[A-Z]{2}", text) for text in others)
    return alike and 3 * count >= min(others.values())
