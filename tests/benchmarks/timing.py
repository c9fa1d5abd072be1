"""Made-up data, and the time from an input event until the window has repainted."""

import time

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import statpr_gui
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from tests.gui.driver import Driver

FRAMES = 60


def made_up(rows, features=2, classes=3, *, unbalanced=False):
    random = np.random.default_rng([rows, features, classes])
    shares = 0.25 ** np.arange(classes) if unbalanced else np.ones(classes)
    y = random.choice(classes, rows, p=shares / shares.sum())
    X = random.standard_normal((rows, features))
    for k in range(classes):
        mixing = np.eye(features) + random.uniform(-0.5, 0.5, (features, features)) / features**0.5
        X[y == k] = X[y == k] @ mixing + random.normal(0, 2.5 / features**0.5 * classes**0.3, features)
    return X, y


def opened(X, y, **options):
    app = Driver(statpr_gui.open_window(), (1600, 900))
    app.store.open(with_options(project_from(X, y, None), **{"model": "qda"} | options))
    app.settle(600)
    return app


def frames(app, act, count=FRAMES):
    """Milliseconds for each call of act(step) to reach the screen."""
    times = []
    for step in range(count + 4):
        QTest.qWait(8)
        began = time.perf_counter()
        act(step)
        QApplication.processEvents()
        while not app.window.is_current():
            time.sleep(0.0001)
            QApplication.processEvents()
        QApplication.processEvents()
        times.append(1e3 * (time.perf_counter() - began))
        if step > 10 and sum(times) > 8000:
            break
    return np.array(times[4:])


def dragged(app, start, radius=30, angle=0.2):
    """A drag round a circle, by this angle a frame."""

    def move(step):
        turn = np.exp(1j * angle * (step + 1)) - 1
        QTest.mouseMove(app.window.windowHandle(), start + QPoint(round(radius * turn.real), round(radius * turn.imag)))

    app.press(start)
    times = frames(app, move)
    assert app.store.in_gesture or app.project.view, "the drag took hold of nothing"
    app.store.cancel_gesture()
    app.release(start)
    return times


def described(times):
    return f"{np.median(times):7.1f} ms   p95 {np.percentile(times, 95):6.1f}"
