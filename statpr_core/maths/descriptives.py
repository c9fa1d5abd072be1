"""Each feature's means, deviations and one-way F, from the cells that were measured."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample


class Descriptives:
    """A sample's statistics, feature by feature. Filled cells are left out, as they would pull the means together."""

    def __init__(self, sample: Sample, ddof: int) -> None:
        self.ddof, self.mean, self.means, self.squares = ddof, sample.mean, sample.means, sample.squares
        self.counts = np.repeat(sample.counts[:, None], sample.n_features, axis=1)  # K × d
        self.between_squares = np.square(sample.between).sum(axis=0)
        self.filled = 0 if sample.missing is None else int(np.count_nonzero(sample.missing))
        if sample.missing is not None and self.filled:
            self._leave_out(sample, sample.missing)

    def _leave_out(self, sample: Sample, missing: Mask) -> None:
        # About the filled means, so that a large offset costs no digits.
        parts = [np.where(missing[own], 0, sample.residuals[own]) for own in sample.slices]
        self.counts = np.array([np.count_nonzero(~missing[own], axis=0) for own in sample.slices], float)
        steps = ratio([part.sum(axis=0) for part in parts], self.counts)
        self.squares = np.array(
            [
                np.where(missing[own], 0, np.square(part - step)).sum(axis=0)
                for own, part, step in zip(sample.slices, parts, steps, strict=True)
            ]
        )
        apart = sample.means - sample.mean + steps
        middle = ratio(np.nansum(self.counts * apart, axis=0), self.counts.sum(axis=0))
        self.means, self.mean = sample.means + steps, sample.mean + middle
        self.between_squares = np.nansum(self.counts * np.square(apart - middle), axis=0)

    @property
    def deviations(self) -> Floats:
        """Of each class, K × d."""
        return np.sqrt(ratio(self.squares, np.maximum(self.counts - self.ddof, 0)))

    @property
    def pooled_deviations(self) -> Floats:
        return np.sqrt(self.squares.sum(axis=0) / np.maximum(np.maximum(self.counts - self.ddof, 0).sum(axis=0), 1))

    @property
    def n(self) -> Ints:
        """Each feature's measured cells."""
        return self.counts.sum(axis=0).astype(int)

    @lazy
    def f(self) -> Floats:
        classes = np.count_nonzero(self.counts, axis=0)
        with np.errstate(divide="ignore", invalid="ignore"):
            return self.between_squares * (self.n - classes) / (self.squares.sum(axis=0) * (classes - 1))

    @property
    def univariate(self) -> tuple[Floats, Floats, Floats]:
        """Each feature's Wilks' Λ, one-way F and p."""
        from scipy.special import fdtrc

        within, classes = self.squares.sum(axis=0), np.count_nonzero(self.counts, axis=0)
        return ratio(within, within + self.between_squares), self.f, fdtrc(classes - 1, self.n - classes, self.f)

    def strongest(self, most: int) -> Ints:
        """So many features, by descending F."""
        return np.argsort(-np.nan_to_num(self.f, nan=-1), kind="stable")[:most]
