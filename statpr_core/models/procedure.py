"""The steps and the classifier, fitted as one thing: for the model on show, each fold, Predict and the API alike."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Problem
from statpr_core.maths.affine import AffineMap
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, Family, Grid, log_priors_in
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.fisher_axes import require_two_classes
from statpr_core.models.steps.base import Recipe, Step
from statpr_core.models.steps.registry import STEPS
from statpr_core.state.settings import ModelSettings, Value


@dataclass(frozen=True, eq=False)
class Procedure:
    """A fitted chain of steps and the classifier at its end. It takes rows of raw features."""

    recipe: Recipe
    steps: tuple[Step, ...]
    classifier: Classifier
    counts: Floats  # of each class's training rows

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
        for step in self.steps:
            rows = step.apply(rows)
        return rows

    def scores(self, rows: Floats) -> Floats:
        return self.classifier.scores(self.in_space(rows))

    def grid_scores(self, grid: Grid) -> Floats:
        if not self.is_affine:
            return grid.scored(self.scores)
        if to := self.into_space:
            grid = replace(grid, centre=to(grid.centre), across=to.linear(grid.across), down=to.linear(grid.down))
        return self.classifier.grid_scores(grid)

    def log_densities(self, rows: Floats) -> Floats | None:
        """ln p(x | k) per unit of the raw features; None where the classifier or a step gives no density."""
        densities = self.classifier.log_densities(self.in_space(rows)) if self.is_affine else None
        return None if densities is None else densities + self.log_stretch

    def relative_log_densities(self, rows: Floats) -> Floats | None:
        """As `log_densities`, but also where the classifier's estimate does not integrate to 1."""
        densities = self.classifier.relative_log_densities(self.in_space(rows)) if self.is_affine else None
        return None if densities is None else densities + self.log_stretch

    @property
    def log_stretch(self) -> float:
        """ln of the volume that a raw unit has in the model's space."""
        if self.into_space is None:
            return 0.0
        sizes = [f if f.ndim == 1 else np.linalg.svd(f, compute_uv=False) for f in self.into_space.linear.factors]
        return float(sum(np.log(each).sum() for each in sizes))

    def refit(self, sample: Sample, parameters: Mapping[str, Value] | None = None) -> "Procedure":
        """The same procedure learnt from some of its training rows, as in a fold.

        It keeps the priors and whatever the classifier decides once. `parameters` saves a search whose result is known.
        """
        recipe = self.recipe
        if np.count_nonzero(sample.counts * recipe.priors) < 2 or not sample.total_squares.any():
            return Procedure(recipe, (), _PriorsAlone(log_priors_in(sample, recipe.priors)), sample.counts)
        given = {**recipe.settings.parameters, **self.classifier.inherited, **(parameters or {})}
        fold = _fitted(sample, replace(recipe, settings=replace(recipe.settings, parameters=given)))
        return replace(fold, classifier=fold.classifier.in_fold_of(self.counts))


@dataclass(frozen=True, eq=False)
class _PriorsAlone(Classifier):
    """Decides in a fold that has too little left to fit."""

    log_priors: Floats

    def scores(self, rows: Floats) -> Floats:
        return np.repeat(self.log_priors[:, None], len(rows), axis=1)


def fit_procedure(sample: Sample, priors: Floats, settings: ModelSettings, seed: int = 0) -> Procedure:
    """Learn every step and the classifier from these rows alone."""
    require_two_classes(sample)
    return _fitted(sample, Recipe(FAMILIES[settings.name], settings, priors, seed))


def _fitted(sample: Sample, recipe: Recipe) -> Procedure:
    steps = []
    for fit_step in STEPS:
        if step := fit_step(sample, recipe):
            steps.append(step)
            sample = step.transformed(sample)
    return Procedure(recipe, tuple(steps), recipe.family.fit(sample, recipe.priors, recipe.settings), sample.counts)
