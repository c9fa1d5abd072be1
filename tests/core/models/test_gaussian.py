"""Gaussian models, transforms, Fisher's axes and metrics, against published values and other libraries."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import linalg, stats
from sklearn import metrics as oracle
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import NearestCentroid

from statpr_core import fit
from statpr_core.maths.metrics import Metrics
from statpr_core.state.settings import SPACES
from tests.core.datasets import GAUSSIAN_MODELS, analysed, blobs, bundled, scatters


def errors(X, y, **options):
    return int((fit(X, y, **options).predict(X) != y).sum())


def test_iris_petals():
    X, y = bundled("iris")
    X = X[:, 2:]
    transforms = analysed(X, y).transforms
    assert transforms.sample.mean == pytest.approx([3.758, 1.199], abs=5e-4)
    assert transforms.principal.variances == pytest.approx([3.661, 0.036], abs=5e-4)
    for space in SPACES:
        # Transformed beforehand, since these two models skip a transform that cannot change them.
        assert [errors(transforms[space](X), y, model=model) for model in ("lda", "qda")] == [6, 3]
    assert [errors(X, y, model="nearest-mean", space=space) for space in ("raw", "whitened")] == [6, 21]


def test_fishers_axes_on_iris():
    fisher = analysed(*bundled("iris")).fisher
    assert fisher.eigenvalues == pytest.approx([32.191929, 0.285391], abs=5e-7)
    assert fisher.axes[0] == pytest.approx([-0.829, -1.534, 2.201, 2.810], abs=5e-4)
    assert fisher.wilks_lambda == pytest.approx(0.0234386, abs=5e-8)


def test_fishers_eigenvalues_on_three_blobs():
    generator = np.random.RandomState(0)
    means = [(-3, 3, -3, 0), (3, 3, 3, -3), (3, 3, 3, 3)]
    X = np.vstack([generator.multivariate_normal(mean, np.eye(4), 100) for mean in means])
    assert analysed(X, np.arange(300) // 100).fisher.eigenvalues == pytest.approx([16.662511, 6.429774], abs=5e-7)


def test_g_holds_the_whole_log_determinant():
    assert errors(*bundled("breast_cancer"), model="qda") == 15


@pytest.mark.parametrize("space", SPACES)
@pytest.mark.parametrize("width", [1, 3])
def test_densities_are_normalized_in_any_dimension(width, space):
    X, y = blobs(width=width)
    normals = [stats.multivariate_normal(X[y == k].mean(0), np.cov(X[y == k].T)) for k in range(3)]
    found = analysed(X, y, model="qda", space=space).procedure.log_densities(X)
    assert np.allclose(found, [normal.logpdf(X) for normal in normals])


def test_the_overall_mean_is_weighted_and_j_has_s_b_on_top():
    X, y = bundled("wine")
    eigenvalues = analysed(X, y).fisher.eigenvalues
    assert eigenvalues == pytest.approx([9.082, 4.128], abs=5e-4)
    assert eigenvalues == pytest.approx(linalg.eigvalsh(*scatters(X, y)[::-1])[:-3:-1])


@pytest.mark.parametrize("name", ["iris", "wine"])
def test_posteriors_match_scikit_learn(name):
    X, y = bundled(name)
    others = {"lda": LinearDiscriminantAnalysis("lsqr"), "naive": GaussianNB(var_smoothing=0)}
    for model, other in (others | {"fisher": others["lda"]}).items():
        assert np.allclose(fit(X, y, model=model, divisor="n").predict_proba(X), other.fit(X, y).predict_proba(X))
    other = QuadraticDiscriminantAnalysis(solver="eigen").fit(X, y)
    assert np.allclose(fit(X, y, model="qda", divisor="n").predict_proba(X), other.predict_proba(X))
    assert (fit(X, y, model="nearest-mean").predict(X) == NearestCentroid().fit(X, y).predict(X)).all()


@pytest.mark.parametrize(("divisor", "ddof"), [("n-1", 1), ("n", 0)])
def test_each_space_has_its_mean_and_covariance(divisor, ddof):
    X, y = bundled("wine")
    transforms = analysed(X, y, divisor=divisor).transforms
    variances, axes = transforms.principal.variances, transforms.principal.axes
    assert variances == pytest.approx(np.linalg.eigvalsh(np.cov(X.T, ddof=ddof))[::-1])
    assert (axes.max(1) == np.abs(axes).max(1)).all()
    assert np.allclose(transforms.standardized(X), stats.zscore(X, ddof=ddof))
    assert np.allclose(transforms.decorrelated(X), X @ axes.T)
    assert np.allclose(transforms.whitened(X), (X - X.mean(0)) @ axes.T / np.sqrt(variances))
    for space in SPACES:
        assert np.allclose(transforms[space].inverse(transforms[space](X)), X)
        assert np.allclose(transforms.covariance(space), np.cov(transforms[space](X).T, ddof=ddof))
    zca = analysed(X, y, divisor=divisor, zca=True).transforms.whitened
    assert np.allclose(zca.matrix(), np.linalg.inv(linalg.sqrtm(np.cov(X.T, ddof=ddof))))


def test_nearest_mean_after_whitening_within_is_lda_with_equal_priors():
    X, y = blobs()
    nearest = fit(X, y, model="nearest-mean", space="whitened", whiten_within=True)
    assert np.allclose(nearest.predict_proba(X), fit(X, y, priors="equal").predict_proba(X))


def test_metrics_match_scikit_learn():
    generator = np.random.default_rng(0)
    actual = generator.integers(3, size=18_000)
    decided = np.where(generator.random(len(actual)) < 0.6, actual, generator.integers(2, size=len(actual)))
    metrics = Metrics.count([decided[actual == k] for k in range(3)])
    assert (metrics.confusion == oracle.confusion_matrix(actual, decided)).all()
    assert metrics.kappa == pytest.approx(oracle.cohen_kappa_score(actual, decided))
    expected = oracle.precision_recall_fscore_support(actual, decided, average=None)[:3]
    assert np.allclose([metrics.per_class[rate] for rate in ("precision", "recall", "f1")], expected)
    assert metrics.per_class["kappa"][1] == pytest.approx(oracle.cohen_kappa_score(actual == 1, decided == 1))


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    model=st.sampled_from(["lda", "qda", "naive"]),
    counts=st.sampled_from([(14, 19, 23), (2, 3, 20), (1, 9, 9)]),
    powers=st.lists(st.integers(-40, 40), min_size=3, max_size=3),
    offset=st.sampled_from([0, -1e4, 1.7e9]),
    seed=st.integers(0, 99),
)
def test_units_offsets_row_order_and_class_names_change_nothing(model, counts, powers, offset, seed):
    X, y = blobs(counts, seed=seed)
    order, names = np.random.default_rng(seed).permutation(len(X)), np.array(["z", "10", "2"])
    moved = (X + offset) * 10.0 ** np.array(powers)
    other = fit(moved[order], names[y][order], model=model)
    assert other.classes.tolist() == ["2", "10", "z"]
    assert np.allclose(other.predict_proba(moved)[:, ::-1], fit(X, y, model=model).predict_proba(X), atol=1e-4)


@pytest.mark.parametrize("model", GAUSSIAN_MODELS)
def test_a_far_point_gets_posteriors_and_no_nan(model):
    X, y = blobs()
    assert fit(X, y, model=model).predict_proba(X[:3] * [[1e3], [1e30], [-1e99]]).sum(1) == pytest.approx(1)


@pytest.mark.parametrize("apart", [1, 1e7])
def test_many_rows_are_scored_as_a_few_are(apart):
    X, y = blobs((3000, 4000, 3001), apart=apart)
    X = np.column_stack([X + 1e9, np.ones(len(X))])
    model = analysed(X, y, model="qda").procedure
    few = np.hstack([model.scores(part) for part in np.array_split(X, 20)])
    np.testing.assert_allclose(model.scores(X), few, rtol=1e-11, atol=1e-11)


def test_many_features_score_as_the_textbook_says():
    random = np.random.default_rng(0)
    X, y = random.normal(size=(600, 110)) @ (np.eye(110) + random.normal(size=(110, 110)) / 30), np.arange(600) % 2
    densities = np.array([stats.multivariate_normal(X[y == k].mean(0), np.cov(X[y == k].T)).logpdf(X) for k in (0, 1)])
    probabilities = fit(X, y, model="qda", shrinkage=0).predict_proba(X)
    np.testing.assert_allclose(
        np.log(probabilities[:, 0] / probabilities[:, 1]), densities[0] - densities[1], rtol=1e-8
    )
