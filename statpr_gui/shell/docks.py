"""The docks, and how they are arranged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar, QWidget

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.registry import DOCKS, DockSpec
from statpr_gui.widgets.controls import row, scrolling, tool_button
from statpr_gui.widgets.labels import Label

ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
BARS = 90  # pixels of the window's height that the menus, the toolbar and the status bar take
PROJECTED_SHARE = 0.42  # of the rest, that the wide docks need when presenting
Sizes = Mapping[str, tuple[float, float]]  # the width and height of each dock


class Dock(QDockWidget):
    """A dock that holds one panel. Its title bar takes the panel's own controls, which leaves room for the plots."""

    def __init__(
        self, spec: DockSpec, make_panel: Callable[[DockSpec], Panel], scheduler: Scheduler, parent: QMainWindow
    ) -> None:
        super().__init__(tr(spec.title), parent)
        self.spec, self._make_panel, self._scheduler = spec, make_panel, scheduler
        self._panel: Panel | None = None
        self.setObjectName(spec.name)
        floats = tool_button("float", tr("Float or dock"), self._float_or_dock)
        closes = tool_button("close", tr("Close"), self.close)
        for button in (floats, closes):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # as in any title bar; View > Panels is for the keyboard
        self._bar = row(Label(tr(spec.title), bold=True), None, floats, closes)
        self._bar.setSpacing(0)
        self._bar.setContentsMargins(6, 1, 0, 1)
        title_bar = QWidget()
        title_bar.setLayout(self._bar)
        self.setTitleBarWidget(title_bar)
        # A panel that outgrows its dock scrolls, and never forces the window off a small screen.
        self._scroller = scrolling()
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self._scroller)
        self.visibilityChanged.connect(self._visibility_changed)
        self.topLevelChanged.connect(self._floated)

    @property
    def panel(self) -> Panel:
        if self._panel is None:
            panel = self._panel = self._make_panel(self.spec)
            self._bar.insertLayout(2, panel.header, max(panel.header.stretch(0), 0))
            self._scroller.setWidget(panel)
        return self._panel

    def saved_view(self) -> dict[str, object]:
        options = self._panel.saved_options() if self._panel else {}
        return {f"{self.spec.name}.{key}": value for key, value in options.items()}

    def reveal(self) -> None:
        self.show()
        self.raise_()

    def _float_or_dock(self) -> None:
        self.setFloating(not self.isFloating())
        if self.isFloating():
            self.move(self.pos() + QPoint(16, -16))  # or nothing would seem to have happened

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a floating dock's frame. With a title bar of its own, it gets none from the system."""
        if self.isFloating():
            with QPainter(self) as painter:
                painter.setPen(QColor(theme.current().faint))
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _floated(self, floating: bool) -> None:
        if floating and self.isVisible():
            self._visibility_changed(True)

    def _visibility_changed(self, visible: bool) -> None:
        # Qt calls a dock hidden when its place is off the screen, as a floating one's may be for a moment.
        visible = visible or (self.isFloating() and self.isVisible())
        if visible or self._panel:
            self._scheduler.set_visible(self.panel, visible)


@dataclass(frozen=True)
class Arrangement:
    """A named layout of the docks, as the View menu offers it."""

    title: str
    hidden: tuple[str, ...] = ()
    raised: tuple[str, ...] = ("data", "metrics")
    bottom_share: float = 0.33  # of the height


ARRANGEMENTS = {
    "default": Arrangement(phrase("Reset Layout")),
    "regions": Arrangement(phrase("Large Regions Plot"), hidden=tuple(SPACES)),
    "spaces": Arrangement(phrase("The Four Spaces"), hidden=("regions",)),
    "compare": Arrangement(phrase("Comparing Models"), tuple(SPACES), ("model", "compare"), 0.58),
    "fisher": Arrangement(phrase("Fisher's Discriminant"), tuple(SPACES), ("data", "fisher"), 0.58),
    "working": Arrangement(phrase("Showing the Working"), (), ("data", "working"), 0.42),
    "statistics": Arrangement(phrase("Discriminant Tables"), tuple(SPACES), ("data", "statistics"), 0.58),
}


def remove_docks(window: QMainWindow, docks: dict[str, Dock]) -> None:
    """Take every dock out of the window's layout."""
    for dock in docks.values():
        dock.setFloating(False)  # first: a dock that has been removed has nowhere to return to
        window.removeDockWidget(dock)


def resize_docks(window: QMainWindow, sizes: Mapping[Dock, tuple[float, float]]) -> None:
    """Give docks these widths and heights, as far as the layout allows."""
    for axis, direction in enumerate((ACROSS, DOWN)):
        window.resizeDocks(list(sizes), [round(size[axis]) for size in sizes.values()], direction)


def arrange(window: QMainWindow, docks: dict[str, Dock], arrangement: Arrangement) -> None:
    """Place, show and size the docks as an arrangement says."""
    remove_docks(window, docks)
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, docks["data"])
    for first, second, direction in (
        ("data", "regions", ACROSS),
        ("data", "classes", DOWN),
        ("regions", "metrics", DOWN),
        ("regions", "raw", ACROSS),
        ("raw", "decorrelated", DOWN),
        ("raw", "standardized", ACROSS),
        ("decorrelated", "whitened", ACROSS),
    ):
        window.splitDockWidget(docks[first], docks[second], direction)
    for spec in DOCKS:
        if spec.beside:
            window.tabifyDockWidget(docks[spec.beside], docks[spec.name])
    for name, dock in docks.items():
        dock.setVisible(name not in arrangement.hidden)
    for name in arrangement.raised:
        docks[name].raise_()
    share_room(window, docks, arrangement)


def sizes_in_sight(window: QMainWindow, docks: dict[str, Dock]) -> Sizes:
    """The size of each docked panel that can be seen."""
    shown = {name: dock for name, dock in docks.items() if not (dock.isFloating() or dock.visibleRegion().isEmpty())}
    return {name: (dock.width(), _height_with_tabs(window, dock)) for name, dock in shown.items()}


def for_projector(window: QMainWindow, docks: dict[str, Dock], sizes: Sizes) -> Sizes:
    """The docks' sizes for presenting. The wide ones grow with their text, and the plots give up the height."""
    wide = [name for name in sizes if "metrics" in (name, docks[name].spec.beside)]
    bottom, height = max((sizes[name][1] for name in wide), default=0), window.height() - BARS
    if not 0 < bottom < PROJECTED_SHARE * height:
        return sizes
    growth = min(theme.current().scale, PROJECTED_SHARE * height / bottom)
    factors = dict.fromkeys(("regions", *SPACES), (height - bottom * growth) / (height - bottom))
    factors |= dict.fromkeys(wide, growth)
    return {name: (across, down * factors.get(name, 1)) for name, (across, down) in sizes.items()}


def _height_with_tabs(window: QMainWindow, dock: Dock) -> int:
    """As resizeDocks counts it."""
    above = window.childAt(dock.x() + 20, dock.y() - 8)
    return dock.height() + (above.height() if isinstance(above, QTabBar) else 0)


def share_room(window: QMainWindow, docks: dict[str, Dock], arrangement: Arrangement) -> None:
    """Divide the window's width and height among the docks."""
    side = window.fontMetrics().horizontalAdvance("0") * 42
    width, height = window.width() - side, window.height() - BARS
    bottom = round(height * max(arrangement.bottom_share, PROJECTED_SHARE if theme.appearance.presenting else 0))
    top, small = height - bottom, width // 2 if "regions" in arrangement.hidden else round(width * 0.275)
    large = width if "raw" in arrangement.hidden else width - 2 * small
    sizes = {"data": (side, height * 0.47), "classes": (side, height * 0.53), "metrics": (width, bottom)}
    sizes |= {"regions": (large, top)} | dict.fromkeys(SPACES, (small, top / 2))
    sizes |= {spec.name: sizes[spec.beside] for spec in DOCKS if spec.beside}
    resize_docks(window, {docks[name]: size for name, size in sizes.items() if name not in arrangement.hidden})
