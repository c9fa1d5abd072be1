"""The rows that the held-out figures count, and how many independent trials they amount to."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.dataset.groups import groups_in_test_file
from statpr_core.evaluation.performance import needs_weighting
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.state.project import Loaded


class HeldOutRows:
    """The held-out rows, class by class."""

    def __init__(self, results: Results) -> None:
        self.results, self._slices = results, results.dataset.rows.held_out_slices
        self.sizes = np.array([own.stop - own.start for own in self._slices])

    @lazy
    def places(self) -> Ints:
        """Where they are among the dataset's rows."""
        return np.concatenate([np.arange(own.start, own.stop) for own in self._slices])

    @lazy
    def labels(self) -> Ints:
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @lazy
    def scores(self) -> Floats:
        return np.hstack([self.results.held_out_scores[:, own] for own in self._slices])

    @lazy
    def decided(self) -> Ints:
        return self.results.held_out_decided[self.places]

    @lazy
    def groups(self) -> Ints | None:
        """Each row's group, numbered from 0; None where every row stands alone."""
        project, rows = self.results.project, self.results.dataset.rows
        if rows.splitter.uses_test_file and isinstance(project.data, Loaded):
            positions, values = rows.positions[self.places], rows.values[self.places]
            numbers = groups_in_test_file(project.data, positions, values, group_copies=project.validation.group_copies)
        else:
            numbers = None if rows.groups is None else rows.groups[self.places]
        return None if numbers is None else np.unique(numbers, return_inverse=True)[1]

    @property
    def n_groups(self) -> int | None:
        return None if self.groups is None else int(self.groups.max(initial=-1)) + 1

    @property
    def class_weights(self) -> Floats:
        """The weight of a row of each class, so that the classes count as the priors say."""
        return self.results.priors / np.maximum(self.sizes, 1)

    @lazy
    def weights(self) -> Floats:
        """Each row's weight: 1, unless priors were set that differ from the mix of these rows."""
        is_weighted = needs_weighting(self.results, self.sizes)
        return self.class_weights[self.labels] if is_weighted else np.ones(len(self.labels))

    def by_group(self, amounts: Floats) -> Floats:
        """The rows' amounts, summed over each group."""
        return amounts if self.groups is None else np.asarray(np.bincount(self.groups, amounts), float)

    def trials(self, weights: Floats) -> float:
        """How many independent trials a rate rests on, given a row's weight in each cell of the confusion matrix.

        A group is one trial, however alike its rows turn out. Trials of unequal weight tell less, and count as
        Kish's effective number.
        """
        counts = self.results.held_out.confusion
        weights = np.broadcast_to(weights, counts.shape)
        if self.groups is None:
            return float(ratio((weights * counts).sum() ** 2, (weights**2 * counts).sum()))
        with_rejected = np.column_stack([weights, np.zeros(len(weights))])
        return effective_number(self.by_group(with_rejected[self.labels, self.decided]))


def effective_number(weights: Floats) -> float:
    """Kish's (Σ w)² / Σ w²."""
    return float(ratio(weights.sum() ** 2, weights @ weights))
