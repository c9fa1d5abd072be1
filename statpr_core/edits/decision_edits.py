"""Edits to how posteriors become a decision: the loss matrix and the reject threshold."""

from dataclasses import replace
from typing import Any

import numpy as np

from statpr_core.base.checks import bounded
from statpr_core.base.messages import Problem, listed
from statpr_core.dataset.arranged_rows import rows_of
from statpr_core.evaluation.losses import loss_matrix
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Project

MAX_LOSS = 1e30  # a draft weighs risks in float32


def with_losses(project: Project, losses: Any) -> Project:
    """Set the losses from a K × K matrix in class order, or text such as 0,1;5,0. None restores the 0-1 loss."""
    keys = rows_of(project).keys
    plain = 1 - np.eye(len(keys))
    try:
        cells = [row.split(",") for row in losses.split(";")] if isinstance(losses, str) else losses
        matrix = plain if losses is None else np.array(cells, float)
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


def with_reject(project: Project, threshold: float | str) -> Project:
    """Reject a row whose largest posterior is below the threshold. Zero rejects none."""
    below = float(bounded("reject", threshold, float, 0, 1))
    return replace(project, decision=replace(project.decision, reject_below=below))


def with_positive(project: Project, key: str | None) -> Project:
    """Choose the positive class by its key. None restores the default."""
    return replace(project, decision=replace(project.decision, positive=key))
