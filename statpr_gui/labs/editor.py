"""The window in which a teacher makes a lab: the whole workbench, and a draft that captures its states."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QCloseEvent

from statpr_core.labs.lab import Lab
from statpr_core.state.project import Project
from statpr_gui.base.translate import tr, window_title
from statpr_gui.labs.draft import LabDraft
from statpr_gui.labs.editor_panel import EditorPanel
from statpr_gui.labs.window import LabWindow
from statpr_gui.panels.base import Panel
from statpr_gui.panels.registry import LAB, DockSpec
from statpr_gui.shell.document_window import AppServices
from statpr_gui.shell.window_list import adopt
from statpr_gui.widgets.dialogs import ask_to_save


class EditorWindow(LabWindow):
    """The teacher's window: every panel, and a Lab dock that edits the draft."""

    panels: tuple[str, ...] = ("classes", "regions", "metrics")
    has_tabs = True
    draft: LabDraft

    def __init__(self, services: AppServices, project: Project, lab: Lab | None, path: Path | None) -> None:
        super().__init__(project, services)
        self.draft = LabDraft(self, lab, path)
        self.draft.changed.connect(self._show_title)
        self._show_title()

    def make_panel(self, spec: DockSpec) -> Panel:
        return EditorPanel(spec.name, self.scheduler, self.draft) if spec is LAB else super().make_panel(spec)

    def closeEvent(self, event: QCloseEvent) -> None:
        def discard() -> None:
            self.draft.discard_changes()
            self.close()

        if not (self._is_closed or self.saving.unfinished.enter_or_ask(self.close)):
            event.ignore()
        elif self._is_closed or not self.draft.is_modified:
            super().closeEvent(event)
        else:
            event.ignore()
            ask_to_save(self, self.draft.lab.title, partial(self.draft.save_lab, self.close), discard)

    def _build(self) -> None:
        super()._build()
        self.commands["save"].setText(tr("&Save Lab"))
        self.commands["save"].triggered.disconnect()
        self.commands["save"].triggered.connect(lambda: self.saving.unfinished.before(self.draft.save_lab))
        self.commands["save-as"].setText(tr("Save Project &As…"))

    def _show_title(self) -> None:
        if hasattr(self, "draft"):
            self.setWindowTitle(window_title(tr("Editing {name}").format(name=self.draft.lab.title)))
            self.setWindowModified(self.draft.is_modified)


def edit_lab(services: AppServices, project: Project, lab: Lab | None, path: Path | None) -> EditorWindow:
    """Open the lab editor. A new lab starts from the given project; one that has steps, from its first."""
    window = EditorWindow(services, lab.steps[0].start if lab else project, lab, path)
    adopt(window)
    window.show()
    return window
