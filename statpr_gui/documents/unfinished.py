"""Takes in the value that is being typed, before a command acts on the document or leaves it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

from statpr_core.base.messages import Problem
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.editor import EDITS
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.widgets.dialogs import DESTROY, Answer, ask
from statpr_gui.widgets.fields import enter_typing


class UnfinishedInput(QObject):
    """Enters the value that is being typed. Only the focused widget can hold one, as a field enters it when left."""

    def __init__(self, window: QWidget, scheduler: Scheduler) -> None:
        super().__init__(window)
        self._window, self._workers = window, scheduler.workers
        self._is_entering = False
        self._refusal: Problem | None = None  # that the user has yet to be asked about
        scheduler.store.edit_refused.connect(self._note_refusal)
        scheduler.store.changed.connect(self._forget_refusal)

    def before(self, command: Callable[[], object]) -> None:
        """Run a command once the value is in the document, or the user has let a refused one go."""
        if self.enter_or_ask(command):
            command()

    def enter_or_ask(self, go_on: Callable[[], object]) -> bool:
        """False if the value was refused. The user is then told why, and may choose to `go_on` without it."""
        if not (refusal := self.enter()):
            return True
        text = tr("What you typed was not entered.\n\n{reason}").format(reason=worded(refusal))
        ask(self._window, tr("Value Not Entered"), text, Answer(tr("&Continue Without It"), DESTROY, go_on))
        return False

    def enter(self) -> Problem | None:
        """Enter the value, wait for the edits that are still being made, and return any refusal."""
        self._is_entering = True
        try:
            if widget := self._focused():
                enter_typing(widget)
        except Problem as problem:
            self._refusal = problem
        self._workers.finish(EDITS)
        refusal, self._refusal, self._is_entering = self._refusal, None, False
        return refusal

    def _note_refusal(self, problem: Problem) -> None:
        """Keep a refusal that came just before a command. Going to the menu bar leaves the field too."""
        menu = QApplication.activePopupWidget()
        if self._is_entering or isinstance(menu.parent() if menu else QApplication.focusWidget(), QMenuBar):
            self._refusal = problem

    def _forget_refusal(self) -> None:
        if not self._is_entering:
            self._refusal = None

    def _focused(self) -> QWidget | None:
        """The window's focused widget, including one in a floating dock or a drop-down form."""
        widget = owner = QApplication.focusWidget()
        while owner and owner is not self._window:
            owner = owner.parentWidget()
        return widget if owner else self._window.focusWidget()
