"""Ways to divide rows into parts that train and parts that are held out. A group of rows is never divided."""

from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from statpr_core.base.arrays import Ints, Mask
from statpr_core.base.messages import Note, Problem

TRAINING = Note("train", "Training rows")

Parts = list[list[Ints]]  # for each class, its rows in each part


@dataclass(frozen=True)
class Splitter:
    """A way to divide rows for validation. This base class holds nothing out: every row trains, in one part."""

    holds_out: ClassVar[bool] = False
    cross_validates: ClassVar[bool] = False  # each row is scored by a model that was fitted again without it
    has_folds: ClassVar[bool] = False  # each part is held out in turn
    has_test_part: ClassVar[bool] = False  # part 0 trains, and part 1 is held out
    uses_test_file: ClassVar[bool] = False  # part 1 is not the data's own

    @property
    def title(self) -> Note:
        return TRAINING

    def split(self, members: list[Ints], groups: Ints | None, seed: int) -> Parts:
        """Divide each class's rows, which `members` lists. `groups` has a number for every row, or is None."""
        return [[rows] for rows in _shuffled(members, seed)]

    def fits(self, n_parts: int) -> Mask:
        """Which parts each fit learns from: first the model on show, then one for each fold."""
        return np.arange(n_parts)[None] == 0


@dataclass(frozen=True)
class LeaveOneOut(Splitter):
    """Holds out each row, or each group, in turn. There are too many of those to be parts."""

    holds_out = cross_validates = True

    @property
    def title(self) -> Note:
        return Note("loo", "Held out (leave-one-out)")


@dataclass(frozen=True)
class SeparateTest(Splitter):
    """Trains on every row. The caller adds the test file's rows, as part 1."""

    holds_out = has_test_part = uses_test_file = True

    @property
    def title(self) -> Note:
        return Note("test", "Held out (test file)")


@dataclass(frozen=True)
class KFold(Splitter):
    """Stratified k-fold, with fewer folds where there are fewer rows or groups.

    With `fits_classes`, there are also no more than the largest class has. Any further fold would take rows from only
    some of the classes, and a class that is learnt from fewer rows than the others loses its held-out ones to them.
    """

    folds: int
    fits_classes: bool = field(default=False, kw_only=True)
    holds_out = cross_validates = has_folds = True

    @property
    def title(self) -> Note:
        return Note("kfold", "Held out ({folds}-fold)", folds=self.folds)

    def split(self, members: list[Ints], groups: Ints | None, seed: int) -> Parts:
        shuffled = _shuffled(members, seed)
        if groups is not None:
            strata = _strata(members, groups, seed, largest_first=True)
            order, folds, fold_of = np.concatenate(strata), self._count(strata), np.zeros(groups.max() + 1, np.uint8)
            fold_of[order] = np.arange(len(order)) % folds
            return _by_part(shuffled, fold_of[groups], folds)
        folds, dealt = self._count(members), 0
        parts: Parts = [[] for _ in members]
        for k in _turns(members):
            # Dealing on from where the last class stopped keeps the folds the same size.
            parts[k] = [shuffled[k][(fold - dealt) % folds :: folds] for fold in range(folds)]
            dealt += len(members[k])
        return parts

    def _count(self, strata: list[Ints]) -> int:
        largest = max(map(len, strata))
        # Two folds would leave each class one row, and so no spread to learn.
        return min(self.folds, largest if self.fits_classes and largest > 2 else sum(map(len, strata)))

    def fits(self, n_parts: int) -> Mask:
        return np.vstack([np.ones(n_parts, bool), ~np.eye(n_parts, dtype=bool)])


@dataclass(frozen=True)
class GivenFolds(KFold):
    """Folds that the caller dealt. A group, such as a row and its copies, goes to the fold of its first row."""

    fold_of_row: bytes

    def split(self, members: list[Ints], groups: Ints | None, seed: int) -> Parts:
        folds, used = np.frombuffer(self.fold_of_row, np.uint8).copy(), np.concatenate(members)
        present, folds[used] = np.unique(folds[used if groups is None else groups[used]], return_inverse=True)
        if len(present) < 2:
            raise Problem("one-fold", "All the rows in use are in one fold, so none can be held out.")
        return _by_part(_shuffled(members, seed), folds, len(present))


@dataclass(frozen=True)
class HoldOut(Splitter):
    """Holds out a share of each class, and leaves each at least one row to train on."""

    share: float
    holds_out = has_test_part = True

    @property
    def title(self) -> Note:
        return Note("holdout", "Held out ({share:.0%})", share=self.share)

    def split(self, members: list[Ints], groups: Ints | None, seed: int) -> Parts:
        shuffled = _shuffled(members, seed)
        if groups is None:
            return [[rows[self._held(len(rows)) :], rows[: self._held(len(rows))]] for rows in shuffled]
        is_held = np.zeros(groups.max() + 1, np.uint8)
        for stratum in _strata(members, groups, seed, largest_first=False):
            is_held[stratum[: self._held(len(stratum))]] = 1
        for rows in shuffled:
            if is_held[groups[rows]].all():
                is_held[groups[rows[0]]] = 0
        return _by_part(shuffled, is_held[groups], 2)

    def _held(self, count: int) -> int:
        return min(round(count * self.share), count - 1)


def permuted_labels(labels: Ints, groups: Ints | None, random: np.random.Generator) -> Ints:
    """Shuffled labels: among whole groups, or within each group where groups hold several classes."""
    if groups is None:
        return random.permutation(labels)
    _, firsts, numbers = np.unique(groups, return_index=True, return_inverse=True)
    is_mixed = np.bincount(numbers, labels != labels[firsts][numbers]) > 0
    dealt = labels[firsts]
    dealt[~is_mixed] = random.permutation(dealt[~is_mixed])
    permuted, mixed = dealt[numbers], np.flatnonzero(is_mixed[numbers])
    in_order, at_random = (np.lexsort((key, numbers[mixed])) for key in (mixed, random.random(len(mixed))))
    permuted[mixed[in_order]] = labels[mixed[at_random]]
    return permuted


def thinned_groups(members: list[Ints], groups: Ints, share: float, seed: int) -> Ints:
    """A share of each class's groups, and at least two. Those of a smaller share are among those of a larger."""
    strata = _strata(members, groups, seed, largest_first=False)
    return np.concatenate([stratum[: max(round(len(stratum) * share), 2)] for stratum in strata])


def bootstrap_rows(members: list[Ints], groups: Ints | None, random: np.random.Generator) -> Ints:
    """Rows drawn with replacement from each class: by whole groups, if there are several."""
    if groups is None or not np.ptp(groups):
        return np.concatenate([rows[random.integers(len(rows), size=len(rows))] for rows in members])
    strata = _strata(members, groups, 0, largest_first=False)
    drawn = np.concatenate([random.choice(stratum, len(stratum)) for stratum in strata])
    return np.repeat(np.arange(len(groups)), np.bincount(drawn, minlength=groups.max() + 1)[groups])


def _turns(members: list[Ints]) -> list[int]:
    """The classes as they first appear, so that their names have no say in the folds."""
    return np.argsort([rows[0] for rows in members]).tolist()


def _shuffled(members: list[Ints], seed: int) -> list[Ints]:
    """Each class's rows in a seeded order, which also gives the plots a fair drawing order."""
    shuffled = list(members)
    for turn, k in enumerate(_turns(members)):
        shuffled[k] = np.random.default_rng([seed, turn]).permutation(members[k])
    return shuffled


def _strata(members: list[Ints], groups: Ints, seed: int, *, largest_first: bool) -> list[Ints]:
    """The groups in a seeded order, each listed under the rarest class that it holds."""
    sizes = np.bincount(groups[np.concatenate(members)])
    if np.count_nonzero(sizes) < 2:
        raise Problem("one-group", "All the rows are in one group, so none can be held out. Choose no group column.")
    random, is_free, strata = np.random.default_rng([seed, 2]), sizes > 0, []
    for k in sorted(_turns(members), key=lambda k: len(members[k])):
        own = np.unique(groups[members[k]])
        own = random.permutation(own[is_free[own]])
        is_free[own] = False
        strata.append(own[np.argsort(-sizes[own], kind="stable")] if largest_first else own)
    return strata


def _by_part(members: list[Ints], part_of_row: Ints, n_parts: int) -> Parts:
    return [[rows[parts == part] for part in range(n_parts)] for rows in members for parts in [part_of_row[rows]]]
