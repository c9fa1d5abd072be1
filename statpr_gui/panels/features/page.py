"""What the pages of the Features dock share."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from statpr_core.analysis.comparison import Assessment
from statpr_core.edits.step_edits import with_sized_step
from statpr_core.evaluation.result_table import cell_text
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.base import StepKind
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.planner import LONG
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.panels.subjects import Subjects
from statpr_gui.widgets.controls import enable
from statpr_gui.widgets.labels import FAINT, Message

T = TypeVar("T")


class StepPage(Page):
    """A page about one kind of step, which its buttons set."""

    def __init__(self, panel: Panel, kind: StepKind) -> None:
        super().__init__(panel)
        self.kind, self.caption = kind, Message(FAINT)
        self.caption.setContentsMargins(0, 0, 0, 0)
        self._projects = Subjects(panel)  # these outlast a change of page

    @property
    def in_use(self) -> tuple[str, int | None]:
        """The step's method, and its size if that was typed."""
        assert self.kind.size is not None
        method, size = (each.read(self.store.project.model) for each in (self.kind.parameters[0], self.kind.size))
        return str(method), None if size is None or method == "none" else int(size)

    def use(self, method: str, size: int | None = None) -> None:
        self.panel.edit(tr("Change model"), lambda project: with_sized_step(project, self.kind, method, size))

    def offer(self, button: QWidget, help: str, method: str, size: int | None = None) -> None:
        """Enable the button that sets this, unless it is set."""
        enable(button, self.in_use != (method, size), help, tr("This is in use."))

    def ask_once(
        self, channel: str, method: str, compute: Callable[[Results], T], show: Callable[[T], None], part: QWidget
    ) -> None:
        """Ask for long work that does not depend on how the step is set, so that setting it repeats nothing."""
        subject = with_sized_step(replace(self.store.project, view={}), self.kind, method, None)
        if self._projects.needs_asking(channel, subject):
            shown = self._projects.asking(channel, subject, show)
            self.ask(compute, shown, cost=LONG, key=method, part=part, channel=channel)

    def clear(self, channel: str) -> None:
        self._projects.forget(channel)
        super().clear(channel)


def honest_text(template: str, found: Assessment) -> str:
    """A procedure's held-out error, with its interval, in a sentence."""
    if found.problem:
        return worded(found.problem)
    error, low, high = (cell_text(each, ".1%", tr) for each in (found.held_out, *found.interval))
    return template.format(error=error, low=low, high=high)
