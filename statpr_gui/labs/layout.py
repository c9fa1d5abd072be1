"""The Lab dock as a tall column, with only the panels that a step needs beside it."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QTabBar

from statpr_core.state.settings import SPACES
from statpr_gui.shell.dock_layout import ACROSS, BARS, DOWN, SETTINGS, SIDE_EMS, remove_docks, resize_docks
from statpr_gui.shell.docks import Dock

PLOTS = ("regions", *SPACES)
LAB_EMS, LEAST_PLOT_EMS = 30, 13  # the widths of the columns
BOTTOM_SHARES = {"metrics": 0.34, "decisions": 0.44, "working": 0.38, "training": 0.63}  # of the height
UPRIGHT = ("training",)  # wide panels that have a plot of their own, and go beside a single plot
UPRIGHT_SHARE = 0.58  # of the width


def arrange_for_lab(window: QMainWindow, docks: dict[str, Dock], panels: Sequence[str], *, tabs: bool = False) -> None:
    """Arrange the docks for a lab's step.

    Side panels and plots go in a row, above the wide panels. With no plot, the wide panels go beside the side panels.
    The rest wait as tabs, hidden unless `tabs`.
    """
    wides = [name for name in docks if name not in (*SETTINGS, *PLOTS, "lab")]
    sides, plots, below = (
        [name for name in dict.fromkeys(panels) if name in kind] for kind in (SETTINGS, PLOTS, wides)
    )
    plots = plots or ["regions"] * (not below)
    top = [*(sides or SETTINGS[:1]), *(plots or PLOTS[:1])]
    # More than three plots go in two rows.
    stacked = dict(zip(plots[-4:-2], plots[-2:], strict=True)) if len(plots) > 3 else {}
    top = [name for name in top if name not in stacked.values()]
    bottom = (below or wides)[0]
    is_upright = bottom in UPRIGHT and len(plots) == 1 and not (sides or tabs)
    is_beside = is_upright or bool(sides and not plots and not tabs)
    remove_docks(window, docks)
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, docks["lab"])
    window.splitDockWidget(docks["lab"], docks[top[0]], ACROSS)
    window.splitDockWidget(docks[top[0]], docks[bottom], ACROSS if is_beside else DOWN)
    for left, right in pairwise(top):
        window.splitDockWidget(docks[left], docks[right], ACROSS)
    for upper, lower in stacked.items():
        window.splitDockWidget(docks[upper], docks[lower], DOWN)
    placed = ["lab", *top, *stacked.values(), bottom]
    for name, dock in docks.items():
        if name not in placed:
            window.tabifyDockWidget(docks[top[0] if name in SETTINGS else top[-1] if name in PLOTS else bottom], dock)
    shown = {"lab", *sides, *plots, *below}
    for name, dock in docks.items():
        dock.setVisible(tabs or name in shown)
    for name in placed:
        docks[name].raise_()

    em = window.fontInfo().pixelSize()
    lab, side = min(em * LAB_EMS, window.width() // 3), em * SIDE_EMS
    width, height = window.width() - lab, window.height() - BARS
    columns = [name for name in top if name in PLOTS]
    plot = max((width - side * max(len(sides), tabs)) // len(columns), em * LEAST_PLOT_EMS)
    upper_height = round(height * (1 - BOTTOM_SHARES.get(bottom, 0.46))) if below else height
    sizes = {"lab": (lab, height), bottom: (width, height - upper_height)}
    sizes |= {name: (side if name in SETTINGS else plot, upper_height) for name in top}
    sizes |= dict.fromkeys((*stacked, *stacked.values()), (plot, upper_height // 2))
    if is_upright:
        sizes |= {
            plots[0]: (round(width * (1 - UPRIGHT_SHARE)), height),
            bottom: (round(width * UPRIGHT_SHARE), height),
        }
    elif is_beside:
        sizes |= dict.fromkeys(sides, (side, height)) | {bottom: (width - side * len(sides), height)}
    resize_docks(window, {docks[name]: size for name, size in sizes.items() if tabs or name in shown})
    # A dozen tabs share the bottom row. Cut short, their names could not be told apart, so they scroll.
    for bar in window.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
        bar.setElideMode(Qt.TextElideMode.ElideNone)
        bar.setUsesScrollButtons(True)


def panels_in_sight(docks: dict[str, Dock]) -> tuple[str, ...]:
    """The names of the docks that can be seen, apart from the Lab dock."""
    return tuple(name for name, dock in docks.items() if name != "lab" and not dock.visibleRegion().isEmpty())
