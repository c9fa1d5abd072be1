"""What the plots' axes start on, and how they treat one feature and yes/no features."""

import numpy as np
import pytest
from scipy import stats

from statpr_core.api.inputs import project_from
from statpr_gui.plot.line import DensityScale
from tests.gui.driver import pixels

pytestmark = pytest.mark.docks("regions", "raw")

CLASSES = np.arange(60) % 2


def test_a_line_has_a_scale_for_posteriors_and_one_for_densities(app_on):
    app = app_on("line")
    view, rows = app.panel("regions").view, app.results.dataset.values[app.results.dataset.rows.labels == 0]
    assert (view.titles[1], [text for _, text in view.ticks.named_up]) == ("Posterior", ["0", "0.5", "1"])
    (scale,) = (layer for layer in view.layers if isinstance(layer, DensityScale))
    assert scale.top == pytest.approx(0.5 * stats.norm.pdf(0, scale=rows.std(ddof=1)), rel=0.01)
    app.load("coins")
    assert not view.ticks.named_up


def test_the_probe_on_a_line_is_a_small_cross(app_on):
    app = app_on("line")
    view = app.panel("regions").view
    before, on_line = pixels(view), view.point_of(np.array([0.5, 0]))
    app.click(app.point(view, np.array([0.5, 0.6])))
    changed = np.flatnonzero((pixels(view) != before)[:, on_line.x()].any(axis=1))
    assert 8 < np.abs(changed - on_line.y()).max() < 15


@pytest.mark.docks("standardized", "decorrelated")
def test_plots_start_on_features_that_vary(app_on):
    rows = np.random.default_rng(0).normal(size=(60, 4)) * [0, 1, 0, 1]
    app = app_on(project_from(rows, CLASSES, None))
    app.store.set_view("regions.plane", "features")
    names = [app.panel(plot).picture.plane.names for plot in ("regions", "raw", "standardized", "decorrelated")]
    assert names == [("x2", "x4")] * 3 + [("y1", "y2")]
    assert [choice.currentText() for choice in app.panel("raw").axis_choices] == ["x2", "x4"]


@pytest.mark.docks("whitened")
@pytest.mark.parametrize(("codes", "is_yes_no"), [((0, 1), True), ((1, 2), True), ((0, 1, 2), False)])
def test_a_yes_no_feature_has_no_ellipses(app_on, codes, is_yes_no):
    rng = np.random.default_rng(0)
    project = project_from(np.column_stack([rng.choice(codes, 60), rng.normal(size=60)]), CLASSES, None)
    app = app_on(project)
    assert [app.panel(plot).picture.has_ellipses for plot in ("regions", "whitened")] == [not is_yes_no] * 2
    assert len(np.unique(app.panel("raw").picture.places[:, 0].round(9))) == (60 if is_yes_no else len(codes))
