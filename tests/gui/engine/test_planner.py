"""The declared costs put each kind of work where it belongs. Nothing is computed here."""

from dataclasses import replace

import pytest

from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.cost import Size, undeclared_cost
from statpr_core.state.settings import ModelSettings
from statpr_core.storage.examples import example
from statpr_gui.engine.planner import Placement, Planner


def planner_for(rows, *, draft=True, **options):
    project = example("nested")
    classes = tuple(replace(spec, count=rows // len(project.classes)) for spec in project.classes)
    return Planner(Results(with_options(replace(project, classes=classes), **options), draft=draft))


def validation(planner):
    return planner.placement("metrics", planner.costs.validation)


@pytest.mark.parametrize("rows", [60, 600, 10_000, 100_000, 300_000, 1_000_000])
@pytest.mark.parametrize("model", ["qda", "lda", "naive"])
def test_a_gaussian_models_metrics_follow_a_drag_at_any_size(rows, model):
    assert validation(planner_for(rows, model=model)) is Placement.FRAME


@pytest.mark.parametrize("model", ["knn", "parzen"])
def test_a_search_of_the_rows_lags_behind_a_drag_or_waits_for_its_end(model):
    assert validation(planner_for(600, model=model)) is Placement.BACKGROUND
    many = planner_for(10_000, model=model)
    assert validation(many) is many.placement("marks", many.costs.deciding) is Placement.AFTER_RELEASE


@pytest.mark.parametrize("model", FAMILIES)
@pytest.mark.parametrize("rows", [100, 100_000])
def test_leave_one_out_is_not_taken_to_be_quick(model, rows):
    assert validation(planner_for(rows, draft=False, model=model, validation="loo")) is Placement.BACKGROUND


def test_a_first_frame_is_inline_only_when_small_and_parallel_only_when_large():
    small, large, slow = planner_for(600), planner_for(1_000_000), planner_for(600, model="parzen")
    assert [each.runs_inline("frame", 0) for each in (small, large, slow)] == [True, False, False]
    assert [each.runs_parallel for each in (small, planner_for(100_000), large)] == [False, False, True]


def test_a_timing_overrules_the_estimate_until_the_rows_change():
    planner = planner_for(1_000_000)
    planner.timer("frame", 0).note(0.02)
    planner.turn_to(Results(planner.results.project))
    assert planner.runs_inline("frame", 0)
    assert not planner.runs_inline("frame", 0, is_edit=True)
    planner.turn_to(Results(replace(planner.results.project, seed=7)))
    assert not planner.runs_inline("frame", 0)


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
@pytest.mark.parametrize("size", [Size(1, 0, 1), Size(600, 2, 3), Size(50, 20_000, 100)])
def test_every_family_declares_a_cost(family, size):
    cost = family.cost(size, ModelSettings(family.name))
    assert (family.cost is not undeclared_cost, cost.fit > 0, cost.score >= 0, cost.search >= 0) == (True,) * 4
