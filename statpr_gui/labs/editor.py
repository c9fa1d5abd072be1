"""The window in which a teacher makes a lab: the whole workbench, and a draft that captures its states."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtGui import QCloseEvent

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import stage
from statpr_core.labs.builtin import LAB_SUFFIX
from statpr_core.labs.checks import faults
from statpr_core.labs.files import write_lab
from statpr_core.labs.lab import MAX_STEPS, Lab, LabStep
from statpr_core.labs.locks import require_lab_size
from statpr_core.labs.validity import check_lab
from statpr_core.state.project import Loaded, Project
from statpr_gui.app.application import adopt
from statpr_gui.base.translate import tr, window_title, worded
from statpr_gui.labs.bench import LabBench
from statpr_gui.labs.commands import lab_filters
from statpr_gui.labs.layout import panels_in_sight
from statpr_gui.labs.student import start_lab
from statpr_gui.panels.registry import DOCKS, LAB
from statpr_gui.plot.framing import without_frames
from statpr_gui.widgets.dialogs import DESTROY, Answer, ask, ask_to_save, choose_file, tell

TRIAL_STUDENTS = ("", "1", "2", "3", "4", "5")


class EditorWindow(LabBench):
    dock_specs = (*DOCKS, replace(LAB, panel="lab.editor:EditorPanel"))
    panels: tuple[str, ...] = ("classes", "regions", "metrics")
    has_tabs = True
    revised = Signal()  # another step is on show, or something changed that no field announced
    lab = _saved = Lab("", "")

    def __init__(self, project: Project, lab: Lab | None, path: Path | None) -> None:
        super().__init__(project)
        lab = lab or Lab("", tr("My lab"))
        # A copy of a built-in lab is another lab, with progress and answer sheets of its own.
        self.lab = self._saved = lab if path else replace(lab, key=secrets.token_hex(6))
        self.path, self.place = path, 0
        self._show_title()

    @property
    def step(self) -> LabStep | None:
        return self.lab.steps[self.place] if self.lab.steps else None

    def change_lab(self, **changes: Any) -> None:
        self.lab = replace(self.lab, **changes)
        self._show_title()

    def change_step(self, **changes: Any) -> None:
        self.change_lab(steps=tuple(replace(s, **changes) if s is self.step else s for s in self.lab.steps))

    def go(self, place: int) -> None:
        self.place = max(min(place, len(self.lab.steps) - 1), 0)
        self.revised.emit()

    def add_step(self) -> None:
        """After the present step, with its locks."""
        steps, place = self.lab.steps, self.place + bool(self.lab.steps)
        if len(steps) >= MAX_STEPS:
            raise Problem("lab-steps", "A lab has from 1 to {limit} steps.", limit=MAX_STEPS)
        title, locks = tr("Step {number}").format(number=place + 1), self.step.locks if self.step else ("seed",)
        step = LabStep(secrets.token_hex(4), title, self._captured(), panels=panels_in_sight(self.docks), locks=locks)
        self.change_lab(steps=(*steps[:place], step, *steps[place:]))
        self.go(place)

    def remove_step(self) -> None:
        def remove() -> None:
            self.change_lab(steps=tuple(each for each in self.lab.steps if each is not step))
            self.go(self.place)

        if step := self.step:
            text = tr("Remove “{name}” from the lab?").format(name=step.title)
            ask(self, tr("Remove Step"), text, Answer(tr("&Remove"), DESTROY, remove))

    def move_step(self, by: int) -> None:
        steps = list(self.lab.steps)
        if 0 <= self.place + by < len(steps):
            steps.insert(self.place + by, steps.pop(self.place))
            self.change_lab(steps=tuple(steps))
            self.go(self.place + by)

    def capture(self, part: str) -> None:
        """As the step's "start" or its "solution"."""
        panels = {"panels": panels_in_sight(self.docks)} if part == "start" else {}
        self.change_step(**{part: self._captured()}, **panels)
        self.revised.emit()

    def show_captured(self, part: str) -> None:
        def show() -> None:
            self.saving.begin(project)
            self.arrange()

        if self.step and (project := getattr(self.step, part)):
            self.panels = self.step.panels
            self.saving.protect(show)

    def try_out(self) -> None:
        check_lab(self.lab)
        start_lab(self.lab, is_trial=True)

    def verify(self) -> None:
        lab, title = self.lab, tr("Verify")
        students = TRIAL_STUDENTS if lab.seeded else TRIAL_STUDENTS[:1]

        def work() -> list[Note]:
            check_lab(lab)
            for index, student in enumerate(students):
                with stage(index, len(students)):
                    if found := faults(lab, student):
                        return [Note("student", "With student ID {id}:", id=student)] * bool(student) + found
            return [Note("verified", "Every check fails before its solution and passes after it.")]

        self.documents.run("lab", title, work, lambda notes: tell(self, title, "\n".join(map(worded, notes[:20]))))

    def save_lab(self, then: Callable[[], object] = bool) -> None:
        self.save_lab_to(self.path, then) if self.path else self.save_lab_as(then)

    def save_lab_as(self, then: Callable[[], object] = bool) -> None:
        name = str(self.path or f"lab{LAB_SUFFIX}")
        choose_file(self, tr("Save Lab"), lab_filters(), partial(self.save_lab_to, then=then), save_as=name)

    def save_lab_to(self, path: Path, then: Callable[[], object] = bool) -> None:
        lab = self.lab

        def saved(_: None) -> None:
            self.path, self._saved = path, lab
            self._show_title()
            then()

        self.documents.run("saving lab", tr("Saving"), partial(write_lab, path, lab), saved)

    def closeEvent(self, event: QCloseEvent) -> None:
        def discard() -> None:
            self._saved = self.lab
            self.close()

        if self._is_closed or self.lab == self._saved:
            super().closeEvent(event)
            return
        event.ignore()
        ask_to_save(self, self.lab.title, partial(self.save_lab, self.close), discard)

    def _captured(self) -> Project:
        """The state now belongs to the lab, so leaving it needs no question."""
        project = self.store.project
        require_lab_size(project)
        self.store.history.setClean()
        self.saving.autosave.discard()
        if isinstance(project.data, Loaded) and project.data.as_loaded:
            # Rows and values that the teacher edited away must not travel to the students.
            project = replace(project, data=replace(project.data, as_loaded=None))
        # A range that was zoomed by hand is kept; a plot's passing frame would not fit another student's data.
        return replace(project, view=without_frames(project.view))

    def _build(self, layout: QByteArray) -> None:
        super()._build(layout)
        self.commands["save"].setText(tr("&Save Lab"))
        self.commands["save"].triggered.disconnect()
        self.commands["save"].triggered.connect(lambda: self.save_lab())
        self.commands["save-as"].setText(tr("Save Project &As…"))

    def _show_title(self) -> None:
        self.setWindowTitle(window_title(tr("Editing {name}").format(name=self.lab.title)))
        self.setWindowModified(self.lab != self._saved)


def edit_lab(project: Project, lab: Lab | None, path: Path | None) -> EditorWindow:
    """A new lab starts from the given project; one that has steps, from its first."""
    window = EditorWindow(lab.steps[0].start if lab else project, lab, path)
    adopt(window)
    window.show()
    return window
