"""Going from one workspace to another, and remembering what the user has made of each."""

from PySide6.QtCore import QByteArray, QObject, Signal
from PySide6.QtWidgets import QMainWindow

from statpr_gui.base.preferences import preferences
from statpr_gui.shell.dock_layout import lay_out, put_away, rearranging
from statpr_gui.shell.docks import Dock
from statpr_gui.shell.workspaces import START, WORKSPACES, Arrangement, home_of

LAYOUT_VERSION = 23  # of the saved layouts; another number would discard them
SINGLE_LAYOUT, SINGLE_LAYOUT_VERSION = "layout", 16  # the preference in which version 1 kept its one layout


class WorkspaceSwitch(QObject):
    """The workspace that a window shows, and the layouts of those that it has shown."""

    leaving = Signal()
    changed = Signal()

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._docks: dict[str, Dock] = {}
        self.current = START
        kept = preferences()
        stored = {name: kept.value(f"workspaces/{name}") for name in WORKSPACES}
        self._layouts = {name: layout for name, layout in stored.items() if isinstance(layout, QByteArray)}

    def adopt(self, docks: dict[str, Dock]) -> None:
        """Arrange a new set of docks as the current workspace was."""
        self._docks = docks
        for dock in docks.values():
            dock.wanted.connect(self._make_room_for)
        self._restore()

    def go(self, name: str) -> None:
        if name != self.current:
            self._leave_for(name)
            self._restore()
        self.changed.emit()

    def reset(self) -> None:
        """Put the current workspace back as it is declared."""
        self.arrange(Arrangement("", self.current, raised=()))

    def reset_all(self) -> None:
        self.arrange(Arrangement(""))
        self._layouts.clear()

    def arrange(self, arrangement: Arrangement) -> None:
        self._leave_for(arrangement.workspace)
        with rearranging(self._window, self._docks):
            lay_out(self._window, self._docks, WORKSPACES[self.current], arrangement.hidden)
            for name in arrangement.raised:
                self._docks[name].raise_()
        self.changed.emit()

    def note_layout(self) -> None:
        """Record the current workspace's layout."""
        self._layouts[self.current] = self._window.saveState(LAYOUT_VERSION)

    def save(self) -> None:
        """Keep the layouts for the next start."""
        self.note_layout()
        stored = preferences()
        stored.remove("workspaces")
        for name, layout in self._layouts.items():
            stored.setValue(f"workspaces/{name}", layout)

    def _leave_for(self, name: str) -> None:
        self.leaving.emit()
        self.note_layout()
        self.current = name

    def _restore(self) -> None:
        window, layout = self._window, self._layouts.get(self.current)
        with rearranging(window, self._docks):
            if layout is None or not window.restoreState(layout, LAYOUT_VERSION):
                self._lay_out_afresh()
            else:  # a dock may be newer than the layout, which names the others in UTF-16
                newer = [name for name in self._docks if not layout.contains(name.encode("utf-16-be"))]
                put_away(window, self._docks, WORKSPACES[self.current], newer)

    def _lay_out_afresh(self) -> None:
        """Version 1's layout becomes the starting workspace, less the docks that now have room elsewhere."""
        window, docks, workspace = self._window, self._docks, WORKSPACES[self.current]
        lay_out(window, docks, workspace)
        layout = preferences().value(SINGLE_LAYOUT) if self.current == START else None
        if isinstance(layout, QByteArray) and window.restoreState(layout, SINGLE_LAYOUT_VERSION):
            others = [name for name, dock in docks.items() if not (name in workspace.docks or dock.isFloating())]
            put_away(window, docks, workspace, others)

    def _make_room_for(self, name: str) -> None:
        """Go to a dock's own workspace, unless the current one has it open or declares it."""
        if self._docks[name].isHidden() and name not in WORKSPACES[self.current].docks:
            self.go(home_of(name))
