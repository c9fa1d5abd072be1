"""What stands beside the accuracy, and the one positive class."""

import numpy as np
from PySide6.QtCore import Qt

from statpr_core.edits.options import with_options
from statpr_core.storage.examples import gaussian_project

RARE = gaussian_project("Screening", ["x"], [("well", [0], [[1]], 400), ("ill", [1.2], [[1]], 60)], "lda")


def test_two_classes_lead_with_the_positive_one(app):
    app.load(RARE)
    panel = app.panel("metrics")
    (tn, fp), (fn, tp) = app.results.held_out.confusion
    assert panel.rates.sheet.rows[0] == "ill · Held out"
    assert [panel.rates.text_at(0, column) for column in (0, 3)] == [f"{tp / 60:.3f}", f"{tn / 400:.3f}"]
    assert panel.headline.errors.text == f"Errors: {fp + fn} of 460"
    assert panel.headline.baseline.text.split() == ["Baseline", "87.0%"]
    assert not panel.headline.at_priors.isVisible()
    assert not panel.loss.isVisible()


def test_typed_priors_and_losses_add_their_figures(app):
    app.load(with_options(RARE, priors="well=0.3,ill=0.7", losses="0,1;2,0"))
    panel = app.panel("metrics")
    shares = app.results.held_out.confusion * np.array([[0.3 / 400], [0.7 / 60]])
    accuracy, loss = f"{shares.trace():.1%}", f"Expected loss {shares[0, 1] + 2 * shares[1, 0]:.3g}"
    assert panel.headline.at_priors.isVisible()
    assert (panel.headline.at_priors.text, panel.loss.text) == (accuracy, loss)
    assert panel.rates.text_at(1, 1) == f"{shares[1, 1] / shares[:, 1].sum():.3f}"
    assert panel.truth.held_out.value.text == f"{1 - shares.trace():.2%}"
    assert panel.rates.horizontalScrollBar().maximum() == 0
    assert app.panel("decisions").expected.text.splitlines() == [f"Accuracy at the priors {accuracy}", loss]


def test_three_panels_share_one_positive_class_which_undo_restores(app):
    def shown():
        choices = (app.panel("metrics").positive, app.panel("decisions").positive, app.panel("working").page.positive)
        return {choice.currentText() for choice in choices}

    app.load(RARE)
    app.choose(app.panel("working").choice, "Metrics, worked out")
    assert shown() == {"ill"}
    app.choose(app.panel("working").page.positive, "well")
    assert shown() == {"well"}
    app.choose(app.panel("decisions").positive, "ill")
    assert shown() == {"ill"}
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert shown() == {"well"}
