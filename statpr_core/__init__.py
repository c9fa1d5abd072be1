"""StatPR's numerical core. It never imports Qt."""

from statpr_core.api import Fitted, Validated, fit, validate
from statpr_core.messages import Problem
from statpr_core.populations import bayes_error

__all__ = ["Fitted", "Problem", "Validated", "bayes_error", "fit", "validate"]
