"""Automatic parameters. The choice is part of fitting, so every fold makes its own from its own rows."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.maths.sample import Sample
from statpr_core.models.decision_rule import posteriors

TUNED_ROWS = 5000  # with more rows than this, a rule of thumb takes over
PROBES = 500

T = TypeVar("T")


def is_tunable(sample: Sample) -> bool:
    return 3 <= sample.n_rows <= TUNED_ROWS


def probes_of(sample: Sample) -> Ints:
    """The rows to leave out in turn: evenly spaced within each class, so that a rare class has its say."""
    most = max(PROBES // len(sample.classes), 10)
    spans = [(own.start, own.stop - own.start) for own in sample.slices if own.stop > own.start]
    return np.concatenate([start + np.arange(min(size, most)) * size // min(size, most) for start, size in spans])


def best_of(candidates: Sequence[T], scores: Iterable[Floats], labels: Ints, priors: Floats) -> T:
    """The candidate whose left-out scores have the least Brier loss, Σ_k (P(k | x) − [k is right])².

    It is steadier than a count of errors. Each class weighs as much as its prior, and the first wins a tie.
    """
    weights = (priors / np.maximum(np.bincount(labels, minlength=len(priors)), 1))[labels]
    right = labels == np.arange(len(priors))[:, None]
    losses = [np.square(posteriors(each) - right).sum(axis=0) @ weights for each in scores]
    return candidates[int(np.argmin(np.round(losses, 7)))]
