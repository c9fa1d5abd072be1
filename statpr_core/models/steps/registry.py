"""Every step, in the order in which rows pass through them."""

from statpr_core.models.steps.base import StepCost, StepFitter
from statpr_core.models.steps.fill import fit_fill
from statpr_core.models.steps.space import fit_space, space_cost

STEPS: list[StepFitter] = [fit_fill, fit_space]
STEP_COSTS: list[StepCost] = [space_cost]  # of those that take long enough to matter
