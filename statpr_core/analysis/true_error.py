"""What is known of generated classes, and how much a model varies from one sample to the next."""

import math
from dataclasses import replace

import numpy as np

from statpr_core.analysis.populations import DRAWS, LATTICE_POINTS, MOST_EXACT_CLASSES, Estimate, Population
from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.caching import lazy
from statpr_core.base.limits import MAX_SEED
from statpr_core.base.progress import stage
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.maths.splitters import bootstrap_rows
from statpr_core.models.decision_rule import DecisionRule
from statpr_core.models.procedure import Procedure, fit_procedure
from statpr_core.state.project import Project

RESAMPLES = 20
FEW_DRAWS = 20_000  # for a draft, a model that searches its rows, or many features or classes
MOST_DRAWN_CELLS = 2_000_000


class Truth:
    """The true errors of generated classes.

    They weigh the classes by the project's priors. Each is computed when first asked for.
    """

    def __init__(self, results: Results, population: Population) -> None:
        self.results, self.population = results, population

    @staticmethod
    def of(results: Results) -> "Truth | None":
        """The truth about generated classes; None for loaded data."""
        family = results.project.distribution_family
        if not family.is_known:
            return None
        return Truth(results, Population(family, results.dataset.distributions, results.priors))

    @lazy
    def model(self) -> Procedure:
        """The Bayes classifier. Its `log_densities` are the true ones."""
        return self.population.model

    def on(self, plane: Plane) -> PlaneModel:
        """The Bayes regions on a plane, under the project's losses and reject threshold."""
        return PlaneModel(self.model, self.results.rule, plane)

    @lazy
    def bayes_error(self) -> Estimate:
        """The least possible error, so losses and rejection play no part."""
        return self.error_of(self.model, DecisionRule())

    @lazy
    def true_error(self) -> Estimate:
        """The error of the model on show, as it decides."""
        return self.error_of(self.results.procedure, self.results.rule)

    @property
    def bhattacharyya_bound(self) -> float | None:
        """An upper bound on the Bayes error, for two Gaussian classes."""
        return self.population.bhattacharyya_bound

    def error_of(self, model: Procedure, rule: DecisionRule) -> Estimate:
        sample = self.results.sample
        is_large = sample.n_features > 50 or len(sample.classes) > MOST_EXACT_CLASSES
        few = self.results.draft or model.family.keeps_rows or is_large
        draws = min(FEW_DRAWS, max(MOST_DRAWN_CELLS // sample.n_features, 1_000)) if few else DRAWS
        return self.population.error(model, rule, seed=self.results.project.seed, draws=draws)


def error_costs(results: Results) -> dict[str, float]:
    """The seconds that each error of generated classes takes; infinite for one that has to be sampled."""
    project, costs = results.project, Costs(results)
    family, n_features, bayes, true = project.distribution_family, costs.size.n_features, math.inf, math.inf
    if n_features <= 2 and family.is_gaussian:
        bayes = 2e-5 * costs.size.n_classes**3
        has_closed_form = results.family.fits_from_moments or results.family.is_linear
        if has_closed_form and not (project.decision.losses or project.decision.reject_below):
            true = bayes + costs.fit
    elif n_features <= 2 and family.is_mixture:
        bayes = 1.5e-4 * sum(len(spec.poses) for spec in project.included) ** 2
    elif n_features <= 2:
        largest = max(each.mean.max() for each in project.distributions(project.classes))
        if (points := family.lattice(np.full(n_features, largest), LATTICE_POINTS)) is not None:
            bayes = 5e-7 * len(points)
            true = bayes + costs.scoring(len(points))
    return {"true_error": true, "bayes_error": bayes}


def resampled(project: Project) -> Project:
    """A new sample of generated classes, or new folds of loaded ones."""
    return replace(project, seed=(project.seed + 1) % (MAX_SEED + 1))


def resampled_models(
    results: Results, plane: Plane, count: int = RESAMPLES, *, refit: bool = False
) -> list[PlaneModel]:
    """The model learnt again from new samples, or for loaded data from bootstrap samples of each class.

    Automatic parameters keep their present values: the copies in a bootstrap sample would mislead the choice.
    """
    shown = PlaneModel.of(results, plane, refit=refit)
    kept = shown.procedure.searched | shown.procedure.classifier.inherited
    settings = shown.procedure.recipe.with_parameters(kept).settings
    models = []
    for index in range(count):
        with stage(index, count):
            sample = _another_sample(results, index)
            if shown.refitted:
                model = fit_procedure(sample.mapped(plane.as_map, plane.names), results.priors, settings)
                models.append(replace(shown, procedure=model))
            else:
                models.append(PlaneModel.sliced(results, fit_procedure(sample, results.priors, settings), plane))
    return models


def _another_sample(results: Results, index: int) -> Sample:
    sample, random = results.sample, np.random.default_rng([results.project.seed, 3, index])
    if distributions := results.dataset.distributions:
        rows = np.vstack([each.draw(int(n), random) for each, n in zip(distributions, sample.counts, strict=True)])
        return Sample.of(rows, sample.labels, sample.features, sample.classes)
    members = [np.arange(own.start, own.stop) for own in sample.slices]
    return sample.subset(bootstrap_rows(members, sample.groups, random))
