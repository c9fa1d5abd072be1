"""Equal scales, and the Fisher plane with its rows held out."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from statpr_core.api.inputs import project_from
from statpr_core.storage.examples import gaussian_project
from statpr_gui.export.scatter import plot_graph, plot_options
from statpr_gui.panels import regions
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.probe import Crosshair

pytestmark = pytest.mark.docks("regions")

CIRCLES = gaussian_project("Circles", ["u", "v"], [("A", [0, 0], np.eye(2), 80), ("B", [9, 0], np.eye(2), 80)])


def noise():
    return project_from(np.random.default_rng(0).standard_normal((40, 1000)), np.arange(40) % 2, None)


def overlap(places):
    """Whether the two classes of the noise share any stretch of LD1."""
    first, second = places[:20, 0], places[20:, 0]
    return max(first.min(), second.min()) < min(first.max(), second.max())


def is_round(lens):
    return lens.x_step == pytest.approx(lens.y_step)


def test_like_spreads_get_equal_scales_until_the_user_says_otherwise(app):
    panel = app.panel("regions")
    assert not is_round(panel.view.lens)  # grams against centimetres
    app.click(panel.equal)
    assert is_round(panel.view.lens)
    app.load(CIRCLES)
    assert is_round(panel.view.lens)
    assert is_round(plot_graph(panel)(app.results, plot_options(panel)).lens(400, 200))
    app.drag(app.handle("regions", 0, 1), 0, -60)
    assert is_round(panel.view.lens)
    app.click(panel.equal)
    assert not is_round(panel.view.lens)
    assert not is_round(plot_graph(panel)(app.results, plot_options(panel)).lens(400, 400))


@pytest.mark.parametrize("frame", [regions.REFITTING_FRAME, 0], ids=["in the frame", "in the background"])
def test_noise_is_drawn_held_out_with_a_switch(app, monkeypatch, frame):
    monkeypatch.setattr(regions, "REFITTING_FRAME", frame)
    app.load(noise())
    panel = app.panel("regions")
    assert overlap(panel.picture.places)
    assert panel.held_out.isChecked()
    assert "fitted without it" in panel.caption.text
    assert panel.picture.wrong.sum() == app.results.held_out.errors
    graph = plot_graph(panel)(app.results, plot_options(panel))
    (points,) = (layer for layer in graph.layers(graph.lens(300, 300)) if isinstance(layer, Markers))
    assert graph.caption.endswith(panel.caption.text)
    assert np.sort(points.places[:, 0]) == pytest.approx(np.sort(panel.picture.places[:, 0]))
    is_open = np.array([points.looks[look][2] == "hollow" for look in points.which])
    assert np.sort(points.places[is_open, 0]) == pytest.approx(np.sort(panel.picture.places[panel.picture.wrong, 0]))
    app.click(panel.held_out)
    assert not overlap(panel.picture.places)
    assert panel.view.lens.contains(np.array([panel.picture.places.min(axis=0), panel.picture.places.max(axis=0)]))
    assert panel.picture.wrong.sum() == app.results.training.errors
    assert "agrees" in panel.caption.text


def test_held_out_rows_are_picked_and_dragged_where_they_are_drawn(app_on):
    app = app_on(noise())
    panel = app.panel("regions")
    before = panel.picture.places
    row = int(before[:, 0].argmax())
    app.click(app.point(panel.view, before[row]))
    crosshair = next(layer for layer in panel.view.layers if isinstance(layer, Crosshair))
    assert crosshair.place == pytest.approx(before[row])
    start = app.handle("regions", 0)
    app.press(start)
    app.move(start + QPoint(40, 0))
    assert (app.handle("regions", 0) - start - QPoint(40, 0)).manhattanLength() <= 1
    moved = (panel.picture.places - before) * panel.view.lens.scale
    assert moved == pytest.approx(np.repeat([[40, 0], [0, 0]], 20, axis=0), abs=0.01)
    app.release(start + QPoint(40, 0))
    assert panel.picture.wrong.sum() == app.results.held_out.errors


def test_iris_is_drawn_as_ever(app_on):
    app = app_on("iris")
    panel = app.panel("regions")
    assert panel.picture.places == pytest.approx(app.results.fisher(app.results.dataset.values))
    assert not panel.held_out.isChecked()
    app.choose(panel.planes, "PCA plane")
    assert not panel.held_out.isEnabled()
