"""A drag on a table of many features, whose frames take what they can from its start."""

import numpy as np
from PySide6.QtCore import QPoint

from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_core.state.settings import SPACES
from tests.core.datasets import analysed, blobs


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
