"""Edits to how posteriors become a decision: the losses, the threshold that they amount to, and rejection."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from statpr_core.base.checks import bounded
from statpr_core.base.messages import Problem, listed
from statpr_core.dataset.arranged_rows import rows_of
from statpr_core.evaluation.losses import loss_matrix, threshold_losses
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Project

MAX_LOSS = 1e30  # a draft weighs risks in float32
REACH = 60.0  # of a threshold's log odds, so that the losses stay within their limit
SLACK = 1e-8  # so that a posterior on the threshold, as 3 votes of 10 are on 0.3, is positive despite rounding


def with_losses(project: Project, losses: Any) -> Project:
    """Set the losses from a K × K matrix in class order, or text such as 0,1;5,0. None restores the 0-1 loss."""
    if losses is None:
        return replace(project, decision=replace(project.decision, losses={}))
    keys = rows_of(project).keys
    plain = 1 - np.eye(len(keys))
    try:
        cells = [row.split(",") for row in losses.split(";")] if isinstance(losses, str) else losses
        matrix = np.array(cells, float)
    except (TypeError, ValueError):
        matrix = np.zeros(0)
    if matrix.shape != plain.shape:
        raise Problem(
            "bad-losses",
            "losses needs a row for each actual class and a column for each decision, as in 0,1;5,0. "
            "The classes are, in order: {classes}.",
            classes=listed([project.class_of(key).name for key in keys], 20),
        )
    by_key = {
        actual: {key: float(bounded("loss", cell, float, 0, MAX_LOSS)) for key, cell in zip(keys, row, strict=True)}
        for actual, row in zip(keys, matrix.tolist(), strict=True)
    }
    return replace(project, decision=replace(project.decision, losses={} if (matrix == plain).all() else by_key))


def with_loss(results: Results, actual: int, decided: int, loss: float) -> Project:
    matrix = loss_matrix(results)
    matrix[actual, decided] = loss
    return with_losses(results.project, matrix)


def with_threshold(project: Project, threshold: float | str) -> Project:
    """Set the losses so that the positive class is decided wherever its posterior is at least the threshold."""
    least, keys = float(bounded("threshold", threshold, float, 0, 1)), rows_of(project).keys
    if (positive := project.decision.positive_among(keys)) is None:
        raise Problem("no-positive", "A threshold needs a positive class. Of more than two, name one with positive.")
    if least == 0.5 and len(keys) == 2:
        return with_losses(project, None)
    log_odds = -math.inf if least == 0 else REACH if least == 1 else max(math.log(least / (1 - least)) - SLACK, -REACH)
    return with_losses(project, threshold_losses(len(keys), positive, log_odds))


def with_reject(project: Project, threshold: float | str) -> Project:
    """Reject a row whose largest posterior is below the threshold. Zero rejects none."""
    below = float(bounded("reject", threshold, float, 0, 1))
    return replace(project, decision=replace(project.decision, reject_below=below))


def with_positive(project: Project, key: str | None) -> Project:
    """Choose the positive class by its key. None restores the default."""
    return replace(project, decision=replace(project.decision, positive=key))
