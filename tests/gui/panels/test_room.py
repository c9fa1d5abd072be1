"""Numbers are whole and in sight at 1366 × 768."""

import numpy as np

from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import example
from statpr_gui.panels.shape_matrix import ShapeMatrix
from tests.gui.pages import page_of


def test_the_posteriors_at_a_point_need_no_scrolling(app):
    terms = page_of(app, "working", "At a point").terms
    assert terms.result_table.columns[-1] == "True posterior"
    assert terms.horizontalScrollBar().maximum() == 0


def test_a_model_of_scores_alone_shows_no_prior(app):
    app.load(with_options(example("iris"), model="subspace"))
    terms = page_of(app, "working", "At a point").terms
    assert terms.result_table.columns == ["Projection length", "Whole length", "Score"]


def test_a_wide_covariance_matrix_cuts_no_number_short(app):
    app.load(project_from(np.random.default_rng(0).normal(size=(40, 120)) / 30, ["a", "b"] * 20, None))
    matrix = app.panel("classes").findChild(ShapeMatrix)
    for column in range(3):
        widths = [matrix.fontMetrics().horizontalAdvance(matrix.text_at(row, column)) for row in range(4)]
        assert max(widths) + 6 < matrix.columnWidth(column)
