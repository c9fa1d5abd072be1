"""The features that the steps hand to the classifier, which the assumption checks and the casewise table describe.

The change of space is passed over. It is an invertible linear map, which alters no Mahalanobis distance and no test.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.messages import Note, Translate
from statpr_core.maths.sample import Sample
from statpr_core.models.procedure import Procedure
from statpr_core.models.steps.select import Selection
from statpr_core.models.steps.space import Space
from statpr_core.state.encoding import Encoding
from statpr_core.state.settings import Value

SCREENED_ROWS = 50  # enough to find a third value in nearly every measured feature


def before_space(procedure: Procedure) -> Procedure:
    """A procedure without its change of space, of which only the steps are to be used."""
    return replace(procedure, steps=tuple(step for step in procedure.steps if not isinstance(step, Space)))


def model_inputs(procedure: Procedure, sample: Sample) -> Sample:
    """The training rows after the steps."""
    return before_space(procedure).transformed(sample)


def features_read(procedure: Procedure) -> Ints | None:
    """The raw features on which the scores depend, in their own order; None for all."""
    step = next((step for step in procedure.steps if not step.is_columnwise), None)
    return np.sort(step.columns) if isinstance(step, Selection) else None


def columns_needed(procedure: Procedure, encoding: Encoding) -> tuple[str, ...]:
    """The columns that new samples must have: after a selection, only those that it kept."""
    if (read := features_read(procedure)) is None:
        return encoding.columns
    return tuple(dict.fromkeys(encoding.sources[j] for j in read.tolist()))


def steps_in_fold(procedure: Procedure, sample: Sample, parameters: Mapping[str, Value] | None = None) -> Procedure:
    """The procedure learnt again from a fold's rows, for the sake of its steps.

    Where zero priors leave one class to choose, `refit` learns no steps, so the classes' shares stand in for them.
    """
    if np.count_nonzero(sample.counts * procedure.recipe.priors) < 2:
        procedure = replace(procedure, recipe=replace(procedure.recipe, priors=sample.counts / sample.n_rows))
    return procedure.refit(sample, parameters)


def inputs_note(procedure: Procedure, translate: Translate = str) -> Note:
    """Which features are meant."""
    if titles := [translate(step.title) for step in before_space(procedure).steps]:
        return Note("after-steps", "This is what the classifier sees, after: {steps}.", steps=" → ".join(titles))
    return Note("no-steps", "This is what the classifier sees: with no steps set, the features as they are.")


def is_two_valued(rows: Floats) -> Mask:
    """The columns with at most two different values, such as a category's indicators, which cannot be Gaussian."""

    def test(cells: Floats) -> Mask:
        return np.asarray(((cells == cells.min(axis=0)) | (cells == cells.max(axis=0))).all(axis=0))

    found = test(rows[:: max(len(rows) // SCREENED_ROWS, 1)])
    found[found] = test(rows[:, found])
    return found


def measured_part(sample: Sample) -> tuple[Ints, Sample]:
    """The columns that are not two-valued, and that earlier ones do not determine; and the sample of them alone."""
    columns = np.flatnonzero(~is_two_valued(sample.values))
    part = sample if len(columns) == sample.n_features else sample.of_columns(columns)
    if len(columns) and (usable := part.usable[0]) is not None:
        return columns[usable], part.of_columns(usable)
    return columns, part


def independent_rows(sample: Sample) -> Ints:
    """The first row that each group has in each class. Without groups, every row."""
    if sample.groups is None:
        return np.arange(sample.n_rows)
    return np.sort(np.unique(sample.groups * np.int64(len(sample.classes)) + sample.labels, return_index=True)[1])
