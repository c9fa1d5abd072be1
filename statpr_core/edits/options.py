"""The analysis options that the command line and the API share, checked and applied in one place."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from statpr_core.base.checks import bounded, chosen
from statpr_core.base.limits import MAX_SEED
from statpr_core.base.messages import Problem, listed
from statpr_core.edits import class_edits, data_edits, setting_edits
from statpr_core.edits.decision_edits import with_losses, with_positive, with_reject, with_threshold
from statpr_core.formats.from_arrays import label_text
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.library.own_model import estimator_family
from statpr_core.models.classifiers.registry import FAMILIES, families_for, parameters_by_name
from statpr_core.models.steps.registry import STEPS, step_parameters
from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import (
    DIVISORS,
    MAX_FOLDS,
    MAX_PERMUTATIONS,
    MAX_REPEATS,
    SPACES,
    VALIDATIONS,
    ModelSettings,
)

COUNTS = {"folds": (2, MAX_FOLDS), "repeats": (1, MAX_REPEATS), "permutations": (0, MAX_PERMUTATIONS)}


def with_options(project: Project, **given: Any) -> Project:
    """Apply options by their command-line names. None leaves a setting as it is."""
    options = {name: value for name, value in given.items() if value is not None}
    if "split" in options:
        project = data_edits.with_split(project, str(options.pop("split")))
    if "validation" in options:
        project = setting_edits.with_validation(
            project, method=chosen("validation", options.pop("validation"), VALIDATIONS)
        )
    for name in [name for name in COUNTS if name in options]:
        project = setting_edits.with_validation(project, **{name: bounded(name, options.pop(name), int, *COUNTS[name])})
    if "holdout" in options:
        share = bounded("holdout", options.pop("holdout"), float, 0.01, 0.99)
        project = setting_edits.with_validation(project, held_out_share=share)
    if "seed" in options:
        project = replace(project, seed=int(bounded("seed", options.pop("seed"), int, 0, MAX_SEED)))
    if (fill := options.pop("fill_missing", None)) or (fill is not None and isinstance(project.data, Loaded)):
        project = data_edits.with_filling(project, fill=bool(fill))
    if "categorical" in options:
        project = data_edits.with_categorical_option(project, options.pop("categorical"))
    if "counts" in options:
        project = data_edits.with_counts_option(project, str(options.pop("counts")))
    if "group" in options:
        project = data_edits.with_group_option(project, str(options.pop("group")))
    if options.keys() >= {"losses", "threshold"}:
        raise Problem("losses-and-threshold", "A threshold sets the losses. Give one or the other.")
    if "losses" in options:
        project = with_losses(project, options.pop("losses"))
    if "reject" in options:
        project = with_reject(project, options.pop("reject"))
    if "positive" in options:
        project = with_positive(project, _class_key(project, options.pop("positive")))
    if "threshold" in options:
        project = with_threshold(project, options.pop("threshold"))
    if "priors" in options:
        project = _with_priors(project, options.pop("priors"))
    return replace(project, model=_model_settings(project.model, options))


def family_given(model: Any, settings: ModelSettings) -> Family:
    """The family that the option `model` stands for: by its name, or around a scikit-learn classifier."""
    if isinstance(model, str):
        families = families_for(settings)
        return families[chosen("model", model, families)]
    return model if isinstance(model, Family) else estimator_family(model)


def _model_settings(settings: ModelSettings, options: dict[str, Any]) -> ModelSettings:
    family = family_given(options.pop("model", settings.name), settings)
    name, own = family.name, settings.own if family.name in FAMILIES else family
    space = chosen("space", options.pop("space"), SPACES) if "space" in options else settings.space
    ddof = DIVISORS[chosen("divisor", options.pop("divisor"), DIVISORS)] if "divisor" in options else settings.ddof
    zca, within = options.pop("zca", settings.zca), options.pop("whiten_within", settings.whiten_within)
    parameters = dict(settings.parameters)
    for option, value in options.items():
        if option in step_parameters():
            parameters[step_parameters()[option].key] = step_parameters()[option].checked(value)
            continue
        if option not in parameters_by_name():
            raise Problem("unknown-option", "There is no option “{option}”.", option=option)
        if (parameter := family.parameter(option)) is None:
            raise Problem("foreign-option", "The model {model} has no option “{option}”.", model=name, option=option)
        parameters[parameter.key] = parameter.checked(value)
    settings = ModelSettings(name, space, ddof, bool(zca), bool(within), parameters, own)
    for kind in (kind for kind in STEPS if not kind.is_on(settings)):
        if stray := [each.name for each in kind.parameters[1:] if each.name in options]:
            step = kind.parameters[0].name
            raise Problem("stray-option", "The option “{option}” goes with “{step}”.", option=stray[0], step=step)
    return settings


def _class_key(project: Project, label: object) -> str:
    keys, name = {spec.name: spec.key for spec in project.included}, label_text(label)
    if name not in keys:
        raise Problem(
            "bad-positive",
            "positive must name a class, and “{name}” is none. The classes are: {classes}.",
            name=name,
            classes=listed(list(keys), 20),
        )
    return keys[name]


def _with_priors(project: Project, priors: str | Mapping[Any, float]) -> Project:
    if isinstance(priors, str) and priors in ("sample", "equal"):
        return replace(project, priors=priors)
    keys = {spec.name: spec.key for spec in project.included}
    typed = _parsed(priors) if isinstance(priors, str) else priors
    if not isinstance(typed, Mapping) or {label_text(name) for name in typed} != set(keys):
        raise Problem(
            "bad-priors",
            "priors must be sample, equal, or a value for each class by name, as in a=0.2,b=0.8. "
            "The classes are: {classes}.",
            classes=listed(list(keys), 20),
        )
    by_key = {keys[label_text(name)]: float(bounded("prior", value, float, 0, 1)) for name, value in typed.items()}
    if abs((total := sum(by_key.values())) - 1) > 0.011:
        raise Problem("priors-sum", "The priors must add up to 1, and these add up to {total:.4g}.", total=total)
    return class_edits.with_priors(project, by_key)


def _parsed(text: str) -> dict[str, Any]:
    """a=0.2,b=0.8, where a name may itself hold commas or equals signs."""
    return {name.strip(): value for name, value in re.findall(r"(.+?)=\s*([-+.\deE]+)\s*(?:,|$)", text)}
