"""Works a window as a user does, with real mouse and key events."""

import time
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QImage, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_core.storage.examples import example
from statpr_gui.shell.window_list import open_windows
from tests.gui.empty_docks import EmptyPanel

PLOTS = ("regions", "raw", "standardized", "decorrelated", "whitened")
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def pixels(widget):
    """Height × width × (red, green, blue)."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def wait_until(condition, seconds=30):
    """Handle events until it holds. It is looked at after every turn, so a passing state is not missed."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        QApplication.processEvents()
        time.sleep(0.001)


def driven(make_window, size=(1366, 768)):
    """A driver of a new window. Made as if the screen had this size, the window is laid out only once."""
    with patch.object(QScreen, "availableSize", lambda _: QSize(*size)):
        window = make_window()
    return Driver(window, size)


class Driver:
    def __init__(self, window, size):
        self.window, self.store = window, window.store
        if window.size() != QSize(*size):
            window.resize(*size)
            window.arrange()
        window.activateWindow()
        self.settle()

    @property
    def project(self):
        return self.store.project

    @property
    def results(self):
        return self.store.results

    def settle(self, seconds=30):
        """Until every panel has caught up, background work included."""
        began, calm = time.monotonic(), 0
        while calm < 3:
            waited = time.monotonic() - began
            assert waited < seconds, "the window did not settle"
            QApplication.processEvents()
            calm = calm + 1 if self.window.scheduler.is_idle else 0
            if not calm:
                time.sleep(min(0.001 + waited / 30, 0.01))  # each look takes the interpreter from the workers

    def load(self, project):
        """An example by its key, or any project."""
        self.store.open(example(project) if isinstance(project, str) else project)
        self.settle()

    def panel(self, name):
        self.window.docks[name].reveal()
        self.settle()
        panel = self.window.docks[name].panel
        assert not isinstance(panel, EmptyPanel), f"add {name!r} to the test's pytest.mark.docks"
        return panel

    def add_panels(self, *names):
        """Open docks in the workspace on show, each in a place of its own."""
        for name in names:
            self.window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.window.docks[name])
            self.window.docks[name].show()
            self.window.resizeDocks([self.window.docks[name]], [260], Qt.Orientation.Vertical)
        self.settle()

    def command(self, name):
        self.window.commands[name].trigger()
        self.settle()

    def point(self, view, place):
        """Where a place on a plot is in the window."""
        return view.viewport().mapTo(view.window(), view.point_of(place))

    def handle(self, plot, k, part=0):
        """A class's mean, or with part 1 to 4 a knob on its ellipse."""
        panel = self.window.docks[plot].panel
        return self.point(panel.view, panel.handles.places(panel.picture)[k, part])

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)
        self.settle()

    def press(self, point, modifiers=PLAIN):
        self.move(point)
        QTest.mousePress(self.window.windowHandle(), LEFT, modifiers, point)

    def release(self, point, modifiers=PLAIN):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, modifiers, point)
        self.settle()

    def drag(self, start, dx, dy, modifiers=PLAIN):
        self.press(start, modifiers)
        for share in (0.5, 1):
            self.move(start + QPoint(round(dx * share), round(dy * share)))
        self.release(start + QPoint(dx, dy), modifiers)

    def click(self, target, modifiers=PLAIN):
        """A widget, or a point of the window."""
        if isinstance(target, QPoint):
            self.press(target, modifiers)
            self.release(target, modifiers)
        else:
            QTest.mouseClick(target, LEFT, modifiers, QPoint(10, target.height() // 2))
            self.settle()

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifiers)
        self.settle()

    def choose(self, combo, text):
        index = combo.findText(text)
        assert index >= 0, [combo.itemText(i) for i in range(combo.count())]
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(index, 0))
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.window.activateWindow()
        self.settle()

    def type_cell(self, table, row, column, text):
        index = table.model().index(row, column)
        table.scrollTo(index)
        QTest.mouseClick(table.viewport(), LEFT, PLAIN, table.visualRect(index).center())
        self.settle()
        QTest.keyClick(table, Qt.Key.Key_F2)
        editor = table.indexWidget(index)
        editor.selectAll()
        QTest.keyClicks(editor, text)
        QTest.keyClick(editor, Qt.Key.Key_Return)
        self.settle()

    def discard(self):
        discard(self.window)


def discard(window):
    """Close a window without its questions about unsaved work."""
    if window in open_windows():
        window.store.history.setClean()
        window.close() or window.shut_down()


def live_widgets():
    """All widgets but those that were about to be deleted."""
    if QApplication.instance():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return set(QApplication.allWidgets())


def cells(table):
    """What a table shows."""
    return [[table.item(r, c).text() for c in range(table.columnCount())] for r in range(table.rowCount())]
