"""The steps and the classifier, fitted as one thing: for the model on show, each fold, Predict and the API alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import accumulate, takewhile

import numpy as np

from statpr_core.base.arrays import Floats, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Problem
from statpr_core.base.parallel import in_parallel
from statpr_core.maths.affine import AffineMap
from statpr_core.maths.row_maps import in_chunks
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import POINT_CELLS, Classifier, Family, Grid, Parameter, log_priors_in
from statpr_core.models.classifiers.registry import family_of
from statpr_core.models.cost import Cost, Size
from statpr_core.models.fisher_axes import require_two_classes
from statpr_core.models.steps.base import Recipe, Step
from statpr_core.models.steps.registry import STEPS, chosen_steps
from statpr_core.models.steps.size_search import best_sizes, search_cost
from statpr_core.models.steps.space import Space
from statpr_core.state.settings import ModelSettings, Value


@dataclass(frozen=True, eq=False)
class Procedure:
    """A fitted chain of steps and the classifier at its end. It takes rows of raw features."""

    recipe: Recipe
    steps: tuple[Step, ...]
    classifier: Classifier
    counts: Floats  # of each class's training rows
    n_inputs: int = 0  # how many features the steps hand to the classifier
    sizes: Mapping[str, Value] = field(default_factory=dict)  # of the steps, where they were searched for

    @staticmethod
    def known(family: Family, classifier: Classifier, priors: Floats) -> "Procedure":
        """A procedure around a classifier whose parameters are given, not learnt."""
        return Procedure(Recipe(family, ModelSettings(family.name), priors), (), classifier, np.zeros(len(priors)))

    @property
    def family(self) -> Family:
        return self.recipe.family

    @property
    def notes(self) -> tuple[Note, ...]:
        return (*(note for step in self.steps for note in step.notes), *self.classifier.notes)

    @property
    def chosen(self) -> dict[str, Value]:
        """The values in use of the steps' and the classifier's parameters that can be automatic."""
        return {name: value for part in self.steps for name, value in part.chosen.items()} | self.classifier.chosen

    @property
    def searched(self) -> dict[str, Value]:
        """The parameters that took a search, which the frames of a drag do not repeat."""
        return {**self.sizes, **self.classifier.searched}

    @property
    def selected(self) -> tuple[str, ...] | None:
        """The features that a selection step keeps, best or first entered first; None without one."""
        return next((step.selected for step in self.steps if step.selected is not None), None)

    @property
    def keeps_density(self) -> bool:
        return all(step.keeps_density for step in self.steps)

    @property
    def only_standardizes(self) -> bool:
        return len(self.steps) == 1 and isinstance(self.steps[0], Space) and self.steps[0].space == "standardized"

    @lazy
    def is_affine(self) -> bool:
        """Whether one affine map takes complete rows to the classifier's space."""
        return all(step.affine or step.keeps_complete_rows for step in self.steps)

    @lazy
    def into_space(self) -> AffineMap | None:
        """The affine map into the classifier's space; None where it works on the raw features."""
        if not self.is_affine:
            raise Problem("not-affine", "This needs a model whose steps are all linear.")
        maps = [step.affine for step in self.steps if step.affine]
        return reduce(AffineMap.then, maps) if maps else None

    def completed(self, rows: Floats) -> Floats:
        """The rows with their gaps filled, if the procedure fills gaps."""
        return next((step.apply(rows) for step in self.steps if step.keeps_complete_rows), rows)

    def in_space(self, rows: Floats) -> Floats:
        """The rows as the classifier sees them."""
        return in_chunks(self._through_steps, rows, None, len(rows), POINT_CELLS) if self.steps else rows

    def _through_steps(self, rows: Floats) -> Floats:
        for step in self.steps:
            rows = step.apply(rows)
        return rows

    def stages(self, sample: Sample) -> list[Sample]:
        """The rows after each step."""
        return list(accumulate(self.steps, lambda rows, step: step.transformed(rows), initial=sample))[1:]

    def transformed(self, sample: Sample) -> Sample:
        """The rows after the last step."""
        return [sample, *self.stages(sample)][-1]

    def require_scorable(self, rows: Floats) -> None:
        """Raise a Problem for data that a step or the classifier is not defined for. Places on a plot are not data."""
        if self.is_affine and not self.family.needs_counts:
            return self.classifier.require_scorable(rows)
        for step in self.steps:
            step.require_in_range(rows)
            rows = step.apply(rows)
        return self.classifier.require_scorable(rows)

    def out_of_range(self, rows: Floats) -> Mask:
        """The cells that a step is not defined for."""
        wrong = np.zeros(rows.shape, bool)
        for step in takewhile(lambda step: step.affine is None, self.steps):
            wrong |= step.out_of_range(rows)
            rows = step.apply(rows)
        return wrong

    def unscorable(self, rows: Floats) -> Mask:
        """The cells that the classifier is not defined for."""
        if not (self.family.needs_counts and self.is_affine and (to := self.into_space)):
            return self.classifier.unscorable(rows)
        return to.linear.transposed(1.0 * self.classifier.unscorable(self.in_space(rows))) != 0

    def scores(self, rows: Floats) -> Floats:
        """K × N. The rows go through the steps a part at a time, so that they are never all copied."""
        if not self.steps or rows.size <= POINT_CELLS:
            return self.classifier.scores(self.in_space(rows))
        parts = list(chunks(len(rows), rows.shape[1], POINT_CELLS))
        return np.hstack(in_parallel(lambda part: self.scores(rows[part]), parts, threaded=False))

    def grid_scores(self, grid: Grid) -> Floats:
        if not self.is_affine:
            return grid.interpolated(self.scores)
        if to := self.into_space:
            grid = replace(grid, centre=to(grid.centre), across=to.linear(grid.across), down=to.linear(grid.down))
        return self.classifier.grid_scores(grid)

    def log_densities(self, rows: Floats) -> Floats | None:
        """ln p(x | k) per unit of the raw features; None where the classifier or a step gives no density."""
        densities = self.classifier.log_densities(self.in_space(rows)) if self.keeps_density else None
        return None if densities is None else densities + self.log_stretch

    def relative_log_densities(self, rows: Floats) -> Floats | None:
        """As `log_densities`, but also where the classifier's estimate does not integrate to 1."""
        densities = self.classifier.relative_log_densities(self.in_space(rows)) if self.keeps_density else None
        return None if densities is None else densities + self.log_stretch

    @property
    def log_stretch(self) -> float:
        """ln of the volume that a raw unit has in the model's space."""
        if self.into_space is None:
            return 0.0
        factors = map(np.asarray, self.into_space.linear.factors)
        sizes = [f if f.ndim == 1 else np.linalg.svd(f, compute_uv=False) for f in factors]
        return float(sum(np.log(each).sum() for each in sizes))

    def refit(self, sample: Sample, parameters: Mapping[str, Value] | None = None) -> "Procedure":
        """The same procedure learnt from some of its training rows, as in a fold.

        It keeps the priors and whatever the classifier decides once. `parameters` saves a search whose result is known.
        """
        recipe = self.recipe
        if np.count_nonzero(sample.counts * recipe.priors) < 2 or not sample.varies:
            return Procedure(recipe, (), _PriorsAlone(log_priors_in(sample, recipe.priors)), sample.counts)
        fold = _fitted(sample, recipe.with_parameters(parameters or {}), self)
        return replace(fold, classifier=fold.classifier.in_fold_of(self.counts))


@dataclass(frozen=True, eq=False)
class _PriorsAlone(Classifier):
    """Decides in a fold that has too little left to fit."""

    log_priors: Floats

    def scores(self, rows: Floats) -> Floats:
        return np.repeat(self.log_priors[:, None], len(rows), axis=1)


def fit_procedure(
    sample: Sample, priors: Floats, settings: ModelSettings, seed: int = 0, *, previous: Procedure | None = None
) -> Procedure:
    """Learn every step and the classifier from these rows alone. In a drag, `previous` is the last frame's."""
    require_two_classes(sample)
    return _fitted(sample, Recipe(family_of(settings), settings, priors, seed), previous=previous)


def _fitted(
    sample: Sample, recipe: Recipe, whole: Procedure | None = None, previous: Procedure | None = None
) -> Procedure:
    kinds = [kind for kind in STEPS if kind.is_on(recipe.settings)]
    sizes = best_sizes(kinds, sample, recipe)
    sized, steps = recipe.with_parameters(sizes), []
    for kind in kinds:
        for step in kind.fit(sample, sized):
            steps.append(step)
            sample = step.transformed(sample)
    # What was decided for one number of features says nothing of another.
    if whole is not None and whole.n_inputs == sample.n_features:
        sized = sized.with_parameters(whole.classifier.inherited)
    if recipe.family.warm_fit and previous is not None and previous.n_inputs == sample.n_features:
        classifier = recipe.family.warm_fit(sample, recipe.priors, sized.settings, previous.classifier)
    else:
        classifier = recipe.family.fit(sample, recipe.priors, sized.settings)
    return Procedure(recipe, tuple(steps), classifier, sample.counts, sample.n_features, sizes)


def parameters_in_force(settings: ModelSettings) -> list[Parameter]:
    """Those of the steps that are on, and then the model's."""
    of_steps = [parameter for kind in chosen_steps(settings) for parameter in kind.in_force(settings)]
    return of_steps + family_of(settings).shown_parameters(settings)


def has_density(settings: ModelSettings) -> bool:
    """Whether the procedure estimates a density over the raw features."""
    return family_of(settings).has_density and not chosen_steps(settings)


def procedure_cost(size: Size, settings: ModelSettings) -> Cost:
    """What the steps and the classifier take together."""
    kinds, costs = [kind for kind in STEPS if kind.is_on(settings)], []
    for kind in kinds:
        if cost := kind.cost(size, settings):
            costs.append(cost)
        if kind.size:
            outputs = kind.size.read(settings) or max(kind.sizes_to_try(settings), default=size.n_rows)
            size = replace(size, n_features=min(int(outputs), size.n_features))
    classifier = family_of(settings).cost(size, settings)
    if not costs:
        return classifier
    steps = sum(costs[1:], costs[0])
    return steps + classifier + Cost(0, 0, search_cost(kinds, settings, steps, classifier))
