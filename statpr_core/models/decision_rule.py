"""From scores to posteriors and to a class."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.state.settings import Decision


def winners(decision_values: Floats) -> Ints:
    """The class with the largest value: argmax over the first axis, as uint8. The first class wins a tie."""
    if decision_values[0].size < min(100 * len(decision_values), 1500):
        return decision_values.argmax(axis=0).astype(np.uint8)
    # numpy's argmax is many times slower than this across a short leading axis.
    best, labels = decision_values[0], np.zeros(decision_values.shape[1:], np.uint8)
    for k in range(1, len(decision_values)):
        np.maximum(labels, (decision_values[k] > best).view(np.uint8) * np.uint8(k), out=labels)
        if k + 1 < len(decision_values):
            best = np.maximum(best, decision_values[k])
    return labels


def posteriors(scores: Floats) -> Floats:
    """Posteriors from scores: P(k | x) ∝ exp(score), over the first axis."""
    weights = np.maximum(scores, np.finfo(scores.dtype).min)
    weights -= weights.max(axis=0)
    np.exp(weights, out=weights)
    weights /= weights.sum(axis=0)
    return weights


@dataclass(frozen=True, eq=False)
class DecisionRule:
    """Least expected loss, with a reject option. A rejected row gets the label K."""

    losses: Floats | None = None  # K × K, actual by decided; None for the 0-1 loss
    reject_below: float = 0.0

    @staticmethod
    def of(decision: Decision, keys: tuple[str, ...]) -> "DecisionRule":
        losses = None
        if decision.losses:
            losses = np.array([[decision.losses.get(a, {}).get(b, float(a != b)) for b in keys] for a in keys])
        return DecisionRule(losses, decision.reject_below)

    @property
    def needs_posteriors(self) -> bool:
        return self.losses is not None or bool(self.reject_below)

    def decision_values(self, scores: Floats) -> Floats:
        """Smooth values whose largest is the decision: a row for each class, then one for rejection if it is on."""
        if not self.needs_posteriors:
            return scores
        probabilities = posteriors(scores)
        if self.losses is not None:
            risks = np.tensordot(self.losses.T.astype(probabilities.dtype), probabilities, 1)
            scores = -np.log(np.maximum(risks, np.finfo(risks.dtype).tiny))
        if not self.reject_below:
            return scores
        rejection = scores.max(axis=0) + (float(np.log(self.reject_below)) - np.log(probabilities.max(axis=0)))
        return np.concatenate([scores, rejection[None]])

    def __call__(self, scores: Floats) -> Ints:
        return winners(self.decision_values(scores))
