"""Held-out scores. Everything but the priors is learnt again without the rows that it scores."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.progress import stage
from statpr_core.dataset.dataset import Dataset
from statpr_core.maths.moments import Moments, diagonal_of
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import log_priors_in
from statpr_core.models.procedure import Procedure, fit_procedure, space_of
from statpr_core.state.settings import ModelSettings


def cross_validated(dataset: Dataset, model: Procedure, priors: Floats, settings: ModelSettings) -> Floats:
    """K × N scores by k-fold or leave-one-out, for any model settings, on the project's own folds."""
    if dataset.rows.method == "loo":
        return _leave_one_out(dataset, model, priors, settings)
    rows = dataset.rows
    scores = np.empty((len(priors), len(rows)))
    for fold in range(rows.part_count):
        with stage(fold, rows.part_count):
            if rows.filled is None:
                held = np.concatenate([np.arange(parts[fold].start, parts[fold].stop) for parts in rows.blocks])
                sample = dataset.sample_of(1 + fold)
                scores[:, held] = _refitted(dataset, sample, priors, settings, dataset.values.take(held, axis=0))
            else:
                scores[:, rows.parts == fold] = _refitted_from_rows(dataset, rows.parts == fold, priors, settings)
    return scores


def _refitted(dataset: Dataset, sample: Sample, priors: Floats, settings: ModelSettings, held: Floats) -> Floats:
    if np.count_nonzero(sample.counts * priors) < 2 or not sample.total_squares.any():
        # Too little is left to fit, so the priors of the remaining classes decide.
        return np.repeat(log_priors_in(sample, priors)[:, None], len(held), axis=1)
    model = fit_procedure(sample, priors, settings)
    return replace(model, classifier=model.classifier.in_fold_of(dataset.sample.counts)).scores(held)


def _refitted_from_rows(dataset: Dataset, held: Mask, priors: Floats, settings: ModelSettings) -> Floats:
    values = dataset.refilled(~held)
    sample = Sample.of(values[~held], dataset.rows.labels[~held], dataset.rows.features, dataset.names)
    return _refitted(dataset, sample, priors, settings, values[held])


def _leave_one_out(dataset: Dataset, model: Procedure, priors: Floats, settings: ModelSettings) -> Floats:
    sample = dataset.sample
    # A transform or a filled cell is learnt from the row too, so then there is no shortcut.
    plain = model.into_space is None and dataset.rows.filled is None
    shortcut = model.classifier.leave_one_out(sample) if plain else None
    scores, refit = shortcut or (np.empty((len(priors), sample.n_rows)), np.ones(sample.n_rows, bool))
    remaining = np.flatnonzero(refit).tolist()
    for done, row in enumerate(remaining):
        with stage(done, len(remaining)):
            rest = _without(sample, row) if dataset.rows.filled is None and not shortcut else None
            if rest:
                own = _tuned_without(row, rest, sample, model, settings)
                scores[:, [row]] = _refitted(dataset, rest, priors, own, sample.values[[row]])
            else:
                scores[:, [row]] = _refitted_from_rows(dataset, np.arange(sample.n_rows) == row, priors, settings)
    return scores


def _tuned_without(row: int, rest: Sample, sample: Sample, model: Procedure, settings: ModelSettings) -> ModelSettings:
    """With the fold's own automatic parameters filled in, where the model can tell them without a search."""
    space, weights = space_of(settings), np.ones(sample.n_features)
    if space not in ("raw", "standardized"):
        return settings
    if space == "standardized":
        np.divide(sample.total_squares, rest.total_squares, out=weights, where=rest.total_squares > 0)
    return replace(settings, parameters={**settings.parameters, **model.classifier.chosen_without(row, rest, weights)})


def _without(sample: Sample, row: int) -> Sample | None:
    """The sample less one row, from its moments; None where the subtraction would lose the digits."""
    k, whole = sample.labels[row], sample.moments
    if whole is None or whole.count[k] < 3:
        return None
    counts, means, scatters = whole.count.copy(), whole.mean.copy(), whole.scatter.copy()
    apart = sample.values[row] - means[k]
    counts[k] -= 1
    means[k] -= apart / counts[k]
    scatters[k] -= np.outer(apart, apart) * whole.count[k] / counts[k]
    if (diagonal_of(scatters[k]) < 1e-4 * sample.squares[k]).any():
        return None
    moments = Moments(counts, means, scatters)
    return Sample(sample.features, sample.classes, counts, lambda: np.delete(sample.values, row, axis=0), moments)
