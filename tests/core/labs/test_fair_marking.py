"""A look at another model costs no mark, and guessing earns less than knowing."""

from dataclasses import replace

import pytest

from resources.lab_sources.writing import moved
from statpr_core.edits.class_edits import with_dimension
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.labs.builtin import builtin_files, find_lab
from statpr_core.labs.checks import Exercise
from statpr_core.labs.default_locks import OF_THE_DATA, default_locks, inherited_locks, relocked
from statpr_core.labs.grading import graded, marks_table
from statpr_core.labs.lab import Check, Condition, Lab, LabStep, Quantity
from statpr_core.labs.locks import LOCKS
from statpr_core.labs.measures import MEASURES, first_quantity, read
from statpr_core.labs.sheet import AnswerSheet, Attempt, Response
from statpr_core.labs.states import State
from statpr_core.storage.examples import example

WINE, COINS = example("wine"), example("coins")
ACCURACY = Check("number", reading=Quantity("accuracy"), tolerance=1e-6)


def is_right(step, answer, project):
    exercise = Exercise(Lab("a", "A", seeded=False, steps=(step,)), step)
    return exercise.judged(Attempt(str(answer), State.of(project, step.start))).is_right


def accuracy(project):
    return Results(project).held_out.accuracy


def test_an_unlocked_step_takes_the_number_from_before_the_look():
    step, other = LabStep("a", "A", WINE, check=ACCURACY), with_options(WINE, model="knn", k=1, space="raw")
    assert accuracy(other) < accuracy(WINE) - 0.1
    assert is_right(step, accuracy(WINE), other)
    assert is_right(step, accuracy(other), other)
    assert not is_right(step, 0.5, other)


@pytest.mark.parametrize(
    ("value", "answer", "wanted"),
    [
        (4704, "4,704", True),
        (4704, "４，７０４", True),
        (4.704, "4,704", True),
        (47, "4,7", False),
        (704, "0,704", False),
    ],
)
def test_a_comma_that_could_mark_thousands_or_decimals_is_read_both_ways(value, answer, wanted):
    assert is_right(LabStep("a", "A", COINS, check=Check("number", value=value)), answer, COINS) == wanted


@pytest.mark.parametrize(
    ("value", "tolerance", "text"), [(2 / 3, 0.01, "0.6667"), (2 / 3, 1e-6, "0.6666666667"), (2e-5, 1e-6, "2e-05")]
)
def test_the_answer_on_show_has_no_more_digits_than_its_check_needs(value, tolerance, text):
    step = LabStep("a", "A", COINS, check=Check("number", value=value, tolerance=tolerance))
    assert Exercise(Lab("a", "A", steps=(step,)), step).solution().answer == text


def test_a_measure_of_a_pair_starts_with_two_that_differ():
    assert first_quantity("mahalanobis", COINS).of == (0, 1)
    assert first_quantity("covariance", COINS).of == (0, 0, 1)
    assert first_quantity("covariance", with_dimension(COINS, 1)).of == (0, 0, 0)


def test_with_a_goal_only_the_model_is_put_back():
    goal = Condition(Quantity("mean", (0, 0)), "above", 3.0)
    step = LabStep("a", "A", COINS, check=replace(ACCURACY, conditions=(goal,)), solution=moved(COINS, 0, 30, 2))
    own = moved(COINS, 0, 5, 2.3)
    other = with_options(own, model="histogram", bins=2)
    assert len({accuracy(own), accuracy(other), accuracy(step.solution)}) == 3
    assert is_right(step, accuracy(own), other)
    assert not is_right(step, accuracy(step.solution), other)


def test_the_locks_follow_the_question_and_the_solution_but_not_over_the_author():
    blank = LabStep("a", "A", COINS, locks=inherited_locks(None))
    asking = relocked(blank, replace(blank, check=ACCURACY))
    assert (blank.locks, asking.locks) == (("seed",), tuple(LOCKS))
    assert inherited_locks(asking) == relocked(asking, replace(asking, check=Check("sentence"))).locks == ("seed",)
    by_hand = relocked(asking, replace(asking, locks=tuple(key for key in LOCKS if key != "priors")))
    solved = relocked(by_hand, replace(by_hand, solution=with_options(COINS, model="knn")))
    assert LOCKS.keys() - solved.locks == {"priors", "model"}


@pytest.mark.parametrize("name", sorted(OF_THE_DATA))
def test_what_a_measure_of_the_data_leaves_free_cannot_move_it(name):
    reading = Quantity(name, (1, 0, 1)[: len(MEASURES[name].of)], (1.0,) * 13)
    assert "model" not in default_locks(LabStep("a", "A", WINE, check=Check("number", reading=reading)))
    other = with_options(WINE, model="parzen", space="whitened", reject=0.9)
    assert read(reading, Results(other)) == read(reading, Results(WINE))


@pytest.mark.parametrize(("answers", "mark"), [("4", 1), ("1234", 0.5), ("44", 1), (" 4", 1), ("123", 0)])
def test_a_guessed_number_earns_half_and_the_table_shows_the_attempts(answers, mark):
    lab = Lab("a", "A", seeded=False, steps=(LabStep("a", "A", COINS, check=Check("number", value=4)),))
    row = graded(lab, AnswerSheet("a", "", responses={"a": Response(attempts=tuple(map(Attempt, answers)))}))
    table = marks_table(lab, [row])
    given = dict(zip(table.columns, table.cells[0], strict=True))
    assert (given["Mark 1"], given["Attempts 1"]) == (mark, len(answers))


@pytest.mark.parametrize("key", builtin_files())
def test_no_built_in_number_is_among_the_first_that_anyone_would_guess(key):
    lab = find_lab(key)
    for step in (each for each in lab.steps if each.check.kind == "number"):
        exercise = Exercise(lab, step)
        assert not any(exercise.judged(Attempt(guess, exercise.solved_state)).is_right for guess in "1234"), step.key


def test_a_typed_answer_is_handed_in_without_being_checked():
    lab = Lab("a", "A", seeded=False, steps=(LabStep("a", "A", WINE, check=ACCURACY),))
    begun = Response(working=State.of(WINE, WINE), draft=str(accuracy(WINE)))
    assert graded(lab, AnswerSheet("a", "", responses={"a": begun}).handed_in()).marks == {"a": 1.0}
