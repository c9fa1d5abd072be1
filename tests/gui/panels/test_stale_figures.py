"""When a page has nothing to show, nothing stays of what it showed before. EVERY_PAIR=1 tries every page."""

import os
from dataclasses import replace

import pytest

from statpr_core.edits.options import with_options
from statpr_core.edits.row_edits import blank_project
from statpr_core.storage.examples import example
from statpr_gui.panels.registry import DOCKS
from tests.gui.driver import PLOTS
from tests.gui.stress.twin import check_against_twin

EVERY_PAIR = bool(os.environ.get("EVERY_PAIR"))
OPTIONS = {"training": {"model": "logistic"}, "model": {"model": "knn", "reduce": "pca"}}
# Those that have failed.
SOME = {
    "model": [""],
    "assumptions": ["summary"],
    "decisions": [""],
    "statistics": ["casewise"],
    "features": ["spectra"],
}

pytestmark = [] if EVERY_PAIR else pytest.mark.docks()


@pytest.mark.parametrize("name", [spec.name for spec in DOCKS if spec.name not in PLOTS] if EVERY_PAIR else SOME)
def test_a_page_shows_what_a_new_one_would(app_on, name):
    usual = example("digits" if name == "pictures" else "iris")
    usual = with_options(usual, folds=2, **OPTIONS.get(name, {}))
    app, faults = app_on(usual), []
    dock = app.window.docks[name]
    app.panel(name)
    app.window.docks["regions"].close()
    pages = [topic.key for topic in dock.panel.topics()] if hasattr(dock.panel, "switch") else [""]
    for page in pages if EVERY_PAIR else SOME[name]:
        for unusual in unusual_projects(usual):
            for project in (usual, unusual):
                app.store.open(project)
                dock.go_to(page)
                app.settle(120)
            try:
                assert check_against_twin(dock, 30)
            except AssertionError as error:
                faults.append(str(error))
    assert not faults, "\n".join(faults)


def unusual_projects(usual):
    yield replace(blank_project(), model=usual.model)
    if EVERY_PAIR:
        yield with_options(usual, model="poisson", prepare="snv")  # which cannot be fitted
        yield replace(usual, classes=tuple(replace(spec, included=k == 0) for k, spec in enumerate(usual.classes)))
        yield with_options(example("line"), model="perceptron", validation="train")
        yield with_options(example("urns"), model="tree", validation="holdout", select="f", keep=1)


def test_a_problem_of_compare_s_curve_does_not_outlast_its_page(app):
    app.window.docks["compare"].go_to("n")
    app.settle()
    panel = app.panel("compare")
    panel.ask(lambda _: with_options(app.project, model="no such model"), print)
    app.settle()
    assert panel.message.text()
    panel.turn_to("models")
    app.settle()
    assert not panel.message.text()
