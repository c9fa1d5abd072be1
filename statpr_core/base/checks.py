"""Checks on an option's value, with a message that names the option."""

import math
from collections.abc import Collection

from statpr_core.base.messages import Problem


def chosen(option: str, value: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise Problem(
            "bad-choice",
            "{option} must be one of {choices}, not “{value}”.",
            option=option,
            choices=", ".join(choices),
            value=value,
        )
    return value


def bounded(option: str, value: float | str | None, kind: type, least: float, most: float) -> int | float:
    try:
        number = float(value or 0)
    except (TypeError, ValueError):
        number = math.nan
    if math.isfinite(number) and least <= number <= most and (kind is float or number.is_integer()):
        return number if kind is float else int(number)
    limits = {"option": option, "least": f"{least:.10g}", "most": f"{most:.10g}".replace("inf", "∞"), "value": value}
    if kind is float:
        raise Problem("bad-number", "{option} must be a number from {least} to {most}, not “{value}”.", **limits)
    raise Problem("bad-integer", "{option} must be a whole number from {least} to {most}, not “{value}”.", **limits)
