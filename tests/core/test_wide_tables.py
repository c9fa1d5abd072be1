"""Tables of far more features than rows, on which nothing may form a d × d matrix."""

import json

import numpy as np
import pytest

import statpr_core
from statpr_core.analysis.deciding_rows import rows_deciding
from statpr_core.analysis.densities import contours
from statpr_core.analysis.prediction import predict, read_samples
from statpr_core.analysis.regions import PlaneModel
from statpr_core.api.inputs import project_from
from statpr_core.base.limits import check_size
from statpr_core.base.messages import Problem
from statpr_core.edits import class_edits, shape_edits, unit_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import fisher_plane
from statpr_core.evaluation.results import Results
from statpr_core.export import export_listing, space_listing
from statpr_core.export.json_summary import summary
from statpr_core.export.report import report_parts
from statpr_core.export.text_report import readable
from statpr_core.formats import read_table
from statpr_core.formats.source import check_expected_size
from statpr_core.maths.covariance_factor import LowRankFactor, dense_factor
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import base
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.steps.stepwise import stepwise
from statpr_core.storage.examples import example
from statpr_core.storage.project_file import load_project, save_project
from statpr_core.working.point import at_point
from statpr_core.working.separation import ranked_pairs
from statpr_core.working.tables import all_tables
from statpr_core.working.whitening_steps import correlations, step_tables
from tests.core.datasets import no_square_matrix, wide_counts

WIDTH = 6000
X, y = wide_counts(12, WIDTH)


@pytest.fixture(scope="module")
def results():
    return Results(project_from(X, y, None, folds=2))


def refusal(action, *arguments):
    with pytest.raises(Problem) as caught:
        action(*arguments)
    return caught.value.code


def test_only_the_rows_or_the_features_may_pass_5000():
    for size in ((4000, 50_000), (5000, 40_000), (40_000, 5000)):
        check_size(*size)
    assert refusal(check_size, 3, 50_001) == "too-many-features"
    assert refusal(check_size, 5001, 5001) == "too-long-and-wide"
    assert refusal(class_edits.with_dimension, example("blobs"), 5001) == "too-many-features"
    check_expected_size(6000, 5010)  # ten of them may be IDs
    assert refusal(check_expected_size, 6000, 5200) == "too-long-and-wide"


def test_a_long_and_wide_file_is_refused_by_its_lines(tmp_path):
    # The later lines would be refused as ragged, if they were read.
    (path := tmp_path / "both.csv").write_text((",".join(["1.5"] * 5200) + "\n") * 60 + "1,2\n" * 5200)
    assert refusal(read_table, path) == "too-long-and-wide"


SMALL = {"network": {"units": 2}, "forest": {"trees": 3}}
STEPS = [{"select": "f"}, {"select": "stepwise"}, {"reduce": "pca"}, {"reduce": "pls"}, {"prepare": "sqrt"}]


@pytest.mark.parametrize(
    "options",
    [
        *({"model": name} | SMALL.get(name, {}) for name in FAMILIES),
        *STEPS,
        {"model": "knn", "space": "whitened", "zca": True},
    ],
    ids=str,
)
def test_every_model_and_step_validates_and_draws(results, options, monkeypatch):
    monkeypatch.setattr(base, "GRID_CELLS", 50 * WIDTH)
    results, steps = Results(with_options(results.project, **options)), np.linspace(-3, 3, 40)
    with no_square_matrix(WIDTH):
        assert results.held_out.total == 12
        shown = PlaneModel.of(results, fisher_plane(results))
        assert shown.regions(steps, steps).labels.shape == (40, 40)
        contours(shown, 0, steps, steps)
        rows_deciding(results, shown, np.zeros(2))


def test_the_summaries_and_the_working(results):
    with no_square_matrix(WIDTH):
        assert len(json.loads(json.dumps(summary(results)))["fisher"]["axes"][0]) == WIDTH
        assert "of 6000 features" in readable(results)
        assert report_parts(results, [])
        assert max(len(table.columns) for table in [*all_tables(results), *step_tables(results).values()]) == 200
        assert correlations(results, "standardized")[1].shape == (500, 500)
        assert ranked_pairs(results).considered == 400
        assert at_point(results, X[0]).winner == y[0]
        assert statpr_core.fit(X, y).predict(X).tolist() == y.tolist()


def test_the_edits(results):
    with no_square_matrix(WIDTH):
        assert refusal(shape_edits.with_shared_covariance, results.dataset, True) == "flat-class"
        dragged = Results(shape_edits.reshaped(results.dataset, 0, fisher_plane(results), 2 * np.eye(2)))
        scaled = Results(unit_edits.with_unit(dragged.project, "x1", 10))
        assert scaled.dataset.values[:, 0] == pytest.approx(10 * dragged.dataset.values[:, 0])


def test_saving_exporting_and_predicting(results, tmp_path):
    save_project(tmp_path / "wide.statpr", results.project)
    opened = Results(load_project(tmp_path / "wide.statpr"))
    assert np.array_equal(opened.dataset.values, results.dataset.values)
    assert np.array_equal(opened.dataset.rows.labels, results.dataset.rows.labels)
    export_listing(tmp_path / "wide.csv", space_listing(opened, "raw"))
    samples = read_samples(opened.project, tmp_path / "wide.csv")
    assert np.array_equal(samples.values, X)
    assert predict(opened, samples).decided.tolist() == y.tolist()


def test_a_part_of_a_factored_covariance():
    generator = np.random.default_rng(0)
    variances, root, columns = generator.random(7) + 0.1, generator.normal(size=(3, 7)), np.array([1, 4, 6])
    covariance = np.diag(variances) + root.T @ root
    for factor in (LowRankFactor(variances, root), dense_factor(covariance)):
        assert factor.submatrix(columns) == pytest.approx(covariance[np.ix_(columns, columns)])


def test_a_thinned_grid_scores_few_points_and_keeps_a_linear_score(monkeypatch):
    monkeypatch.setattr(base, "GRID_CELLS", 300)
    grid, scored = base.Grid(*np.eye(3), np.linspace(-1, 2, 90), np.linspace(4, 1, 40)), []
    weights = np.array([[1.0, 2, 3], [0, -1, 5]])
    found = grid.interpolated(lambda rows: scored.append(len(rows)) or weights @ rows.T)
    assert sum(scored) < 110
    assert found == pytest.approx((weights @ grid.points().T).reshape(2, 40, 90))


@pytest.mark.parametrize("seed", range(6))
def test_stepwise_stops_before_rounding_chooses_its_moves(seed):
    rows, labels = np.random.default_rng(seed).normal(size=(30, WIDTH)), np.arange(30) % 3
    history = stepwise(Sample.of(rows, labels, tuple(map(str, range(WIDTH))), ("a", "b", "c")), WIDTH)[1]
    assert len(history) < 40
    # Λ = |S_W| / |S_T|, which the rows' singular values give without squaring them.
    chosen = rows[:, [move.column for move in history if move.entered]]
    assert len({move.column for move in history}) == chosen.shape[1]
    within = chosen - np.array([chosen[labels == k].mean(axis=0) for k in range(3)])[labels]
    within, total = (np.linalg.svd(each, compute_uv=False) for each in (within, chosen - chosen.mean(axis=0)))
    assert history[-1].wilks_lambda == pytest.approx((within / total).prod() ** 2, rel=0.01, abs=0)
