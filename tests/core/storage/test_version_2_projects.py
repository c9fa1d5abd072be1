"""Projects that version 2 saved open whole, with the figures that it showed."""

from dataclasses import replace
from pathlib import Path

import pytest

from statpr_core.evaluation.results import Results
from statpr_core.storage import load_project, save_project
from tests.core.datasets import analysed, blobs

FIXTURES = Path(__file__).parents[1] / "fixtures"
# The held-out and the training confusion matrix.
SHOWN = {
    "steps": ([[17, 7], [10, 14]], [[18, 6], [6, 18]]),
    "mixture": ([[37, 1, 2], [3, 36, 1], [4, 2, 34]], [[37, 1, 2], [3, 37, 0], [1, 1, 38]]),
    "svm": ([[50, 0, 0], [0, 48, 2], [0, 5, 45]], [[50, 0, 0], [0, 49, 1], [0, 5, 45]]),
}


def opened(name):
    return load_project(FIXTURES / f"version-2-{name}.statpr")


@pytest.mark.parametrize("name", SHOWN)
def test_the_figures_stay_and_outlast_saving_again(name, tmp_path):
    save_project(tmp_path / "new.statpr", opened(name))
    for results in (Results(opened(name)), Results(load_project(tmp_path / "new.statpr"))):
        assert (results.held_out.confusion.tolist(), results.training.confusion.tolist()) == SHOWN[name]
        assert "changed-default" not in [note.code for note in results.notes]


def test_steps_groups_categories_and_kept_procedures():
    project = opened("steps")
    steps = {"prepare": "sqrt", "select": "f", "keep": 4, "reduce": "pca", "components": 2}
    assert project.model.parameters.items() >= steps.items()
    assert project.data.features == ("a", "b", "c", "d", "site=south", "site=west")
    assert (project.data.roles.group, Results(project).dataset.rows.n_groups) == ("specimen", 24)
    assert (project.validation.folds, project.seed, project.decision.positive) == (4, 5, "ill")
    assert project.decision.losses["healthy"]["ill"] == pytest.approx(0.4 / 0.6)
    (kept,) = project.procedures
    assert kept.name == "knn"
    assert kept.parameters.items() >= (steps | {"k": 3}).items()


def test_a_generated_mixture_draws_the_same_rows():
    project = opened("mixture")
    assert [each.weight for each in project.classes[0].components] == pytest.approx([0.3, 0.7])
    assert (project.model.name, project.model.parameters["gaussians"]) == ("mixture", 2)
    assert Results(project).dataset.means[0] == pytest.approx([4.466641, 2.234744], abs=1e-6)


def test_a_library_model_keeps_its_parameters():
    project = opened("svm")
    assert (project.model.name, project.model.parameters["cost"], project.priors) == ("svm", 0.25, "equal")


def test_a_project_keeps_its_ten_folds_for_very_small_classes(tmp_path):
    small = analysed(*blobs((6, 6))).project
    stored = opened("replicates").validation
    assert Results(replace(small, validation=stored)).dataset.rows.part_count == 10
    save_project(tmp_path / "new.statpr", small)
    assert Results(load_project(tmp_path / "new.statpr")).dataset.rows.part_count == 6


def test_marked_replicates_are_now_held_out_together_with_a_note():
    results = Results(opened("replicates"))
    assert results.dataset.rows.n_groups == 16
    assert [note.code for note in results.notes].count("changed-default") == 1
