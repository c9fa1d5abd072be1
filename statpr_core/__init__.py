"""Statistical pattern recognition with honest error estimates. This package computes, and never imports Qt.

`fit` learns a model, `validate` says how well it does on unseen rows, and `analyze` gives every table.
`statpr_core.estimators` has the models and the projections as scikit-learn estimators.
"""

from statpr_core.analysis.populations import bayes_error
from statpr_core.api.analysis import Analysis, analyze
from statpr_core.api.diagnostics import assumptions, casewise
from statpr_core.api.fitting import Fitted, fit
from statpr_core.api.functions import compare, rank_features
from statpr_core.api.validation import Validated, validate
from statpr_core.base.messages import Problem
from statpr_core.version import VERSION

__version__ = VERSION
__all__ = [
    "Analysis",
    "Fitted",
    "Problem",
    "Validated",
    "__version__",
    "analyze",
    "assumptions",
    "bayes_error",
    "casewise",
    "compare",
    "fit",
    "rank_features",
    "validate",
]
