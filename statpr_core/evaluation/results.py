"""Everything that follows from a project. The window, the command line and the API all read it from here."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.base.limits import check_scores
from statpr_core.base.messages import Note, Problem
from statpr_core.dataset.dataset import Dataset
from statpr_core.dataset.moved_dataset import MANY_FEATURES, MovedDataset, is_only_moved, is_reposed
from statpr_core.evaluation.changed_defaults import changed_default_notes
from statpr_core.evaluation.cross_validation import CrossValidated, cross_validated
from statpr_core.evaluation.fold_models import FoldModels
from statpr_core.evaluation.result_cache import ResultCache
from statpr_core.maths.metrics import Metrics
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.registry import family_of
from statpr_core.models.classifiers.shrinkage import AUTOMATIC, few_rows_reason, shrinkage_of
from statpr_core.models.decision_rule import DecisionRule
from statpr_core.models.fisher_axes import FisherAxes, fisher_axes
from statpr_core.models.moved_transforms import MovedTransforms
from statpr_core.models.procedure import Procedure
from statpr_core.models.transforms import Transforms
from statpr_core.state.project import Project
from statpr_core.state.settings import Decision, ModelSettings

FEW_CELLS = 4_000  # up to here the exact scores are quicker than a draft of them


class Results:
    """The results of one project.

    Each result is computed when first asked for, and raises a Problem if the data cannot give it.
    A draft, for a frame in the middle of a gesture, may count rows in float32 and draw on a coarser grid.
    Arrays over rows are in the order of `dataset.rows`.
    """

    def __init__(
        self, project: Project, *, draft: bool = False, cache: ResultCache | None = None, start: "Results | None" = None
    ) -> None:
        """A draft's `start` is the results at the start of its gesture."""
        self.project, self.draft, self.cache = project, draft, cache or ResultCache()
        self.family = family_of(project.model)
        self.moved_from = start if start and is_only_moved(project, start.project) else None
        # A class is being dragged, but its covariance and the principal axes have to be found again in each frame.
        self.refactors = bool(start and not self.moved_from and is_reposed(project, start.project))

    def with_model(self, settings: ModelSettings) -> "Results":
        """Another model on the same rows and folds."""
        other = Results(replace(self.project, model=settings), draft=self.draft, cache=self.cache)
        if settings.ddof == self.project.model.ddof:
            vars(other)["dataset"] = self.dataset
        return other

    def with_view(self, view: Mapping[str, Any]) -> "Results":
        """The same results under other view options, on which nothing that has been computed depends."""
        other = copy(self)
        other.project = replace(self.project, view=view)
        return other

    def with_decision(self, decision: Decision) -> "Results":
        """Other losses or rejection on the same held-out scores, which are not computed again."""
        other = Results(replace(self.project, decision=decision), cache=self.cache)
        held_out = "_cross_validated" if self._is_cross_validated else "scores"
        vars(other).update({name: getattr(self, name) for name in ("dataset", "procedure", held_out)})
        return other

    @lazy
    def dataset(self) -> Dataset:
        dataset = MovedDataset(self.project, self.moved_from.dataset) if self.moved_from else Dataset(self.project)
        self.cache.keep(dataset.rows)
        return dataset

    @property
    def sample(self) -> Sample:
        return self.dataset.sample

    @property
    def own_row_count(self) -> int:
        """The rows in use of the data itself: a hold-out is part of it, and a test file is not."""
        return sum(own.stop - own.start for own in self.dataset.rows.own_slices)

    @lazy
    def priors(self) -> Floats:
        counts = self.dataset.rows.counts[0]  # not the sample's, which would first reshape every fold's moments
        return priors_of(self.project.priors, counts, [spec.prior for spec in self.dataset.classes])

    @lazy
    def transforms(self) -> Transforms:
        if self.moved_from and self.sample.n_features >= MANY_FEATURES and self.sample.squares.any():
            return MovedTransforms(self.sample, self.moved_from.transforms)
        return Transforms(self.sample, self.project.model)

    @lazy
    def fisher(self) -> FisherAxes:
        """The classical axes, for the tables: the pooled covariance is shrunk only if it is singular."""
        return fisher_axes(self.sample, self.project.model.ddof)

    @lazy
    def shrunk_fisher(self) -> FisherAxes:
        """The axes that go with LDA's decisions, for the plots: shrunk whenever that model is."""
        shrinkage = shrinkage_of(self.project.model)
        is_singular = self.sample.is_wide  # and so shrunk for the tables too
        if shrinkage == 0 or (
            shrinkage == AUTOMATIC and (is_singular or not few_rows_reason(self.sample, pooled=True))
        ):
            return self.fisher
        return fisher_axes(self.sample, self.project.model.ddof, shrinkage)

    @lazy
    def procedure(self) -> Procedure:
        return self.cache.fit(self.project, self.sample, self.priors, draft=self.draft)

    @lazy
    def rule(self) -> DecisionRule:
        """The losses and reject threshold in force."""
        rule = DecisionRule.of(self.project.decision, self.dataset.rows.keys)
        if rule.needs_posteriors and not self.family.has_posteriors:
            raise Problem("no-posteriors", "This model gives no posteriors, which losses and rejection need.")
        return rule

    @lazy
    def scores(self) -> Floats:
        """Every row's scores under the model on show, K × N."""
        check_scores(len(self.dataset.rows), len(self.dataset.classes))
        self.procedure.require_scorable(self.dataset.values)
        return self.procedure.scores(self.dataset.observed)

    @property
    def held_out_scores(self) -> Floats:
        """Every row's held-out scores, K × N. Only the columns in `dataset.rows.held_out_slices` are held out."""
        return self._cross_validated.scores if self._is_cross_validated else self.scores

    @property
    def selection_shares(self) -> dict[str, float] | None:
        """The share of the folds that selected each feature; None without folds."""
        return self._cross_validated.selection_shares if self._is_cross_validated else None

    @lazy
    def decided(self) -> Ints:
        """Each row's class under the model on show; K if it is rejected."""
        if self.dataset.rows.values.size > FEW_CELLS and (model := self._draft_models(by_fold=False)):
            return model.decide(self.dataset, self.rule)
        return self.rule(self.scores)

    @lazy
    def held_out_decided(self) -> Ints:
        if not self._is_cross_validated:
            return self.decided
        if self.dataset.rows.splitter.has_folds and (folds := self._fold_models):
            return folds.decide(self.dataset, self.rule)
        return self.rule(self.held_out_scores)

    @lazy
    def training(self) -> Metrics:
        return self._metrics(self.decided, self.dataset.rows.training_slices)

    @lazy
    def held_out(self) -> Metrics:
        """The metrics by the project's validation; the same as `training` when that is "train"."""
        return self._metrics(self.held_out_decided, self.dataset.rows.held_out_slices)

    @property
    def validation_title(self) -> Note:
        return self.dataset.rows.splitter.title

    @property
    def fit_notes(self) -> tuple[Note, ...]:
        """Whatever was dropped, grouped, shrunk or assumed for the model on show."""
        edited = (Note("edited", "The data was edited, and differs from its source."),) * self.project.is_edited
        notes = (*edited, *self.dataset.rows.notes, *self.procedure.notes)
        return (*notes, *changed_default_notes(self.project, notes))

    @property
    def fold_notes(self) -> tuple[Note, ...]:
        """How folds differed from the model on show. It takes a validation to know."""
        is_regular = self.dataset.rows.splitter.has_folds and self._fold_models
        return self._cross_validated.notes if self._is_cross_validated and not is_regular else ()

    @property
    def notes(self) -> tuple[Note, ...]:
        return (*self.fit_notes, *self.fold_notes)

    @property
    def _is_cross_validated(self) -> bool:
        return self.dataset.rows.splitter.cross_validates

    @lazy
    def _cross_validated(self) -> CrossValidated:
        check_scores(len(self.dataset.rows), len(self.dataset.classes))
        return cross_validated(self.dataset, self.procedure, draft=self.draft)

    @lazy
    def _fold_models(self) -> FoldModels | None:
        return self._draft_models(by_fold=True)

    def _draft_models(self, *, by_fold: bool) -> FoldModels | None:
        return FoldModels.of(self.dataset, self.procedure, by_fold=by_fold) if self.draft else None

    def _metrics(self, decided: Ints, slices: list[slice]) -> Metrics:
        return Metrics.count([decided[own] for own in slices], self.rule.reject_below > 0)


def priors_of(rule: str, counts: Floats, typed: list[float]) -> Floats:
    weights = counts if rule == "sample" else np.ones(len(counts)) if rule == "equal" else np.array(typed)
    if not weights.sum() > 0:
        raise Problem("zero-priors", "At least one class needs a prior above zero.")
    return weights / weights.sum()
