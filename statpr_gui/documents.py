"""Opening things into a window, off the GUI thread. Whatever fails leaves the open work as it was."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from statpr_core import edits
from statpr_core.examples import example
from statpr_core.formats import FILE_SUFFIXES
from statpr_core.messages import Problem
from statpr_core.opening import open_project, with_test_file
from statpr_core.options import with_options
from statpr_core.progress import Cancelled
from statpr_core.project import Project
from statpr_gui.dialogs import choose_file, tell
from statpr_gui.scheduler import Scheduler
from statpr_gui.text import tr, worded
from statpr_gui.workers import Job

T = TypeVar("T")
OPENING = "opening"


class Documents(QObject):
    def __init__(self, window: QWidget, scheduler: Scheduler) -> None:
        super().__init__(window)
        self.window, self.store, self.workers = window, scheduler.store, scheduler.workers

    @property
    def is_opening(self) -> bool:
        return OPENING in self.workers.running

    def run(self, lane: str, title: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Long work, with progress and Cancel. A Problem is shown in a dialog."""

        def failed(error: Exception) -> None:
            if isinstance(error, Problem):
                tell(self.window, title, worded(error), QMessageBox.Icon.Warning)
            elif not isinstance(error, Cancelled):
                raise error

        self.workers.submit(lane, Job(work, lambda result: (done(result), None)[1], failed, title), supersede=True)

    def choose(self) -> None:
        choose_file(self.window, tr("Open"), _table_filters(), self.open)

    def open(self, path: Path, *, options: dict[str, Any] | None = None) -> None:
        self.run(OPENING, tr("Opening"), lambda: with_options(open_project(path), **options or {}), self.store.open)

    def open_example(self, key: str) -> None:
        self.run(OPENING, tr("Opening"), lambda: example(key, tr), self.store.open)

    def choose_test(self) -> None:
        choose_file(self.window, tr("Add Test File"), _table_filters(), self.add_test)

    def add_test(self, path: Path) -> None:
        project = self.store.project

        def add(read: Project) -> None:
            if self.store.project.data is project.data:
                self.store.apply(tr("Add test file"), lambda now: edits.with_test(now, edits.loaded(read).test))

        self.run(OPENING, tr("Opening"), lambda: with_test_file(project, path), add)


def _table_filters() -> list[str]:
    patterns = " ".join(f"*{suffix}" for suffix in (*FILE_SUFFIXES, ".statpr"))
    return [f"{tr('Tables and projects')} ({patterns})", f"{tr('All files')} (*)"]
