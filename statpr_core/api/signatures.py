"""Spells out a function's `**options: Unpack[...]` in its signature and its docstring, for `help` and for editors."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.registry import FAMILIES, parameters_by_name
from statpr_core.models.steps.registry import step_parameters

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS_HERE = "**options"
# A docstring names these on a line of their own, and gets the whole entry.
SHARED = {
    "X": "X : array or data frame\n    A row for each sample. Text and pandas categoricals are categories.",
    "y": "y : array, optional\n    Each row's class. Then every column of X is a feature.",
    "label": "label : str, optional\n    In place of y, the column of X that holds the classes. X is then read as a\n"
    "    file is, so that IDs are no features and a column of specimens is the group.",
    "model": 'model : str or scikit-learn classifier, default="lda"\n    A classifier is cloned for each fit. '
    "The names are:\n    "
    + ",\n    ".join(", ".join(list(FAMILIES)[at : at + 7]) for at in range(0, len(FAMILIES), 7)),
    "test": "test : (X, y) or data frame, optional\n    Labelled rows to validate on, in place of folds.",
}


def spelt_out(function: F) -> F:
    """List each option as a keyword, and describe it where the docstring says `**options`. A call costs no more."""
    signature = inspect.signature(function)
    *named, options = signature.parameters.values()
    hints = get_args(options.annotation)[0].__annotations__
    keywords, entries = zip(*(_option(name, hint) for name, hint in hints.items()), strict=True)
    named = [
        each if each.annotation is each.empty else each.replace(annotation=_type_text(each.annotation))
        for each in named
    ]
    function.__signature__ = signature.replace(parameters=[*named, *keywords])  # type: ignore[attr-defined]
    parts = SHARED | {OPTIONS_HERE: "\n".join(entries)}
    lines = inspect.cleandoc(function.__doc__ or "").splitlines()
    function.__doc__ = "\n".join(parts.get(line, line) for line in lines)
    return function


@cache
def _option(name: str, hint: Any) -> tuple[inspect.Parameter, str]:
    if get_origin(hint) is Annotated:
        hint, text = get_args(hint)
    else:
        text = " ".join(_declared_help(each, models) for each, models in _declared().get(name, {}).items())
    kind = _type_text(hint)
    keyword = inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=f"{kind} | None")
    return keyword, SHARED.get(name) or f"{name} : {kind}, optional\n    " + text.replace(". ", ".\n    ")


@cache
def _declared() -> dict[str, dict[Parameter, list[str]]]:
    return {name: {parameter: list[str]()} for name, parameter in step_parameters().items()} | parameters_by_name()


def _declared_help(parameter: Parameter, models: list[str]) -> str:
    default = "auto" if parameter.default is None else "none" if parameter.default == "" else parameter.default
    return f"For {', '.join(models)}: " * bool(models) + f"{parameter.help} The default is {default}."


def _type_text(hint: Any) -> str:
    """As it is written in source, without the names of modules."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is None:
        return getattr(hint, "__name__", repr(hint))
    if origin.__name__ in ("Union", "UnionType"):
        return " | ".join(map(_type_text, inner))
    return f"{origin.__name__}[{', '.join(map(_type_text, inner))}]"
