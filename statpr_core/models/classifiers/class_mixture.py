"""One class's mixture: how many Gaussians its rows allow, how thin they may be, and the choice by BIC."""

from copy import copy
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.maths.covariance_factor import CovarianceFactor, DenseFactor
from statpr_core.maths.mixture_em import TOLERANCE, Components, design_of, e_step, iterate, m_step, seeded_starts
from statpr_core.models.classifiers.shrinkage import enough_freedom

MOST_AUTOMATIC = 8
PATIENCE = 2  # the search ends after so many numbers of Gaussians in a row that BIC finds no better
MOST_ROWS = 5_000  # of a class, that EM learns from
STARTS, TRIAL_ITERATIONS = 8, 10  # every start has these, and only the best goes on
START_PRODUCTS = 20_000_000  # rows × features² over all the starts; a large class has fewer of them
THINNEST = 1e-3  # a component's least variance in any direction, as a share of its class's
WARM_ITERATIONS = 2
RIGID = 1e-8  # of the least deviation: rows whose shifts differ by less have only been moved


@dataclass(frozen=True, eq=False)
class FloorUnits:
    """Coordinates in which the least covariance that a component may have is the identity."""

    centre: Floats
    root: Floats  # lower triangular: x = centre + root z

    @lazy
    def inverse(self) -> Floats:
        return np.linalg.inv(self.root)

    @property
    def log_volume(self) -> float:
        return float(np.log(self.root.diagonal()).sum())

    def design(self, rows: Floats) -> Floats:
        return design_of((rows - self.centre) @ self.inverse.T)

    def means(self, components: Components) -> Floats:
        return self.centre + components.means @ self.root.T

    def factors(self, components: Components) -> list[CovarianceFactor]:
        log_dets = np.log(components.variances).sum(axis=1) + 2 * self.log_volume
        return list(map(DenseFactor, components.whiteners @ self.inverse, log_dets.tolist()))


@dataclass(frozen=True, eq=False)
class ClassMixture:
    """The fit of two or more Gaussians to one class."""

    rows: "ClassRows"
    units: FloorUnits
    path: list[Components]  # the start, and the result of each M step

    @property
    def components(self) -> Components:
        return self.path[-1]

    @lazy
    def design(self) -> Floats:
        return self.units.design(self.rows.values)

    @lazy
    def factors(self) -> list[CovarianceFactor]:
        return self.units.factors(self.components)

    @lazy
    def responsibilities(self) -> Floats:
        return e_step(self.components, self.design)[0]

    @lazy
    def _fold_fits(self) -> dict[bytes, Components]:
        return {}

    def refitted(self, kept: Mask) -> Components:
        """The components of each fold, after two M steps on the class's rows that it keeps, which are folds × n."""
        if (found := self._fold_fits.get(key := kept.tobytes())) is None:
            weights = kept[:, None, self.rows.picked]
            first = m_step(weights * self.responsibilities, self.design)
            found = self._fold_fits[key] = m_step(weights * e_step(first, self.design)[0], self.design)
        return found

    @property
    def log_density(self) -> float:
        """The mean over the rows."""
        return float(e_step(self.components, self.design)[1].mean()) - self.units.log_volume

    def followed(self, rows: Floats, factor: CovarianceFactor) -> "ClassMixture":
        """The fit to the same rows after a drag. An affine map leaves their responsibilities as they were."""
        shifts = (values := rows.take(self.rows.picked, axis=0)) - self.rows.values
        if not shifts.any():
            return self
        moved = ClassRows(self.rows.picked, values, factor, self.rows.distinct, self.rows.independent)
        if (np.abs(shifts - shifts[0]) < RIGID * self.units.root.diagonal()).all():
            shifted = copy(self)  # in units that move along, all that was found stays as it is
            vars(shifted).update(rows=moved, units=FloorUnits(self.units.centre + shifts[0], self.units.root))
            return shifted
        units = moved.units(len(self.components.weights))
        design = units.design(moved.values)
        return ClassMixture(moved, units, iterate(m_step(self.responsibilities, design), design, WARM_ITERATIONS)[0])


@dataclass(frozen=True, eq=False)
class ClassRows:
    """The rows of one class that EM learns from, in an order that their values alone decide."""

    picked: Ints  # among the class's rows
    values: Floats
    factor: CovarianceFactor  # of the class's one Gaussian, as QDA has it
    distinct: int
    independent: int  # copies and replicates count once

    @staticmethod
    def of(rows: Floats, factor: CovarianceFactor, groups: Ints | None) -> "ClassRows":
        picked = np.lexsort(rows.T[::-1])
        if len(rows) > MOST_ROWS:
            picked = picked[(2 * np.arange(MOST_ROWS) + 1) * len(rows) // (2 * MOST_ROWS)]
        values = rows[picked]
        distinct = 1 + int((values[1:] != values[:-1]).any(axis=1).sum())
        independent = len(values) if groups is None else min(len(np.unique(groups)), len(values))
        return ClassRows(picked, values, factor, distinct, independent)

    @lazy
    def _covariance(self) -> Floats:
        return self.factor.submatrix(np.arange(self.values.shape[1]))

    @lazy
    def _coarse_variances(self) -> Floats:
        """For a feature whose values lie on steps, the variance at which one step holds all of a Gaussian's mass.

        A thinner component would gain by sitting on one value. It is 0 for a feature with few ties.
        """
        variances, whole = np.zeros(self.values.shape[1]), self._covariance.diagonal()
        for j, gaps in enumerate(np.diff(np.sort(self.values.T), axis=1)):
            steps = gaps[gaps > 1e-9 * np.sqrt(whole[j])]
            if len(steps) < 0.75 * self.distinct - 1:
                variances[j] = np.median(steps) ** 2 / (2 * np.pi) if len(steps) else np.inf
        return np.minimum(variances, whole)

    def units(self, count: int) -> FloorUnits:
        """The fewer rows a component has for its features, the nearer it must stay to the class's covariance."""
        share = min(max((self.values.shape[1] * count / self.distinct) ** 2, THINNEST), 0.5)
        floor = share * self._covariance + np.diag(self._coarse_variances)
        return FloorUnits(self.values.mean(axis=0), np.linalg.cholesky(floor))

    def fitted(self, count: int) -> ClassMixture | None:
        """The best of several seeded starts, with `count` Gaussians or as many as the rows allow. None for one."""
        n_rows, n_features = self.values.shape
        if (count := min(count, self.distinct // (n_features + 1))) < 2:
            return None
        units, deviations = self.units(count), np.sqrt(self._covariance.diagonal())
        design, starts = units.design(self.values), min(max(START_PRODUCTS // (n_rows * n_features**2), 2), STARTS)
        to_units = units.inverse * deviations
        means = seeded_starts((self.values - units.centre) / deviations, count, starts) @ to_units.T
        variances, axes = np.linalg.eigh(to_units @ to_units.T / count**2)
        seeds = Components(
            np.full((starts, count), 1 / count),
            means,
            np.broadcast_to(np.maximum(variances, 1), means.shape),
            np.broadcast_to(axes.T, (*means.shape, n_features)),
        )
        trials, climbs = iterate(m_step(e_step(seeds, design)[0], design), design, TRIAL_ITERATIONS)
        is_supported = self._is_supported(trials[-1])
        heights = np.where(is_supported | ~is_supported.any(), climbs[-1], -np.inf)
        # Of the starts that end as high, the lowest shows most of EM in the player.
        best = int(np.where(heights > heights.max() - TOLERANCE, climbs[0].round(7), np.inf).argmin())
        path = [each[best] for each in trials[: 1 + np.count_nonzero(np.diff(climbs[:, best]) >= TOLERANCE)]]
        return ClassMixture(self, units, path[:-1] + iterate(path[-1], design)[0])

    def _is_supported(self, components: Components) -> Mask:
        """Whether every component has more rows than features, as a covariance needs."""
        return components.weights.min(axis=-1) * self.independent > self.values.shape[1] + 0.5

    def best_by_bic(self) -> ClassMixture | None:
        """The mixture of least BIC; None where that is one Gaussian."""
        most = min(self.independent // (enough_freedom(self.values.shape[1]) + 1), MOST_AUTOMATIC)
        if most < 2:
            return None
        units = self.units(1)
        whole = m_step(np.ones((1, len(self.values))), units.design(self.values))
        best, least, misses = None, self.bic(ClassMixture(self, units, [whole])), 0
        for count in range(2, most + 1):
            if misses == PATIENCE or (mixture := self.fitted(count)) is None:
                break
            misses += 1
            if self._is_supported(mixture.components) and (bic := self.bic(mixture)) < least:
                best, least, misses = mixture, bic, 0
        return best

    def bic(self, mixture: ClassMixture) -> float:
        """−2 ln L + p ln n, for p free parameters."""
        count, n_features = mixture.components.means.shape
        parameters = count * (n_features + 1) * (n_features + 2) // 2 - 1
        return float(-2 * self.independent * mixture.log_density + parameters * np.log(self.independent))
