"""The selected rows: the mark "selection", a sorted array of table positions, which any panel may set and show."""

from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_core.state.project import Generated, Project
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Store
from statpr_gui.engine.workers import Job

NOTHING = np.zeros(0, int)
LANE = "selection"


def selected(store: Store) -> Ints:
    selection = store.marks.get("selection")
    return NOTHING if selection is None else selection


def select(store: Store, positions: Ints, how: str = "replace") -> None:
    """`how` is replace, add or toggle. Without a selection the mark is None."""
    chosen = np.zeros(store.project.row_count, bool)
    if how != "replace":
        chosen[selected(store)] = True
    positions = positions[positions < len(chosen)]
    chosen[positions] = ~chosen[positions] if how == "toggle" else True
    store.mark("selection", np.flatnonzero(chosen) if chosen.any() else None)


def same_numbering(one: Project, other: Project) -> bool:
    """Whether a position names the same row in both."""
    if isinstance(one.data, Generated) and isinstance(other.data, Generated):
        return _blocks(one) == _blocks(other)
    return one.row_count == other.row_count


def _blocks(project: Project) -> Hashable:
    return tuple((spec.key, spec.count, spec.included) for spec in project.classes)


class SelectionKeeper(QObject):
    """Selects the rows of a marked confusion cell, and drops a selection whose rows were numbered anew."""

    def __init__(self, scheduler: Scheduler, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self._workers = scheduler.store, scheduler.workers
        self._project = self.store.project
        self.store.marked.connect(self._marked)
        self.store.changed.connect(self._changed)

    def _changed(self) -> None:
        before, self._project = self._project, self.store.project
        self._workers.abandon(LANE)
        if self.store.marks.get("selection") is not None and not same_numbering(before, self._project):
            self.store.mark("selection", None)

    def _marked(self, key: str) -> None:
        if key == "selection":
            self._workers.abandon(LANE)
        elif key == "cell" and (cell := self.store.marks["cell"]):
            from statpr_core.analysis.row_predictions import rows_in_cell

            job = Job(partial(rows_in_cell, self.store.results, *cell), partial(select, self.store), _unless_shown)
            self._workers.submit(LANE, job, supersede=True)


def _unless_shown(error: Exception) -> None:
    """The Metrics panel shows why there is no matrix."""
    if not isinstance(error, Problem | Cancelled):
        raise error


def mode_of(store: Store) -> str:
    return store.marks.get("tool") or "classes"
