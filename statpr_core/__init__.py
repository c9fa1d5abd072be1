"""StatPR's numerical core. It never imports Qt."""

from statpr_core.api import Fitted, Validated, fit, validate
from statpr_core.messages import Problem

__all__ = ["Fitted", "Problem", "Validated", "fit", "validate"]
