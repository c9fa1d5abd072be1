import json
import tracemalloc

import numpy as np
import pytest
from scipy import stats

import statpr_core
from statpr_core.export.json_summary import summary
from statpr_core.export.report import report_parts
from statpr_core.export.text_report import readable
from statpr_core.maths.box_m import box_m
from statpr_core.maths.mardia import mardia
from statpr_core.maths.sample import Sample
from statpr_core.working.assumptions.checks import Assumptions
from statpr_core.working.assumptions.feature_shape import FeatureShape, drawn_ranks
from statpr_core.working.copying import tab_separated
from statpr_core.working.tables import table
from tests.core.datasets import analysed, awkward, blobs, bundled


def checked(X, y, **options):
    return Assumptions(analysed(X, y, **{"model": "lda", "validation": "train", **options}))


def statuses(X, y, **options):
    return [finding.status for finding in checked(X, y, **options).findings.values()]


def noise(seed, each=60, width=4):
    return np.random.default_rng(seed).normal(size=(2 * each, width)), np.repeat([0, 1], each)


def sample_of(X, y):
    return Sample.of(X, y, tuple(map(str, range(X.shape[1]))), tuple(map(str, range(y.max() + 1))))


def test_iris_has_the_figures_of_spss_and_mvn():
    report = summary(analysed(*bundled("iris")))
    found = report["assumptions"]
    assert found["box_m"] == report["box_m"]
    assert [found["box_m"][key] for key in ("m", "chi2", "f", "df", "f_df2")] == pytest.approx(
        [146.663, 140.943, 7.045, 20, 77566.751], abs=5e-4
    )
    assert [test["chi2"] for test in found["mardia"]] == pytest.approx([25.6643445, 25.1850115, 26.2705982])
    assert [test["z"] for test in found["mardia"]] == pytest.approx([1.2949922, -0.5718664, 0.1526142], abs=1e-7)
    assert [found["mardia"][0][key] for key in ("skewness_p", "kurtosis_p")] == pytest.approx([0.1771859, 0.1953229])


def test_box_m_of_one_feature_is_bartletts_test():
    X, y = blobs(width=1)
    box, bartlett = box_m(sample_of(X, y)), stats.bartlett(*(X[y == k, 0] for k in range(3)))
    assert box.f_p == pytest.approx(bartlett.pvalue, rel=0.02)


@pytest.mark.parametrize("shape", [(40, 3), (40, 9)])
def test_both_ways_to_mardias_skewness_agree_with_its_definition(shape):
    X = np.random.default_rng(0).exponential(size=shape)
    apart = X - X.mean(axis=0)
    products = apart @ np.linalg.inv(np.cov(X.T, ddof=0)) @ apart.T
    found = mardia(X * 1e-6 + 5)
    assert (found.skewness, found.kurtosis) == pytest.approx([(products**3).mean(), (np.diag(products) ** 2).mean()])


def test_mardia_forms_no_matrix_over_the_rows():
    X = np.random.default_rng(0).normal(size=(4000, 70))
    mardia(X[:200])
    tracemalloc.start()
    mardia(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * len(X) ** 2 / 4


def test_the_tests_hold_their_level_on_noise():
    ps = []
    for seed in range(400):
        X, y = noise(seed, 30, 8)
        found = mardia(X[y == 0])
        ps.append([found.corrected_skewness_p, found.corrected_kurtosis_p, box_m(sample_of(X, y)).f_p])
    assert (np.array(ps) < 0.05).mean(axis=0) == pytest.approx([0.05] * 3, abs=0.03)


def test_gaussian_noise_is_seldom_called_a_departure():
    alarms = np.mean([np.array(statuses(*noise(seed))) != "met" for seed in range(100)], axis=0)
    assert (alarms <= [0.05, 0.02, 0.1]).all()


def test_a_small_departure_in_a_large_sample_is_called_slight():
    X, y = noise(0, 20_000)
    X += 0.02 * X**2
    X[y == 1] *= 1.08
    found = checked(X, y)
    assert found.normality.tests[0].corrected_skewness_p < 1e-6
    assert found.covariances.test.f_p < 1e-6
    assert (found.normality.finding.status, found.covariances.finding.status) == ("slight", "slight")


def test_indicators_are_left_out_and_named():
    X, y = noise(1, 200)
    flag = np.random.default_rng(0).random(len(y)) < np.where(y, 0.01, 0.3)
    found = checked(np.column_stack([X, flag]), y)
    assert [finding.status for finding in found.findings.values()] == ["met"] * 3
    assert "at most two values: x5" in found.sentences()[-1]
    assert statuses(1.0 * (X > 0), y) == ["untested"] * 3


def test_replicates_are_not_taken_for_evidence():
    X, y = noise(2, 30)
    X = np.repeat(X, 20, axis=0) + np.random.default_rng(0).normal(size=(1200, 4)) * 0.05
    results = statpr_core.assumptions(X, np.repeat(y, 20), group=np.repeat(np.arange(60), 20))
    assert [finding["status"] for finding in results["findings"].values()] == ["met"] * 3
    assert results["mardia"][0]["n"] == 30


def test_the_advice_works_and_the_checks_follow_the_steps():
    X, y = noise(3, 150)
    assert checked(np.exp(X), y).normality.finding.advice.code == "try-log"
    assert checked(np.exp(X) - 1, y).normality.finding.advice.code == "try-other"
    logged = checked(np.exp(X), y, prepare="log")
    assert logged.normality.finding.status == "met"
    assert logged.normality.tests[0].skewness == pytest.approx(mardia(X[y == 0]).skewness)
    assert "after: " in logged.sentences()[-1]
    counts = np.random.default_rng(0).poisson(0.2, len(y))
    assert "x5 as categories" in checked(np.column_stack([X, counts]), y).sentences()[0]
    X[y == 1] *= 3
    assert checked(X, y).covariances.finding.advice.code == "try-qda"
    assert checked(X, y, model="qda").covariances.finding.advice.code == "not-assumed"


def test_wide_data_says_why_and_can_be_checked_once_reduced():
    X, y = noise(4, 30, 500)
    found = checked(X, y)
    assert [finding.status for finding in found.findings.values()] == ["untested"] * 3
    assert "needs 1,000 rows in a class, and the largest has 30" in found.sentences()[0]
    assert len(found.outliers.farthest.positions) == 10
    assert "untested" not in statuses(X, y, reduce="pca", components=3)


@pytest.mark.parametrize("validation", ["train", "kfold", "loo"])
def test_a_slip_is_listed_first_with_its_feature(validation):
    X, y = noise(5)
    X[77, 2] = -9
    outliers = checked(X, y, validation=validation).outliers
    own = X[y == 1]
    squared = (X[77] - own.mean(axis=0)) @ np.linalg.solve(np.cov(own.T), X[77] - own.mean(axis=0))
    (listed,) = outliers.tables()
    assert (outliers.count, listed.rows[0], listed.cells[0][3:5]) == (1, "78", ["Yes", "x3"])
    assert listed.cells[0][1:3] == pytest.approx(
        [squared, stats.beta.sf(squared * 60 / 59**2, 2, 27.5)], rel=1e-9, abs=0
    )
    plot = outliers.chi_squared_plot()
    assert plot.positions[-1] == 77
    assert plot.points[1][-1] == pytest.approx([stats.chi2.ppf(59.5 / 60, 4), squared])


def test_box_and_quantile_plots_agree_with_scipy():
    X, y = bundled("iris")
    shape, values = FeatureShape(analysed(X, y).sample, 3), X[y == 0, 3]
    box = shape.boxes[0]
    assert (*box.quartiles, *box.whiskers, *box.beyond) == pytest.approx([0.2, 0.2, 0.3, 0.1, 0.4, 0.5, 0.6])
    assert shape.moments[0] == pytest.approx([values.mean(), values.std(ddof=1), stats.skew(values)])
    expected = np.column_stack([stats.norm.ppf((np.arange(50) + 0.5) / 50), np.sort(values)])
    assert shape.normal_quantiles(0) == pytest.approx(expected)
    ranks = drawn_ranks(1_000_000)
    assert len(ranks) < 700
    assert {0, 1, 999_998, 999_999} <= set(ranks.tolist())


def test_distances_between_classes_are_hotellings_test():
    X, y = blobs(apart=0.4)
    for divisor in ("n-1", "n"):
        found = summary(analysed(X[y < 2], y[y < 2], divisor=divisor))["distances"]
        design = np.column_stack([np.ones(33), X[y < 2]])
        left = np.linalg.lstsq(design, y[y < 2] * 1.0)[1][0] / (33 * y[y < 2].var())
        f = (1 / left - 1) * 29 / 3  # of the regression of the class on the features
        assert (found["f"][0][1], found["p"][1][0]) == pytest.approx([f, stats.f.sf(f, 3, 29)])
    iris = table(analysed(*bundled("iris")), "distances")
    assert iris.cells[2][:4] == pytest.approx([17.20107, 105.31265, 4, 144], abs=1e-5)  # as SAS's CANDISC prints
    wide = summary(analysed(*awkward()["wide"]))["distances"]
    assert wide["squared"][0][1] > 0
    assert wide["f"][0][1] is None


@pytest.mark.parametrize("name", awkward())
def test_every_check_survives_awkward_data(name):
    found = checked(*awkward()[name])
    tables = [each for check in found.checks.values() for each in check.tables()]
    tables += [FeatureShape(found.subject.inputs, 0).table()]
    assert all("nan" not in tab_separated(each) for each in tables)
    assert all(sentence.endswith(".") for sentence in found.sentences())
    assert (found.outliers.chi_squared_plot() is None) == (found.outliers.finding.status == "untested")
    json.dumps(statpr_core.assumptions(*awkward()[name]), allow_nan=False)


def test_both_reports_give_the_findings():
    results = analysed(*bundled("iris"), model="lda")
    for text in (readable(results), "".join(part.html for part in report_parts(results, []))):
        assert all(
            words in " ".join(text.split()) for words in ("compare LDA with QDA", "25.66", "Distances between classes")
        )
