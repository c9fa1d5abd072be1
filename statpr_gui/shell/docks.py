"""The dock that holds a panel."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.notes import NoteLine
from statpr_gui.panels.registry import DockSpec
from statpr_gui.widgets.controls import row, scrolling, tool_button
from statpr_gui.widgets.labels import Label


class Dock(QDockWidget):
    """A dock that holds one panel. Its title bar takes the panel's own controls, which leaves room for the plots."""

    wanted = Signal(str)  # its name, just before it is revealed
    closed = Signal()
    referred = Signal(str, str)  # to another dock, and a topic of it

    def __init__(
        self, spec: DockSpec, make_panel: Callable[[DockSpec], Panel], scheduler: Scheduler, parent: QMainWindow
    ) -> None:
        super().__init__(tr(spec.title), parent)
        self.spec, self._make_panel, self._scheduler = spec, make_panel, scheduler
        self._panel: Panel | None = None
        self.notes: NoteLine | None = None
        self.setObjectName(spec.name)
        self.setTitleBarWidget(QWidget())  # filled with the panel, as most docks are never shown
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
            self._fill_title_bar(panel)
            self._scroller.setWidget(panel)
            if self.spec.notes:
                self.notes = NoteLine(self.spec, self._scheduler, self.referred.emit)
                panel.put_on_top(self.notes)
        return self._panel

    def _fill_title_bar(self, panel: Panel) -> None:
        floats = tool_button("float", tr("Float or dock"), self._float_or_dock)
        closes = tool_button("close", tr("Close"), self.close)
        for button in (floats, closes):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # as in any title bar; View > Panels is for the keyboard
        bar = row(Label(self.windowTitle(), bold=True), None, floats, closes, gap=0)
        bar.setContentsMargins(6, 1, 0, 1)
        bar.insertLayout(2, panel.header, max(panel.header.stretch(0), 0))
        self.titleBarWidget().setLayout(bar)

    def saved_view(self) -> dict[str, object]:
        options = self._panel.saved_options() if self._panel else {}
        return {f"{self.spec.name}.{key}": value for key, value in options.items()}

    def reveal(self) -> None:
        """Bring the dock into sight, in a workspace that gives it room."""
        self.wanted.emit(self.spec.name)
        self.show()
        self.raise_()

    def go_to(self, topic: str = "") -> None:
        """Reveal the dock, or one of its panel's topics, and put the keyboard there."""
        self.reveal()
        self.activateWindow()
        usable = (each for each in self.panel.findChildren(QWidget) if each.isVisible() and each.isEnabled())
        first = next((each for each in usable if each.focusPolicy() & Qt.FocusPolicy.TabFocus), self.panel)
        first.setFocus()
        if topic:
            self.panel.turn_to(topic)

    def report_visibility(self) -> None:
        """Tell the scheduler whether the panel is in sight. One that has yet to be built waits for its turn."""
        if self._panel is None and self._is_in_sight:
            if self.spec.panel:
                self._scheduler.chores.add(self.spec.panel_type)  # importing it may take as long as building it
            self._scheduler.chores.add(lambda: self._visibility_changed(self._is_in_sight))
        else:
            self._visibility_changed(self._is_in_sight)

    @property
    def _is_in_sight(self) -> bool:
        """Qt keeps a dock that is behind a tab off the screen."""
        return self.isVisible() and self.geometry().right() >= 0

    def _float_or_dock(self) -> None:
        self.setFloating(not self.isFloating())
        if self.isFloating():
            self.move(self.pos() + QPoint(16, -16))  # or nothing would seem to have happened

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()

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
        if self.notes:
            self._scheduler.set_visible(self.notes, visible)
