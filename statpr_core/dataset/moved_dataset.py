"""The dataset of a frame of a drag that only moves classes. It takes all that it can from the drag's start."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from operator import is_not
from typing import TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, thin_product
from statpr_core.base.caching import lazy
from statpr_core.dataset.arranged_rows import arrangement_of
from statpr_core.dataset.dataset import Dataset
from statpr_core.maths.affine import Pose
from statpr_core.maths.moments import Moments
from statpr_core.maths.moved_sample import MovedSample
from statpr_core.maths.sample import Sample
from statpr_core.state.project import Loaded, Project

T = TypeVar("T")

MANY_FEATURES = 32  # with fewer, projecting the rows and finding the principal axes again is as quick
KEPT_PLANES = 8


def is_only_moved(project: Project, start: Project) -> bool:
    """Whether a project of loaded data has the rows, the model and the classes' shapes of `start`."""
    if not isinstance(project.data, Loaded):
        return False
    if project.model != start.model or arrangement_of(project) != arrangement_of(start):
        return False
    return all(
        _is_shaped_alike(now.pose, then.pose) for now, then in zip(project.included, start.included, strict=True)
    )


def is_reposed(project: Project, start: Project) -> bool:
    """Whether any class, or any of its components, has been moved or reshaped since `start`."""
    now, then = ([pose for spec in each.included for pose in spec.poses] for each in (project, start))
    return any(map(is_not, now, then))


def _is_shaped_alike(one: Pose | None, other: Pose | None) -> bool:
    """A move hands on the very same arrays."""
    return all(getattr(one, part, None) is getattr(other, part, None) for part in ("matrix", "left", "right"))


class MovedDataset(Dataset):
    """The dataset of a project that `is_only_moved` from that of `start`. It is for drafts."""

    def __init__(self, project: Project, start: Dataset) -> None:
        super().__init__(project)
        self._start, self._shifts = start, self.centres - start.centres
        self._has_few_features = len(self.rows.features) < MANY_FEATURES

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in (memo := self._start.memo):
            memo[key] = compute()
        found: T = memo[key]
        return found

    @lazy
    def moments(self) -> Moments | None:
        moments = self._start.moments
        return moments and Moments(moments.count, moments.mean + self._shifts, moments.scatter)

    @lazy
    def sample(self) -> Sample:
        load, rows = self._load, self.rows
        training = (lambda: load()[rows.parts == 0]) if rows.has_test_part else load
        return MovedSample(self._start.sample, self._shifts, training, self._start.memo)

    def covariances(self, functionals: Floats) -> Floats:
        if self._has_few_features:
            return functionals @ self._start._covariances @ functionals.T
        sizes, (_, covariances) = self._along(functionals)
        return covariances * sizes * sizes[:, None]

    def projection(self, functionals: Floats) -> tuple[Floats, Floats]:
        if self._has_few_features:
            return super().projection(functionals)
        sizes, (design, _) = self._along(functionals)
        return np.broadcast_to(np.diag(sizes), (len(self.classes), len(sizes), len(sizes))), design

    def _along(self, functionals: Floats) -> tuple[Floats, tuple[Floats, Floats]]:
        """The functionals' sizes, and `_projected` for their directions. Most plots keep those from frame to frame."""
        weights = functionals * self.rows.design[0]
        sizes = np.abs(weights).max(axis=1) + 1e-300
        start = self._start
        # The memo must not hold the dataset that holds it: a cycle would keep its arrays alive.
        known = self.once("planes", lambda: lru_cache(KEPT_PLANES)(partial(_projected, Dataset(start.project))))
        return sizes, known((weights / sizes[:, None]).astype(np.float32).tobytes())


def _projected(dataset: Dataset, directions: bytes) -> tuple[Floats, Floats]:
    """A design of the rows along some directions among the design's features, and each class's covariance there."""
    rows, (units, design) = dataset.rows, dataset.rows.design
    functionals = np.frombuffer(directions, np.float32).reshape(-1, len(units)) / units
    projected, covariances = np.ones((len(functionals) + 1, len(rows)), np.float32), []
    for k, (own, training) in enumerate(zip(rows.slices, rows.training_slices, strict=True)):
        projected[:-1, own] = thin_product(dataset.on_design(k, functionals).astype(np.float32), design[:-1, own])
        apart = projected[:-1, training].astype(float)
        covariances.append(apart @ apart.T / max(apart.shape[1] - dataset.project.model.ddof, 1))
    return projected, np.array(covariances)
