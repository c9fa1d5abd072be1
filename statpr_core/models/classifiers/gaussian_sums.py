"""A classifier in which each class is a weighted sum of Gaussians, whether those were fitted or are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.maths.covariance_factor import CovarianceFactor
from statpr_core.models.classifiers.base import Classifier, Grid, Terms, log_of
from statpr_core.models.classifiers.forms import term_heading
from statpr_core.models.classifiers.gaussian import GaussianClassifier


@dataclass(frozen=True, eq=False)
class GaussianSum:
    """One class's density, Σ w_j N(x | μ_j, Σ_j)."""

    weights: Floats
    means: Floats
    factors: Sequence[CovarianceFactor]


class GaussianSums(Classifier):
    """The score is ln P_k + ln Σ_j w_kj N(x | μ_kj, Σ_kj)."""

    def __init__(self, sums: Sequence[GaussianSum], log_priors: Floats, columns: Ints | None = None) -> None:
        self.sums, self.log_priors, self.columns = sums, log_priors, columns
        self.sizes = [len(each.weights) for each in sums]
        self._slices = [slice(*ends) for ends in pairwise(accumulate(self.sizes, initial=0))]
        self._log_weights = log_of(np.concatenate([each.weights for each in sums]))

    @lazy
    def _components(self) -> GaussianClassifier:
        """Every component as a class of its own."""
        means = np.vstack([each.means for each in self.sums])
        factors = [factor for each in self.sums for factor in each.factors]
        log_priors = np.repeat(self.log_priors, self.sizes) + self._log_weights
        return GaussianClassifier(self.columns, means, factors, log_priors, None, 0, ())

    def _summed(self, logs: Floats) -> Floats:
        """From the components' logarithms to the classes'. It is several times as quick as `np.logaddexp`."""
        summed = np.empty((len(self.sums), *logs.shape[1:]), logs.dtype)
        with np.errstate(invalid="ignore"):  # fmax takes the floor where every term is −inf
            for classes, components in self._runs:
                terms = logs[components].reshape(classes.stop - classes.start, -1, *logs.shape[1:])
                largest = terms.max(axis=1, out=summed[classes])
                if terms.shape[1] > 1:
                    shares = terms - largest[:, None]
                    largest += np.log(np.exp(np.fmax(shares, -60, out=shares), out=shares).sum(axis=1))
        return summed

    @lazy
    def _runs(self) -> list[tuple[slice, slice]]:
        """Each run of classes that have equally many components, and those components."""
        ends = accumulate((len(list(run)) for _, run in groupby(self.sizes)), initial=0)
        return [(slice(a, b), slice(self._slices[a].start, self._slices[b - 1].stop)) for a, b in pairwise(ends)]

    def _log_terms(self, rows: Floats) -> Floats:
        return np.asarray(self._components.log_densities(rows)) + self._log_weights[:, None]

    def scores(self, rows: Floats) -> Floats:
        return self._summed(self._components.scores(rows))

    def grid_scores(self, grid: Grid) -> Floats:
        return self._summed(self._components.grid_scores(grid))

    def log_densities(self, rows: Floats) -> Floats:
        return self._summed(self._log_terms(rows))

    def n_gaussians(self, k: int) -> int:
        return self.sizes[k]

    def terms(self, point: Floats) -> Terms:
        """Each component's weighted density. A class with fewer components has 0 for the rest."""
        with np.errstate(over="ignore"):
            values = np.exp(self._log_terms(point[None])[:, 0])
        table = np.zeros((max(self.sizes), len(self.sums)))
        for k, own in enumerate(self._slices):
            table[: self.sizes[k], k] = values[own]
        return {term_heading(j + 1): line for j, line in enumerate(table)}
