"""What every registered model must do."""

import json

import numpy as np
import pytest

import statpr_core
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.models.classifiers.base import Grid
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.procedure import fit_procedure
from statpr_core.state.settings import SPACES
from statpr_core.working.point import at_point

FIXED = {"gaussians": 1, "k": 4, "bandwidth": 1.7, "bins": 3, "penalty": 2.0, "depth": 3, "trees": 3, "units": 2}
LABELS = np.repeat([0, 1, 2], [24, 16, 20])
ROWS = np.random.default_rng(0).poisson(np.array([[40, 20, 20], [20, 40, 20], [20, 20, 40]])[LABELS]).astype(float)

SKILL = 0.85  # chance is 0.4, and the Bayes classifier has about 0.99

pytestmark = pytest.mark.parametrize("name", FAMILIES)


def results_of(name, rows=ROWS, labels=LABELS, **options):
    return Results(with_options(project_from(rows, labels, None), model=name, **options))


@pytest.mark.parametrize("space", SPACES)
def test_it_learns_in_every_space_and_reports(name, space):
    results = results_of(name, space=space, folds=3)
    assert results.held_out.accuracy > SKILL
    assert json.loads(json.dumps(summary(results), allow_nan=False))["model"] == name
    sheet = at_point(results, ROWS[0]).table()
    last = [row[-1] for row in sheet.cells]
    assert sum(last) == pytest.approx(1) if results.family.has_posteriors else np.argmax(last) == results.decided[0]


def test_it_comes_near_the_bayes_classifier_on_new_rows(name):
    rates, random = np.array([[30, 18], [18, 30]]), np.random.default_rng(3)
    labels, new_labels = np.arange(400) % 2, np.arange(4000) % 2
    rows, new = random.poisson(rates[labels]), random.poisson(rates[new_labels])
    best = np.mean((new[:, 1] > new[:, 0]) == new_labels)
    assert np.mean(statpr_core.fit(rows, labels, model=name).predict(new) == new_labels) > best - 0.03


def test_it_has_what_its_family_declares(name):
    results = results_of(name)
    model = results.procedure
    assert (model.relative_log_densities(ROWS) is not None) == results.family.has_density
    assert model.classifier.as_linear or not results.family.is_linear
    if model.classifier.scores_are_joint:
        points = model.in_space(ROWS)
        joint = model.classifier.log_densities(points) + np.log(results.priors)[:, None]
        np.testing.assert_allclose(model.scores(ROWS), joint)


def test_changing_the_arrays_after_fit_changes_nothing(name):
    rows, labels = ROWS.copy(), LABELS.copy()
    model = statpr_core.fit(rows, labels, model=name)
    rows[:], labels[:] = 0, 7
    untouched = statpr_core.fit(ROWS, LABELS, model=name)
    if FAMILIES[name].has_posteriors:
        np.testing.assert_array_equal(model.predict_proba(ROWS), untouched.predict_proba(ROWS))
    np.testing.assert_array_equal(model.predict(ROWS), untouched.predict(ROWS))


def test_posteriors_are_probabilities_near_and_far(name):
    points = np.vstack([ROWS, [[1e9, 0, 0], [0, 0, 0], [1e12, 1e12, 1e12]]])
    model = statpr_core.fit(ROWS, LABELS, model=name)
    if not FAMILIES[name].has_posteriors:
        with pytest.raises(statpr_core.Problem, match="no posteriors"):
            model.predict_proba(points)
        return
    probabilities = model.predict_proba(points)
    np.testing.assert_allclose(probabilities.sum(axis=1), 1)
    assert (probabilities >= 0).all()
    assert (model.predict(points) == probabilities.argmax(axis=1)).all()


def test_a_zero_prior_rules_a_class_out(name):
    model = statpr_core.fit(ROWS, LABELS, model=name, priors={0: 0, 1: 0.5, 2: 0.5})
    assert (0 in model.predict(ROWS)) == (name == "nearest-mean")


def test_the_grid_shows_the_scored_model(name):
    model = results_of(name).procedure
    axis = np.linspace(-25, 25, 41)
    grid = Grid(ROWS.mean(axis=0), np.array([1, -0.6, 0.1]), np.array([0.3, 0.5, -0.8]), axis, axis[3:])
    drawn = model.grid_scores(grid).argmax(axis=0).ravel()
    assert np.mean(drawn == model.scores(grid.points()).argmax(axis=0)) > 0.99


@pytest.mark.parametrize("space", ["raw", "standardized"])
def test_leave_one_out_equals_refitting(name, space):
    family = FAMILIES[name]
    rows = ROWS if family.needs_counts else ROWS + np.random.default_rng(1).uniform(-0.5, 0.5, ROWS.shape)
    fixed = {p.name: FIXED[p.name] for p in family.parameters if p.name in FIXED}
    some = slice(None, None, 4 if family.may_lag else 1)  # a library's fit is slow, and has no shortcut to go wrong
    results = results_of(name, rows[some], LABELS[some], validation="loo", space=space, **fixed)
    sample, expected = results.sample, []
    for row in range(sample.n_rows):
        model = fit_procedure(sample.subset(np.arange(sample.n_rows) != row), results.priors, results.project.model)
        expected.append(model.classifier.in_fold_of(sample.counts).scores(model.in_space(sample.values[[row]])))
    np.testing.assert_allclose(posteriors(results.held_out_scores), posteriors(np.hstack(expected)), atol=1e-8)


@pytest.mark.parametrize("validation", ["kfold", "loo"])
def test_a_constant_column_and_a_class_of_one_row(name, validation):
    rows = np.column_stack([ROWS, np.full(len(ROWS), 3)])[::3]
    fixed = {"trees": 5} if name == "forest" else {}
    results = results_of(name, rows, np.r_[3, LABELS[3::3]], validation=validation, **fixed)
    assert results.held_out.total == len(rows)
    assert results.held_out.confusion[3, 3] == 0
    assert results.held_out.accuracy > 0.6
    assert not np.isnan(results.held_out_scores).any()


def test_more_features_than_rows(name):
    rows = np.random.default_rng(2).poisson(np.repeat([[4, 30] * 40, [30, 4] * 40], 6, axis=0))
    results = results_of(name, rows, np.repeat([0, 1], 6), folds=3)
    assert results.training.accuracy == 1
    # Eighty features leave every held-out row in an empty cell of a histogram, which must then say so.
    is_blind = "too-many-bins" in [note.code for note in results.notes]
    assert results.held_out.accuracy >= (0.5 if is_blind else 0.9)
    assert is_blind == (name == "histogram")


def test_a_draft_decides_as_the_result_at_rest(name):
    results = results_of(name, folds=3)
    draft = Results(results.project, draft=True)
    assert (draft.decided == results.decided).all()
    assert (draft.held_out_decided == results.held_out_decided).all()
