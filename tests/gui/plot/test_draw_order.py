"""A drag's frame of very many rows, against the picture in which every row is written."""

import numpy as np
import pytest

from statpr_core.edits import shape_edits
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_gui.base.theme import LIGHT
from statpr_gui.plot.draw_order import Uncovered
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.points import places_of, point_layers
from tests.core.datasets import analysed, blobs


@pytest.fixture(scope="module")
def reshaped():
    X, y = blobs((90_000, 60_000, 300), 2, apart=1.0)
    X[[5, 100_001]] += [[9.0, 0], [0, -8]]
    start = analysed(X, y, model="qda")
    return Results(shape_edits.reshaped(start.dataset, 1, space_plane(start, "raw"), np.array([[1.3, 0.4], [0, 0.6]])))


def pictures(results, space, zoom=1):
    plane = space_plane(results, space)
    places, wrong = places_of(results.dataset, plane), results.decided != results.dataset.rows.labels
    lens = Lens(200, 160).fitted([places.min(axis=0), places.max(axis=0)], margin=1.1 / zoom)
    return [point_layers(results.dataset, plane, lens, LIGHT, wrong, draft=draft)[0].pixels for draft in (True, False)]


@pytest.mark.parametrize("space", ["raw", "whitened"])
def test_a_draft_passes_over_only_rows_that_lie_under_others(reshaped, space):
    draft, whole = pictures(reshaped, space)
    rows = reshaped.dataset.rows
    assert min(len(each.indices) for each in rows.memo.values() if isinstance(each, Uncovered)) < len(rows) / 3
    assert not draft[whole == 0].any()
    # A row may give way to one in the next pixel, but none is lost from sight, however far out it lies.
    near = [np.roll(draft, (down, across), (0, 1)) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    assert np.any(near, axis=0)[whole != 0].all()
    assert np.mean(draft[whole != 0] != 0) > 0.97
    assert np.mean(draft[whole != 0] == whole[whole != 0]) > 0.9


def test_close_up_a_draft_has_every_row(reshaped):
    np.testing.assert_array_equal(*pictures(reshaped, "raw", zoom=30))
