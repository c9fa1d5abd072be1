"""What the later labs say that no measure can read, and the states that they need."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy import special, stats

from resources.lab_sources import digits, fooling, margins, mixtures, table
from statpr_core.base.messages import Problem
from statpr_core.edits.data_edits import with_group
from statpr_core.edits.options import with_options
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.planes import viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.labs.builtin import find_lab
from statpr_core.labs.checks import Exercise
from statpr_core.labs.locks import changes
from statpr_core.labs.states import State, for_student
from statpr_core.working.training import TrainingRun


def answers(key):
    return [step.check.value for step in find_lab(key).steps if step.check.kind == "number" and not step.check.reading]


def test_the_clinic_s_answers_follow_from_its_patients():
    sample = Results(table.CLINIC).sample
    (fever, aches), flu = sample.values.T == 1, sample.labels == 1
    rules = np.array(list(product([False, True], repeat=4)))
    summer = np.where(flu, 0.05 / flu.sum(), 0.95 / (~flu).sum())
    assert answers("table") == pytest.approx(
        [
            flu[fever].mean(),
            (rules[:, 2 * fever + aches] != flu).mean(axis=1).min(),
            np.average(flu[fever & aches], weights=summer[fever & aches]),
            fever[~flu].sum() * aches[~flu].mean(),
        ]
    )


def test_the_other_answers_on_paper_agree_with_scipy():
    z, axes, x = np.array([1, 1.5, -0.4]), np.array([[1, 0], [0, 0.6], [0, 0.8]]), np.array([2.0, 5, 0])
    worked = {
        "linear": [special.expit(special.logit(0.2) + 2 * 0.9), np.add([0.5, -1, 2], z) @ z],
        "mixtures": [special.softmax(np.log([0.7 * 0.05, 0.3 * 0.2]))[1], np.average([1, 2, 6], weights=[9, 8, 1])],
        "digits": [4704, 1 - np.linalg.lstsq(axes, x)[1][0] / (x @ x)],
        "margins": [2 / np.hypot(1.2, 0.5), 0.3 / 10**2],
        "fooling": [stats.binom.sf(0, 200, 0.01), stats.binom.sf(0, 2, 0.8), 0.5 + 2 * stats.binom.std(36, 0.5) / 36],
    }
    for key, values in worked.items():
        assert answers(key) == pytest.approx(values), key


@pytest.mark.parametrize("student", ["s01", "s02", "s03"])
def test_em_never_goes_downhill(student):
    results = Results(for_student(mixtures.THREE, student))
    curve = TrainingRun(results, viewed_plane(results.project, results)).training.objectives
    assert np.diff(curve).min() > -1e-9
    assert curve[-1] > curve[0]


def test_only_the_support_vectors_hold_the_boundary():
    results = Results(for_student(margins.APART, "s01"))
    sample, procedure = results.sample, results.procedure
    kept = np.isin(np.arange(sample.n_rows), procedure.classifier.support_vectors)
    scores = procedure.refit(sample.subset(kept)).scores(sample.values)
    assert scores == pytest.approx(procedure.scores(sample.values), abs=0.01)


def test_millimetres_need_a_hundredth_of_the_kernel_s_scale():
    millimetres = with_options(with_unit(with_unit(margins.SMOOTH, "x1", 10), "x2", 10), gamma=answers("margins")[1])
    old, new = (each.procedure.scores(each.sample.values) for each in map(Results, (margins.SMOOTH, millimetres)))
    assert new == pytest.approx(old, abs=0.01)


def test_a_subspace_ignores_faint_ink_and_a_large_one_holds_every_digit():
    results = Results(digits.DIGITS)
    rows, scores = results.sample.values, results.procedure.scores
    assert scores(rows / 2) == pytest.approx(scores(rows))
    for changed in (np.roll(rows, 1, axis=1), rows + 16, 16 - rows):
        assert (scores(changed).argmax(axis=0) != scores(rows).argmax(axis=0)).any()
    assert np.percentile(Results(with_options(digits.DIGITS, dimensions=50)).procedure.scores(rows), 5) > 0.99


def test_every_student_gets_the_whole_of_a_frequency_table():
    data = table.CLINIC.data
    columns = tuple(replace(column, values=np.tile(column.values, 5)) for column in data.table.columns)
    long = replace(table.CLINIC, data=replace(data, table=replace(data.table, columns=columns)))
    assert Results(for_student(long, "s01")).sample.n_rows == 5000


def test_a_state_carries_the_group_which_is_locked_with_the_validation():
    for start, other in ((fooling.LEAKY, fooling.GROUPED), (fooling.GROUPED, with_group(fooling.GROUPED, None))):
        assert State.of(other, start).on(start).data.roles == other.data.roles
        assert set(changes(start, other)) == {"validation"}
    lab, grouped = find_lab("fooling"), State.of(fooling.GROUPED, fooling.LEAKY)
    with pytest.raises(Problem, match="Locked in this step: Validation"):
        Exercise(lab, lab.steps[3]).project_of(grouped)
    for place in (-1, 1, 99):  # 1 is a feature
        with pytest.raises(Problem, match="does not fit"):
            Exercise(lab, lab.steps[4]).project_of(replace(grouped, group=(place,)))
