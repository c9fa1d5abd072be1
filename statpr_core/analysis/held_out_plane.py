"""The Fisher plane with each row where axes that were learnt without it put it.

Fisher's axes are fitted to the labels, so with many features they separate even noise, but only on their own rows.
"""

from dataclasses import replace

import numpy as np

from statpr_core.analysis.model_inputs import steps_in_fold
from statpr_core.analysis.scored_rows import mistakes
from statpr_core.analysis.step_plane import fisher_scores, plane_on_show
from statpr_core.analysis.training_folds import on_training_folds
from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.dataset.dataset import Dataset
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.shrinkage import LEDOIT_WOLF, shrinkage_of
from statpr_core.models.fisher_axes import fisher_axes
from statpr_core.state.project import Project

HELD_OUT = "regions.held_out"  # true or false; unset, rows are held out where their scores part from the training ones
PARTING = 0.1  # the fall in the between-class share of the scores' variance that counts as parting
PLENTY = 30  # rows to a feature; that fall is about 2 d / N at most, so from here on it is not looked for


def drawn_plane(project: Project, results: Results, *, refit: bool = True) -> Plane:
    """The plane of the regions plot, with its rows held out or not as the project's view options say."""
    return with_held_out_rows(results, plane_on_show(project, results), project.view.get(HELD_OUT), refit=refit)


def with_held_out_rows(results: Results, plane: Plane, wanted: object = None, *, refit: bool = True) -> Plane:
    """A Fisher plane with its rows held out: if `wanted` is True, or unless it is False where the scores part.

    Any other plane comes back as it is, and so does a draft's, which takes the last frame's shifts in `Plane.facing`.
    Without `refit`, only folds that were fitted before are used.
    """
    if not _may_hold_out(results, plane, wanted):
        return plane
    known = _remembered(results, plane)
    if known is None and refit:
        try:
            known = _shifts(results, plane)
        except Problem:
            known = None, 0.0  # there are no folds to be had, and the Metrics panel says why
        results.dataset.rows.memo[HELD_OUT, plane.is_after_steps] = _key(results, plane), known
    return replace(plane, shifts=known[0]) if known and (wanted is True or known[1] > PARTING) else plane


def needs_refits(results: Results, plane: Plane, wanted: object) -> bool:
    """Whether `with_held_out_rows` has yet to fit the folds."""
    return _may_hold_out(results, plane, wanted) and _remembered(results, plane) is None


def _may_hold_out(results: Results, plane: Plane, wanted: object) -> bool:
    if wanted is False or results.draft or not plane.fisher_axis_count:
        return False
    n_independent = min(results.dataset.rows.n_groups or results.sample.n_rows, results.sample.n_rows)
    return wanted is True or (plane.is_slice and n_independent < PLENTY * results.sample.n_features)


def _key(results: Results, plane: Plane) -> object:
    """What the held-out places depend on. Panning, zooming and most changes of model leave it as it was."""
    return results.dataset.classes, plane.project.tobytes(), plane.is_after_steps and results.project.model


def _remembered(results: Results, plane: Plane) -> tuple[Floats | None, float] | None:
    key, known = results.dataset.rows.memo.get((HELD_OUT, plane.is_after_steps), (None, None))
    return known if key == _key(results, plane) else None


def held_out_mistakes(results: Results) -> Mask:
    """The rows that the model decides wrongly when it has not seen them, on the folds that place them."""
    folded, rows = on_training_folds(results), results.dataset.rows
    wrong = np.zeros(rows.positions.max() + 1, bool)
    if rows.has_test_part:
        wrong[rows.positions] = mistakes(rows, results.decided)
    wrong[folded.dataset.rows.positions] = mistakes(folded.dataset.rows, folded.held_out_decided)
    return wrong[rows.positions]


def _shifts(results: Results, plane: Plane) -> tuple[Floats, float]:
    """How far each row moves when it is held out, by its position, and how much of the separation goes with that."""
    dataset, count = on_training_folds(results).dataset, plane.fisher_axis_count
    rows = dataset.rows
    seen = plane(dataset.values)[:, :count]
    unseen = np.zeros_like(seen)  # a fold that has too little left for an axis knows no better than the centre
    for fold in range(rows.part_count):
        with stage(fold, rows.part_count):
            held, sample = rows.parts == fold, dataset.sample_of(1 + fold)
            if sample.can_be_fitted:
                scores = _fold_scores(results, plane, sample, dataset)
                unseen[held] = _aligned(scores[held], scores[~held], seen[~held])
    shifts = np.zeros((results.dataset.rows.positions.max() + 1, len(plane.project)))
    if plane.exact:  # for the rows that are set aside, to which the plane was not fitted
        every = results.dataset
        shifts[every.rows.positions] = np.nan_to_num(plane.of_new_rows(every.values) - plane(every.values))
    shifts[rows.positions, :count] = unseen - seen
    return shifts, _between_share(seen, rows.slices) - _between_share(unseen, rows.slices)


def _fold_scores(results: Results, plane: Plane, sample: Sample, dataset: Dataset) -> Floats:
    """Every row on the axes that one fold learns, after that fold's own steps if the plane follows them."""
    if plane.is_after_steps:
        fold = steps_in_fold(results.procedure, sample, results.procedure.classifier.searched)
        return fisher_scores(fold, sample, dataset.observed)
    settings = results.project.model
    shrinkage = shrinkage_of(settings)
    if isinstance(shrinkage, str):
        shrinkage = LEDOIT_WOLF if results.shrunk_fisher.lda.is_shrunk else 0.0
    return fisher_axes(sample, settings.ddof, shrinkage)(dataset.values)


def _aligned(scores: Floats, own: Floats, target: Floats) -> Floats:
    """Scores under the turn, scale and shift that take a fold's training scores `own` to `target` (Procrustes)."""
    centre, middle = own.mean(axis=0), target.mean(axis=0)
    left, _, right = np.linalg.svd((own - centre).T @ (target - middle), full_matrices=False)
    turn = left @ right
    scale = np.linalg.norm(target - middle) / (np.linalg.norm((own - centre) @ turn) or 1)
    return scale * (scores - centre) @ turn + middle


def _between_share(scores: Floats, classes: list[slice]) -> float:
    """Tr S_B / Tr (S_W + S_B)"""
    within = sum(float(np.square(scores[own] - scores[own].mean(axis=0)).sum()) for own in classes)
    total = float(np.square(scores - scores.mean(axis=0)).sum())
    return 1 - within / total if total else 0.0
