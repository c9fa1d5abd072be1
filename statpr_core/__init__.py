"""StatPR's numerical core. It never imports Qt."""

from statpr_core.analysis.populations import bayes_error
from statpr_core.api.diagnostics import assumptions, casewise
from statpr_core.api.functions import Fitted, Validated, compare, fit, rank_features, validate
from statpr_core.base.messages import Problem

__all__ = [
    "Fitted",
    "Problem",
    "Validated",
    "assumptions",
    "bayes_error",
    "casewise",
    "compare",
    "fit",
    "rank_features",
    "validate",
]
