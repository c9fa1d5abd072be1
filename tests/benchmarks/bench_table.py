"""The longest that the GUI thread is held while a large table is shown, sorted, scrolled and selected in.

python -m tests.benchmarks.bench_table [ROWS [FEATURES]]
"""

import sys
import time

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import statpr_gui
from statpr_core.project import project_of
from statpr_core.table import NumberColumn, Roles, Table, TextColumn
from tests.gui.driver import LEFT, PLAIN, Driver

GOAL_MS = 100


def made_up(rows, features):
    random = np.random.default_rng(0)
    labels = random.integers(3, size=rows, dtype=np.int32)
    columns = [NumberColumn(f"x{j}", random.normal(size=rows) + labels * (j % 3)) for j in range(features)]
    ids = TextColumn("id", np.arange(rows, dtype=np.int32), tuple(f"S{n}" for n in random.permutation(rows).tolist()))
    table = Table("made up", (ids, *columns, TextColumn("kind", labels, ("a", "b", "c"))))
    return project_of(table, Roles(tuple(column.name for column in columns), "kind", "id"))


def timed(app, act):
    """The longest gap between two turns of the event loop, and the time until all is shown, in ms."""
    moments, calm = [time.perf_counter()], 0
    act()
    while calm < 3:
        moments.append(time.perf_counter())
        QApplication.processEvents()
        calm = calm + 1 if app.window.scheduler.is_idle else 0
        time.sleep(0.001)
    moments.append(time.perf_counter())
    return 1000 * np.diff(moments).max(), 1000 * (moments[-1] - moments[0])


def main(rows=1_000_000, features=5):
    app = Driver(statpr_gui.open_window(), (1366, 768))
    app.load(made_up(rows, features))
    dock, plot, window = app.window.docks["table"], app.panel("regions").view, app.window.windowHandle()
    view, middle = dock.panel.view, plot.viewport().mapTo(app.window, plot.area.center())
    headings = view.horizontalHeader()

    def sort(column):
        return lambda: headings.sectionClicked.emit(column % headings.count())

    def rectangle():
        QTest.mousePress(window, LEFT, Qt.KeyboardModifier.ShiftModifier, middle)
        QTest.mouseRelease(window, LEFT, Qt.KeyboardModifier.ShiftModifier, middle + QPoint(150, 150))

    steps = {
        "open the dock": dock.reveal,
        "sort by a feature": sort(6),
        "sort by a posterior": sort(3),
        "sort by the ID": sort(-1),
        "file order": lambda: dock.panel.set_option("sort", []),
        "scroll to the end": view.scrollToBottom,
        "click a row": lambda: QTest.mouseClick(view.viewport(), LEFT, PLAIN, QPoint(30, 30)),
        "select all": lambda: QTest.keyClick(view, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier),
        "misclassified only": lambda: dock.panel.set_option("filter", "wrong"),
        "all rows": lambda: dock.panel.set_option("filter", "all"),
        "hover": lambda: QTest.mouseMove(window, middle),
        "rectangle": rectangle,
        "exclude": app.window.commands["exclude-rows"].trigger,
        "undo": app.store.undo,
    }
    longest = 0
    for name, act in steps.items():
        held, total = timed(app, act)
        longest = max(longest, held)
        print(f"{name:22} held {held:5.0f} ms, done in {total:6.0f} ms")
    app.discard()
    return int(longest > GOAL_MS)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
