"""The steps before the model, as a chain in the Model dock. Its form follows from each kind's declaration."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_number
from statpr_core.edits import step_edits
from statpr_core.edits.setting_edits import with_parameter
from statpr_core.edits.step_edits import Link
from statpr_core.models.choice_titles import CHOICE_TITLES
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.steps.base import StepKind
from statpr_core.models.steps.prepare import LOG_OFFSET
from statpr_core.models.steps.registry import STEPS
from statpr_core.state.project import Project
from statpr_core.state.settings import Value
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.controls import CheckBox, Choice, Number, column, enable, row, text_button, tool_button
from statpr_gui.widgets.fields import Field
from statpr_gui.widgets.host import EditHost
from statpr_gui.widgets.labels import FAINT, WARNING, Label

INDENT = 14  # pixels, of a step's parameters


def choice_titles(parameter: Parameter) -> dict[str, str]:
    """A parameter's choices in the user's language."""
    return {choice: tr(CHOICE_TITLES.get(choice, choice)) for choice in parameter.choices}


def method_titles(kind: StepKind) -> dict[str, str]:
    """The ways to turn a kind of step on."""
    switch = kind.parameters[0]
    choices = {choice: title for choice, title in choice_titles(switch).items() if choice != switch.default}
    return choices or {name: tr(member.title) for name, member in kind.members.items()}


class StepChain(QWidget):
    """One line while no step is on; then a line for each, with its parameters and the features that it hands on."""

    def __init__(self, panel: EditHost) -> None:
        super().__init__()
        self._panel = panel
        self.links: list[LinkForm] = []
        self.summary, self.add, self._offset = Label("", FAINT), QToolButton(), 0.0
        self.add.setText(tr("Add Step"))
        self.add.setToolTip(tip(tr("Prepare, select or reduce the features. Every fold learns the steps again.")))
        self.add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.add.setMenu(menu := QMenu(self.add))
        for kind in (kind for kind in STEPS if kind.parameters):
            submenu = menu.addMenu(tr(kind.title))
            for method, title in method_titles(kind).items():
                submenu.addAction(title, partial(self._add, kind, method))
        self.mend = text_button(
            "", self._use_offset, tr("A logarithm needs values above zero. This offset lifts them all.")
        )
        self.mend.setForegroundRole(WARNING)
        self.mend.hide()
        self._forms = column(gap=3)
        heading = row(Label(tr("Steps")), self.summary, None, self.add)
        self.setLayout(column(heading, row(self.mend, None), self._forms, gap=3))

    def refresh(self, project: Project) -> bool:
        """Show the project's steps, and return whether there are new widgets."""
        chain = step_edits.chain_of(project.model)
        is_new = chain != [form.link for form in self.links]
        if is_new:
            self._rebuild(chain)
        features = tr("Features going in: {count:,}").format(count=len(project.data.features))
        self.summary.setText(features if chain else tr("None"))
        for form in self.links:
            form.show_settings(project)
        return is_new

    def show_fit(self, counts: Sequence[int], chosen: Mapping[str, Value], problem: Problem | None) -> None:
        """Show how many features each step hands on, the automatic sizes, and the way out of a refused logarithm."""
        for index, form in enumerate(self.links):
            form.show_fit(counts[index] if len(counts) == len(self.links) else None, chosen)
        is_refused = problem is not None and problem.code == "no-log"
        if problem and is_refused:
            self._offset = problem.values["offset"]
            self.mend.setText(tr("Take ln(x + {offset:g})").format(offset=self._offset))
        self.mend.setVisible(is_refused)

    def _rebuild(self, chain: list[Link]) -> None:
        if any(form.isAncestorOf(self.window().focusWidget() or self) for form in self.links):
            self.add.setFocus()  # or it would jump to another dock
        for form in self.links:
            form.hide()
            form.deleteLater()
        self.links = [LinkForm(self._panel, link, sum(link.kind is each.kind for each in chain)) for link in chain]
        for form in self.links:
            self._forms.addWidget(form)

    def _add(self, kind: StepKind, method: str) -> None:
        self._panel.edit(tr("Change steps"), lambda project: step_edits.with_step(project, kind, method))

    def _use_offset(self) -> None:
        self._panel.edit(tr("Change steps"), lambda project: with_parameter(project, LOG_OFFSET.key, self._offset))


class LinkForm(QWidget):
    """One step of the chain."""

    def __init__(self, panel: EditHost, link: Link, n_siblings: int) -> None:
        super().__init__()
        self.link, self._edit, self._store = link, partial(panel.edit, tr("Change steps")), panel.store
        self.fields: dict[Parameter, Choice | Number | Field] = {}
        self.automatic: dict[Parameter, CheckBox] = {}
        self.moves: dict[int, QToolButton] = {}
        kind, titles = link.kind, method_titles(link.kind)
        heading = row(Label("↓", FAINT), Label(titles[link.method] if kind.members else tr(kind.title), bold=True))
        if not kind.members:
            self.method = Choice(self._set_method, titles, tr(kind.parameters[0].help))
            self.method.show_value(link.method)
            heading.addWidget(self.method)
        heading.addStretch(1)
        buttons = row(gap=0)
        for by, symbol, help in ((-1, "up", tr("Do this step earlier")), (1, "down", tr("Do this step later"))):
            if n_siblings > 1:
                button = self.moves[by] = tool_button(symbol, help, partial(self._move, by))
                enable(button, 0 <= link.position + by < n_siblings, help, tr("It can go no further."))
                buttons.addWidget(button)
        self.count = Label("", FAINT)
        self.count.setToolTip(tip(tr("How many features this step hands on")))
        self.remove = tool_button("close", tr("Remove this step"), self._remove)
        heading.addLayout(buttons)
        heading.addLayout(row(self.count, self.remove, gap=2))
        parameters = column(*map(self._line, link.parameters), gap=2)
        parameters.setContentsMargins(INDENT, 0, 0, 0)
        self.setLayout(column(heading, *[parameters] * bool(link.parameters), gap=2))

    def show_settings(self, project: Project) -> None:
        for parameter, field in self.fields.items():
            value = parameter.read(project.model)
            if parameter in self.automatic:
                self.automatic[parameter].setChecked(value is None)
            if value is not None:
                _show(field, value)

    def show_fit(self, count: int | None, chosen: Mapping[str, Value]) -> None:
        self.count.setText("" if count is None else f"→ {count:,}")
        for parameter, check in self.automatic.items():
            if check.isChecked():
                _show(self.fields[parameter], chosen.get(parameter.name, parameter.least))

    def _line(self, parameter: Parameter) -> QWidget:
        help, entered = tr(parameter.help), partial(self._set, parameter)
        field: Choice | Number | Field
        if parameter.choices:
            field = Choice(entered, choice_titles(parameter), help)
        elif parameter.kind is int:
            field = Number(entered, int(parameter.least), int(min(parameter.most, 1e6)), help)
        else:
            field = Field(partial(self._type, parameter))
        field.setAccessibleName(tr(parameter.title))
        field.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 10)
        self.fields[parameter] = field
        parts = row(Label(tr(parameter.title)), None)
        if parameter.default is None:
            why = tr("Chosen from the training rows, and again inside each fold. The value in use is shown.")
            self.automatic[parameter] = CheckBox(tr("Automatic"), partial(self._set_automatic, parameter), why)
            parts.addWidget(self.automatic[parameter])
        parts.addWidget(field)
        line = QWidget()
        line.setToolTip(tip(help))
        line.setLayout(parts)
        return line

    def _set(self, parameter: Parameter, value: Value) -> None:
        self._edit(lambda project: with_parameter(project, parameter.key, parameter.checked(value)))

    def _type(self, parameter: Parameter, text: str) -> None:
        self._edit(lambda project: with_parameter(project, parameter.key, parameter.checked(typed_number(text))))

    def _set_automatic(self, parameter: Parameter, on: bool) -> None:
        field = self.fields[parameter]
        self._set(parameter, field.value() if isinstance(field, Number) and not on else None)

    def _set_method(self, method: str) -> None:
        self._edit(lambda project: step_edits.with_step(project, self.link.kind, method))

    def _move(self, by: int) -> None:
        if self.link in step_edits.chain_of(self._store.project.model):  # a second click may beat the next frame
            self._edit(lambda project: step_edits.with_step_moved(project, self.link, by))

    def _remove(self) -> None:
        if self.link in step_edits.chain_of(self._store.project.model):
            self._edit(lambda project: step_edits.without_step(project, self.link))


def _show(field: Choice | Number | Field, value: Value) -> None:
    if isinstance(field, Choice):
        field.show_value(value)
    elif isinstance(field, Number):
        field.show_value(int(value or 0))
    else:
        field.show_text(f"{value:.12g}")
