"""Held-out error against the number of features that are kept, or of components."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.comparison import Assessment, assess, assess_all
from statpr_core.analysis.error_curves import ErrorCurve
from statpr_core.analysis.features.candidates import candidates
from statpr_core.analysis.training_folds import on_training_folds, rows_title
from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.edits.step_edits import with_sized_step
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.base import StepKind
from statpr_core.models.steps.reduce import COMPONENT_COUNTS
from statpr_core.models.steps.select import KEEP, PANEL_SIZES, SELECTION
from statpr_core.models.steps.stepwise import stepwise

EVERY_SIZE = 15  # with no more to choose from, each size is a point
OPTIMISTIC = Note(
    "optimistic-curve",
    "The lowest point is optimistic, because it is picked after seeing these errors, and so is the held-out figure "
    "of a size that you pick here. Automatic is not: each fold picks its own size.",
)


@dataclass(frozen=True, eq=False)
class SizeCurve:
    """The errors at each size. The step is learnt again in every fold, at every size."""

    errors: ErrorCurve
    rows: Note  # which rows the errors are of


def with_size(results: Results, kind: StepKind, method: str, size: int | None) -> Results:
    return results.with_model(with_sized_step(results.project, kind, method, size).model)


def _sizes(results: Results, kind: StepKind, method: str) -> list[int]:
    sample = candidates(results)
    most, usual = sample.n_features, PANEL_SIZES
    if kind is not SELECTION:
        kept = KEEP.read(results.project.model) if SELECTION.is_on(results.project.model) else None
        most = min(most, int(kept or most), int(results.dataset.rows.counts.sum(axis=1).min()) - 1)
    elif method == "stepwise":
        most = max((move.n_chosen for move in stepwise(sample, usual[-1])[1]), default=1)
    if most <= EVERY_SIZE:
        return list(range(1, max(most, 1) + 1))
    ladder = usual if kind is SELECTION else COMPONENT_COUNTS
    return sorted({min(size, most) for size in ladder})


def size_curve(results: Results, kind: StepKind, method: str) -> SizeCurve:
    """The errors at each size of a step, by k-fold within the training rows, with the project's other steps
    and model.
    """
    assert kind.size is not None
    folded = on_training_folds(results)
    with_size(folded, kind, method, 1).procedure  # noqa: B018  (a procedure that cannot be fitted says why)
    sizes = _sizes(folded, kind, method)
    points = assess_all([with_size(folded, kind, method, size) for size in sizes])
    errors = ErrorCurve.of(kind.size.title, sizes, sizes[-1] > EVERY_SIZE, points)
    return SizeCurve(errors, rows_title(results, folded))


def step_error(results: Results, kind: StepKind, method: str, size: int | None = None) -> Assessment:
    """The procedure with this step, on the curve's folds. Without a size, each fold chooses its own."""
    return assess(with_size(on_training_folds(results), kind, method, size))


def cautioned(rows: Note, caution: Note) -> Note:
    return Note("cautioned", "{rows}. {caution}", rows=rows, caution=caution)


def size_table(curve: SizeCurve, tr: Translate = str) -> ColumnTable:
    errors = curve.errors
    held = phrase("Held-out rows classified wrongly / all held-out rows, on the same folds for each")
    trained = phrase("The error on the rows that the model was fitted to, which is optimistic")
    interval = phrase("Wilson's interval. It treats rows as independent, which folds only nearly are.")
    series = [
        Series(tr(phrase("Training")), errors.training, tr(trained), ".1%"),
        Series(tr(phrase("Held out")), errors.held_out, tr(held), ".1%"),
        Series(tr(phrase("95% low")), errors.intervals[:, 0], tr(interval), ".1%"),
        Series(tr(phrase("95% high")), errors.intervals[:, 1], tr(interval), ".1%"),
    ]
    title = tr(phrase("Error against: {parameter}")).format(parameter=tr(errors.title))
    names, caption = texts([*map(str, np.asarray(errors.values))]), cautioned(curve.rows, OPTIMISTIC).worded(tr)
    return ColumnTable(title, names, series, tr(errors.title), caption)
