"""What the models that count training rows share: k nearest neighbours, box windows and the histogram."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, Parameter, log_of
from statpr_core.state.settings import ModelSettings, Value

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
RANKS = "tie_ranks"  # the parameter by which a fold learns the whole sample's ranks, one character to a class


@dataclass(frozen=True, eq=False)
class TieRule:
    """How a tie is settled."""

    by_position: bool  # the first row and the first class win, as in version 1
    ranks: Ints  # of the classes; the lowest takes a tie that nothing else settles

    @staticmethod
    def of(sample: Sample, priors: Floats, settings: ModelSettings) -> "TieRule":
        """The larger prior ranks first, and then the lower mean, so that names play no part."""
        by_position, given = TIES.read(settings) == "first", str(settings.parameters.get(RANKS, ""))
        keys = [-priors.round(12)]
        if len(given) == len(priors):
            keys = [np.array([ord(character) for character in given])]
        elif not by_position and len(set(keys[0].tolist())) < len(priors):
            varying = np.flatnonzero(sample.total_squares)[:50]
            means = (sample.means - sample.mean)[:, varying] / np.sqrt(sample.total_squares[varying] / sample.n_rows)
            keys = [*means.T.round(6)[::-1], *keys]
        return TieRule(by_position, np.lexsort(keys).argsort())


@dataclass(frozen=True, eq=False)
class VotingClassifier(Classifier):
    """The score is ln(P_k v_k / n_k) for v_k votes. Where nothing votes, the priors decide."""

    sample: Sample
    priors: Floats
    sizes: Floats  # n_k
    ties: TieRule

    @property
    def inherited(self) -> dict[str, Value]:
        # Where two means are close, the row that is held out would otherwise decide its own tie.
        return {RANKS: "".join(chr(ord("0") + rank) for rank in self.ties.ranks.tolist())}

    def in_fold_of(self, counts: Floats) -> Self:
        # With the fold's own n_k, every tie would go to the class that lost the row: to the right answer.
        return replace(self, sizes=counts)

    @property
    def weights(self) -> Floats:
        return self.priors / np.maximum(self.sizes, 1)

    @property
    def ranks(self) -> Floats:
        """K × 1, from 0 to under 1."""
        return self.ties.ranks[:, None] / len(self.priors)

    def scores_of(self, votes: Floats, preference: Floats | None = None) -> Floats:
        """A tie goes to the greater preference (0 to 1), or else by rank."""
        weighted = votes * self.weights[:, None]
        weighted[:, ~weighted.any(axis=0)] = (self.priors * (self.sample.counts > 0))[:, None]
        return log_of(weighted) + NUDGE * (1 - self.ranks if preference is None else preference)

    def less_own_vote(self, votes: Floats, rows: Ints) -> Floats:
        """The votes at some training rows, without those rows' own."""
        return votes - (self.sample.labels[rows] == np.arange(len(votes))[:, None])
