"""Where the data comes from, and which of its columns and classes are in use."""

from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QPushButton, QWidget

from statpr_core import edits
from statpr_core.evaluate import Results
from statpr_core.limits import MAX_FEATURES
from statpr_core.options import MAX_SEED
from statpr_core.project import Loaded, Project
from statpr_core.table import NumberColumn
from statpr_gui.panels.base import Panel
from statpr_gui.scheduler import Scheduler
from statpr_gui.text import tr
from statpr_gui.widgets.controls import CheckList, Choice, Number, column, enable, row, tool_button
from statpr_gui.widgets.labels import FAINT, Label, Readout, embolden


class DataPanel(Panel):
    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.title, self.size_line = Readout(), Readout(FAINT)
        embolden(self.title)
        self.header.addWidget(tool_button("open", tr("Open a file"), lambda: self.store.requested.emit("open")))
        self.label = Choice(self._set_label, help=tr("The column that holds the classes"))
        self.test = QPushButton()
        self.test.clicked.connect(self._toggle_test)
        self.features, self.classes = CheckList(self._set_features), CheckList(self._set_classes)
        self.dimension = Number(self._set_dimension, 1, MAX_FEATURES, tr("The number of features"))
        self.seed = Number(self._set_seed, 0, MAX_SEED, tr("Decides the generated rows and the folds"))
        self.form = QFormLayout()
        self.form.setVerticalSpacing(3)
        self.form.addRow(tr("Label"), self.label)
        self.form.addRow(tr("Test file"), self.test)
        self.form.addRow(tr("Features"), self.dimension)
        self.form.addRow(tr("Seed"), self.seed)
        self.feature_box = QWidget()
        self.feature_box.setLayout(column(Label(tr("Features"), FAINT), self.features, gap=1))
        lists = row(self.feature_box, column(Label(tr("Classes"), FAINT), self.classes, gap=1))
        lists.setStretch(0, 4)
        lists.setStretch(1, 3)
        self.body.addLayout(column(self.title, self.size_line, gap=0))
        self.body.addLayout(self.form)
        self.body.addLayout(lists, 1)

    def refresh(self) -> None:
        if self.store.in_gesture:
            return
        project = self.store.project
        data = project.data
        self.title.say(data.name)
        self.seed.show_value(project.seed)
        self.classes.show_items([(spec.key, spec.name, spec.included) for spec in project.classes])
        for widget in (self.label, self.test, self.dimension):
            self.form.setRowVisible(widget, isinstance(data, Loaded) != (widget is self.dimension))
        self.feature_box.setVisible(isinstance(data, Loaded))
        if isinstance(data, Loaded):
            self._show_columns(data)
        else:
            self.dimension.show_value(len(data.features))
        self.ask(_size, self.size_line.say)

    def _show_columns(self, data: Loaded) -> None:
        label, chosen = data.roles.label, set(data.features)
        self.label.show_value(label, {None: tr("(none)")} | {name: name for name in data.table.by_name})
        numbers = [c.name for c in data.table.columns if isinstance(c, NumberColumn) and c.name != label]
        self.features.show_items([(name, name, name in chosen) for name in numbers])
        self.test.setText(tr("Add…") if data.test is None else tr("Remove"))
        help = tr("Validate on the labelled rows of another file") if data.test is None else data.test.name
        enable(self.test, label is not None, help, tr("Choose a label first."))

    def clear(self, channel: str) -> None:
        self.size_line.say("")

    def _set_roles(self, title: str, **changes: object) -> None:
        self.edit(title, lambda p: edits.with_roles(p, replace(edits.loaded(p).roles, **changes)))  # type: ignore[arg-type]

    def _set_label(self, label: str | None) -> None:
        self._set_roles(tr("Choose label"), label=label)

    def _set_features(self, features: list[str]) -> None:
        self._set_roles(tr("Choose features"), features=tuple(features))

    def _set_classes(self, keys: list[str]) -> None:
        def edit(project: Project) -> Project:
            return replace(project, classes=tuple(replace(c, included=c.key in keys) for c in project.classes))

        self.edit(tr("Choose classes"), edit)

    def _set_dimension(self, size: int) -> None:
        self.edit(tr("Change the number of features"), lambda project: edits.with_dimension(project, size))

    def _set_seed(self, seed: int) -> None:
        self.edit(tr("Change seed"), lambda project: replace(project, seed=seed))

    def _toggle_test(self) -> None:
        if edits.loaded(self.store.project).test is None:
            self.store.requested.emit("add-test")
        else:
            self.edit(tr("Remove test file"), lambda project: edits.with_test(project, None))


def _size(results: Results) -> str:
    rows = results.cloud.rows
    count = results.sample.size if rows.method == "test" else len(rows)
    if rows.dropped:
        return tr("{rows:,} rows; {dropped:,} left out for missing values").format(rows=count, dropped=rows.dropped)
    return tr("{rows:,} rows × {features:,} features").format(rows=count, features=len(rows.features))
