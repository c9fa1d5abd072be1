"""Marks, computed afresh from the answers and states in each sheet."""

import math
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from statpr_core.base.messages import Note, Problem, Translate, phrase
from statpr_core.base.progress import stage
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.labs.builtin import SHEET_SUFFIX
from statpr_core.labs.checks import Exercise
from statpr_core.labs.files import editions_of, read_sheet
from statpr_core.labs.lab import Lab, LabStep
from statpr_core.labs.sheet import AnswerSheet, Response
from statpr_core.labs.states import student_key

LATE_MARK = 0.5  # an answer can be found by guessing, so only the first one earns the whole mark
_TAMPERED = ("locked", "lab-data", "foreign-state", "lab-too-large")


@dataclass(frozen=True)
class Graded:
    """One answer sheet's marks."""

    file: str
    sheet: AnswerSheet | None = None  # None if it is unreadable
    marks: dict[str, float] = field(default_factory=dict)  # of the marked steps, by key
    remarks: list[Note] = field(default_factory=list)


def mark_of(step: LabStep, response: Response, is_right: bool) -> float:
    """A step's mark, given whether the last attempt is right."""
    if not is_right or response.revealed:
        return 0.0
    attempts, check = response.attempts, step.as_asked(version_1=response.is_from_version_1).check
    if response.is_from_version_1:  # which took nothing off for a wrong number
        return LATE_MARK if check.kind == "choice" and attempts[0].answer != check.right else 1.0
    answers = {str(each.answer).strip() for each in attempts if not (each.version_1 and step.former)} - {""}
    return LATE_MARK if check.kind in ("choice", "number") and len(answers) > 1 else 1.0


def graded(lab: Lab, sheet: AnswerSheet, file: str = "") -> Graded:
    found = Graded(file, sheet)
    for number, step in enumerate(lab.steps, 1):
        if step.is_marked:
            response, found.marks[step.key] = sheet.responses.get(step.key, Response()), 0.0
            if response.attempts:
                verdict = Exercise(lab, step, sheet.student).judged(response.attempts[-1])
                found.marks[step.key] = mark_of(step, response, verdict.is_right)
                if verdict.reason and verdict.reason.code in _TAMPERED:
                    found.remarks.append(Note("fault", "Step {number}: {fault}", number=number, fault=verdict.reason))
    return found


def grade_folder(lab: Lab, folder: str | Path) -> list[Graded]:
    """Mark every sheet under a folder, in the order of their paths. Any other file is listed as unreadable."""
    root, editions, rows = Path(folder), editions_of(lab), []
    if not root.is_dir():
        raise Problem("no-such-folder", "The folder {path} was not found.", path=str(root))
    files = sorted(path for path in root.rglob("*") if not path.is_dir() and not _is_ignored(path.relative_to(root)))
    if not any(path.suffix.lower() == SHEET_SUFFIX for path in files):
        raise Problem("no-sheets", "{path} holds no answer sheet ({suffix}).", path=str(root), suffix=SHEET_SUFFIX)
    for index, path in enumerate(files):
        with stage(index, len(files)):
            rows.append(_graded_file(lab, editions, path, path.relative_to(root).as_posix()))
    students = Counter(student_key(row.sheet.student) for row in rows if row.sheet)
    for row in rows:
        if row.sheet and not student_key(row.sheet.student):
            row.remarks.append(Note("no-student", "It has no student ID."))
        elif row.sheet and students[student_key(row.sheet.student)] > 1:
            row.remarks.append(Note("same-student", "Another sheet has the same student ID."))
    return rows


def _is_ignored(path: Path) -> bool:
    """Whether a file is hidden, or is the lab itself, or earlier marks."""
    return any(part.startswith(".") for part in path.parts) or path.suffix.lower() in (".statlab", ".csv", ".xlsx")


def _graded_file(lab: Lab, editions: set[str], path: Path, name: str) -> Graded:
    try:
        sheet = read_sheet(path)
    except Problem as problem:
        return Graded(name, remarks=[Note("unreadable", "Unreadable. {reason}", reason=problem)])
    if sheet.lab != lab.key:
        return Graded(name, remarks=[Note("other-lab", "It is the answer sheet of another lab.")])
    row = graded(lab, sheet, name)
    if sheet.edition not in editions:
        row.remarks.append(Note("other-edition", "The lab has changed since this sheet was made."))
    return row


def marks_table(lab: Lab, rows: list[Graded], translate: Translate = str) -> ResultTable:
    """A row for each file: the total, each step's mark and attempts, then each prediction and answer as given."""
    numbered = list(enumerate(lab.steps, 1))
    marked = [(number, step) for number, step in numbered if step.is_marked]
    foreseen = [(number, step) for number, step in numbered if step.prediction]
    answered = [(number, step) for number, step in numbered if step.check.kind not in ("none", "state")]
    columns = [translate(each) for each in (phrase("Student"), phrase("Total"), phrase("Out of"), phrase("Remarks"))]
    headings = (
        phrase("Mark {number}"),
        phrase("Attempts {number}"),
        phrase("Prediction {number}"),
        phrase("Answer {number}"),
    )
    for heading, steps in zip(headings, (marked, marked, foreseen, answered), strict=True):
        columns += [translate(heading).format(number=number) for number, _ in steps]
    has_former = any(_former_steps(lab, row.sheet) for row in rows if row.sheet)
    columns += [translate(phrase("Steps answered as version 1 asked them"))] * has_former
    cells: list[list[object]] = []
    for row in rows:
        remarks = " ".join(note.worded(translate) for note in row.remarks)
        if row.sheet is None:
            cells.append(["", "", "", remarks, *[""] * (len(columns) - 4)])
            continue
        given = {step.key: row.sheet.responses.get(step.key, Response()) for step in lab.steps}
        line: list[object] = [row.sheet.student, math.fsum(row.marks.values()), len(marked), remarks]
        line += [row.marks[step.key] for _, step in marked]
        line += [len(given[step.key].attempts) for _, step in marked]
        line += [_chosen(s.prediction.choices, given[s.key].prediction) for _, s in foreseen if s.prediction]
        line += [_answer(step, given[step.key]) for _, step in answered]
        cells.append(line + [_former_steps(lab, row.sheet)] * has_former)
    return ResultTable(
        translate(phrase("Marks")), [row.file for row in rows], columns, cells, translate(phrase("File"))
    )


def _former_steps(lab: Lab, sheet: AnswerSheet) -> str:
    """The numbers of the steps that have been rewritten since the student answered them."""
    rewritten = {step.key: number for number, step in enumerate(lab.steps, 1) if step.former}
    given = sheet.responses
    return ", ".join(str(number) for key, number in rewritten.items() if key in given and given[key].is_from_version_1)


def _chosen(choices: tuple[str, ...], place: int | None) -> str:
    return choices[place] if place is not None and 0 <= place < len(choices) else ""


def _answer(step: LabStep, response: Response) -> str:
    answer = response.attempts[-1].answer if response.attempts else ""
    choices = step.as_asked(version_1=response.is_from_version_1).check.choices
    return answer if isinstance(answer, str) else _chosen(choices, answer)
