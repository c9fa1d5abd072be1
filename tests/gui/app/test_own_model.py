"""A scikit-learn model in the window."""

import doctest

import numpy as np
import pytest
from sklearn.neighbors import NearestCentroid

import statpr_gui
from statpr_core.base.messages import Problem
from statpr_core.storage import load_project
from statpr_gui.labs.draft import LabDraft
from tests.core.datasets import blobs
from tests.gui.answers import answer, name_file
from tests.gui.driver import driven

pytestmark = pytest.mark.usefixtures("open_app")


@pytest.fixture
def own(open_app):
    app = driven(lambda: statpr_gui.show(*blobs(width=2, apart=3), model=NearestCentroid(), block=False))
    yield app
    app.discard()


def test_the_model_follows_a_drag_and_stays_in_the_list(own):
    def centroids():
        return own.panel("regions").picture.results.procedure.classifier.estimator.centroids_

    before, models = centroids(), own.window.toolbar.model
    own.drag(own.handle("regions", 0), 40, 0)
    assert centroids() == pytest.approx(own.results.sample.means)
    assert np.abs(centroids() - before).max() > 0.1
    assert (models.currentText(), models.currentIndex()) == ("NearestCentroid()", 0)
    own.choose(models, "Linear (LDA)")
    assert own.project.own_model is None
    own.choose(models, "NearestCentroid()")
    assert centroids() == pytest.approx(own.results.sample.means)
    own.load("coins")
    assert models.findText("NearestCentroid()") < 0


def test_saving_autosave_and_labs_say_what_they_cannot_keep(own, tmp_path):
    own.drag(own.handle("regions", 0), 40, 0)
    saving, went_on = own.window.saving, []
    saving.autosave.write()
    saving.autosave.workers.finish(saving.autosave.recovery)
    recovered = load_project(saving.autosave.recovery.file)
    with pytest.raises(Problem, match="cannot keep your own model, NearestCentroid"):
        LabDraft(own.window, None, None).add_step()
    assert saving.is_modified
    saving.save_to(tmp_path / "a.statpr", lambda: went_on.append(True))
    own.settle()
    assert not went_on
    assert "except your own model, NearestCentroid()" in answer(own, "OK")
    assert went_on
    means = own.results.sample.means
    for project in (recovered, load_project(tmp_path / "a.statpr")):
        own.load(project)
        assert own.results.sample.means == pytest.approx(means)
        assert "LDA stands in" in str(own.results.fit_notes[-1])


def test_exporting_a_script_says_what_is_left_to_fill_in(own, tmp_path):
    own.command("export-script")
    assert "cannot hold your own model" in answer(own, "OK")
    name_file(own, tmp_path / "a.py")
    assert "own_model = None" in (tmp_path / "a.py").read_text("utf-8")


@pytest.mark.parametrize("public", [statpr_gui.show, statpr_gui.open_window])
def test_the_examples_in_help_run(public):
    examples = doctest.DocTestParser().get_doctest(public.__doc__, {}, public.__name__, None, None)
    assert doctest.DocTestRunner().run(examples).failed == 0
