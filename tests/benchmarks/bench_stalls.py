"""The longest that each action holds the GUI thread at a million rows, and the CPU that an idle window uses."""

import gc
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import statpr_gui.app.application
from statpr_core.edits import setting_edits
from statpr_gui.shell.workspaces import START, WORKSPACES
from tests.gui.driver import LEFT, PLAIN, Driver

PATIENCE = 6  # seconds; work that runs on after this is cancelled, as a user might


def write_table(path, rows, features):
    block = np.random.default_rng(0).normal(size=(min(rows, 20_000), features))
    lines = "".join(",".join(f"{x + at % 3:.5f}" for x in row) + f",c{at % 3}\n" for at, row in enumerate(block))
    with path.open("w") as file:
        file.write(",".join(f"f{j}" for j in range(features)) + ",class\n")
        file.writelines([lines] * (rows // len(block)))
    return path


def measure(app, title, act):
    moments, calm, cancelled = [time.perf_counter()], 0, False
    act()
    while calm < 3:
        moments.append(time.perf_counter())
        QApplication.processEvents()
        moments.append(time.perf_counter())
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # which only a running event loop would do
        calm = calm + 1 if app.window.scheduler.is_idle else 0
        if moments[-1] - moments[0] > PATIENCE:
            app.window.scheduler.workers.cancel_all()
            cancelled = True
        time.sleep(0.001)
    moments.append(time.perf_counter())
    held, total = 1000 * np.diff(moments).max(), moments[-1] - moments[0]
    print(f"{title:38} held {held:5.0f} ms   {'cancelled' if cancelled else 'done'} in {total:5.2f} s", flush=True)
    return held


def drag(app):
    handle, start = app.window.windowHandle(), app.handle("regions", 0)
    yield "hover", lambda: QTest.mouseMove(handle, start)
    yield "press a mean", lambda: QTest.mousePress(handle, LEFT, PLAIN, start)
    for step in (10, 20, 30):
        yield "move it", partial(QTest.mouseMove, handle, start + QPoint(step, 0))
    yield "release it", lambda: QTest.mouseRelease(handle, LEFT, PLAIN, start + QPoint(30, 0))


def in_workspace(app, name):
    """Go there, drag a mean, change the theme, and bring each of its docks to the front."""
    window, workspace = app.window, WORKSPACES[name]
    yield f"go to {workspace.title}", partial(window.workspaces.go, name)
    yield from ((f"{workspace.title}: {title}", act) for title, act in drag(app))
    for command in ("dark", "system"):
        yield f"{workspace.title}: {command}", window.commands[command].trigger
    for dock in workspace.docks:
        if window.docks[dock].visibleRegion().isEmpty():
            yield f"{workspace.title}: show {window.docks[dock].windowTitle()}", window.docks[dock].reveal


def actions(app, folder):
    window, store, handle = app.window, app.store, app.window.windowHandle()

    def edit(change, *arguments, **keywords):
        return lambda: store.apply("", lambda project: change(project, *arguments, **keywords))

    yield "open 1,000,000 × 20", partial(window.documents.open, write_table(folder / "long.csv", 1_000_000, 20))
    yield from drag(app)
    yield "nudge it", lambda: QTest.keyClick(handle, Qt.Key.Key_Left)
    yield "undo", store.undo
    yield (
        "drop a feature",
        lambda: app.panel("data").roles.columns.model.ticked.emit(app.project.data.features[0], False),
    )
    yield "type a mean", lambda: window.docks["classes"].panel.matrix.edited.emit(0, 0, "1.5")
    yield "type a covariance", lambda: window.docks["classes"].panel.matrix.edited.emit(1, 0, "2")
    yield "type a prior", lambda: window.docks["classes"].panel.list.edited.emit(0, 2, "0.5")
    refold, type_in = edit(setting_edits.with_validation, folds=9), window.docks["classes"].panel.list.edited.emit
    yield "type one before the rows are arranged", lambda: (refold(), type_in(0, 2, "0.4"))
    for method in ("loo", "holdout", "kfold"):
        yield f"validate by {method}", edit(setting_edits.with_validation, method=method)
    for model in ("qda", "naive", "knn", "parzen", "histogram", "lda"):
        yield f"switch to {model}", edit(setting_edits.with_model, name=model)
    for name in WORKSPACES:
        yield from in_workspace(app, name)
    yield "show the table", window.docks["table"].reveal
    table = app.panel("table")
    yield "sort the table", lambda: table.view.horizontalHeader().sectionClicked.emit(6)
    yield "scroll to its end", table.view.scrollToBottom
    yield "filter it", lambda: table.set_option("filter", "wrong")
    yield "click a row", lambda: QTest.mouseClick(table.view.viewport(), LEFT, PLAIN, QPoint(30, 30))
    yield "go back to Explore", partial(window.workspaces.go, START)
    start = app.handle("regions", 0)
    shift = Qt.KeyboardModifier.ShiftModifier
    yield "start a rectangle", lambda: QTest.mousePress(handle, LEFT, shift, start + QPoint(-15, 15))
    yield "select by it", lambda: QTest.mouseRelease(handle, LEFT, shift, start + QPoint(60, 90))
    for command in ("exclude-rows", "undo", "delete-rows", "reset-data"):
        yield command, lambda name=command: window.commands[name].trigger()
    yield "save", partial(window.saving.save_to, folder / "long.statpr")
    yield "reopen", partial(window.documents.open, folder / "long.statpr")
    for shape in ((50, 5_000), (5_000, 500)):
        path = write_table(folder / "wide.csv", *shape)
        yield "open {:,} × {:,}".format(*shape), partial(window.documents.open, path)
        yield from drag(app)
        yield "undo", store.undo
    yield "type a covariance", lambda: window.docks["classes"].panel.matrix.edited.emit(1, 0, "2")


def idle_share(seconds=3):
    loop = QEventLoop()
    QTimer.singleShot(1000 * seconds, loop.quit)
    began = time.process_time()
    loop.exec()
    return (time.process_time() - began) / seconds


gc.freeze()  # as the program does
app = Driver(statpr_gui.open_window(), (1600, 900))
with tempfile.TemporaryDirectory() as name:
    longest = max((measure(app, title, act), title) for title, act in actions(app, Path(name)))
idle_share(1)
print("longest hold {:.0f} ms, by {} (goal 100 ms)".format(*longest), f"idle CPU {idle_share():.2%}", sep="\n")
app.discard()
