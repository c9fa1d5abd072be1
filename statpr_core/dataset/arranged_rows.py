"""The base rows of a project, arranged once so that a drag only has to pose them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.class_members import ClassMembers, Means, generated_source, loaded_source
from statpr_core.maths.moments import Moments, mean_of, merged, moments_of, stacked
from statpr_core.state.project import Generated, Loaded, Project
from statpr_core.state.settings import Validation

MOMENT_CELLS = 20_000_000  # beyond this, every fold's scatter matrices would outweigh refitting from rows


@dataclass(frozen=True, eq=False)
class ArrangedRows:
    """Rows grouped by class, and within a class by part.

    With k-fold validation the parts are the folds. Otherwise part 0 trains, and part 1, if there is one, is held out.
    """

    features: tuple[str, ...]
    keys: tuple[str, ...]  # the classes that have rows
    values: Floats
    positions: Ints  # each row's place in the table; test rows are numbered on from its end
    edges: Ints  # K × (parts + 1): where each class's parts begin and end
    method: str  # of validation
    filled: Mask | None  # cells that were missing, and hold the training mean
    dropped: int
    notes: tuple[Note, ...]

    def __len__(self) -> int:
        return len(self.values)

    def index_of(self, key: object) -> int:
        """A class's place among those that have rows; the first, for any other key."""
        return self.keys.index(key) if key in self.keys else 0

    @property
    def part_count(self) -> int:
        return int(self.edges.shape[1]) - 1

    @property
    def has_test_part(self) -> bool:
        return self.method in ("holdout", "test")

    @lazy
    def slices(self) -> list[slice]:
        """Each class's rows."""
        return [slice(row[0], row[-1]) for row in self.edges.tolist()]

    @lazy
    def blocks(self) -> list[list[slice]]:
        """Each class's rows in each part."""
        return [[slice(*ends) for ends in pairwise(row)] for row in self.edges.tolist()]

    @lazy
    def training_slices(self) -> list[slice]:
        return [parts[0] for parts in self.blocks] if self.has_test_part else self.slices

    @lazy
    def held_out_slices(self) -> list[slice]:
        return [parts[1] for parts in self.blocks] if self.has_test_part else self.slices

    @lazy
    def labels(self) -> Ints:
        return np.repeat(np.arange(len(self.keys), dtype=np.uint8), self.edges[:, -1] - self.edges[:, 0])

    @lazy
    def parts(self) -> Ints:
        each = np.tile(np.arange(self.part_count, dtype=np.uint8), len(self.keys))
        return np.repeat(each, np.diff(self.edges).ravel())

    @lazy
    def fits(self) -> Mask:
        """Which parts each fit learns from: first the model on show, then one for each fold."""
        if self.method == "kfold":
            return np.vstack([np.ones(self.part_count, bool), ~np.eye(self.part_count, dtype=bool)])
        return np.arange(self.part_count)[None] == 0

    @lazy
    def counts(self) -> Floats:
        """Rows of each class in each fit."""
        return self.fits @ np.diff(self.edges).T.astype(float)

    @lazy
    def moments(self) -> Moments | None:
        """Of each class in each fit, unless they would be too large."""
        n_features = len(self.features)
        if len(self) <= n_features or self.fits.shape[0] * len(self.keys) * n_features**2 > MOMENT_CELLS:
            return None
        blocks = [stacked([moments_of(self.values[block]) for block in parts]) for parts in self.blocks]
        return stacked([stacked([merged(parts[fit]) for parts in blocks]) for fit in self.fits])

    @lazy
    def centres(self) -> Floats:
        """Each class's training mean."""
        if self.moments:
            return self.moments.mean[0]
        return np.array([mean_of(self.values[own]) for own in self.training_slices])

    @lazy
    def design(self) -> tuple[Floats, Floats]:
        """Units, and the rows in float32 as columns ((b − centre) / unit, 1), for the work of a frame."""
        step = max(len(self) // 1000, 1)
        units = np.abs(self.values[::step] - self.centres[self.labels[::step]]).max(axis=0)
        units[units == 0] = 1
        design = np.ones((len(units) + 1, len(self)), np.float32)
        for part in chunks(*self.values.shape):
            design[:-1, part] = ((self.values[part] - self.centres[self.labels[part]]) / units).clip(-1e18, 1e18).T
        return units, design

    @lazy
    def memo(self) -> dict[object, Any]:
        """What one frame of a drag leaves for the next. Each entry holds its own inputs, to be compared."""
        return {}


def arrangement_of(project: Project) -> tuple[Loaded | Generated, tuple[tuple[str, int], ...], Validation, int]:
    """What decides which rows there are, and their folds."""
    wanted = tuple((spec.key, spec.count) for spec in project.included)
    return project.data, wanted, project.validation, project.seed


def rows_of(project: Project) -> ArrangedRows:
    poses = [spec.pose for spec in project.included] if project.law else []
    means = tuple(tuple(pose.target.tolist()) for pose in poses if pose)
    return _arranged(*arrangement_of(project), means)


@lru_cache(maxsize=3)
def _arranged(
    data: Loaded | Generated, wanted: tuple[tuple[str, int], ...], validation: Validation, seed: int, means: Means
) -> ArrangedRows:
    method = validation.method
    if method == "test" and not (isinstance(data, Loaded) and data.test is not None):
        raise Problem("no-test-file", "Validation on a test file needs a test file.")
    if isinstance(data, Generated):
        members_of = generated_source(data, wanted, seed, means)
    else:
        members_of = loaded_source(data, tuple(key for key, _ in wanted), with_test=method == "test")
    groups = _split(members_of, validation, seed)
    order = np.concatenate([block for parts in groups for block in parts])
    ends = np.cumsum([[len(block) for block in parts] for parts in groups]).reshape(len(groups), -1)
    edges = np.column_stack([np.r_[0, ends[:-1, -1]], ends])
    values = np.empty((len(order), len(data.features)))
    for j, column in enumerate(members_of.columns):
        checkpoint(j / len(members_of.columns))
        values[:, j] = column.take(order)
    filled = np.isnan(values) if isinstance(data, Loaded) and data.fill_missing else None
    rows = ArrangedRows(
        data.features, members_of.keys, values, order, edges, method, filled, members_of.dropped, members_of.notes
    )
    if filled is not None:
        fill_by_mean(values, filled, rows.fits[0][rows.parts])
    return rows


def fill_by_mean(values: Floats, missing: Mask, training: Mask) -> None:
    """Put into each missing cell the mean of its column's known training cells."""
    for j in np.flatnonzero(missing.any(axis=0)):
        values[missing[:, j], j] = mean_of(values[training & ~missing[:, j], j, None])[0]


def _split(members_of: ClassMembers, validation: Validation, seed: int) -> list[list[Ints]]:
    """Deal each class's rows into parts, shuffled, which also gives the plots a fair drawing order."""
    folds = min(validation.folds, sum(map(len, members_of.members)))
    groups: list[list[Ints]] = [[] for _ in members_of.members]
    dealt = 0
    # Classes take turns as they first appear, so that their names have no say in the folds.
    for turn, k in enumerate(np.argsort([members[0] for members in members_of.members]).tolist()):
        members, tested = members_of.members[k], members_of.tested[k]
        shuffled = np.random.default_rng([seed, turn]).permutation(members)
        if validation.method == "kfold":
            # Dealing on from where the last class stopped keeps the folds the same size.
            groups[k] = [shuffled[(fold - dealt) % folds :: folds] for fold in range(folds)]
            dealt += len(members)
        elif validation.method == "holdout":
            held = min(round(len(members) * validation.held_out_share), len(members) - 1)
            groups[k] = [shuffled[held:], shuffled[:held]]
        else:
            groups[k] = [shuffled, tested] if validation.method == "test" else [shuffled]
    return groups
