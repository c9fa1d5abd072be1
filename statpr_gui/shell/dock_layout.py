"""Placing and sizing the docks of a window."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QTabBar

from statpr_core.state.settings import SPACES
from statpr_gui.base import theme
from statpr_gui.shell.docks import Dock
from statpr_gui.shell.workspaces import SIDE, Split, Tabs, Workspace, places

ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
BARS = 90  # pixels of the window's height that the menus, the toolbar and the status bar take
SIDE_EMS = 28  # the width of a column of settings; not in digits, which a Japanese font makes narrow
PROJECTED_SHARE = 0.42  # of the height, that the metrics need under the plots when presenting
SETTINGS = ("data", "model", "classes")
Sizes = Mapping[str, tuple[float, float]]  # the width and height of each dock


def remove_docks(window: QMainWindow, docks: dict[str, Dock]) -> None:
    """Take every dock out of the window's layout."""
    for dock in docks.values():
        if dock.isFloating():
            dock.setFloating(False)  # first: a dock that has been removed has nowhere to return to
        window.removeDockWidget(dock)


@contextmanager
def rearranging(window: QMainWindow, docks: dict[str, Dock]) -> Iterator[None]:
    """Clear the layout for a new one. A dock that is in sight only on the way neither builds nor refreshes."""
    for dock in docks.values():
        dock.blockSignals(True)
    remove_docks(window, docks)
    _apply_layout(window)  # which hides the old tab bars; restoreState would leave them on the screen
    try:
        yield
    finally:
        _apply_layout(window)
        for dock in docks.values():
            dock.blockSignals(False)
            dock.report_visibility()


def _apply_layout(window: QMainWindow) -> None:
    if window.isVisible() and (layout := window.layout()):
        layout.activate()


def resize_docks(window: QMainWindow, sizes: Mapping[Dock, tuple[float, float]]) -> None:
    """Give docks these widths and heights, as far as the layout allows."""
    for axis, direction in enumerate((ACROSS, DOWN)):
        window.resizeDocks(list(sizes), [round(size[axis]) for size in sizes.values()], direction)


def lay_out(window: QMainWindow, docks: dict[str, Dock], workspace: Workspace, hidden: Collection[str] = ()) -> None:
    """Place, show and size the docks as a workspace declares, while `rearranging`."""
    groups = places(workspace.layout)
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, docks[groups[0][0]])
    _split(window, docks, workspace.layout)
    for first, *others in groups:
        for name in others:
            window.tabifyDockWidget(docks[first], docks[name])
    put_away(window, docks, workspace, [name for name in docks if name not in workspace.docks])
    for tabs in groups:
        for name in tabs:
            docks[name].setVisible(name not in hidden)
        docks[tabs[0]].raise_()
    side = window.fontInfo().pixelSize() * SIDE_EMS
    sizes = _shared_out(workspace.layout, window.width(), window.height() - BARS, side, hidden)
    sizes = for_projector(window, sizes) if theme.appearance.presenting else sizes
    resize_docks(window, {docks[name]: size for name, size in sizes.items()})


def put_away(window: QMainWindow, docks: dict[str, Dock], workspace: Workspace, names: Iterable[str]) -> None:
    """Close docks, and leave each as a tab of one of its kind, where it appears if the user adds it."""
    for name in names:
        beside = "data" if name in SETTINGS else "regions" if name in SPACES else workspace.main[0]
        window.tabifyDockWidget(docks[beside], docks[name])
        docks[name].hide()


def _split(window: QMainWindow, docks: dict[str, Dock], layout: Split | Tabs) -> None:
    """Divide the room that the layout's first dock holds."""
    if isinstance(layout, Split):
        for first, second in pairwise(docks[places(part)[0][0]] for part, _ in layout.parts):
            window.splitDockWidget(first, second, ACROSS if layout.is_across else DOWN)
        for part, _ in layout.parts:
            _split(window, docks, part)


def _shared_out(layout: Split | Tabs, width: float, height: float, side: float, hidden: Collection[str]) -> Sizes:
    """The size of each open dock of a layout that has this much room."""
    if not isinstance(layout, Split):
        return {name: (width, height) for name in layout if name not in hidden}
    parts = [(part, share) for part, share in layout.parts if _shared_out(part, 1, 1, 0, hidden)]
    shares = [share for _, share in parts]
    free = (width if layout.is_across else height) - side * shares.count(SIDE)
    sizes: dict[str, tuple[float, float]] = {}
    for part, share in parts:
        room = side if share == SIDE else free * share / sum(shares)
        sizes |= _shared_out(part, *((room, height) if layout.is_across else (width, room)), side, hidden)
    return sizes


def sizes_in_sight(window: QMainWindow, docks: dict[str, Dock]) -> Sizes:
    """The size of each docked panel that can be seen."""
    shown = {name: dock for name, dock in docks.items() if not (dock.isFloating() or dock.visibleRegion().isEmpty())}
    return {name: (dock.width(), _height_with_tabs(window, dock)) for name, dock in shown.items()}


def for_projector(window: QMainWindow, sizes: Sizes) -> Sizes:
    """The docks' sizes for presenting. A low Metrics dock grows with its text, and the plots give up the height."""
    bottom, height = sizes.get("metrics", (0, 0))[1], window.height() - BARS
    if not 0 < bottom < PROJECTED_SHARE * height:
        return sizes
    growth = min(theme.current().scale, PROJECTED_SHARE * height / bottom)
    factors = dict.fromkeys(("regions", *SPACES), (height - bottom * growth) / (height - bottom)) | {"metrics": growth}
    return {name: (across, down * factors.get(name, 1)) for name, (across, down) in sizes.items()}


def _height_with_tabs(window: QMainWindow, dock: Dock) -> int:
    """A dock's height with any tab bar above it, which is how resizeDocks counts it."""
    above = window.childAt(dock.x() + 20, dock.y() - 8)
    return dock.height() + (above.height() if isinstance(above, QTabBar) else 0)
