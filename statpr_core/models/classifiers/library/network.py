"""A small neural network: scikit-learn's perceptron with one hidden layer of tanh units, trained by L-BFGS."""

import math
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Parameter
from statpr_core.models.classifiers.library.adapter import SEED, EstimatorClassifier, fit_quietly, fit_rows
from statpr_core.models.classifiers.library.calling import import_seconds, sklearn
from statpr_core.models.classifiers.library.rows import Scaling, TrainingRows, rounded, total_variance
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings

UNITS = Parameter(
    "units",
    phrase("Hidden units"),
    phrase("More units allow a more intricate boundary."),
    16,
    int,
    1,
    100,
    prose=phrase("the number of hidden units"),
)
DECAY = Parameter(
    "decay",
    phrase("Weight decay"),
    phrase("The penalty on large weights. More smooths the boundary."),
    0.3,
    most=1e6,
    prose=phrase("the weight decay"),
)
MOST_ROWS = 20_000
MOST_CELLS = 4_000_000
ITERATIONS = 500
TOLERANCE = 2e-4  # of the gradient
ROUND_SECONDS = 1.0  # a round cannot be interrupted
MOST_ROUNDS = 20


def _iteration_seconds(size: Size, units: int) -> float:
    weights = units * (size.n_features + size.n_classes)
    return 2e-4 + size.n_rows * (2e-8 * (units + 2 * size.n_classes) + 2e-10 * weights) + 1e-7 * weights


def _fit_network(settings: ModelSettings, rows: TrainingRows) -> EstimatorClassifier:
    """The features share one unit, so that the space keeps its shape and no hidden unit starts saturated."""
    (n_rows, n_features), units = rows.values.shape, int(UNITS.read(settings) or 1)
    scaling = Scaling(rows.values.mean(axis=0), math.sqrt(total_variance(rows.values) / n_features))
    seconds = _iteration_seconds(Size(n_rows, n_features, len(rows.classes)), units)
    rounds = math.ceil(ITERATIONS * seconds / ROUND_SECONDS)
    network = sklearn("neural_network").MLPClassifier(
        (units,),
        "tanh",
        solver="lbfgs",
        alpha=DECAY.read(settings),
        max_iter=math.ceil(ITERATIONS / rounds),
        tol=TOLERANCE,
        random_state=SEED,
        warm_start=True,
    )
    inputs, notes = rounded(scaling(rows.values)), rows.notes
    for _ in range(min(rounds, MOST_ROUNDS)):
        if fit_quietly(network, inputs, rows.labels).n_iter_ < network.max_iter:
            break
    else:
        notes += (Note("not-converged", "Training was stopped before it converged. More weight decay helps."),)
    log_ratios = np.log(rows.priors / rows.shares)
    return EstimatorClassifier(network, rows.classes, rows.n_classes, log_ratios, scaling, notes)


def _most_rows(n_features: int) -> int:
    return min(MOST_ROWS, max(int(round(MOST_CELLS / max(n_features, 1), -2)), 200))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    return fit_rows(partial(_fit_network, settings), sample, priors, _most_rows(sample.n_features))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    units = int(UNITS.read(settings) or 1)
    used = Size(min(size.n_rows, _most_rows(size.n_features)), size.n_features, size.n_classes)
    training = min(ITERATIONS / 3 * _iteration_seconds(used, units), MOST_ROUNDS * ROUND_SECONDS)
    fit = import_seconds() + 2e-7 * size.n_rows + 3e-8 * size.cells + training
    return Cost(fit, 2e-8 * (units + 2 * size.n_classes) + size.n_features * (1e-8 + 1e-10 * units))


NETWORK = Family(
    "network",
    phrase("Neural network"),
    _fit,
    (UNITS, DECAY),
    default_space="standardized",
    keeps_rows=True,
    may_lag=True,
    cost=_cost,
    has_posteriors=True,
    group=model_groups.FLEXIBLE,
    assumes=phrase("The boundary is smooth, and the rows are enough to learn it."),
    prose=phrase("a neural network with one hidden layer of tanh units (scikit-learn)"),
)
