"""The transforms of a sample whose classes have only been moved, for the plots of a drag."""

import numpy as np

from statpr_core.base.arrays import Floats, thin_product
from statpr_core.base.caching import lazy
from statpr_core.maths.sample import Sample
from statpr_core.maths.subspaces import updated_axes
from statpr_core.models.transforms import PrincipalAxes, Transforms, positive_signs

RESOLVED = 1e-9  # of the first variance; an updated axis with less would have too few digits


class MovedTransforms(Transforms):
    """Σ is the within-class part, whose axes `start` has, plus the between-class part, which is of low rank."""

    def __init__(self, sample: Sample, start: Transforms) -> None:
        super().__init__(sample, start.settings)
        self._start = start
        self._within_share = sample.pooled_divisor(start.settings.ddof) / self.divisor
        self._leading: dict[int, PrincipalAxes] = {}

    @lazy
    def principal_within(self) -> PrincipalAxes:
        return self._start.principal_within

    @lazy
    def _between(self) -> Floats:
        return self.sample.between / np.sqrt(self.divisor)

    @lazy
    def root(self) -> Floats:
        return np.vstack([self.principal_within.root * np.sqrt(self._within_share), self._between])

    def projected_root(self, functionals: Floats) -> Floats:
        used = np.flatnonzero(functionals.any(axis=0))
        columns = used if len(used) <= len(functionals) else slice(None)
        within = thin_product(functionals[:, columns], self.principal_within.root[:, columns].T)
        return np.vstack([within.T * np.sqrt(self._within_share), self._between @ functionals.T])

    def leading(self, count: int) -> PrincipalAxes:
        if count not in self._leading:
            self._leading[count] = self._updated(count) or self.principal
        return self._leading[count]

    def _updated(self, count: int) -> PrincipalAxes | None:
        within = self.principal_within
        found = updated_axes(within.variances * self._within_share, within.axes, self._between, count)
        if len(found.values) < count or not found.values[-1] > RESOLVED * found.values[0]:
            return None
        axes = found.vectors * positive_signs(found.vectors)[:, None]
        return PrincipalAxes(found.values, axes, axes / np.sqrt(found.values)[:, None])
