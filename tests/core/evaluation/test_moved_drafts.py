"""The drafts of a drag that only moves classes, against the exact results of the same project."""

import gc
import weakref

import numpy as np
import pytest

from statpr_core.analysis.regions import PlaneModel
from statpr_core.analysis.step_plane import plane_on_show
from statpr_core.edits import shape_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import fisher_plane, pca_plane, space_plane
from statpr_core.evaluation.results import Results
from statpr_core.maths.subspaces import updated_axes
from statpr_core.models import transforms
from statpr_core.models.classifiers.covariances import Covariances
from statpr_core.state.settings import SPACES
from tests.core.datasets import analysed, blobs

CHANGE = np.array([[1.4, 0.5], [-0.2, 0.7]])


def tall():
    return blobs((150, 170, 190), 40, apart=0.3)


def narrow():
    return blobs((150, 170, 190), 6, apart=0.8)


def wide():
    return blobs((14, 19), 160, apart=0.3)


def uneven():
    """Units far apart, a large offset, and columns that are constant, determined and constant within the classes."""
    X, y = tall()
    X = X * np.logspace(-2, 2, 40) + 1e5
    return np.column_stack([X[:, 2] + X[:, 3], np.ones(len(X)), X, y]), y


def frames(start, plane):
    """The draft and the exact results after each of two steps."""
    spread = np.sqrt(start.dataset.covariance(1, plane.project).diagonal()).clip(0.1)
    for step in ([0.5, -1.0], [4.0, 2.5]):
        project = shape_edits.moved(start.dataset, 1, plane, spread * step)
        yield Results(project, draft=True, cache=start.cache, start=start), Results(project)


def drawn(results, plane):
    turns, design = results.dataset.projection(plane.project)
    own = enumerate(results.dataset.rows.slices)
    return np.vstack([(turns[k] @ design[:-1, rows]).T + plane(results.dataset.centres[k]) for k, rows in own])


def assert_same_picture(draft, exact, plane_of):
    found, wanted = plane_of(draft), plane_of(exact)
    places = wanted(exact.dataset.values)
    size = places.std(axis=0)
    assert found.names == wanted.names
    assert np.abs((drawn(draft, found) - places) / size).max() < 1e-3
    covariances = draft.dataset.covariances(found.project) - exact.dataset.covariances(wanted.project)
    assert np.abs(covariances / size / size[:, None]).max() < 1e-4
    root = draft.transforms.projected_root(found.project) / size
    assert np.allclose(root.T @ root, np.cov((wanted(exact.sample.values) / size).T), atol=1e-5)
    axes = [r.transforms.leading(2).root[:2] @ p.project.T / size for r, p in ((draft, found), (exact, wanted))]
    assert np.allclose(*axes, atol=1e-4)
    nodes = [np.linspace(low, high, 30) for low, high in zip(places.min(axis=0), places.max(axis=0), strict=True)]
    colours = [PlaneModel.of(r, p).regions(*nodes).labels for r, p in ((draft, found), (exact, wanted))]
    assert np.count_nonzero(colours[0] != colours[1]) <= 1


@pytest.mark.parametrize(
    ("table", "options"),
    [
        *((table, {"model": model}) for table in (tall, wide, uneven) for model in ("lda", "qda", "naive")),
        *((narrow, {"model": model}) for model in ("qda", "least-squares")),
        (tall, {"model": "qda", "validation": "holdout", "zca": True}),
        (wide, {"model": "lda", "validation": "holdout", "whiten_within": True}),
        (tall, {"model": "nearest-mean", "validation": "loo"}),
        (wide, {"model": "lda", "select": "f", "keep": 5}),
        (wide, {"model": "lda", "reduce": "pls", "components": 3}),
    ],
)
@pytest.mark.parametrize("held", [fisher_plane, lambda results: space_plane(results, "raw")], ids=["fisher", "raw"])
def test_a_moved_draft_shows_what_the_exact_results_do(table, options, held):
    start = analysed(*table(), folds=3, **options)
    start = Results(shape_edits.reshaped(start.dataset, 1, space_plane(start, "raw", (4, 5)), CHANGE))
    for draft, exact in frames(start, held(start)):
        assert draft.moved_from is start
        for space in SPACES:
            assert_same_picture(draft, exact, lambda results, space=space: space_plane(results, space, (0, 2)))
        assert_same_picture(draft, exact, lambda results: plane_on_show(results.project, results))
        assert np.count_nonzero(draft.decided != exact.decided) <= 1
        assert np.count_nonzero(draft.held_out_decided != exact.held_out_decided) <= 1
        assert [note.code for note in draft.fit_notes] == [note.code for note in exact.fit_notes]


@pytest.mark.parametrize("table", [tall, wide])
def test_later_frames_factor_no_covariance(table, monkeypatch):
    start = analysed(*table(), model="qda")
    for draft, _ in frames(start, fisher_plane(start)):
        assert fisher_plane(draft).names[0] == "LD1"
        assert pca_plane(draft).names == ("PC1", "PC2")
        assert draft.training.accuracy > 0.5
        monkeypatch.delattr(Covariances, "factors", raising=False)
        monkeypatch.delattr(transforms, "principal_axes", raising=False)


def test_the_fisher_plane_of_two_classes_among_hundreds_of_features_follows_a_move():
    start = analysed(*blobs((330, 350), 310, apart=0.3), model="lda")
    for draft, exact in frames(start, space_plane(start, "whitened")):
        assert_same_picture(draft, exact, fisher_plane)


def test_any_other_change_takes_nothing_from_the_start():
    start = analysed(*tall(), model="qda")
    reshaped = shape_edits.reshaped(start.dataset, 1, pca_plane(start), CHANGE)
    for project in (reshaped, with_options(start.project, model="lda"), with_options(start.project, folds=4)):
        assert Results(project, draft=True, start=start).moved_from is None


def test_what_a_drag_kept_goes_with_its_start():
    start = analysed(*tall(), model="qda")
    for draft, _ in frames(start, fisher_plane(start)):
        drawn(draft, pca_plane(draft)), draft.held_out, draft.training
    kept = weakref.ref(start.dataset)
    gc.disable()
    try:
        del start, draft
        assert kept() is None
    finally:
        gc.enable()


@pytest.mark.parametrize(("rank", "size"), [(200, 200), (60, 200), (3, 40)])
@pytest.mark.parametrize("strength", [0, 0.1, 1, 100])
@pytest.mark.parametrize("spread", [0.01, 1])
def test_updated_axes_are_the_leading_eigenvectors(rank, size, strength, spread):
    random = np.random.default_rng(0)
    values, axes = 1 + spread * np.linspace(1, 0, rank), np.linalg.qr(random.normal(size=(size, rank)))[0].T
    update = random.normal(size=(3, size)) * strength * (spread / size) ** 0.5
    wanted, vectors = np.linalg.eigh(axes.T * values @ axes + update.T @ update)
    found = updated_axes(values, axes, update, 2)
    assert np.allclose(found.values, wanted[:-3:-1], rtol=1e-9)
    assert np.allclose(np.abs(found.vectors @ vectors[:, :-3:-1]), np.eye(2), atol=1e-5)


def determined_but_for_one_row():
    X, y = narrow()
    return np.column_stack([X, 3 * (X[:, 0] + X[:, 1]) + (np.arange(len(X)) == 3)]), y


def determined_with_wide_folds():
    X, y = blobs((15, 16, 12), 20, apart=0.3)
    return np.column_stack([X, 5 * X[:, 6:18]]), y


@pytest.mark.parametrize("model", ["nearest-mean", "naive"])
@pytest.mark.parametrize("table", [determined_but_for_one_row, determined_with_wide_folds])
def test_a_draft_agrees_where_a_fold_leaves_out_other_columns_than_the_whole(table, model):
    start = analysed(*table(), folds=3, model=model)
    for draft, exact in frames(start, space_plane(start, "raw", (4, 5))):
        assert np.array_equal(draft.held_out_decided, exact.held_out_decided)
