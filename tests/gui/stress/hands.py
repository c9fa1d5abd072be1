"""Random mouse and key events on whatever is in sight. Nothing here waits for the window to settle."""

import time

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QSlider,
    QTabBar,
    QToolButton,
    QWidget,
)
from shiboken6 import isValid

from statpr_gui.plot.view import PlotView
from statpr_gui.widgets.drawing_pad import DrawingPad
from statpr_gui.widgets.gallery import GalleryView
from tests.gui.driver import LEFT, PLAIN
from tests.gui.sliding import knob

Key, Modifier = Qt.Key, Qt.KeyboardModifier
GOOD = ("1", "2", "3", "7", "25", "60", "0.5", "0,25", "0.01", "-1.5", "4.2", "0.9")
BAD = ("", " ", "0", "-0", "-7", "1e-300", "1e-12", "1e15", "1e99", "1e400", "nan", "inf", "abc", "<b>{0}%s&", "$\\x^")
KEYS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_Plus, Key.Key_Minus, Key.Key_Tab)
CANVASES = (PlotView, GalleryView, DrawingPad)
CONTROLS = (QComboBox, QAbstractButton, QSlider, QLineEdit, QAbstractSpinBox, QAbstractItemView, QTabBar, *CANVASES)


def breathe():
    """One turn of the event loop, which also deletes what was let go."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settles(scheduler, patience):
    """Whether all work ends within some seconds of CPU, which are the same on a busy machine as on an idle one."""
    began, deadline, calm = time.monotonic(), time.process_time() + patience, 0
    while calm < 3 and time.process_time() < deadline:
        waited = time.monotonic() - began
        assert waited < 120, "the work neither ends nor runs"
        QApplication.processEvents()
        calm = calm + 1 if scheduler.is_idle else 0
        if not calm:
            time.sleep(min(0.002 + waited / 5, 0.05))  # each look takes the interpreter from the workers
    return calm == 3


def is_in_sight(widget):
    """Qt leaves out of a widget's visible region whatever its own opaque children cover, which may be all of it."""
    return widget.isVisible() and (
        not widget.visibleRegion().isEmpty()
        or (
            widget.mapTo(widget.window(), widget.rect().topRight()).x() >= 0  # a dock behind a tab is off to the left
            and any(
                is_in_sight(each) for each in widget.children() if isinstance(each, QWidget) and not each.isWindow()
            )
        )
    )


def is_usable(widget):
    return isValid(widget) and widget.isEnabled() and is_in_sight(widget)


def is_control(widget):
    is_part = isinstance(widget, QHeaderView) or isinstance(widget.parent(), QAbstractSpinBox)
    return isinstance(widget, CONTROLS) and not is_part and is_usable(widget)


class Hands:
    def __init__(self, dice, log):
        self.dice, self.log = dice, log

    def text(self):
        return self.dice.choice(GOOD if self.dice.random() < 0.6 else BAD)

    def spot(self, widget):
        """Somewhere on the widget, in its window."""
        box = widget.visibleRegion().boundingRect()
        point = QPoint(*(self.dice.randrange(max(size, 1)) for size in box.size().toTuple()))
        return widget.mapTo(widget.window(), box.topLeft() + point)

    def drag(self, window, point, meanwhile=None, modifiers=PLAIN):
        """From a point of the window. `meanwhile` happens with the button down."""
        dice, handle = self.dice, window.windowHandle()
        reach, moves = dice.choice((2, 15, 15, 60, 60, 900)), dice.randint(1, 3)
        QTest.mouseMove(handle, point)
        QTest.mousePress(handle, LEFT, modifiers, point)
        moment = dice.randrange(moves)
        for move in range(moves):
            if meanwhile and move == moment:
                meanwhile()
            point = point + QPoint(dice.randint(-reach, reach), dice.randint(-reach, reach))
            if isValid(handle):
                QTest.mouseMove(handle, point if not point.isNull() else QPoint(1, 1))
            if dice.random() < 0.5:
                breathe()
        # The button comes up even if its window has gone.
        handle = handle if isValid(handle) else next(w for w in QApplication.topLevelWindows() if w.isVisible())
        QTest.mouseRelease(handle, LEFT, modifiers, point)

    def click(self, window, point, modifiers=PLAIN):
        QTest.mouseClick(window.windowHandle(), LEFT, modifiers, point)

    def choose(self, combo, index=None):
        index = self.dice.randrange(max(combo.count(), 1)) if index is None else index
        self.log(f"choose {combo.itemText(index)!r}")
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(index, 0))
        QTest.keyClick(combo.view(), Key.Key_Return)
        if isValid(combo):
            combo.hidePopup()

    def type(self, field, meanwhile=None):
        self.log(f"type {(text := self.text())!r}")
        if not field.isActiveWindow():  # real keys reach only the active window, and only there does Tab leave a field
            field.activateWindow()
            breathe()
            if not isValid(field):
                return
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text) if text else QTest.keyClick(field, Key.Key_Backspace)
        if meanwhile:
            meanwhile()
        if isValid(field) and not QApplication.activeModalWidget():
            QTest.keyClick(field, self.dice.choice((Key.Key_Return, Key.Key_Return, Key.Key_Tab)))

    def work_any(self, parent, meanwhile=None):
        controls = [each for each in parent.findChildren(QWidget) if is_control(each) and not is_window_button(each)]
        if controls:
            self.work(self.dice.choice(controls), meanwhile)

    def work(self, control, meanwhile=None):
        dice, window = self.dice, control.window()
        self.log(f"{type(control).__name__} {control.accessibleName()[:40]!r}")
        if isinstance(control, QComboBox):
            self.choose(control)
        elif isinstance(control, QToolButton) and control.menu():
            self.log(control.text())
            control.menu().popup(control.mapToGlobal(QPoint()))  # a click would wait in a loop of its own
        elif isinstance(control, QAbstractButton):
            self.log(control.text())
            QTest.mouseClick(control, LEFT, PLAIN, QPoint(8, control.height() // 2))
        elif isinstance(control, QTabBar):
            self.log(control.tabText(index := dice.randrange(max(control.count(), 1))))
            QTest.mouseClick(control, LEFT, PLAIN, control.tabRect(index).center())
        elif isinstance(control, QSlider):
            self.drag(window, knob(control) if dice.random() < 0.8 else self.spot(control), meanwhile)
        elif isinstance(control, QLineEdit | QAbstractSpinBox):
            self.type(control, meanwhile)
        elif isinstance(control, QAbstractItemView):
            self.work_table(control, meanwhile)
        else:
            self.work_plot(control, meanwhile)

    def work_table(self, table, meanwhile=None):
        point = self.spot(table.viewport())
        index = table.indexAt(table.viewport().mapFrom(table.window(), point))
        if index.isValid() and index.flags() & Qt.ItemFlag.ItemIsUserCheckable and self.dice.random() < 0.7:
            left = table.visualRect(index).topLeft() + QPoint(9, table.visualRect(index).height() // 2)
            point = table.viewport().mapTo(table.window(), left)
        self.log(f"cell {index.row()}, {index.column()}")
        self.click(table.window(), point, self.dice.choice((PLAIN, PLAIN, PLAIN, Modifier.ShiftModifier)))
        if isValid(table) and not QApplication.activePopupWidget():
            QTest.keyClick(table, Key.Key_F2)
            if isValid(table) and isinstance(editor := table.indexWidget(table.currentIndex()), QLineEdit):
                self.type(editor, meanwhile)

    def work_plot(self, view, meanwhile=None):
        dice, window, point = (
            self.dice,
            view.window(),
            self.spot(view if isinstance(view, DrawingPad) else view.viewport()),
        )
        self.log(how := dice.choice(("drag", "drag", "drag", "click", "hover", "wheel", "key", "double-click")))
        if how == "drag":
            modifiers = dice.choice((PLAIN, PLAIN, Modifier.ShiftModifier, Modifier.ControlModifier))
            self.drag(window, point, meanwhile, modifiers)
        elif how == "click":
            self.click(window, point)
        elif how == "hover":
            QTest.mouseMove(window.windowHandle(), point)
        elif how == "wheel":
            turn = dice.choice((-120, 120, 480, -480, 12_000, -12_000))
            QTest.wheelEvent(window.windowHandle(), QPointF(point), QPoint(0, turn))
        elif how == "key":
            QTest.keyClick(view, dice.choice(KEYS), dice.choice((PLAIN, Modifier.ShiftModifier)))
        else:
            QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, point)

    def work_popup(self, popup, is_allowed):
        actions = [a for a in popup.actions() if a.text() and a.isEnabled() and is_allowed(a)]
        if isinstance(popup, QMenu) and actions:
            self.log(f"menu {(action := self.dice.choice(actions)).text()!r}")
            popup.setActiveAction(action)
            QTest.keyClick(popup, Key.Key_Return)
            if isValid(action) and (submenu := action.menu()) and submenu.isVisible():
                self.work_popup(submenu, is_allowed)
        else:
            self.work_any(popup)
        if isValid(popup):
            popup.close()


def is_window_button(widget):
    """Float and Close have an action of their own, or few docks would stay open."""
    dock = widget.parent().parent()
    return hasattr(dock, "spec") and widget in widget.parent().findChildren(QAbstractButton)[:2]
