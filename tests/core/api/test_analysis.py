"""`analyze`, and how the public names describe themselves."""

import doctest
import inspect
import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from typing import get_args

import pandas as pd
import pytest

import statpr_core
import statpr_gui
from statpr_core import analyze, estimators, fit, validate
from statpr_core.api.inputs import READING
from statpr_core.api.keywords import ProcedureOptions
from statpr_core.base.resource_paths import resource
from statpr_core.cli.options import OPTIONS
from statpr_core.models.classifiers.registry import parameters_by_name
from statpr_core.models.steps.registry import step_parameters
from statpr_gui.launcher import main

IRIS = resource("examples", "iris.csv")
FRAME = pd.read_csv(IRIS)
LABEL = FRAME.columns[-1]
FUNCTIONS = [each for name in statpr_core.__all__ if inspect.isfunction(each := getattr(statpr_core, name))]
CALLABLES = [*FUNCTIONS, estimators.Classifier, estimators.Projection]


@pytest.mark.parametrize("options", [{}, {"model": "logistic", "select": "stepwise", "positive": "virginica"}])
def test_it_gives_what_the_command_line_prints(options, capsys):
    arguments = ["analyze", str(IRIS), *(f"--{name}={value}" for name, value in options.items())]
    analysis = analyze(FRAME, label=LABEL, **options)
    assert main([*arguments, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    printed["data"]["name"] = "X"
    assert analysis.to_dict() == printed
    assert main(arguments) == 0
    assert f"{analysis}\n" == capsys.readouterr().out.replace("iris.csv", "X", 1)


def test_tables_are_data_frames_of_the_published_figures():
    X = FRAME.iloc[:, :4].to_numpy(copy=True)
    tables = analyze(X, FRAME[LABEL], validation="loo").tables
    X[:] = 0
    assert all(isinstance(each, pd.DataFrame) and each.attrs["title"] for each in tables.values())
    assert tables["confusion"].loc["versicolor", "virginica"] == 2
    assert tables["eigenvalues"].iloc[:, 0].tolist() == pytest.approx([32.192, 0.2854], abs=1e-3)
    assert tables["raw_coefficients"].loc["x4"].abs().tolist() == pytest.approx([2.8105, 2.8392], abs=1e-4)
    assert tables["casewise"].index.tolist() == list(range(1, 151))
    with pytest.raises(KeyError, match="wilks"):
        tables["lambda"]


def test_the_notebook_display_escapes_users_text():
    frame = FRAME.rename(columns={FRAME.columns[0]: "<img src=x>"}).assign(**{"<i>": 1.0})
    html = analyze(frame.iloc[:, [0, 1, 5]], "<script>" + FRAME[LABEL], model="logistic")._repr_html_()
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(html)
    assert "table" in tags
    assert not tags & {"img", "script", "i"}
    assert "&lt;script&gt;setosa" in html


def test_results_read_well():
    X, y = FRAME.iloc[:, :4], FRAME[LABEL]
    assert "3 classes: setosa, versicolor, virginica" in repr(fit(X, y))
    assert "3 of 150 rows wrong\n  accuracy 0.980 (95% interval 0.943 to 0.993)" in repr(validate(X, y))
    assert re.search("accuracy 0.980.*tables: .*wilks", repr(analyze(X, y)), re.DOTALL)


def test_the_keywords_are_the_declared_options():
    declared = {*OPTIONS, *step_parameters(), *parameters_by_name(), *READING}
    own = {"X", "y", "label", "test", "group", "groups", "cv"}
    assert inspect.signature(validate).parameters.keys() == declared | own
    assert estimators.Classifier().get_params().keys() >= {*step_parameters(), *parameters_by_name()}
    defaults = inspect.signature(validate).bind(FRAME, label=LABEL)
    defaults.apply_defaults()
    assert validate(*defaults.args, **defaults.kwargs).errors == 3


def test_each_keyword_has_its_parameters_type():
    def members(hint):
        return {each for inner in get_args(hint) for each in members(inner)} or {hint}

    for name, meanings in (parameters_by_name() | {n: [p] for n, p in step_parameters().items()}).items():
        allowed = {each for p in meanings for each in p.choices or (p.kind, *["auto"] * (p.default is None))}
        assert members(ProcedureOptions.__annotations__[name]) - {bool} == allowed, name


@pytest.mark.parametrize("public", [*CALLABLES, statpr_gui.show, statpr_gui.open_window], ids=lambda f: f.__name__)
def test_help_describes_every_keyword(public):
    parameters = inspect.signature(public).parameters
    assert all(each.kind != each.VAR_KEYWORD and each.annotation is not each.empty for each in parameters.values())
    section = re.search(r"Parameters\n-+\n(.*?)\n\n", inspect.getdoc(public), re.DOTALL)[1]
    assert re.findall(r"^(\w+) : .+\n    \S", section, re.MULTILINE) == list(parameters)


@pytest.mark.parametrize("public", CALLABLES, ids=lambda f: f.__name__)
def test_the_examples_in_help_run(public):
    examples = doctest.DocTestParser().get_doctest(public.__doc__, {}, public.__name__, None, None)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > 1
    assert not failed


def test_the_packages_are_light_typed_and_versioned():
    code = "import sys, statpr_core, statpr_gui; print(*{'sklearn', 'scipy', 'pandas', 'PySide6'} & set(sys.modules))"
    root = Path(statpr_core.__file__).parents[1]
    assert not subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, cwd=root).stdout.strip()
    for package in (statpr_core, statpr_gui):
        assert Path(package.__file__).with_name("py.typed").exists()
        assert re.fullmatch(r"\d+\.\d+\.\d+", package.__version__)
