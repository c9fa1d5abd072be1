"""Automatic parameters, against a search in every fold."""

import numpy as np
import pytest
from scipy import stats

import statpr_core
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import tuning
from statpr_core.models.classifiers.knn import NeighbourClassifier
from statpr_core.models.classifiers.neighbour_lists import SharedTies
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.procedure import fit_procedure
from statpr_core.state.settings import ModelSettings

Y = np.repeat([0, 1, 2], [90, 70, 40])
X = (np.random.default_rng(6).standard_t(4, (200, 3)) + Y[:, None]) * [1, 30, 0.01]


@pytest.mark.parametrize(("space", "decimals"), [("standardized", 9), ("raw", 9), ("standardized", 1)])
def test_leave_one_out_chooses_the_k_that_a_refit_would(monkeypatch, space, decimals):
    monkeypatch.setattr(tuning, "PROBES", 90)  # so that the probes differ between folds
    original, told = NeighbourClassifier.chosen_without, []

    def compared(self, row, rest, weights):
        if chosen := original(self, row, rest, weights):
            afresh = Sample.of(rest.values, rest.labels, rest.features, rest.classes)
            assert chosen == fit_procedure(afresh, self.priors, ModelSettings("knn", space)).classifier.chosen
            told.append(chosen["k"])
        return chosen

    monkeypatch.setattr(NeighbourClassifier, "chosen_without", compared)
    values = (X / X.std(axis=0)).round(decimals) * [1, 3, 0.5]
    statpr_core.validate(values, Y, model="knn", validation="loo", space=space)
    assert decimals == 1 or (len(told) > 150 and len(set(told)) > 1)


def test_constant_columns_do_not_move_the_bandwidth():
    padded = np.column_stack([X, np.full((200, 4), 0.3)])
    with_them, without = (statpr_core.fit(values, Y, model="parzen").predict_proba(values) for values in (padded, X))
    np.testing.assert_allclose(with_them, without, atol=1e-9)


LOCAL = [("knn", {}), ("parzen", {}), ("parzen", {"kernel": "box"}), ("histogram", {})]


def fitted(name, rows, labels, priors=None, groups=None, **parameters):
    sample = Sample.of(rows, labels, tuple(map(str, range(rows.shape[1]))), ("a", "b"), groups)
    priors = sample.counts / sample.n_rows if priors is None else np.array(priors)
    return fit_procedure(sample, priors, ModelSettings(name, parameters=parameters))


def shifted(count, width, shift, share=0.5, seed=0):
    random = np.random.default_rng(seed)
    labels = (random.random(count) < share).astype(int)
    return random.normal(size=(count, width)) + shift * labels[:, None], labels


def balanced_accuracy(model, rows, labels):
    right = model.scores(rows).argmax(axis=0) == labels
    return (right[labels == 0].mean() + right[labels == 1].mean()) / 2


def test_k_keeps_growing_past_5000_rows():
    model = fitted("knn", *shifted(5001, 6, 0.3))
    assert model.classifier.k >= 45
    assert fitted("knn", *shifted(5001, 6, 0.3), tuning="version-1").classifier.k == 9


@pytest.mark.parametrize(("name", "parameters"), LOCAL)
def test_a_large_sample_is_tuned_for_the_priors(name, parameters):
    model = fitted(name, *shifted(14_000, 2, 1, share=0.01), priors=[0.5, 0.5], **parameters)
    assert balanced_accuracy(model, *shifted(2000, 2, 1, seed=1)) > stats.norm.cdf(0.5**0.5) - 0.04


@pytest.mark.parametrize(("name", "parameters"), LOCAL)
def test_a_large_sample_resolves_fine_structure(name, parameters):
    rows = np.random.default_rng(0).random((15_000, 1))
    labels = (rows[:, 0] * 32).astype(int) % 2
    model = fitted(name, rows[:14_000], labels[:14_000], **parameters)
    assert balanced_accuracy(model, rows[14_000:], labels[14_000:]) > 0.97


@pytest.mark.parametrize(("name", "parameters"), LOCAL)
def test_replicates_do_not_make_the_choice_rough(name, parameters):
    rows, labels = shifted(150, 2, 1)
    groups = np.repeat(np.arange(150), 4)
    scans = rows[groups] + np.random.default_rng(1).normal(0, 0.001, (600, 2))
    new = shifted(3000, 2, 1, seed=2)
    grouped, leaky = (fitted(name, scans, labels[groups], groups=each, **parameters) for each in (groups, None))
    assert balanced_accuracy(grouped, *new) > max(balanced_accuracy(leaky, *new) + 0.02, 0.68)


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("knn", {"k": 5}),
        ("parzen", {"bandwidth": 0.8}),
        ("parzen", {"bandwidth": 1.0, "kernel": "box"}),
        ("histogram", {"bins": 3}),
    ],
)
def test_a_probe_without_its_group_scores_as_a_refit_does(name, parameters):
    random = np.random.default_rng(0)
    rows, labels = random.integers(4, size=(120, 2)) * 1.0, np.repeat([0, 1], [70, 50])
    sample = Sample.of(rows, labels, ("u", "v"), ("a", "b"), random.integers(8, size=120))
    priors, settings, probes = np.array([0.3, 0.7]), ModelSettings(name, parameters=parameters), np.arange(120)
    model = FAMILIES[name].fit(sample, priors, settings)
    if name == "knn":
        found = model.scores_by_k(SharedTies(rows, labels, rows.std(axis=0), sample.groups), rows, [5], probes)[0]
    elif name == "parzen":
        found = model.left_out(probes, [model.bandwidth], sample.groups)[0]
    else:
        found = model.scores_of(model.left_out_votes(probes, sample.groups))
    for group in range(8):
        held = sample.groups == group
        refit = FAMILIES[name].fit(sample.subset(~held), priors, settings).in_fold_of(sample.counts)
        np.testing.assert_allclose(posteriors(found[:, held]), posteriors(refit.scores(rows[held])), atol=1e-8)


@pytest.mark.parametrize("count", [3000, 5001, 9000])
def test_a_sparse_histogram_does_not_settle_for_empty_cells(count):
    assert balanced_accuracy(fitted("histogram", *shifted(count, 10, 0.3)), *shifted(4000, 10, 0.3, seed=1)) > 0.55


def test_thinning_spares_the_rare_class_and_ignores_the_order_of_the_rows():
    rows, labels = shifted(3000, 3, 1, share=0.02)
    first, second = (
        tuning.Tuning(False).thinned(Sample.of(rows[::step], labels[::step], tuple("uvw"), ("a", "b")), 500)
        for step in (1, -1)
    )
    assert first.counts.tolist() == [500 - labels.sum(), labels.sum()]
    np.testing.assert_array_equal(first.values, second.values)
