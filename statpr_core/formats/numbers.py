"""Numbers as people write them."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.formats.percent import has_sign

SHEET_ERRORS = (
    *("#N/A", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#NULL!", "#SPILL!", "#CALC!", "#FIELD!", "#BLOCKED!"),
    *("#CONNECT!", "#BUSY!", "#UNKNOWN!", "#PYTHON!", "#TIMEOUT!", "#EXTERNAL!", "#GETTING_DATA", "#ERROR!"),
    *(f"{word}:{number}" for word in ("Err", "Fehler", "エラー") for number in range(501, 541)),  # LibreOffice's
)
# Excel writes them to CSV in its own language: German, French, Spanish, Italian and Japanese.
LOCAL_ERRORS = (
    "#NV",
    "#WERT!",
    "#ZAHL!",
    "#BEZUG!",
    "#VALEUR!",
    "#NOMBRE!",
    "#N/D",
    "#¡DIV/0!",
    "#¡VALOR!",
    "#VALORE!",
    "#ÜBERLAUF!",
    "#KALK!",
    "#PROPAGATION!",
    "#¡DESBORDAMIENTO!",
    "#ESPANSIONE!",
    "#スピル!",
)
# "None", "Na" and "-" can be classes, so fewer spellings are missing in text than among numbers.
MISSING_TEXT = frozenset(
    {
        "",
        "?",
        "？",
        "NA",
        "N/A",
        "n/a",
        "NaN",
        "nan",
        "null",
        "NULL",
        "<NA>",
        "n.a.",
        "N.A.",
        "\\N",
        *SHEET_ERRORS,
        *LOCAL_ERRORS,
    }
)
MISSING_NUMBER = frozenset(
    {text.lower() for text in MISSING_TEXT}
    | {
        "none",
        "nil",
        "missing",
        "-nan",
        "-",
        "--",
        "---",
        "—",
        "―",
        "ー",
        ".",
        "欠損",
        "欠測",
        "欠損値",
        "不明",
    }
)
# In lower case, without spaces or full stops.
_ND = frozenset({"nd", "n/d"})
_UNDETECTED = re.compile(r"<(?:lod|l?loq|m?dl)|bdl|blo[dq]|notdetected|undetected|不検出|検出せず|未検出")
_BELOW = re.compile(r"(?:<=?|≤|≦) ?(?=[0-9.,])")

_SIGNS = str.maketrans({"−": "-", "–": "-", "‐": "-", "▲": "-", "△": "-", "’": "'"})
_DRESSING = re.compile(r"^([-+]?)[$€£¥\\] ?| ?[$€£%]$|^'")
_WITH_UNIT = re.compile(r"(.*[0-9]) ?((?:[^\W\d_]|°)[^\s.,-]{0,7})")


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{group} '][0-9]{{3}})+|[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}})"
    return re.compile(rf"[-+]?(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]+)?")


_NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_TO_PLAIN = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


class NumberStyle(NamedTuple):
    """How one column writes its numbers."""

    decimal: str = "."
    unit: str = ""  # written after the number, as in "5.1 cm"


def _bare(cell: str, unit: str = "") -> str:
    """A cell without padding, full-width forms, a currency sign or the unit. Accountants' (5) is −5."""
    if not unit and cell.isascii() and cell[:1].isalnum() and cell[-1].isalnum():
        return cell
    text = (cell if cell.isascii() else unicodedata.normalize("NFKC", cell).translate(_SIGNS)).strip()
    if text[:1] == "(" and text[-1] == ")" and text[1] not in "+-":
        text = "-" + text[1:-1]
    return _DRESSING.sub(r"\1", text.removesuffix(unit).rstrip())


def is_missing(cell: str) -> bool:
    return _bare(cell).lower() in MISSING_NUMBER


def is_number(cell: str) -> bool:
    """Whether a cell is a number, with either decimal mark."""
    if _NUMBER["."].fullmatch(cell):
        return True
    text = _bare(cell)
    return bool(_NUMBER["."].fullmatch(text) or _NUMBER[","].fullmatch(text))


def _word(cell: str) -> str:
    return _bare(cell).lower().replace(" ", "").replace(".", "")


def is_nd(cell: str) -> bool:
    """Whether a cell is "ND", which means not detected, or not determined."""
    return _word(cell) in _ND


def is_undetected(cell: str) -> bool:
    """Whether a cell is below a limit that it does not state, as "<LOD" is."""
    return bool(_UNDETECTED.fullmatch(_word(cell)))


def has_less_than(text: str) -> bool:
    return any(sign in text for sign in "<＜≤≦")


def is_limit(cell: str) -> bool:
    """Whether a cell is an upper bound, such as "<0.01"."""
    text = _bare(cell)
    return bool((below := _BELOW.match(text)) and is_number(text[below.end() :]))


def is_quantity(cell: str) -> bool:
    """Whether a cell is a number, perhaps with a unit or as a limit."""
    return is_number(cell) or bool(_unit(cell)) or is_limit(cell)


def is_no_number(cell: str) -> bool:
    """Whether a cell is missing, or one of the words that stand in for a measurement."""
    return is_missing(cell) or is_nd(cell) or is_undetected(cell)


def parse(cell: str, style: NumberStyle) -> float:
    """The value, or half a limit such as "<0.01"; NaN if it is missing; infinity if it is anything else."""
    text = _bare(cell, style.unit)
    if below := _BELOW.match(text):
        limit = parse(text[below.end() :] + "%" * has_sign(cell), style)
        return limit / 2 if limit > 0 else math.inf
    if _NUMBER[style.decimal].fullmatch(text):
        plain = text.translate(_TO_PLAIN[style.decimal])
        if plain.count(".") > 1:
            return math.inf
        if not has_sign(cell):
            return float(plain)
        # Moving the point gives the very number that a workbook holds; dividing may differ in the last digit.
        return float(plain) / 100 if "e" in plain.lower() else float(plain + "e-2")
    return math.nan if is_missing(cell) else math.inf


def parse_alone(cell: str) -> float:
    """A cell's value before its column's style is known. A comma is taken as the decimal mark."""
    return parse(cell, NumberStyle("," if "," in cell else "."))


def parse_all(cells: Sequence[str], style: NumberStyle) -> Floats:
    plain = parse_plain(cells, style.decimal)
    if plain is not None:
        return plain
    values = {cell: parse(cell, style) for cell in set(cells)}
    return np.fromiter(map(values.__getitem__, cells), float, len(cells))


def parse_plain(cells: Sequence[str], decimal: str) -> Floats | None:
    """The cells' values by the quick way, with NaN in the gaps; None if any needs cleaning."""
    if (values := _floats(cells, decimal)) is not None or MISSING_TEXT.isdisjoint(cells):
        return values
    return _floats(["nan" if cell in MISSING_TEXT else cell for cell in cells], decimal)


def _floats(cells: Sequence[str], decimal: str) -> Floats | None:
    joined = "".join(cells)
    if "_" in joined or (decimal == "," and "." in joined):
        return None
    if decimal == ",":
        cells = [cell.replace(",", ".") for cell in cells]
    try:
        return np.fromiter(map(float, cells), float, len(cells))
    except ValueError:
        return None


def _unit(cell: str) -> str:
    match = _WITH_UNIT.fullmatch(_bare(cell))
    return match[2] if match and is_number(match[1]) else ""


def shared_unit(cells: Sequence[str]) -> str:
    """The unit after most of a column's distinct cells. A few values that recur, as "2年" or "5mg" do, are classes."""
    distinct = set(cells)
    units = Counter(_unit(cell) for cell in distinct if not is_number(cell))
    del units[""]
    if len(units) != 1:
        return ""
    ((unit, count),) = units.items()
    measured = count > 8 or (2 * count > len(cells) and any("." in cell or "," in cell for cell in distinct))
    return unit if measured and 2 * count > len(distinct) else ""


def has_decimal_point(cell: str) -> bool:
    """Whether a number has a point that can be no thousands separator."""
    text = _bare(cell)
    return "." in text and bool(_NUMBER["."].fullmatch(text)) and not _NUMBER[","].fullmatch(text)


def decimal_votes(cells: Iterable[str], unit: str = "") -> Counter[str]:
    """Count the cells that only one decimal mark explains. "1,234" and "1.234" count under "?," and "?."."""
    votes: Counter[str] = Counter()
    for cell in cells:
        text = _bare(cell, unit).lstrip("<=≤≦ ")
        marks = [mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(text)]
        if len(marks) == 1:
            votes[marks[0]] += 1
        elif marks:
            votes.update("?" + mark for mark in marks if mark in text)
    return votes
