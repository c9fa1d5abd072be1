"""The Bayes classifier: the best one possible, made from the classes' true distributions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.maths.count_distributions import CountFamily
from statpr_core.maths.distributions import Distribution, DistributionFamily, Gaussian
from statpr_core.models.classifiers.base import Classifier, log_of
from statpr_core.models.classifiers.counts import CountClassifier
from statpr_core.models.classifiers.gaussian import GaussianClassifier
from statpr_core.models.classifiers.gaussian_sums import GaussianSum, GaussianSums
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.procedure import Procedure


@dataclass(frozen=True, eq=False)
class _KnownDensities(Classifier):
    distributions: Sequence[Distribution]
    log_priors: Floats

    def log_densities(self, rows: Floats) -> Floats:
        return np.array([each.log_density(rows) for each in self.distributions])

    def scores(self, rows: Floats) -> Floats:
        return self.log_densities(rows) + self.log_priors[:, None]


def _as_sum(distribution: Distribution) -> GaussianSum:
    parts = [each for each in distribution.components if isinstance(each, Gaussian)]
    return GaussianSum(distribution.weights, np.array([each.mean for each in parts]), [each.factor for each in parts])


def bayes_classifier(family: DistributionFamily, distributions: Sequence[Distribution], priors: Floats) -> Procedure:
    """The Bayes classifier of known classes.

    Any distributions will do. Gaussians, their mixtures and counts get the classifiers that have closed forms.
    """
    means, log_priors = np.array([each.mean for each in distributions]), log_of(priors)
    gaussians = [each for each in distributions if isinstance(each, Gaussian)]
    classifier: Classifier
    if len(gaussians) == len(distributions):
        classifier = GaussianClassifier(None, means, [each.factor for each in gaussians], log_priors, None, 0, ())
    elif family.is_mixture:
        classifier = GaussianSums(list(map(_as_sum, distributions)), log_priors)
    elif isinstance(family, CountFamily):
        features = tuple(f"x{j + 1}" for j in range(means.shape[1]))
        classifier = CountClassifier(family, family.parameters(means), log_priors, features)
    else:
        classifier = _KnownDensities(distributions, log_priors)
    return Procedure.known(FAMILIES[family.classifier], classifier, priors)
