"""Orange's ways of declaring columns, which it uses in .tab files, CSV and workbooks alike."""

import re

from statpr_core.formats.source import Declared

_NUMBERS = {"c", "continuous", "numeric"}
_CATEGORIES = {"d", "discrete", "categorical"}
_OTHERS = {"s", "string", "text", "t", "time"}
_ROLES = {"class": "label", "c": "label"} | dict.fromkeys(("meta", "m", "ignore", "i", "weight", "w"), "unused")
_PREFIXED = re.compile(r"(?=\w)([cmi]?)([CDST]?)#(\S.*)")


def is_type_row(cells: list[str]) -> bool:
    """Whether a row gives the columns' types. A list of values, with spaces between, declares a categorical one."""
    words = {cell for cell in cells if cell and " " not in cell}
    return (
        bool(words & (_NUMBERS | _CATEGORIES - {"d"}) or words == {"d"}) and words <= _NUMBERS | _CATEGORIES | _OTHERS
    )


def declarations(names: list[str], below: list[list[str]]) -> list[Declared]:
    """What the rows of types and flags below the names declare, or else prefixes as in "cD#species"."""
    if not below or not is_type_row(below[0]):
        return [_from_prefix(name) for name in names]
    flags = below[1] if len(below) > 1 else [""] * len(names)
    return [_declared(*column) for column in zip(names, below[0], flags, strict=True)]


def _declared(name: str, kind: str, flags: str) -> Declared:
    role = next((_ROLES[flag] for flag in flags.split() if flag in _ROLES), "unused" if kind in _OTHERS else "")
    return Declared(name, kind in _CATEGORIES or " " in kind, role)


def _from_prefix(name: str) -> Declared:
    match = _PREFIXED.fullmatch(name)
    return _declared(match[3], match[2].lower(), match[1]) if match else Declared(name)
