"""Saving a window's project, the modified mark, and the question that comes before work is lost."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from statpr_core.state.project import Project
from statpr_core.storage import SUFFIX, save_project
from statpr_core.storage.project_file import NO_POINTS, Unclassified
from statpr_gui.base.translate import tr
from statpr_gui.documents.autosave import Autosave
from statpr_gui.documents.recent_files import remember
from statpr_gui.documents.recovery import Recovery
from statpr_gui.documents.unclassified import have_same_probe, have_same_samples, restore, unclassified_in
from statpr_gui.documents.unfinished import UnfinishedInput
from statpr_gui.engine.marks import Marks
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.workers import Job
from statpr_gui.widgets.dialogs import ask_to_save, choose_file, confirm_replacing, report, tell

SAVING = "saving"
Then = Callable[[], object]


@dataclass(frozen=True)
class ProjectFile:
    """A file as it was when this window last read or wrote it."""

    path: Path
    stamp: tuple[int, int] | None  # None if it is not there

    @staticmethod
    def at(path: Path) -> "ProjectFile":
        try:
            status = path.stat()
        except OSError:
            return ProjectFile(path, None)
        return ProjectFile(path, (status.st_mtime_ns, status.st_size))


class Saving(QObject):
    """Saves a window's project, and asks before unsaved work would be lost.

    The work is modified when the history is not clean. View options are saved, but are not modifications.
    """

    changed = Signal()  # the name, or the modified mark

    def __init__(self, window: QWidget, scheduler: Scheduler, snapshot: Callable[[], Project]) -> None:
        super().__init__(window)
        self.window, self.store, self.workers = window, scheduler.store, scheduler.workers
        self.file: ProjectFile | None = None
        self.autosave = Autosave(window, self.store, lambda: (snapshot(), self.name))
        self.unfinished = UnfinishedInput(window, scheduler)
        self._snapshot = snapshot
        self._safe: Project | None = self.store.project  # the state that can be had again from disk
        self._safe_marks: Marks | None = self.store.marks  # its new samples and probe; None while opening
        self._waiting: list[Then] = []  # for the running save to succeed
        self._saving_document = False  # whether the running save is of the document that is open now
        self._question: QMessageBox | None = None
        self.store.opened.connect(self._opened)
        self.store.history.indexChanged.connect(self._notice_safe_state)
        self.store.history.cleanChanged.connect(self.changed)
        self.store.probe_changed.connect(self._notice_marks)
        self.store.new_samples_changed.connect(self._notice_marks)

    @property
    def name(self) -> str:
        return self.file.path.name if self.file else self.store.project.data.name

    @property
    def is_modified(self) -> bool:
        return not self.store.history.isClean()

    @property
    def is_saving(self) -> bool:
        return SAVING in self.workers.running

    def begin(self, project: Project, file: ProjectFile | None = None, unclassified: Unclassified = NO_POINTS) -> None:
        """Put another document in the window. Call it through `protect`."""
        self.autosave.discard()
        self.store.open(project)
        self._safe_marks = None
        restore(self.store, unclassified)
        self.file, self._safe_marks = file, self.store.marks
        self.changed.emit()

    def mark_unsaved(self, recovery: Recovery | None = None) -> None:
        """Count a new document as unsaved, because it was pasted or recovered."""
        self._safe, self.autosave.recovery = None, recovery
        self.store.history.resetClean()

    def protect(self, proceed: Then) -> None:
        """Proceed at once if nothing would be lost; otherwise after saving, or with the user's leave."""
        if self._question:
            self._question.close()
        if not self.unfinished.enter_or_ask(partial(self.protect, proceed)):
            return
        if self.is_saving:
            self._waiting.append(partial(self.protect, proceed))
        elif self.is_modified:
            # Edits that are made during the save raise the question again.
            save = partial(self.save, partial(self.protect, proceed))
            answered = partial(setattr, self, "_question", None)
            self._question = ask_to_save(self.window, self.name, save, proceed, answered)
        else:
            proceed()

    def save(self, then: Then | None = None) -> None:
        if self.is_saving:
            self._waiting.append(partial(self.save, then))
        elif self.file is None:
            self.save_as(then)
        elif ProjectFile.at(self.file.path).stamp in (None, self.file.stamp):
            self.save_to(self.file.path, then)
        else:
            text = tr("“{name}” was changed by another window or program since it was opened here.")
            save_as, replace_it = partial(self.save_as, then), partial(self.save_to, self.file.path, then)
            confirm_replacing(self.window, text.format(name=self.file.path.name), save_as, replace_it)

    def save_as(self, then: Then | None = None) -> None:
        chosen = partial(self.save_to, then=then)
        suggested = str(self.file.path) if self.file else Path(self.name).stem + SUFFIX
        choose_file(self.window, tr("Save As"), [f"{tr('StatPR projects')} (*{SUFFIX})"], chosen, save_as=suggested)

    def save_to(self, path: Path, then: Then | None = None) -> None:
        if self.is_saving:
            self._waiting.append(partial(self.save_to, path, then))
            return
        project, path = self._snapshot(), path.absolute()
        marks, unclassified = self.store.marks, unclassified_in(self.store)
        self._waiting = [then] if then else []

        def work() -> ProjectFile:
            save_project(path, project, unclassified)
            return ProjectFile.at(path)

        self._saving_document = True
        saved = partial(self._saved, project, marks)
        self.workers.submit(SAVING, Job(work, saved, self._failed, tr("Saving"), is_awaited=True))

    def _saved(self, project: Project, marks: Marks, file: ProjectFile) -> None:
        remember(file.path)
        if self._saving_document:
            self.file, self._safe, self._safe_marks = file, project, marks
            if not self._notice_safe_state():
                self.store.history.resetClean()
            self.changed.emit()
        if project.own_model:
            text = tr(
                "Everything is saved except your own model, {model}, because a project file never holds code. "
                "Where that was the model in use, the file opens with LDA."
            )
            tell(self.window, tr("Saving"), text.format(model=project.own_model)).finished.connect(self._go_on)
        else:
            self._go_on()

    def _go_on(self) -> None:
        waiting, self._waiting = self._waiting, []
        for then in waiting:
            then()

    def _failed(self, error: Exception) -> None:
        self._waiting = []
        report(self.window, tr("Saving"), error)

    def _notice_safe_state(self) -> bool:
        """Mark the work as saved if it equals what is on disk.

        The history would miss a save that overlapped later edits.
        """
        safe, project = self._safe, self.store.project
        if safe is None or self.store.in_gesture or replace(safe, view=project.view) != project:
            return False
        if self._has_unsaved_marks():
            return False
        self.store.history.setClean()
        self.autosave.discard()
        return True

    def _has_unsaved_marks(self) -> bool:
        """Whether the new samples or the probe are unsaved.

        A probe that was only clicked counts if there is a file for it.
        """
        safe, marks = self._safe_marks, self.store.marks
        if safe is None:
            return False
        probe_counts = self.file is not None or marks.is_probe_typed
        return not have_same_samples(safe, marks) or (probe_counts and not have_same_probe(safe, marks))

    def _notice_marks(self) -> None:
        if self._has_unsaved_marks():
            self.store.history.resetClean()
        else:
            self._notice_safe_state()

    def _opened(self) -> None:
        self.autosave.leave()
        self._safe_marks = self.store.marks
        self.file, self._safe, self._saving_document = None, self.store.project, False
        self.changed.emit()
