"""The examples of docs/architecture.md, run as they are printed."""

import json
import re
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from statpr_core import fit, validate
from statpr_core.formats import read_table
from statpr_core.formats import registry as formats
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.steps.registry import STEPS
from statpr_gui.launcher import main
from tests.core.datasets import bundled

ROOT = Path(__file__).parents[3]
IMPORTS = {
    "statpr_core.models.classifiers.base": "Classifier Family Floats ModelSettings Parameter Sample log_priors_in",
    "statpr_core.models.steps.base": "Recipe Step StepKind",
    "statpr_core.base.messages": "phrase",
    "statpr_core.formats.columnar": "Declared Layout RowSource columnar_source",
    "statpr_core.formats.registry": "Format Path ReadOptions",
    "statpr_gui.panels.base": "Panel Scheduler",
    "statpr_gui.widgets.labels": "Readout",
}


@pytest.fixture
def page():
    names = {name: getattr(import_module(module), name) for module, each in IMPORTS.items() for name in each.split()}
    names["np"] = np
    for block in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "architecture.md").read_text("utf-8"), re.DOTALL):
        exec(block, names)
    return names


def test_the_classifier_works_in_the_window_and_the_api(page, monkeypatch, open_app):
    monkeypatch.setitem(FAMILIES, "manhattan", page["MANHATTAN"])
    assert validate(*bundled("iris"), model="manhattan").accuracy > 0.8
    assert open_app(model="manhattan").results.held_out.accuracy > 0.8


def test_the_step_gets_an_option(page, capsys):
    X, y = bundled("iris")
    STEPS.insert(1, page["CLIPPING"])
    try:
        clipped = X.clip(*np.quantile(X, [0.1, 0.9], axis=0))
        assert np.allclose(fit(X, y, clip=0.1).predict_proba(X), fit(clipped, y).predict_proba(clipped))
        assert main(["analyze", str(ROOT / "resources" / "examples" / "iris.csv"), "--clip", "0.1", "--json"]) == 0
    finally:
        STEPS.remove(page["CLIPPING"])
    assert json.loads(capsys.readouterr().out)["parameters"]["clip"] == 0.1


def test_the_panel_follows_the_project(page, app, qtbot):
    panel = page["SizePanel"]("size", app.window.scheduler)
    qtbot.addWidget(panel)
    app.window.scheduler.set_visible(panel, True)
    app.load("iris")
    app.window.scheduler.set_visible(panel, False)
    assert panel.readout.text == "150"


def test_the_format_gets_roles_like_any_other(page, monkeypatch, tmp_path):
    monkeypatch.setattr(formats, "FORMATS", (page["COLUMNS"], *formats.FORMATS))
    (tmp_path / "a.columns").write_text("#columns\nmass 1.5 2.5 3.25 4\nclass a a b b\n")
    loaded = read_table(tmp_path / "a.columns")
    assert (loaded.roles.features, loaded.roles.label) == (("mass",), "class")
    assert loaded.table["mass"].values.tolist() == [1.5, 2.5, 3.25, 4]
