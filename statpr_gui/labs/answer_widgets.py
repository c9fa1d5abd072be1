"""The parts of a lab page that take an answer or follow the goals."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QWidget

from statpr_core.labs.lab import MAX_CHOICES, MAX_CONDITIONS
from statpr_gui.base import theme
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.prose import Prose


class AnswerChoices(QWidget):
    """Radio buttons whose texts wrap and may hold formulas."""

    def __init__(self, chosen: Callable[[int], object]) -> None:
        super().__init__()
        self.group = QButtonGroup(self)
        self.buttons, self.texts = [QRadioButton() for _ in range(MAX_CHOICES)], [Prose() for _ in range(MAX_CHOICES)]
        self.setLayout(lines := column(gap=5))
        for place, (button, text) in enumerate(zip(self.buttons, self.texts, strict=True)):
            self.group.addButton(button, place)
            text.clicked.connect(button.click)
            line = row(column(button, None), text, gap=2)
            line.setStretch(1, 1)
            lines.addLayout(line)
        self.group.idClicked.connect(chosen)

    def show_choices(self, choices: Sequence[str], chosen: object, *, enabled: bool) -> None:
        self.setVisible(bool(choices))
        self.group.setExclusive(False)
        for place, (button, text) in enumerate(zip(self.buttons, self.texts, strict=True)):
            text.say(choices[place] if place < len(choices) else "")
            button.setVisible(place < len(choices))
            button.setAccessibleName(text.text)
            button.setChecked(place == chosen)
            button.setEnabled(enabled)
        self.group.setExclusive(True)


class Goals(QWidget):
    """A live line for each condition."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = [Readout(lines=2) for _ in range(MAX_CONDITIONS)]
        self.setLayout(column(*self.lines, gap=0))

    def expect(self, count: int) -> None:
        self.setVisible(count > 0)
        for place, line in enumerate(self.lines):
            line.setVisible(place < count)

    def show_goals(self, goals: list[tuple[bool, str]]) -> None:
        for line, (is_met, text) in zip(self.lines, goals, strict=False):
            line.setForegroundRole(QPalette.ColorRole.Link if is_met else FAINT)
            line.say(f"{'●' if is_met else '○'} {text}")


class Card(QFrame):
    """A tinted box with a heading: a question, a hint or an explanation."""

    def __init__(self, colour: str, *parts: QWidget) -> None:
        super().__init__()
        self.heading, self.prose = Label(bold=True, wrap=True), Prose()
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, theme.tint(colour, 0.09))
        self.setPalette(palette)
        self.setBackgroundRole(QPalette.ColorRole.Window)
        self.setAutoFillBackground(True)
        self.setLayout(inside := column(self.heading, self.prose, *parts, gap=5))
        inside.setContentsMargins(8, 6, 8, 8)

    def say(self, heading: str, text: str) -> None:
        self.heading.setText(heading)
        self.prose.say(text)
        self.setVisible(bool(heading))
