"""What every classifier declares and offers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.checks import bounded, chosen
from statpr_core.base.messages import Note
from statpr_core.base.progress import stage
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.classifiers.forms import LinearForm, LogOdds, QuadraticForm, ShareTable, TreeForm
from statpr_core.models.classifiers.training import Training
from statpr_core.models.cost import CostOf, undeclared_cost
from statpr_core.state.settings import ModelSettings, Value

POINT_CELLS = 1 << 21  # numbers in the points that are made at one time
GRID_CELLS = 1 << 24  # and in all the points that `Grid.interpolated` scores


@dataclass(frozen=True, eq=False)
class Grid:
    """The points centre + u·across + v·down, for every u (columns) and v (rows)."""

    centre: Floats
    across: Floats
    down: Floats
    u: Floats
    v: Floats

    def points(self) -> Floats:
        points = self.centre + self.v[:, None, None] * self.down + self.u[:, None] * self.across
        return points.reshape(-1, len(self.centre))

    def points_at(self, nodes: Ints) -> Floats:
        """Some of `points`, by number."""
        row, column = np.divmod(nodes, len(self.u))
        return self.centre + self.v[row, None] * self.down + self.u[column, None] * self.across

    def scored(self, score: Callable[[Floats], Floats]) -> Floats:
        """K × len(v) × len(u), a strip at a time: with many features, all the points would fill the memory."""
        strips, found = list(chunks(len(self.v), len(self.u) * len(self.centre), POINT_CELLS)), []
        for done, strip in enumerate(strips):
            with stage(done, len(strips)):
                found.append(score(replace(self, v=self.v[strip]).points()))
        return np.hstack(found).reshape(-1, len(self.v), len(self.u))

    def interpolated(self, score: Callable[[Floats], Floats]) -> Floats:
        """As `scored`. Where the points would take too long, fewer are scored, and the rest are interpolated."""
        share = GRID_CELLS / (len(self.u) * len(self.v) * len(self.centre))
        if share >= 1:
            return self.scored(score)
        (u, across), (v, down) = (_thinned(each, share**0.5) for each in (self.u, self.v))
        return down @ replace(self, u=u, v=v).scored(score).clip(-1e30, None) @ across.T


def _thinned(places: Floats, share: float) -> tuple[Floats, Floats]:
    """A share of some evenly spaced places, with both ends, and the matrix that interpolates linearly from them."""
    count = min(max(round(len(places) * share), 2), len(places))
    apart = np.linspace(0, count - 1, len(places))[:, None] - np.arange(count)
    return np.linspace(places[0], places[-1], count), np.maximum(1 - np.abs(apart), 0)


@dataclass(frozen=True, eq=False)
class Support:
    """What decides a place: a ball or a box in the classifier's space, and the training rows in it."""

    kind: str  # "neighbours", "window" or "bin"
    centre: Floats
    radii: Floats
    is_round: bool
    rows: Ints  # of the sample that was fitted


Terms = dict[str, Floats]  # a title, and a value for each class


class Classifier(ABC):
    """A fitted model. Only `scores` is required; the rest are capabilities, whose defaults say that it lacks them."""

    notes: tuple[Note, ...] = ()
    has_spiky_density: ClassVar[bool] = False  # it is unbounded at a training row
    scores_are_joint: ClassVar[bool] = False  # exactly ln P_k + ln p(x | k), so `grid_scores` also draws densities
    is_shrunk: bool = False  # a covariance was moved towards a diagonal one

    @abstractmethod
    def scores(self, rows: Floats) -> Floats:
        """K × N, one row a class, and the largest wins. Never NaN; −inf rules a class out.

        In a family that `has_posteriors` they are ln P(k | x), give or take a constant for each point.
        """

    def log_densities(self, rows: Floats) -> Floats | None:
        """ln p(x | k), or None for a model that estimates no density."""
        return None

    def relative_log_densities(self, rows: Floats) -> Floats | None:
        """ln p(x | k) for drawing: an estimate that need not integrate to 1, if there is no proper one."""
        return self.log_densities(rows)

    @property
    def as_quadratic(self) -> QuadraticForm | None:
        """The scores as Mahalanobis distances from the class means, if they are such."""
        return None

    @property
    def as_linear(self) -> LinearForm | None:
        """The scores as weighted sums of the features, for a model that has no quadratic form."""
        return None

    @property
    def share_tables(self) -> tuple[ShareTable, ...]:
        """The share of each level in each class, for a model that takes categories as such."""
        return ()

    @property
    def as_tree(self) -> TreeForm | None:
        """The questions and leaves of a model that is one tree."""
        return None

    @property
    def support_vectors(self) -> Ints | None:
        """Their places in the sample, for a model that has a margin. The margin is where the best score is 1."""
        return None

    @property
    def largest_count(self) -> float:
        """The largest value that a model of counts allows a feature."""
        return math.inf

    def grid_scores(self, grid: Grid) -> Floats:
        """Scores on a grid, K × len(v) × len(u). A model overrides this where it knows a quicker way."""
        return grid.scored(self.scores)

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        """Each training row's scores without itself, and the rows that need a real refit; None with no shortcut."""
        return None

    def without_each(
        self, rows: Ints, chosen: Mapping[str, Value], scales: Floats | None
    ) -> tuple[Floats, Mask] | None:
        """As `leave_one_out`, for some rows of a model that keeps them, under these values of its parameters.

        `scales` has a row for each: what the features are multiplied by when they are standardized without it.
        """
        return None

    def leave_groups_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        """As `leave_one_out`, but without each row's whole group."""
        return None

    def fold_scores(self, dealt: Dealt) -> Floats | None:
        """Each training row's scores as a refit without its fold gives them, all at once; None with no shortcut."""
        return None

    def log_odds(self, sample: Sample) -> LogOdds | None:
        """The table of coefficients of a model of log odds, given the rows that it learnt from."""
        return None

    @property
    def chosen(self) -> dict[str, Value]:
        """The values in use of the parameters that can be automatic."""
        return {}

    @property
    def searched(self) -> dict[str, Value]:
        """Those of `chosen` that took a search, which the frames of a drag do not repeat."""
        return self.chosen

    @property
    def inherited(self) -> dict[str, Value]:
        """What is decided once, from all the training rows, and is given to every fold among its parameters."""
        return {}

    def chosen_without(self, row: int, rest: Sample, weights: Floats) -> dict[str, Value]:
        """The automatic values of a fit to `rest`, which lacks `row` and weights the squared features. {} if unsure."""
        return {}

    def in_fold_of(self, counts: Floats) -> "Classifier":
        """This classifier as a fold's, where the whole sample has these class sizes."""
        return self

    def require_scorable(self, rows: Floats) -> None:
        """Raise a Problem for data that the model does not describe. Places on a plot are not data."""
        return None

    def unscorable(self, rows: Floats) -> Mask:
        """The cells that `require_scorable` objects to."""
        return np.zeros(rows.shape, bool)

    def support(self, point: Floats) -> Support | None:
        """The rows that decide a point; None where all do. `analysis.deciding_rows` uses it."""
        return None

    def n_gaussians(self, k: int) -> int | None:
        """How many Gaussians class k is a sum of; None for a model that is no mixture."""
        return None

    @property
    def smoothness(self) -> float:
        """For a model that keeps its rows: how many times coarser than usual a drag may trace its boundary."""
        return 1.0

    def terms(self, point: Floats) -> Terms:
        """The working behind each class's score at one point."""
        return {}


@dataclass(frozen=True)
class Parameter:
    """One setting of a model. Its form field, command-line option and API keyword follow from this."""

    name: str
    title: str
    help: str
    default: Value  # None means chosen automatically
    kind: type = float
    least: float = 0
    most: float = math.inf
    choices: tuple[str, ...] = ()
    stored_as: str = ""  # for one whose name another model uses with another meaning
    is_legacy: bool = False  # it only restores an earlier version's figures, so it is not shown until it is set
    is_inverse_square: bool = False  # an automatic value is 1 / length², and not a length
    span: tuple[float, float] | None = None  # of its slider and its error curve, if the data has no say in that
    prose: str = ""  # what a methods paragraph calls it, in place of the title: "the number of trees"
    rule: str = ""  # how an automatic value is chosen, to follow "was chosen": "by BIC"
    when_off: str = ""  # the sentence for a value of 0, or for none
    idle_with: tuple[str, Value] | None = None  # another parameter's name and value, under which it does nothing

    @property
    def key(self) -> str:
        """Its place in `ModelSettings.parameters`."""
        return self.stored_as or self.name

    def checked(self, value: Value) -> Value:
        """The value as its proper type, from a number or from text."""
        if value is None or value == "auto":
            return self.default
        if self.choices:
            value = ("yes" if value else "no") if isinstance(value, bool) else value
            return chosen(self.name, str(value), self.choices)
        return bounded(self.name, value, self.kind, self.least, self.most)

    def read(self, settings: ModelSettings) -> Value:
        return self.checked(settings.parameters.get(self.key))

    def is_idle(self, others: Sequence["Parameter"], settings: ModelSettings) -> bool:
        """Whether the value of one of the others leaves it without effect."""
        return any(self.idle_with == (other.name, other.read(settings)) for other in others)


@dataclass(frozen=True)
class Family:
    """A kind of classifier, as the registry lists it."""

    name: str
    title: str
    fit: Callable[[Sample, Floats, ModelSettings], Classifier]  # from the sample, the priors and the settings
    parameters: tuple[Parameter, ...] = ()
    default_space: str = "raw"
    ignores_space: bool = False  # it gives the same answers in all four, so no transform is spent on it
    keeps_rows: bool = False  # it scores from the training rows, so it gets a coarser grid and fewer random draws
    needs_counts: bool = False  # so it always works on the raw features
    needs_origin: bool = False  # the other spaces move it, so it too always works on the raw features
    cost: CostOf = undeclared_cost
    presets: tuple[tuple[str, tuple[tuple[str, Value], ...]], ...] = ()  # special cases: a title, and the values
    takes_categories: bool = False  # as levels; any other model sees only their indicators
    has_posteriors: bool = False  # its scores are log posteriors, which losses, rejection and shading need
    has_density: bool = False  # its classifiers give `relative_log_densities`
    fits_from_moments: bool = False  # it needs only each class's count, mean and scatter, and keeps no rows
    may_lag: bool = False  # where it is slow, a drag goes on without it, over its last regions
    has_margin: bool = False  # its classifiers give `support_vectors`
    is_linear: bool = False  # its classifiers always give `as_linear`
    warm_fit: Callable[[Sample, Floats, ModelSettings, Classifier], Classifier] | None = None  # from a drag's last fit
    training: Callable[[Sample, Floats, ModelSettings], Training[Classifier]] | None = None  # the fit, step by step
    prose: str = ""  # what a methods paragraph calls it, in place of the title: "a random forest"
    uses_priors: bool = True  # in its decisions
    group: str = model_groups.OTHER  # its heading in the list of models
    assumes: str = ""  # one short sentence, which is shown beside its title

    def shown_parameters(self, settings: ModelSettings) -> list[Parameter]:
        return [p for p in self.parameters if not p.is_legacy or p.read(settings) != p.default]

    def parameter(self, name: str) -> Parameter | None:
        return next((parameter for parameter in self.parameters if parameter.name == name), None)


def log_of(probabilities: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return np.log(probabilities)


def log_priors_in(sample: Sample, priors: Floats) -> Floats:
    """The log priors, with any class that has no rows, as in a fold, ruled out."""
    return log_of(np.where(sample.counts > 0, priors, 0))
