"""Cross-validation within the training rows, for whatever must not look at a test file or a hold-out."""

from dataclasses import replace

import numpy as np

from statpr_core.base.messages import Note
from statpr_core.dataset.counts import without_rows
from statpr_core.edits.setting_edits import with_validation
from statpr_core.evaluation.performance import at_the_priors, needs_weighting
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Loaded


def on_training_folds(results: Results) -> Results:
    """The same analysis by k-fold on the training rows: the results themselves, if they are by k-fold.

    Generated classes have no rows to set aside, so theirs all take part.
    """
    rows, data = results.dataset.rows, results.project.data
    if rows.splitter.has_folds:
        return results
    if isinstance(data, Loaded) and rows.has_test_part and not rows.splitter.uses_test_file:
        held = np.concatenate([rows.positions[own] for own in rows.held_out_slices])
        data = without_rows(data, held)
    return Results(with_validation(replace(results.project, data=data), method="kfold"))


def has_rows_aside(results: Results) -> bool:
    """Whether there is a test file, or a hold-out of a table."""
    return results.dataset.rows.has_test_part and isinstance(results.project.data, Loaded)


def for_choosing(results: Results) -> Results:
    """The results by which to choose a model or a parameter. Rows that are set aside stay fit to judge the choice."""
    return on_training_folds(results) if has_rows_aside(results) else results


def rows_title(results: Results, chosen_on: Results) -> Note:
    """Which rows the errors of `chosen_on` are of, and how they are weighted."""
    title = chosen_on.validation_title
    if chosen_on is not results:
        title = Note("within-training", "{rows} within the training rows", rows=title)
    sizes = np.array([own.stop - own.start for own in chosen_on.dataset.rows.held_out_slices])
    return at_the_priors(title) if needs_weighting(chosen_on, sizes) else title
