"""The Lab dock as a teacher sees it: the steps, and a form for the one on show."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QTabWidget, QWidget

from statpr_core.base.messages import Problem
from statpr_core.evaluation.results import Results
from statpr_core.labs.lab import KINDS, MAX_CONDITIONS, Condition, Prediction, Quantity
from statpr_core.labs.locks import LOCKS
from statpr_core.labs.measures import read, shown, title_of
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.labs.draft import LabDraft
from statpr_gui.labs.editor_fields import ChoicesField, ConditionField, LineField, NumbersField, ReadingField, TextBox
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import (
    CheckBox,
    CheckList,
    Choice,
    Number,
    column,
    enable,
    push_button,
    row,
    scrolling,
    tool_button,
)
from statpr_gui.widgets.labels import FAINT, Label


class EditorPanel(Panel):
    """The form in which a teacher edits a lab and its steps."""

    def __init__(self, name: str, scheduler: Scheduler, draft: LabDraft) -> None:
        super().__init__(name, scheduler)
        self.draft = draft
        self.steps = Choice(lambda place: self._do(draft.go, place), help=tr("The step that is being edited"))
        help = tr("A new step that starts from the data, settings and panels now on show")
        self.add = self._button(tr("Capture as a New Step"), draft.add_step, help)
        self.step_tools = [
            tool_button("up", tr("Move this step earlier"), partial(self._do, draft.move_step, -1)),
            tool_button("down", tr("Move this step later"), partial(self._do, draft.move_step, 1)),
            tool_button("remove", tr("Remove this step"), partial(self._do, draft.remove_step)),
        ]
        self.tabs = QTabWidget()
        self.tabs.addTab(self._lab_page(), tr("Lab"))
        self.tabs.addTab(self._text_page(), tr("Text"))
        self.tabs.addTab(self._check_page(), tr("Task"))
        self.tabs.addTab(self._state_page(), tr("State"))
        self.try_out = self._button(tr("Try"), draft.try_out, tr("Open the lab as a student"))
        self.verify = self._button(tr("Verify"), draft.verify, tr("Play each step's solution, for several student IDs"))
        self.save = self._button(tr("Save"), draft.save_lab)
        chooser = row(self.steps, *self.step_tools, gap=0)
        chooser.setStretch(0, 1)
        self.body.addWidget(self.add)
        self.body.addLayout(chooser)
        self.body.addWidget(self.tabs, 1)
        self.body.addLayout(row(self.try_out, self.verify, self.save, gap=4))
        for field in self.findChildren(NumbersField):
            field.refused.connect(self.refuse)
        draft.revised.connect(self.show_draft)
        self.watch_options()
        self.show_draft()

    def _lab_page(self) -> QWidget:
        change = self.draft.change_lab
        self.lab_title = LineField(lambda text: change(title=text), tr("The lab's title"))
        self.summary = TextBox(lambda text: change(summary=text), tr("What the student will learn"), 5)
        self.minutes = Number(lambda value: change(minutes=value), 0, 1000, tr("Minutes"))
        help = tr("Another sample of generated classes, or nine tenths of a table's rows")
        self.seeded = CheckBox(tr("A student's ID changes the data"), lambda on: change(seeded=on), help)
        guide = tr("Set up the data and the panels, then press Capture as a New Step. The lab file carries the data.")
        return _page(
            *(self.lab_title, self.summary, row(Label(tr("Minutes"), FAINT), self.minutes, None), self.seeded),
            row(self._button(tr("Save As…"), self.draft.save_lab_as), None),
            Label(guide, FAINT, wrap=True),
        )

    def _text_page(self) -> QWidget:
        self.title = LineField(self._set_title, tr("The step's title"))
        hints = {
            "text": tr("The text. It can hold **bold**, *italic*, $x^2$ and lines that begin with “- ”."),
            "task": tr("What the student must do"),
            "hint": tr("A hint, shown on request or after a wrong answer"),
            "explanation": tr("The explanation, shown at the end of the step"),
        }
        self.texts = {part: TextBox(partial(self._set_text, part), hint, 5) for part, hint in hints.items()}
        self.predicts = CheckBox(tr("Ask for a prediction first"), self._set_predicting)
        self.question = TextBox(lambda text: self._set_prediction(question=text), tr("The question to predict"))
        self.guesses = ChoicesField(lambda choices, right: self._set_prediction(choices=choices, right=right))
        text, hint, explanation = (self.texts[part] for part in ("text", "hint", "explanation"))
        return _page(self.title, text, self.predicts, self.question, self.guesses, hint, explanation)

    def _check_page(self) -> QWidget:
        kinds = {key: tr(title) for key, title in KINDS.items()}
        self.kind = Choice(self._set_kind, kinds, tr("What the step asks for"))
        self.reading = ReadingField(lambda reading: self._set_check(reading=reading), numbers_only=True)
        self.value = NumbersField(lambda value: self._set_check(value=value), tr("The right answer"))
        self.tolerance = NumbersField(lambda value: self._set_check(tolerance=abs(value)), tr("Give or take"))
        self.number = QWidget()
        self.number.setLayout(column(self.reading, row(self.value, Label(tr("Give or take"), FAINT), self.tolerance)))
        self.choices = ChoicesField(lambda choices, right: self._set_check(choices=choices, right=right))
        self.goals = [ConditionField(partial(self._set_goal, place)) for place in range(MAX_CONDITIONS)]
        first = Condition(Quantity("accuracy"), "above", 0.9)
        help = tr("Something that must hold in the student's window. Then capture a solution, under State.")
        self.add_goal = push_button(tr("Add a Goal"), partial(self._set_goal, MAX_CONDITIONS, first), help)
        self.now = Label("", FAINT, wrap=True)
        asks = row(Label(tr("Ask for"), FAINT), self.kind, None)
        parts: tuple[QWidget | QLayout, ...] = (
            self.number,
            self.choices,
            *self.goals,
            row(self.add_goal, None),
            self.now,
        )
        return _page(self.texts["task"], asks, *parts)

    def _state_page(self) -> QWidget:
        draft, lines = self.draft, []
        self.captures, self.shows = {}, {}
        for part, title in {"start": tr("Start"), "solution": tr("Solution")}.items():
            self.captures[part] = self._button(tr("Capture"), partial(draft.capture, part))
            self.shows[part] = push_button(tr("Show"), partial(draft.show_captured, part))
            lines.append(row(Label(title), None, self.captures[part], self.shows[part]))
        self.locks = CheckList(lambda keys: draft.change_step(locks=tuple(keys)))
        self.locks.setMinimumHeight((self.fontMetrics().height() + 3) * len(LOCKS))
        return _page(*lines, Label(tr("Locked for the student"), FAINT), self.locks)

    def show_draft(self) -> None:
        lab, step = self.draft.lab, self.draft.step
        self.lab_title.setText(lab.title)
        self.summary.show_value(lab.summary)
        self.minutes.show_value(lab.minutes)
        self.seeded.setChecked(lab.seeded)
        self._list_steps()
        was_empty = not self.tabs.isTabEnabled(1)
        for page in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(page, step is not None)
        for widget in (self.steps, *self.step_tools):
            widget.setVisible(step is not None)
        if step:
            self.tabs.setCurrentIndex(1 if was_empty else self.tabs.currentIndex())
            self.title.setText(step.title)
            for part, box in self.texts.items():
                box.show_value(getattr(step, part))
            self.choices.show_choices(step.check.choices, step.check.right)
            enable(self.shows["solution"], step.solution is not None, "", tr("No solution has been captured."))
            self._show_prediction(step.prediction)
            self._show_check()

    def refresh(self) -> None:
        """Show each measure's value in the state on show, which helps to choose goals and tolerances."""
        step, view = self.draft.step, self.store.project.view
        if step and not self.store.in_gesture:
            asked = [step.check.reading] if step.check.kind == "number" and step.check.reading else []
            readings = [*asked, *(goal.reading for goal in step.check.conditions)]
            self.ask_later(
                "now", lambda r: "\n".join(_now(each, r.with_view(view)) for each in readings), self.now.setText
            )

    def clear(self, channel: str) -> None:
        self.now.setText("")

    def _button(self, text: str, action: Callable[[], object], help: str = "") -> QPushButton:
        """A click leaves the focus in the field, so that a value which cannot be read is asked about."""
        button = push_button(text, partial(self._do, action), help)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def _do(self, action: Callable[..., object], *arguments: object) -> None:
        def run() -> None:
            self._forget_refusal()
            try:
                action(*arguments)
            except Problem as problem:
                self.refuse(problem)

        self.draft.window.saving.unfinished.before(run)

    def _list_steps(self) -> None:
        self.steps.show_value(self.draft.place, {n: f"{n + 1}. {s.title}" for n, s in enumerate(self.draft.lab.steps)})

    def _set_title(self, title: str) -> None:
        self.draft.change_step(title=title)
        self._list_steps()

    def _set_text(self, part: str, text: str) -> None:
        self.draft.change_step(**{part: text})

    def _set_predicting(self, on: bool) -> None:
        guess = Prediction("", ()) if on else None
        self.draft.change_step(prediction=guess)
        self._show_prediction(guess)

    def _set_prediction(self, **changes: Any) -> None:
        if (step := self.draft.step) and step.prediction:
            self.draft.change_step(prediction=replace(step.prediction, **changes))

    def _show_prediction(self, guess: Prediction | None) -> None:
        self.predicts.setChecked(guess is not None)
        self.question.setVisible(guess is not None)
        self.guesses.setVisible(guess is not None)
        if guess:
            self.question.show_value(guess.question)
            self.guesses.show_choices(guess.choices, guess.right)

    def _set_kind(self, kind: str) -> None:
        if step := self.draft.step:
            is_new_number = kind == "number" and not (step.check.reading or step.check.value)
            self._set_check(kind=kind, **{"reading": Quantity("accuracy"), "tolerance": 0.005} if is_new_number else {})
            if kind == "state" and not step.check.conditions:
                self.add_goal.click()

    def _set_check(self, **changes: Any) -> None:
        self._forget_refusal()
        if step := self.draft.step:
            self.draft.change_step(check=replace(step.check, **changes))
            self._show_check()

    def _set_goal(self, place: int, goal: Condition | None) -> None:
        if step := self.draft.step:
            goals = step.check.conditions
            self._set_check(conditions=(*goals[:place], *filter(None, [goal]), *goals[place + 1 :]))

    def _show_check(self) -> None:
        if not (step := self.draft.step):
            return
        check = step.check
        self.locks.show_items([(key, tr(title), key in step.locks) for key, title in LOCKS.items()])
        self.kind.show_value(check.kind)
        self.number.setVisible(check.kind == "number")
        self.choices.setVisible(check.kind == "choice")
        self.reading.show_reading(check.reading, step.start)
        self.value.setVisible(check.reading is None)
        for field, value in ((self.value, check.value), (self.tolerance, check.tolerance)):
            if not field.hasFocus():
                field.show_values(value)
        for place, goal in enumerate(self.goals):
            goal.setVisible(place < len(check.conditions))
            if place < len(check.conditions):
                goal.show_condition(check.conditions[place], step.start)
        self.add_goal.setVisible(len(check.conditions) < MAX_CONDITIONS and check.kind != "none")
        self.invalidate()


def _now(reading: Quantity, results: Results) -> str:
    value = shown(reading, read(reading, results), tr)
    return tr("{measure} is now {value}.").format(measure=title_of(reading, results.project, tr), value=value)


def _page(*parts: QWidget | QLayout) -> QWidget:
    page = QWidget()
    page.setLayout(layout := column(*parts, None, gap=6))
    layout.setContentsMargins(4, 6, 4, 4)
    return scrolling(page)
