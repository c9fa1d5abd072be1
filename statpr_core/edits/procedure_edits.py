"""Procedures as things to compare: the ones that a project keeps, and the ones that options name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from statpr_core.base.messages import Problem
from statpr_core.edits.options import family_given, with_options
from statpr_core.models.classifiers.registry import parameters_by_name
from statpr_core.models.procedure import parameters_in_force
from statpr_core.models.steps.registry import step_parameters
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Project
from statpr_core.state.settings import MAX_PROCEDURES, ModelSettings

USUAL_MODELS = ("qda", "lda", "naive", "knn")


def options_of(settings: ModelSettings) -> dict[str, Any]:
    """The options that give a procedure, less those that make no difference to it."""
    options = {
        "model": settings.name,
        **{parameter.name: parameter.read(settings) for parameter in parameters_in_force(settings)},
        "space": space_of(settings),
        "zca": settings.zca or None,
        "whiten_within": settings.whiten_within or None,
        "divisor": "n-1" if settings.ddof else "n",
    }
    return {name: value for name, value in options.items() if value is not None}


def is_same(one: ModelSettings, other: ModelSettings) -> bool:
    return _identity(one) == _identity(other)


def _identity(settings: ModelSettings) -> tuple[dict[str, Any], object]:
    """What makes a procedure differ: its options, and the caller's model, since two of those may go by one name."""
    return options_of(settings), settings.own.fit if settings.is_own else None


def distinct(procedures: Iterable[ModelSettings]) -> list[ModelSettings]:
    """The procedures without repeats, in order."""
    found: dict[tuple[str, object], ModelSettings] = {}
    for each in procedures:
        options, own = _identity(each)
        found.setdefault((repr(options), own), each)
    return list(found.values())


def with_procedure_kept(project: Project) -> Project:
    """Keep the present model, with its space, steps and parameters."""
    kept = distinct([*project.procedures, project.model])
    if len(kept) > MAX_PROCEDURES:
        raise Problem("too-many-kept", "Up to {limit} procedures can be kept. Remove one first.", limit=MAX_PROCEDURES)
    return replace(project, procedures=tuple(kept))


def without_procedure(project: Project, settings: ModelSettings) -> Project:
    return replace(project, procedures=tuple(each for each in project.procedures if not is_same(each, settings)))


def take_model_parameters(options: dict[str, Any]) -> dict[str, Any]:
    """Remove from some options those that only certain models have, and return the ones that are set."""
    return {name: value for name in parameters_by_name() if (value := options.pop(name, None)) is not None}


def named_procedures(
    project: Project, models: Sequence[str | Mapping[str, Any]], parameters: Mapping[str, Any]
) -> list[ModelSettings]:
    """The project's procedure under each model's name, or under each set of options.

    With no models: its own and its kept ones, or else its own and the usual four. Each of `parameters` goes to every
    named model that has it.
    """
    kept = () if models else project.procedures
    wanted = list(models) or [project.model.name, *(() if kept else USUAL_MODELS)]
    allowed = {"model", "space", "zca", "whiten_within", "divisor", *step_parameters(), *parameters_by_name()}
    found, unused = [], set(parameters)
    for each in wanted:
        options: dict[str, Any] = dict(each) if isinstance(each, Mapping) else {"model": each}
        if foreign := sorted(options.keys() - allowed):
            raise Problem("not-of-procedure", "“{option}” is no option of a model or a step.", option=foreign[0])
        family = options["model"] = family_given(options.get("model", project.model.name), project.model)
        shared = {name: value for name, value in parameters.items() if family.parameter(name)}
        unused -= shared.keys()
        found.append(with_options(project, **shared | options).model)
    if unused:
        raise Problem("unused-option", "None of the models has the option “{option}”.", option=min(unused))
    return distinct([*found, *kept])
