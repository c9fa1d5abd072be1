"""What the models that count training rows share: k nearest neighbours, box windows and the histogram."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.messages import phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, Parameter, log_of
from statpr_core.state.settings import ModelSettings

TIES = Parameter(
    "ties",
    phrase("Ties"),
    phrase("Rows at equal distance share a vote. In version 1, the first row or class took a tie."),
    "shared",
    str,
    choices=("shared", "first"),
    is_legacy=True,
)
NUDGE = 1e-9  # settles a tie, and nothing else


def first_takes_ties(settings: ModelSettings) -> bool:
    return TIES.read(settings) == "first"


@dataclass(frozen=True, eq=False)
class VotingClassifier(Classifier):
    """The score is ln(P_k v_k / n_k) for v_k votes. Where nothing votes, the priors decide."""

    sample: Sample
    priors: Floats
    sizes: Floats  # n_k
    automatic: bool
    first_takes_ties: bool

    def in_fold_of(self, counts: Floats) -> Self:
        # With the fold's own n_k, every tie would go to the class that lost the row: to the right answer.
        return replace(self, sizes=counts)

    @property
    def weights(self) -> Floats:
        return self.priors / np.maximum(self.sizes, 1)

    @lazy
    def ranks(self) -> Floats:
        """Who takes a tie, from 0 to under 1: the larger prior, then the lower mean. Names play no part. K × 1."""
        keys = [-self.priors.round(12)]
        if not self.first_takes_ties and len(set(keys[0].tolist())) < len(self.priors):
            sample = self.sample
            deviations = np.sqrt(sample.total_squares / sample.n_rows)
            means = (sample.means - sample.mean) / np.where(deviations > 0, deviations, np.inf)
            keys = [*means.T[deviations > 0][:50].round(6)[::-1], *keys]
        return np.lexsort(keys).argsort()[:, None] / len(self.priors)

    def scores_of(self, votes: Floats, preference: Floats | None = None) -> Floats:
        """A tie goes to the greater preference (0 to 1), or else by rank."""
        weighted = votes * self.weights[:, None]
        weighted[:, ~weighted.any(axis=0)] = (self.priors * (self.sample.counts > 0))[:, None]
        return log_of(weighted) + NUDGE * (1 - self.ranks if preference is None else preference)

    def less_own_vote(self, votes: Floats, rows: Ints) -> Floats:
        """The votes at some training rows, without those rows' own."""
        return votes - (self.sample.labels[rows] == np.arange(len(votes))[:, None])

    def needing_refit(self, scores: Floats) -> Mask:
        """Given the left-out scores: a class's only row, and a tied row without which the ranks might change."""
        sample, refit = self.sample, self.sample.counts[self.sample.labels] < 2
        if self.first_takes_ties:
            return refit
        tied = np.flatnonzero((scores >= scores.max(axis=0) - 2 * NUDGE).sum(axis=0) > 1)
        column, labels = int((sample.total_squares > 0).argmax()), sample.labels[tied]
        means = sample.means[:, column]
        moved = means[labels] - (sample.values[tied, column] - means[labels]) / np.maximum(sample.counts[labels] - 1, 1)
        margin = 2e-6 * np.sqrt(sample.total_squares[column] / sample.n_rows)
        low, high = np.minimum(moved, means[labels]) - margin, np.maximum(moved, means[labels]) + margin
        for k, prior in enumerate(self.priors):
            refit[tied] |= (
                (labels != k) & np.isclose(self.priors[labels], prior) & (low <= means[k]) & (means[k] <= high)
            )
        return refit
