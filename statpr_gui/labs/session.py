"""One student's way through a lab: the step on show, the answers so far, and the locks on the store."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from statpr_core.base.messages import Note, Problem
from statpr_core.base.number_input import typed_answer
from statpr_core.labs.builtin import SHEET_SUFFIX
from statpr_core.labs.checks import NOT_REACHED, Exercise, Verdict
from statpr_core.labs.files import edition_of, read_sheet, write_sheet
from statpr_core.labs.grading import mark_of
from statpr_core.labs.lab import Lab, LabStep
from statpr_core.labs.locks import changes, require_allowed
from statpr_core.labs.sheet import AnswerSheet, Attempt, Response
from statpr_core.labs.states import State, student_key
from statpr_core.labs.wording import translated
from statpr_core.state.project import Project
from statpr_gui.base.preferences import data_folder
from statpr_gui.base.translate import tr
from statpr_gui.documents.opening import Documents

CHECKING = "checking"
SAVE_AFTER_MS = 2000


def progress_file(lab: Lab, student: str) -> Path:
    """The file that keeps one student's progress in a lab."""
    digest = hashlib.sha256(student_key(student).encode(errors="replace")).hexdigest()[:16]
    return data_folder() / "labs" / f"{lab.key}-{digest}{SHEET_SUFFIX}"


def _last_answer(response: Response) -> int | str:
    return response.attempts[-1].answer if response.attempts else ""


class Session(QObject):
    """One student's progress through a lab, and the commands that advance it."""

    moved = Signal()  # to another page, or past a prediction: other panels are needed
    updated = Signal()

    def __init__(self, source: Lab, documents: Documents, *, is_builtin: bool, is_trial: bool) -> None:
        """A trial, of a lab that is being edited, saves no progress."""
        super().__init__(documents)
        self.source, self.documents, self.store = source, documents, documents.store
        self._is_builtin, self.is_trial = is_builtin, is_trial
        self.lab = translated(source, tr) if is_builtin else source
        self.sheet: AnswerSheet | None = None  # until the student starts
        self.exercise: Exercise | None = None  # None on the first page and the last
        self.passed: dict[str, bool] = {}  # whether each step's last attempt is right
        self.remark: Note | None = None  # on the last thing that the student did
        self.unsaved: Note | None = None
        self.draft: int | str = ""  # the answer so far
        self.hinted = False
        self._saver = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._saver.timeout.connect(self.save_progress)
        self.store.open(self.lab.steps[0].start)
        self.store.guard = self._allows
        self.store.changed.connect(self._saver.start)

    @property
    def step(self) -> LabStep | None:
        """The step on show. One that was finished in version 1 keeps the task that it had then."""
        if not self.exercise:
            return None
        step = self.exercise.step
        return step.as_asked(version_1=self.response_to(step).is_from_version_1 and self.is_over(step))

    def response_to(self, step: LabStep) -> Response:
        return self.sheet.responses.get(step.key, Response()) if self.sheet else Response()

    @property
    def is_predicting(self) -> bool:
        return bool(self.step and self.step.prediction and self.response_to(self.step).prediction is None)

    def is_over(self, step: LabStep) -> bool:
        response = self.response_to(step)
        if step.check.kind == "none":
            return not step.prediction or response.prediction is not None
        return self.passed.get(step.key, False) or response.revealed

    def mark(self, step: LabStep) -> float:
        return mark_of(step, self.response_to(step), self.passed.get(step.key, False))

    @property
    def panels(self) -> tuple[str, ...]:
        if not (step := self.step):
            return ("regions",)
        return step.prediction.panels if step.prediction and self.is_predicting else step.panels

    def begin(self, student: str, *, afresh: bool = False) -> None:
        """Start the lab where this student left off."""
        source, lab, path = self.source, self.lab, progress_file(self.lab, student)
        resumes = not (afresh or self.is_trial)

        def work() -> tuple[AnswerSheet, dict[str, bool], Note | None]:
            sheet, remark = AnswerSheet(lab.key, edition_of(source), student), None
            try:
                if resumes and path.exists():
                    sheet = replace(read_sheet(path), lab=lab.key, edition=sheet.edition, student=student)
            except Problem:
                with suppress(OSError):
                    path.replace(path.with_suffix(".damaged"))
                remark = Note("progress-lost", "The saved progress could not be read, so the lab starts afresh.")
            tried = [(step, sheet.responses[step.key].attempts) for step in lab.steps if step.key in sheet.responses]
            return sheet, {s.key: Exercise(lab, s, student).judged(a[-1]).is_right for s, a in tried if a}, remark

        def done(found: tuple[AnswerSheet, dict[str, bool], Note | None]) -> None:
            self.sheet, self.passed, self.exercise = found[0], found[1], None
            self.go(found[0].place)
            self._remark(found[2])

        self.documents.run(CHECKING, tr("Opening"), work, done)

    def go(self, place: int) -> None:
        """Go to a step, or past the last one to the summary."""
        self._keep_state()
        if self.sheet is None:
            return
        self.documents.workers.abandon(CHECKING)
        self.sheet = replace(self.sheet, place=min(place, len(self.lab.steps)))
        self.exercise, self.remark, self.hinted, self.draft = None, None, False, ""
        if place < len(self.lab.steps):
            self.exercise = Exercise(self.lab, self.lab.steps[place], self.sheet.student)
            response = self.response_to(step := self.exercise.step)
            is_asked_anew = step.former and response.is_from_version_1 and not self.is_over(step)
            last = "" if is_asked_anew else _last_answer(response)
            self.draft = last if response.draft is None else response.draft
            self._show(response.working)
        self.save_progress()
        self.moved.emit()
        self.updated.emit()

    def retranslate(self) -> None:
        if self._is_builtin and tr(self.source.title) != self.lab.title:
            self.lab = translated(self.source, tr)
            self.go(self.sheet.place if self.sheet else 0)

    def predict(self, choice: int) -> None:
        self.draft = ""
        self._respond(prediction=choice)
        self.moved.emit()
        self._remark(None)

    def write(self, answer: int | str) -> None:
        """Note the answer so far. It is saved with the progress, though it has not been given."""
        self.draft = answer
        self._saver.start()

    def hint(self) -> None:
        self.hinted = True
        self.updated.emit()

    def check(self) -> None:
        if not (exercise := self.exercise) or self.is_predicting or self.is_over(exercise.step):
            return
        step, attempt = exercise.step, Attempt(self.draft, self._state(exercise))
        try:
            self._require_answer(step.check.kind)
        except Problem as problem:
            self._remark(problem)
            return

        def done(verdict: Verdict) -> None:
            self.passed[step.key] = verdict.is_right
            # An answer is not looked at until the goal is reached, so it does not use up the first try.
            kept = replace(attempt, answer="") if verdict.reason is NOT_REACHED else attempt
            self._respond(attempts=self.response_to(step).with_attempt(kept).attempts)
            self.hinted |= not verdict.is_right
            self._remark(None if verdict.is_right else verdict.reason or Note("wrong", "Not quite. Try again."))

        self.documents.run(CHECKING, tr("Checking"), lambda: exercise.judged(attempt), done)

    def reveal(self) -> None:
        """Give up the step's mark, and see its solution."""

        def done(solution: Attempt) -> None:
            self.draft = solution.answer
            self._show(solution.state)
            response = self.response_to(step)
            # The answer on show is to today's task, so version 1's must not come back in its place.
            attempts = response.with_attempt(Attempt()).attempts if response.is_from_version_1 else response.attempts
            self._respond(revealed=True, attempts=attempts)
            self._remark(None)

        if self.exercise:
            step = self.exercise.step
            self.documents.run(CHECKING, tr("Checking"), self.exercise.solution, done)

    def restart_step(self) -> None:
        self._show(None)
        self._remark(None)

    def handed_in(self) -> AnswerSheet | None:
        self._keep_state()
        return self.sheet and self.sheet.handed_in()

    def save_progress(self) -> None:
        self._saver.stop()
        self._keep_state()
        if self.sheet is None or self.is_trial:
            return
        path, before, self.unsaved = progress_file(self.lab, self.sheet.student), self.unsaved, None
        try:
            with suppress(OSError):  # writing then says what is wrong
                path.parent.mkdir(parents=True, exist_ok=True)
            write_sheet(path, self.sheet)
        except Problem as problem:
            self.unsaved = Note("unsaved", "Your progress is not being saved. {reason}", reason=problem)
        if bool(before) != bool(self.unsaved):
            self.updated.emit()

    def _require_answer(self, kind: str) -> None:
        if kind == "number":
            typed_answer(str(self.draft))
        elif kind == "choice" and not isinstance(self.draft, int):
            raise Problem("no-choice", "Choose one of the answers first.")
        elif kind == "sentence" and not str(self.draft).strip():
            raise Problem("no-sentence", "Write your answer first.")

    def _state(self, exercise: Exercise) -> State:
        return State.of(self.store.project, exercise.start)

    def _keep_state(self) -> None:
        if self.exercise and self.sheet and not self.store.in_gesture:
            step = self.exercise.step
            response = self.response_to(step)
            is_new = bool(str(self.draft).strip()) and self.draft != _last_answer(response)
            draft = self.draft if is_new and not (self.is_predicting or self.is_over(step)) else None
            response = replace(response, working=self._state(self.exercise), draft=draft)
            self.sheet = replace(self.sheet, responses={**self.sheet.responses, step.key: response})

    def _respond(self, **answers: Any) -> None:
        if self.step and self.sheet:
            response = replace(self.response_to(self.step), **answers)
            self.sheet = replace(self.sheet, responses={**self.sheet.responses, self.step.key: response})
            self.save_progress()

    def _show(self, state: State | None) -> None:
        if self.exercise:
            try:
                project = self.exercise.project_of(state)
            except Problem:
                project = self.exercise.start  # the lab has changed since the state was saved
            self.store.guard = None
            self.store.open(project)
            self.store.guard = self._allows

    def _remark(self, remark: Note | None) -> None:
        self.remark = remark
        self.updated.emit()

    def _allows(self, project: Project) -> bool:
        try:
            if self.exercise is None:
                raise Problem("between-steps", "The controls work only within a step.")
            if self.is_predicting and any(changes(self.exercise.start, project)):
                raise Problem("predict-first", "Make your prediction first.")
            require_allowed(self.exercise.start, project, self.exercise.step.locks)
        except Problem as problem:
            if str(problem) != str(self.remark):
                self._remark(problem)
            return False
        if self.remark:
            self._remark(None)
        return True
