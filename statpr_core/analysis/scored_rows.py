"""Which of `dataset.rows` a confusion matrix counts, and which of those are mistakes."""

import numpy as np

from statpr_core.base.arrays import Ints, Mask
from statpr_core.dataset.arranged_rows import ArrangedRows


def scored_rows(rows: ArrangedRows, held_out: bool) -> Mask:
    """The rows that the held-out, or the training, confusion matrix counts."""
    return rows.parts == int(held_out) if rows.has_test_part else np.ones(len(rows), bool)


def mistakes(rows: ArrangedRows, decided: Ints) -> Mask:
    """The rows that are decided as another class. A rejected row is no mistake."""
    return (decided != rows.labels) & (decided < len(rows.keys))


def in_table_order(rows: ArrangedRows, indices: Ints) -> Ints:
    """These indices sorted by their rows' positions in the table. A row that a count repeats comes once."""
    return indices[np.unique(rows.positions[indices], return_index=True)[1]]
