"""The rings of misclassified rows, and the shape of new samples."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QColor

from statpr_core.api.inputs import project_from
from statpr_gui.base.marker_shapes import HOURGLASS, marker_icon
from tests.gui.driver import pixels

pytestmark = pytest.mark.docks("regions")


def test_a_crowd_of_errors_keeps_its_colours(app_on):
    rng = np.random.default_rng(0)
    rows = np.vstack([rng.normal(size=(600, 2)), [[-20, -20], [20, 20]]])
    app = app_on(project_from(rows, np.arange(602) % 3, None))
    panel = app.panel("regions")
    assert panel.picture.wrong.sum() > 300
    panel.view.tools.remove(panel.handles)
    panel.view.show_layers(replace(panel.picture, model_lags=True).layers)
    middle = panel.view.point_of(np.zeros(2))
    crowd = pixels(panel.view)[middle.y() - 10 : middle.y() + 10, middle.x() - 10 : middle.x() + 10].reshape(-1, 3)
    colours = np.array(
        [QColor(name).getRgb()[:3] for name in (panel.view.theme.ink, *(c.colour for c in app.project.classes))]
    )
    nearest = np.abs(crowd[:, None] - colours).sum(axis=2).argmin(axis=1)
    ink, *classes = np.bincount(nearest) / len(nearest)
    assert ink < 0.03
    assert min(classes) > 0.1


def test_no_class_has_the_shape_of_new_samples(qapp):
    def image(marker):
        return marker_icon(marker, "#000000").pixmap(32).toImage()

    assert all(image(marker) != image(HOURGLASS) for marker in range(100))
