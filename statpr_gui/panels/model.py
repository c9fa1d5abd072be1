"""The model's settings. The form for its parameters follows from the family's declaration."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit

from statpr_core import edits
from statpr_core.classifiers.base import Family, Parameter
from statpr_core.evaluate import Results
from statpr_core.model import space_of
from statpr_core.project import Project
from statpr_core.settings import PRIOR_RULES, SPACES
from statpr_gui.panels.base import Panel
from statpr_gui.scheduler import Scheduler
from statpr_gui.text import tip, tr
from statpr_gui.widgets.controls import Choice
from statpr_gui.widgets.labels import FAINT, Label


class ModelPanel(Panel):
    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        spaces = {key: tr(title) for key, title in SPACES.items()}
        self.space = Choice(partial(self._set, "space"), spaces, tr("The space in which the model is fitted"))
        self.priors = Choice(self._set_priors, {key: tr(title) for key, title in PRIOR_RULES.items()})
        divisors = {1: tr("n − 1, as in R"), 0: tr("n, as in scikit-learn")}
        self.divisor = Choice(partial(self._set, "ddof"), divisors, tr("Pooled covariances divide by N − K, or by N."))
        self.form = QFormLayout()
        self.form.setVerticalSpacing(3)
        for title, widget in ((tr("Space"), self.space), (tr("Priors"), self.priors), (tr("Divisor"), self.divisor)):
            self.form.addRow(title, widget)
        self.remark = Label("", FAINT, wrap=True)
        self.body.addLayout(self.form)
        self.body.addWidget(self.remark)
        self.body.addStretch(1)
        self.family: Family | None = None
        self.fields: dict[Parameter, QLineEdit] = {}

    def _set(self, setting: str, value: object) -> None:
        self.edit(tr("Change model"), lambda project: edits.with_model(project, **{setting: value}))

    def _set_priors(self, rule: str) -> None:
        def edit(project: Project) -> Project:
            if rule != "custom":
                return replace(project, priors=rule)
            results = Results(project)
            return edits.with_priors(project, dict(zip(results.cloud.rows.keys, results.priors.tolist(), strict=True)))

        self.edit(tr("Change priors"), edit)

    def _typed(self, parameter: Parameter) -> None:
        text = self.fields[parameter].text().strip() or None
        self.edit(tr("Change model"), lambda p: edits.with_parameter(p, parameter.name, parameter.checked(text)))

    def refresh(self) -> None:
        project, family = self.store.project, self.store.results.family
        if family is not self.family:
            self._build_fields(family)
        self.space.show_value(space_of(project.model))
        self.priors.show_value(project.priors)
        self.divisor.show_value(project.model.ddof)
        for parameter, field in self.fields.items():
            value = parameter.read(project.model)
            field.setText("" if value is None else str(value))

    def _build_fields(self, family: Family) -> None:
        for field in self.fields.values():
            self.form.removeRow(field)
        self.family, self.fields = family, {}
        for parameter in family.parameters:
            field = self.fields[parameter] = QLineEdit(placeholderText=tr("automatic"))
            field.setToolTip(tip(tr(parameter.help)))
            field.editingFinished.connect(partial(self._typed, parameter))
            self.form.addRow(tr(parameter.title), field)
        self.remark.setText(tr("This model decides the same in all four spaces.") if family.ignores_space else "")
