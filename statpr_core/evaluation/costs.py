"""Estimates of how many seconds each result of a project takes. They are known without computing any."""

from statpr_core.dataset.moved_dataset import MANY_FEATURES
from statpr_core.evaluation.results import Results
from statpr_core.models.cost import Size
from statpr_core.models.procedure import procedure_cost

GRID_NODES = 20_000  # that the five plots score for their regions, at least
THREADED_CELLS = 100_000  # in a smaller table, numpy's calls are so short that threads only take turns
LAGGING_SECONDS = 0.04  # a drag does not wait for regions that take longer, if the model may lag
LAGGING_AXES_SECONDS = 0.005  # nor for principal axes that do, as the model's covariances take as long again
FOLDS_AT_ONCE = 5  # cost as much as one, where a drag fits them together


class Costs:
    """The estimated seconds of each kind of work. Scoring and validation include the fit that they need."""

    def __init__(self, results: Results) -> None:
        project, self._draft = results.project, results.draft
        self._splitter, self._folds = project.validation.splitter, project.validation.folds
        self.size = Size(max(project.counted_rows, 1), len(project.data.features), max(len(project.included), 1))
        self._procedure = procedure_cost(self.size, project.model)
        self._is_moved = results.moved_from is not None
        # A Gaussian model keeps its covariances through a move.
        self._refit = 0 if self._is_moved and self._procedure.draft_score else self._procedure.fit
        # Where the axes lag, so does the model, and only the plot under the mouse keeps up with it.
        self.axes_lag = results.refactors and self._transforms > LAGGING_AXES_SECONDS
        can_lag = self._draft and results.family.may_lag
        self.model_lags = self.axes_lag or (can_lag and self.scoring(GRID_NODES // 2) > LAGGING_SECONDS)

    @property
    def _transforms(self) -> float:
        """All the principal axes, to full precision."""
        side = min(self.size.n_rows, self.size.n_features)
        return side * self.size.n_features * (3e-8 + 1e-9 * side)

    @property
    def fit(self) -> float:
        """One fit of the steps and the classifier."""
        return self._procedure.fit + (0 if self._draft else self._procedure.search)

    def scoring(self, n_rows: int) -> float:
        return self.fit + n_rows * self._procedure.score

    @property
    def deciding(self) -> float:
        """Every row's class, under the model on show."""
        quicker = self._procedure.draft_score if self._draft else None
        return (self._refit if self._draft else self.fit) + self.size.n_rows * (quicker or self._procedure.score)

    @property
    def held_out_scores(self) -> float:
        """Leave-one-out counts as a fit for each row: whether there is a shortcut shows only in the fitted model."""
        fits = self._folds if self._splitter.has_folds else self.size.n_rows * self._splitter.cross_validates
        return fits * self.fit + self.scoring(self.size.n_rows)

    @property
    def validation(self) -> float:
        """The training and the held-out confusion matrices."""
        if self._draft and self._procedure.draft_score and self._splitter.has_folds:
            # Only the calls are shared, and with many features the factoring is all the work.
            at_once = FOLDS_AT_ONCE if self._is_moved or self.size.n_features < MANY_FEATURES else 1
            return self._folds * self.fit / at_once + 2 * self.deciding
        return self.deciding + self.held_out_scores * self._splitter.cross_validates

    @property
    def gains_from_threads(self) -> bool:
        """Whether several validations are quicker side by side than one after the other."""
        return self.size.cells >= THREADED_CELLS

    @property
    def drawing(self) -> float:
        """Projecting every row into five plots."""
        return self.size.n_rows * (1e-8 + 1.5e-9 * self.size.n_features)

    @property
    def frame(self) -> float:
        """The least that the plots take. A draft reuses the moments and the rows in float32."""
        n_rows, n_features = self.size.n_rows, self.size.n_features
        principal_axes = 0 if self._is_moved or self.axes_lag else 1e-10 * n_features * min(n_rows, n_features) ** 2
        fit = 0 if self.model_lags else self._refit
        return 1e-3 + principal_axes + fit + self.drawing * (1 if self._draft else 3)

    @property
    def first_frame(self) -> float:
        """The plots of rows that have yet to be arranged, and of a model that has yet to be fitted."""
        regions = 0 if self.model_lags else self.scoring(GRID_NODES)
        return self.frame + regions + self.arranging + 5e-4 * self.size.n_classes

    @property
    def arranging(self) -> float:
        """Putting the rows in order, by class and fold or for a listing."""
        return 5e-7 * self.size.cells

    @property
    def copying(self) -> float:
        """One pass over the table, as to edit or to search its rows."""
        return 5e-8 * self.size.cells

    @property
    def editing(self) -> float:
        """An edit that reads the classes' sizes or moments, if the rows have yet to be arranged."""
        return self.copying + self.covariance

    @property
    def covariance(self) -> float:
        """Forming one class's covariance, to be shown."""
        return 0 if self._is_moved else 5e-7 * self.size.n_features**2

    @property
    def matrices(self) -> float:
        """Working out and writing a few matrices over the features."""
        return 3e-6 * self.size.n_features**2
