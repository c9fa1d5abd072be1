"""The lab that a teacher is editing, and the commands that change, try and save it."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import stage
from statpr_core.labs.builtin import LAB_SUFFIX
from statpr_core.labs.checks import faults, unworded_steps
from statpr_core.labs.default_locks import inherited_locks, relocked
from statpr_core.labs.files import write_lab
from statpr_core.labs.lab import MAX_STEPS, Lab, LabStep
from statpr_core.labs.locks import require_lab_size
from statpr_core.labs.validity import check_lab
from statpr_core.state.project import Loaded, Project
from statpr_gui.base.translate import tr, worded
from statpr_gui.labs.file_filters import lab_filters
from statpr_gui.labs.layout import panels_in_sight
from statpr_gui.labs.student import start_lab
from statpr_gui.labs.window import LabWindow
from statpr_gui.plot.framing import without_frames
from statpr_gui.widgets.dialogs import DESTROY, Answer, ask, choose_file, tell

TRIAL_STUDENTS = ("", "1", "2", "3", "4", "5")


class LabDraft(QObject):
    """A lab being edited. Its steps are captured from a window, and shown in it."""

    changed = Signal()  # the lab, or whether it is saved
    revised = Signal()  # another step is on show, or something changed that no field announced

    def __init__(self, window: LabWindow, lab: Lab | None, path: Path | None) -> None:
        super().__init__(window)
        lab = lab or Lab("", tr("My lab"))
        # A copy of a built-in lab is another lab, with progress and answer sheets of its own.
        if not path:
            steps = tuple(replace(step, former=None) for step in lab.steps)
            lab = replace(lab, key=secrets.token_hex(6), steps=steps)
        self.lab = self._saved = lab
        self.window, self.path, self.place = window, path, 0

    @property
    def is_modified(self) -> bool:
        return self.lab != self._saved

    def discard_changes(self) -> None:
        """Let the unsaved changes go, so that closing asks no question."""
        self._saved = self.lab

    @property
    def step(self) -> LabStep | None:
        return self.lab.steps[self.place] if self.lab.steps else None

    def change_lab(self, **changes: Any) -> None:
        self.lab = replace(self.lab, **changes)
        self.changed.emit()

    def change_step(self, **changes: Any) -> None:
        steps = (relocked(step, replace(step, **changes)) if step is self.step else step for step in self.lab.steps)
        self.change_lab(steps=tuple(steps))

    def go(self, place: int) -> None:
        self.place = max(min(place, len(self.lab.steps) - 1), 0)
        self.revised.emit()

    def add_step(self) -> None:
        """Add a step after the present one, with the same locks."""
        steps, place = self.lab.steps, self.place + bool(self.lab.steps)
        if len(steps) >= MAX_STEPS:
            raise Problem("lab-steps", "A lab has from 1 to {limit} steps.", limit=MAX_STEPS)
        title, locks = tr("Step {number}").format(number=place + 1), inherited_locks(self.step)
        step = LabStep(
            secrets.token_hex(4), title, self._captured(), panels=panels_in_sight(self.window.docks), locks=locks
        )
        self.change_lab(steps=(*steps[:place], step, *steps[place:]))
        self.go(place)

    def remove_step(self) -> None:
        def remove() -> None:
            self.change_lab(steps=tuple(each for each in self.lab.steps if each is not step))
            self.go(self.place)

        if step := self.step:
            text = tr("Remove “{name}” from the lab?").format(name=step.title)
            ask(self.window, tr("Remove Step"), text, Answer(tr("&Remove"), DESTROY, remove))

    def move_step(self, by: int) -> None:
        steps = list(self.lab.steps)
        if 0 <= self.place + by < len(steps):
            steps.insert(self.place + by, steps.pop(self.place))
            self.change_lab(steps=tuple(steps))
            self.go(self.place + by)

    def capture(self, part: str) -> None:
        """Take the state on show as the step's "start" or its "solution"."""
        panels = {"panels": panels_in_sight(self.window.docks)} if part == "start" else {}
        self.change_step(**{part: self._captured()}, **panels)
        self.revised.emit()

    def show_captured(self, part: str) -> None:
        def show() -> None:
            self.window.saving.begin(project)
            self.window.arrange()

        if self.step and (project := getattr(self.step, part)):
            self.window.panels = self.step.panels
            self.window.saving.protect(show)

    def try_out(self) -> None:
        check_lab(self.lab)
        start_lab(self.window.services, self.lab, is_trial=True)

    def verify(self) -> None:
        lab, title = self.lab, tr("Verify")
        students = TRIAL_STUDENTS if lab.seeded else TRIAL_STUDENTS[:1]

        def work() -> list[Note]:
            check_lab(lab)
            if unasked := unworded_steps(lab):
                return unasked
            for index, student in enumerate(students):
                with stage(index, len(students)):
                    if found := faults(lab, student):
                        return [Note("student", "With student ID {id}:", id=student)] * bool(student) + found
            return [Note("verified", "The lab is ready. Each step is passed by its solution, and not before.")]

        self.window.documents.run(
            "lab", title, work, lambda notes: tell(self.window, title, "\n".join(map(worded, notes[:20])))
        )

    def save_lab(self, then: Callable[[], object] = bool) -> None:
        self.save_lab_to(self.path, then) if self.path else self.save_lab_as(then)

    def save_lab_as(self, then: Callable[[], object] = bool) -> None:
        name = str(self.path or f"lab{LAB_SUFFIX}")
        choose_file(self.window, tr("Save Lab"), lab_filters(), partial(self.save_lab_to, then=then), save_as=name)

    def save_lab_to(self, path: Path, then: Callable[[], object] = bool) -> None:
        lab = self.lab

        def saved(_: None) -> None:
            self.path, self._saved = path, lab
            self.changed.emit()
            then()

        self.window.documents.run("saving lab", tr("Saving"), partial(write_lab, path, lab), saved)

    def _captured(self) -> Project:
        """The project on show, as a step keeps it. It now belongs to the lab, so leaving it needs no question."""
        project = self.window.store.project
        require_lab_size(project)
        if project.own_model:
            raise Problem(
                "own-model-in-lab",
                "A lab never holds code, so it cannot keep your own model, {model}. Choose another model, and remove "
                "yours from those kept in Compare.",
                model=project.own_model,
            )
        self.window.store.history.setClean()
        self.window.saving.autosave.discard()
        if isinstance(project.data, Loaded) and project.data.as_loaded:
            # Rows and values that the teacher edited away must not travel to the students.
            project = replace(project, data=replace(project.data, as_loaded=None))
        # A range that was zoomed by hand is kept; a plot's passing frame would not fit another student's data.
        view, model = without_frames(project.view), replace(project.model, own=None)
        return replace(project, view=view, model=model, changed_defaults=())
