"""What must hold in a lab or an answer sheet, beyond its types."""

import re

from statpr_core.base.messages import Note, Problem
from statpr_core.labs.lab import (
    KINDS,
    MAX_CHOICES,
    MAX_CONDITIONS,
    MAX_STEPS,
    MAX_TEXT,
    RELATIONS,
    Lab,
    LabStep,
    Quantity,
)
from statpr_core.labs.locks import LOCKS, require_lab_size
from statpr_core.labs.measures import MEASURES
from statpr_core.labs.sheet import MAX_ANSWER, MAX_ATTEMPTS, MAX_STUDENT, AnswerSheet
from statpr_core.storage.codec import require
from statpr_core.storage.consistency import check_project

_KEY = re.compile(r"[a-z0-9-]{1,40}")


def check_lab(lab: Lab) -> None:
    require(_KEY.fullmatch(lab.key) and len({step.key for step in lab.steps}) == len(lab.steps), "key")
    require(0 <= lab.minutes <= 1000, "minutes")
    if not lab.title.strip():
        raise Problem("lab-title", "A lab needs a title.")
    if not 0 < len(lab.steps) <= MAX_STEPS:
        raise Problem("lab-steps", "A lab has from 1 to {limit} steps.", limit=MAX_STEPS)
    _check_texts(lab.title, lab.summary)
    for number, step in enumerate(lab.steps, 1):
        try:
            _check_step(step)
            if step.former:
                _check_step(step.as_asked(version_1=True))
        except Problem as problem:
            fault = Note(problem.code, problem.template, **problem.values)
            raise Problem("bad-step", "Step {number}: {fault}", number=number, fault=fault) from problem


def _check_texts(*texts: str) -> None:
    if max(map(len, texts)) > MAX_TEXT:
        raise Problem("lab-text", "A text can have up to {limit:,} characters.", limit=MAX_TEXT)


def _check_step(step: LabStep) -> None:
    check = step.check
    require(_KEY.fullmatch(step.key), "key")
    require(set(step.locks) <= LOCKS.keys(), "locks")
    require(check.kind in KINDS and check.tolerance >= 0 and len(check.conditions) <= MAX_CONDITIONS, "check")
    _check_texts(step.title, step.text, step.task, step.hint, step.explanation)
    for project in filter(None, (step.start, step.solution)):
        require_lab_size(project)
        check_project(project)
    if step.prediction:
        _check_texts(step.prediction.question)
        _check_choices(step.prediction.choices, step.prediction.right)
    if check.kind == "choice":
        _check_choices(check.choices, check.right)
    if check.kind == "state" and not check.conditions:
        raise Problem("no-goal", "A state to reach needs at least one goal.")
    if check.reading:
        _check_reading(check.reading)
        require(MEASURES[check.reading.measure].names is None, "reading")
    for condition in check.conditions:
        _check_reading(condition.reading)
        names, value = MEASURES[condition.reading.measure].names, condition.value
        require(condition.relation in RELATIONS and condition.within >= 0, "relation")
        require((value in names and condition.relation == "is") if names else not isinstance(value, str), "value")


def _check_choices(choices: tuple[str, ...], right: int) -> None:
    if not (2 <= len(choices) <= MAX_CHOICES and 0 <= right < len(choices)):
        raise Problem("lab-choices", "Give from 2 to {limit} choices, and say which is right.", limit=MAX_CHOICES)
    _check_texts(*choices)


def _check_reading(reading: Quantity) -> None:
    require(reading.measure in MEASURES, "measure")
    require(len(reading.of) == len(MEASURES[reading.measure].of) and min(reading.of, default=0) >= 0, "of")


def check_sheet(sheet: AnswerSheet) -> None:
    """Check an answer sheet's structure.

    States are checked when they are judged, so that one bad state costs one mark.
    """
    require(_KEY.fullmatch(sheet.lab), "lab")
    require(len(sheet.student) <= MAX_STUDENT, "student")
    require(len(sheet.responses) <= 2 * MAX_STEPS and sheet.place >= 0, "responses")
    for response in sheet.responses.values():
        require(len(response.attempts) <= MAX_ATTEMPTS, "attempts")
        require(all(len(str(attempt.answer)) <= MAX_ANSWER for attempt in response.attempts), "answer")
        require(len(str(response.draft)) <= MAX_ANSWER, "answer")
