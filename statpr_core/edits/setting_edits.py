"""Edits to the model's settings and to the validation."""

from dataclasses import replace
from typing import Any

from statpr_core.state.project import Project
from statpr_core.state.settings import Validation, Value


def with_model(project: Project, **changes: Any) -> Project:
    return replace(project, model=replace(project.model, **changes))


def with_parameter(project: Project, key: str, value: Value) -> Project:
    return with_model(project, parameters={**project.model.parameters, key: value})


def with_validation(project: Project, **changes: Any) -> Project:
    if "folds" in changes:
        changes["keeps_ten_folds"] = bool(changes["folds"] == Validation.folds)
    return replace(project, validation=replace(project.validation, **changes))
