"""Regularized discriminant analysis: from QDA to LDA with one weight, and on to the diagonal with another."""

from statpr_core.base.arrays import Floats
from statpr_core.base.limits import check_covariances
from statpr_core.base.messages import phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.covariances import Blend
from statpr_core.models.classifiers.gaussian import GaussianClassifier, fit_gaussian, gaussian_cost, gaussian_family
from statpr_core.state.settings import ModelSettings

POOLING = Parameter(
    "pooling",
    phrase("Pooling"),
    phrase("From each class's covariance (0, QDA) to the pooled (1, LDA)."),
    0.5,
    most=1,
    prose=phrase("the weight of the pooled covariance"),
)
SHRINKAGE = Parameter(
    "shrinkage",
    phrase("Shrinkage"),
    phrase("From the full covariance (0) to its diagonal (1)."),
    0.1,
    most=1,
    prose=phrase("the shrinkage of the covariance towards its diagonal"),
    when_off=phrase("No shrinkage was applied to the covariance."),
)


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> GaussianClassifier:
    blend = Blend(float(POOLING.read(settings) or 0), float(SHRINKAGE.read(settings) or 0))
    if 0 < blend.pooling < 1 and blend.diagonal < 1:
        check_covariances(sample.n_rows, sample.n_features, len(sample.classes))
    return fit_gaussian(sample, priors, blend, settings.ddof)


_CORNERS = ((phrase("QDA"), 0.0, 0.0), (phrase("LDA"), 1.0, 0.0), (phrase("Diagonal"), 1.0, 1.0))
_PRESETS = tuple((title, ((POOLING.name, pooled), (SHRINKAGE.name, shrunk))) for title, pooled, shrunk in _CORNERS)

RDA = gaussian_family(
    "rda",
    phrase("Regularized (RDA)"),
    _fit,
    (POOLING, SHRINKAGE),
    presets=_PRESETS,
    cost=gaussian_cost,
    group=model_groups.GAUSSIAN,
    assumes=phrase("The classes are Gaussian, and their covariances are partly alike."),
    prose=phrase("regularized discriminant analysis (RDA)"),
)
