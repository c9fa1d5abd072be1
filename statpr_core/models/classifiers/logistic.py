"""Logistic regression: the log odds of each class against the first are linear, and fitted by maximum likelihood."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Terms, log_of, log_priors_in
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.classifiers.forms import LogOdds
from statpr_core.models.classifiers.linear import (
    Design,
    LinearClassifier,
    can_fit_together,
    design_seconds,
    fold_subsets,
    scoring_seconds,
)
from statpr_core.models.classifiers.logistic_folds import MOST_SHARED, fold_log_odds
from statpr_core.models.classifiers.logistic_newton import EXACT, Iterate, Likelihood
from statpr_core.models.classifiers.logistic_penalty import (
    DECIDED,
    FEW_ROWS,
    PENALTY,
    SEARCHED_ROWS,
    SEPARABLE,
    SLIGHT,
    WIDE,
    best_penalty,
    has_few_rows,
    held_out_scores,
    likelihood_of,
    penalty_note,
)
from statpr_core.models.classifiers.logistic_separation import maximum_of
from statpr_core.models.classifiers.training import Training, TrainingState, Update
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

MOST_WITH_ERRORS = 2_000  # coefficients, whose covariance has to be formed
COSTLIEST_STEP = 200  # coefficients; with more, a step by conjugate gradients costs about as much for each
SHOWN_TOLERANCE = 1e-4  # of a drag's frame and of the last iteration on show: the boundary no longer moves
FOLD_TOLERANCE = 0.1  # of a drag's folds, which are only counted


@dataclass(frozen=True, eq=False)
class Logistic(LinearClassifier):
    """A fitted logistic regression. Its offsets are less the log shares, whose place the priors take."""

    ddof: int = 1
    penalty: float = 0.0
    reason: Note | None = None  # for a penalty that was not asked for
    was_searched: bool = False  # in this very fit
    solved: tuple[Likelihood, Iterate] | None = None  # kept in a drag of a small table, for its folds to start from

    @property
    def chosen(self) -> dict[str, Value]:
        return {PENALTY.name: self.penalty if self._has_own_penalty or not self.reason else 0.0}

    @property
    def searched(self) -> dict[str, Value]:
        return self.chosen if self._has_own_penalty else {}

    @property
    def inherited(self) -> dict[str, Value]:
        return {DECIDED: int(self._has_own_penalty)}

    @property
    def _has_own_penalty(self) -> bool:
        return self.reason is not None and self.penalty != SLIGHT

    def terms(self, point: Floats) -> Terms:
        terms = super().terms(point)
        return terms | {phrase("Constant"): self.as_linear.constants + self.log_priors}

    def coefficients_on(self, design: Design) -> Floats:
        """1 × (K − 1) × width, as the likelihood takes them."""
        present = design.sample.counts > 0
        coefficients = design.coefficients_of(self)[present]
        coefficients[:, 0] += np.log(design.sample.counts[present])
        return (coefficients[1:] - coefficients[0])[None]

    def fold_scores(self, dealt: Dealt) -> Floats | None:
        sample, folds = dealt.sample, dealt.folds
        if dealt.is_draft and (drafted := self._draft_fold_scores(sample, folds)) is not None:
            return drafted
        if self.reason or sample.is_wide or self.weights.size - sample.n_features > MOST_SHARED:
            return None
        if not (counts := dealt.training_counts).all():
            return None
        design = Design(sample, self.ddof)
        if (log_odds := fold_log_odds(design, folds, self.coefficients_on(design), self.penalty, self.ddof)) is None:
            return None
        return log_odds + (self.log_priors[:, None] - np.log(counts / counts.sum(axis=0)))[:, folds]

    def _draft_fold_scores(self, sample: Sample, folds: Ints) -> Floats | None:
        """Every fold starts from this fit, and has its penalty and its standardization."""
        if self.was_searched or (subsets := fold_subsets(sample, folds)) is None:
            return None
        whole, point = self.solved or self._solved_on(Design(sample, self.ddof))
        likelihood = whole.of_subsets(subsets)
        found = likelihood.solve_near(self.penalty or SLIGHT, point, FOLD_TOLERANCE)
        return held_out_scores(likelihood, found, folds, np.exp(self.log_priors))

    def _solved_on(self, design: Design) -> tuple[Likelihood, Iterate]:
        likelihood = likelihood_of(design)
        return likelihood, likelihood.at(self.coefficients_on(design))

    def log_odds(self, sample: Sample) -> LogOdds:
        design, present = Design(sample, self.ddof), np.flatnonzero(sample.counts)
        likelihood, point = self._solved_on(design)
        fitted = point.coefficients[0]
        to_raw = np.zeros((1 + sample.n_features, len(design.rows)))
        to_raw[0], to_raw[1:, 1:] = np.r_[1, -design.axes @ sample.mean], design.axes.T
        errors = None
        if not self.penalty and fitted.size <= MOST_WITH_ERRORS:
            covariance = np.linalg.inv(likelihood.hessian(point, 0)[0]).reshape(*fitted.shape, *fitted.shape)
            variances = (to_raw @ np.einsum("kikj->kij", covariance) * to_raw).sum(axis=-1)
            errors = np.sqrt(np.where(variances > 0, variances, np.nan))
        null = likelihood.at(likelihood.shares_alone)
        return LogOdds(present, fitted @ to_raw.T, errors, 2 * point.losses[0], 2 * null.losses[0], self.penalty)


def _classifier(design: Design, point: Iterate, priors: Floats, *notes: Note) -> LinearClassifier:
    sample, coefficients = design.sample, np.zeros((len(priors), len(design.rows)))
    present = np.flatnonzero(sample.counts)
    coefficients[present[1:]] = point.coefficients[0]
    coefficients[present, 0] -= log_of(sample.counts[present] / sample.n_rows)
    return design.classifier(coefficients, log_priors_in(sample, priors), *notes)


def _fit(sample: Sample, priors: Floats, settings: ModelSettings, previous: Classifier | None = None) -> Logistic:
    """`previous` is the last frame's fit, in a drag: the start, and the penalty if it had one."""
    is_small_drag = previous is not None and can_fit_together(Size(sample.n_rows, sample.n_features, len(priors)))
    design = Design(sample, settings.ddof, turns=not is_small_drag)  # which needs neither the last digits nor few steps
    typed, decided = PENALTY.read(settings), settings.parameters.get(DECIDED)
    likelihood, penalty, reason, start = likelihood_of(design), float(typed or 0), None, None
    if isinstance(previous, Logistic):
        penalty, reason, start = previous.penalty, previous.reason, previous.coefficients_on(design)
    point, searches, tolerance = None, False, EXACT if start is None else SHOWN_TOLERANCE
    if not penalty:
        is_square = len(design.rows) >= sample.n_rows
        point = None if is_square or (typed is None and decided) else maximum_of(likelihood, start, tolerance)
        reason = WIDE if is_square else SEPARABLE if point is None else None
        if typed is None and decided is None and not reason and has_few_rows(design):
            reason = FEW_ROWS
        if reason:
            searches = typed is None and decided != 0
            penalty = best_penalty(design, priors, settings.ddof) if searches else SLIGHT
    if penalty or point is None:
        point = likelihood.solve(penalty, start, tolerance)
    linear = _classifier(design, point, priors, *([penalty_note(reason, penalty)] if reason else []))
    solved = (likelihood, point) if is_small_drag else None
    return Logistic(
        **vars(linear), ddof=settings.ddof, penalty=penalty, reason=reason, was_searched=searches, solved=solved
    )


def _training(sample: Sample, priors: Floats, settings: ModelSettings) -> Training[Classifier]:
    design, penalty = Design(sample, settings.ddof), _fit(sample, priors, settings).penalty
    likelihood, present = likelihood_of(design), np.flatnonzero(sample.counts).tolist()
    path, objectives = [], []
    for point in likelihood.iterates(penalty, likelihood.at(likelihood.shares_alone), SHOWN_TOLERANCE):
        path.append(point.coefficients)
        objectives.append(2 * likelihood.objectives(point, penalty)[0])

    def state(index: int) -> TrainingState[Classifier]:
        model = _classifier(design, likelihood.at(path[index]), priors)
        if not index:
            return TrainingState(Note("start", "The weights start at zero, and the constants at the shares."), None)
        before = likelihood.at(path[index - 1])
        slopes, old, new = (
            design.unturned(a[0]) for a in (likelihood.gradient(before, penalty), before[0], path[index])
        )
        rule = ("g = Σ (y − p) z − λ w", r"g = \sum (y - p) \, z - \lambda w")
        rule = rule if penalty else ("g = Σ (y − p) z", r"g = \sum (y - p) \, z")
        updates: list[Update] = []
        for k, slope, w, moved in zip(present[1:], slopes, old, new, strict=True):
            updates.append(Update(rule[0], rule[1], (slope,), k))
            updates.append(Update("w ← w + H⁻¹ g", r"w \leftarrow w + H^{-1} g", (w, "+", moved - w, "=", moved), k))
        residuals = 1 - (before.probabilities[0] * likelihood.indicators).sum(axis=0)
        title = Note("newton", "A Newton step. Each row pulled by its residual y − p: the darker its ring, the harder.")
        return TrainingState(title, model, tuple(updates), np.arange(sample.n_rows), residuals)

    units = Note(
        "logistic-units",
        "z is 1 and then the standardized features, and w gives the log odds against “{name}”. "
        "H is the curvature. A step that would overshoot is halved.",
        name=sample.classes[present[0]],
    )
    objective = phrase("Deviance + λ ‖w‖²") if penalty else phrase("Deviance")
    return Training(objective, np.array(objectives), state, (units,))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    count = size.n_classes * min(size.n_rows, size.n_features + 1)
    row = 1e-8 * size.n_classes + count * (2e-9 + 5e-11 * min(count, COSTLIEST_STEP))  # in one iteration
    fit = design_seconds(size) + 5e-9 * size.cells + 6 * (5e-5 + row * size.n_rows)
    search = 30 * (1e-4 + 5 * row * min(size.n_rows, SEARCHED_ROWS)) if PENALTY.read(settings) is None else 0
    score = scoring_seconds(size)
    return Cost(fit, score, search, score if can_fit_together(size) else None)


LOGISTIC = Family(
    "logistic",
    phrase("Logistic regression"),
    _fit,
    (PENALTY,),
    default_space="standardized",
    ignores_space=True,
    cost=_cost,
    has_posteriors=True,
    is_linear=True,
    warm_fit=_fit,
    training=_training,
    group=model_groups.LINEAR,
    assumes=phrase("The log odds are linear in the features."),
    prose=phrase("logistic regression, fitted by Newton's method"),
)
