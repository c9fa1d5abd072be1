"""Classes whose distributions are known, and the error of any classifier on them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.analysis.mixture_error import mixture_bayes_error
from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Problem, Translate
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.result_table import cell_text
from statpr_core.maths.distributions import Distribution, DistributionFamily, Gaussian, GaussianFamily
from statpr_core.maths.gaussian_error_integral import linear_misses, misses
from statpr_core.maths.metrics import ratio
from statpr_core.models.bayes_classifier import bayes_classifier
from statpr_core.models.decision_rule import DecisionRule, posteriors
from statpr_core.models.procedure import Procedure

DRAWS = 200_000
MOST_EXACT_CLASSES = 30  # the integral costs the cube of their number, so more are sampled
LATTICE_POINTS = 200_000


@dataclass(frozen=True)
class Estimate:
    """An error rate, with its standard error if it was sampled."""

    value: float
    standard_error: float | None = None  # None where nothing was sampled

    def text(self, translate: Translate = str) -> str:
        digits = 3 if 0 < self.value < 0.01 else 2
        text = cell_text(self.value, f".{digits}%", translate)
        if self.standard_error is None:
            return text
        return f"{text} ± {max(100 * self.standard_error, 10**-digits):.{digits}f}"  # ± 0.00 would claim it is exact


class Population:
    """Classes with known distributions and priors."""

    def __init__(self, family: DistributionFamily, distributions: Sequence[Distribution], priors: Floats) -> None:
        self.family, self.distributions, self.priors = family, distributions, priors
        self.means = np.array([each.mean for each in distributions])
        self.model = bayes_classifier(family, distributions, priors)

    @lazy
    def covariances(self) -> Floats:
        return np.array([each.covariance(np.eye(self.means.shape[1])) for each in self.distributions])

    def error(self, model: Procedure, rule: DecisionRule, *, seed: int = 0, draws: int = DRAWS) -> Estimate:
        """The true error Σ P_k P(wrong | k), as a share of what is not rejected."""
        if (exact := self.exact_error(model, rule)) is not None:
            return Estimate(exact)
        classes = len(self.priors)
        sizes = np.maximum(self.priors * draws, 100).astype(int)
        if not rule.reject_below and (least := self.exact_error(self.model, DecisionRule())) is not None:
            return self._error_above(least, model, rule, sizes, seed)
        counts = np.zeros((classes, classes + 1))
        for k, rows in self._batches(sizes, seed):
            counts[k] += np.bincount(rule(model.scores(rows)), minlength=classes + 1)
        kept = counts[:, :-1].sum(axis=1) / sizes
        wrong = kept - counts.diagonal() / sizes
        value = float(ratio(self.priors @ wrong, self.priors @ kept))
        # The variance of (wrong − value · kept) within each class gives that of the ratio.
        variances = wrong * (1 - 2 * value) + value**2 * kept - (wrong - value * kept) ** 2
        standard_error = np.sqrt(self.priors**2 @ (np.maximum(variances, 0) / sizes))
        return Estimate(value, float(ratio(standard_error, self.priors @ kept)))

    def _batches(self, sizes: Ints, seed: int) -> Iterator[tuple[int, Floats]]:
        for k, size in enumerate(sizes.tolist()):
            random = np.random.default_rng([seed, 2, k])
            for part in chunks(size, max(self.means.shape[1], len(sizes)), 1 << 19):
                checkpoint((k + part.start / size) / len(sizes))
                yield k, self.distributions[k].draw(part.stop - part.start, random)

    def _error_above(self, bayes: float, model: Procedure, rule: DecisionRule, sizes: Ints, seed: int) -> Estimate:
        """The Bayes error plus the mean of max P(k | x) − P(decided | x).

        It is never below the Bayes error, and far steadier than a count of wrong draws.
        """
        best, sums = self.model, np.zeros((len(sizes), 2))
        for k, rows in self._batches(sizes, seed):
            probabilities = posteriors(best.scores(rows))
            excess = probabilities.max(axis=0) - probabilities[rule(model.scores(rows)), np.arange(len(rows))]
            sums[k] += excess.sum(), excess @ excess
        means, squares = sums.T / sizes
        variance = self.priors**2 @ (np.maximum(squares - means**2, 0) / sizes)
        return Estimate(bayes + float(self.priors @ means), math.sqrt(variance))

    def exact_error(self, model: Procedure, rule: DecisionRule) -> float | None:
        """The error as an integral or a finite sum; None where it has to be sampled."""
        if self.family.is_mixture:
            is_bayes = model is self.model and rule.losses is None and not rule.reject_below
            return self._mixture_error if is_bayes else None
        return self._integrated_error(model, rule) if self.family.is_gaussian else self._summed_error(model, rule)

    @lazy
    def _mixture_error(self) -> float | None:
        if self.means.shape[1] > 2 or sum(len(each.components) for each in self.distributions) > MOST_EXACT_CLASSES:
            return None
        return mixture_bayes_error(self.model.classifier, self.distributions, self.priors)

    def _integrated_error(self, model: Procedure, rule: DecisionRule) -> float | None:
        fitted = model.classifier.as_quadratic
        linear = model.classifier.as_linear if model.family.is_linear else None
        if self.means.shape[1] > 2 or not (fitted or linear) or not model.is_affine or rule.reject_below:
            return None
        if len(self.priors) > MOST_EXACT_CLASSES:
            return None
        constants = np.zeros(len(self.priors))
        if rule.losses is not None:
            if len(constants) != 2 or (stakes := rule.losses[[0, 1], [1, 0]] - rule.losses.diagonal()).min() <= 0:
                return None
            constants = np.log(stakes)
        steps = np.linalg.cholesky(self.covariances).swapaxes(1, 2)
        steps = model.into_space.linear(steps) if model.into_space else steps
        if linear:
            at_means = model.scores(self.means).T.clip(-1e100)
            slopes = np.concatenate([at_means[..., None], linear.weights @ steps.swapaxes(1, 2)], axis=2)
            return float(self.priors @ linear_misses(slopes, constants))
        assert fitted is not None
        steps, centres = fitted.used(steps), fitted.used(model.in_space(self.means))[:, None]
        constants = constants + fitted.log_priors - 0.5 * fitted.log_dets
        frames = [
            factor.whiten(np.concatenate([centres - mean, steps], axis=1))
            for mean, factor in zip(fitted.means, fitted.factors, strict=True)
        ]
        return float(self.priors @ misses(np.stack(frames, axis=1), constants))

    @property
    def bhattacharyya_bound(self) -> float | None:
        """√(P₁ P₂) e^(−B), with B = ⅛ δᵀ Σ⁻¹ δ + ½ ln(|Σ| / √(|Σ₁| |Σ₂|)) and Σ = (Σ₁ + Σ₂) / 2.

        It is given for two Gaussian classes only.
        """
        if len(self.priors) != 2 or not self.family.is_gaussian:
            return None
        middle, apart = self.covariances.mean(axis=0), self.means[0] - self.means[1]
        shapes = np.linalg.slogdet(middle)[1] - np.linalg.slogdet(self.covariances)[1].mean()
        return float(np.sqrt(self.priors.prod()) * np.exp(-apart @ np.linalg.solve(middle, apart) / 8 - shapes / 2))

    @lazy
    def _lattice(self) -> tuple[Floats, Floats] | None:
        """Every likely point, and P_k p(x | k) at each; None where they cannot be listed."""
        if (points := self.family.lattice(self.means.max(axis=0), LATTICE_POINTS)) is None:
            return None
        joint = np.exp([each.log_density(points) for each in self.distributions]) * self.priors[:, None]
        likely = joint.max(axis=0) > 1e-16
        return points[likely], joint[:, likely]

    def _summed_error(self, model: Procedure, rule: DecisionRule) -> float | None:
        if self._lattice is None:
            return None
        points, joint = self._lattice
        decided: Ints = rule(model.scores(points))
        kept = joint * (decided < len(joint))
        return float(ratio(kept[decided != np.arange(len(joint))[:, None]].sum(), kept.sum()))


def bayes_error(means: ArrayLike, covariances: ArrayLike, priors: ArrayLike | None = None) -> float:
    """The least error that any classifier can have on Gaussian classes.

    In one or two dimensions it is integrated, to 1e-5. In more it comes from 200,000 seeded draws.

    Parameters
    ----------
    means : array
        K × d.
    covariances : array
        K × d × d.
    priors : array, optional
        A weight for each class. The default is equal.

    Returns
    -------
    float
        The error rate.

    Examples
    --------
    >>> import statpr_core
    >>> round(statpr_core.bayes_error([0, 2], [1, 1]), 4)
    0.1587
    """
    try:
        centres = np.array(means, float)
        centres = centres.reshape(len(centres), -1)
        classes, n_features = centres.shape
        factors = np.array(covariances, float).reshape(classes, n_features, n_features)
        weights = np.ones(classes) if priors is None else np.array(priors, float).reshape(classes)
    except (TypeError, ValueError) as error:
        raise Problem("bad-shapes", "Give K means of d numbers, K covariances of d × d, and K priors.") from error
    if not (n_features and all(np.isfinite(each).all() for each in (centres, factors, weights))):
        raise Problem("not-finite", "Every value must be a number within ±1e100.")
    if weights.min() < 0 or not weights.any():
        raise Problem("bad-weights", "No prior may be negative, and at least one must be above zero.")
    units = np.sqrt(np.abs(factors.diagonal(axis1=1, axis2=2)))
    if (np.abs(factors - factors.swapaxes(1, 2)) > 1e-8 * units[:, None] * units[..., None]).any():
        raise Problem("asymmetric", "A covariance must be symmetric.")
    population = Population(GaussianFamily(), list(map(Gaussian.of, centres, factors)), weights / weights.sum())
    return population.error(population.model, DecisionRule()).value
