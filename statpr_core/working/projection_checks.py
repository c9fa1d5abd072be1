"""Whether a projection can be trusted: checks that refit it many times, and so belong on a worker."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.edits.setting_edits import with_validation
from statpr_core.evaluation.results import Results
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.sample import Sample
from statpr_core.models.decision_rule import winners
from statpr_core.models.fisher_axes import fisher_axes, require_two_classes
from statpr_core.models.procedure import fit_procedure
from statpr_core.models.transforms import Transforms
from statpr_core.state.settings import ModelSettings

VIEWS = {"fisher": phrase("Fisher's projection"), "full": phrase("All the features"), "pca": phrase("PCA's plane")}


@dataclass(frozen=True, eq=False)
class HeldOutViews:
    accuracies: dict[str, float]  # by the keys of VIEWS
    validation: Note


def held_out_views(results: Results, axes: int = 2) -> HeldOutViews:
    """LDA's held-out accuracy in each view, with the projection learnt again inside every fold.

    The split is the project's, except that k-fold stands in for leave-one-out and for the training rows.
    """
    require_two_classes(results.sample)
    if results.project.validation.method in ("loo", "train"):
        results = Results(with_validation(results.project, method="kfold"))
    dataset, rows = results.dataset, results.dataset.rows
    settings = ModelSettings("lda", ddof=results.project.model.ddof)
    fits = range(1, len(rows.fits)) if rows.method == "kfold" else range(1)
    right, total = np.zeros(len(VIEWS)), 0
    for done, fit in enumerate(fits):
        checkpoint(done / len(fits))
        training = rows.fits[fit][rows.parts]
        values, sample = dataset.refilled(training), dataset.sample_of(fit)
        if rows.filled is not None:
            sample = Sample.of(values[training], rows.labels[training], rows.features, dataset.names)
        decided = [winners(each) for each in _scores(sample, results.priors, settings, axes, values[~training])]
        right += np.count_nonzero(np.array(decided) == rows.labels[~training], axis=1)
        total += int(np.count_nonzero(~training))
    return HeldOutViews(dict(zip(VIEWS, (right / (total or np.nan)).tolist(), strict=True)), results.validation_title)


def _scores(sample: Sample, priors: Floats, settings: ModelSettings, axes: int, held: Floats) -> list[Floats]:
    if np.count_nonzero(sample.counts) < 2 or not sample.total_squares.any():
        return [np.repeat((priors * (sample.counts > 0))[:, None], len(held), axis=1)] * len(VIEWS)
    leading = Transforms(sample, settings).principal.axes[:2]
    to_plane = AffineMap(Linear((leading,)), Linear((leading.T,)), sample.mean, np.zeros(len(leading)))
    return [
        fit_procedure(sample, priors, replace(settings, name="fisher", parameters={"axes": axes})).scores(held),
        fit_procedure(sample, priors, settings).scores(held),
        fit_procedure(sample.mapped(to_plane, ("PC1", "PC2")[: len(leading)]), priors, settings).scores(to_plane(held)),
    ]


@dataclass(frozen=True, eq=False)
class PermutationTest:
    j: float
    shuffled: Floats  # J of the projection found for each shuffle of the labels
    p: float  # (1 + the shuffles that do as well) / (1 + shuffles)


def permutation_test(results: Results, axes: int = 2, count: int = 199) -> PermutationTest:
    """How often labels dealt at random give a Fisher projection with as large a J."""
    sample, ddof = results.sample, results.project.model.ddof
    j = float(results.fisher.eigenvalues[:axes].sum())
    generator, shuffled = np.random.default_rng(results.project.seed), np.empty(count)
    for done in range(count):
        checkpoint(done / count)
        dealt = Sample.of(sample.values, generator.permutation(sample.labels), sample.features, sample.classes)
        shuffled[done] = fisher_axes(dealt, ddof).eigenvalues[:axes].sum()
    return PermutationTest(j, shuffled, (1 + int(np.count_nonzero(shuffled >= j * (1 - 1e-9)))) / (1 + count))
