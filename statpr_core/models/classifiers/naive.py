"""Naive Bayes: a Gaussian for each numeric feature, and a table of shares for each category."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Grid, Terms, log_priors_in
from statpr_core.models.classifiers.covariances import Blend
from statpr_core.models.classifiers.forms import LinearForm, ShareTable
from statpr_core.models.classifiers.gaussian import GaussianClassifier, diagonal_cost, fit_gaussian, gaussian_family
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class CategoricalNaiveBayes(Classifier):
    """p(x | k) is the product of each level's share in class k and of the numeric features' Gaussian densities.

    A level's log share is linear in the indicators, which also scores the places of a plot between the levels.
    """

    tables: tuple[ShareTable, ...]
    numeric: Ints  # the other features
    gaussian: GaussianClassifier | None  # of those, unless none of them varies
    log_priors: Floats
    n_features: int
    notes: tuple[Note, ...]

    @property
    def share_tables(self) -> tuple[ShareTable, ...]:
        return self.tables

    @lazy
    def _log_shares(self) -> LinearForm:
        weights, constants = np.zeros((len(self.log_priors), self.n_features)), np.zeros(len(self.log_priors))
        for table in self.tables:
            logs = np.log(table.shares)
            weights[:, table.category.columns[: logs.shape[1] - 1]] = logs[:, 1:] - logs[:, :1]
            constants += logs[:, 0]
        return LinearForm(weights, constants, self.log_priors)

    def _of_levels(self, rows: Floats) -> Floats:
        return self._log_shares.weights @ rows.T + self._log_shares.constants[:, None]

    @property
    def as_linear(self) -> LinearForm | None:
        return None if self.gaussian else self._log_shares

    def scores(self, rows: Floats) -> Floats:
        rest = self.gaussian.scores(rows[:, self.numeric]) if self.gaussian else self.log_priors[:, None]
        return self._of_levels(rows) + rest

    def grid_scores(self, grid: Grid) -> Floats:
        weights, at_centre = self._log_shares.weights, self._of_levels(grid.centre[None])
        along = (at_centre + np.outer(weights @ grid.across, grid.u))[:, None]
        levels = along + np.outer(weights @ grid.down, grid.v)[..., None]
        if self.gaussian is None:
            return levels + self.log_priors[:, None, None]
        centre, across, down = (each[self.numeric] for each in (grid.centre, grid.across, grid.down))
        return levels + self.gaussian.grid_scores(Grid(centre, across, down, grid.u, grid.v))

    def log_densities(self, rows: Floats) -> Floats:
        numbers = self.gaussian.log_densities(rows[:, self.numeric]) if self.gaussian else None
        return self._of_levels(rows) + (0 if numbers is None else numbers)

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        if self.gaussian is None:
            rest, refit = self.log_priors[:, None], sample.counts[sample.labels] < 2
        elif shortcut := self.gaussian.leave_one_out(sample.of_columns(self.numeric)):
            rest, refit = shortcut
        else:
            return None
        scores, labels = self._of_levels(sample.values), sample.labels
        own = np.zeros(sample.n_rows)
        for table in self.tables:
            levels = table.category.nearest_levels(sample.values)
            own += np.log(table.counts[labels, levels] / (table.divisors[labels] - 1))
        scores[labels, np.arange(sample.n_rows)] = own
        return scores + rest, refit

    def terms(self, point: Floats) -> Terms:
        terms = {table.heading_at(point): table.share_at(point) for table in self.tables}
        numbers = self.gaussian.log_densities(point[None, self.numeric]) if self.gaussian else None
        return terms if numbers is None else terms | {phrase("p(numbers)"): np.exp(numbers[:, 0])}


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    if not sample.categories:
        return fit_gaussian(sample, priors, Blend(diagonal=1), settings.ddof)
    numeric = np.flatnonzero(~sample.is_indicator)
    numbers, gaussian = sample.of_columns(numeric), None
    if sample.total_squares[numeric].any():
        gaussian = fit_gaussian(numbers, priors, Blend(diagonal=1), settings.ddof)
    notes = gaussian.notes if gaussian else numbers.usable[1] if len(numeric) else ()
    tables = tuple(ShareTable.of(sample, category) for category in sample.categories)
    return CategoricalNaiveBayes(tables, numeric, gaussian, log_priors_in(sample, priors), sample.n_features, notes)


NAIVE = gaussian_family(
    "naive",
    phrase("Naive Bayes"),
    _fit,
    cost=diagonal_cost,
    takes_categories=True,
    group=model_groups.GAUSSIAN,
    assumes=phrase("The features are independent within each class."),
    prose=phrase("naive Bayes, with a Gaussian for each numeric feature and Laplace-smoothed shares for each category"),
)
