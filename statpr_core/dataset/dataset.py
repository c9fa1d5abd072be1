"""A project's rows, with each class moved and reshaped as it was dragged. The moments follow in closed form."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any, TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, chunks
from statpr_core.base.caching import lazy
from statpr_core.dataset.arranged_rows import rows_of
from statpr_core.maths.affine import Pose
from statpr_core.maths.folds import PartMoments, fit_sample
from statpr_core.maths.moments import Moments
from statpr_core.maths.sample import Sample
from statpr_core.state.project import ClassSpec, Project

T = TypeVar("T")


class Dataset:
    """A project's rows in use, with each class where the edits have put it."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.rows = rows_of(project)
        by_key = {spec.key: spec for spec in project.classes}
        self.classes: tuple[ClassSpec, ...] = tuple(by_key[key] for key in self.rows.keys)
        self.names = tuple(spec.name for spec in self.classes)
        self.distributions = project.distributions(self.classes)  # the true ones; empty for loaded data
        self._poses = [each.placement for each in self.distributions] or [spec.pose for spec in self.classes]
        self._moved = [(k, pose) for k, pose in enumerate(self._poses) if pose]
        # Samples share this and not the dataset itself: a cycle would keep every frame's arrays alive.
        self._load = cache(partial(_mapped_rows, self.rows.values, self.rows.slices, self._moved))

    @lazy
    def memo(self) -> dict[Hashable, Any]:
        """The cache of the drags that start from this dataset, for results that moving a class does not change."""
        return {}

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something that moving a class does not change. A `MovedDataset` caches it for the whole drag."""
        return compute()

    def pose(self, k: int) -> Pose:
        """The affine map from class k's base rows to its rows."""
        if pose := self._poses[k]:
            return pose
        # About 0, an indicator is mapped without rounding.
        centre = np.where(self.project.data.encoding.is_indicator, 0, self.rows.centres[k])
        return Pose(centre, centre)

    @lazy
    def values(self) -> Floats:
        """Every row, in the order of `rows`."""
        return self._load()

    @lazy
    def moments(self) -> Moments | None:
        """The moments of each class in each of the rows' fits."""
        base = self.rows.moments
        if base is None or not self._moved:
            return base
        means, scatters = base.mean.copy(), base.scatter.copy()
        for k, pose in self._moved:
            means[:, k], scatters[:, k] = pose(means[:, k]), pose.scatter(scatters[:, k])
        return Moments(base.count, means, scatters)

    @lazy
    def sample(self) -> Sample:
        """The training rows."""
        return self.sample_of(0)

    def sample_of(self, fit: int) -> Sample:
        """The rows that one of `rows.fits` learns from."""
        rows, moments = self.rows, self.moments if self._moved else None
        parts = self._moved_parts if self._moved and moments is None else rows.part_moments
        return fit_sample(self._every_row, parts, fit, lambda: rows.parts, moments)

    @lazy
    def _every_row(self) -> Sample:
        rows, counts = self.rows, self.rows.part_moments.sizes.sum(axis=1)
        return Sample(rows.features, self.names, counts, self._load, None, rows.groups, rows.filled, rows.categories)

    @lazy
    def _moved_parts(self) -> PartMoments:
        return PartMoments(self._load, len(self.rows.features), self.rows.blocks, self.rows.fits)

    @lazy
    def observed(self) -> Floats:
        """Every row as a procedure takes it, with NaN in its gaps."""
        return self.values if self.rows.filled is None else np.where(self.rows.filled, np.nan, self.values)

    @lazy
    def centres(self) -> Floats:
        """Each class's training mean."""
        centres = self.rows.centres.copy()
        for k, pose in self._moved:
            centres[k] = pose(centres[k])
        return centres

    @lazy
    def means(self) -> Floats:
        """The means that are typed and dragged: the truth for generated classes, the sample's for loaded ones."""
        return np.array([each.mean for each in self.distributions]) if self.distributions else self.centres

    def covariance(self, k: int, functionals: Floats | None = None) -> Floats:
        """The covariance that goes with means[k], or that of `functionals @ x`."""
        root = np.eye(len(self.rows.features)) if functionals is None else functionals
        if self.distributions:
            return self.distributions[k].covariance(root)
        if pose := self._poses[k]:
            root = pose.premultiplied(root)
        divisor = max(self.rows.counts[0, k] - self.project.model.ddof, 1)
        if base := self.rows.moments:
            return root @ base.scatter[0, k] @ root.T / divisor
        projected = (self.rows.values[self.rows.training_slices[k]] - self.rows.centres[k]) @ root.T
        return projected.T @ projected / divisor

    def covariances(self, functionals: Floats) -> Floats:
        """Every class's `covariance`. On a plane that holds all the features, the plots share one set."""
        if functionals.shape[1] <= len(functionals):
            return functionals @ self._covariances @ functionals.T
        return np.array([self.covariance(k, functionals) for k in range(len(self.classes))])

    @lazy
    def _covariances(self) -> Floats:
        return np.array([self.covariance(k) for k in range(len(self.classes))])

    @lazy
    def components(self) -> list[tuple[int, int]]:
        """Each component's class, and its place in that class. The K first components come before all the others."""
        later = [(k, j) for k, spec in enumerate(self.classes) for j in range(1, len(spec.components))]
        return [(k, 0) for k in range(len(self.classes))] + later

    def component_mean(self, k: int, component: int) -> Floats:
        """A class that has no components counts as its only one."""
        return self.distributions[k].components[component].mean if self.distributions else self.means[k]

    def component_covariance(self, k: int, component: int, functionals: Floats | None = None) -> Floats:
        if not self.classes[k].components:
            return self.covariance(k, functionals)
        root = np.eye(len(self.rows.features)) if functionals is None else functionals
        return self.distributions[k].components[component].covariance(root)

    def on_design(self, k: int, functionals: Floats) -> Floats:
        """The matrix that gives `functionals @ (x − centres[k])` from class k's features in `rows.design`."""
        pose = self._poses[k]
        return (pose.premultiplied(functionals) if pose else functionals) * self.rows.design[0]

    def projection(self, functionals: Floats) -> tuple[Floats, Floats]:
        """Each class's matrix for `functionals @ (x − centres[k])`, and the design to whose features it applies."""
        return np.array([self.on_design(k, functionals) for k in range(len(self.classes))]), self.rows.design[1]


def _mapped_rows(base: Floats, slices: list[slice], moved: list[tuple[int, Pose]]) -> Floats:
    values = base.copy() if moved else base
    for k, pose in moved:
        own = values[slices[k]]
        for part in chunks(len(own), min(own.shape[1], 64)):
            own[part] = pose(own[part])
    return values
