"""The Gaussian mixture classifier, against scikit-learn's EM and against QDA."""

import numpy as np
import pytest
from sklearn.mixture import GaussianMixture

from statpr_core import fit
from statpr_core.edits import shape_edits
from statpr_core.evaluation.results import Results
from statpr_core.maths import mixture_em
from statpr_core.working.point import at_point
from tests.core.datasets import analysed, awkward

RANDOM = np.random.default_rng(0)
CENTRES = np.array([[-4, 0], [0, 4], [4, -1], [0, 0], [6, 5], [-5, 6]])
BUMPS = np.repeat(np.arange(6), [50, 70, 80, 90, 60, 100])
ROWS = CENTRES[BUMPS] + RANDOM.normal(size=(450, 2)) @ np.array([[1, 0.3], [0, 0.7]])
LABELS = np.array([0, 0, 0, 1, 1, 2])[BUMPS]


def mixture(rows=ROWS, labels=LABELS, **options):
    return analysed(rows, labels, model="mixture", folds=3, **options)


def test_bic_and_the_densities_are_scikit_learns(monkeypatch):
    usual = mixture().procedure
    monkeypatch.setattr(mixture_em, "TOLERANCE", 1e-9)  # so that the two do not stop at different places
    model = mixture().procedure
    assert usual.classifier.sizes == [3, 2, 1]
    for k in (0, 1):
        own = ROWS[k == LABELS]
        peers = [GaussianMixture(count, tol=1e-5, max_iter=2000, random_state=0).fit(own) for count in (1, 2, 3, 4)]
        best, ours = min(peers, key=lambda peer: peer.bic(own)), usual.classifier.mixtures[k]
        assert ours.rows.bic(ours) == pytest.approx(best.bic(own), abs=0.02)
        best.set_params(tol=1e-9).fit(own)
        np.testing.assert_allclose(model.log_densities(own)[k], best.score_samples(own), atol=1e-3)


@pytest.mark.parametrize("name", awkward())
def test_one_gaussian_is_qda(name):
    rows, labels = awkward()[name]
    one, qda = mixture(rows, labels, gaussians=1), analysed(rows, labels, model="qda", folds=3)
    np.testing.assert_array_equal(one.held_out_scores, qda.held_out_scores)
    assert list(map(str, one.notes)) == list(map(str, qda.notes))
    assert not np.isnan(mixture(rows, labels, gaussians=3).held_out_scores).any()


def test_names_order_and_units_change_nothing():
    expected, order = fit(ROWS, LABELS, model="mixture", gaussians=4).predict_proba(ROWS), RANDOM.permutation(450)
    other = ROWS * [1e-6, 1e5] + [0, 1.7e9]
    found = fit(other[order], 2 - LABELS[order], model="mixture", gaussians=4).predict_proba(other)
    np.testing.assert_allclose(found[:, ::-1], expected, atol=1e-7)


@pytest.mark.parametrize("kind", ["copies", "coarse", "yes/no"])
def test_no_component_collapses(kind):
    random, labels = np.random.default_rng(1), np.arange(600) % 2
    rows = random.normal(size=(600, 2)) + labels[:, None]
    rows = {"copies": np.tile(rows[:60], (10, 1)), "coarse": rows.round(), "yes/no": 1.0 * (rows > 0.5)}[kind]
    assert mixture(rows, labels).procedure.classifier.sizes == [1, 1]
    # On whole numbers a density is about a probability.
    assert mixture(rows, labels, gaussians=6).procedure.log_densities(rows).max() < 0.5


def test_too_few_rows_get_fewer_gaussians_and_a_note():
    results = mixture(ROWS[:207], LABELS[:207], gaussians=3)
    assert results.procedure.classifier.sizes == [3, 2]
    assert "fewer-gaussians" in [note.code for note in results.notes]


def test_the_terms_at_a_point_add_up_to_its_density():
    working = at_point(mixture(), np.array([0.0, 2.0]))
    assert list(working.terms) == ["w₁ p₁(x)", "w₂ p₂(x)", "w₃ p₃(x)"]
    np.testing.assert_allclose(sum(working.terms.values()), working.densities)


def test_a_drag_is_nearly_exact_and_leaves_no_trace():
    before = mixture()
    assert before.procedure.chosen["gaussians"] == 3
    moved = shape_edits.with_covariance(before.dataset, 0, np.array([[6.0, -2], [-2, 5]]))
    draft, fresh = Results(moved, draft=True, cache=before.cache), Results(moved)
    assert len(draft.procedure.classifier.mixtures[0].path) <= 3
    assert np.mean(draft.decided == fresh.decided) > 0.995
    assert np.mean(draft.held_out_decided == fresh.held_out_decided) > 0.99
    np.testing.assert_array_equal(Results(moved, cache=before.cache).held_out_scores, fresh.held_out_scores)


def test_the_steps_climb_to_the_model_on_show():
    results = mixture()
    sample, model = results.sample, results.procedure
    training = results.family.training(sample, results.priors, results.project.model)
    assert np.diff(training.objectives).min() > -1e-9
    own = model.log_densities(sample.values)[sample.labels, np.arange(450)]
    assert training.objectives[-1] == pytest.approx(own.sum())
    np.testing.assert_allclose(training.state(len(training.objectives) - 1).classifier.scores(ROWS), model.scores(ROWS))
    expectation, maximisation = training.state(1), training.state(2)
    np.testing.assert_allclose(expectation.responsibilities.sum(axis=0), 1)
    for shares, component in list(zip(expectation.responsibilities, maximisation.components, strict=True))[:5]:
        np.testing.assert_allclose(component.mean, np.average(sample.values, axis=0, weights=shares))
        covariance = np.cov(sample.values.T, aweights=shares, ddof=0)
        np.testing.assert_allclose(component.root.T @ component.root, covariance)
    for update in (*expectation.updates, *maximisation.updates):
        np.testing.assert_allclose(update.numbers[0] / update.numbers[2], update.numbers[4], atol=1e-12)
