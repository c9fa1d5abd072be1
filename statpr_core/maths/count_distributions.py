"""The binomial, multinomial and Poisson distributions, each described by its mean."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats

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
class CountDistribution(ABC):
    """ln p(x) = weights · x + constant + base(x), with parameters θ along the last axis."""

    trials: int = 1

    @abstractmethod
    def estimate(self, sums: Floats, rows: Floats, smoothing: float) -> Floats:
        """θ from the column sums of so many rows."""

    @abstractmethod
    def linear(self, parameters: Floats) -> tuple[Floats, Floats]:
        """The weights and the constant."""

    @abstractmethod
    def base(self, rows: Floats) -> Floats: ...

    def parameters(self, mean: Floats) -> Floats:
        return mean / self.trials

    def clamped(self, mean: Floats) -> Floats:
        """A mean near this one that the law can have."""
        return mean.clip(EDGE * self.trials, (1 - EDGE) * self.trials)

    def covariance(self, mean: Floats) -> Floats:
        return np.diag(mean * (1 - mean / self.trials))

    def values(self, mean: float) -> Floats:
        """The counts that one feature takes with more than a negligible chance."""
        return np.arange(self.trials + 1.0)

    def draw(self, mean: Floats, uniforms: Floats) -> Floats:
        """The inverse CDF of fixed uniforms, so that rows glide as the mean moves."""
        return np.column_stack([self.quantiles(*each) for each in zip(mean.tolist(), uniforms.T, strict=True)])

    def quantiles(self, mean: float, uniforms: Floats) -> Floats:
        values = self.values(mean)
        weights, constant = self.linear(self.parameters(np.array([mean])))
        cumulative = np.exp(weights * values + constant + self.base(values[:, None])).cumsum()
        return values[np.minimum(cumulative.searchsorted(uniforms), len(values) - 1)]


class Binomial(CountDistribution):
    """Each feature counts successes in its own trials: p(x) = Π C(n, x_j) θ_j^x_j (1 − θ_j)^(n − x_j)."""

    def estimate(self, sums: Floats, rows: Floats, smoothing: float) -> Floats:
        return (sums + smoothing) / (rows[:, None] * self.trials + 2 * smoothing)

    def linear(self, parameters: Floats) -> tuple[Floats, Floats]:
        misses = _log(1 - parameters)
        return _log(parameters) - misses, self.trials * misses.sum(axis=-1)

    def base(self, rows: Floats) -> Floats:
        ways = _log_factorial(self.trials) - _log_factorial(rows) - _log_factorial(self.trials - rows)
        return ways.sum(axis=-1)


class Multinomial(CountDistribution):
    """The features share the trials: p(x) = n! Π θ_j^x_j / x_j!, where n is the row's own total."""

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
        """Each count is binomial in the trials that the earlier ones have left."""
        rows, left = np.zeros(uniforms.shape), np.full(len(uniforms), self.trials)
        for j, chance in enumerate(mean / mean[::-1].cumsum()[::-1]):
            for trials in np.unique(left[left > 0]).tolist():
                rows[left == trials, j] = Binomial(trials).quantiles(chance * trials, uniforms[left == trials, j])
            left -= rows[:, j].astype(int)
        return rows


class Poisson(CountDistribution):
    """p(x) = Π θ_j^x_j exp(−θ_j) / x_j!"""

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


COUNT_DISTRIBUTIONS: dict[str, type[CountDistribution]] = {
    "binomial": Binomial,
    "multinomial": Multinomial,
    "poisson": Poisson,
}
