"""The random forest: scikit-learn's, grown a few trees at a time so that it can be cancelled."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Parameter
from statpr_core.models.classifiers.library.adapter import SEED, EstimatorClassifier, fit_quietly, fit_rows
from statpr_core.models.classifiers.library.calling import import_seconds, sklearn
from statpr_core.models.classifiers.library.rows import TrainingRows
from statpr_core.models.classifiers.library.tree import growing_seconds, split_inputs, split_scaling
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

TREES = Parameter(
    "trees",
    phrase("Trees"),
    phrase("How many trees vote. More are steadier, and slower."),
    100,
    int,
    1,
    500,
    prose=phrase("the number of trees"),
)
LEAF = Parameter(
    "leaf",
    phrase("Rows in a leaf"),
    phrase("The fewest rows in a leaf. More smooth the boundary."),
    None,
    int,
    1,
    1000,
    prose=phrase("the least number of samples in a leaf"),
    rule=phrase("from the size of the smallest class"),
)
MOST_ROWS = 50_000
MOST_WORK = 200_000  # rows × √features, which is what a tree searches at each level
BATCH_SECONDS = 0.05


@dataclass(frozen=True, eq=False)
class RandomForest(EstimatorClassifier):
    """The mean of the trees' class shares. One more tree, which votes the training shares, keeps it from certainty."""

    shares: Floats = field(kw_only=True)

    def probabilities(self, inputs: Floats) -> Floats:
        # The forest's own method resets the warning filters of every thread, once for each tree.
        trees, inputs, total = self.estimator.estimators_, split_inputs(inputs), np.tile(self.shares, (len(inputs), 1))
        for tree in trees:
            total += tree.tree_.predict(inputs)
        return total / (len(trees) + 1)

    @property
    def searched(self) -> dict[str, Value]:
        return {}


def _fit_forest(settings: ModelSettings, rows: TrainingRows) -> RandomForest:
    count, scaling = int(TREES.read(settings) or 1), split_scaling(rows.values)
    leaf = int(LEAF.read(settings) or np.clip(rows.counts.min() // 40, 1, 5))
    forest = sklearn("ensemble").RandomForestClassifier(min_samples_leaf=leaf, random_state=SEED, warm_start=True)
    inputs = split_inputs(scaling(rows.values))
    batch = math.ceil(BATCH_SECONDS / growing_seconds(len(inputs), math.sqrt(inputs.shape[1])))
    for done in range(0, count, batch):
        fit_quietly(forest.set_params(n_estimators=min(done + batch, count)), inputs, rows.labels)
    log_ratios = np.log(rows.priors / rows.shares)
    return RandomForest(
        forest, rows.classes, rows.n_classes, log_ratios, scaling, rows.notes, {LEAF.name: leaf}, shares=rows.shares
    )


def _most_rows(n_features: int) -> int:
    return min(MOST_ROWS, int(round(MOST_WORK / math.sqrt(max(n_features, 1)), -2)))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    return fit_rows(partial(_fit_forest, settings), sample, priors, _most_rows(sample.n_features))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    count, n_rows = int(TREES.read(settings) or 1), min(size.n_rows, _most_rows(size.n_features))
    growing = count * growing_seconds(n_rows, math.sqrt(size.n_features))
    fit = import_seconds() + 3e-3 + 2e-7 * size.n_rows + 4e-8 * size.cells + growing
    return Cost(fit, 1e-8 * size.n_features + count * (5e-8 + 3e-9 * size.n_classes))


FOREST = Family(
    "forest",
    phrase("Random forest"),
    _fit,
    (TREES, LEAF),
    keeps_rows=True,
    may_lag=True,
    cost=_cost,
    has_posteriors=True,
    group=model_groups.FLEXIBLE,
    assumes=phrase("Cuts on single features part the classes; many trees vote."),
    prose=phrase("a random forest (scikit-learn)"),
)
