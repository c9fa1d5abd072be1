"""Rows on the Fisher plane where axes that did not see them put them."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import roc_auc_score

from statpr_core.analysis.casewise import own_cases
from statpr_core.analysis.held_out_plane import drawn_plane, held_out_mistakes
from statpr_core.analysis.training_folds import for_choosing
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.export import projection_listing
from statpr_core.storage.examples import example


def noise(classes=2, seed=0, gap=0.0, **options):
    y = np.arange(40) % classes
    return project_from(np.random.default_rng(seed).standard_normal((40, 1000)) + gap * y[:, None], y, None, **options)


def drawn(project, held_out=None):
    results = Results(project)
    plane, rows = drawn_plane(replace(project, view={"regions.held_out": held_out}), results), results.dataset.rows
    return plane(results.dataset.values) + plane.shifts_of(rows.positions), rows.labels


def separation(places, labels):
    area = roc_auc_score(labels, places[:, 0])
    return max(area, 1 - area)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("validation", ["kfold", "loo", "holdout", "train"])
def test_the_clouds_of_noise_overlap(seed, validation):
    project = noise(seed=seed, validation=validation)
    assert separation(*drawn(project)) < 0.8
    assert separation(*drawn(project, False)) > (0.75 if validation == "holdout" else 0.999)


def test_three_clouds_of_noise_overlap_and_real_ones_stay_apart():
    def accuracy(project):
        places, labels = drawn(project, True)
        return LinearDiscriminantAnalysis().fit(places, labels).score(places, labels)

    assert accuracy(noise(3)) < 0.65
    assert accuracy(noise(3, gap=0.8)) == 1


@pytest.mark.parametrize("name", ["iris", "wine"])
def test_nothing_changes_where_the_scores_agree(name):
    project = example(name)
    assert drawn_plane(project, Results(project)).shifts is None
    seen, unseen = drawn(project)[0], drawn(project, True)[0]
    assert 0 < np.median(np.abs(seen - unseen)) < 0.15  # so no fold is mirrored or turned


def test_a_rows_place_is_its_score_under_a_model_of_the_other_folds():
    random, y = np.random.default_rng(1), np.arange(60) % 2
    project = project_from(random.standard_normal((60, 15)) + 0.3 * y[:, None], y, None)
    dataset, places = Results(project).dataset, drawn(project, True)[0]
    for fold in range(10):
        held = dataset.rows.parts == fold
        model = LinearDiscriminantAnalysis().fit(dataset.values[~held], dataset.rows.labels[~held])
        scores = model.transform(dataset.values[held])[:, 0]
        assert abs(np.corrcoef(scores, places[held, 0])[0, 1]) == pytest.approx(1)


def test_replicates_are_held_out_together():
    random, specimens = np.random.default_rng(0), np.repeat(np.arange(30), 3)
    rows = random.standard_normal((30, 300))[specimens] + 0.05 * random.standard_normal((90, 300))
    frame = pytest.importorskip("pandas").DataFrame(rows).add_prefix("x").assign(kind=specimens % 2, specimen=specimens)
    assert separation(*drawn(project_from(frame, None, "kind", group="specimen"))) < 0.8


def test_the_marks_and_the_export_are_of_the_held_out_rows():
    results = Results(noise())
    assert held_out_mistakes(results).sum() == results.held_out.errors > results.training.errors
    columns = {column.name: column.values for column in projection_listing(results, "fisher").columns}
    order = np.argsort(results.dataset.rows.positions)
    assert columns["held_out_LD1"] == pytest.approx(drawn(results.project)[0][order, 0])


def test_choosing_never_sees_the_rows_set_aside():
    results = Results(with_options(example("wine"), validation="holdout"))
    rows, folded = results.dataset.rows, for_choosing(results).dataset.rows
    assert folded.splitter.has_folds
    assert set(folded.positions) == set(rows.positions[rows.parts == 0])


def test_a_zero_prior_leaves_the_folds_their_steps():
    plain, ruled_out = (noise(select="f", keep=3, priors=priors) for priors in ("sample", {0: 0, 1: 1}))
    np.testing.assert_allclose(drawn(ruled_out, True)[0], drawn(plain, True)[0])
    cases = [own_cases(Results(project), held_out=True) for project in (plain, ruled_out)]
    np.testing.assert_allclose(*(np.sort(each.squared, axis=0) for each in cases))
