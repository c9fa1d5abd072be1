"""Copying the tables of the window."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from statpr_core.evaluation.result_table import ResultTable

pytestmark = pytest.mark.docks("classes")


def test_a_large_chart_is_copied_whole_without_holding_the_window(app):
    chart, cells = app.panel("distributions").chart, np.arange(30_000.0).reshape(300, 100)
    chart.result_table = ResultTable("", [*map(str, range(300))], [*map(str, range(100))], cells)
    QApplication.clipboard().setText("before")
    chart.actions()[0].trigger()
    assert QApplication.clipboard().text() == "before"
    app.settle()
    assert np.array_equal(np.loadtxt(QApplication.clipboard().text().splitlines()[1:])[:, 1:], cells)


def test_the_list_of_classes_is_copied_with_their_numbers(app):
    app.panel("classes").list.copy()
    lines = [line.split("\t")[:2] for line in QApplication.clipboard().text().splitlines()[1:]]
    assert lines == [["1", "Copper"], ["2", "Brass"], ["3", "Silver"]]
