"""What stands beside the accuracy, and the one positive class."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from scipy.stats import binomtest

from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.storage.examples import gaussian_project
from tests.gui.driver import cells
from tests.gui.pages import page_of, turn_to

pytestmark = pytest.mark.docks("metrics")

RARE = gaussian_project("Screening", ["x"], [("well", [0], [[1]], 400), ("ill", [1.2], [[1]], 60)], "lda")


def test_two_classes_lead_with_the_positive_one(app_on):
    app = app_on(RARE)
    panel = app.panel("metrics")
    (tn, fp), (fn, tp) = app.results.held_out.confusion
    assert panel.rates.result_table.rows[0] == "ill · Held out"
    assert [panel.rates.text_at(0, column) for column in (0, 3)] == [f"{tp / 60:.3f}", f"{tn / 400:.3f}"]
    assert panel.headline.errors.text == f"Errors: {fp + fn} of 460"
    assert panel.headline.baseline.text.split() == ["Baseline", "87.0%"]
    assert not panel.headline.at_priors.isVisible()
    assert not panel.loss.isVisible()


def test_typed_priors_and_losses_add_their_figures(app_on):
    app = app_on(with_options(RARE, priors="well=0.3,ill=0.7", losses="0,1;2,0"))
    panel = app.panel("metrics")
    shares = app.results.held_out.confusion * np.array([[0.3 / 400], [0.7 / 60]])
    accuracy, loss = f"{shares.trace():.1%}", f"Expected loss {shares[0, 1] + 2 * shares[1, 0]:.3g}"
    assert panel.headline.at_priors.isVisible()
    assert (panel.headline.at_priors.text, panel.loss.text) == (accuracy, loss)
    assert panel.rates.text_at(1, 1) == f"{shares[1, 1] / shares[:, 1].sum():.3f}"
    assert panel.truth.held_out.value.text == f"{1 - shares.trace():.2%}"
    assert panel.truth.held_out.title.text() == "Held out, at priors"
    assert panel.rates.horizontalScrollBar().maximum() == 0
    precision = f"Precision at the priors {shares[1, 1] / shares[:, 1].sum():.1%}"
    assert app.panel("decisions").expected.text.splitlines() == [f"Accuracy at the priors {accuracy}", precision, loss]


def test_three_panels_share_one_positive_class_which_undo_restores(app):
    def shown():
        choices = (app.panel("metrics").positive, app.panel("decisions").positive, app.panel("working").page.positive)
        return {choice.currentText() for choice in choices}

    app.load(RARE)
    page_of(app, "working", "Metrics, worked out")
    assert shown() == {"ill"}
    app.choose(app.panel("working").page.positive, "well")
    assert shown() == {"well"}
    app.choose(app.panel("decisions").positive, "ill")
    assert shown() == {"ill"}
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert shown() == {"well"}


@pytest.mark.docks("classes")
def test_a_test_file_is_neither_counted_in_n_nor_used_for_choosing(app):
    random, y = np.random.default_rng(0), np.arange(60) % 2
    rows = random.standard_normal((60, 2)) + y[:, None]

    def curve_under(test):
        app.load(replace(project_from(rows, y, None, test=test, model="knn"), view={"compare.page": "k"}))
        return app.panel("compare").chart.curve.held_out

    assert np.array_equal(curve_under((rows[:20], y[:20])), curve_under((rows[:20], 1 - y[:20])))
    assert [line[1] for line in cells(app.panel("classes").list)] == ["30", "30"]
    panel = app.panel("compare")
    assert "within the training rows" in panel.caption.text
    turn_to(app, panel.switch, "Side by side")
    assert panel.sides.table.result_table.columns[-1] == "Test file"
    assert cells(panel.sides.table)[-1][-1] == f"{1 - app.results.held_out.accuracy:.1%}"


def test_at_a_point_has_the_true_posterior_and_names_no_component_after_a_feature(app_on):
    book = gaussian_project("Book", ["x"], [("a", [10], [[36]], 50), ("b", [0], [[36]], 50)])
    app = app_on(with_options(book, priors="a=0.8,b=0.2"))
    page = app.panel("working").page
    app.type_cell(page.coordinates, 0, 0, "4")
    assert cells(page.terms)[0][-1] == "0.751852"
    assert (list(page.coordinates.result_table.columns), list(page.components.result_table.rows)) == (
        ["Raw x", "Std. z"],
        ["1"],
    )
    app.load(book)
    app.type_cell(page.coordinates, 0, 0, "5")
    assert "it is a tie" in page.verdict.text


@pytest.mark.parametrize("tongue", ["en", "ja"])
def test_long_class_names_cut_no_heading_short(open_app, monkeypatch, tongue):
    monkeypatch.setenv("LANGUAGE", tongue)
    app, classes = open_app(), [("no evidence of disease", [0], [[1]], 90), ("invasive carcinoma", [1], [[1]], 30)]
    app.load(with_options(gaussian_project("Screening", ["x"], classes), priors="equal"))
    rates = app.panel("metrics").rates
    for column in range(rates.columnCount()):
        heading = rates.horizontalHeaderItem(column).text()
        assert rates.fontMetrics().horizontalAdvance(heading) + 4 <= rates.columnWidth(column), heading
    assert rates.horizontalScrollBar().maximum() == 0


@pytest.mark.docks("regions")
def test_loaded_data_has_an_interval_beside_the_accuracy_which_follows_a_drag(app):
    def expected():
        held = app.results.held_out
        low, high = binomtest(held.total - held.errors, held.total).proportion_ci(method="wilson")
        return f"95% CI {low:.1%}–{high:.1%}"

    interval = app.panel("metrics").headline.interval
    assert not interval.isVisible()
    app.load("iris")
    before = interval.text
    assert interval.isVisible()
    assert before == expected()
    app.press(app.handle("regions", 1))
    app.move(place := app.handle("regions", 2))
    assert before != interval.text == expected()
    app.release(place)
