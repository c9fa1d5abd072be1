"""The non-parametric, count and regularized models against scikit-learn, scipy and brute force."""

import numpy as np
import pytest
from scipy import special, stats
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.neighbors import KernelDensity, KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

from statpr_core import Problem, fit, validate
from statpr_core.analysis.deciding_rows import rows_deciding
from statpr_core.analysis.regions import PlaneModel
from statpr_core.api.inputs import project_from
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.edits import shape_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.models.classifiers import tuning
from statpr_core.models.classifiers.base import Grid
from statpr_core.state.settings import SPACES
from statpr_core.working.point import at_point


def blobs(count=120, width=2, seed=0):
    random = np.random.default_rng(seed)
    labels = random.choice(3, count, p=[0.5, 0.3, 0.2])
    rows = random.normal(size=(count, width)) + 1.5 * np.cos(labels[:, None] * 2 + np.arange(width))
    return rows @ np.triu(np.ones((width, width))), labels


def results_of(rows, labels, **options):
    return Results(with_options(project_from(rows, labels, None), **options))


@pytest.mark.parametrize("width", [1, 2, 20])
def test_knn_matches_scikit_learn_on_standardized_features(width):
    (rows, labels), new = blobs(width=width), blobs(width=width, seed=1)[0]
    scaler = StandardScaler().fit(rows)
    expected = KNeighborsClassifier(7).fit(scaler.transform(rows), labels).predict_proba(scaler.transform(new))
    np.testing.assert_allclose(fit(rows, labels, model="knn", k=7).predict_proba(new), expected, atol=1e-8)


@pytest.mark.parametrize("validation", ["kfold", "loo"])
@pytest.mark.parametrize("space", ["raw", "standardized"])
def test_a_tied_vote_goes_to_the_nearer_neighbour_in_every_fold(validation, space):
    one, two = (validate(*blobs(67), model="knn", k=k, validation=validation, space=space) for k in (1, 2))
    assert (one.confusion == two.confusion).all()


def test_knn_weighs_votes_by_the_priors():
    model = fit([0, 1, 2, 9, 3], list("aaaab"), model="knn", k=3, priors="equal")
    np.testing.assert_allclose(model.predict_proba([2.0]), [[1 / 3, 2 / 3]])


@pytest.mark.parametrize("width", [1, 3, 20])
def test_parzen_matches_scikit_learn(width):
    (rows, labels), new = blobs(width=width), blobs(20, width, 1)[0]
    model = results_of(rows, labels, model="parzen", bandwidth=0.8, space="raw").procedure
    exact = KernelDensity(bandwidth=0.8, leaf_size=1000)
    expected = [exact.fit(rows[labels == k]).score_samples(new) for k in range(3)]
    np.testing.assert_allclose(model.log_densities(new), expected, rtol=1e-8)


def test_parzen_gives_a_far_point_to_the_nearest_class():
    model = fit([0, 1, 5, 6], list("aabb"), model="parzen", bandwidth=0.01)
    assert model.predict([-1e6, 1e6]).tolist() == ["a", "b"]


def test_box_windows_match_brute_force():
    (rows, labels), new = blobs(), blobs(40, seed=1)[0]
    model = results_of(rows, labels, model="parzen", kernel="box", bandwidth=0.7, space="raw").procedure
    inside = np.abs(new[:, None] - rows).max(axis=2) <= 0.7
    expected = [inside[:, labels == k].mean(axis=1) / 1.4**2 for k in range(3)]
    np.testing.assert_allclose(np.exp(model.log_densities(new)), expected)


def test_the_histogram_matches_numpy():
    rows, labels = blobs()
    edges = np.linspace(rows.min(axis=0), rows.max(axis=0), 5).T
    centres = np.stack(np.meshgrid(*(edges[:, 1:] + edges[:, :-1]) / 2, indexing="ij"), -1).reshape(-1, 2)
    results = results_of(rows, labels, model="histogram", bins=4)
    expected = [np.histogramdd(rows[labels == k], list(edges), density=True)[0].ravel() for k in range(3)]
    np.testing.assert_allclose(np.exp(results.procedure.log_densities(centres)), expected)
    assert not results.notes
    assert "too many cells" in fit(rows, labels, model="histogram", bins=11).notes[0]


def test_count_models_match_their_oracles():
    random = np.random.default_rng(0)
    labels = random.integers(3, size=90)
    rows = random.binomial(6, random.uniform(0.1, 0.9, (3, 4))[labels])
    expected = MultinomialNB(alpha=0.5).fit(rows, labels).predict_proba(rows)
    np.testing.assert_allclose(fit(rows, labels, model="multinomial", smoothing=0.5).predict_proba(rows), expected)
    bits = (rows > 2) * 1
    expected = BernoulliNB().fit(bits, labels).predict_proba(bits)
    np.testing.assert_allclose(fit(bits, labels, model="binomial").predict_proba(bits), expected)
    sums, sizes = np.array([rows[labels == k].sum(axis=0) for k in range(3)]), np.bincount(labels)[:, None]
    oracles = {
        "poisson": [stats.poisson.logpmf(rows, rate).sum(axis=1) for rate in (sums + 1) / sizes],
        "binomial": [stats.binom.logpmf(rows, 6, p).sum(axis=1) for p in (sums + 1) / (6 * sizes + 2)],
        "multinomial": [stats.multinomial.logpmf(rows, rows.sum(axis=1), s / s.sum()) for s in sums + 1],
    }
    for name, expected in oracles.items():
        results = results_of(rows, labels, model=name, space="whitened")
        np.testing.assert_allclose(results.procedure.log_densities(rows * 1.0), expected)
        assert summary(results)["space"] == "raw"


@pytest.mark.parametrize("name", ["binomial", "multinomial", "poisson"])
@pytest.mark.parametrize("wrong", [-1, 0.5])
def test_data_that_is_not_counts_is_refused_by_column(name, wrong):
    rows, labels = np.array([[0, 1], [1, 2], [2, 0], [3, 1.0]]), [0, 0, 1, 1]
    bad = np.vstack([rows[:3], [1, wrong]])
    with pytest.raises(Problem, match="x2"):
        fit(bad, labels, model=name)
    with pytest.raises(Problem, match="x2"):
        fit(rows, labels, model=name).predict(bad)
    with pytest.raises(Problem, match="x2"):
        validate(rows, labels, model=name, test=(bad, labels))


def test_counts_beyond_the_trials_are_refused():
    with pytest.raises(Problem, match=r"x1.*trials"):
        fit([0, 1, 2, 5], [0, 0, 1, 1], model="binomial", trials=4)


def test_rda_matches_its_formula_and_has_a_draft_path():
    rows, labels = blobs(width=3)
    own = [np.cov(rows[labels == k].T) for k in range(3)]
    pooled = np.average(own, axis=0, weights=np.bincount(labels) - 1)
    scores = []
    for k in range(3):
        mixed = 0.7 * own[k] + 0.3 * pooled
        normal = stats.multivariate_normal(rows[labels == k].mean(axis=0), 0.8 * mixed + 0.2 * np.diag(np.diag(mixed)))
        scores.append(normal.logpdf(rows) + np.log(np.mean(labels == k)))
    got = fit(rows, labels, model="rda", pooling=0.3, shrinkage=0.2).predict_proba(rows)
    np.testing.assert_allclose(got, special.softmax(scores, axis=0).T)
    for name, pooling, shrinkage in [("qda", 0, 0), ("lda", 1, 0), ("naive", 0, 1)]:
        got = fit(rows, labels, model="rda", pooling=pooling, shrinkage=shrinkage).predict_proba(rows)
        np.testing.assert_allclose(got, fit(rows, labels, model=name).predict_proba(rows))
    assert Results(results_of(rows, labels, model="rda").project, draft=True)._fold_models


@pytest.mark.parametrize(
    "options",
    [{"model": "knn"}, {"model": "parzen"}, {"model": "parzen", "kernel": "box"}, {"model": "histogram"}],
    ids=str,
)
def test_tuning_leaves_pure_noise_at_chance(options):
    random, labels = np.random.default_rng(0), np.repeat([0, 1], 30)
    accuracies = [validate(random.normal(size=(60, 3)), labels, folds=4, **options).accuracy for _ in range(25)]
    assert np.mean(accuracies) == pytest.approx(0.5, abs=0.04)


def test_each_fold_tunes_on_its_own_rows_and_a_draft_does_not_tune(monkeypatch):
    sizes, probes_of = [], tuning.Tuning.probes_of
    monkeypatch.setattr(
        tuning.Tuning, "probes_of", lambda self, sample: sizes.append(sample.n_rows) or probes_of(self, sample)
    )
    results = results_of(*blobs(), model="knn", folds=4)
    chosen = summary(results)["parameters"]
    assert sorted(sizes) == [90] * 4 + [120]
    draft = Results(shape_edits.with_mean(results.dataset, 0, np.zeros(2)), draft=True, cache=results.cache)
    assert draft.procedure.classifier.chosen == chosen
    assert len(sizes) == 5


@pytest.mark.parametrize("width", [1, 2, 5])
@pytest.mark.parametrize(
    "options",
    [{"model": "knn", "k": 9}, {"model": "parzen", "bandwidth": 0.15}, {"model": "parzen", "kernel": "box"}],
    ids=str,
)
def test_quick_grids_agree_with_exact_scores(options, width):
    results = results_of(*blobs(1600, width), **options)
    for space in SPACES:
        plane = space_plane(results, space)
        places, shown = plane(results.dataset.values), PlaneModel.of(results, plane)
        u, v = (np.linspace(1.6 * places[:, j].min(), 1.6 * places[:, j].max(), 31) for j in (0, -1))
        grid = shown.grid(u, v)
        exact = shown.procedure.scores(grid.points()).argmax(axis=0)
        assert np.mean(shown.procedure.grid_scores(grid).argmax(axis=0).ravel() == exact) > 0.975


def test_deciders_are_in_raw_units():
    rows, labels = blobs()
    rows *= [1000, 0.01]
    place, deviations = rows[0] * 0.9, rows.std(axis=0, ddof=1)
    distances = np.linalg.norm((rows - place) / deviations, axis=1)

    def found(**options):
        results = results_of(rows, labels, **options)
        return rows_deciding(results, PlaneModel.of(results, space_plane(results, "raw")), place), results

    near, results = found(model="knn", k=5)
    np.testing.assert_array_equal(near.rows, rows[distances.argsort()[:5]])
    np.testing.assert_allclose(np.linalg.norm((near.outline - place) / deviations, axis=1), np.sort(distances)[4])
    assert at_point(results, place).terms["Votes"].tolist() == np.bincount(near.labels, minlength=3).tolist()
    for options, sides in [
        ({"model": "parzen", "kernel": "box", "bandwidth": 0.5}, deviations),
        ({"model": "histogram", "bins": 4}, np.ptp(rows, axis=0) / 4),
    ]:
        box = found(**options)[0]
        low, high = box.outline.min(axis=0), box.outline.max(axis=0)
        np.testing.assert_allclose(high - low, sides)
        assert len(box.rows) == ((rows >= low) & (rows <= high)).all(axis=1).sum()
    assert found(model="qda")[0] is None


@pytest.mark.parametrize("name", ["knn", "parzen", "histogram"])
def test_scoring_can_be_cancelled(name):
    rows, labels = blobs()
    model, monitor = fit(rows, labels, model=name), Monitor()
    monitor.cancelled = True
    with monitor.watching(), pytest.raises(Cancelled):
        model.predict(rows)


@pytest.mark.parametrize("rows", [60, 900])
@pytest.mark.parametrize("shear", [0, 0.7])
@pytest.mark.parametrize("reach", [12, 3000])
def test_a_parzen_grid_holds_hundreds_of_bandwidths_from_the_rows(rows, shear, reach):
    y = np.arange(3 * rows) % 3
    X = np.random.default_rng(0).normal(size=(len(y), 2)) + np.array([[0, 0], [5, -2], [-1, 5]])[y]
    X[::2] += 14  # each class is two clusters, with nothing between them
    model = results_of(X, y, model="parzen", bandwidth=0.05, space="raw").procedure.classifier
    ticks = np.linspace(-reach, reach, 25)
    grid = Grid(X.mean(axis=0), np.array([1.0, 0]), np.array([shear, 1.0]), ticks, ticks)
    exact = model.scores(grid.points()).argmax(axis=0)
    assert np.mean(model.grid_scores(grid).argmax(axis=0).ravel() == exact) > 0.96


@pytest.mark.parametrize("seed", range(3))
def test_a_parzen_grid_of_binned_rows_is_right_far_out(seed):
    y = np.arange(3000) % 3
    X = np.random.default_rng(seed).normal(size=(len(y), 2)) + np.array([[0, 0], [0.5, 0], [0, 0.5]])[y]
    model = results_of(X, y, model="parzen", bandwidth=0.8, space="raw").procedure.classifier
    ticks = np.linspace(-600, 600, 40)
    grid = Grid(X.mean(axis=0), np.array([1.0, 0]), np.array([0, 1.0]), ticks, ticks)
    exact = model.scores(grid.points()).argmax(axis=0)
    assert np.mean(model.grid_scores(grid).argmax(axis=0).ravel() == exact) > 0.995
