"""A drag on a table of many features, whose frames take what they can from its start."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_core.models import transforms
from statpr_core.state.settings import SPACES
from tests.core.datasets import analysed, blobs
from tests.gui.driver import PLOTS, wait_until
from tests.gui.stress.invariants import check


def test_every_plot_and_the_metrics_follow_a_move_and_then_a_reshaping(app):
    app.load(analysed(*blobs((500, 600, 700), 60, apart=0.15), model="qda").project)
    for part, is_moved in ((0, True), (2, False)):
        before, start = app.results, app.handle("regions", 0, part)
        app.press(start)
        for step in (15, 30):
            app.move(start + QPoint(step, step))
            app.settle()
        exact = Results(app.project)
        assert app.results.draft
        assert (app.results.moved_from is before) == is_moved
        for space in SPACES:
            picture = app.window.docks[space].panel.picture
            wanted = space_plane(exact, space).facing(picture.plane)(exact.dataset.values)
            assert picture.results is app.results
            assert np.abs(picture.lens.pixels(picture.places) - picture.lens.pixels(wanted)).max() < 0.05
        counted = app.window.docks["metrics"].panel.scores.held_out.counted
        assert counted.errors != before.held_out.errors
        assert np.abs(counted.confusion - exact.held_out.confusion).sum() <= 2
        app.release(start + QPoint(30, 30))
        app.settle()
        assert app.results.moved_from is None
        assert np.array_equal(app.results.held_out_scores, exact.held_out_scores)


def assert_is_fresh(picture, plane, exact):
    lens = picture.lens
    assert np.abs(lens.pixels(picture.places) - lens.pixels(plane(exact.dataset.values))).max() < 0.05
    assert np.allclose(picture.shapes.covariances, exact.dataset.covariances(plane.project))


@pytest.mark.parametrize("held", ["regions", "whitened"])
def test_a_reshaping_among_many_features_goes_on_without_the_figures_that_need_factoring(app_on, monkeypatch, held):
    project = analysed(*blobs((300, 300, 300), 200, apart=0.15), model="qda").project
    app = app_on(replace(project, view={"regions.held_out": False}))
    panels = {name: app.window.docks[name].panel for name in PLOTS}
    start, may_factor, factor = app.handle(held, 0, 2), threading.Event(), transforms.principal_axes
    monkeypatch.setattr(transforms, "principal_axes", lambda *a, **k: may_factor.wait(20) and factor(*a, **k))
    app.press(start)
    for step in (8, 16, 24):
        QTest.mouseMove(app.window.windowHandle(), start + QPoint(step, step))
        wait_until(app.window.is_current)
        assert [name for name, panel in panels.items() if panel.picture.results is app.results] == [held]
    exact = Results(app.project)
    assert_is_fresh(panels[held].picture, panels[held].picture.plane, exact)
    assert panels["decorrelated"].view in panels["decorrelated"]._dims.values()
    may_factor.set()
    app.settle()
    for name in set(PLOTS) - {held}:
        picture = panels[name].picture
        assert picture.results is app.results
        assert picture.model_layers[1]
        assert panels[name].view not in panels[name]._dims.values()
        assert_is_fresh(picture, panels[name].plane_maker()(exact).facing(picture.plane), exact)
    QTest.mouseMove(app.window.windowHandle(), start + QPoint(30, 30))
    app.release(start + QPoint(30, 30))
    app.settle()
    check(app.window)
    assert not any(panel._dims for panel in panels.values())
