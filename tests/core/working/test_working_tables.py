"""The discriminant tables, and sheets as text."""

import csv
import io
import json

import numpy as np
import pytest
from scipy import stats

from statpr_core import fit
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.export.json_summary import summary
from statpr_core.export.text_report import readable
from statpr_core.working.copying import latex_table, tab_separated
from statpr_core.working.tables import TABLES, all_tables, table
from tests.core.datasets import analysed, awkward, blobs, bundled, scatters


def cells(results, key, **options):
    return np.array(table(results, key, **options).cells, float)


def test_iris_gives_the_published_tests():
    report = summary(analysed(*bundled("iris")))
    fisher, box = report["fisher"], report["box_m"]
    assert fisher["canonical_correlations"] == pytest.approx([0.985, 0.471], abs=5e-4)
    assert fisher["wilks_chi2"] == pytest.approx([546.115, 36.530], abs=5e-4)
    assert fisher["wilks_df"] == [8, 3]
    assert fisher["wilks_p"] == pytest.approx(stats.chi2.sf(fisher["wilks_chi2"], [8, 3]), rel=1e-9, abs=0)
    assert (box["m"], box["chi2"], box["df"]) == pytest.approx((146.663, 140.943, 20), abs=5e-4)
    assert box["p"] == pytest.approx(stats.chi2.sf(box["chi2"], 20), rel=1e-9, abs=0)


@pytest.mark.parametrize(("divisor", "ddof"), [("n-1", 1), ("n", 0)])
def test_tables_follow_their_definitions(divisor, ddof):
    X, y = bundled("wine")
    results, groups = analysed(X, y, divisor=divisor), [X[y == k] for k in range(3)]
    within, between = scatters(X, y)
    pooled, close = within / (len(X) - 3 * ddof), np.testing.assert_allclose
    close(cells(results, "means").T, [g.mean(0) for g in (*groups, X)])
    close(cells(results, "deviations").T, [*(g.std(0, ddof=ddof) for g in groups), np.sqrt(pooled.diagonal())])
    close(cells(results, "class_covariance", group=2), np.cov(groups[2].T, ddof=ddof))
    for key, expected in {"pooled_covariance": pooled, "within": within, "between": between}.items():
        close(cells(results, key), expected)
    close(cells(results, "univariate").T[1:], stats.f_oneway(*groups))
    raw = cells(results, "raw_coefficients")
    scores = X @ raw[:-1] + raw[-1]
    centroids = np.array([scores[y == k].mean(0) for k in range(3)])
    close(cells(results, "centroids"), centroids)
    close(scatters(scores, y)[0] / (len(X) - 3 * ddof), np.eye(2), atol=1e-9)
    close((X - X.mean(0)) / np.sqrt(pooled.diagonal()) @ cells(results, "standardized_coefficients")[:-1], scores)
    residuals = X - np.array([g.mean(0) for g in groups])[y]
    close(cells(results, "structure"), np.corrcoef(residuals.T, (scores - centroids[y]).T)[:13, 13:])
    close(cells(results, "wilks")[0, 0], np.linalg.det(within) / np.linalg.det(within + between))
    assert ("N − K = 175" if ddof else "N = 178") in table(results, "centroids").caption


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "constant", "determined", "sharp", "wide", "offset"])
def test_the_printed_classification_functions_alone_reproduce_the_predictions(name):
    X, y = awkward().get(name) or bundled(name)
    priors = dict(enumerate([0.1, 0.6, 0.3] if y.max() == 2 else [0.8, 0.2]))
    printed = tab_separated(table(analysed(X, y, priors=priors), "classification"))
    numbers = np.array([line.split("\t")[1:] for line in printed.splitlines()[1:]], float)
    new = np.vstack([X, (X + 2 * X[::-1]) / 3])
    assert ((new @ numbers[:-1] + numbers[-1]).argmax(1) == fit(X, y, priors=priors).predict(new)).all()


@pytest.mark.parametrize("name", awkward())
def test_every_table_survives_awkward_data(name):
    results = analysed(*awkward()[name], validation="train")
    for sheet in all_tables(results):
        assert sheet.caption
        assert np.shape(sheet.cells) == (len(sheet.rows), len(sheet.columns))
        assert "nan" not in tab_separated(sheet) + latex_table(sheet).replace("inant", "")
    report = json.loads(json.dumps(summary(results), allow_nan=False))
    undefined = name in ("sharp", "flat", "small class", "one row", "wide", "two rows")
    assert (report["box_m"]["m"] is None) == undefined
    assert (report["fisher"]["wilks_chi2"][0] is None) == (name in ("sharp", "wide", "two rows"))


def test_left_out_columns_do_not_count_towards_the_tests():
    plain = summary(analysed(*blobs()))
    for name in ("constant", "determined", "offset"):
        report = summary(analysed(*awkward()[name]))
        assert report["box_m"] == pytest.approx(plain["box_m"], rel=1e-4)
        assert report["fisher"]["wilks_df"] == plain["fisher"]["wilks_df"]


def test_the_report_has_every_table_and_stays_short_with_many_features():
    text = readable(analysed(*bundled("iris")))
    assert all(kind.title in text for kind in TABLES.values() if not kind.per_class)
    wide = readable(analysed(*blobs((10, 10), 400), validation="train"))
    assert len(wide.splitlines()) < 600
    assert max(map(len, wide.splitlines())) < 130


def test_copied_text_stays_text():
    sheet = ResultTable("50% & more", ["=1+1", "[a]\tb", "-1"], ["x_1", "\\input{f}$"], [[-1.5e-7, np.nan]] * 3)
    rows = list(csv.reader(io.StringIO(tab_separated(sheet)), delimiter="\t"))
    assert rows[1:] == [[name, "-1.5e-07", "undefined"] for name in ("'=1+1", "[a]\tb", "-1")]
    latex = latex_table(sheet)
    assert r"\caption{50\% \& more}" in latex
    assert r" & x\_1 & \textbackslash{}input\{f\}\$ \\" in latex
    assert r"=1+1 & $-1.5 \times 10^{-7}$ & undefined \\" in latex
