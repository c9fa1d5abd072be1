"""Edits that turn on a selection or a reduction. Each is then learnt inside the folds, so the estimate stays honest."""

from statpr_core.edits.setting_edits import with_parameter
from statpr_core.models.steps.base import StepKind
from statpr_core.state.project import Project


def with_sized_step(project: Project, kind: StepKind, method: str, size: int | None) -> Project:
    """Set a step's method and its number of outputs. None is automatic."""
    assert kind.size is not None
    for parameter, value in ((kind.parameters[0], method), (kind.size, size)):
        project = with_parameter(project, parameter.key, parameter.checked(value))
    return project
