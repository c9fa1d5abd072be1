"""A scikit-learn classifier as the model."""

import json
import pickle
import runpy
import zipfile

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression, RidgeClassifier
from sklearn.model_selection import FixedThresholdClassifier, KFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import SVC

from statpr_core import Problem, analyze, compare, fit, validate
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.edits.procedure_edits import with_procedure_kept
from statpr_core.evaluation.results import Results
from statpr_core.export import export_script
from statpr_core.models.classifiers.library.timed_cost import TimedCost
from statpr_core.models.cost import Cost, Size, undeclared_cost
from statpr_core.storage import load_project, save_project
from statpr_core.storage.codec import Decoder, Encoder, UnknownField
from tests.core.datasets import blobs

X, CODES = blobs()
Y = np.array([10, 2, 7])[CODES]
FOLDS = KFold(4, shuffle=True, random_state=1)


@pytest.mark.parametrize(
    "model",
    [
        KNeighborsClassifier(4),
        LogisticRegression(class_weight={10: 9, 2: 1, 7: 3}, tol=1e-10),
        LinearDiscriminantAnalysis(priors=[0.8, 0.1, 0.1]),
        RidgeClassifier(),
        make_pipeline(StandardScaler(), SVC(decision_function_shape="ovo", tol=1e-9)),
    ],
    ids=lambda model: type(model).__name__,
)
def test_held_out_rows_are_scikit_learns_and_the_estimator_is_untouched(model):
    before, result = pickle.dumps(model), validate(X, Y, model=model, cv=FOLDS)
    assert_array_equal(result.predicted, cross_val_predict(model, X, Y, cv=FOLDS))
    if hasattr(model, "predict_proba"):
        for trained, held in FOLDS.split(X):
            expected = clone(model).fit(X[trained], Y[trained]).predict_proba(X[held])
            assert_allclose(result.posteriors[held], expected, atol=1e-6)
    else:
        assert result.posteriors is None
    assert pickle.dumps(model) == before


def test_an_estimators_own_threshold_decides():
    model = FixedThresholdClassifier(LinearDiscriminantAnalysis(), threshold=0.1)
    assert_array_equal(fit(X, Y == 7, model=model).predict(X), model.fit(X, Y == 7).predict(X))


def test_a_pipeline_meets_the_frames_own_columns():
    frame = pd.DataFrame(X, columns=["p", "q", "r"])
    frame.insert(0, "site", pd.Categorical(np.resize([30, 10, 20], len(X))))
    frame.insert(2, "sex", np.where(X[:, 1] > 0, "m", "f"))
    columns = make_column_transformer(
        (StandardScaler(), ["r", "p"]),
        (OneHotEncoder(categories=[[10, 20, 30]]), make_column_selector(dtype_include="category")),
        (OneHotEncoder(), [2]),
    )
    model = make_pipeline(columns, LogisticRegression(tol=1e-10))
    fitted = pickle.loads(pickle.dumps(fit(frame, Y, model=model)))
    assert_allclose(fitted.predict_proba(frame), model.fit(frame, Y).predict_proba(frame), atol=1e-6)


def test_models_that_print_alike_are_compared_apart():
    models = [make_pipeline(FunctionTransformer(f), RidgeClassifier()) for f in (lambda x: x, lambda x: 0 * x)]
    first, second = compare(X, Y, models=models, folds=3)
    assert first["error"] < second["error"]


def test_a_fit_that_did_not_converge_is_noted():
    assert "did not converge" in fit(X, Y, model=LogisticRegression(max_iter=1)).notes[0]
    assert not fit(X, Y, model=LogisticRegression()).notes


@pytest.mark.parametrize("model", [SVC, LinearRegression(), StandardScaler(), 3, ["lda"]], ids=str)
def test_what_is_no_classifier_is_refused(model):
    with pytest.raises(Problem, match="or a scikit-learn classifier"):
        fit(X, Y, model=model)


def test_its_cost_is_the_best_time_seen_at_that_size():
    cost, size = TimedCost(), Size(100, 2, 2)
    assert cost(size, None) == undeclared_cost(size, None)
    for cells, seconds in ((200, 0.5), (180, 0.002), (20, 0.0001)):
        cost.note_fit(cells, seconds)
    cost.note_scores(10, 1e-9)
    cost.note_scores(2000, 0.004)
    assert cost(size, None) == Cost(0.002, 2e-6)
    assert cost(Size(400, 2, 2), None).fit == 0.032


def test_analyze_names_it():
    assert analyze(X, Y, model=SVC(C=2), folds=2).to_dict()["model"] == "SVC(C=2)"


def test_a_file_keeps_all_but_the_model_and_says_so(tmp_path):
    options = {"select": "f", "keep": 2, "folds": 3, "priors": "equal"}
    project = with_procedure_kept(with_options(project_from(X, Y, None, model=SVC(), **options), model="qda"))
    project = with_procedure_kept(with_options(project, model="SVC()"))
    save_project(tmp_path / "a.statpr", project)
    with zipfile.ZipFile(tmp_path / "a.statpr") as archive:
        assert not any(b"SVC" in archive.read(name) for name in archive.namelist())
    opened, expected = load_project(tmp_path / "a.statpr"), project_from(X, Y, None, **options)
    assert (opened.model, opened.validation, opened.priors) == (expected.model, expected.validation, "equal")
    assert ([each.name for each in opened.procedures], opened.view) == (["qda"], {})
    assert "a file cannot keep" in str(Results(opened).fit_notes[-1])


def test_no_file_can_set_the_model():
    settings = project_from(X, Y, None, model=SVC()).model
    stored = json.loads(json.dumps(Encoder()(settings)))
    with pytest.raises(UnknownField):
        Decoder([], None)(stored | {"own": {}}, type(settings), "model")


def test_the_exported_script_asks_for_the_model_and_then_gives_the_same_figures(tmp_path):
    script, project = tmp_path / "a.py", project_from(X, Y, None, model=SVC(C=2), folds=3)
    export_script(script, with_options(with_procedure_kept(with_options(project, model="qda")), model="SVC(C=2)"))
    with pytest.raises(SystemExit, match=r"It was: SVC\(C=2\)"):
        runpy.run_path(str(script))
    script.write_text(script.read_text("utf-8").replace("own_model = None", "own_model = given"), "utf-8")
    ran = runpy.run_path(str(script), {"given": SVC(C=2)})
    assert_array_equal(ran["result"].confusion, Results(project).held_out.confusion)
    assert len(ran["compared"]) == 2
