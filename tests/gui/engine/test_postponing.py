"""Long work waits for a drag's release, and is then of the state that the drag left."""

import threading

from statpr_core.base.progress import checkpoint
from statpr_gui.panels.features import sizes
from tests.gui.driver import wait_until


def test_work_that_began_between_two_drags_is_not_taken_for_the_second_s(app, monkeypatch):
    app.window.docks["features"].go_to("size")
    app.settle()
    page, may_end, automatic = app.panel("features").page, threading.Event(), sizes._automatic

    def held(*arguments, **keywords):
        while not may_end.wait(0.001):
            checkpoint()
        return automatic(*arguments, **keywords)

    monkeypatch.setattr(sizes, "_automatic", held)
    with monkeypatch.context() as impatient:
        impatient.setattr(app, "settle", lambda: wait_until(app.window.is_current))
        for _ in range(2):
            app.drag(app.handle("regions", 0), 20, 10)
    may_end.set()
    app.settle()
    assert page._automatic[0].results.project.classes == app.project.classes
