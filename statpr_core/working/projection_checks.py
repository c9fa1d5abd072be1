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
from statpr_core.maths.splitters import permuted_labels
from statpr_core.models.classifiers.shrinkage import SHRINKAGE
from statpr_core.models.decision_rule import winners
from statpr_core.models.fisher_axes import RelabelledAxes, require_two_classes
from statpr_core.models.procedure import Procedure, fit_procedure
from statpr_core.models.transforms import Transforms
from statpr_core.state.settings import ModelSettings

VIEWS = {"fisher": phrase("Fisher's projection"), "full": phrase("All the features"), "pca": phrase("PCA's plane")}


@dataclass(frozen=True, eq=False)
class HeldOutViews:
    """The held-out accuracy in each view of the data."""

    accuracies: dict[str, float]  # by the keys of VIEWS
    validation: Note


def held_out_views(results: Results, axes: int = 2) -> HeldOutViews:
    """LDA's held-out accuracy in each view, with the projection learnt again inside every fold.

    The split is the project's, except that k-fold stands in for leave-one-out and for the training rows.
    """
    require_two_classes(results.sample)
    if not (results.dataset.rows.splitter.has_folds or results.dataset.rows.has_test_part):
        results = Results(with_validation(results.project, method="kfold"))
    dataset, rows, model = results.dataset, results.dataset.rows, results.project.model
    lda = ModelSettings("lda", ddof=model.ddof, parameters={SHRINKAGE.key: SHRINKAGE.read(model)})
    projected = replace(lda, name="fisher", parameters={**lda.parameters, "axes": axes})
    fisher, full = (fit_procedure(results.sample, results.priors, each) for each in (projected, lda))
    fits = range(1, len(rows.fits)) if rows.splitter.has_folds else range(1)
    right, total = np.zeros(len(VIEWS)), 0
    for done, fit in enumerate(fits):
        checkpoint(done / len(fits))
        sample, is_held = dataset.sample_of(fit), ~rows.fits[fit][rows.parts]
        held, fold = dataset.observed[is_held], full.refit(sample)
        scores = [fisher.refit(sample).scores(held), fold.scores(held), _on_principal_plane(fold, sample, held)]
        right += np.count_nonzero(np.array([winners(each) for each in scores]) == rows.labels[is_held], axis=1)
        total += len(held)
    return HeldOutViews(dict(zip(VIEWS, (right / (total or np.nan)).tolist(), strict=True)), results.validation_title)


def _on_principal_plane(lda: Procedure, sample: Sample, held: Floats) -> Floats:
    """Scores of the held rows under LDA on the sample's two leading principal axes."""
    if np.count_nonzero(sample.counts * lda.recipe.priors) < 2 or not sample.varies:
        return lda.scores(held)
    sample, recipe = lda.transformed(sample), lda.recipe
    leading = Transforms(sample, recipe.settings).principal.axes[:2]
    to_plane = AffineMap(Linear((leading,)), Linear((leading.T,)), sample.mean, np.zeros(len(leading)))
    flat = Sample.of(to_plane(sample.values), sample.labels, ("PC1", "PC2")[: len(leading)], sample.classes)
    plain = ModelSettings("lda", ddof=recipe.settings.ddof)
    return fit_procedure(flat, recipe.priors, plain).scores(to_plane(lda.in_space(held)))


@dataclass(frozen=True, eq=False)
class CriterionTest:
    """The observed J, against those of shuffled labels."""

    j: float
    shuffled: Floats  # J of the projection found for each shuffle of the labels
    p: float  # (1 + the shuffles that do as well) / (1 + shuffles)


def permutation_test(results: Results, axes: int = 2, count: int = 199) -> CriterionTest:
    """How often shuffled labels give a Fisher projection with as large a J. Groups are shuffled whole."""
    sample, ddof = results.sample, results.project.model.ddof
    j = float(results.fisher.eigenvalues[:axes].sum())
    generator, shuffled = np.random.default_rng(results.project.seed), np.empty(count)
    relabelled = RelabelledAxes(sample, ddof)
    for done in range(count):
        checkpoint(done / count)
        shuffled[done] = relabelled.eigenvalues(permuted_labels(sample.labels, sample.groups, generator))[:axes].sum()
    return CriterionTest(j, shuffled, (1 + int(np.count_nonzero(shuffled >= j * (1 - 1e-9)))) / (1 + count))
