"""The training samples of a cross-validation. Each part's moments are found once, on demand, and summed for each fit.

Nothing is subtracted, so a held-out row leaves no trace in a fit, not even in its rounding.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import SINGULAR, cholesky_of_correlation
from statpr_core.maths.moments import Moments, mean_of, pooled_scatter, scatter_of, squares_of
from statpr_core.maths.sample import Sample
from statpr_core.maths.some_rows import SomeRows

MOMENT_CELLS = 20_000_000  # moments that would take more room are found from each fit's rows instead
NARROW = 64  # with no more features, a scatter matrix costs about as little as its diagonal

Blocks = Sequence[Sequence[slice | Ints]]  # each class's rows in each part


class PartMoments:
    """The moments of each class in each part, and from them those of any fit."""

    def __init__(self, load: Callable[[], Floats], n_features: int, blocks: Blocks, fits: Mask) -> None:
        """`fits` says which parts each fit learns from."""
        self._load, self.n_features, self.blocks, self.fits = load, n_features, blocks, fits
        sizes = [[b.stop - b.start if isinstance(b, slice) else len(b) for b in own] for own in blocks]
        self.sizes = np.array(sizes, float)  # K × parts
        self.counts = fits @ self.sizes.T  # fits × K
        self.n_rows = int(self.sizes.sum())
        self._pivots: dict[int, Floats] = {}

    @property
    def is_narrow(self) -> bool:
        return self.n_features <= NARROW

    @property
    def keeps_sums(self) -> bool:
        """Whether there is room for the mean and the squares of each class in each part."""
        return self.sizes.size * self.n_features <= MOMENT_CELLS

    @property
    def keeps_within(self) -> bool:
        """Whether there is room for each part's within-class scatter."""
        cells = self.fits.shape[1] * self.n_features**2
        return self.n_features < self.n_rows and cells <= max(MOMENT_CELLS, self.n_rows * self.n_features / 2)

    @lazy
    def moments(self) -> Moments | None:
        """Of each class in each fit; None where they would be too large."""
        if self.n_rows <= self.n_features or self.counts.size * self.n_features**2 > MOMENT_CELLS:
            return None
        values, (n_fits, n_classes), n_features = self._load(), self.counts.shape, self.n_features
        scatters = np.empty((n_fits, n_classes, n_features, n_features))
        for k, own in enumerate(self.blocks):
            checkpoint()
            of_parts = [scatter_of(values[block], centre) for block, centre in zip(own, self._centres[k], strict=True)]
            scatters[:, k] = np.tensordot(1.0 * self.fits, of_parts, 1)
        means = np.array([self.means(fit) for fit in range(n_fits)])
        for fit in range(n_fits):
            root = self._between_parts(fit, means[fit])
            scatters[fit] += root.swapaxes(1, 2) @ root
        return Moments(self.counts, means, scatters)

    def means(self, fit: int) -> Floats:
        """Each class's mean. It is summed about that of its largest block, so that a constant column's is exact."""
        sizes, counts = self.sizes * self.fits[fit], self.counts[fit, :, None]
        reference = self._centres[np.arange(len(sizes)), sizes.argmax(axis=1)] * (counts > 0)
        return reference + ((sizes / np.maximum(counts, 1))[:, None] @ (self._centres - reference[:, None]))[:, 0]

    def squares(self, fit: int, means: Floats) -> Floats:
        """The diagonal of each class's scatter about the fit's `means`."""
        root = self._between_parts(fit, means)
        return 1.0 * self.fits[fit] @ self._squares + np.einsum("kpd,kpd->kd", root, root)

    def within(self, fit: int, means: Floats) -> Floats:
        """The within-class scatter: that within the parts, and that of their means about the fit's `means`."""
        root = self._between_parts(fit, means).reshape(-1, self.n_features)
        within = root.T @ root
        for part in np.flatnonzero(self.fits[fit]).tolist():
            within += self._withins[part]
        return within

    def least_pivots(self, fit: int) -> Floats:
        """Lower bounds on the Cholesky pivots of a fit's S_W: the squares that earlier columns leave unexplained.

        More rows can only leave more, so the first part of a fit gives one, and two parts serve every fold.
        """
        part = int(self.fits[fit].argmax())
        if part not in self._pivots:
            is_long = self.sizes[:, part].sum() >= self.n_features + len(self.sizes)
            found = cholesky_of_correlation(self._within_part(part)) if is_long else None
            self._pivots[part] = np.square(found[0] * found[1].diagonal()) if found else np.zeros(self.n_features)
        return self._pivots[part]

    @lazy
    def _centres(self) -> Floats:
        """Each block's mean, K × parts × d."""
        return self._of_blocks(lambda rows, k, part: mean_of(rows))

    @lazy
    def _squares(self) -> Floats:
        return self._of_blocks(lambda rows, k, part: squares_of(rows, self._centres[k, part]))

    def _of_blocks(self, summary: Callable[[Floats, int, int], Floats]) -> Floats:
        values, found = self._load(), np.empty((*self.sizes.shape, self.n_features))
        for k, own in enumerate(self.blocks):
            for part, block in enumerate(own):
                checkpoint()
                found[k, part] = summary(values[block], k, part)
        return found

    @lazy
    def _withins(self) -> dict[int, Floats]:
        return {part: self._within_part(part) for part in np.flatnonzero(self.fits.any(axis=0)).tolist()}

    def _within_part(self, part: int) -> Floats:
        values = self._load()
        return pooled_scatter((values[own[part]] for own in self.blocks), self._centres[:, part])

    def _between_parts(self, fit: int, means: Floats) -> Floats:
        """A square root of the scatter of a fit's blocks' means about their classes', K × parts × d."""
        apart = self._centres - means[:, None]
        apart *= np.sqrt(self.sizes * self.fits[fit])[..., None]
        return apart


class _FitSample(SomeRows):
    """The rows of one fit, whose moments are summed from its parts' when they are asked for."""

    def __init__(self, whole: Sample, parts: PartMoments, fit: int, kept: Callable[[], Mask] | None) -> None:
        super().__init__(whole, parts.counts[fit], kept)
        self._parts, self._fit = parts, fit

    @lazy
    def means(self) -> Floats:
        return self._parts.means(self._fit)

    @lazy
    def squares(self) -> Floats:
        return self._parts.squares(self._fit, self.means)

    @lazy
    def class_moments(self) -> Moments | None:
        return moments[self._fit] if (moments := self._parts.moments) else self._moments_from_rows()

    def scatter(self, k: int) -> Floats:
        return moments.scatter[self._fit, k] if (moments := self._parts.moments) else super().scatter(k)

    @property
    def has_within(self) -> bool:
        return self._parts.keeps_within and not self.is_wide

    @lazy
    def within(self) -> Floats:
        return self._parts.within(self._fit, self.means) if self._parts.keeps_within else self._within_from_rows()

    def _is_regular(self) -> bool:
        is_divided = self.has_within and self._parts.fits[self._fit].sum() > 1
        if is_divided and (self._parts.least_pivots(self._fit) > SINGULAR * self.squares.sum(axis=0)).all():
            return True
        return super()._is_regular()


def fit_sample(
    whole: Sample, parts: PartMoments, fit: int, part_of_row: Callable[[], Ints], moments: Moments | None = None
) -> Sample:
    """The rows of `whole` that one fit learns from. `moments` are those of every fit, if they are at hand."""
    is_trained = parts.fits[fit]
    kept = None if is_trained.all() else partial(_is_in, is_trained, part_of_row)
    if moments is None and parts.is_narrow:
        moments = parts.moments
    if moments is None and parts.keeps_sums:
        return _FitSample(whole, parts, fit, kept)
    return SomeRows(whole, parts.counts[fit], kept, moments and moments[fit])


def _is_in(is_trained: Mask, part_of_row: Callable[[], Ints]) -> Mask:
    return is_trained[part_of_row()]


class Folds:
    """A sample whose rows have been dealt into parts, each of which is held out in turn."""

    def __init__(self, sample: Sample, parts: Ints) -> None:
        present = np.bincount(parts) > 0
        self.sample, self.parts = sample, (present.cumsum() - 1)[parts]
        count = int(present.sum())
        self.held: list[Ints] = [np.flatnonzero(self.parts == part) for part in range(count)]
        starts = [own.start for own in sample.slices[1:]]
        blocks = [list(own) for own in zip(*(np.split(h, h.searchsorted(starts)) for h in self.held), strict=True)]
        fits = ~np.eye(1 + count, count, -1, dtype=bool)
        self._moments = PartMoments(lambda: sample.values, sample.n_features, blocks, fits)

    @lazy
    def whole(self) -> Sample:
        """Every row, sharing its sums with the folds."""
        return self._of(0)

    def without(self, fold: int) -> Sample:
        return self._of(1 + fold)

    def _of(self, fit: int) -> Sample:
        parts = self.parts
        return fit_sample(self.sample, self._moments, fit, lambda: parts)
