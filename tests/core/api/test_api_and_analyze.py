"""The Python interface and `statpr analyze`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from statpr_core import Problem, fit, validate
from statpr_core.base.resource_paths import resource
from statpr_gui.launcher import main
from tests.core.datasets import awkward, blobs, bundled

IRIS = str(resource("examples", "iris.csv"))
MAIN = str(Path(__file__).parents[3] / "main.py")


def statpr(*arguments, python=()):
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, *python, MAIN, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, timeout=60)


@pytest.mark.parametrize("labels", [[10, 2, -1], ["b", "a10", "a2"], [2.5, 1.0, 0.0], [True, False, False]])
@pytest.mark.parametrize("wrap", [np.array, list, pd.Series])
def test_labels_come_back_as_they_were_given(labels, wrap):
    X, y = blobs(apart=30)
    given = [labels[k] for k in y]
    predicted = fit(X, wrap(given), model="qda").predict(X).tolist()
    assert predicted == given
    assert type(predicted[0]) is type(labels[0])


def test_a_frames_columns_are_matched_by_name():
    X, y = blobs()
    frame = pd.DataFrame(X, columns=["a", "b", "c"]).assign(kind=y)
    fitted = fit(frame, label="kind")
    assert np.allclose(fitted.predict_proba(frame[["c", "kind", "a", "b"]]), fit(X, y).predict_proba(X))
    with pytest.raises(Problem, match="b"):
        fitted.predict(frame[["a", "c"]])


def test_rows_with_a_missing_value_are_left_out_and_the_input_is_untouched():
    X, y = blobs()
    holed = X.copy()
    holed[3, 1] = np.nan
    fitted = fit(holed, y)
    assert np.allclose(fitted.predict_proba(X), fit(np.delete(X, 3, 0), np.delete(y, 3)).predict_proba(X))
    assert fitted.notes
    assert np.isnan(holed).sum() == 1
    with pytest.raises(Problem, match="Row 4"):
        fitted.predict(holed)


def test_a_model_does_not_change_when_its_training_array_does():
    X, y = blobs()
    copy = X.copy()
    fitted = fit(copy, y)
    copy[:] = 0
    assert np.allclose(fitted.predict_proba(X), fit(X, y).predict_proba(X))
    assert fitted.predict(X[:0]).shape == (0,)


@pytest.mark.parametrize(
    "options",
    [
        {"model": "oracle"},
        {"modle": "lda"},
        {"divisor": 2},
        {"priors": {0: 0.5, 1: 0.5}},
        {"priors": {0: 0.5, 1: 0.5, 2: 0.5}},
        {"priors": [0.2, 0.3, 0.5]},
        {"folds": 1},
        {"folds": [3]},
        {"axes": 1},
    ],
    ids=str,
)
@pytest.mark.parametrize("call", [fit, validate])
def test_bad_options_are_refused(call, options):
    with pytest.raises(Problem):
        call(*blobs(), **options)


def test_bad_arrays_are_refused():
    X, y = blobs()
    for bad in [(X, y[1:]), (X, None), (X[:0], y[:0]), (X * 0, y), (X[..., None], y), (X * 1e200, y), (X * 1j, y)]:
        with pytest.raises(Problem):
            fit(*bad)
    for bad in (X[:, :2], [["a", "b", "c"]], X * 1j):
        with pytest.raises(Problem):
            fit(X, y).predict(bad)


def test_analyze_equals_the_api_and_imports_no_qt():
    done = statpr("analyze", IRIS, "--json", "--model", "qda", "--seed", "3", python=("-X", "importtime"))
    assert json.loads(done.stdout)["confusion"] == validate(*bundled("iris"), model="qda", seed=3).confusion.tolist()
    assert not [name for name in ("PySide6", "pyqtgraph", "sklearn", "scipy.stats") if name in done.stderr]


@pytest.mark.parametrize(
    "arguments", [["missing.csv"], [IRIS, "--label", "nothing"], [IRIS, "--priors", "setosa=2"], [IRIS, "--model", "x"]]
)
def test_bad_input_exits_with_2_and_one_message(arguments, capsys):
    with pytest.raises(SystemExit) as ended:
        sys.exit(main(["analyze", *arguments]))
    out, errors = capsys.readouterr()
    messages = [line for line in errors.splitlines() if not line.startswith("usage:")]
    assert (ended.value.code, out, len(messages)) == (2, "", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_the_window_says_so():
    done = statpr()
    assert done.returncode == 2
    assert "display" in done.stderr


@pytest.mark.parametrize("options", [{}, {"model": "qda", "priors": "equal"}, {"model": "naive", "space": "whitened"}])
@pytest.mark.parametrize("name", [*awkward(), "long"])
def test_arrays_and_lists_give_the_same_model(name, options):
    X, y = awkward().get(name) or blobs((5000, 9000), 32)
    y = 10 - 4 * y
    direct, tabled = fit(np.asfortranarray(X), y, **options), fit(X, y.tolist(), **options)
    assert (direct.classes.tolist(), direct.notes) == (tabled.classes.tolist(), tabled.notes)
    assert np.allclose(direct.predict_proba(X), tabled.predict_proba(X), atol=1e-5)
