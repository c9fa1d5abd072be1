"""A permutation test of the whole procedure: would it have done as well on labels that mean nothing?"""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.prediction import trained_on_all
from statpr_core.base.arrays import Floats, Ints, rows_at
from statpr_core.base.parallel import in_parallel
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.cross_validation import dealt, fold_scores, leave_one_out
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.results import Results
from statpr_core.maths.folds import Folds
from statpr_core.maths.sample import Sample
from statpr_core.maths.splitters import permuted_labels
from statpr_core.models.decision_rule import winners
from statpr_core.models.procedure import Procedure, fit_procedure


@dataclass(frozen=True, eq=False)
class PermutationTest:
    """The held-out accuracy with the true labels, and with each shuffle of them.

    Every row is given its likeliest class: a threshold that was picked on the true labels would favour them.
    """

    observed: float
    shuffled: Floats

    @property
    def as_good(self) -> int:
        """How many shuffles score at least as well."""
        return int(np.count_nonzero(~(self.shuffled < self.observed - 1e-12)))

    @property
    def p(self) -> float:
        return (1 + self.as_good) / (1 + len(self.shuffled))


def permutation_test(results: Results) -> PermutationTest | None:
    """Test the whole procedure; None without permutations. Each shuffle deals the folds and learns everything again."""
    if not (count := results.project.validation.permutations):
        return None
    shuffles = _Shuffles(results)
    observed = shuffles.accuracy(shuffles.held.scores, shuffles.held.labels)
    shuffled = in_parallel(shuffles.run, range(count), threaded=Costs(results).gains_from_threads)
    return PermutationTest(observed, np.array(shuffled))


class _Shuffles:
    """Validates the procedure on shuffled labels."""

    def __init__(self, results: Results) -> None:
        self.results, self.rows, self.held = results, results.dataset.rows, HeldOutRows(results)
        self.at_class_shares = results.project.priors == "sample"
        # A hold-out is drawn again, from all the rows.
        whole = trained_on_all(results.project) if self.rows.has_test_part else results
        self.sample, self.positions = whole.sample, whole.dataset.rows.positions

    def accuracy(self, scores: Floats, labels: Ints) -> float:
        weights = np.ones(len(scores))
        if not self.at_class_shares:
            weights = self.results.priors / np.maximum(np.bincount(labels, minlength=len(scores)), 1)
        return float(weights[labels] @ (winners(scores) == labels) / (weights[labels].sum() or 1))

    def run(self, index: int) -> float:
        splitter, held = self.rows.splitter, self.held
        random = np.random.default_rng([self.results.project.seed, 6, index])
        labels = _shuffled(self.sample.labels, self.sample.groups, self.positions, random)
        sample = self.sample.with_labels(labels)
        if splitter.uses_test_file:
            tested = _shuffled(held.labels, held.groups, self.rows.positions[held.places], random)
            return self.accuracy(self._fit(sample).scores(self.results.dataset.observed[held.places]), tested)
        parts = dealt(sample, self.positions[labels.argsort(kind="stable")], splitter, int(random.integers(2**31)))
        if not splitter.cross_validates:
            is_held = parts == splitter.has_test_part
            scores = self._fit(sample.subset(parts == 0)).scores(sample.observed(is_held))
            return self.accuracy(scores, sample.labels[is_held])
        if splitter.has_folds:
            folds = Folds(sample, parts)
            return self.accuracy(fold_scores(folds, self._fit(folds.whole)), sample.labels)
        sample = sample.with_moments()
        return self.accuracy(leave_one_out(sample, self._fit(sample)).scores, sample.labels)

    def _fit(self, sample: Sample) -> Procedure:
        project = self.results.project
        priors = sample.counts / sample.n_rows if self.at_class_shares else self.results.priors
        return fit_procedure(sample, priors, project.model, project.seed)


def _shuffled(labels: Ints, groups: Ints | None, positions: Ints, random: np.random.Generator) -> Ints:
    """Labels are shuffled in the table's order, so that the classes' names have no say."""
    order, shuffled = positions.argsort(kind="stable"), labels.copy()
    shuffled[order] = permuted_labels(labels[order], rows_at(groups, order), random)
    return shuffled
