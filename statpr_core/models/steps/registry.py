"""Every step, in the order in which rows pass through them."""

from statpr_core.models.steps.base import StepFitter
from statpr_core.models.steps.fill import fit_fill
from statpr_core.models.steps.space import fit_space

STEPS: list[StepFitter] = [fit_fill, fit_space]
