"""What a table's caption must add for some data and settings."""

import numpy as np

from statpr_core.base.messages import Note
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.steps.registry import chosen_steps


def on_filled_cells(count: int, *, are_counted: bool) -> list[Note]:
    if not count:
        return []
    if are_counted:
        return [Note("filled-counted", "This is the model's table, so it counts filled cells ({n:,}).", n=count)]
    return [Note("filled-left-out", "Filled cells ({n:,}) are left out, so n differs between features.", n=count)]


def before_steps(results: Results) -> list[Note]:
    note = Note("before-steps", "It is of the features as they are, before the model's steps.")
    return [note] * bool(chosen_steps(results.project.model))


def on_replicates(sample: Sample) -> list[Note]:
    note = Note("replicates-counted", "It counts the rows of a group as independent, so p is too small.")
    return [note] * (sample.groups is not None)


def against_mass(results: Results) -> list[Note]:
    """Where Fisher's axes differ from those of lda(prior = ...) in R."""
    sample = results.sample
    if np.allclose(results.priors, sample.counts / sample.n_rows):
        return []
    if len(sample.classes) == 2:
        return [Note("mass", "R's MASS gives the same axis, but centres its scores by the priors, not by the rows.")]
    return [
        Note(
            "mass",
            "The classes are weighted by their rows. R's MASS weights them by the priors, "
            "so its axes, their shares and their centre differ, though LDA's posteriors do not.",
        )
    ]


def cut_short(shown: int, n_features: int) -> list[Note]:
    note = Note("cut-short", "Only the first {shown} of {width} features are shown.", shown=shown, width=n_features)
    return [note] * (shown < n_features)
