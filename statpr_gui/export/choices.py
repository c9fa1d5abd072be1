"""The Export Figure dialog's choices, which are remembered between runs."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from statpr_gui.base.preferences import preferences
from statpr_gui.export.catalogue import FigureSubject
from statpr_gui.export.figure import Paper
from statpr_gui.export.options import ELLIPSES, LOADINGS, MOST_ARROWS, ROW_NAMES, FigureOptions

LIMITS = {"width": (50, 500), "height": (40, 500), "dpi": (72, 1200), "points": (6, 14), "arrows": (1, MOST_ARROWS)}
KINDS: dict[str, Mapping[str, str]] = {"ellipses": ELLIPSES, "row_names": ROW_NAMES, "loadings": LOADINGS}
SHARED = {"dpi", "points", "greyscale", "caption"}  # by all figures, so that those of one paper match
_SWITCHES = {each.name for each in fields(FigureOptions) if each.type is bool}
_OF_PAPER = {each.name for each in fields(Paper)}


def _is_valid(name: str, value: object) -> bool:
    if name in LIMITS:
        return type(value) is int and LIMITS[name][0] <= value <= LIMITS[name][1]
    if name in KINDS:
        return isinstance(value, str) and value in KINDS[name]
    if name == "axes":
        return isinstance(value, list) and [type(axis) for axis in value] == [int, int]
    return name in _SWITCHES and isinstance(value, bool)


def _stored(key: str) -> dict[str, Any]:
    """The choices that are remembered under a key. Whatever is damaged counts as unset."""
    try:
        stored = json.loads(str(preferences().value(f"figures/{key}", "{}")))
    except ValueError:
        return {}
    return {name: value for name, value in stored.items() if _is_valid(name, value)} if isinstance(stored, dict) else {}


def remembered(subject: FigureSubject) -> tuple[FigureOptions, Paper]:
    """A figure's own options and paper, with the choices that were made for it."""
    chosen = _stored(subject.key) | _stored("all")
    paper = replace(subject.paper, **{name: value for name, value in chosen.items() if name in _OF_PAPER})
    heeded = {name: value for name, value in chosen.items() if name in (subject.controls | SHARED) - _OF_PAPER}
    heeded["axes"] = tuple(heeded.get("axes", subject.options.axes))
    return replace(subject.options, **heeded), paper


def remember(subject: FigureSubject, name: str, value: object) -> None:
    """Keep one choice: a field of the options or of the paper."""
    key = "all" if name in SHARED else subject.key
    preferences().setValue(f"figures/{key}", json.dumps(_stored(key) | {name: value}))


def forget(subject: FigureSubject) -> None:
    """Go back to a figure's defaults."""
    for key in (subject.key, "all"):
        preferences().remove(f"figures/{key}")
