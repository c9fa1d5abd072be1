from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from statpr_core.analysis.comparison import assess
from statpr_core.analysis.features import subsets
from statpr_core.analysis.features.candidates import candidate_folds
from statpr_core.api.inputs import project_from
from statpr_core.base.messages import Problem
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.subset_scores import SubsetScorer
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.size_search import EQUAL, held_out_masks
from tests.core.datasets import analysed, awkward, blobs

MODELS = ("lda", "qda", "naive", "nearest-mean", "fisher", "rda")


def assert_as_one_by_one(X, y, **options):
    found = subsets.subset_errors(analysed(X, y, **options))
    assert len(found.subsets) == 2 ** X.shape[1] - 1
    alone = [assess(analysed(X[:, subset], y, **options)).held_out for subset in found.subsets]
    assert found.errors == pytest.approx(alone, nan_ok=True)
    assert not (np.diff(found.errors) < -1e-12).any()


@pytest.mark.parametrize("counts", [(20, 25, 30), (4, 5, 5)], ids=["many rows", "shrunk"])
@pytest.mark.parametrize("model", MODELS)
def test_the_shortcut_gives_the_models_own_posteriors(model, counts):
    X, y = blobs(counts, 6)
    results = analysed(X, y, model=model)
    rows, settings = results.dataset.rows, results.project.model
    scorer = SubsetScorer(results.sample.counts, candidate_folds(results), results.family, results.priors, settings)
    order = np.concatenate([rows.part(fold) for fold in range(rows.part_count)])
    for batch in scorer.batches(6):
        scores, is_scored = scorer.scores(batch)
        assert is_scored.all() or (model, counts[0]) == ("qda", 4)
        for s in np.flatnonzero(is_scored)[-2:]:
            own = analysed(X[:, batch[s]], y, model=model).held_out_scores[:, order]
            assert posteriors(scores[:, s]) == pytest.approx(posteriors(own), abs=1e-9)


@pytest.mark.parametrize("model", ["lda", "qda", "naive"])
@pytest.mark.parametrize("case", ["constant", "determined", "sharp", "flat"])
def test_awkward_subsets_get_a_real_fit(case, model):
    assert_as_one_by_one(*awkward()[case], model=model)


@pytest.mark.parametrize(
    "options",
    [
        {"model": "knn", "k": 3},
        {"model": "nearest-mean", "space": "whitened"},
        {"model": "fisher", "axes": 1},
        {"reduce": "pca", "components": 1},
        {"priors": "equal", "reject": 0.6},
        {"shrinkage": 0.4},
    ],
    ids=str,
)
def test_other_procedures(options):
    assert_as_one_by_one(*blobs(), **options)


def test_gaps_are_filled_inside_each_fold():
    X, y = blobs()
    X[::4, 1] = np.nan
    assert_as_one_by_one(X, y, fill_missing=True, group="none")


@pytest.mark.parametrize("model", ["lda", "naive"])
def test_a_category_is_treated_as_its_model_treats_it(model):
    X, y = blobs((30, 30), 2, apart=0.5)
    frame = pd.DataFrame({"size": X[:, 0], "colour": np.where(X[:, 1] + y > 1.5, "red", "blue"), "kind": y})

    def results(*features):
        return Results(project_from(frame, None, "kind", model=model, features=list(features), group="none"))

    alone = [assess(results(*each)).held_out for each in (["size"], ["colour"], ["size", "colour"])]
    assert subsets.subset_errors(results("size", "colour")).errors == pytest.approx(sorted(alone))


def test_twelve_features_need_no_fit_of_their_own(monkeypatch):
    monkeypatch.setattr(subsets, "fit_procedure", None)
    assert len(subsets.subset_errors(analysed(*blobs((30, 30), 12), model="lda")).errors) == 4095


def test_too_many_features_are_refused():
    with pytest.raises(Problem, match="up to 13 features"):
        subsets.subset_errors(analysed(*blobs(width=14)))


def test_the_step_finds_the_subset_that_brute_force_does():
    X, y = blobs((40, 40), 5, apart=0.5)
    results = analysed(X, y, model="lda", select="subsets", divisor="n")
    X, y, losses = results.sample.values, results.sample.labels, {}
    for subset in (s for size in range(1, 6) for s in combinations(range(5), size)):
        shares = np.empty((80, 2))
        for held in held_out_masks(results.sample, results.project.seed):
            lda = LinearDiscriminantAnalysis("lsqr").fit(X[~held][:, subset], y[~held])
            shares[held] = lda.predict_proba(X[held][:, subset])
        losses[subset] = np.square(shares - np.eye(2)[y]).sum(axis=1).mean()
    equals = [subset for subset, loss in losses.items() if loss <= min(losses.values()) + EQUAL]
    best = min(equals, key=lambda subset: (len(subset), losses[subset]))
    assert set(results.procedure.selected) == {results.sample.features[j] for j in best}


def test_the_step_finds_a_pair_that_f_misses_and_keep_caps_it():
    random = np.random.default_rng(0)
    X, y = random.normal(size=(80, 6)), np.arange(80) % 2
    X[:, 4] = 5 * X[:, 1] + y + 0.1 * random.normal(size=80)
    for model in ("lda", "knn"):
        results = analysed(X, y, model=model, select="subsets")
        assert set(results.procedure.selected) == {results.sample.features[j] for j in (1, 4)}
    assert len(analysed(X, y, select="subsets", keep=1).procedure.selected) == 1


def test_on_noise_the_best_subset_flatters_and_the_search_inside_the_folds_does_not():
    best, honest = [], []
    for seed in range(10):
        X, y = np.random.default_rng(seed).normal(size=(40, 6)), np.arange(40) % 2
        best.append(subsets.subset_errors(analysed(X, y, model="lda")).errors[0])
        honest.append(assess(analysed(X, y, model="lda", select="subsets")).held_out)
    assert np.mean(best) < 0.42
    assert np.mean(honest) > 0.45
