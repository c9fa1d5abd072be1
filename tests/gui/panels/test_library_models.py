"""The models from scikit-learn in the window: margins, the tree's diagram, and a drag that a slow fit lags behind."""

import threading
import time
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_core.base.progress import checkpoint
from statpr_core.edits.options import with_options
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.cost import Cost
from statpr_core.storage.examples import example
from statpr_gui.plot.layers import Area, Curve, Raster
from statpr_gui.plot.margins import SHOW_MARGINS, draw_margins
from statpr_gui.plot.markers import Markers
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks("regions", "raw", "whitened")


def margins_of(panel):
    return next((parts for overlay, parts in panel.drawings.items() if overlay.draw is draw_margins), [])


def test_support_vectors_are_the_rows_on_or_inside_the_dashed_margins(app):
    regions = app.panel("regions")
    assert not regions.checks[SHOW_MARGINS][0].isEnabled()
    app.choose(app.window.toolbar.model, "Support vector machine")
    app.drag(app.handle("regions", 0), 20, 0)
    shown, parts = regions.picture.colouring, margins_of(regions)
    on_margins = np.vstack([part.places for part in parts if isinstance(part, Curve)])
    assert np.median(np.abs(shown.scores(on_margins).max(axis=0) - 1)) < 0.01
    (rings,) = (part for part in parts if isinstance(part, Markers))
    sample = app.results.sample
    own = shown.scores(sample.values)[sample.labels, np.arange(sample.n_rows)]
    is_ringed = np.isclose(sample.values[:, None], rings.places).all(axis=2).any(axis=1)
    assert is_ringed[own < 0.99].all()
    assert not is_ringed[own > 1.01].any()
    assert margins_of(app.panel("whitened"))
    app.store.set_view(SHOW_MARGINS, False)
    app.settle()
    assert not margins_of(regions)


def test_the_diagram_follows_the_probe_and_other_models_say_why_they_have_none(app):
    page = page_of(app, "working", "Tree diagram")
    assert "Only the decision tree" in page.panel.message.text()
    app.load(with_options(example("iris"), model="tree", depth=2))
    page = page_of(app, "working", "Tree diagram")
    app.store.set_probe(np.array([6.5, 3.0, 5.8, 2.2]))
    app.settle()
    path = [page.tree.drawing.lines_of(node) for node in page.tree.diagram.nodes if node.is_on_path]
    assert [lines[-1] for lines in path] == ["n = 150", "n = 100", "n = 46"]  # as in every textbook
    assert "virginica" in path[-1][0]
    assert not page.panel.message.text()


@pytest.mark.parametrize("steps", [{}, {"reduce": "pca", "components": 3}], ids=["alone", "after a step"])
def test_the_rows_follow_a_drag_while_a_slow_fit_has_yet_to_end(app, monkeypatch, steps):
    may_end, tree = threading.Event(), FAMILIES["tree"]

    def fit(*arguments):
        while not may_end.wait(0.005):
            checkpoint()
        return tree.fit(*arguments)

    monkeypatch.setitem(FAMILIES, "tree", replace(tree, fit=fit, cost=lambda *_: Cost(1.0, 1e-6)))
    may_end.set()
    app.load(with_options(example("iris"), model="tree", **steps))
    app.add_panels("model", "working")
    regions = app.panel("regions")
    plot = "raw" if steps else "regions"  # so that the regions plot is not the one that holds its plane
    start = app.handle(plot, 0)
    app.press(start)
    may_end.clear()
    for step in (15, 30, 45):
        QTest.mouseMove(app.window.windowHandle(), start + QPoint(step, 0))
        deadline = time.monotonic() + 20
        while abs(app.handle(plot, 0).x() - start.x() - step) > 2 or regions.picture.results is not app.results:
            assert time.monotonic() < deadline, "the drag waited for the fit"
            QApplication.processEvents()
    old, veil = regions.view.layers[:2]
    assert (type(old), type(veil)) == (Raster, Area)
    may_end.set()
    app.settle()
    assert regions.view.layers[0] is not old
    app.release(start + QPoint(45, 0))
    assert not regions.picture.model_lags
    assert not isinstance(regions.view.layers[1], Area)
