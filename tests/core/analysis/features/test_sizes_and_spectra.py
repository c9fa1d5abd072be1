import numpy as np
import pytest
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from statpr_core.analysis.features.size_curves import size_curve, step_error
from statpr_core.analysis.features.spectra import abscissa, loadings, loadings_table, spectra
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.reduce import REDUCTION
from statpr_core.models.steps.select import SELECTION
from tests.core.datasets import analysed, blobs


@pytest.mark.parametrize(
    ("kind", "method", "steps"),
    [(SELECTION, "f", lambda n: [SelectKBest(k=n)]), (REDUCTION, "pca", lambda n: [StandardScaler(), PCA(n)])],
)
def test_the_curve_is_a_pipelines(kind, method, steps):
    results = analysed(*blobs((40, 40), 6, apart=0.4), model="lda")
    X, y, folds = results.sample.values, results.sample.labels, PredefinedSplit(results.dataset.rows.parts)
    pipelines = [make_pipeline(*steps(n), LinearDiscriminantAnalysis()) for n in range(1, 7)]
    curve = size_curve(results, kind, method).errors
    assert curve.values.tolist() == [1, 2, 3, 4, 5, 6]
    assert curve.held_out == pytest.approx([np.mean(cross_val_predict(p, X, y, cv=folds) != y) for p in pipelines])


def test_a_test_file_has_no_say_in_a_curve():
    X, y = blobs((30, 30), 4, apart=0.5)
    tested, plain = Results(project_from(X, y, None, test=(-X, y))), analysed(X, y)
    curve = size_curve(tested, SELECTION, "f")
    assert curve.errors.held_out == pytest.approx(size_curve(plain, SELECTION, "f").errors.held_out)
    assert "within the training rows" in str(curve.rows)
    honest = 1 - analysed(X, y, select="f").held_out.accuracy
    assert step_error(tested, SELECTION, "f").held_out == pytest.approx(honest)


@pytest.mark.parametrize(
    ("names", "places", "unit"),
    [
        (["850", "852.5", "1050"], [850, 852.5, 1050], ""),
        (["X4000", "X3998", "X3996"], [4000, 3998, 3996], ""),
        (["x_001", "x_002", "x_010"], [1, 2, 10], ""),
        (["400 nm", "401,5 nm", "403 nm"], [400, 401.5, 403], "nm"),
        (["-0.5", "0", "0.5"], [-0.5, 0, 0.5], ""),
        (["w-400", "w-402"], [400, 402], ""),
        (["3", "1", "2"], [1, 2, 3], None),
        (["age", "height", "2"], [1, 2, 3], None),
    ],
)
def test_names_that_are_numbers_give_the_axis(names, places, unit):
    axis = abscissa(names)
    assert (axis.places.tolist(), axis.unit) == (places, unit)


def test_vip_is_scikit_learns_and_finds_the_band():
    X, y = np.random.default_rng(0).normal(size=(80, 60)), np.arange(80) % 2
    X[:, 20:26] += 2.5 * y[:, None]
    results = analysed(X, y, reduce="pls", components=2)
    pls = PLSRegression(2).fit(X, y)
    fitted = np.square(pls.x_scores_).sum(axis=0) * np.square(pls.y_loadings_[0])
    vip = np.sqrt(60 * np.square(pls.x_weights_) @ fitted / fitted.sum())
    assert loadings_table(loadings(results)).series[0].values == pytest.approx(np.sort(vip)[::-1])
    assert spectra(results).bands(loadings(results))[0] == (20, 25)


def test_loadings_after_a_selection_are_of_the_kept_features():
    X, y = blobs((20, 20), 10)
    results = analysed(X + 20, y, prepare="snv", select="f", keep=4, reduce="pca", components=2)
    assert loadings(results).features == results.procedure.selected
    assert spectra(results).sample.values.std(axis=1, ddof=1) == pytest.approx(1)
    assert loadings(analysed(X, y)) is None
