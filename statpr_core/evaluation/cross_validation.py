"""Held-out scores. The procedure is fitted again without the rows that it scores."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks, rows_at
from statpr_core.base.messages import Note
from statpr_core.base.parallel import in_parallel
from statpr_core.dataset.dataset import Dataset
from statpr_core.evaluation.left_out import Shortcuts
from statpr_core.maths.folds import Folds
from statpr_core.maths.sample import Sample
from statpr_core.maths.some_rows import LEAST_REST, sample_without
from statpr_core.maths.splitters import Splitter
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.procedure import Procedure
from statpr_core.models.transforms import Transforms

SCORED_CELLS = 1 << 21  # of the held-out rows that are copied at one time
# Folds that copy their rows run side by side. Fewer cells would only take turns, and more would fill the memory.
THREADED_CELLS = (30_000, 10_000_000)


@dataclass(frozen=True, eq=False)
class CrossValidated:
    """The outcome of a cross-validation."""

    scores: Floats  # K × N
    notes: tuple[Note, ...]
    selection_shares: dict[str, float]  # of the folds, for each feature that any of them selected


def cross_validated(dataset: Dataset, procedure: Procedure, *, draft: bool = False) -> CrossValidated:
    """Cross-validate a procedure by k-fold or leave-one-out, on the project's own folds."""
    rows = dataset.rows
    if not rows.splitter.has_folds:
        is_repeated = dataset.project.counted_rows != dataset.project.row_count
        return leave_one_out(dataset.sample, procedure, rows.positions if is_repeated else None)

    def without(fold: int) -> Sample:
        return dataset.sample_of(1 + fold)

    if (at_once := _at_once(dataset.sample, procedure, rows.parts, without, draft=draft)) is not None:
        return CrossValidated(at_once, (), {})
    folds, scores = [rows.part(fold) for fold in range(rows.part_count)], np.empty((len(rows.keys), len(rows)))
    return _fold_by_fold(procedure, dataset.observed, folds, lambda fold: procedure.refit(without(fold)), scores)


def leave_one_out(sample: Sample, procedure: Procedure, positions: Ints | None = None) -> CrossValidated:
    """Leave out each row, or each group, of the sample that the procedure was fitted to.

    The rows that one count stands for share one of the `positions`, and leaving out any of them gives the same fit.
    """
    scores = np.empty((len(sample.classes), sample.n_rows))
    units = positions if sample.groups is None else sample.groups
    shortcuts = Shortcuts(sample, procedure, sample.n_rows if units is None else len(np.unique(units)))
    folds, exact = _left_out(sample, shortcuts, scores)
    stand_ins = None
    # A selection's shares are of all the folds.
    if positions is not None and sample.groups is None and procedure.selected is None:
        _, firsts, cells = np.unique(positions, return_index=True, return_inverse=True)
        stand_ins = firsts[cells]
        folds = [fold for fold in folds if stand_ins[fold[0]] == fold[0]]

    def refit(index: int) -> Procedure:
        rest = sample_without(sample, folds[index], exact=exact and len(folds[index]) == 1)
        return procedure.refit(rest, shortcuts.parameters(int(folds[index][0]), rest))

    validated = _fold_by_fold(procedure, _observed(sample), folds, refit, scores)
    scores = scores if stand_ins is None else scores[:, stand_ins]
    return replace(validated, scores=scores, notes=(*validated.notes, *shortcuts.notes))


def dealt(sample: Sample, positions: Ints, splitter: Splitter, seed: int) -> Ints:
    """Each row's part in a new split. It follows the rows' `positions` in the table, and not the classes' names."""
    order, parts = positions.argsort(kind="stable"), np.zeros(sample.n_rows, np.uint8)
    members: list[Ints] = [np.flatnonzero(sample.labels[order] == k) for k in np.flatnonzero(sample.counts)]
    for own in splitter.split(members, rows_at(sample.groups, order), seed):
        for part, rows in enumerate(own):
            parts[order[rows]] = part
    return parts


def fold_scores(folds: Folds, procedure: Procedure) -> Floats:
    """The held-out scores of the sample that the procedure was fitted to, with each part held out in turn."""
    sample = folds.sample
    if (at_once := _at_once(folds.whole, procedure, folds.parts, folds.without)) is not None:
        return at_once
    scores = np.empty((len(sample.classes), sample.n_rows))
    _fold_by_fold(procedure, _observed(sample), folds.held, lambda i: procedure.refit(folds.without(i)), scores)
    return scores


def _at_once(
    sample: Sample, procedure: Procedure, parts: Ints, without: Callable[[int], Sample], *, draft: bool = False
) -> Floats | None:
    """Every fold's scores, where the classifier has a shortcut.

    A step learns from the rows too, and rules it out. Only a model that keeps its rows can allow for standardizing.
    """
    if procedure.steps and not (procedure.family.keeps_rows and procedure.only_standardizes and sample.missing is None):
        return None

    def scales() -> Floats | None:
        settings, found = procedure.recipe.settings, np.ones((int(parts.max()) + 1, sample.n_features))
        units = Transforms(sample, settings).units
        for fold, own in enumerate(found):
            # Ties are judged against the rows' spread, so a fold that holds nearly all of it needs a real fit.
            if not (rest := without(fold)).total_squares.sum() > LEAST_REST * sample.total_squares.sum():
                return None
            if procedure.steps:
                own[:] = units / Transforms(rest, settings).units
        return found if found.max() ** 2 * LEAST_REST < 1 else None

    return procedure.classifier.fold_scores(Dealt(sample, parts, draft, scales))


def _observed(sample: Sample) -> Floats:
    return sample.values if sample.missing is None else sample.observed(np.ones(sample.n_rows, bool))


def _fold_by_fold(
    procedure: Procedure, observed: Floats, folds: list[Ints], refit: Callable[[int], Procedure], scores: Floats
) -> CrossValidated:
    """Fill in the scores of each fold's rows, by the procedure that `refit` learns without them."""

    def score(index: int) -> tuple[tuple[str, ...], bool]:
        fold, held = refit(index), folds[index]
        for part in chunks(len(held), observed.shape[1], SCORED_CELLS):
            scores[:, held[part]] = fold.scores(observed.take(held[part], axis=0))
        is_comparable = fold.n_inputs == procedure.n_inputs and not procedure.classifier.is_shrunk
        return fold.selected or (), is_comparable and fold.classifier.is_shrunk

    is_threaded = procedure.family.keeps_rows and THREADED_CELLS[0] <= observed.size <= THREADED_CELLS[1]
    found = in_parallel(score, range(len(folds)), threaded=is_threaded)
    singular, selected = sum(is_shrunk for _, is_shrunk in found), Counter(n for names, _ in found for n in names)
    note = Note(
        "folds-shrunk",
        "Folds whose covariance was singular, and so had a shrinkage that the model on show has not: {count:,}.",
        count=singular,
    )
    return CrossValidated(scores, (note,) if singular else (), {name: n / len(folds) for name, n in selected.items()})


def _left_out(sample: Sample, shortcuts: Shortcuts, scores: Floats) -> tuple[list[Ints], bool]:
    """Fill in the scores that the classifier has a shortcut for, and list the rows or groups that are left.

    The flag is set if there was a shortcut. A row that it passed over would lose its digits in the moments too.
    """
    groups = np.arange(sample.n_rows) if sample.groups is None else sample.groups
    is_alone, remaining = np.bincount(groups)[groups] == 1, np.ones(sample.n_rows, bool)
    shortcut = shortcuts.scores() if is_alone.any() else None
    if shortcut:
        scores[:], remaining = shortcut[0], shortcut[1] | ~is_alone
    if not is_alone.all() and (of_groups := shortcuts.group_scores()):
        np.copyto(scores, of_groups[0], where=~of_groups[1])
        remaining &= of_groups[1]
    order = np.flatnonzero(remaining)[np.argsort(groups[remaining], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(groups[order])) + 1) if len(order) else [], bool(shortcut)
