"""What the models that count training rows share: k nearest neighbours, box windows and the histogram."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, log_of

NUDGE = 1e-9  # settles a tie, and nothing else


@dataclass(frozen=True, eq=False)
class VotingClassifier(Classifier):
    """The score is ln(P_k v_k / n_k) for v_k votes. Where nothing votes, the priors decide."""

    sample: Sample
    priors: Floats
    sizes: Floats  # n_k
    automatic: bool

    def in_fold_of(self, counts: Floats) -> Self:
        # With the fold's own n_k, every tie would go to the class that lost the row: to the right answer.
        return replace(self, sizes=counts)

    @property
    def weights(self) -> Floats:
        return self.priors / np.maximum(self.sizes, 1)

    def scores_of(self, votes: Floats, preference: Floats | None = None) -> Floats:
        """A tie goes to the greater preference (0 to 1), or else to the larger prior and then the first class."""
        weighted = votes * self.weights[:, None]
        weighted[:, ~weighted.any(axis=0)] = (self.priors * (self.sample.counts > 0))[:, None]
        if preference is None:
            preference = 1 - np.argsort(np.argsort(-self.priors, kind="stable"))[:, None] / len(self.priors)
        return log_of(weighted) + NUDGE * preference

    def less_own_vote(self, votes: Floats, rows: Ints) -> Floats:
        """The votes at some training rows, without those rows' own."""
        return votes - (self.sample.labels[rows] == np.arange(len(votes))[:, None])
