"""The models from scikit-learn, against scikit-learn itself, and the adapter around any of its classifiers."""

import pickle
import subprocess
import sys
import threading
import warnings

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from statpr_core import Problem, fit, validate
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.library import forest, network, svm
from statpr_core.models.classifiers.library.calling import quietly
from statpr_core.models.classifiers.library.own_model import estimator_family
from statpr_core.models.classifiers.library.rows import TrainingRows
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.settings import ModelSettings
from statpr_core.working.tree import TreeDiagram
from tests.core.datasets import analysed

MODELS = ("svm", "tree", "forest", "network")


def classes(counts=(60, 40, 50), seed=0):
    y = np.repeat(np.arange(len(counts)), counts)
    return np.random.default_rng(seed).normal(size=(len(y), 2)) + 1.5 * np.c_[np.cos(2 * y), np.sin(2 * y)], y


def sample_of(X, y):
    return Sample.of(X, y, ("a", "b"), tuple(map(str, range(y.max() + 1))))


def wrapped(estimator, X, y, priors):
    return estimator_family(estimator).fit(sample_of(X, y), np.array(priors), ModelSettings("own"))


NEW = classes((300, 300, 300), seed=1)[0]


def test_the_library_is_imported_by_the_first_fit_and_no_sooner():
    code = (
        "import sys, statpr_core, statpr_gui.app.application; X, y = [[0.], [1], [2], [4]], [0, 0, 1, 1]\n"
        "statpr_core.fit(X, y); assert 'sklearn' not in sys.modules\n"
        "statpr_core.fit(X, y, model='tree'); assert 'sklearn' in sys.modules"
    )
    assert not subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stderr


@pytest.mark.parametrize("kernel", ["rbf", "linear", "poly"])
def test_two_classes_have_the_decision_values_and_support_vectors_of_svc(kernel):
    X, y = classes((60, 40))
    X = 3 * X + 5
    model = analysed(X, y, model="svm", kernel=kernel, cost=2, gamma=0.05, space="raw").procedure
    oracle = SVC(C=2, kernel=kernel, gamma=0.05, coef0=1, tol=1e-6).fit(X - X.mean(axis=0), y)
    assert model.scores(X)[1] == pytest.approx(oracle.decision_function(X - X.mean(axis=0)), abs=0.02)
    results = analysed(X, y, model="svm", kernel=kernel, cost=2, gamma=0.05, space="raw")
    assert {*map(tuple, results.sample.values[model.classifier.support_vectors])} == {*map(tuple, X[oracle.support_])}
    if form := model.classifier.as_linear:
        assert form.weights @ X.T + form.constants[:, None] == pytest.approx(model.scores(X))
    assert (form is not None) == (kernel == "linear")


def test_many_classes_are_decided_by_the_votes_of_svc():
    X, y = classes((30,) * 6)
    oracle = SVC(gamma=2, tol=1e-6, decision_function_shape="ovo").fit(X, y)
    wins, (first, second) = oracle.decision_function(NEW) > 0, np.triu_indices(6, 1)
    votes = wins @ np.eye(6)[first] + ~wins @ np.eye(6)[second]
    decided = fit(X, y, model="svm", gamma=2, space="raw").predict(NEW)
    assert np.mean(votes[np.arange(len(NEW)), decided] == votes.max(axis=1)) > 0.995


def test_a_tree_and_its_diagram_are_those_of_cart():
    X, y = classes()
    results = analysed(X, y, model="tree", depth=2)
    oracle, diagram = DecisionTreeClassifier(max_depth=2, random_state=0).fit(X, y), TreeDiagram.of(results, X[0])
    assert (results.procedure.scores(NEW).argmax(axis=0) == oracle.predict(NEW)).all()
    assert [node.counts.sum() for node in diagram.nodes] == oracle.tree_.n_node_samples.tolist()
    assert [node.is_on_path for node in diagram.nodes] == oracle.decision_path(X[:1]).toarray()[0].tolist()
    assert float(diagram.nodes[0].question[1][1:]) == pytest.approx(oracle.tree_.threshold[0], abs=1e-5)
    for depth in range(3):
        assert np.diff([node.place for node in diagram.nodes if node.depth == depth]).min(initial=1) >= 1
    assert diagram.table().cells[0][-3:] == [60, 40, 50]


def test_a_trees_depth_follows_the_data():
    X = np.random.default_rng(0).uniform(size=(400, 2))
    noisy = (X[:, 0] > 0.5) ^ (np.random.default_rng(1).random(400) < 0.2)
    assert analysed(X, 1 * noisy, model="tree").procedure.chosen["depth"] == 1
    assert validate(X, (X[:, 0] * 6).astype(int) % 2, model="tree", folds=3).accuracy > 0.95


def test_a_forest_grown_in_batches_is_the_forest_grown_at_once(monkeypatch):
    monkeypatch.setattr(forest, "BATCH_SECONDS", 0.002)
    results = analysed(*classes(), model="forest", trees=10, leaf=2)
    model, rows = results.procedure.classifier, TrainingRows.of(results.sample, results.priors)
    oracle = RandomForestClassifier(10, min_samples_leaf=2, random_state=0).fit(rows.values, rows.labels)
    expected = (10 * oracle.predict_proba(NEW) + rows.shares) / 11
    assert pytest.approx(expected, abs=1e-8) == posteriors(model.scores(NEW))[rows.classes].T


@pytest.mark.parametrize("model", MODELS)
def test_priors_move_the_boundary_to_about_where_bayes_puts_it(model):
    y = np.repeat([0, 1], [600, 200])
    X, line = np.random.default_rng(0).normal(2 * y)[:, None], np.linspace(-1, 3, 401)[:, None]
    options = {"forest": {"leaf": 30}}.get(model, {})
    for prior in (0.25, 0.75):
        decided = fit(X, y, model=model, priors={0: 1 - prior, 1: prior}, **options).predict(line)
        assert 3 - 4 * decided.mean() == pytest.approx(1 + np.log(1 / prior - 1) / 2, abs=0.4)


@pytest.mark.parametrize("model", MODELS)
def test_units_change_nothing_and_a_fitted_model_can_be_pickled(model):
    X, y = classes()
    usual = pickle.loads(pickle.dumps(analysed(X, y, model=model, space="raw").procedure.classifier))
    for unit, offset in ((1e-30, 0), (1e60, 0), (1, 1e9)):
        decided = fit(X * unit + offset, y, model=model, space="raw").predict(NEW * unit + offset)
        assert np.mean(decided == usual.scores(NEW).argmax(axis=0)) > 0.98


@pytest.mark.parametrize("model", MODELS)
def test_a_class_that_alone_has_a_prior_always_wins(model):
    assert set(fit(*classes(), model=model, priors={0: 0, 1: 1, 2: 0}).predict(NEW)) == {1}


def test_a_fit_that_is_stopped_says_so_and_warns_of_nothing(monkeypatch):
    monkeypatch.setattr(network, "ITERATIONS", 3)
    monkeypatch.setattr(svm, "SOLVER_WORK", 1)
    assert "before it converged" in fit(*classes(), model="network").notes[0]
    assert "before it converged" in fit(*classes(), model="svm", kernel="linear", cost=1e5).notes[0]


def test_a_long_table_is_thinned_with_a_note_and_keeps_its_rare_class(monkeypatch):
    monkeypatch.setattr(svm, "KERNEL_WORK", 42 * 200**2)
    X, y = classes((1500, 495, 5))
    assert "204 of the 2,000 rows" in fit(X, y, model="svm").notes[0]
    rows = TrainingRows.of(sample_of(X, y), np.ones(3) / 3, 200)
    assert rows.counts[rows.classes.argsort()].tolist() == [150, 49, 5]
    assert (X[rows.positions] == rows.values).all()


def test_a_forest_can_be_cancelled_between_its_trees():
    class Impatient(Monitor):
        asked = 0

        def must_stop(self):
            self.asked += 1
            return self.asked > 1

    with Impatient().watching(), pytest.raises(Cancelled):
        forest.FOREST.fit(sample_of(*classes()), np.ones(3) / 3, ModelSettings("forest", parameters={"trees": 500}))


def test_only_the_fitting_thread_is_quiet():
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        with quietly():
            warnings.warn("ours", stacklevel=1)
            other = threading.Thread(target=warnings.warn, args=["another thread's"])
            other.start()
            other.join()
        warnings.warn("later", stacklevel=1)
    assert [str(each.message) for each in heard] == ["another thread's", "later"]


def test_any_estimators_probabilities_are_moved_to_the_priors():
    (X, y), priors = classes(), [0.1, 0.2, 0.7]
    found = posteriors(wrapped(LinearDiscriminantAnalysis(), X, y, priors).scores(NEW)).T
    assert found == pytest.approx(LinearDiscriminantAnalysis(priors=priors).fit(X, y).predict_proba(NEW), abs=1e-7)


def test_an_estimator_without_probabilities_gets_weights_and_has_no_posteriors():
    X, y = classes()
    assert not estimator_family(RidgeClassifier()).has_posteriors
    expected = RidgeClassifier(class_weight="balanced").fit(X, y).decision_function(NEW)
    assert pytest.approx(expected, abs=1e-6) == wrapped(RidgeClassifier(), X, y, [1 / 3] * 3).scores(NEW).T


def test_any_estimator_is_seeded_copied_and_picklable_and_may_lack_a_class():
    (X, y), own = classes(), ExtraTreesClassifier(3)
    family = pickle.loads(pickle.dumps(estimator_family(own)))
    scores = family.fit(sample_of(X[y != 1], y[y != 1]), np.ones(3) / 3, ModelSettings("own")).scores(NEW)
    assert (scores == wrapped(own, X[y != 1], y[y != 1], np.ones(3) / 3).scores(NEW)).all()
    assert np.isfinite(scores).all(axis=1).tolist() == [True, False, True]
    assert not hasattr(own, "estimators_")
    with pytest.raises(Problem, match="model failed"):
        wrapped(LogisticRegression(C=-1), X, y, np.ones(3) / 3)


def test_classes_of_one_row_do_not_stunt_a_tree():
    X = np.random.default_rng(0).random((600, 2))
    y = (4 * X).astype(int).sum(axis=1) % 2
    y[:6] = np.arange(2, 8)
    assert np.mean(fit(X, y, model="tree").predict(X) == y) > 0.95
