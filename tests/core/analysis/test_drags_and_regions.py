"""Drags, the quick counts of a frame, planes and decision regions."""

from dataclasses import replace

import numpy as np
import pytest

from statpr_core import Problem
from statpr_core.analysis.regions import PlaneModel
from statpr_core.edits import shape_edits
from statpr_core.evaluation.planes import fisher_plane, pca_plane, space_plane
from statpr_core.evaluation.results import Results
from statpr_core.state.settings import SPACES, Decision
from tests.core.datasets import GAUSSIAN_MODELS, analysed, awkward, blobs, bundled

CHANGE = np.array([[1.4, 0.5], [-0.2, 0.7]])


def plane_of(results, name):
    return {"fisher": fisher_plane, "pca": pca_plane}.get(name, lambda r: space_plane(r, name, (2, 0)))(results)


def dragged(results, plane, k=1):
    results = Results(shape_edits.moved(results.dataset, k, plane, np.array([0.5, -1.0])))
    return Results(shape_edits.reshaped(results.dataset, k, plane, CHANGE))


@pytest.mark.parametrize("name", [*SPACES, "fisher", "pca"])
def test_a_drag_changes_one_class_within_the_plane_alone(name):
    before = analysed(*blobs(width=5), model="qda")
    plane, own = plane_of(before, name), before.dataset.rows.labels == 1
    old, new = before.dataset.values, dragged(before, plane).dataset.values
    assert (new[~own] == old[~own]).all()
    assert np.allclose(plane(new[own]).mean(0) - plane(old[own]).mean(0), [0.5, -1])
    assert np.allclose(np.cov(plane(new[own]).T), CHANGE @ np.cov(plane(old[own]).T) @ CHANGE.T)
    assert np.allclose(new - plane.point_at(plane(new)), old - plane.point_at(plane(old)))


def test_many_drags_give_the_same_results_as_the_mapped_rows():
    results = analysed(*blobs(width=5), model="qda", validation="loo")
    for k, name in enumerate(["raw", "whitened", "fisher", "pca"] * 3):
        results = dragged(results, plane_of(results, name), k % 2)
        fresh = analysed(results.dataset.values, results.dataset.rows.labels, model="qda", validation="loo")
        assert np.allclose(results.held_out_scores[:, fresh.dataset.rows.positions], fresh.held_out_scores)
        assert np.allclose(results.fisher.axes, fresh.fisher.axes)


def test_a_typed_covariance_is_what_the_rows_then_have():
    start, wanted = analysed(*blobs()), np.array([[4, 1, 0], [1, 2, -0.5], [0, -0.5, 1]])
    dataset = Results(shape_edits.with_covariance(dragged(start, pca_plane(start)).dataset, 1, wanted)).dataset
    assert np.allclose(np.cov(dataset.sample.rows_of(1).T), wanted)
    shared = Results(shape_edits.with_shared_covariance(start.dataset, True)).sample
    assert np.allclose([np.cov(shared.rows_of(k).T) for k in range(3)], start.sample.within / 53)
    with pytest.raises(Problem, match="positive definite"):
        shape_edits.with_covariance(dataset, 0, np.array([[1, 0.9, 0.9], [0.9, 1, -0.9], [0.9, -0.9, 1]]))


@pytest.mark.parametrize("model", GAUSSIAN_MODELS)
@pytest.mark.parametrize("decision", [Decision(), Decision({"0": {"1": 4.0}}, 0.6)], ids=["plain", "losses"])
def test_a_frames_counts_equal_the_exact_ones(model, decision):
    X, y = blobs((300, 400, 500))
    start = analysed(np.column_stack([X * [1e-6, 1, 1e6] + [0, 1.7e9, 0], np.ones(len(X))]), y, model=model)
    project = replace(dragged(start, fisher_plane(start)).project, decision=decision)
    exact, draft = Results(project), Results(project, draft=True)
    assert (draft.decided != exact.decided).sum() <= 1
    assert (draft.held_out_decided != exact.held_out_decided).sum() <= 1


@pytest.mark.parametrize("name", awkward())
def test_a_frames_counts_on_awkward_data(name):
    project = analysed(*awkward()[name], model="qda", folds=3).project
    assert (Results(project, draft=True).held_out.confusion == Results(project).held_out.confusion).all()


@pytest.mark.parametrize("refit", [False, True])
@pytest.mark.parametrize("model", GAUSSIAN_MODELS)
def test_fill_and_boundary_agree_with_the_predictions(model, refit):
    results = analysed(*bundled("iris"), model=model, space="whitened")
    shown = PlaneModel.of(results, fisher_plane(results), refit=refit)
    u, v = np.linspace(-10, 10, 90), np.linspace(4, -3, 70)
    regions = shown.regions(u, v)
    places = np.stack(np.meshgrid(u, v), axis=-1).reshape(-1, 2)
    assert (regions.labels.ravel() != shown.scores(places).argmax(0)).sum() <= 1
    ends = regions.segments.reshape(-1, 2) * [u[1] - u[0], v[1] - v[0]] + [u[0], v[0]]
    best = np.sort(shown.scores(ends), axis=0)
    assert np.linalg.norm(np.diff(regions.segments, axis=1), axis=2).sum() > 100
    assert np.quantile(best[-1] - best[-2], 0.95) < 0.05


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "constant", "determined", "offset", "sharp", "wide"])
def test_the_fisher_slice_agrees_with_lda(name):
    results = analysed(*(awkward().get(name) or bundled(name)))
    assert PlaneModel.of(results, fisher_plane(results)).agreement(results) == 1


def test_a_feature_slice_of_wine_misleads():
    results = analysed(*bundled("wine"))
    assert PlaneModel.of(results, space_plane(results, "raw")).agreement(results) == pytest.approx(90 / 178)
