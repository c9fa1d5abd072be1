"""A titled table of results. The window, the text report and the exports all render this one form."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.maths.metrics import RATES, Metrics

EVERY_DIGIT = ""  # the format that gives the shortest text which reads back as the same number
P_VALUES = {"p", "q", "p (F)", "p₁", "p₁*", "p₂", "p₂*"}  # the headings of a table of tests
TINY, HUGE = 1e-300, 1e300  # beyond these a float soon loses its digits, and then reads as 0 or as infinity

_FORMULA = re.compile(r"\s*[-+=@－＋＝＠]|[\t\r]")
_HARMLESS = re.compile(r"[-+]+|[-+](?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class ResultTable:
    """A table of results.

    Its text is already in the reader's language. A cell is a number or text, and NaN is undefined.
    """

    title: str
    rows: Sequence[str]
    columns: Sequence[str]
    cells: Any  # indexed [row][column]
    corner: str = ""
    caption: str = ""  # its divisor and scaling, and how to read it
    number_format: str = ".4g"

    def text(self, row: int, column: int, translate: Translate = str) -> str:
        return cell_text(self.cells[row][column], self.number_format, translate)


class Formatted(float):
    """A number that is shown in a format of its own, whatever its table's. It is copied with every digit."""

    number_format: str

    def __new__(cls, value: float, number_format: str) -> "Formatted":
        number = super().__new__(cls, value)
        number.number_format = number_format
        return number


class PValue(Formatted):
    """A p-value, which is 0 only by underflow, and so is never shown as 0."""


class FromLog(float):
    """A number that is known by its logarithm, and so can be shown beyond the range of floats."""

    log: float

    def __new__(cls, log: float) -> "FromLog":
        number = super().__new__(cls, math.inf if log > 709 else math.exp(log))
        number.log = log
        return number

    def scientific(self) -> str:
        if abs(self.log) > 1e6:
            return f"<{TINY}" if self.log < 0 else f">{HUGE}"
        exponent, rest = divmod(self.log / math.log(10), 1)
        mantissa, carried = f"{10**rest:.3e}".split("e")
        return f"{mantissa}e{int(exponent) + int(carried):+d}"


def with_p_values(table: ResultTable) -> ResultTable:
    """A table of tests, in which any underflow under a heading of P_VALUES is shown as such."""
    columns = [at for at, name in enumerate(table.columns) if name in P_VALUES]
    if not any(line[column] < TINY for line in table.cells for column in columns):
        return table
    cells = [list(line) for line in table.cells]
    for column in columns:
        for line in cells:
            line[column] = PValue(line[column], table.number_format)
    return replace(table, cells=cells)


def is_underflow(cell: Any) -> bool:
    return isinstance(cell, PValue) and cell < TINY


def cell_text(cell: Any, number_format: str = ".4g", translate: Translate = str) -> str:
    if type(cell) is float and -1 <= cell <= 1:  # as are most of those that a drag changes
        return format(cell + 0.0, number_format)
    if isinstance(cell, str | int | np.integer):
        return str(cell)
    if isinstance(cell, FromLog) and math.isfinite(cell.log) and not TINY < cell < HUGE:
        return cell.scientific()
    if isinstance(cell, Formatted) and number_format != EVERY_DIGIT:
        if is_underflow(cell):
            return f"<{TINY}"
        number_format = cell.number_format
    if math.isnan(cell):
        return translate(phrase("undefined"))
    if math.isinf(cell) and number_format != EVERY_DIGIT:
        return "∞" if cell > 0 else "-∞"
    if number_format.endswith("g") and 10.0 ** int(number_format[1:-1] or 6) <= abs(cell) < 1e10:
        return format(cell, ".0f")
    return format(cell + 0.0, number_format)


def inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. Quotes do not stop Excel, but an apostrophe before it does."""
    return "'" + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def confusion_table(title: Note, metrics: Metrics, names: Sequence[str], translate: Translate = str) -> ResultTable:
    columns, cells = list(names), metrics.confusion
    if metrics.rejected is not None:
        columns, cells = [*names, translate(phrase("Rejected"))], np.column_stack([cells, metrics.rejected])
    return ResultTable(
        title.worded(translate), names, columns, cells.tolist(), translate(phrase("Actual ↓ Predicted →"))
    )


def rates_table(
    title: str, metrics: Metrics, names: Sequence[str], positive: int | None, translate: Translate = str
) -> ResultTable:
    """A row for each class against the rest, the positive class first, and with more than two a row for the whole.

    Over two classes the mean recall and the mean specificity are one number, which is neither of them.
    """
    order = sorted(range(len(names)), key=lambda k: k != positive)
    rows, cells = [names[k] for k in order], [metrics.class_rates[k] for k in order]
    if len(names) > 2:
        rows, cells = [*rows, translate(phrase("Overall"))], [*cells, list(metrics.overall.values())]
    return ResultTable(title, rows, [translate(name) for name, _ in RATES.values()], cells, number_format=".3f")
