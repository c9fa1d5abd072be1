"""StatPR's models and projections as scikit-learn estimators. Importing this imports scikit-learn."""

from statpr_core.estimators.classifier import Classifier
from statpr_core.estimators.projection import Projection

__all__ = ["Classifier", "Projection"]
