"""Judging an answer. The window, `--verify` and the marking all come through `judged`."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.messages import Note, Problem, Translate, phrase
from statpr_core.base.number_input import answer_readings
from statpr_core.base.progress import stage
from statpr_core.evaluation.results import Results
from statpr_core.labs.lab import Check, Condition, Lab, LabStep
from statpr_core.labs.locks import require_allowed
from statpr_core.labs.measures import MEASURES, read, shown, title_of
from statpr_core.labs.sheet import Attempt
from statpr_core.labs.states import State, for_student
from statpr_core.state.project import Project
from statpr_core.storage.codec import Damaged
from statpr_core.storage.consistency import check_project
from statpr_core.storage.migrations import with_version_1_defaults

NOT_REACHED = Note("goal", "The goal is not reached yet.")


@dataclass(frozen=True)
class Verdict:
    """Whether an answer is right, and what to tell the student."""

    is_right: bool
    reason: Note | None = None  # when the fault is in the state or the form of the answer


class Exercise:
    """A step with one student's data."""

    def __init__(self, lab: Lab, step: LabStep, student: str = "") -> None:
        self.step, self._student = step, student if lab.seeded else ""
        self.start = for_student(step.start, self._student)

    def project_of(self, state: State | None, *, version_1: bool = False) -> Project:
        """A saved state on the lab's own data. It is refused if it changes what the step locks."""
        start = with_version_1_defaults(self.start) if version_1 else self.start
        if state is None:
            return start
        try:
            project = state.on(start)
            check_project(project)
        except Damaged as error:
            raise Problem("foreign-state", "The saved state does not fit this step's data.") from error
        with np.errstate(all="ignore"):
            require_allowed(start, project, self.step.locks)
        return project

    def judged(self, attempt: Attempt) -> Verdict:
        step = self.step.as_asked(version_1=attempt.version_1)
        check, answer = step.check, attempt.answer
        try:
            with np.errstate(all="ignore"):
                results = Results(self.project_of(attempt.state, version_1=attempt.version_1))
                if not _is_reached(check, results):
                    return Verdict(False, NOT_REACHED)
                if check.kind == "number":
                    numbers = self._right_numbers(step, results, version_1=attempt.version_1)
                    return Verdict(any(_is_close(check, str(answer), number) for number in numbers))
        except Problem as problem:
            return Verdict(False, problem)
        except (ValueError, ArithmeticError):
            return Verdict(False, Note("incalculable", "Nothing can be computed from this state."))
        if check.kind == "sentence":
            return Verdict(bool(str(answer).strip()))
        return Verdict(check.kind != "choice" or answer == check.right)

    def _right_numbers(self, step: LabStep, results: Results, *, version_1: bool) -> Iterator[float]:
        """The number in the student's state, and as it was before a look at something that the step leaves free."""
        check, own = step.check, results.project
        yield expected(check, results)
        if not check.reading:
            return
        with suppress(Problem):
            solved = self.solved_state if step.solution else None
            meant = self.project_of(solved and replace(solved, version_1=version_1), version_1=version_1)
            if not check.conditions:
                yield expected(check, Results(meant))
            elif own.model.name != meant.model.name:
                # The goal is the student's own work, so only the model is put back.
                before = Results(replace(own, model=replace(own.model, name=meant.model.name)))
                if _is_reached(check, before):
                    yield expected(check, before)

    @property
    def solved_state(self) -> State | None:
        solution = self.step.solution
        if solution is None:
            return None
        seed = for_student(solution, self._student).seed
        return replace(State.of(solution, self.step.start), seed=seed)

    def solution(self) -> Attempt:
        """The teacher's own answer, with the number as a student would read it off."""
        check, state = self.step.check, self.solved_state
        if check.kind == "number":
            value = expected(check, Results(self.project_of(state)))
            rounded = round(value, 4)
            plain = f"{rounded if abs(rounded - value) <= check.tolerance / 10 else value:.10g}"
            return Attempt(shown(check.reading, value) if check.reading else plain, state)
        answers: dict[str, int | str] = {"choice": check.right, "sentence": self.step.explanation or self.step.title}
        return Attempt(answers.get(check.kind, ""), state)


def expected(check: Check, results: Results) -> float:
    return float(read(check.reading, results)) if check.reading else check.value


def _is_reached(check: Check, results: Results) -> bool:
    return all(holds(each, read(each.reading, results)) for each in check.conditions)


def _is_close(check: Check, text: str, wanted: float) -> bool:
    values = answer_readings(text)
    # The window shows shares both as 0.953 and as 95.3%, and a student may leave out the sign.
    if (MEASURES[check.reading.measure].is_share if check.reading else 0 < wanted < 1) and "%" not in text:
        values.append(values[0] / 100)
    return any(abs(each - wanted) <= check.tolerance + 1e-12 for each in values)


def holds(condition: Condition, value: float | str) -> bool:
    """Whether a condition holds. An undefined value meets no condition."""
    goal = condition.value
    if isinstance(value, str) or isinstance(goal, str):
        return value == goal
    if condition.relation in ("below", "above"):
        return value < goal if condition.relation == "below" else value > goal
    return abs(value - goal) <= condition.within + 1e-9 * abs(goal)


def goal_line(condition: Condition, results: Results, translate: Translate = str) -> tuple[bool, str]:
    """Whether a condition holds, and a line that says where the student stands."""
    reading = condition.reading
    try:
        value = read(reading, results)
    except Problem:
        value = math.nan
    templates = {
        "below": phrase("{measure}: {value} (goal: below {goal})"),
        "above": phrase("{measure}: {value} (goal: above {goal})"),
        "near": phrase("{measure}: {value} (goal: about {goal})"),
        "is": phrase("{measure}: {value} (goal: {goal})"),
    }
    is_met = holds(condition, value)
    template = phrase("{measure}: {value}") if is_met and condition.relation == "is" else templates[condition.relation]
    return is_met, translate(template).format(
        measure=title_of(reading, results.project, translate),
        value=shown(reading, value, translate),
        goal=shown(reading, condition.value, translate),
    )


def faults(lab: Lab, student: str = "") -> list[Note]:
    """Plays a lab: each check must fail at the step's start, and pass after its solution."""
    found = []
    for index, step in enumerate(lab.steps):
        with stage(index, len(lab.steps)):
            if step.check.kind != "none" and (fault := _fault(Exercise(lab, step, student))):
                found.append(Note("fault", "Step {number}: {fault}", number=index + 1, fault=fault))
    return found


def unworded_steps(lab: Lab) -> list[Note]:
    """The steps that would wait for an answer without having asked anything. A goal words itself."""
    fault = Note("unworded", "It expects an answer, but has no text and no task.")
    return [
        Note("fault", "Step {number}: {fault}", number=number, fault=fault)
        for number, step in enumerate(lab.steps, 1)
        if step.check.kind not in ("none", "state") and not (step.text + step.task).strip()
    ]


def _fault(exercise: Exercise) -> Note | None:
    check = exercise.step.check
    try:
        solution = exercise.solution()
    except Problem as problem:
        return problem
    before = [Attempt()]
    if solution.state and check.conditions:
        before.append(Attempt(solution.answer))
    if check.kind == "choice":
        before += [Attempt(other, solution.state) for other in range(len(check.choices)) if other != check.right]
    if any(exercise.judged(attempt).is_right for attempt in before):
        return Note("passes-early", "The check passes before the solution.")
    if (verdict := exercise.judged(solution)).is_right:
        return None
    return Note("solution-fails", "The solution does not pass. {reason}", reason=verdict.reason or "")
