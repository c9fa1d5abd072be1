"""Does a lab as a student does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_gui.shell.window_list import open_windows
from tests.gui.driver import LEFT, Driver
from tests.gui.sliding import type_into


class Student(Driver):
    """Drives the lab window that was opened last."""

    def __init__(self, student=None):
        super().__init__(open_windows()[-1], (1366, 768))
        self.session = self.window.session
        if student is not None:
            type_into(self, self.lab.line, student)

    @property
    def lab(self):
        return self.window.docks["lab"].panel

    def shown(self, name):
        """A panel that the step itself has put in sight."""
        assert not self.window.docks[name].visibleRegion().isEmpty(), name
        return self.window.docks[name].panel

    def pick(self, place):
        QTest.mouseClick(self.lab.choices.texts[place], LEFT)
        self.click(self.lab.proceed)

    def answer(self, text):
        type_into(self, self.lab.line, text)

    def write(self, text):
        QTest.keyClicks(self.lab.sentence, text)
        self.click(self.lab.proceed)

    def check(self):
        self.click(self.lab.proceed)

    def go_on(self):
        assert self.lab.proceed.text() == "Next", (self.lab.title.text(), self.lab.remark.text())
        self.click(self.lab.proceed)

    def choose_class(self, place):
        table = self.shown("classes").list
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(place, 0)).center())
        self.settle()

    def drag_to(self, plot, k, place, part=0):
        start = self.handle(plot, k, part)
        step = self.point(self.shown(plot).view, place) - start
        self.drag(start, step.x(), step.y())

    def change_unit(self, conversion):
        self.command("change-unit")
        dialog = QApplication.activeModalWidget()
        self.choose(dialog.conversion, conversion)
        QTest.keyClick(dialog.name, Qt.Key.Key_Return)
        self.window.activateWindow()
        self.settle()

    @property
    def accuracy(self):
        return self.shown("metrics").headline.accuracy.text
