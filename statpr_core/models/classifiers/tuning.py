"""Automatic parameters. The choice is part of fitting, so every fold makes its own from its own rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks, rows_at
from statpr_core.base.messages import phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.neighbour_search import generic_direction
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.settings import ModelSettings

TUNING = Parameter(
    "tuning",
    phrase("Automatic choice"),
    phrase("Version 1 tried fewer values, ignored groups, and used a rule of thumb above 5,000 rows."),
    "standard",
    str,
    choices=("standard", "version-1"),
    is_legacy=True,
)
PROBES = 500  # or a tenth of the rows, if that is more
MOST_PROBES = 2000
VERSION_1_ROWS = 5000
INNER_FOLDS = 5

T = TypeVar("T")


@dataclass(frozen=True)
class Tuning:
    """Which rows an automatic choice is made from."""

    as_version_1: bool

    @staticmethod
    def of(settings: ModelSettings) -> "Tuning":
        return Tuning(TUNING.read(settings) == "version-1")

    def applies_to(self, sample: Sample) -> bool:
        """Where it does not, a rule of thumb decides."""
        return sample.n_rows >= 3 and not (self.as_version_1 and sample.n_rows > VERSION_1_ROWS)

    def groups_of(self, sample: Sample) -> Ints | None:
        return None if self.as_version_1 else sample.groups

    def probes_of(self, sample: Sample, least: int = 0) -> Ints:
        """The rows to leave out in turn: as many of each class, so that a rare class has its say."""
        count = max(least, probe_count(sample.n_rows))
        return self._spaced(sample, max(count // len(sample.classes), 10))

    def thinned(self, sample: Sample, count: int) -> Sample:
        """About `count` of the rows at most, which bounds the cost. The largest classes give up rows first."""
        if sample.n_rows <= count:
            return sample
        sizes = np.sort(sample.counts)
        most = ((count - (sizes.cumsum() - sizes)) / np.arange(len(sizes), 0, -1)).max()
        return sample.subset(self._spaced(sample, int(most)))

    def _spaced(self, sample: Sample, most: int) -> Ints:
        """Up to `most` rows of each class, evenly spaced in an order that the rows' values alone decide."""
        if sample.counts.max() <= most:
            return np.arange(sample.n_rows)
        keys = np.arange(sample.n_rows)[None] if self.as_version_1 else _sort_keys(sample)
        picked = []
        for own in (each for each in sample.slices if each.stop > each.start):
            order = keys[0, own].argsort() if len(keys) == 1 else np.lexsort(keys[:, own])
            count = min(len(order), most)
            middle = 0 if self.as_version_1 else len(order) // 2
            picked.append(own.start + order[(np.arange(count) * len(order) + middle) // count])
        return np.concatenate(picked)


def probe_count(n_rows: int) -> int:
    """About how many rows are left out in turn."""
    return max(PROBES, min(n_rows // 10, MOST_PROBES))


def _sort_keys(sample: Sample) -> Floats:
    """Each row's place along a fixed direction, in any units. Equal rows are told apart by their groups' places."""
    deviations = np.sqrt(sample.total_squares)
    direction = generic_direction(sample.n_features) / np.where(deviations > 0, deviations, np.inf)
    places = np.empty(sample.n_rows)
    for part in chunks(sample.n_rows, sample.n_features):
        places[part] = np.einsum("ij,j->i", sample.take(np.arange(part.start, part.stop)) - sample.mean, direction)
    if sample.groups is None:
        return places[None]
    groups = np.unique(sample.groups, return_inverse=True)[1]
    return np.array([np.bincount(groups, places + np.pi)[groups], places])


def seeded_order(sample: Sample) -> Ints:
    """The rows in a shuffled order, which no class's name, no order of the file and no drag of a mean changes."""
    if (columns := sample.usable[0]) is not None:
        sample = sample.of_columns(columns)
    within = sample.squares.sum(axis=0)
    deviations = np.sqrt(np.where(within > 0, within, sample.total_squares) / sample.n_rows)
    direction = generic_direction(sample.n_features) / np.where(deviations > 0, deviations, np.inf)
    # The mean's place, and then the group's, tell apart rows that lie alike within their classes.
    keys = [((sample.means - sample.mean) @ direction)[sample.labels], sample.residuals @ direction]
    if sample.groups is not None:
        groups = np.unique(sample.groups, return_inverse=True)[1]
        keys.insert(0, np.bincount(groups, keys[0] + keys[1] + np.pi)[groups].astype(float))
    return np.random.default_rng(0).permutation(np.lexsort(np.round(keys, 8)))


def inner_folds(sample: Sample) -> Ints:
    """Each row's fold, whatever the classes' names and the rows' order."""
    order = seeded_order(sample)
    return dealt_in_turn(sample.labels[order], rows_at(sample.groups, order))[order.argsort()]


def dealt_in_turn(labels: Ints, groups: Ints | None) -> Ints:
    """The inner folds of shuffled rows. Each class starts at the first, so only that can hold all of a class."""
    units = np.arange(len(labels)) if groups is None else groups
    _, firsts, numbers = np.unique(units, return_index=True, return_inverse=True)
    turns, dealt = firsts.argsort(), np.empty(len(firsts), int)
    in_turn = labels[firsts[turns]]
    for k in range(labels.max() + 1):
        own = turns[in_turn == k]
        dealt[own] = np.arange(len(own)) % INNER_FOLDS
    return dealt[numbers]


def left_out_with(probes: Ints, rows: slice, groups: Ints | None) -> Mask:
    """len(probes) × rows: the probe itself, or its whole group."""
    return (
        probes[:, None] == np.arange(rows.start, rows.stop) if groups is None else groups[probes, None] == groups[rows]
    )


def best_of(
    candidates: Sequence[T], scores: Iterable[Floats], labels: Ints, priors: Floats, costs: Floats | float = 0
) -> T:
    """The candidate whose left-out scores have the least Brier loss, plus its cost.

    It is steadier than a count of errors. The first wins a tie.
    """
    losses = np.array([brier_loss(each, labels, priors) for each in scores])
    return candidates[int(np.argmin(np.round(losses + costs, 7)))]


def brier_loss(scores: Floats, labels: Ints, priors: Floats) -> float:
    """The mean of Σ_k (P(k | x) − [k is right])², in which each class weighs as much as its prior."""
    right = labels == np.arange(len(priors))[:, None]
    return float(np.square(posteriors(scores) - right).sum(axis=0) @ row_weights(labels, priors))


def past_the_best(scores: Iterable[Floats], sample: Sample, probes: Ints, priors: Floats) -> Mask:
    """The candidates that follow the one of least left-out error, and are more than two standard errors worse."""
    labels = sample.labels[probes]
    weights = row_weights(labels, priors)
    apart = weights if sample.groups is None else np.bincount(sample.groups[probes], weights)
    errors = np.array([(each.argmax(axis=0) != labels) @ weights for each in scores])
    least = errors.min()
    margin = 2 * np.sqrt(abs(least * (1 - least)) * (apart @ apart)) + 1e-9
    return (errors > least + margin) & (np.arange(len(errors)) > errors.round(9).argmin())


def row_weights(labels: Ints, priors: Floats) -> Floats:
    """Each class weighs as much as its prior."""
    return (priors / np.maximum(np.bincount(labels, minlength=len(priors)), 1))[labels]
