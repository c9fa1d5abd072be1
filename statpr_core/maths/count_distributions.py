"""The binomial, multinomial and Poisson distributions, each determined by its mean."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.checks import bounded
from statpr_core.base.messages import phrase
from statpr_core.maths.affine import Pose
from statpr_core.maths.distributions import Distribution, DistributionFamily

EDGE = 1e-3  # how near a generated class's probability or rate may come to its limit
MAX_RATE = 10_000
MAX_TRIALS = 1000


def _log(values: Floats) -> Floats:
    """Finite at zero, so that a count of 0 times ln 0 is 0."""
    return np.log(np.maximum(values, 1e-300))


def _log_factorial(counts: Floats | float) -> Floats:
    from scipy.special import gammaln

    return gammaln(np.asarray(counts, float) + 1)


@dataclass(frozen=True)
class CountFamily(DistributionFamily, ABC):
    """An exponential family of counts: ln p(x) = weights · x + constant + base(x), with θ along the last axis."""

    trials: int = 1

    is_known = is_discrete = has_trials = True
    has_free_covariance = False
    parameter_title, parameter_help = phrase("Probability"), phrase("θ = mean / trials")

    def member(self, pose: Pose) -> "Counts":
        return Counts(self, tuple(self.clamped(pose.target).tolist()))

    def lattice(self, largest_means: Floats, most: int) -> Floats | None:
        sizes = [len(self.values(mean)) for mean in largest_means.tolist()]
        count = math.prod(sizes)
        return None if count > most else np.indices(sizes, float).reshape(len(sizes), count).T

    @property
    def largest_count(self) -> float:
        """The limit that a fitted model puts on each feature."""
        return math.inf

    def with_parameter(self, mean: Floats, feature: int, value: float) -> Floats:
        changed = mean.copy()
        changed[feature] = self.trials * bounded("probability", value, float, 0, 1)
        return changed

    @abstractmethod
    def estimate(self, sums: Floats, rows: Floats, smoothing: float) -> Floats:
        """Estimate θ from the column sums of so many rows."""

    @abstractmethod
    def linear(self, parameters: Floats) -> tuple[Floats, Floats]:
        """The weights and the constant."""

    @abstractmethod
    def base(self, rows: Floats) -> Floats:
        """The log base measure."""

    def log_probabilities(self, parameters: Floats, rows: Floats) -> Floats:
        """ln p of the whole counts nearest to each row, with a row of results for each row of parameters."""
        counts = np.rint(rows)
        possible = (counts >= 0).all(axis=1)
        counts = np.maximum(counts, 0)
        weights, constants = self.linear(parameters)
        return np.where(possible, weights @ counts.T + constants[:, None] + self.base(counts), -np.inf)

    def parameters(self, mean: Floats) -> Floats:
        return mean / self.trials

    def clamped(self, mean: Floats) -> Floats:
        """The nearest mean that this family allows."""
        return mean.clip(EDGE * self.trials, (1 - EDGE) * self.trials)

    def covariance(self, mean: Floats) -> Floats:
        return np.diag(mean * (1 - mean / self.trials))

    def values(self, mean: float) -> Floats:
        """The counts that one feature takes with more than a negligible probability."""
        return np.arange(self.trials + 1.0)

    def draw(self, mean: Floats, uniforms: Floats) -> Floats:
        """Turn uniform numbers into rows by the inverse CDF, so that rows change little as the mean moves."""
        return np.column_stack([self.quantiles(*each) for each in zip(mean.tolist(), uniforms.T, strict=True)])

    def quantiles(self, mean: float, uniforms: Floats) -> Floats:
        values = self.values(mean)
        weights, constant = self.linear(self.parameters(np.array([mean])))
        cumulative = np.exp(weights * values + constant + self.base(values[:, None])).cumsum()
        return values[np.minimum(cumulative.searchsorted(uniforms), len(values) - 1)]


class Binomial(CountFamily):
    """Independent binomial features: p(x) = Π C(n, x_j) θ_j^x_j (1 − θ_j)^(n − x_j)."""

    title, classifier = phrase("Binomial"), "binomial"

    @property
    def largest_count(self) -> float:
        return self.trials

    def estimate(self, sums: Floats, rows: Floats, smoothing: float) -> Floats:
        return (sums + smoothing) / (rows[:, None] * self.trials + 2 * smoothing)

    def linear(self, parameters: Floats) -> tuple[Floats, Floats]:
        misses = _log(1 - parameters)
        return _log(parameters) - misses, self.trials * misses.sum(axis=-1)

    def base(self, rows: Floats) -> Floats:
        ways = _log_factorial(self.trials) - _log_factorial(rows) - _log_factorial(self.trials - rows)
        return ways.sum(axis=-1)


class Multinomial(CountFamily):
    """Features that share their trials: p(x) = n! Π θ_j^x_j / x_j!, where n is the row's own total."""

    title, classifier = phrase("Multinomial"), "multinomial"
    least_features = 2

    def lattice(self, largest_means: Floats, most: int) -> Floats | None:
        rest = super().lattice(largest_means[1:], most)
        return None if rest is None else np.column_stack([self.trials - rest.sum(axis=1), rest])

    def with_parameter(self, mean: Floats, feature: int, value: float) -> Floats:
        """Set one probability. The other features share the remaining trials in proportion."""
        count = super().with_parameter(mean, feature, value)[feature]
        changed = mean * ((self.trials - count) / (self.trials - mean[feature]))
        changed[feature] = count
        return changed

    def estimate(self, sums: Floats, rows: Floats, smoothing: float) -> Floats:
        smoothed = sums + max(smoothing, 1e-300)
        return smoothed / smoothed.sum(axis=-1, keepdims=True)

    def linear(self, parameters: Floats) -> tuple[Floats, Floats]:
        return _log(parameters), np.zeros(parameters.shape[:-1])

    def base(self, rows: Floats) -> Floats:
        return _log_factorial(rows.sum(axis=-1)) - _log_factorial(rows).sum(axis=-1)

    def clamped(self, mean: Floats) -> Floats:
        """The nearest point of the simplex."""
        least = EDGE * self.trials / len(mean)
        levels = (np.sort(mean - least)[::-1].cumsum() - (1 - EDGE) * self.trials) / np.arange(1, len(mean) + 1)
        kept = np.maximum(mean - levels.max(), least)
        return kept * (self.trials / kept.sum())

    def covariance(self, mean: Floats) -> Floats:
        return np.diag(mean) - np.outer(mean, mean) / self.trials

    def draw(self, mean: Floats, uniforms: Floats) -> Floats:
        """Turn uniform numbers into rows. Each count is binomial in the trials that the earlier ones have left."""
        rows, left = np.zeros(uniforms.shape), np.full(len(uniforms), self.trials)
        for j, probability in enumerate(mean / mean[::-1].cumsum()[::-1]):
            for trials in np.unique(left[left > 0]).tolist():
                rows[left == trials, j] = Binomial(trials).quantiles(probability * trials, uniforms[left == trials, j])
            left -= rows[:, j].astype(int)
        return rows


class Poisson(CountFamily):
    """Independent Poisson features: p(x) = Π θ_j^x_j exp(−θ_j) / x_j!"""

    title, classifier = phrase("Poisson"), "poisson"
    has_trials = False
    parameter_title, parameter_help = phrase("Rate"), phrase("The rate θ, which is also the mean")

    def with_parameter(self, mean: Floats, feature: int, value: float) -> Floats:
        changed = mean.copy()
        changed[feature] = bounded("rate", value, float, 0, MAX_RATE)
        return changed

    def estimate(self, sums: Floats, rows: Floats, smoothing: float) -> Floats:
        return (sums + smoothing) / rows[:, None]

    def linear(self, parameters: Floats) -> tuple[Floats, Floats]:
        return _log(parameters), -parameters.sum(axis=-1)

    def base(self, rows: Floats) -> Floats:
        return -_log_factorial(rows).sum(axis=-1)

    def parameters(self, mean: Floats) -> Floats:
        return mean

    def clamped(self, mean: Floats) -> Floats:
        return mean.clip(EDGE, MAX_RATE)

    def covariance(self, mean: Floats) -> Floats:
        return np.diag(mean)

    def values(self, mean: float) -> Floats:
        return np.arange(math.ceil(mean + 8 * math.sqrt(mean) + 12.0), dtype=float)


@dataclass(frozen=True)
class Counts(Distribution):
    """One class of counts. Its rows are drawn again, from the same uniforms, whenever its mean moves."""

    family: CountFamily
    expected: tuple[float, ...]  # the mean, in a form that can be hashed

    @property
    def mean(self) -> Floats:
        return np.array(self.expected)

    def covariance(self, functionals: Floats) -> Floats:
        return functionals @ self.family.covariance(self.mean) @ functionals.T

    def draw(self, count: int, random: np.random.Generator) -> Floats:
        return self.family.draw(self.mean, random.random((count, len(self.expected))))

    def log_density(self, rows: Floats) -> Floats:
        return self.family.log_probabilities(self.family.parameters(self.mean)[None], rows)[0]

    def with_mean(self, mean: Floats) -> Pose:
        return Pose(np.zeros(len(mean)), self.family.clamped(mean))
