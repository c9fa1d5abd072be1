"""The part of the main window that commands act on: one document, its engine and its docks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow
from shiboken6 import isValid

from statpr_core.edits import data_edits
from statpr_core.state.project import Project
from statpr_gui.base.allocator import HeapTrimmer
from statpr_gui.base.translate import tr
from statpr_gui.documents.opening import Documents, local_file
from statpr_gui.documents.saving import Saving
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.selection_keeper import SelectionKeeper
from statpr_gui.engine.store import Store
from statpr_gui.panels.base import Panel
from statpr_gui.panels.registry import DockSpec
from statpr_gui.plot.framing import without_frames
from statpr_gui.shell.docks import Dock
from statpr_gui.shell.workspace_switch import WorkspaceSwitch
from statpr_gui.shell.workspaces import ARRANGEMENTS
from statpr_gui.widgets.export_requests import ExportRequest
from statpr_gui.widgets.menus import Command, Menu

if TYPE_CHECKING:
    from statpr_gui.export.exporter import Exporter


@dataclass(frozen=True)
class AppServices:
    """What the application lends to each window, so that the shell need not import what lies above it."""

    new_window: Callable[[], object]
    quit: Callable[[], object]
    labs_menu: Callable[["DocumentWindow"], Menu]
    openers: Mapping[str, Callable[["DocumentWindow", Path], object]]  # of other kinds of file, by lower-case suffix
    system_commands: Callable[["DocumentWindow"], list[Command]]  # for the File menu, on this operating system


class DocumentWindow(QMainWindow):
    """A window on one document. `Workbench` adds its menus, toolbar and layout."""

    rebuilt = Signal()  # its docks and commands are new ones
    saving_type = Saving
    has_workspaces = True  # or else it lays its docks out by itself, and remembers nothing

    def __init__(self, project: Project, services: AppServices) -> None:
        super().__init__()
        self.services = services
        self.store = Store(project, self)
        self.scheduler = Scheduler(self.store, self)
        self.trimmer = HeapTrimmer(self)
        self.scheduler.workers.ticked.connect(self.trimmer.note_work)
        self.saving = self.saving_type(self, self.scheduler, self.snapshot)
        self.documents = Documents(self, self.scheduler, self.saving)
        self.documents.handlers = {suffix: partial(open_file, self) for suffix, open_file in services.openers.items()}
        self.selection = SelectionKeeper(self.scheduler, self)
        self.docks: dict[str, Dock] = {}
        self.workspaces = WorkspaceSwitch(self)
        self.commands: dict[str, QAction] = {}
        self.setAcceptDrops(True)

    def make_panel(self, spec: DockSpec) -> Panel:
        """Build a dock's panel, when the dock first comes into sight."""
        return spec.build(self.scheduler)

    def exporter(self) -> "Exporter":
        """The export commands, whose code is imported at the first use."""
        from statpr_gui.export.exporter import Exporter

        return Exporter(self, self.documents, lambda name: self.docks[name].panel)

    def is_current(self) -> bool:
        """Whether the file is open, and the visible plots, and metrics that are not slow, hold the latest edit."""
        return self.scheduler.is_current and not self.documents.is_opening

    def arrange(self, name: str = "default") -> None:
        """Lay the docks out as one of `ARRANGEMENTS` says. The default resets every workspace."""
        if name == "default":
            self.workspaces.reset_all()
        else:
            self.workspaces.arrange(ARRANGEMENTS[name])

    def reset_data(self) -> None:
        self.store.apply(tr("Reset data"), data_edits.reset_data)

    def new_table(self) -> None:
        self.documents.new_table(lambda: self.docks["table"].reveal() if "table" in self.docks else None)

    def snapshot(self) -> Project:
        """The project as it is saved."""
        project = self.store.project
        # A plot that was never built may still hold the frame of an earlier state.
        view = without_frames(project.view)
        for dock in self.docks.values():
            view |= dock.saved_view()
        return replace(project, view=view)

    def close(self) -> bool:
        """Close the window. A script may still hold one that the user has closed, and Qt has since deleted."""
        return not isValid(self) or super().close()

    def isVisible(self) -> bool:
        return isValid(self) and super().isVisible()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := local_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the file manager delete it
            event.accept()
            self.documents.open(path)

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, ExportRequest):
            self.exporter().handle(event)
