"""The rings on misclassified rows, where they come after the frame."""

from statpr_core.edits.options import with_options
from statpr_core.evaluation.costs import Costs
from statpr_core.storage.examples import example
from statpr_gui.engine.planner import LONG


def test_the_rings_go_when_the_model_can_no_longer_be_fitted(app, monkeypatch):
    monkeypatch.setattr(Costs, "deciding", LONG)
    app.load(with_options(example("iris"), model="lda"))
    panel = app.panel("regions")
    assert panel.picture.wrong.sum() == 3
    panel.edit("Change steps", lambda project: with_options(project, prepare="snv,log"))
    app.settle()
    assert panel.picture.wrong is None
