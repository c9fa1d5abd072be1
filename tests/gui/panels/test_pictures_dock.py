"""The Pictures dock, on the digits."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from statpr_core.edits import setting_edits
from statpr_core.state.settings import Validation
from statpr_core.storage.examples import example
from tests.gui.driver import pixels
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks()

TURN = np.linspace(0, 2 * np.pi, 11)
DRAWINGS = [
    ("0", [np.column_stack([0.5 - 0.2 * np.sin(TURN), 0.5 - 0.35 * np.cos(TURN)])]),
    ("1", [[(0.25, 0.1), (0.2, 0.6)]]),
    ("4", [[(0.6, 0.1), (0.2, 0.62), (0.8, 0.62)], [(0.6, 0.1), (0.6, 0.9)]]),
    ("4", [[(0.3, 0.1), (0.25, 0.55), (0.8, 0.55)], [(0.65, 0.1), (0.65, 0.9)]]),
    ("7", [[(0.25, 0.15), (0.75, 0.15), (0.42, 0.9)]]),
]


@pytest.fixture
def digits(app):
    app.panel("pictures")
    app.load(replace(example("digits"), validation=Validation(folds=2)))
    return app


def stroke(app, pad, places):
    points = [
        pad.mapTo(app.window, QPoint(*(np.array(each) * pad.area.width()).astype(int).tolist())) for each in places
    ]
    app.press(points[0])
    for point in points[1:]:
        app.move(point)
    return points[-1]


def test_drawn_digits_are_recognized_before_the_button_is_released(digits):
    page = page_of(digits, "pictures", "Draw")
    for digit, strokes in DRAWINGS:
        digits.click(page.erase)
        assert (page.verdict.text, digits.store.marks.probe) == ("", None)
        for places in strokes:
            end = stroke(digits, page.pad, places)
            live = page.verdict.text
            digits.release(end)
        assert live == page.verdict.text == f"Decided: {digit}"
        np.testing.assert_array_equal(digits.store.marks.probe, page.classified.row)


def test_a_mistake_is_selected_by_a_click_and_then_reconstructed(digits):
    view = page_of(digits, "pictures", "Misclassified").view
    tiles, held_out = view.gallery.tiles, digits.results.held_out
    assert len(tiles) == held_out.total - np.trace(held_out.confusion)
    digits.click(view.viewport().mapTo(digits.window, view.area_of(2).center()))
    assert digits.store.marks.selection.tolist() == [tiles[2].position]
    digits.key(Qt.Key.Key_Right)
    assert digits.store.marks.selection.tolist() == [tiles[3].position]
    area = view.area_of(3)
    step = area.width() // 8
    painted = pixels(view.viewport())[area.top() + step // 2 :: step, area.left() + step // 2 :: step, 0][:8, :8]
    assert np.corrcoef(painted.ravel(), tiles[3].values)[0, 1] < -0.999

    page = page_of(digits, "pictures", "Reconstruction")
    found = page.reconstruction
    for key, expected in ((Qt.Key.Key_Home, digits.results.sample.mean), (Qt.Key.Key_End, tiles[3].values)):
        QTest.keyClick(page.slider, key)
        digits.settle()
        np.testing.assert_allclose(page.view.gallery.strips[1][1][0].values, expected, atol=1e-8)
    assert page.reconstruction is found
    assert digits.project.view["pictures.components"] == 61  # three pixels are constant


@pytest.mark.docks("regions")
def test_the_means_follow_a_drag(digits):
    digits.store.apply("model", lambda project: setting_edits.with_model(project, name="nearest-mean"))
    page = page_of(digits, "pictures", "Means and Fisher's axes")
    before = np.array([tile.values for tile in page.view.gallery.strips[0][1]])
    digits.drag(digits.handle("regions", 0), 25, 15)
    after = np.array([tile.values for tile in page.view.gallery.strips[0][1]])
    assert (after != before).any(axis=1).sum() == 1
    np.testing.assert_allclose(after, digits.results.dataset.means)
    assert "dragged" in page.caption.text


def test_other_data_says_why_not_until_a_width_is_set(app_on):
    app = app_on("iris")
    panel = app.panel("pictures")
    assert "do not form an image" in panel.message.text()
    assert panel.page.view.gallery is None
    for _ in range(2):
        QTest.keyClick(panel.image_width, Qt.Key.Key_Up)
        app.settle()
    assert (panel.message.text(), panel.page.view.gallery.layout.height) == ("", 2)
