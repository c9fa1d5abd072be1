import numpy as np
import pytest

import statpr_core
from statpr_core.evaluation import left_out
from statpr_core.evaluation.cross_validation import leave_one_out
from statpr_core.maths.sample import Sample
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.procedure import fit_procedure
from statpr_core.state.settings import ModelSettings

GIVEN = [
    ("knn", {"k": 4}),
    ("parzen", {"bandwidth": 0.9}),
    ("parzen", {"bandwidth": 1.7, "kernel": "box"}),
    ("histogram", {"bins": 2}),
]


def sample_of(rows, features, *, decimals=9, seed=0):
    random = np.random.default_rng(seed)
    labels = np.sort(random.integers(3, size=rows))
    values = (random.standard_t(3, (rows, features)) + labels[:, None]).round(decimals) * np.logspace(-3, 3, features)
    values[:, -1] = np.arange(rows) == 5  # constant, but for one row
    return Sample.of(values, labels, tuple(f"x{j}" for j in range(features)), ("a", "b", "c"))


def fitted(sample, model, parameters):
    return fit_procedure(sample, sample.counts / sample.n_rows, ModelSettings(model, parameters=parameters))


@pytest.mark.parametrize(("features", "decimals"), [(3, 9), (3, 0), (14, 9), (14, 0)])
@pytest.mark.parametrize(("model", "parameters"), GIVEN)
def test_the_shortcut_on_standardized_features_equals_a_fit_for_each_row(model, parameters, features, decimals):
    sample = sample_of(70, features, decimals=decimals)
    procedure = fitted(sample, model, parameters)
    scores, needs_fit = left_out.Shortcuts(sample, procedure, 70).scores()
    assert needs_fit[5]
    assert needs_fit.sum() <= (2 * features if model == "histogram" else 1)
    for row in np.flatnonzero(~needs_fit):
        exact = procedure.refit(sample.subset(np.arange(70) != row)).scores(sample.values[[row]])
        np.testing.assert_allclose(posteriors(scores[:, [row]]), posteriors(exact), atol=1e-7)


@pytest.mark.parametrize("model", ["knn", "parzen", "histogram"])
def test_a_shared_search_has_not_seen_the_row(monkeypatch, model):
    monkeypatch.setattr(left_out, "MOST_SEARCHES", 50)
    sample = sample_of(90, 3, seed=1)
    procedure, blocks = fitted(sample, model, {}), left_out.inner_folds(sample)
    validated = leave_one_out(sample, procedure)
    assert [note.code for note in validated.notes] == ["shared-search"]
    chosen = [procedure.refit(sample.subset(blocks != block)).classifier.chosen for block in range(5)]
    for row in range(0, 90, 5):
        fold = procedure.refit(sample.subset(np.arange(90) != row), chosen[blocks[row]])
        exact = posteriors(fold.scores(sample.values[[row]]))
        np.testing.assert_allclose(posteriors(validated.scores[:, [row]]), exact, atol=1e-7)


@pytest.mark.parametrize("model", ["knn", "parzen", "histogram"])
def test_with_a_shared_search_noise_scores_as_chance_does(model):
    random, labels = np.random.default_rng(2), np.arange(520) % 2
    tables = random.standard_normal((6, 520, 3))
    accuracies = [statpr_core.validate(each, labels, model=model, validation="loo").accuracy for each in tables]
    assert np.mean(accuracies) == pytest.approx(0.5, abs=0.035)


def test_a_value_that_takes_no_search_is_each_folds_own(monkeypatch):
    monkeypatch.setattr(left_out, "MOST_SEARCHES", 10)
    sample = sample_of(20, 3)
    assert not left_out.Shortcuts(sample, fitted(sample, "svm", {}), 20).notes
