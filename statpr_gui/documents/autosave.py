"""Keeps a window's recovery up to date while its work is unsaved."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from statpr_core.base.messages import Problem
from statpr_core.state.project import Project
from statpr_gui.base.translate import tr, worded
from statpr_gui.documents.recovery import Recovery
from statpr_gui.documents.unclassified import unclassified_in
from statpr_gui.engine.store import Store
from statpr_gui.engine.workers import Job, Workers
from statpr_gui.widgets.dialogs import tell

LEAST_SECONDS, MOST_SECONDS = 2.0, 60.0
CELLS_PER_SECOND = 2_000_000  # of waiting: a large table is written less often
REST_PER_WRITE = 10  # and so is any table on a slow disk


class Autosave(QObject):
    """Writes a recovery copy of unsaved work, on a timer.

    An edit starts the timer and later ones leave it running, so that steady work is still written.
    """

    def __init__(self, window: QWidget, store: Store, snapshot: Callable[[], tuple[Project, str]]) -> None:
        """`snapshot` gives the project to write, and the name to offer it under."""
        super().__init__(window)
        self.window, self.store, self._snapshot = window, store, snapshot
        self.recovery: Recovery | None = None
        self.workers = Workers(self)  # its own: it shows no progress, and the status bar's Cancel leaves it alone
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.write)
        self._removing: set[Recovery] = set()
        self._write_seconds, self._has_warned = 0.0, False
        store.history.indexChanged.connect(self._schedule)
        store.history.cleanChanged.connect(self._schedule)
        for signal in (store.view_changed, store.probe_changed, store.new_samples_changed):
            signal.connect(self._schedule)

    def write(self) -> None:
        if self.store.in_gesture:
            self._schedule()
        elif not self.store.history.isClean():
            recovery = self.recovery = self.recovery or Recovery()
            (project, name), unclassified = self._snapshot(), unclassified_in(self.store)

            def work() -> None:
                began = time.perf_counter()
                recovery.write(project, unclassified, name)
                self._write_seconds = time.perf_counter() - began

            self.workers.submit(recovery, Job(work, lambda _: None, self._failed))

    def discard(self) -> None:
        """Remove the recovery copy: the work was saved, or the user let it go."""
        self.timer.stop()
        recovery, self.recovery = self.recovery, None
        if recovery:
            self._removing.add(recovery)
            removal = Job(recovery.remove, lambda _: self._removing.discard(recovery), self._failed)
            self.workers.submit(recovery, removal, supersede=True)

    def leave(self) -> None:
        """Keep the recovery copy on disk, as the work has left the window unsaved."""
        self.timer.stop()
        recovery, self.recovery = self.recovery, None
        if recovery:
            self.workers.submit(recovery, Job(recovery.release, lambda _: None, self._failed))

    def shut_down(self) -> None:
        """Write any unsaved work one last time, and stop."""
        if self.recovery or self.timer.isActive():
            self.workers.abandon(self.recovery)
            self.store.cancel_gesture()
            self.write()
            self.workers.finish(self.recovery)
        self.timer.stop()
        self.workers.close()
        if self.recovery:
            self.recovery.release()
        for recovery in self._removing:
            recovery.remove()

    def _schedule(self) -> None:
        if not self.store.history.isClean() and not self.timer.isActive():
            seconds = LEAST_SECONDS + self.store.project.cells / CELLS_PER_SECOND
            self.timer.start(round(1000 * min(max(seconds, REST_PER_WRITE * self._write_seconds), MOST_SECONDS)))

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Problem):
            raise error
        if not self._has_warned:
            self._has_warned = True
            text = tr("Autosave failed, so unsaved work would not survive a crash.\n\n{reason}")
            tell(self.window, tr("Autosave"), text.format(reason=worded(error)), QMessageBox.Icon.Warning)
