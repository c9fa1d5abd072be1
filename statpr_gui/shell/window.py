"""The main window: the menus, toolbar and docks around a document."""

from PySide6.QtCore import QByteArray, QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QHoverEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStatusBar, QTabWidget, QWidget

from statpr_core.state.project import Project
from statpr_gui.base import theme
from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import window_title
from statpr_gui.documents.saving import SAVING
from statpr_gui.engine.store import WindowCommand
from statpr_gui.panels.registry import DOCKS, TRANSFORMS, DockSpec
from statpr_gui.panels.status import StatusPanel
from statpr_gui.shell.dock_layout import Sizes, for_projector, resize_docks, sizes_in_sight
from statpr_gui.shell.docks import Dock
from statpr_gui.shell.document_window import AppServices, DocumentWindow
from statpr_gui.shell.menus import menus
from statpr_gui.shell.row_menu import ModeSwitch
from statpr_gui.shell.toolbar import Toolbar
from statpr_gui.widgets.menus import built


class Workbench(DocumentWindow):
    """The main window: a document with its menus, toolbar, status bar and remembered layout."""

    closed = Signal()
    dock_specs: tuple[DockSpec, ...] = DOCKS

    def __init__(self, project: Project, services: AppServices) -> None:
        super().__init__(project, services)
        self._is_closed = self._is_closing = False
        self._is_presenting = theme.appearance.presenting
        self._plain_sizes: dict[str, Sizes] = {}  # by workspace, to return to after presenting
        option = QMainWindow.DockOption
        self.setDockOptions(option.AllowNestedDocks | option.AllowTabbedDocks)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setDocumentMode(True)
        geometry = preferences().value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize().boundedTo(QSize(1600, 900)))
        self._apart: frozenset[str] = frozenset()  # the spaces for which the Transforms dock was last opened
        self._build()
        self.store.details_moved.connect(self._follow_details, Qt.ConnectionType.QueuedConnection)
        self.workspaces.leaving.connect(self._cancel_drags)
        self.workspaces.changed.connect(self._workspace_changed)
        self.saving.changed.connect(self._show_title)
        self.store.command_requested.connect(self._run_command)
        theme.appearance.changed.connect(self._note_sizes)
        theme.appearance.changed.connect(self._rebuild_soon, Qt.ConnectionType.QueuedConnection)

    def shut_down(self) -> None:
        """Stop all work but a save. Whatever is unsaved, and was not let go, stays as a recovery."""
        if self._is_closed:
            return
        self._is_closed = True
        if self.has_workspaces:
            self._size_for_text(presenting=False)  # as the next start will be
            preferences().setValue("geometry", self.saveGeometry())
            self.workspaces.save()
        self.scheduler.forget_clients()
        self.scheduler.workers.finish(SAVING)
        self.scheduler.close()
        self.saving.autosave.shut_down()
        self.store.history.blockSignals(True)  # it announces its own destruction
        self.closed.emit()

    def _build(self) -> None:
        self.docks = {spec.name: Dock(spec, self.make_panel, self.scheduler, self) for spec in self.dock_specs}
        for dock in self.docks.values():
            dock.referred.connect(self._go_to)
        self.docks[TRANSFORMS.name].closed.connect(self._close_details)
        self.commands = {}
        for menu in menus(self):
            built(menu, self.menuBar().addMenu(menu.text), self.commands, self.saving.unfinished.before)
        self.toolbar = Toolbar(self.store, self.commands)
        self.toolbar.parameters_wanted.connect(self._offer_parameters)
        self.modes = ModeSwitch(self, self.toolbar, self.toolbar.gap)
        self.addToolBar(self.toolbar)
        self.status = StatusPanel(self.scheduler)
        self.setStatusBar(QStatusBar(self))
        self.statusBar().addWidget(self.status, 1)
        self.scheduler.set_visible(self.status, True)
        if self.has_workspaces:
            self.workspaces.adopt(self.docks)
            self.toolbar.show_workspace(self.workspaces.current)
        else:
            self.arrange()
        self._follow_details()
        self._show_title()

    def _workspace_changed(self) -> None:
        self.toolbar.show_workspace(self.workspaces.current)
        self._follow_details()
        if not self._is_presenting:
            self._restore_plain_sizes()

    def _follow_details(self) -> None:
        """The Transforms dock is open for as long as a plot has sent it something."""
        dock, apart = self.docks[TRANSFORMS.name], self.store.marks.details_apart
        if not apart:
            dock.hide()
        elif (dock.isHidden() or apart - self._apart) and not self._is_closed:
            dock.show()
            dock.raise_()
            if not (dock.isFloating() or any(each.isVisible() for each in self.tabifiedDockWidgets(dock))):
                self.resizeDocks([dock], [self.height() // 4], Qt.Orientation.Vertical)
        self._apart = apart

    def _close_details(self) -> None:
        for space in self.store.marks.details_apart:
            self.store.set_view(f"{space}.details", False)

    def _go_to(self, dock: str, topic: str) -> None:
        self.docks[dock].go_to(topic)

    def _run_command(self, command: WindowCommand) -> None:
        self.commands[command.value].trigger()

    def _offer_parameters(self) -> None:
        if self.docks["model"] in self.tabifiedDockWidgets(self.docks["data"]):
            self.docks["model"].raise_()

    def _rebuild_soon(self) -> None:
        """Not in the turn in which the old widgets take the new palette."""
        self.scheduler.chores.add(self._rebuild)

    def _rebuild(self) -> None:
        """Build every widget again, for a new theme or language. All state is in the store."""
        self.saving.unfinished.enter()
        self.workspaces.note_layout()
        self._cancel_drags()
        self.store.cancel_gesture()
        self.scheduler.forget_clients()
        for dock in self.docks.values():
            dock.blockSignals(True)
            self.removeDockWidget(dock)
        self.removeToolBar(self.toolbar)
        # The bar stays: PySide would delete a replaced one at once, while the old toolbar still uses its actions.
        old_menus = [child for child in self.menuBar().children() if isinstance(child, QMenu)]
        self.menuBar().clear()
        for widget in (*self.docks.values(), self.toolbar, *old_menus):
            widget.setObjectName("")
            widget.deleteLater()
        self._build()
        self._size_for_text(presenting=theme.appearance.presenting)
        self.documents.retranslate()
        self.rebuilt.emit()

    def _note_sizes(self) -> None:
        """Record the docks' sizes when presenting begins, before larger text has pushed them about."""
        if theme.appearance.presenting and not self._is_presenting:
            self._plain_sizes[self.workspaces.current] = sizes_in_sight(self, self.docks)

    def _size_for_text(self, *, presenting: bool) -> None:
        if presenting and not self._is_presenting:
            self._resize(for_projector(self, self._plain_sizes.get(self.workspaces.current, {})))
        elif not presenting:
            self._restore_plain_sizes()
        self._is_presenting = presenting

    def _restore_plain_sizes(self) -> None:
        self._resize(self._plain_sizes.pop(self.workspaces.current, {}))

    def _resize(self, sizes: Sizes) -> None:
        if docked := {self.docks[name]: size for name, size in sizes.items() if not self.docks[name].isFloating()}:
            resize_docks(self, docked)

    def _show_title(self) -> None:
        self.setWindowTitle(window_title(self.saving.name))
        self.setWindowModified(self.saving.is_modified)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:  # by a dialog: the release of a drag would never arrive
            self._cancel_drags()
        return super().event(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Move the focus, passing over the docks that lie behind a tab, at which Qt would stop."""
        behind = [dock for dock in self.docks.values() if dock.visibleRegion().isEmpty()]
        passed: list[QWidget] = []
        while super().focusNextPrevChild(forwards):
            widget = self.focusWidget()
            if widget in passed or not any(dock.isAncestorOf(widget) for dock in behind):
                return True
            passed.append(widget)
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        if not (self._is_closing or self.saving.unfinished.enter_or_ask(self.close)):
            event.ignore()
        elif self._is_closing or not (self.saving.is_modified or self.saving.is_saving):
            self.saving.autosave.discard()
            self.shut_down()
        else:
            event.ignore()
            self.saving.protect(self._close_now)

    def _close_now(self) -> None:
        self._is_closing = True
        self.close()

    def _cancel_drags(self) -> None:
        # Qt remembers the separator that is dragged or pointed at, and would crash on it in a new layout.
        left, none, plain = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        super().event(QMouseEvent(QEvent.Type.MouseButtonRelease, QPointF(), QPointF(), left, none, plain))
        super().event(QHoverEvent(QEvent.Type.HoverLeave, QPointF(), QPointF(), QPointF()))
        if QApplication.mouseButtons() or self.store.in_gesture:
            # Not findChildren: PySide would keep a wrapper of each child for as long as the window lives.
            for widget in QApplication.allWidgets():
                getattr(widget, "cancel_drag", bool)()
