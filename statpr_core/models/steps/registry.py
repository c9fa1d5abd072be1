"""Every step, in the order in which rows pass through them."""

from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.steps import fill, prepare, reduce, select, space
from statpr_core.models.steps.base import StepKind
from statpr_core.state.settings import ModelSettings

STEPS: list[StepKind] = [fill.FILL, prepare.PREPARATION, select.SELECTION, reduce.REDUCTION, space.SPACE]


def step_parameters() -> dict[str, Parameter]:
    """By their options' names."""
    return {parameter.name: parameter for kind in STEPS for parameter in kind.parameters}


def chosen_steps(settings: ModelSettings) -> list[StepKind]:
    """The optional steps that are on."""
    return [kind for kind in STEPS if kind.parameters and kind.is_on(settings)]
