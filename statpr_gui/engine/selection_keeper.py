"""Keeps the selection in step with the project and the confusion matrix."""

from functools import partial

from PySide6.QtCore import QObject

from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.selection import same_numbering, select
from statpr_gui.engine.workers import Job

LANE = "selection"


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
