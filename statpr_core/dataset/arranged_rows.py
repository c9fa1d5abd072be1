"""A project's rows, sorted once by class and fold, so that a drag never has to gather them again."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks, gathered, rows_at
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.class_members import ClassMembers, generated_source, loaded_source
from statpr_core.dataset.groups import Groups, find_groups
from statpr_core.maths.categories import Category, at_nearest_levels
from statpr_core.maths.distributions import Sampler
from statpr_core.maths.folds import PartMoments
from statpr_core.maths.moments import Moments, mean_of
from statpr_core.maths.splitters import Splitter
from statpr_core.models.steps.fill import known_means
from statpr_core.state.encoding import Encoding
from statpr_core.state.project import Generated, Loaded, Project
from statpr_core.state.settings import Validation


@dataclass(frozen=True, eq=False)
class ArrangedRows:
    """Rows grouped by class, and within a class by part.

    With k-fold validation the parts are the folds. Otherwise part 0 trains, and part 1, if there is one, is held out.
    """

    features: tuple[str, ...]
    categories: tuple[Category, ...]  # those whose indicators are among the features
    keys: tuple[str, ...]  # the classes that have rows
    values: Floats
    positions: Ints  # each row's place in the table; test rows are numbered on from its end. A count repeats it
    edges: Ints  # K × (parts + 1): where each class's parts begin and end
    splitter: Splitter
    groups: Ints | None  # a number for each row, shared by those that are held out together
    filled: Mask | None  # cells that were missing, and hold the training mean or commonest level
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
        return self.splitter.has_test_part

    @property
    def own_slices(self) -> list[slice]:
        """Each class's rows of the data itself: a hold-out is part of it, and a test file is not."""
        return self.training_slices if self.splitter.uses_test_file else self.slices

    @lazy
    def n_groups(self) -> int | None:
        """The number of groups among the data's own rows."""
        groups = self.groups
        return None if groups is None else len(np.unique(np.concatenate([groups[own] for own in self.own_slices])))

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

    def part(self, index: int) -> Ints:
        """The rows of one part, class by class."""
        return np.concatenate([np.arange(parts[index].start, parts[index].stop) for parts in self.blocks])

    @lazy
    def fits(self) -> Mask:
        """Which parts each fit learns from: first the model on show, then one for each fold."""
        return self.splitter.fits(self.part_count)

    @lazy
    def part_moments(self) -> PartMoments:
        values = self.values
        return PartMoments(lambda: values, len(self.features), self.blocks, self.fits)

    @property
    def counts(self) -> Floats:
        """The number of rows of each class in each fit."""
        return self.part_moments.counts

    @property
    def moments(self) -> Moments | None:
        """The moments of each class in each fit; None where they would be too large."""
        return self.part_moments.moments

    @lazy
    def centres(self) -> Floats:
        """Each class's training mean."""
        if self.part_moments.is_narrow and self.moments:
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
        """A cache shared by the frames of a drag. Each entry holds its own inputs, to be compared."""
        return {}


def arrangement_of(project: Project) -> tuple[Loaded | Generated, tuple[tuple[str, int], ...], Validation, int]:
    """What decides which rows there are, and their folds."""
    wanted = tuple((spec.key, spec.count) for spec in project.included)
    return project.data, wanted, project.validation, project.seed


def rows_of(project: Project) -> ArrangedRows:
    """A project's arranged rows. They are reused for as long as anything holds them."""
    key = (*arrangement_of(project), tuple(each.base for each in project.distributions(project.included)))
    if (rows := _in_use.get(key)) is None:
        rows = _in_use[key] = _arranged(*key)
    return rows


_in_use: WeakValueDictionary[object, ArrangedRows] = WeakValueDictionary()


def _values_at(order: Ints, classes: ClassMembers, encoding: Encoding) -> Floats:
    if classes.matrix is not None:
        return gathered(classes.matrix, order)
    values = np.empty((len(order), len(encoding.features)))
    for j, (name, column) in enumerate(zip(encoding.columns, classes.columns, strict=True)):
        checkpoint(j / len(classes.columns))
        encoding.put(values, name, column.take(order))
    return values


def _arranged(
    data: Loaded | Generated,
    wanted: tuple[tuple[str, int], ...],
    validation: Validation,
    seed: int,
    samplers: tuple[Sampler, ...],
) -> ArrangedRows:
    splitter, groups = validation.splitter, Groups()
    if splitter.uses_test_file and not (isinstance(data, Loaded) and data.test is not None):
        raise Problem("no-test-file", "Validation on a test file needs a test file.")
    if isinstance(data, Generated):
        classes = generated_source(data, wanted, seed, samplers)
    else:
        classes = loaded_source(data, tuple(key for key, _ in wanted), with_test=splitter.uses_test_file)
        groups = find_groups(data, classes, validation)
    parts = splitter.split(classes.members, groups.numbers, seed)
    if splitter.uses_test_file:
        parts = [[*own, tested] for own, tested in zip(parts, classes.tested, strict=True)]
    order = np.concatenate([block for own in parts for block in own])
    ends = np.cumsum([[len(block) for block in own] for own in parts]).reshape(len(parts), -1)
    edges = np.column_stack([np.r_[0, ends[:-1, -1]], ends])
    values = _values_at(order, classes, data.encoding)
    filled = np.isnan(values) if isinstance(data, Loaded) and data.fill_missing else None
    rows = ArrangedRows(
        features=data.features,
        categories=classes.categories,
        keys=classes.keys,
        values=values,
        positions=order,
        edges=edges,
        splitter=replace(validation, folds=len(parts[0])).splitter,  # there may be fewer folds than were asked for
        groups=rows_at(groups.numbers, order),
        filled=filled,
        dropped=classes.dropped,
        notes=(*classes.notes, *groups.notes),
    )
    if filled is not None and (gappy := filled.any(axis=0)).any():
        known = rows.fits[0][rows.parts][:, None] & ~filled[:, gappy]
        means = np.zeros(len(data.features))
        means[gappy] = known_means(values[:, gappy], known)
        np.copyto(values, at_nearest_levels(means, rows.categories), where=filled)
    return rows
