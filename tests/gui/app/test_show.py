"""`show` gives the window rows of its own."""

import numpy as np
import pandas as pd
import pytest

import statpr_gui
from tests.gui.driver import Driver


@pytest.mark.parametrize("as_frame", [False, True])
@pytest.mark.usefixtures("open_app")
def test_changing_x_afterwards_does_not_change_the_window(as_frame):
    X, y = np.random.default_rng(0).normal(size=(40, 2)), np.arange(40) % 2
    given = X.copy()
    app = Driver(statpr_gui.show(pd.DataFrame(given, copy=False) if as_frame else given, y, block=False), (1000, 700))
    given[:] = 0
    data = app.project.data
    app.discard()
    np.testing.assert_array_equal(np.transpose([data.table[name].values for name in data.features]), X)
