"""Numbers and sentences as a report prints them."""

import math
import re
from collections.abc import Sequence
from typing import Any

from statpr_core.base.messages import Translate, listed, phrase
from statpr_core.evaluation.result_table import Formatted, cell_text, is_underflow
from statpr_core.maths.intervals import IntervalEstimate

LEAST_DIGITS, MOST_DIGITS = 3, 4


def printed(cell: Any, number_format: str = ".4g", tr: Translate = str, most: int = MOST_DIGITS) -> str:
    """A cell as text in its table's format, but with three or four significant digits.

    Counts and percentages stay whole.
    """
    if isinstance(cell, str):
        return cell
    if not isinstance(cell, float):
        return f"{cell:,}"
    number_format = cell.number_format if isinstance(cell, Formatted) else number_format
    if number_format.endswith("%") or not math.isfinite(cell) or not cell or is_underflow(cell):
        return cell_text(cell, number_format, tr)
    if number_format.endswith("f"):
        text = format(cell, number_format)
        digits = len(re.sub(r"\D", "", text).lstrip("0"))
        if LEAST_DIGITS <= digits <= most:
            return text
    else:
        digits = int(number_format[1:-1])
    digits = min(max(digits, LEAST_DIGITS), most)
    if not 1e-3 <= abs(rounded := float(f"{cell:.{digits}g}")) < 1e6:
        return f"{cell:.2e}"
    return f"{rounded:.0f}" if abs(rounded) >= 10 ** (digits - 1) else f"{cell:#.{digits}g}"


def percent(share: float, tr: Translate) -> str:
    """A share as a percentage to one decimal, or to two where that would round an imperfect rate to 100%."""
    return cell_text(share, ".2%" if 0.9995 <= share < 1 else ".1%", tr)


def with_interval(figure: IntervalEstimate, tr: Translate, *, is_share: bool = True) -> str:
    """A figure with its interval, such as "98.9% (95% CI 96.0–99.7%)"."""
    value, least, most = (percent(each, tr) if is_share else printed(each, ".3f", tr) for each in figure)
    if math.isnan(figure.least):
        return value
    return tr(phrase("{value} (95% CI {least}–{most})")).format(value=value, least=least.rstrip("%"), most=most)


def enumerated(names: Sequence[str], tr: Translate, most: int = 8) -> str:
    """Names as a list in prose, such as "a, b and c". One that is too long is cut short."""
    if not 1 < len(names) <= most:
        return listed(list(names), most).worded(tr)
    return tr(phrase("{others} and {last}")).format(others=tr(phrase(", ")).join(names[:-1]), last=names[-1])


def quoted(name: str, tr: Translate) -> str:
    return tr(phrase("“{name}”")).format(name=name)
