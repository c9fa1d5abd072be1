"""The losses in force: as a matrix, as a table, and as a threshold on the positive class's posterior."""

import math

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results

AMONG_THE_REST = 1e-4  # the loss of confusing two other classes, as a share of a false positive's


def loss_matrix(results: Results) -> Floats:
    """The loss matrix, with rows actual and columns decided."""
    losses = results.rule.losses
    return 1 - np.eye(len(results.priors)) if losses is None else losses.copy()


def loss_table(results: Results, translate: Translate = str) -> ResultTable:
    names, corner = results.dataset.names, translate(phrase("Actual ↓ Decided →"))
    return ResultTable(translate(phrase("Losses")), names, names, loss_matrix(results).tolist(), corner)


def threshold_losses(n_classes: int, positive: int, log_odds: float) -> Floats:
    """The losses under which the positive class is decided above these log odds.

    A miss costs 1 and a false positive the odds. Confusing two other classes costs next to nothing, since
    anything more would bend the threshold.
    """
    if math.isinf(log_odds):
        # Deciding the positive class is then always the worst choice, or always the best.
        losses = (1 - np.eye(n_classes)) + (log_odds < 0)
        losses[:, positive] = 2 * (log_odds > 0)
        return losses
    odds = math.exp(log_odds)
    losses = np.full((n_classes, n_classes), AMONG_THE_REST * odds)
    losses[positive], losses[:, positive] = 1, odds
    np.fill_diagonal(losses, 0)
    return losses


def threshold_of(results: Results, positive: int) -> float:
    """The least posterior at which the losses decide the positive class, to seven digits.

    NaN where no one number says that, as when the likeliest of more than two classes wins.
    """
    losses = loss_matrix(results)
    # What deciding the positive class saves over each other decision, for each actual class.
    savings = np.delete(losses - losses[:, [positive]], positive, axis=1)
    if not results.family.has_posteriors or not savings.size:
        return math.nan
    if (savings > 0).all() or (savings < 0).all():
        return float(savings[0, 0] < 0)
    misses, alarms = savings[positive], -np.delete(savings, positive, axis=0)
    miss, alarm = float(misses.max()), float(alarms.max())
    if min(miss, alarm) < 0 or not miss + alarm or np.ptp(misses) or np.ptp(alarms) > 2 * AMONG_THE_REST * alarm:
        return math.nan
    smaller = float(f"{min(miss, alarm) / (miss + alarm):.7g}")
    return smaller if alarm < miss else round(1 - smaller, 15)
