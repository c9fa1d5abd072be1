"""Frame times for other gestures and other shapes of data."""

import os
import subprocess
import sys
import time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_gui.shell.workspaces import WORKSPACES
from tests.benchmarks.timing import described, dragged, frames, made_up, opened
from tests.gui.sliding import knob


def report(title, times):
    print(f"{title:58}{described(times)}", flush=True)


def shapes():
    for rows, features, classes, unbalanced in [
        (100_000, 2, 3, False),
        (100_000, 20, 5, False),
        (100_000, 2, 5, True),
        (20_000, 16, 26, False),
        (3_000, 100, 4, False),
        (5_000, 500, 3, False),
        (50, 5_000, 2, False),
    ]:
        for model in ("qda", "lda") if features > 2 else ("qda",):
            app = opened(*made_up(rows, features, classes, unbalanced=unbalanced), model=model)
            title = f"{model}, {rows:,} × {features:,}, {classes} {'unbalanced ' * unbalanced}classes"
            report(title, dragged(app, app.handle("regions", 0)))
            app.discard()


def steps():
    for title, options in (("selection", {"select": "f"}), ("PLS", {"reduce": "pls"})):
        app = opened(*made_up(200, 1_000), model="lda", **options)
        for plot in ("regions", "whitened"):
            report(f"lda after {title}, 200 × 1,000, in the {plot} plot", dragged(app, app.handle(plot, 0)))
        app.discard()


def wide():
    for rows, features in ((5_000, 500), (50, 5_000)):
        app, shape = opened(*made_up(rows, features, 2), model="lda"), f"{rows:,} × {features:,}"
        report(f"two classes, {shape}, in the whitened plot", dragged(app, app.handle("whitened", 0)))
        app.settle()
        report(f"ellipse, {shape}, while the others lag", dragged(app, app.handle("whitened", 0, 2), radius=10))
        app.discard()


def gestures(rows):
    app = opened(*made_up(rows))
    view = app.panel("regions").view
    report(f"ellipse, {rows:,} rows", dragged(app, app.handle("regions", 0, 2), radius=10))
    report(f"mean in the whitened plot, {rows:,} rows", dragged(app, app.handle("whitened", 0)))
    report(f"pan, {rows:,} rows", dragged(app, view.mapTo(app.window, view.area.bottomRight() - QPoint(9, 9))))
    keys = (Qt.Key.Key_Plus, Qt.Key.Key_Minus)
    report(f"zoom, {rows:,} rows", frames(app, lambda step: QTest.keyClick(view, keys[step % 2])))
    app.discard()


def docks(rows=10_000):
    app = opened(*made_up(rows))
    app.command("layout-fisher")
    app.store.set_view("fisher.page", "hand")
    plot = app.panel("fisher").page.plot
    report(f"turning w, {rows:,} rows", dragged(app, plot.mapTo(app.window, plot.area.center() + QPoint(50, 0))))
    app.command("layout-default")
    report(f"prior slider, {rows:,} rows", dragged(app, knob(app.panel("decisions").prior.slider)))
    app.store.set_probe(app.results.sample.mean)
    for name, workspace in WORKSPACES.items():
        app.command(f"workspace-{name}")
        report(f"mean in {workspace.title}, {rows:,} rows", dragged(app, app.handle("regions", 0)))
    app.command("layout-default")
    app.discard()
    for model, parameter in (("knn", "k"), ("parzen", "bandwidth")):
        app = opened(*made_up(rows), model=model)
        slider = app.panel("model").sliders[parameter].slider
        report(f"{parameter} slider, {rows:,} rows", dragged(app, knob(slider), radius=15, angle=3.14159))
        app.discard()


def following(rows=10_000, seconds=4):
    """How often figures that come from the background are renewed in a drag that never rests."""
    app = opened(*made_up(rows), model="knn")
    panel, start, shown = app.panel("metrics"), app.handle("regions", 0), []
    app.press(start)
    began = time.perf_counter()
    while (elapsed := time.perf_counter() - began) < seconds:
        QTest.mouseMove(app.window.windowHandle(), start + QPoint(10 + round(10 * elapsed), round(20 * elapsed % 20)))
        time.sleep(0.008)  # unlike qWait, it lets the other threads run
        QApplication.processEvents()
        if not shown or panel.scores is not shown[-1]:
            shown.append(panel.scores)
    print(f"{f'held-out figures of knn in a drag, {rows:,} rows':58}{(len(shown) - 1) / seconds:7.1f} a second")
    app.release(start)
    app.discard()


if "QT_SCALE_FACTOR" in os.environ:
    app = opened(*made_up(100_000))
    report("mean at twice the pixel density, 100,000 rows", dragged(app, app.handle("regions", 0)))
    app.discard()
else:
    shapes()
    steps()
    wide()
    gestures(10_000)
    gestures(1_000_000)
    docks()
    following()
    subprocess.run([sys.executable, "-m", __spec__.name], env=os.environ | {"QT_SCALE_FACTOR": "2"}, check=True)
