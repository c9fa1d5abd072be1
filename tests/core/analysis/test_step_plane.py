"""The regions plot's Fisher plane under steps."""

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from statpr_core.analysis.held_out_plane import drawn_plane
from statpr_core.analysis.regions import PlaneModel
from statpr_core.analysis.step_plane import plane_on_show
from statpr_core.analysis.true_error import resampled_models
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import fisher_plane
from statpr_core.evaluation.results import Results
from statpr_core.labs.locks import changes
from statpr_core.storage.examples import example
from statpr_core.working.point import at_point
from tests.core.datasets import analysed, blobs


def wine(**options):
    return Results(with_options(example("wine"), model="lda", **options))


def noise(seed=0, **options):
    random = np.random.default_rng(seed)
    return Results(project_from(random.lognormal(size=(40, 300)), np.arange(40) % 2, None, model="lda", **options))


def test_it_is_the_plane_of_the_components():
    results = wine(reduce="pca", components=4)
    rows, plane = results.sample.values, plane_on_show(results.project, results)
    oracle = make_pipeline(StandardScaler(), PCA(4), LinearDiscriminantAnalysis()).fit(rows, results.sample.labels)
    assert np.abs(np.corrcoef(plane(rows).T, oracle.transform(rows).T)[:2, 2:]) == pytest.approx(np.eye(2), abs=1e-9)
    assert plane.project @ plane.embed == pytest.approx(np.eye(2))


@pytest.mark.parametrize("options", [{"select": "f", "keep": 1}, {"select": "f", "keep": 3}, {"reduce": "pls"}])
def test_the_colours_agree_after_linear_steps(options):
    results = wine(**options)
    plane = plane_on_show(results.project, results)
    assert not plane.is_line
    assert PlaneModel.of(results, plane).agreement(results) == 1


def test_the_colours_agree_after_a_logarithm_of_skewed_features():
    results = noise(prepare="log", select="f", keep=5)
    plane = plane_on_show(results.project, results)
    assert PlaneModel.of(results, plane).agreement(results) == 1
    assert all(model.agreement(results) > 0.5 for model in resampled_models(results, plane, 2))


@pytest.mark.parametrize("prepare", ["none", "log"])
def test_noise_that_a_selection_parts_is_drawn_held_out(prepare):
    correlations = []
    for seed in range(8):
        results = noise(seed, prepare=prepare, select="f", keep=8)
        plane = drawn_plane(results.project, results)
        seen = plane(results.sample.values)[:, 0]
        unseen = seen + plane.shifts_of(results.dataset.rows.positions)[:, 0]
        both = np.corrcoef([results.sample.labels, seen, unseen])[0, 1:]
        correlations.append(both * np.sign(both[0]))
    on_own_rows, held_out = np.mean(correlations, axis=0)
    assert on_own_rows > 0.7
    assert abs(held_out) < 0.2


def test_new_rows_of_wide_data_land_on_the_colour_of_their_prediction():
    results, new = noise(prepare="log", select="f", keep=5), noise(1).sample.values
    plane = plane_on_show(results.project, results)
    colours = PlaneModel.of(results, plane).scores(plane.of_new_rows(new)).argmax(axis=0)
    assert (colours == results.procedure.scores(new).argmax(axis=0)).all()
    assert np.isnan(plane.of_new_rows(-new)).all()


def test_a_refit_takes_no_logarithm_of_the_planes_coordinates():
    results = wine(prepare="log")
    assert PlaneModel.of(results, plane_on_show(results.project, results), refit=True).agreement(results) > 0.95


def test_a_point_where_a_step_is_undefined_says_so():
    results = wine(prepare="log")
    assert any("not defined" in note.worded() for note in at_point(results, -results.sample.mean).notes)


def test_a_lab_that_locks_the_model_or_the_features_locks_the_steps():
    start = wine().project
    assert set(changes(start, with_options(start, select="f"))) == {"model", "features", "parameters"}


@pytest.mark.parametrize("counts", [(40, 50), (5, 6)], ids=["tall", "wide"])
def test_the_second_axis_of_two_classes_is_the_first_component_of_what_fisher_leaves(counts):
    X, y = blobs(counts, 12)
    results = analysed(X * np.logspace(-2, 2, 12), y)
    rows = results.sample.centred()
    first, second = fisher_plane(results)(results.sample.values).T
    rest = (rows - np.outer(first, first @ rows / (first @ first))) / rows.std(axis=0)
    assert abs(np.corrcoef(second, np.linalg.svd(rest)[0][:, 0])[0, 1]) == pytest.approx(1, abs=1e-9)
