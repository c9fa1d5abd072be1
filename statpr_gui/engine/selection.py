"""The selected rows, which any panel may change and show."""

from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_core.state.project import Generated, Project
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Store
from statpr_gui.engine.workers import Job

LANE = "selection"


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


class SelectionKeeper(QObject):
    """Selects the rows of a chosen confusion cell, and drops a selection whose rows were numbered anew."""

    def __init__(self, scheduler: Scheduler, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self._workers = scheduler.store, scheduler.workers
        self._project = self.store.project
        self.store.selection_changed.connect(self._stop_searching)
        self.store.confusion_cell_chosen.connect(self._select_cell)
        self.store.changed.connect(self._changed)

    def _changed(self) -> None:
        before, self._project = self._project, self.store.project
        self._stop_searching()
        if len(self.store.marks.selection) and not same_numbering(before, self._project):
            self.store.set_selection(NO_ROWS)

    def _stop_searching(self) -> None:
        self._workers.abandon(LANE)

    def _select_cell(self, actual: int, predicted: int, held_out: bool) -> None:
        from statpr_core.analysis.row_predictions import rows_in_cell

        find = partial(rows_in_cell, self.store.results, actual, predicted, held_out)
        self._workers.submit(LANE, Job(find, partial(select, self.store), _unless_shown), supersede=True)


def _unless_shown(error: Exception) -> None:
    """The Metrics panel shows why there is no matrix."""
    if not isinstance(error, Problem | Cancelled):
        raise error
