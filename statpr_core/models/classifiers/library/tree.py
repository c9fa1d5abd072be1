"""The decision tree: scikit-learn's CART, with its depth chosen by cross-validation."""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Parameter, Terms
from statpr_core.models.classifiers.forms import TreeForm
from statpr_core.models.classifiers.library.adapter import (
    LEAST_PROBABILITY,
    SEED,
    EstimatorClassifier,
    fit_quietly,
    fit_rows,
)
from statpr_core.models.classifiers.library.calling import import_seconds, sklearn
from statpr_core.models.classifiers.library.rows import Scaling, TrainingRows
from statpr_core.models.classifiers.tuning import INNER_FOLDS, dealt_in_turn
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings

DEEPEST = 30
DEPTH = Parameter(
    "depth",
    phrase("Depth"),
    phrase("The most questions that the tree asks about one row."),
    None,
    int,
    1,
    DEEPEST,
    prose=phrase("the greatest depth"),
    rule=phrase("by the least Brier loss in an inner 5-fold cross-validation"),
)
ENOUGH_HELD = 1000  # rows, after which no further fold is tried
# Growing a tree cannot be interrupted, so these two hold it to a few seconds.
MOST_ROWS = 200_000
MOST_CELLS = 1_500_000


def split_scaling(values: Floats) -> Scaling:
    """A tree works in float32 and overlooks any gap below 1e-7, so each feature is centred and made large."""
    centre = np.quantile(values, 0.5, axis=0, method="lower")
    return Scaling(centre, np.ldexp(1.0, np.maximum(np.frexp(np.ptp(values, axis=0))[1] - 60, -1000)))


def split_inputs(values: Floats) -> Any:
    """The array as a tree takes it, which saves checking it again for every tree."""
    return np.ascontiguousarray(values, np.float32)


def _node_posteriors(tree: Any, priors: Floats) -> Floats:
    """Nodes × classes. One more row, shared out by the priors, keeps a small leaf from being certain."""
    sizes = tree.n_node_samples[:, None]
    return (tree.value[:, 0] * sizes + priors) / (sizes + 1)


@dataclass(frozen=True, eq=False)
class DecisionTree(EstimatorClassifier):
    """A tree grown on rows that are weighted by the priors."""

    node_posteriors: Floats = field(kw_only=True)
    node_counts: Floats = field(kw_only=True)  # of the training rows, unweighted

    def _leaves(self, inputs: Floats) -> Ints:
        return self.estimator.apply(split_inputs(inputs), check_input=False)

    def probabilities(self, inputs: Floats) -> Floats:
        return self.node_posteriors[self._leaves(inputs)]

    def terms(self, point: Floats) -> Terms:
        return {phrase("Rows in the leaf"): self.by_class(self.node_counts[self._leaves(self.inputs(point[None]))[0]])}

    @property
    def as_tree(self) -> TreeForm | None:
        if self.scaling is None:
            return None
        tree, features = self.estimator.tree_, self.estimator.tree_.feature.clip(0)
        thresholds = tree.threshold * np.asarray(self.scaling.unit)[features] + self.scaling.centre[features]
        children = np.column_stack([tree.children_left, tree.children_right])
        scores = self.scores_from(np.log(self.node_posteriors.clip(LEAST_PROBABILITY))).T
        return TreeForm(children, features, thresholds, self.by_class(self.node_counts), scores)


def _grown(inputs: Floats, labels: Ints, weights: Floats, depth: int) -> Any:
    tree = sklearn("tree").DecisionTreeClassifier(max_depth=depth, random_state=SEED)
    return fit_quietly(tree, inputs, labels, sample_weight=weights, check_input=False)


def _best_depth(inputs: Floats, rows: TrainingRows) -> int:
    """The depth of least held-out Brier loss. One deep tree for each fold gives every depth's."""
    folds, weights, right = dealt_in_turn(rows.labels, rows.groups), rows.weights, np.eye(len(rows.classes))
    losses, n_held = np.zeros(DEEPEST), 0
    for held in (folds == fold for fold in np.unique(folds)):
        if n_held >= ENOUGH_HELD or len(np.unique(rows.labels[~held])) < len(rows.classes):
            continue
        tree = _grown(inputs[~held], rows.labels[~held], weights[~held], DEEPEST)
        paths, shares = tree.decision_path(inputs[held], check_input=False), _node_posteriors(tree.tree_, rows.priors)
        for depth in range(DEEPEST):
            nodes = paths.indices[np.minimum(paths.indptr[:-1] + depth + 1, paths.indptr[1:] - 1)]
            losses[depth] += np.square(shares[nodes] - right[rows.labels[held]]).sum(axis=1) @ weights[held]
        n_held += int(held.sum())
    # No tree with fewer leaves than classes could decide every class.
    least = math.ceil(math.log2(len(rows.classes)))
    return least + int(losses[least - 1 :].round(7).argmin())


def _fit_tree(settings: ModelSettings, rows: TrainingRows) -> DecisionTree:
    scaling, notes = split_scaling(rows.values), rows.notes
    inputs = split_inputs(scaling(rows.values))
    if (depth := DEPTH.read(settings)) is None:
        depth = _best_depth(inputs, rows)
        text = phrase("A depth of {depth} was chosen automatically; each fold chooses its own.")
        notes += (Note("auto-depth", text, depth=depth),)
    tree = _grown(inputs, rows.labels, rows.weights, int(depth))
    return DecisionTree(
        tree,
        rows.classes,
        rows.n_classes,
        np.zeros(len(rows.classes)),
        scaling,
        notes,
        {DEPTH.name: depth},
        node_posteriors=_node_posteriors(tree.tree_, rows.priors),
        node_counts=np.rint(tree.tree_.value[:, 0] * tree.tree_.weighted_n_node_samples[:, None] / rows.class_weights),
    )


def _most_rows(n_features: int) -> int:
    return min(MOST_ROWS, max(int(round(MOST_CELLS / max(n_features, 1), -2)), 300))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    return fit_rows(partial(_fit_tree, settings), sample, priors, _most_rows(sample.n_features))


def growing_seconds(n_rows: int, n_features: float) -> float:
    """What one tree takes, if it tries this many features at each node."""
    return 6e-4 + 4e-9 * n_rows * n_features * math.log2(n_rows + 1) ** 2


def _cost(size: Size, settings: ModelSettings) -> Cost:
    n_rows = min(size.n_rows, _most_rows(size.n_features))
    growing, folds = (
        growing_seconds(n_rows, size.n_features),
        min(math.ceil(INNER_FOLDS * ENOUGH_HELD / n_rows), INNER_FOLDS),
    )
    search = 0 if DEPTH.read(settings) else folds * (growing + 1e-3)
    fit = import_seconds() + 1e-3 + 2e-7 * size.n_rows + 4e-8 * size.cells + growing
    return Cost(fit, 1e-7 + 1e-8 * size.n_features + 3e-8 * size.n_classes, search)


TREE = Family(
    "tree",
    phrase("Decision tree"),
    _fit,
    (DEPTH,),
    keeps_rows=True,
    may_lag=True,
    cost=_cost,
    has_posteriors=True,
    group=model_groups.FLEXIBLE,
    assumes=phrase("A few cuts, each on one feature, part the classes."),
    prose=phrase("a decision tree (CART with the Gini index; scikit-learn)"),
)
