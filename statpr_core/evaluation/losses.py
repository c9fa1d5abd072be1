"""The losses in force, as a matrix and as a table."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results


def loss_matrix(results: Results) -> Floats:
    """The loss matrix, with rows actual and columns decided."""
    losses = results.rule.losses
    return 1 - np.eye(len(results.priors)) if losses is None else losses.copy()


def loss_table(results: Results, translate: Translate = str) -> ResultTable:
    names, corner = results.dataset.names, translate(phrase("Actual ↓ Decided →"))
    return ResultTable(translate(phrase("Losses")), names, names, loss_matrix(results).tolist(), corner)
