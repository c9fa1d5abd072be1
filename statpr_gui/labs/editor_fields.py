"""The editor's inputs. Each shows a value without announcing it, and announces only what the teacher does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import isfinite

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_answer
from statpr_core.labs.lab import MAX_CHOICES, RELATIONS, Condition, Quantity
from statpr_core.labs.measures import GROUPS, MEASURES, first_quantity, names_of
from statpr_core.state.project import Project
from statpr_core.state.table import number_text
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.controls import Choice, Number, column, row, tool_button
from statpr_gui.widgets.labels import FAINT, Label


class TextBox(QPlainTextEdit):
    """A field for several lines of text."""

    def __init__(self, written: Callable[[str], object], hint: str, lines: int = 3) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=hint)
        self.setAccessibleName(hint)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + 12)
        self.textChanged.connect(lambda: written(self.toPlainText()))

    def show_value(self, text: str) -> None:
        with QSignalBlocker(self):
            self.setPlainText(text)


class LineField(QLineEdit):
    """A field for one line of text."""

    def __init__(self, written: Callable[[str], object], hint: str) -> None:
        super().__init__(placeholderText=hint, maxLength=200)
        self.setAccessibleName(hint)
        self.setToolTip(tip(hint))
        self.textEdited.connect(written)


class NumbersField(LineField):
    """A field for numbers with spaces between them. When it is left, it shows the last ones that could be read."""

    refused = Signal(object)  # the Problem, when it is left holding something else

    def __init__(self, chosen: Callable[..., object], hint: str, *, many: bool = False) -> None:
        super().__init__(self._typed, hint)
        self._chosen, self._many, self._values = chosen, many, tuple[float, ...]()
        self._fault: Problem | None = None
        self.editingFinished.connect(self._leave)

    def show_values(self, *values: float) -> None:
        self._values, self._fault = values, None
        self.setText(" ".join(number_text(float(value)) for value in values if isfinite(value)))

    def _typed(self, text: str) -> None:
        try:
            self._values = tuple(map(typed_answer, text.split() if self._many else [text]))
        except Problem as problem:
            self._fault = problem
            return
        self._fault = None
        self._chosen(*self._values)

    def _leave(self) -> None:
        if self._fault:
            self.refused.emit(self._fault)
        self.show_values(*self._values)


class ChoicesField(QWidget):
    """The fields for a question's choices, and for which is right."""

    def __init__(self, chosen: Callable[[tuple[str, ...], int], object]) -> None:
        super().__init__()
        self._chosen = chosen
        self.lines = TextBox(self._announce, tr("The choices, one on each line"), 4)
        self.right = Number(self._announce, 1, MAX_CHOICES, tr("The line of the right choice"))
        self.setLayout(column(self.lines, row(Label(tr("The right one is on line"), FAINT), self.right, None)))

    def show_choices(self, choices: tuple[str, ...], right: int) -> None:
        self.lines.show_value("\n".join(choices))
        self.right.show_value(right + 1)

    def _announce(self, _: object) -> None:
        self._chosen(tuple(filter(None, map(str.strip, self.lines.toPlainText().splitlines()))), self.right.value() - 1)


class MeasureChoice(Choice):
    """The list of measures, under the headings of their groups."""

    def __init__(self, chosen: Callable[[str | None], object], *, numbers_only: bool) -> None:
        super().__init__(chosen, help=tr("What is checked"))
        titles: dict[str | None, str] = {None: tr("A fixed number")} if numbers_only else {}
        for heading, group in GROUPS.items():
            titles[heading] = tr(heading)
            titles |= {key: tr(m.title).format(*"………") for key, m in group.items() if not (numbers_only and m.names)}
        self.setModel(model := QStandardItemModel(self))
        self.show_value(None, titles)
        self.setMaxVisibleItems(25)
        bold = self.font()
        bold.setBold(True)
        for item in (model.item(place) for place, key in enumerate(titles) if key in GROUPS):
            item.setEnabled(False)
            item.setFont(bold)


class ReadingField(QWidget):
    """The fields for a measure, and for the classes, features or point that it needs."""

    def __init__(self, chosen: Callable[[Quantity | None], object], *, numbers_only: bool) -> None:
        super().__init__()
        self._chosen, self.reading = chosen, Quantity("accuracy")
        self._project: Project | None = None
        self.measure = MeasureChoice(self._set_measure, numbers_only=numbers_only)
        self.parts = [Choice(partial(self._set_part, place)) for place in range(3)]
        self.point = NumbersField(
            self._set_point, tr("The point: a value for each feature, with spaces between"), many=True
        )
        self.setLayout(column(self.measure, row(*self.parts), self.point, gap=2))

    def show_reading(self, reading: Quantity | None, project: Project) -> None:
        self.reading, self._project = reading or self.reading, project
        self.measure.show_value(reading and reading.measure)
        kinds = MEASURES[reading.measure].of if reading else ()
        for place, part in enumerate(self.parts):
            part.setVisible(place < len(kinds))
            if place < len(kinds):
                part.show_value(self.reading.of[place], dict(enumerate(names_of(kinds[place], project))))
        self.point.setVisible(bool(reading and MEASURES[reading.measure].at_point))
        if not self.point.hasFocus():
            self.point.show_values(*self.reading.point)

    def _set_measure(self, name: str | None) -> None:
        self._chosen(first_quantity(name, self._project) if name and self._project else None)

    def _set_part(self, place: int, value: int) -> None:
        self._chosen(replace(self.reading, of=(*self.reading.of[:place], value, *self.reading.of[place + 1 :])))

    def _set_point(self, *point: float) -> None:
        self._chosen(replace(self.reading, point=point))


class ConditionField(QWidget):
    """The fields for one goal: a measure, a comparison and a value."""

    def __init__(self, chosen: Callable[[Condition | None], object]) -> None:
        """None removes it."""
        super().__init__()
        self._chosen, self.condition = chosen, Condition(Quantity("accuracy"), "above", 0.9)
        self.reading = ReadingField(self._set_reading, numbers_only=False)
        self.relation = Choice(lambda key: self._set(relation=key), {k: tr(title) for k, title in RELATIONS.items()})
        self.name = Choice(lambda key: self._set(value=key), help=tr("The goal"))
        self.value = NumbersField(lambda value: self._set(value=value), tr("The goal, such as 0.05 or 5%"))
        self.within = NumbersField(lambda value: self._set(within=abs(value)), tr("Give or take"))
        remove = tool_button("remove", tr("Remove this goal"), lambda: chosen(None))
        self.setLayout(column(self.reading, row(self.relation, self.name, self.value, self.within, remove), gap=2))

    def show_condition(self, condition: Condition, project: Project) -> None:
        self.condition, names = condition, MEASURES[condition.reading.measure].names
        self.reading.show_reading(condition.reading, project)
        self.relation.show_value(condition.relation)
        self.name.show_value(condition.value, {key: tr(title) for key, title in (names or {}).items()})
        self.name.setVisible(bool(names))
        for widget in (self.relation, self.value):
            widget.setVisible(not names)
        self.within.setVisible(condition.relation == "near")
        for field, value in ((self.value, condition.value), (self.within, condition.within)):
            if not (isinstance(value, str) or field.hasFocus()):
                field.show_values(value)

    def _set(self, **changes: object) -> None:
        self._chosen(replace(self.condition, **changes))  # type: ignore[arg-type]

    def _set_reading(self, reading: Quantity | None) -> None:
        if reading and (names := MEASURES[reading.measure].names):
            self._chosen(Condition(reading, "is", next(iter(names))))
        elif reading and isinstance(self.condition.value, str):
            self._chosen(Condition(reading, "above", 0.0))
        else:
            self._set(reading=reading)
