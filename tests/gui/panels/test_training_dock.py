"""The player of training's steps, and logistic regression's table in the window."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt

from statpr_core.base.messages import Note
from statpr_core.edits.options import with_options
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.classifiers.training import GaussianComponent, Training, TrainingState
from statpr_core.storage.examples import example, gaussian_project
from statpr_gui.widgets import player
from tests.core.datasets import analysed, blobs
from tests.gui.driver import pixels
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks("regions")
APART = [("A", [0, 0], np.eye(2), 20), ("B", [9, 0], np.eye(2), 20)]


def decided(page, model):
    return model.rule(model.procedure.scores(page.run.results.dataset.values))


def test_the_perceptron_steps_on_and_back_and_plays_to_the_end(app, qtbot, monkeypatch):
    monkeypatch.setattr(player, "STEP_MS", (1, 1))
    app.load(analysed(*blobs((20, 20), 2, seed=1, apart=3), validation="holdout").project)
    panel = app.panel("training")
    assert not panel.page.isVisible()
    app.click(panel.buttons["perceptron"])
    page, labels = panel.page, np.repeat([0, 1], 20)
    assert not page.player.back.isEnabled()
    app.click(page.player.step)
    first = pixels(page.plot)
    app.click(page.player.step)
    (row,) = page.step.rows
    assert decided(page, page.step.before)[row] != labels[row]
    assert "w ← w + y z" in page.formula.shown()[0]
    assert (pixels(page.plot) != first).any()
    app.click(page.player.back)
    assert (pixels(page.plot) == first).all()

    app.click(page.player.play)
    qtbot.waitUntil(lambda: not page.player.timer.isActive())
    app.settle()
    assert not page.player.step.isEnabled()
    assert page.run.training.objectives[-1] == 0
    assert all(
        (decided(page, page.step.model) == labels)[own].all() for own in app.results.dataset.rows.training_slices
    )


def test_logistic_regression_ends_at_the_model_and_follows_a_drag(app):
    app.choose(app.window.toolbar.model, "Logistic regression")
    page = app.panel("training").page
    page.player.slider.setFocus()
    app.key(Qt.Key.Key_End)
    before = page.run.training.objectives
    assert (np.diff(before) < 0).all()
    assert (decided(page, page.step.model) == app.results.decided).all()
    app.drag(app.handle("regions", 0), 25, 0)
    assert page.run.results is app.results
    assert page.run.training.objectives[-1] != pytest.approx(before[-1])

    odds = page_of(app, "working", "Odds ratios")
    assert "Odds ratio" in odds.table.result_table.columns
    assert "deviance" in odds.caption.text()
    app.choose(app.window.toolbar.model, "Least squares")
    assert "Only logistic regression" in app.panel("working").message.text()
    assert not len(odds.table.result_table.rows)


@pytest.mark.parametrize("width", [1, 2, 4])
def test_components_are_drawn_where_their_rows_are(app, monkeypatch, width):
    def training(sample, priors, settings):
        parts = [
            GaussianComponent(k, 1, sample.means[k], sample.residuals[own] / 5) for k, own in enumerate(sample.slices)
        ]
        shares = 1.0 * (sample.labels == np.arange(2)[:, None])
        drawn = TrainingState(Note("e", "E"), None, components=tuple(parts), responsibilities=shares)
        return Training("ln L", np.arange(2.0), [TrainingState(Note("start", "Start"), None), drawn].__getitem__)

    monkeypatch.setitem(FAMILIES, "naive", replace(FAMILIES["naive"], training=training))
    app.load(analysed(*blobs((25, 25), width), model="naive", space="whitened").project)
    page = app.panel("training").page
    bare = pixels(page.plot)
    app.click(page.player.step)
    places, component = page.run.plane(app.results.sample.rows_of(1)), page.step.components[1]
    np.testing.assert_allclose(component.mean, places.mean(axis=0), atol=1e-9)
    np.testing.assert_allclose(component.root.T @ component.root, np.cov(places.T, ddof=0), atol=1e-9)
    assert (pixels(page.plot) != bare).any()


def test_the_plot_follows_the_plane_of_the_regions(app_on):
    app = app_on(with_options(example("iris"), model="logistic", folds=2))
    page = app.panel("training").page
    app.choose(app.panel("regions").planes, "PCA plane")
    assert page.plot.titles == ("PC1", "PC2")


def test_the_caption_follows_a_drag_and_names_the_sign_of_each_class(app):
    app.load(with_options(gaussian_project("Apart", ["x", "y"], APART), model="perceptron"))
    page, start = app.panel("training").page, app.handle("regions", 1)
    assert "no row is wrong" in page.caption.text()
    assert "y is positive for “B” and negative for “A”" in page.caption.text()
    app.press(start)
    app.move(onto := app.handle("regions", 0))
    assert "Rows are still wrong" in page.caption.text()
    app.release(onto)
