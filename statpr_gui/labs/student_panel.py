"""The Lab dock as a student sees it: a first page, the steps, and a summary."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from statpr_core.base.messages import listed
from statpr_core.labs.checks import goal_line
from statpr_core.labs.lab import LabStep
from statpr_core.labs.locks import LOCKS
from statpr_core.labs.markup import literal
from statpr_core.labs.sheet import MAX_ANSWER, MAX_STUDENT
from statpr_core.labs.states import varies
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.labs.answer_widgets import AnswerChoices, Card, Goals
from statpr_gui.labs.session import Session
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import Choice, column, enable, push_button, row, scrolling, tool_button
from statpr_gui.widgets.labels import FAINT, Label, Message, embolden
from statpr_gui.widgets.prose import Prose


class LabPanel(Panel):
    """Shows a lab's pages, and takes the student's answers."""

    def __init__(
        self,
        name: str,
        scheduler: Scheduler,
        session: Session,
        save_sheet: Callable[[], None],
        start_again: Callable[[], None],
    ) -> None:
        super().__init__(name, scheduler)
        self.session, self._save_sheet = session, save_sheet
        self._unfinished = session.documents.saving.unfinished
        self.pages = Choice(self._go, help=tr("Go to a step"))
        self.pages.setMinimumContentsLength(24)
        self.restart = tool_button("undo", tr("Put this step back as it started"), session.restart_step)
        self.header.addWidget(self.pages)
        self.header.addWidget(self.restart)

        self.title, self.text, self.free = Label(wrap=True), Prose(), Label("", FAINT, wrap=True)
        embolden(self.title, 1.15)
        self.choices, self.goals = AnswerChoices(session.write), Goals()
        self.line, self.sentence = QLineEdit(), QPlainTextEdit(tabChangesFocus=True)
        self.line.setMaxLength(MAX_STUDENT)
        self.line.textEdited.connect(session.write)
        self.line.returnPressed.connect(self._proceed)
        self.sentence.setFixedHeight(self.fontMetrics().lineSpacing() * 5)
        self.sentence.setAccessibleName(tr("Your answer"))
        self.sentence.textChanged.connect(self._written)
        look = theme.current()
        self.question = Card(look.accent, self.goals, self.choices, self.line, self.sentence)
        self.advice = Card(look.faint)
        self.again = push_button(tr("Start Again…"), start_again)
        page = QWidget()
        page.setLayout(
            column(self.title, self.text, self.question, self.advice, self.free, row(self.again, None), None)
        )
        if layout := page.layout():
            layout.setContentsMargins(8, 6, 8, 6)
            layout.setSpacing(8)
        self.scroller = scrolling(page)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        page.setBackgroundRole(QPalette.ColorRole.Base)

        self.remark = Message()
        self.back = push_button(tr("Back"), lambda: self._go(self._place - 1))
        self.help = push_button("", self._help)
        self.proceed = push_button("", lambda: self._unfinished.before(self._proceed))
        embolden(self.proceed)
        for button in (self.back, self.proceed):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a value which is refused is asked about
        self.body.setContentsMargins(4, 0, 2, 4)
        self.body.addWidget(self.scroller, 1)
        self.body.addWidget(self.remark)
        self.body.addLayout(row(self.back, None, self.help, self.proceed))
        self._shown: object = None
        session.updated.connect(self.show_page)
        self.watch_options()
        self.show_page()

    @property
    def _place(self) -> int:
        return self.session.sheet.place if self.session.sheet else 0

    def refresh(self) -> None:
        """Bring the goals up to date with the live results."""
        step, project = self.session.step, self.store.project
        if not step or not step.check.conditions or self.session.is_predicting:
            self.drop("goals")
            return
        goals = step.check.conditions
        self.ask_later(
            "goals",
            lambda results: [goal_line(goal, results.with_view(project.view), tr) for goal in goals],
            self.goals.show_goals,
            dims=self.goals,
        )

    def show_page(self) -> None:
        session, step = self.session, self.session.step
        notes = [worded(note) for note in (session.unsaved, session.remark) if note]
        self.remark.say("\n".join(notes))
        titles = {n: f"{'✓' if self._is_done(s) else ''} {n + 1}. {s.title}" for n, s in enumerate(session.lab.steps)}
        self.pages.show_value(self._place, titles | {len(titles): tr("Summary")})
        self.pages.setVisible(session.sheet is not None)
        self.restart.setVisible(step is not None)
        self.back.setVisible(self._place > 0)
        self.again.setVisible(session.sheet is not None and step is None)
        if step:
            self._show_step(step)
        else:
            self._show_inputs("id" if session.sheet is None else "", (), enabled=True)
            self.goals.expect(0)
            self.advice.say("", "")
            self.free.hide()
            self.help.hide()
            self._show_summary() if session.sheet else self._show_cover()
        page = (session.sheet is None, self._place)
        if (shown := (page, session.is_predicting, self.advice.heading.text())) != self._shown:
            is_new_page, self._shown = not isinstance(self._shown, tuple) or self._shown[0] != page, shown
            QTimer.singleShot(0, self, lambda: self._bring_into_sight(is_new_page))
        self.invalidate()

    def _is_done(self, step: LabStep) -> bool:
        return self.session.is_over(step) and self.session.response_to(step).working is not None

    def _bring_into_sight(self, is_new_page: bool) -> None:
        bar = self.scroller.verticalScrollBar()
        bar.setValue(0 if is_new_page else self.question.y() - 6 if self.advice.isHidden() else self.advice.y() - 6)
        inputs = (self.line, self.sentence)
        next((each for each in inputs if each.isVisible() and not each.isReadOnly()), self.proceed).setFocus()

    def _show_cover(self) -> None:
        lab = self.session.lab
        length = tr("Steps: {steps}. Time: about {minutes} min.").format(steps=len(lab.steps), minutes=lab.minutes)
        self.title.setText(lab.title)
        self.text.say(f"{lab.summary}\n\n{length}")
        if lab.seeded and any(varies(step.start) for step in lab.steps):
            why = tr("It gives you numbers of your own, and finds your saved progress. Leave it empty to practise.")
        else:
            why = tr("It goes on your answer sheet, and finds your saved progress. Leave it empty to practise.")
        self.question.say(tr("Student ID"), why)
        self.proceed.setText(tr("Start"))

    def _show_summary(self) -> None:
        session = self.session
        marked = [step for step in session.lab.steps if step.is_marked]
        lines = []
        for number, step in enumerate(session.lab.steps, 1):
            outcome = f"{session.mark(step):g}" if step.is_marked else tr("done")
            outcome = outcome if session.is_over(step) else tr("not done")
            lines.append(f"{number}. {literal(step.title)} – **{outcome}**")
        self.title.setText(tr("Summary"))
        self.text.say("\n\n".join(lines))
        total = tr("Marks: {total:g} of {count}").format(total=sum(map(session.mark, marked)), count=len(marked))
        self.question.say(total, tr("To hand in your work, save an answer sheet. Your teacher reads the sentences."))
        self.proceed.setText(tr("Save Answer Sheet…"))

    def _show_step(self, step: LabStep) -> None:
        session, check = self.session, step.check
        is_over, response = session.is_over(step), session.response_to(step)
        self.title.setText(f"{self._place + 1}/{len(session.lab.steps)}  {step.title}")
        self.text.say(step.text)
        self.help.hide()
        rules = [_freedom(step)] if step.locks else []
        if check.kind in ("number", "choice") and not is_over:
            rules.insert(0, tr("The first answer earns 1 mark, and a later one ½."))
        self.free.setVisible(not session.is_predicting and bool(rules))
        self.free.setText("\n".join(rules))
        self.goals.expect(0 if session.is_predicting else len(check.conditions))
        if step.prediction and session.is_predicting:
            self.question.say(tr("Predict first"), step.prediction.question)
            self._show_inputs("choice", step.prediction.choices, enabled=True)
            self.advice.say("", "")
            self.proceed.setText(tr("Record Prediction"))
            return
        self.question.say(tr("Your task") if step.task or check.kind != "none" else "", step.task)
        self._show_inputs(check.kind, check.choices if check.kind == "choice" else (), enabled=not is_over)
        self.proceed.setText(tr("Next") if is_over else tr("Submit") if check.kind == "sentence" else tr("Check"))
        wants_hint = step.hint and not session.hinted
        self.help.setVisible(not is_over and bool(wants_hint or step.is_marked))
        self.help.setText(tr("Hint") if wants_hint else tr("Show Answer"))
        help = "" if wants_hint else tr("Ends this step without its mark.")
        enable(self.help, bool(wants_hint or response.attempts), help, tr("Try an answer first."))
        if is_over:
            self.advice.say(self._verdict(step), f"{step.explanation}\n\n{self._foresight(step)}".strip())
        else:
            self.advice.say(tr("Hint") if session.hinted and step.hint else "", step.hint)

    def _verdict(self, step: LabStep) -> str:
        if self.session.response_to(step).revealed:
            return tr("The answer")
        if step.check.kind == "sentence":
            return tr("Recorded. Compare it with this:") if step.explanation else tr("Recorded")
        if step.is_marked and self.session.mark(step) < 1:
            return tr("Right, for half a mark")
        return tr("Right") if step.is_marked else tr("Explanation") if step.explanation or step.prediction else ""

    def _foresight(self, step: LabStep) -> str:
        guess, chosen = step.prediction, self.session.response_to(step).prediction
        if not guess or chosen is None or not 0 <= chosen < len(guess.choices):
            return ""
        if chosen == guess.right:
            return tr("**Your prediction held:** {right}").format(right=guess.choices[chosen])
        text = tr("**You predicted:** {chosen}\n\n**In fact:** {right}")
        return text.format(chosen=guess.choices[chosen], right=guess.choices[guess.right])

    def _show_inputs(self, kind: str, choices: tuple[str, ...], *, enabled: bool) -> None:
        draft = self.session.draft
        self.choices.show_choices(choices, draft, enabled=enabled)
        self.line.setVisible(kind in ("id", "number"))
        self.line.setPlaceholderText(tr("A number") if kind == "number" else "")
        self.line.setAccessibleName(tr("Your answer") if kind == "number" else tr("Student ID"))
        self.sentence.setVisible(kind == "sentence")
        for each in (self.line, self.sentence):
            each.setReadOnly(not enabled)
        if kind in ("id", "number") and self.line.text() != str(draft):
            self.line.setText(str(draft))
        if kind == "sentence" and self.sentence.toPlainText() != str(draft):
            self.sentence.setPlainText(str(draft))

    def _written(self) -> None:
        text = self.sentence.toPlainText()
        self.session.write(text[:MAX_ANSWER])
        if len(text) > MAX_ANSWER:
            self.sentence.setPlainText(text[:MAX_ANSWER])
            self.remark.say(tr("An answer can have up to {limit:,} characters.").format(limit=MAX_ANSWER))

    def _go(self, place: int) -> None:
        self._unfinished.before(lambda: self.session.go(place))

    def _help(self) -> None:
        step = self.session.step
        self.session.hint() if step and step.hint and not self.session.hinted else self.session.reveal()

    def _proceed(self) -> None:
        session = self.session
        if session.sheet is None:
            session.begin(str(session.draft).strip())
        elif session.step is None:
            self._save_sheet()
        elif session.is_predicting and isinstance(session.draft, int):
            session.predict(session.draft)
        elif session.is_predicting:
            self.remark.say(tr("Choose one of the answers first."))
        elif session.is_over(session.step):
            session.go(self._place + 1)
        else:
            session.check()


def _freedom(step: LabStep) -> str:
    """Names what is free or what is locked, whichever is the shorter list."""
    free, locked = ([tr(title) for key, title in LOCKS.items() if (key in step.locks) == on] for on in (False, True))
    if len(locked) < len(free):
        return tr("You can change anything but: {what}.").format(what=listed(locked, len(LOCKS)).worded(tr))
    if free:
        return tr("You can change: {what}.").format(what=listed(free, len(LOCKS)).worded(tr))
    return tr("The data and the model are locked in this step.")
