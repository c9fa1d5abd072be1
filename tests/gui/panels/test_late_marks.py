"""The rings on misclassified rows and the metrics, where they come after the frame."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.evaluation.costs import Costs
from statpr_core.storage.examples import example
from statpr_gui.engine.planner import LONG

pytestmark = pytest.mark.docks("regions", "metrics")


def test_the_rings_go_when_the_model_can_no_longer_be_fitted(app, monkeypatch):
    monkeypatch.setattr(Costs, "deciding", LONG)
    app.load(with_options(example("iris"), model="lda"))
    panel = app.panel("regions")
    assert panel.picture.wrong.sum() == 3
    panel.edit("Change steps", lambda project: with_options(project, prepare="snv,log"))
    app.settle()
    assert panel.picture.wrong is None


def test_the_held_out_figures_of_neighbours_follow_a_drag_of_many_rows(app_on, qtbot):
    labels = np.arange(10_000) % 2
    values = np.random.default_rng(0).standard_normal((10_000, 2)) + labels[:, None]
    app = app_on(with_options(project_from(values, labels, None), model="knn", k=5))
    metrics, start = app.panel("metrics"), app.handle("regions", 0)
    before = metrics.scores.held_out.counted.accuracy
    app.press(start)
    app.move(start + QPoint(-80, 60))
    qtbot.waitUntil(lambda: metrics.scores.held_out.counted.accuracy > before + 0.1, timeout=20_000)
    assert app.store.in_gesture
    app.release(start + QPoint(-80, 60))
