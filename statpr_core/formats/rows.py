"""Small questions about rows of text cells, which finding the header, the body and the orientation all ask."""

import re
from collections import Counter
from collections.abc import Iterable

from statpr_core.base.messages import Problem, listed
from statpr_core.formats.source import Row

_RULE = re.compile(r"[-=+:| ]*(?:---|===)[-=+:| ]*")
_UNIT = re.compile(r"[(\[（].*[)\]）]|[kcmµμn]?(?:m|g|s|l|L)[23²³]?(?:/\w+)?|[%℃°点円個-]|°C")


def is_blank(cells: list[str]) -> bool:
    """Whether a row is empty, or a ruled line."""
    joined = "".join(cells).strip()
    return not joined or (
        joined[0] in "-=+:" and any("--" in c or "==" in c for c in cells) and bool(_RULE.fullmatch(joined))
    )


def is_unit(cell: str) -> bool:
    return bool(_UNIT.fullmatch(cell))


def extent(cells: list[str]) -> int:
    """The number of cells, without the empty ones at the end."""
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


def commonest(widths: Iterable[int]) -> int:
    """The commonest value; of equals, the earliest."""
    return Counter(widths).most_common(1)[0][0]


def padded(cells: list[str], width: int) -> list[str]:
    return cells[:width] + [""] * (width - len(cells))


def cells_at(rows: list[Row], position: int) -> list[str]:
    """One column's cells, from the rows that reach so far."""
    return [row.cells[position] for row in rows if position < len(row.cells)]
