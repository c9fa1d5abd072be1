"""Which columns carry information: those that vary, and that earlier ones do not determine."""

from collections.abc import Callable

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import SINGULAR


def usable_columns(
    features: tuple[str, ...], n_rows: int, total_squares: Floats, within_squares: Floats, total: Callable[[], Floats]
) -> tuple[Ints | None, tuple[Note, ...]]:
    """The columns (None for all), and notes on the others. `total` gives the total scatter, if the rows are enough."""
    varying = np.flatnonzero(total_squares > 0)
    kept = varying
    if 0 < len(varying) < n_rows:
        kept = varying[_independent(total()[np.ix_(varying, varying)], within_squares[varying])]
    if len(kept) == len(features):
        return None, ()
    notes = []
    if constant := [features[j] for j in np.flatnonzero(total_squares == 0).tolist()]:
        notes.append(Note("constant", "Left out because it is constant: {columns}.", columns=listed(constant)))
    if determined := [features[j] for j in np.setdiff1d(varying, kept, assume_unique=True)]:
        notes.append(
            Note("determined", "Left out because earlier columns determine it: {columns}.", columns=listed(determined))
        )
    return (kept if notes else None), tuple(notes)


def no_spread() -> Problem:
    return Problem("no-spread", "The features do not vary, so there is nothing to transform or classify.")


def _independent(total: Floats, within_squares: Floats) -> Mask:
    """Cholesky's elimination on the correlations, passing over each column that has nothing left."""
    squares = total.diagonal()
    correlation = total / np.sqrt(squares) / np.sqrt(squares)[:, None]
    # Classes far apart make every correlation nearly 1, so what is left is judged against the spread within them.
    least = np.maximum(SINGULAR * within_squares / squares, 1e-13)
    lower = np.zeros_like(correlation)
    kept = np.zeros(len(squares), bool)
    for j in range(len(squares)):
        checkpoint()
        left = correlation[j:, j] - lower[j:, :j] @ lower[j, :j]
        if left[0] > least[j]:
            kept[j] = True
            lower[j:, j] = left / np.sqrt(left[0])
    return kept
