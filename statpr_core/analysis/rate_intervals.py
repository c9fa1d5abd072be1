"""The held-out rates with their 95% intervals."""

import math

import numpy as np

from statpr_core.analysis.roc import OddsAgainstRest
from statpr_core.base.caching import lazy
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.performance import held_out_performance
from statpr_core.evaluation.results import Results
from statpr_core.maths.intervals import IntervalEstimate, delong, rate_ratio, wilson
from statpr_core.maths.metrics import ratio


class RateIntervals:
    """The held-out figures, each with its interval. `k` is a class's place, and it is set against the rest."""

    def __init__(self, results: Results) -> None:
        self.results, self.rows = results, HeldOutRows(results)
        self.performance = held_out_performance(results)
        self._equal = np.ones((len(results.priors), 1))
        self._at_priors = self.rows.class_weights[:, None]

    @lazy
    def accuracy(self) -> IntervalEstimate:
        return wilson(self.performance.counted.accuracy, self.rows.trials(self._equal))

    @property
    def expected_trials(self) -> float:
        """The independent trials behind `expected_accuracy`."""
        return self.rows.trials(self._at_priors if self.performance.at_priors else self._equal)

    @lazy
    def expected_accuracy(self) -> IntervalEstimate:
        """The accuracy at the priors, where those differ from the class shares."""
        return wilson(self.performance.expected.accuracy, self.expected_trials)

    @lazy
    def balanced_accuracy(self) -> IntervalEstimate:
        counted = self.performance.counted
        weights = 1 / np.maximum(counted.confusion.sum(axis=1, keepdims=True), 1)
        return wilson(counted.balanced_accuracy, self.rows.trials(weights))

    @lazy
    def _odds(self) -> OddsAgainstRest:
        return OddsAgainstRest(self.rows.scores)

    def auc(self, k: int) -> IntervalEstimate:
        return delong(self._odds.of(k), self.rows.labels == k, self.rows.groups)

    def binary(self, k: int) -> dict[str, IntervalEstimate]:
        """The keys of BINARY_RATES and of LIKELIHOOD_RATIOS, as counted."""
        own = 1.0 * (np.arange(len(self._equal)) == k)
        cells = {"sensitivity": own[:, None], "specificity": 1 - own[:, None], "ppv": own, "npv": 1 - own}
        rates = self.performance.counted.binary(k)
        figures = {name: wilson(rate, self.rows.trials(cells[name])) for name, rate in rates.items()}
        return figures | _likelihood_ratios(figures["sensitivity"], figures["specificity"])

    def predictive_at_priors(self, k: int) -> dict[str, IntervalEstimate]:
        """PPV and NPV at the priors. By Bayes' rule, their odds are the prior odds times a likelihood ratio."""
        weighted, own = self.performance.expected, (np.arange(len(self._equal)) == k)[:, None]
        rates, (tp, fn, fp, tn) = weighted.binary(k), weighted.outcomes(k)
        ratios = _likelihood_ratios(
            wilson(rates["sensitivity"], self.rows.trials(self._at_priors * own)),
            wilson(rates["specificity"], self.rows.trials(self._at_priors * ~own)),
        )
        odds = float(ratio(tp + fn, fp + tn))
        called, missed = (IntervalEstimate(*(_probability(odds * end) for end in each)) for each in ratios.values())
        return {"ppv": called._replace(value=rates["ppv"]), "npv": missed.complement._replace(value=rates["npv"])}


def _likelihood_ratios(sensitivity: IntervalEstimate, specificity: IntervalEstimate) -> dict[str, IntervalEstimate]:
    return {
        "lr_positive": rate_ratio(sensitivity, specificity.complement),
        "lr_negative": rate_ratio(sensitivity.complement, specificity),
    }


def _probability(odds: float) -> float:
    return 1.0 if math.isinf(odds) else odds / (1 + odds)
