"""A classifier that gives nothing but scores works throughout, and is credited with nothing more."""

import csv
import json

import numpy as np
import pytest

import statpr_core
from statpr_core.analysis.densities import contours
from statpr_core.api.inputs import project_from
from statpr_core.edits.decision_edits import with_reject
from statpr_core.models.classifiers.base import Classifier, Family
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_gui.launcher import main
from tests.gui.driver import cells
from tests.gui.pages import page_of

Y = np.arange(60) % 2
X = np.random.default_rng(0).normal(size=(60, 2)) + 4 * Y[:, None]


class Manhattan(Classifier):
    def __init__(self, sample, priors, settings):
        self.means = sample.means

    def scores(self, rows):
        return -np.abs(rows - self.means[:, None]).sum(axis=2)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(FAMILIES, "manhattan", Family("manhattan", "Manhattan", Manhattan))


def test_the_window_disables_what_needs_a_density_or_posteriors(app):
    regions = app.panel("regions")
    density, shaded = (regions.checks[f"regions.{key}"][0] for key in ("density", "shaded"))
    for key in ("density", "shaded", "truth"):
        app.store.set_view(f"regions.{key}", True)
    app.settle()
    grid = np.linspace(-8, 8, 40)
    assert density.isEnabled()
    assert contours(regions.picture.colouring, 0, grid, grid)

    app.choose(app.window.toolbar.model, "Manhattan")
    assert not density.isEnabled()
    assert not shaded.isEnabled()
    assert "no density" in density.toolTip()
    assert "no posteriors" in shaded.toolTip()
    assert not contours(regions.picture.colouring, 0, grid, grid)

    before = app.results.dataset.means[0]
    app.drag(app.handle("regions", 0), -30, 0)
    assert app.results.dataset.means[0, 0] < before[0]
    assert app.results.held_out.accuracy > 0.7
    for name in app.window.docks:
        app.panel(name)
    decisions = app.panel("decisions")
    for control in (decisions.reject, decisions.matrix, decisions.roc):
        assert not control.isEnabled()
        assert "no posteriors" in control.toolTip()
    terms = page_of(app, "working", "At a point").terms
    assert "Score" in terms.result_table.columns
    assert "Posterior" not in terms.result_table.columns
    assert all(row[-1] for row in cells(terms))

    app.choose(app.window.toolbar.model, "Linear (LDA)")
    assert density.isEnabled()
    assert app.panel("decisions").reject.isEnabled()
    assert "is rejected when" in decisions.reject.toolTip()


def test_a_threshold_set_under_another_model_can_be_taken_back(app):
    app.load(with_reject(app.project, 0.9))
    app.choose(app.window.toolbar.model, "Manhattan")
    assert "no posteriors" in app.panel("regions").caption.text
    for name in app.window.docks:
        app.panel(name)
    assert app.panel("decisions").reject.isEnabled()


def test_one_feature_draws_no_density_curves(app):
    app.load(project_from(X[:, :1], Y, None, model="lda"))
    with_curves = len(app.panel("regions").picture.layers)
    app.choose(app.window.toolbar.model, "Manhattan")
    # Each class loses its density's fill and outline, and its posterior.
    assert len(app.panel("regions").picture.layers) == with_curves - 2 * 3


def test_the_command_line(tmp_path, capsys):
    path, out = str(tmp_path / "rows.csv"), tmp_path / "out.csv"
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([["a", "b", "class"], *([*row, "AB"[k]] for row, k in zip(X, Y, strict=True))])
    assert main(["analyze", path, "--model", "manhattan", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["accuracy"] > 0.95
    assert main(["analyze", path, "--model", "manhattan", "--reject", "0.9"]) == 2
    assert "no posteriors" in capsys.readouterr().err
    assert main(["predict", path, path, "--model", "manhattan", "-o", str(out)]) == 0
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert [row["predicted"] for row in rows[:4]] == list("ABAB")
    assert not [name for name in rows[0] if name.startswith("p:")]


def test_the_api_predicts_but_gives_no_probabilities():
    model = statpr_core.fit(X, Y, model="manhattan")
    assert np.mean(model.predict(X) == Y) > 0.95
    with pytest.raises(statpr_core.Problem, match="no posteriors"):
        model.predict_proba(X)
