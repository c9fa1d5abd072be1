"""The selected rows, which any panel may change and show."""

from collections.abc import Hashable

import numpy as np

from statpr_core.base.arrays import Ints
from statpr_core.state.project import Generated, Project
from statpr_gui.engine.store import Store


def select(store: Store, positions: Ints, how: str = "replace") -> None:
    """Select the rows at these positions in the table. `how` is replace, add or toggle."""
    chosen = np.zeros(store.project.row_count, bool)
    if how != "replace":
        chosen[store.marks.selection] = True
    positions = positions[positions < len(chosen)]
    chosen[positions] = ~chosen[positions] if how == "toggle" else True
    store.set_selection(np.flatnonzero(chosen))


def same_numbering(one: Project, other: Project) -> bool:
    """Whether a position names the same row in both."""
    if isinstance(one.data, Generated) and isinstance(other.data, Generated):
        return _blocks(one) == _blocks(other)
    return one.row_count == other.row_count


def _blocks(project: Project) -> Hashable:
    return tuple((spec.key, spec.count, spec.included) for spec in project.classes)
