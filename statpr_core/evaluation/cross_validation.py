"""Held-out scores. The procedure is fitted again without the rows that it scores."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note
from statpr_core.base.progress import stage
from statpr_core.dataset.dataset import Dataset
from statpr_core.maths.sample import Sample
from statpr_core.models.procedure import Procedure
from statpr_core.models.steps.space import space_of
from statpr_core.state.settings import Value


@dataclass(frozen=True, eq=False)
class CrossValidated:
    """The outcome of a cross-validation."""

    scores: Floats  # K × N
    notes: tuple[Note, ...]
    selection_shares: dict[str, float]  # of the folds, for each feature that any of them selected


def cross_validated(dataset: Dataset, procedure: Procedure) -> CrossValidated:
    """Cross-validate a procedure by k-fold or leave-one-out, on the project's own folds."""
    rows, sample = dataset.rows, dataset.sample
    scores, singular, exact = np.empty((len(dataset.classes), len(rows))), 0, False
    selected: Counter[str] = Counter()
    if rows.splitter.has_folds:
        folds = [rows.part(fold) for fold in range(rows.part_count)]
    else:
        folds, exact = _left_out(sample, procedure, scores)
    for index, held in enumerate(folds):
        with stage(index, len(folds)):
            if rows.splitter.has_folds:
                fold = procedure.refit(dataset.sample_of(1 + index))
            else:
                rest = sample.without(held, exact=exact and len(held) == 1)
                fold = procedure.refit(rest, _chosen_without(int(held[0]), rest, sample, procedure))
            scores[:, held] = fold.scores(dataset.observed.take(held, axis=0))
            selected.update(fold.selected or ())
            if fold.n_inputs == procedure.n_inputs:
                singular += fold.classifier.is_shrunk and not procedure.classifier.is_shrunk
    note = Note(
        "folds-shrunk",
        "Folds whose covariance was singular, and so had a shrinkage that the model on show has not: {count:,}.",
        count=singular,
    )
    return CrossValidated(scores, (note,) if singular else (), {name: n / len(folds) for name, n in selected.items()})


def _left_out(sample: Sample, procedure: Procedure, scores: Floats) -> tuple[list[Ints], bool]:
    """Fill in the scores that the classifier has a shortcut for, and list the rows or groups that are left.

    The flag is set if there was a shortcut. A row that it passed over would lose its digits in the moments too.
    """
    groups = np.arange(sample.n_rows) if sample.groups is None else sample.groups
    is_alone, remaining = np.bincount(groups)[groups] == 1, np.ones(sample.n_rows, bool)
    # A step learns from the row too, so then there is no shortcut.
    shortcut = procedure.classifier.leave_one_out(sample) if is_alone.any() and not procedure.steps else None
    if shortcut:
        scores[:], remaining = shortcut[0], shortcut[1] | ~is_alone
    order = np.flatnonzero(remaining)[np.argsort(groups[remaining], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(groups[order])) + 1) if len(order) else [], bool(shortcut)


def _chosen_without(row: int, rest: Sample, sample: Sample, procedure: Procedure) -> dict[str, Value]:
    """A fold's own automatic parameters, where the classifier can tell them without a search."""
    space, weights = space_of(procedure.recipe.settings), np.ones(sample.n_features)
    is_scaled = space == "standardized" and len(procedure.steps) == 1
    if sample.groups is not None or sample.missing is not None or (procedure.steps and not is_scaled):
        return {}
    if is_scaled:
        np.divide(sample.total_squares, rest.total_squares, out=weights, where=rest.total_squares > 0)
    return procedure.classifier.chosen_without(row, rest, weights)
