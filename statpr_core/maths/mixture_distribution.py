"""A generated class that is made of several Gaussian components."""

from collections.abc import Sequence

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.maths.distributions import Distribution, Gaussian, GaussianFamily


class MixtureFamily(GaussianFamily):
    """Gaussian classes, of which at least one has several components."""

    is_gaussian = False
    is_mixture = True
    classifier = "mixture"


class MixtureOfGaussians(Distribution):
    """p(x) = Σ w_j N(x | μ_j, Σ_j). Its rows are drawn again after every edit, from the same random numbers."""

    def __init__(self, weights: Sequence[float], components: Sequence[Gaussian]) -> None:
        self._identity = (*weights, *(each.pose for each in components))
        self._weights, self._components = np.array(weights) / sum(weights), tuple(components)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MixtureOfGaussians) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def weights(self) -> Floats:
        return self._weights

    @property
    def components(self) -> tuple[Gaussian, ...]:
        return self._components

    @property
    def mean(self) -> Floats:
        return self.weights @ np.array([each.mean for each in self.components])

    def covariance(self, functionals: Floats) -> Floats:
        apart = (np.array([each.mean for each in self.components]) - self.mean) @ functionals.T
        within = np.average([each.covariance(functionals) for each in self.components], axis=0, weights=self.weights)
        return within + (apart.T * self.weights) @ apart

    def draw(self, count: int, random: np.random.Generator) -> Floats:
        """The components are chosen from a stream of their own, so each row keeps the z that it has in a Gaussian."""
        rows = random.standard_normal((count, len(self.components[0].mean)))
        chosen = self.weights.cumsum()[:-1].searchsorted(random.spawn(1)[0].random(count))
        for j, component in enumerate(self.components):
            rows[chosen == j] = component.pose(rows[chosen == j])
        return rows

    def log_density(self, rows: Floats) -> Floats:
        terms = np.array([each.log_density(rows) for each in self.components]) + np.log(self.weights)[:, None]
        return np.logaddexp.reduce(terms, axis=0)
