"""The model's settings. The form for its parameters follows from the family's declaration."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QToolButton, QWidget

from statpr_core.analysis.error_curves import slider_stops
from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.edits import class_edits, setting_edits
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Family, Parameter
from statpr_core.models.classifiers.registry import FAMILIES, parameters_by_name
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Project
from statpr_core.state.settings import PRIOR_RULES, SPACES, Value
from statpr_gui.base.translate import tip, tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel, Topic
from statpr_gui.panels.step_chain import StepChain, choice_titles
from statpr_gui.widgets.controls import CheckBox, Choice, column, enable, row, text_button
from statpr_gui.widgets.labels import FAINT, WARNING, Label, Message
from statpr_gui.widgets.slider import ValueSlider

IN_THE_FORM = ("auto-", "selected", "reduced")  # codes of the notes that the controls already show
ROUTINE = ("shrinkage", "penalty")  # and of those that tell of a right choice, and so are no warning


@dataclass(frozen=True)
class ModelSummary:
    """What the Model dock shows of the fitted model."""

    family: Family
    stops: dict[Parameter, list[float]]
    chosen: dict[str, Value]
    notes: tuple[Note, ...]
    counts: tuple[int, ...] = ()  # of the features that each link of the chain hands on
    problem: Problem | None = None


class ModelPanel(Panel):
    """The Model dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.space = Choice(partial(self._set, "space"), {key: tr(title) for key, title in SPACES.items()})
        self.space.setAccessibleName(tr("Space"))
        rules = {key: tr(title) for key, title in PRIOR_RULES.items()}
        self.priors = Choice(self._set_priors, rules, tr("Where the priors come from"))
        divisors = {1: tr("n − 1, as in R"), 0: tr("n, as in scikit-learn")}
        self.divisor = Choice(partial(self._set, "ddof"), divisors, tr("Pooled covariances divide by N − K, or by N."))
        form = QFormLayout()
        form.setVerticalSpacing(3)
        for title, widget in ((tr("Space"), self.space), (tr("Priors"), self.priors), (tr("Divisor"), self.divisor)):
            form.addRow(title, widget)
        self.parameters, self.notes, self.remark = QWidget(), Message(WARNING), Label("", FAINT, wrap=True)
        self.notes.setContentsMargins(0, 0, 0, 0)
        self.chain, self.assumes = StepChain(self), Label("", FAINT, wrap=True)
        self.assumes.setToolTip(tip(tr("What this model assumes")))
        self.body.addLayout(column(self.assumes, self.chain, self.parameters, self.notes, form, self.remark, None))
        self.body.addWidget(self.message)  # below, so that a refusal does not move a slider
        self.family: Family | None = None
        self.sliders: dict[str, ValueSlider] = {}
        self.automatic: dict[str, CheckBox] = {}
        self.choices: dict[str, Choice] = {}
        self.presets: dict[str, QToolButton] = {}
        self._shown: list[Parameter] = []
        self._chosen: dict[str, Value] = {}

    @classmethod
    def topics(cls) -> list[Topic]:
        parameters = {each.title: each for named in parameters_by_name().values() for each in named}
        return [
            Topic("space", phrase("Space")),
            Topic("priors", phrase("Priors"), phrase("prior probabilities, prevalence")),
            Topic("divisor", phrase("Divisor")),
            *(Topic(each.name, title) for title, each in parameters.items() if not each.is_legacy),
        ]

    def turn_to(self, topic: str) -> None:
        """A parameter that only other models have leads to their names."""
        self.refresh()  # a dock that has only now come into sight has yet to build its form
        controls: dict[str, QWidget] = {"space": self.space, "priors": self.priors, "divisor": self.divisor}
        controls |= self.choices | {name: each.slider for name, each in self.sliders.items()}
        if topic in controls:
            controls[topic].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            others = ", ".join(tr(family.title) for family in FAMILIES.values() if family.parameter(topic))
            self.refuse(Problem("other-models", "That is a setting of other models: {models}.", models=others))

    def _set(self, setting: str, value: object) -> None:
        self.edit(tr("Change model"), lambda project: setting_edits.with_model(project, **{setting: value}))

    def _set_parameters(self, values: dict[str, Value]) -> None:
        self._set("parameters", {**self.store.project.model.parameters, **values})

    def _set_choice(self, name: str, value: str) -> None:
        self._set_parameters({name: value})

    def _set_automatic(self, parameter: Parameter, on: bool) -> None:
        self._set_parameters({parameter.key: None if on else self._chosen.get(parameter.name, 1)})

    def _set_priors(self, rule: str) -> None:
        def edit(project: Project) -> Project:
            return (
                class_edits.with_present_priors(Results(project)) if rule == "custom" else replace(project, priors=rule)
            )

        self.edit(tr("Change priors"), edit, needs_rows=rule == "custom")

    def refresh(self) -> None:
        project, family = self.store.project, self.store.results.family
        usual = family.shown_parameters(project.model)
        shown = [each for each in family.parameters if each in usual or each.name in project.changed_defaults]
        is_new = family is not self.family or shown != self._shown
        if is_new:
            self._build_fields(family, shown)
        if self.chain.refresh(project) or is_new:
            self._order_tabs()
        self.space.show_value(space_of(project.model))
        self.priors.show_value(project.priors)
        self.divisor.show_value(project.model.ddof)
        for parameter in shown:
            if parameter.choices:
                self.choices[parameter.name].show_value(parameter.read(project.model))
                continue
            self.sliders[parameter.name].setEnabled(not parameter.is_idle(shown, project.model))
            if parameter.default is None:
                self.automatic[parameter.name].setChecked(parameter.read(project.model) is None)
        self.ask(_fitted, self._show, dims=self.notes)

    def _show(self, fitted: ModelSummary) -> None:
        if fitted.family is not self.family:
            return
        self._chosen = fitted.chosen
        self.chain.show_fit(fitted.counts, fitted.chosen, fitted.problem)
        for slider in () if fitted.stops else self.sliders.values():
            slider.clear()
        for parameter, stops in fitted.stops.items():
            value = parameter.read(self.store.project.model)
            value = fitted.chosen.get(parameter.name, stops[-1]) if value is None else value
            if isinstance(value, int | float):
                self.sliders[parameter.name].show_value(value, stops)
        notes = [note for note in fitted.notes if not note.code.startswith(IN_THE_FORM)]
        if (role := FAINT if all(note.code in ROUTINE for note in notes) else WARNING) != self.notes.foregroundRole():
            self.notes.setForegroundRole(role)
        self.notes.say("\n".join(map(worded, notes)))

    def _build_fields(self, family: Family, shown: list[Parameter]) -> None:
        self._shown = shown
        self.assumes.setText(tr(family.assumes))
        self.assumes.setVisible(bool(family.assumes))
        self.family, self.sliders, self.automatic, self.choices, self.presets = family, {}, {}, {}, {}
        layout = column(*map(self._field, shown))
        for title, values in family.presets:
            help = tr("Move the sliders to this special case.")
            self.presets[title] = text_button(tr(title), partial(self._set_parameters, dict(values)), help)
        if self.presets:
            layout.addLayout(row(*self.presets.values(), None))
        old, self.parameters = self.parameters, QWidget()
        self.parameters.setLayout(layout)
        self.body.replaceWidget(old, self.parameters)
        old.hide()
        old.deleteLater()
        why_not = tr("This model decides the same in all four spaces.")
        if family.needs_counts:
            why_not = tr("A count model always works on the raw counts.")
        if family.needs_origin:
            why_not = tr("This model measures from the origin, so it always works on the raw features.")
        is_raw = family.needs_counts or family.needs_origin
        enable(self.space, not is_raw, tr("The space in which the model is fitted"), why_not)
        self.remark.setText(why_not if family.ignores_space or is_raw else "")

    def _order_tabs(self) -> None:
        """New widgets would otherwise come last in the whole window."""
        parts = [*self.chain.links, self.parameters]
        new = [w for part in parts for w in part.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        new = [w for w in new if w.window() is self.window() and not w.focusProxy()]  # not a choice's list
        for first, second in pairwise([self.chain.add, self.chain.mend, *new, self.space, self.priors, self.divisor]):
            QWidget.setTabOrder(first, second)

    def _field(self, parameter: Parameter) -> QWidget:
        name, title, help = parameter.name, tr(parameter.title), tr(parameter.help)
        if parameter.choices:
            self.choices[name] = Choice(partial(self._set_choice, parameter.key), choice_titles(parameter), help)
            line = QWidget()
            line.setLayout(row(Label(title), None, self.choices[name]))
            return line
        if parameter.default is None:
            why = tr("Chosen from the training rows, and again inside each fold. The value in use is shown.")
            self.automatic[name] = CheckBox(tr("Automatic"), partial(self._set_automatic, parameter), why)

        def with_value(project: Project, value: float) -> Project:
            return setting_edits.with_parameter(project, parameter.key, parameter.checked(f"{value:.15g}"))

        self.sliders[name] = ValueSlider(self, title, help, tr("Change model"), with_value, self.automatic.get(name))
        return self.sliders[name]


def _fitted(results: Results) -> ModelSummary:
    stops: dict[Parameter, list[float]] = {}
    try:
        stops = {p: slider_stops(results, p) for p in results.family.parameters if not p.choices}
        procedure = results.procedure
    except Problem as problem:
        return ModelSummary(results.family, stops, {}, (problem,), (), problem)  # the sliders may be the way to mend it
    counts = tuple(len(step.features) for step in procedure.steps if not step.keeps_density)
    return ModelSummary(results.family, stops, procedure.chosen, procedure.notes, counts)
