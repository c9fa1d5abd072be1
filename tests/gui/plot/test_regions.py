import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from statpr_core.api.inputs import project_from
from statpr_core.edits import setting_edits
from statpr_core.models.decision_rule import winners
from statpr_core.storage.examples import example
from statpr_gui.plot.layers import Patches, Raster, Segments
from statpr_gui.plot.region_grid import fill_palette
from tests.gui.driver import PLOTS, pixels

pytestmark = pytest.mark.docks("regions", "raw")


def plotting_area(view):
    area = view.area
    return pixels(view.viewport())[area.top() : area.bottom() + 1, area.left() : area.right() + 1]


def only(app, kind):
    """The regions plot with its first layer of one kind, and nothing over it."""
    view = app.panel("regions").view
    view.tools = []
    view.show_layers([next(layer for layer in view.layers if isinstance(layer, kind))])
    return plotting_area(view)


def fill_colours(app):
    colours = tuple(spec.colour for spec in app.results.dataset.classes)
    palette = fill_palette(colours, app.panel("regions").view.theme)[:, -1]
    return np.array([QColor.fromRgb(int(colour)).getRgb()[:3] for colour in palette])


@pytest.mark.docks("whitened")
@pytest.mark.parametrize("model", ["qda", "lda", "naive", "nearest-mean", "fisher"])
@pytest.mark.parametrize("space", ["raw", "whitened"])
def test_the_colour_under_a_point_is_the_models_prediction(app_on, model, space):
    app = app_on(setting_edits.with_model(example("coins"), name=model, space=space))
    lens, fill = app.panel("regions").view.lens, only(app, Raster)
    columns, rows = lens.pixels(app.results.dataset.values).astype(int).T
    # Judged at the centre of the pixel that holds each point.
    predicted = winners(app.results.procedure.scores(lens.places(np.column_stack([columns, rows]) + 0.5)))
    np.testing.assert_array_equal(fill[rows, columns], fill_colours(app)[predicted])
    assert (predicted == app.results.decided).mean() > 0.99


@pytest.mark.parametrize("model", ["lda", "logistic", "least-squares"])
def test_in_a_drag_straight_regions_are_filled_to_the_pixel(app_on, model):
    app = app_on(setting_edits.with_model(example("coins"), name=model))
    start, view = app.handle("regions", 0), app.panel("regions").view
    app.press(start)
    app.move(start + QPoint(25, -15))
    fill = only(app, Patches)
    rows, columns = np.indices(fill.shape[:2]).reshape(2, -1)
    predicted = winners(app.results.procedure.scores(view.lens.places(np.column_stack([columns, rows]) + 0.5)))
    assert len(set(predicted)) > 1
    # Qt rounds a polygon's corners to a 64th of a pixel.
    assert (fill[rows, columns] != fill_colours(app)[predicted]).any(axis=1).sum() < 50
    app.release(start)


@pytest.mark.parametrize("zoom", [1, 1e3, 1e7])
def test_the_boundary_is_crisp_and_on_the_edge_of_the_fill_at_any_zoom(app, zoom):
    view = app.panel("regions").view
    inside, outside = app.results.dataset.means[:2]
    for _ in range(60):
        middle = (inside + outside) / 2
        inside, outside = (
            (middle, outside) if app.results.procedure.scores(middle[None]).argmax() == 0 else (inside, middle)
        )
    view.set_lens(view.lens.moved_to(inside, np.array([view.lens.x_step, view.lens.y_step]) / zoom))
    view.lens_changed.emit(True)
    app.settle()
    ends = view.lens.pixels(next(layer for layer in view.layers if isinstance(layer, Segments)).ends).reshape(-1, 2)
    assert np.linalg.norm(ends - view.lens.middle, axis=1).min() < 1.5
    fill = only(app, Raster)
    for x, y in ends[(np.abs(ends - view.lens.middle) < view.lens.middle - 3).all(axis=1)].astype(int)[::20]:
        assert len(np.unique(fill[y - 2 : y + 3, x - 2 : x + 3].reshape(-1, 3), axis=0)) > 1


def test_the_caption_owns_up_to_a_slice(app_on):
    app = app_on(setting_edits.with_model(example("wine"), name="lda"))
    panel = app.panel("regions")
    assert panel.view.titles == ("LD1", "LD2")
    assert "100%" in panel.caption.text
    app.choose(panel.planes, "Feature pair")
    assert not panel.picture.wrong.any()
    assert f"{90 / 178:.1%}" in panel.caption.text
    assert "slice" in panel.caption.text
    app.click(panel.checks["regions.refit"][0])
    assert "Refitted" in panel.caption.text
    assert not panel.picture.wrong.any()


def test_shading_is_paler_where_the_model_doubts(app):
    app.click(app.panel("regions").checks["regions.shaded"][0])
    lens, fill, means = app.panel("regions").view.lens, only(app, Raster), app.results.dataset.means
    sure, doubtful = (fill[int(y), int(x)] for x, y in lens.pixels([means[0], means.mean(axis=0)]))
    assert sure.sum() < doubtful.sum()


def test_every_row_of_a_large_table_is_drawn_and_no_class_hides_another(app_on):
    random = np.random.default_rng(0)
    X, y = random.standard_normal((200_000, 2)), np.repeat([0, 1], [150_000, 50_000])
    app = app_on(project_from(X, y, None))
    panel = app.panel("raw")
    raster = next(layer for layer in panel.view.layers if isinstance(layer, Raster)).pixels[1:, 1:]
    columns, rows = panel.view.lens.pixels(X).astype(int).T
    assert (raster[rows, columns] != 0).mean() > 0.9999
    near = (np.abs(X) < 1).all(axis=1)
    core = np.unique(rows[near] * raster.shape[1] + columns[near])
    share = (raster.ravel()[core] == QColor(app.project.classes[1].colour).rgba()).mean()
    assert share == pytest.approx(0.25, abs=0.1)


@pytest.mark.docks(*PLOTS)
@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e9, 0), (1, 1.7e9)])
def test_the_picture_does_not_depend_on_units_or_offsets(app, scale, offset):
    X, y = app.results.dataset.values.round(3), app.results.dataset.rows.labels
    pictures = []
    for values in (X, X * scale + offset):
        app.load(project_from(values, y, None))
        pictures.append(plotting_area(app.panel("whitened").view))
        assert all(app.panel(name).picture for name in PLOTS)
    assert (np.abs(pictures[0] - pictures[1]).max(axis=2) > 40).mean() < 0.002
    app.drag(app.handle("raw", 0), 10, 0)
    assert app.results.dataset.means[0, 0] > values[y == 0, 0].mean()


@pytest.mark.parametrize("axes", [[2, 1, 1], [True, 2], [1.0, 2], [1, 9], "12"])
def test_saved_axes_that_are_no_pair_of_features_give_the_first_two(app_on, axes):
    app = app_on("iris")
    app.store.set_view("regions.plane", "features")
    for plot in ("regions", "raw"):
        app.store.set_view(f"{plot}.axes", axes)
        assert app.panel(plot).view.titles == app.project.data.features[:2]
        assert app.panel(plot).picture.plane.names == app.project.data.features[:2]
