"""Numbers as people type them: with a decimal comma, full-width digits or a real minus sign."""

import math
import re
import unicodedata

from statpr_core.base.limits import check_magnitude
from statpr_core.base.messages import Problem

_TWO_WAY_COMMA = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")  # it could mark decimals or thousands


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace(",", ".").replace("−", "-").strip()


def _quotient(plain: str) -> float:
    top, is_fraction, bottom = plain.partition("/")
    return float(top) / (float(bottom) if is_fraction else 1)


def typed_number(text: str) -> float:
    """Read a typed value such as 0.25, 0,25 or 1/4."""
    parts = unicodedata.normalize("NFKC", text).split("/")
    if any(_TWO_WAY_COMMA.fullmatch(part.strip()) for part in parts):
        raise Problem(
            "ambiguous-comma",
            "The comma in “{text}” could mark decimals or thousands. Type a point, or leave it out.",
            text=text,
        )
    try:
        value = _quotient(_plain(text))
    except (ValueError, ZeroDivisionError):
        raise Problem("not-a-number", "“{text}” is not a number.", text=text) from None
    check_magnitude(value)
    return value


def typed_answer(text: str) -> float:
    """Read a typed number such as 0.25, 0,25, 25% or 1/4, in full-width characters too."""
    plain = _plain(text)
    try:
        value = _quotient(plain.removesuffix("%")) / (100 if plain.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        value = math.nan
    if not math.isfinite(value):
        raise Problem("not-an-answer", "Type a number, such as 0.25, 25% or 1/4.")
    return value


def answer_readings(text: str) -> list[float]:
    """What a typed answer can mean: 4,704 is 4.704 or 4704."""
    normal = unicodedata.normalize("NFKC", text).strip()
    return [typed_answer(text), *([typed_answer(normal.replace(",", ""))] if _TWO_WAY_COMMA.fullmatch(normal) else [])]
