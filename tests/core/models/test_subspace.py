"""The subspace classifier, against a singular value decomposition of each class's rows."""

import numpy as np
import pytest
from sklearn.datasets import load_digits

import statpr_core
from statpr_core.analysis.error_curves import slider_stops
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.subspace import DIMENSIONS
from statpr_core.models.procedure import fit_procedure
from statpr_core.state.settings import ModelSettings
from statpr_core.storage.examples import example
from statpr_core.working.point import at_point

X, Y = load_digits(return_X_y=True)


def lengths(rows, labels, count, new):
    axes = [np.linalg.svd(rows[labels == k], full_matrices=False)[2][:count] for k in np.unique(labels)]
    return np.array([np.linalg.norm(new @ each.T, axis=1) for each in axes])


def fitted(rows, labels, groups=None, **parameters):
    names, classes = tuple(map(str, range(rows.shape[1]))), tuple(map(str, np.unique(labels)))
    sample = Sample.of(rows, labels, names, classes, groups)
    return fit_procedure(sample, sample.counts / sample.n_rows, ModelSettings("subspace", parameters=parameters))


@pytest.mark.parametrize("n_rows", [50, 300, 1200])
@pytest.mark.parametrize("unit", [1, 1e-9])
def test_the_score_is_the_share_of_the_squared_length(n_rows, unit):
    scores = fitted(unit * X[:n_rows], Y[:n_rows], dimensions=3).scores(unit * X[1200:])
    np.testing.assert_allclose(scores, lengths(X[:n_rows], Y[:n_rows], 3, X[1200:]) ** 2 / (X[1200:] ** 2).sum(axis=1))


def test_the_example_is_the_digits_and_working_shows_the_projections():
    results = Results(example("digits"))
    np.testing.assert_array_equal(results.sample.values, X[results.dataset.rows.positions])
    expected = lengths(X, Y, results.procedure.chosen["dimensions"], X[:1])[:, 0]
    working = at_point(results, X[0])
    np.testing.assert_allclose(working.terms["Projection length"], expected)
    assert (working.posteriors, working.winner) == (None, 0)
    assert slider_stops(results, DIMENSIONS)[-1] == 63


def test_the_automatic_choice_comes_near_the_true_dimensions():
    random, labels = np.random.default_rng(0), np.arange(300) % 3
    rows = np.einsum("ij,ijk->ik", random.normal(size=(300, 4)), random.normal(size=(3, 4, 12))[labels])
    assert fitted(rows, labels).chosen["dimensions"] in (3, 4)
    assert fitted(rows + random.normal(0, 0.5, rows.shape), labels).chosen["dimensions"] in (4, 5)


def test_replicates_do_not_inflate_the_dimensions():
    random, groups = np.random.default_rng(1), np.repeat(np.arange(40), 4)
    specimens = random.normal(size=(40, 30)) + 2.5 * np.eye(30)[np.arange(40) % 2]
    rows = specimens[groups] + random.normal(0, 0.01, (160, 30))
    grouped, leaky = (fitted(rows, groups % 2, each).chosen["dimensions"] for each in (groups, None))
    assert grouped <= 2 < leaky


def test_noise_is_not_learnt():
    rows = np.random.default_rng(2).normal(size=(120, 200))
    assert statpr_core.validate(rows, np.arange(120) % 2, model="subspace", folds=4).accuracy < 0.62


def test_the_dimensions_stop_short_of_the_whole_space():
    rows = np.column_stack([X[:200, 20:23], np.zeros(200)])
    model = fitted(rows, Y[:200] % 2, dimensions=9)
    assert (model.chosen, [note.code for note in model.notes]) == ({"dimensions": 2}, ["fewer-dimensions"])
    for alike in (rows[:, :1], rows + 1e9):
        assert [note.code for note in fitted(alike, Y[:200] % 2).notes] == ["one-direction"]


def test_a_row_that_lies_in_two_subspaces_goes_to_the_first_whatever_the_rounding():
    rng, labels = np.random.default_rng(0), np.repeat([0, 1, 2], 40)
    turn = np.linalg.qr(rng.normal(size=(30, 30)))[0]
    rows = np.vstack([rng.normal(size=(80, 20)) @ turn[:20], rng.normal(size=(40, 20)) @ turn[10:]])
    scores = fitted(rows, labels, dimensions=20).scores(rows)
    assert (scores[:2, :80] == 1).all()
    assert scores.argmax(axis=0).tolist() == [0] * 80 + [2] * 40
