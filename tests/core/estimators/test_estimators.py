"""The estimators against scikit-learn's own, and inside its tools."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from statpr_core.estimators import Classifier, Projection
from tests.core.datasets import blobs

X, CODES = blobs()
Y = np.array(["a10", "a2", "a1"])[CODES]  # scikit-learn and StatPR sort these differently
FRAME = pd.DataFrame(X, columns=["p", "q", "r"])


@pytest.mark.parametrize("rows", [slice(None), slice(33)], ids=["three", "two"])
@pytest.mark.parametrize("equal", [False, True])
def test_lda_has_scikit_learns_coefficients_and_posteriors(rows, equal):
    X_, y = X[rows], Y[rows]
    count = len(set(y))
    priors = np.arange(1, count + 1) / sum(range(count + 1)) if equal else None
    ours = Classifier(divisor="n", shrinkage=0, priors=priors).fit(X_, y)
    theirs = LinearDiscriminantAnalysis(priors=priors).fit(X_, y)
    assert_array_equal(ours.classes_, theirs.classes_)
    assert_array_equal(ours.predict(X), theirs.predict(X))
    for name in ("coef_", "intercept_", "priors_"):
        assert_allclose(getattr(ours, name), getattr(theirs, name), atol=1e-9)
    for name in ("predict_proba", "decision_function"):
        assert_allclose(getattr(ours, name)(X), getattr(theirs, name)(X), atol=1e-9)


def test_qda_and_logistic_agree_with_scikit_learn():
    ours, theirs = Classifier("qda", divisor="n", shrinkage=0).fit(X, Y), QuadraticDiscriminantAnalysis().fit(X, Y)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-9)
    assert not hasattr(ours, "coef_")
    ours = Classifier("logistic", penalty=0).fit(X, Y == "a2")
    assert_allclose(ours.coef_, LogisticRegression(C=np.inf, tol=1e-10).fit(X, Y == "a2").coef_, atol=1e-5)


@pytest.mark.parametrize(
    "options",
    [
        {"model": "fisher", "axes": 1},
        {"model": "nearest-mean", "space": "whitened"},
        {"model": "logistic"},
        {"model": "perceptron"},
        {"model": "least-squares", "select": "f", "keep": 2},
        {"model": "lda", "reduce": "pca", "components": 2},
    ],
    ids=str,
)
def test_the_coefficients_are_of_the_raw_features_and_decide_as_the_model_does(options):
    raw, new = X * [1, 100, 0.01] + 50, np.random.default_rng(0).normal(size=(300, 3)) * [2, 200, 0.02] + 50
    model = Classifier(**options).fit(raw, Y)
    scores = new @ model.coef_.T + model.intercept_
    assert_allclose(scores, model.decision_function(new), atol=1e-7)
    assert_array_equal(model.classes_[scores.argmax(axis=1)], model.predict(new))


def test_a_linear_svm_of_two_classes_has_coefficients():
    model = Classifier("svm", kernel="linear").fit(X, Y == "a2")
    assert_array_equal(X @ model.coef_[0] + model.intercept_ > 0, model.predict(X))


def test_losses_and_the_positive_class_follow_scikit_learns_order():
    losses = np.array([[0, 1, 9], [4, 0, 1], [1, 7, 0]])
    model = Classifier(losses=losses).fit(X, Y)
    assert_array_equal(model.predict(X), model.classes_[(model.predict_proba(X) @ losses).argmin(axis=1)])
    model = Classifier(threshold=0.1).fit(X[:33], Y[:33])
    assert_array_equal(model.predict(X) == model.classes_[1], model.predict_proba(X)[:, 1] >= 0.1)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (Projection(divisor="n", shrinkage=0), LinearDiscriminantAnalysis()),
        (Classifier(divisor="n", shrinkage=0), LinearDiscriminantAnalysis()),
        (Projection("standardized", divisor="n"), StandardScaler()),
        (Projection("decorrelated", n_components=2), PCA(2)),
        (Projection("whitened"), PCA(whiten=True)),
    ],
    ids=repr,
)
def test_transforms_agree_with_scikit_learn_but_for_signs(ours, theirs):
    found, expected = ours.fit_transform(X, Y), theirs.fit_transform(X, Y)
    found -= found.mean(axis=0)
    assert_allclose(found * np.sign((found * expected).sum(axis=0)), expected, atol=1e-9)


def test_a_projection_gives_its_weights():
    projection = Projection(n_components=1).fit(X, Y)
    assert_allclose((X - projection.mean_) @ projection.components_.T, projection.transform(X), atol=1e-12)
    assert_allclose(Projection("decorrelated").fit(X).eigenvalues_, PCA().fit(X).explained_variance_)


def test_names_and_frames_pass_through():
    frame = FRAME.assign(q=FRAME.q + 9 * CODES).set_axis(np.arange(len(X)) + 7)
    selecting = Classifier("qda", select="f", keep=1).set_output(transform="pandas").fit(frame, Y)
    assert list(selecting.feature_names_in_) == ["p", "q", "r"]
    pd.testing.assert_frame_equal(selecting.transform(frame), frame[["q"]], check_column_type=False)
    assert list(selecting.fit(frame.to_numpy(), Y).get_feature_names_out()) == ["x1"]
    assert list(selecting.get_feature_names_out(["a", "b", "c"])) == ["b"]
    assert list(Projection().set_output(transform="pandas").fit_transform(frame, Y)) == ["fisher1", "fisher2"]
    assert list(Projection("standardized").fit(frame).get_feature_names_out()) == ["p", "q", "r"]
    with pytest.raises(ValueError, match="feature names"):
        Classifier().fit(frame, Y).predict(frame[["r", "q", "p"]])


def test_they_work_in_a_pipeline_a_search_and_a_cross_validation():
    ours = make_pipeline(Projection("whitened"), Classifier(divisor="n", shrinkage=0))
    assert_allclose(cross_val_score(ours, FRAME, Y), cross_val_score(LinearDiscriminantAnalysis(), FRAME, Y))
    grid = {"classifier__k": [1, 3], "projection__space": ["fisher", "standardized"]}
    search = GridSearchCV(make_pipeline(Projection(), Classifier("knn")), grid, scoring="roc_auc", error_score="raise")
    assert search.fit(FRAME, Y == "a2").best_estimator_[-1].parameters_["k"] == search.best_params_["classifier__k"]


def test_what_does_not_apply_is_absent_or_refused():
    assert not hasattr(Classifier("svm"), "predict_proba")
    with pytest.raises(TypeError, match="colour"):
        Classifier(colour="red")
    with pytest.raises(ValueError, match="no option “k”"):
        Classifier(k=3).fit(X, Y)
