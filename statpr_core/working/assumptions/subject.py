"""What the checks are made on."""

import numpy as np

from statpr_core.analysis.casewise import shares_covariance
from statpr_core.analysis.model_inputs import independent_rows, inputs_note, is_two_valued, measured_part, model_inputs
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Translate, listed
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.steps.prepare import PREPARATION
from statpr_core.working.assumptions.feature_shape import (
    FEW_VALUES,
    LEAST_ROWS,
    STRONG_SKEW,
    TRY_OTHER_MODEL,
    skewness,
    straightening_step,
)
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.caveats import on_filled_cells

TRIAL_CELLS = 500_000  # on which a preparation step is tried out

TRY_FEWER = Note("try-fewer", "select or reduce the features first, and keep the shrinkage automatic")
NOT_ASSUMED = Note("not-assumed", "LDA would mind, but the model on show makes no such assumption")
NO_MEASUREMENTS = Finding(
    "untested",
    Note("all-two-valued", "No feature has more than two values"),
    Note("try-for-categories", "naive Bayes and logistic regression suit such data"),
)


def input_notes(results: Results, translate: Translate = str) -> list[Note]:
    """The steps that the rows have been through, and the filled cells among them."""
    missing = results.sample.missing
    filled = 0 if missing is None else int(np.count_nonzero(missing))
    return [inputs_note(results.procedure, translate), *on_filled_cells(filled, are_counted=True)]


class Subject:
    """The training rows as the classifier sees them, without the features that cannot be Gaussian."""

    def __init__(self, results: Results) -> None:
        self.results, self.inputs = results, model_inputs(results.procedure, results.sample)
        self.is_gaussian = results.procedure.classifier.as_quadratic is not None
        self.is_pooled = shares_covariance(results.procedure)

    @lazy
    def measured(self) -> Sample:
        return measured_part(self.inputs)[1]

    @lazy
    def independent(self) -> Sample:
        """One row of each group, since the tests would take replicates for further evidence."""
        return self.measured if self.inputs.groups is None else self.measured.subset(independent_rows(self.inputs))

    @lazy
    def two_valued(self) -> list[str]:
        return [self.inputs.features[j] for j in np.flatnonzero(is_two_valued(self.inputs.values))]

    @lazy
    def against_skew(self) -> Note:
        """What to try where the classes are skewed or long-tailed."""
        if names := self._skewed_codes():
            return Note(
                "try-categories",
                "no step mends features with few values, so try {columns} as categories",
                columns=listed(names, 4),
            )
        return self._straightening() or TRY_OTHER_MODEL

    def _skewed_codes(self) -> list[str]:
        sample = self.measured
        rows = np.sort(sample.values[:: -(-sample.values.size // TRIAL_CELLS)], axis=0)
        is_coarse = np.count_nonzero(np.diff(rows, axis=0), axis=0) < min(FEW_VALUES, len(rows) / 5)
        return [sample.features[j] for j in np.flatnonzero(is_coarse & (np.abs(skewness(rows)) > STRONG_SKEW))]

    def _straightening(self) -> Note | None:
        """The advice to take logs or roots, if no preparation is set, and a trial shows that it would help."""
        sample = self.results.sample
        used = set(self.results.procedure.selected or sample.features)
        is_measured = ~is_two_valued(sample.values)
        columns = is_measured & np.array([name in used for name in sample.features])
        step = -(-sample.values.size // TRIAL_CELLS)
        parts = [sample.values[own] for own in sample.slices if own.stop - own.start >= LEAST_ROWS]
        if PREPARATION.is_on(self.results.project.model) or not (parts and columns.any()):
            return None
        least = float(sample.values.min(axis=0)[is_measured].min())
        return straightening_step([part[:: min(step, -(-len(part) // 50)), columns] for part in parts], least)

    def notes(self, translate: Translate = str) -> list[Note]:
        """Which features and rows the checks concern."""
        notes = input_notes(self.results, translate)
        if self.two_valued:
            names = listed(self.two_valued)
            notes.append(Note("two-valued-out", "Left out, having at most two values: {columns}.", columns=names))
        if determined := self.inputs.n_features - len(self.two_valued) - self.measured.n_features:
            notes.append(Note("determined-out", "Left out, as others determine them: {n:,} features.", n=determined))
        if self.inputs.groups is not None:
            notes.append(Note("one-per-group", "Mardia's and Box's tests take the first row of each group."))
        return notes
