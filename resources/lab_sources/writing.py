"""Shorthand for writing a lab."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import shape_edits
from statpr_core.evaluation.results import Results
from statpr_core.labs.checks import Exercise
from statpr_core.labs.lab import Check, Condition, Lab, LabStep, Prediction, Quantity
from statpr_core.labs.locks import LOCKS
from statpr_core.labs.measures import read
from statpr_core.state.project import Project

Reader = Callable[..., Any]  # a measure's name, and what it is of
Claim = Callable[[Reader, Reader], object]  # about the step's start and its solution
Written = tuple[LabStep, Claim | None]


@dataclass(frozen=True)
class LabSource:
    lab: Lab
    claims: tuple[Claim | None, ...]  # what each step's text says of any student's data

    def false_claims(self, student: str) -> list[str]:
        found = []
        for number, (each, claim) in enumerate(zip(self.lab.steps, self.claims, strict=True), 1):
            exercise = Exercise(self.lab, each, student)
            if claim and not claim(_reader(exercise.start), _reader(exercise.project_of(exercise.solved_state))):
                found.append(f"Step {number}: its text is not true of this data.")
        return found


def _reader(project: Project) -> Reader:
    results = Results(project)
    return lambda measure, *of, at=(): read(Quantity(measure, of, at), results)


def lab(key: str, title: str, minutes: int, summary: str, *steps: Written) -> LabSource:
    keyed = tuple(replace(each, key=re.sub("[^a-z0-9]+", "-", each.title.lower()).strip("-")[:40]) for each, _ in steps)
    return LabSource(Lab(key, title, _flowed(summary), minutes, True, keyed), tuple(claim for _, claim in steps))


def step(
    title: str,
    start: Project,
    panels: str,
    *,
    text: str,
    task: str,
    check: Check,
    why: str,
    hint: str = "",
    free: str = "",
    guess: Prediction | None = None,
    solution: Project | None = None,
    claim: Claim | None = None,
) -> Written:
    """`panels` and `free` are names with spaces between. Whatever is not free is locked."""
    assert set(free.split()) <= LOCKS.keys()
    text, task, hint, why = map(_flowed, (text, task, hint, why))
    locks, solved = tuple(lock for lock in LOCKS if lock not in free.split()), solution and _rounded(solution)
    return LabStep(
        "", title, _rounded(start), text, guess, task, check, hint, why, tuple(panels.split()), locks, solved
    ), claim


def _flowed(text: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text.strip()))


def _rounded(project: Project) -> Project:
    """Processors differ in the last digits of a square root, and the files must not."""

    def short(values: Any) -> Any:
        if values is None:
            return None
        return np.array([float(f"{each:.11g}") + 0.0 for each in values.round(15).flat]).reshape(values.shape)

    classes = (
        c.with_each_pose(lambda pose: replace(pose, target=short(pose.target), matrix=short(pose.matrix)))
        for c in project.classes
    )
    return replace(project, classes=tuple(classes))


def _marked(choices: tuple[str, ...]) -> tuple[tuple[str, ...], int]:
    """The right one begins with "+ "."""
    (right,) = (place for place, text in enumerate(choices) if text.startswith("+ "))
    return tuple(text.removeprefix("+ ") for text in choices), right


def predict(question: str, *choices: str, panels: str = "regions") -> Prediction:
    return Prediction(_flowed(question), *_marked(choices), tuple(panels.split()))


def choice(*choices: str, when: tuple[Condition, ...] = ()) -> Check:
    texts, right = _marked(choices)
    return Check("choice", when, choices=texts, right=right)


def number(
    measure: str, *of: int, within: float, at: tuple[float, ...] = (), when: tuple[Condition, ...] = ()
) -> Check:
    return Check("number", when, Quantity(measure, of, at), tolerance=within)


def worked_out(value: float, within: float, when: tuple[Condition, ...] = ()) -> Check:
    return Check("number", when, value=value, tolerance=within)


def reach(*goals: Condition) -> Check:
    return Check("state", goals)


LAST_STEP = 10_000  # of the training player, which stops at its end
SENTENCE = Check("sentence")


def goal(measure: str, relation: str, value: float | str, *of: int, within: float = 0.0) -> Condition:
    return Condition(Quantity(measure, of), relation, value, within)


def viewing(project: Project, **options: Any) -> Project:
    """raw_details=True sets the view option "raw.details"."""
    return replace(project, view={**project.view, **{k.replace("_", ".", 1): v for k, v in options.items()}})


def moved(project: Project, k: int, *mean: float) -> Project:
    return shape_edits.with_mean(Dataset(project), k, np.array(mean, float))


def shaped(project: Project, k: int, matrix: ArrayLike) -> Project:
    return shape_edits.with_covariance(Dataset(project), k, np.array(matrix, float))


def covariance(across: float, up: float, correlation: float = 0.0) -> ArrayLike:
    """From two deviations."""
    return [[across**2, correlation * across * up], [correlation * across * up, up**2]]
