"""The window in which a student does a lab."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from statpr_core.labs.builtin import SHEET_SUFFIX
from statpr_core.labs.files import write_sheet
from statpr_core.labs.lab import Lab
from statpr_gui.base.translate import tr
from statpr_gui.documents.saving import Saving, Then
from statpr_gui.labs.session import Session
from statpr_gui.labs.student_panel import LabPanel
from statpr_gui.labs.window import LabWindow
from statpr_gui.panels.base import Panel
from statpr_gui.panels.registry import LAB, DockSpec
from statpr_gui.shell.document_window import AppServices
from statpr_gui.shell.window_list import adopt, open_windows
from statpr_gui.widgets.controls import enable
from statpr_gui.widgets.dialogs import DESTROY, Answer, ask, choose_file, tell

# A lab brings its own data, so nothing else is opened into its window.
ELSEWHERE = ("new-table", "open", "preview", "add-test", "paste", "examples", "save-as")


class AnswerSheetSaving(Saving):
    """Makes Save write the answer sheet. The session saves the progress, so nothing is ever unsaved."""

    @property
    def is_modified(self) -> bool:
        return False

    def save(self, then: Then | None = None) -> None:
        if isinstance(self.window, StudentWindow):
            self.window.save_sheet()


class _Follower(QObject):
    """Disables a button, with the reason, for as long as its command is disabled."""

    def __init__(self, button: QWidget, action: QAction) -> None:
        super().__init__(button)
        self._button, self._action, self._help = button, action, button.toolTip()
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._button.setEnabled(self._action.isEnabled())
        self._button.setToolTip(self._help if self._action.isEnabled() else self._action.toolTip())


class StudentWindow(LabWindow):
    """The student's window: the Lab dock, and the panels that the step needs."""

    saving_type = AnswerSheetSaving
    session: Session

    def __init__(self, services: AppServices, lab: Lab, *, is_builtin: bool = False, is_trial: bool = False) -> None:
        super().__init__(lab.steps[0].start, services)
        self.saving.autosave.timer.timeout.disconnect()
        self.setAcceptDrops(False)
        self.session = Session(lab, self.documents, is_builtin=is_builtin, is_trial=is_trial)
        self.session.moved.connect(self._follow)
        self._show_title()
        self._show_locks()

    def make_panel(self, spec: DockSpec) -> Panel:
        if spec is LAB:
            return LabPanel(spec.name, self.scheduler, self.session, self.save_sheet, self.start_again)
        panel = super().make_panel(spec)
        for command, button in panel.command_buttons.items():
            _Follower(button, self.commands[command.value])
        return panel

    def save_sheet(self) -> None:
        if not (sheet := self.session.handed_in()):
            return
        title = tr("Save Answer Sheet")

        def write(path: Path) -> None:
            text = tr("Saved as {path}. Give this file to your teacher.").format(path=path)
            self.documents.run("sheet", title, partial(write_sheet, path, sheet), lambda _: tell(self, title, text))

        name = re.sub(r"\W+", "-", f"{self.session.lab.title[:40]} {sheet.student}").strip("-") + SHEET_SUFFIX
        choose_file(self, title, [f"{tr('Answer sheets')} (*{SHEET_SUFFIX})"], write, save_as=name)

    def start_again(self) -> None:
        if sheet := self.session.sheet:
            erase = Answer(tr("&Erase"), DESTROY, partial(self.session.begin, sheet.student, afresh=True))
            ask(self, tr("Start Again"), tr("This erases your answers to every step of this lab."), erase)

    def shut_down(self) -> None:
        if not self._is_closed:
            self.store.cancel_gesture()
            self.session.save_progress()
            self.store.history.setClean()  # or it would be offered as unsaved work to recover
        super().shut_down()

    def _follow(self) -> None:
        self.panels = self.session.panels
        self.arrange()
        self._show_locks()

    def _show_locks(self) -> None:
        """Disable the controls that the step locks. The store would refuse their edits in any case."""
        step = self.session.step
        locks, why = step.locks if step else ("model", "seed", "units"), tr("Locked in this step.")
        enable(self.toolbar.model, "model" not in locks, tr("The classifier"), why)
        for name, lock in (("resample", "seed"), ("change-unit", "units")):
            self.commands[name].setEnabled(lock not in locks)
            self.commands[name].setToolTip(why if lock in locks else "")

    def _build(self) -> None:
        super()._build()
        for name in ELSEWHERE:
            self.commands[name].setVisible(False)
        self.commands["save"].setText(tr("&Save Answer Sheet…"))
        if hasattr(self, "session"):
            self.session.retranslate()
            self._show_title()
            self._show_locks()

    def _offer_parameters(self) -> None:
        """The step has chosen its panels."""

    def _show_title(self) -> None:
        if hasattr(self, "session"):
            self.setWindowTitle(f"{self.session.lab.title.replace('[*]', '[*][*]')} – StatPR")


def start_lab(services: AppServices, lab: Lab, *, is_builtin: bool = False, is_trial: bool = False) -> StudentWindow:
    """Open a lab in a student's window.

    Two windows on one lab would overwrite each other's progress, so an open one comes to the front instead.
    """
    for window in () if is_trial else open_windows():
        if isinstance(window, StudentWindow) and window.session.lab.key == lab.key and not window.session.is_trial:
            window.raise_()
            window.activateWindow()
            return window
    window = StudentWindow(services, lab, is_builtin=is_builtin, is_trial=is_trial)
    adopt(window)
    window.show()
    return window
