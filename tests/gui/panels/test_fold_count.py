import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from statpr_core.api.inputs import project_from


@pytest.mark.docks("metrics")
def test_metrics_shows_the_folds_in_use_and_takes_ten_when_they_are_typed(app_on):
    app = app_on(project_from(np.random.default_rng(0).normal(size=(12, 2)), list("abc") * 4, None))
    panel = app.panel("metrics")
    assert panel.folds.value() == 4
    panel.folds.selectAll()
    QTest.keyClicks(panel.folds, "10")
    QTest.keyClick(panel.folds, Qt.Key.Key_Return)
    app.settle()
    assert panel.folds.value() == 10
    assert "10-fold" in panel.rates_title.text
    app.command("undo")
    assert panel.folds.value() == 4
    app.load("iris")
    assert panel.folds.value() == 10
