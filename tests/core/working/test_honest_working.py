"""True posteriors and ties at a point, and tables that describe what was measured."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import statpr_core
from statpr_core.analysis.comparison import assess
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.storage.examples import example, gaussian_project
from statpr_core.working.point import at_point
from statpr_core.working.tables import printed_tables, table

BOOK = gaussian_project("Book", ["x"], [("a", [10], [[36]], 50), ("b", [0], [[36]], 50)])


def test_the_true_posterior_is_the_books():
    sheet = at_point(Results(with_options(BOOK, priors="a=0.8,b=0.2")), [4.0]).table()
    assert list(sheet.columns[-2:]) == ["Fitted posterior", "True posterior"]
    assert sheet.text(0, len(sheet.columns) - 1) == "0.751852" != sheet.text(0, len(sheet.columns) - 2)
    assert at_point(Results(example("iris")), [5, 3, 4, 1]).true_posteriors is None


def test_a_tie_is_called_a_tie():
    assert "true classes it is a tie: a, b" in at_point(Results(BOOK), [5.0]).table().caption
    rows, y = np.array([[0.1], [0.3], [0.5], [0.7]]), ["a", "a", "b", "b"]
    for options in ({"model": "lda"}, {"model": "knn", "k": 2}):
        results = Results(project_from(rows, y, None, **options))
        assert str(at_point(results, [0.4]).notes[0]).startswith("A tie: a, b.")
        assert "wins" in str(at_point(results, [0.15]).notes[0])


def test_descriptive_tables_leave_filled_cells_out():
    random, y = np.random.default_rng(0), np.arange(60) % 3
    rows = random.standard_normal((60, 3)) + 3 * y[:, None] + 1e6
    rows[random.random(rows.shape) < 0.25] = np.nan
    rows[np.isnan(rows).all(axis=1), 0] = 1e6
    results, groups = Results(project_from(rows, y, None, fill_missing=True)), pd.DataFrame(rows).groupby(y)
    tests = stats.f_oneway(*(rows[y == k] - 1e6 for k in range(3)), nan_policy="omit")
    means = np.column_stack([groups.mean().T, np.nanmean(rows, axis=0)])
    assert table(results, "means").cells == pytest.approx(means, abs=1e-8)
    assert table(results, "deviations").cells[:, :3] == pytest.approx(groups.std().T.to_numpy())
    wanted = np.column_stack([tests.statistic, tests.pvalue, groups.count().sum()])
    assert table(results, "univariate").cells[:, 1:] == pytest.approx(wanted)
    assert "are left out" in table(results, "means").caption
    assert "counts filled cells" in table(results, "within").caption
    found = summary(results)
    assert found["groups"]["means"] == pytest.approx(groups.mean().to_numpy(), abs=1e-8)
    assert found["univariate"]["f"] == pytest.approx(tests.statistic)


def test_a_report_has_the_strongest_features():
    random, y = np.random.default_rng(0), np.arange(30) % 2
    rows = random.standard_normal((30, 120)) + np.linspace(0, 2, 120) * y[:, None]
    strongest = [f"x{j + 1}" for j in np.argsort(-stats.f_oneway(rows[y == 0], rows[y == 1]).statistic)[:50]]
    tables = {each.title: each for each in printed_tables(Results(project_from(rows, y, None)))[0]}
    for title in ("Group means", "Univariate F", "Raw coefficients"):
        assert list(tables[title].rows[:50]) == strongest
        assert "50 of 120 features with the largest F" in tables[title].caption
    assert tables["Group means"].cells[0][0] == pytest.approx(rows[y == 0, int(strongest[0][1:]) - 1].mean())


def test_the_axes_tables_say_when_they_differ_from_mass():
    wine = example("wine")
    assert "MASS" not in table(Results(wine), "raw_coefficients").caption
    assert "MASS weights them by the priors" in table(Results(with_options(wine, priors="equal")), "centroids").caption


def test_a_comparison_and_the_api_give_errors_at_the_priors():
    random, y = np.random.default_rng(0), np.arange(400) % 2
    rows, priors = random.standard_normal((400, 1)) + y[:, None], {0: 0.9, 1: 0.1}
    found = statpr_core.validate(rows, y, priors=priors, positive=0)
    assert found.at_priors["accuracy"] == pytest.approx(found.per_class["recall"] @ [0.9, 0.1])
    assert (found.binary["positive"], found.binary["sensitivity"]) == (0, found.per_class["recall"][0])
    assert found.errors == 400 - found.confusion.trace()
    assessment = assess(Results(project_from(rows, y, None, priors=priors)))
    assert assessment.held_out == pytest.approx(1 - found.at_priors["accuracy"])
    assert assessment.interval[0] < assessment.held_out < assessment.interval[1] < 0.2
