"""Where the data comes from, and which of its columns and classes are in use."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QFormLayout, QPushButton, QSizePolicy, QWidget

from statpr_core.base.limits import MAX_FEATURES, MAX_SEED
from statpr_core.base.messages import Problem
from statpr_core.edits import class_edits, data_edits
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Loaded, Project
from statpr_core.state.table import NumberColumn
from statpr_gui.base.translate import tip, tr
from statpr_gui.editing.row_actions import RowActions
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import WindowCommand
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import CheckBox, CheckList, Choice, Number, column, enable, row, tool_button
from statpr_gui.widgets.labels import FAINT, Label, Message, Readout, embolden


class DataPanel(Panel):
    """The Data dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.origin_changed)
        self.title, self.size_line = Readout(), Readout(FAINT)
        embolden(self.title)
        self.header.addWidget(tool_button("open", tr("Open a file"), lambda: self.store.request(WindowCommand.OPEN)))
        self.preview = QPushButton(tr("Preview…"))
        self.preview.setToolTip(tip(tr("See how the table was read; change its encoding, delimiter, header or roles")))
        self.preview.clicked.connect(lambda: self.store.request(WindowCommand.PREVIEW))
        self.hint = Message(FAINT)
        self.hint.setContentsMargins(0, 0, 0, 0)
        self.fill = CheckBox(
            tr("Fill missing values by the mean"),
            self._set_fill,
            tr("Instead of leaving the row out. In validation, the mean is learnt from each fold's training rows."),
        )
        self.fill.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.fill.hide()
        self.sheet = Choice(self._set_sheet, help=tr("The workbook's sheet"))
        self.label = Choice(self._set_label, help=tr("The column that holds the classes"))
        self.group = Choice(
            self._set_group,
            help=tr(
                "Rows with the same value in this column, such as the scans of one specimen, are held out together. "
                "So are rows that were entered more than once, unless you choose (none)."
            ),
        )
        self.add_test, self.test_name = QPushButton(tr("Add…")), Readout()
        self.add_test.clicked.connect(lambda: self.store.request(WindowCommand.ADD_TEST_FILE))
        self.remove_test = tool_button("close", tr("Remove the test file"), self._remove_test)
        self.test = QWidget()
        self.test.setLayout(row(self.add_test, self.test_name, self.remove_test, gap=0))
        self.features, self.classes = CheckList(self._set_features), CheckList(self._set_classes)
        self.dimension = Number(self._set_dimension, 1, MAX_FEATURES, tr("The number of features"))
        self.seed = Number(self._set_seed, 0, MAX_SEED, tr("Decides the generated rows and the folds"))
        self.form = QFormLayout()
        self.form.setVerticalSpacing(3)
        self.form.addRow(tr("Sheet"), self.sheet)
        self.form.addRow(tr("Label"), self.label)
        self.form.addRow(self.hint)
        self.form.addRow(tr("Group"), self.group)
        self.form.addRow(tr("Test file"), self.test)
        self.form.addRow(tr("Features"), self.dimension)
        self.form.addRow(tr("Seed"), self.seed)
        self.feature_box = QWidget()
        self.feature_box.setLayout(_titled(tr("Features"), self.features))
        lists = row(self.feature_box, _titled(tr("Classes"), self.classes))
        lists.setStretch(0, 4)
        lists.setStretch(1, 3)
        self.body.addLayout(column(row(self.title, self.preview), self.size_line, self.fill, gap=0))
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
        for widget in (self.label, self.group, self.test, self.dimension):
            self.form.setRowVisible(widget, isinstance(data, Loaded) != (widget is self.dimension))
        origin = self.store.marks.origin
        sheets = origin.layout.sheets if origin else ()
        self.preview.setVisible(origin is not None)
        self.form.setRowVisible(self.sheet, len(sheets) > 1)
        self.sheet.show_value(origin and origin.layout.sheet, {name: name for name in sheets})
        unlabelled = isinstance(data, Loaded) and data.roles.label is None
        self.hint.say(tr("To classify, choose the column of classes as the label.") if unlabelled else "")
        self.form.setRowVisible(self.hint, unlabelled)
        self.feature_box.setVisible(isinstance(data, Loaded))
        if isinstance(data, Loaded):
            self._show_columns(data)
        else:
            self.dimension.show_value(len(data.features))
        self.ask(_size, self.size_line.say)
        self.ask(_has_gaps, self.fill.setVisible, "gaps")

    def _show_columns(self, data: Loaded) -> None:
        label, chosen = data.roles.label, set(data.features)
        self.label.show_value(label, {None: tr("(none)")} | {name: name for name in data.table.by_name})
        groups = {True: tr("(copied rows)"), False: tr("(none)")} | {n: n for n in data.table.by_name if n != label}
        self.group.show_value(data.roles.group or self.store.project.validation.group_copies, groups)
        taken = label, data.roles.group
        numbers = [c.name for c in data.table.columns if isinstance(c, NumberColumn) and c.name not in taken]
        self.features.show_items([(name, name, name in chosen) for name in numbers])
        self.fill.setChecked(data.fill_missing)
        self.test_name.say("" if data.test is None else data.test.name)
        for widget in (self.add_test, self.test_name, self.remove_test):
            widget.setVisible((data.test is None) == (widget is self.add_test))
        help = tr("Validate on the labelled rows of another file")
        enable(self.add_test, label is not None, help, tr("Choose a label first."))

    def clear(self, channel: str) -> None:
        self.size_line.say("")

    def refuse(self, problem: Problem) -> None:
        super().refuse(problem)
        self.invalidate()  # so that the control goes back to the value in force

    def _set_roles(self, title: str, **changes: Any) -> None:
        # Drags are written into the table first, which copies it.
        actions = RowActions(self.scheduler, self, self.refuse)
        actions.apply(title, lambda p: data_edits.with_roles(p, replace(data_edits.loaded(p).roles, **changes)))

    def _set_label(self, label: str | None) -> None:
        self._set_roles(tr("Choose label"), label=label)

    def _set_group(self, choice: str | bool) -> None:
        """A column, or else whether copied rows stay together."""
        name = choice if isinstance(choice, str) else None
        edit = partial(data_edits.with_group, column=name, group_copies=bool(choice))
        RowActions(self.scheduler, self, self.refuse).apply(tr("Choose group"), edit)

    def _set_features(self, features: list[str]) -> None:
        self._set_roles(tr("Choose features"), features=tuple(features))

    def _set_classes(self, keys: list[str]) -> None:
        def edit(project: Project) -> Project:
            return replace(project, classes=tuple(replace(c, included=c.key in keys) for c in project.classes))

        self.edit(tr("Choose classes"), edit)

    def _set_dimension(self, size: int) -> None:
        self.edit(tr("Change the number of features"), lambda project: class_edits.with_dimension(project, size))

    def _set_seed(self, seed: int) -> None:
        self.edit(tr("Change seed"), lambda project: replace(project, seed=seed))

    def _set_fill(self, fill: bool) -> None:
        title = tr("Fill missing values") if fill else tr("Leave out incomplete rows")
        self.edit(title, lambda project: replace(project, data=replace(data_edits.loaded(project), fill_missing=fill)))

    def _set_sheet(self, sheet: str) -> None:
        origin = self.store.marks.origin
        if origin and sheet != origin.layout.sheet:
            self.store.reread_requested.emit(origin.on_sheet(sheet))
            self.invalidate()  # the choice shows the old sheet until the new one is open

    def _remove_test(self) -> None:
        self.edit(tr("Remove test file"), lambda project: data_edits.with_test(project, None))


def _titled(title: str, items: CheckList) -> QBoxLayout:
    # Beside wrapped text, a list's preferred height would count as its least, and the dock would scroll.
    items.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    layout = column(Label(title, FAINT), items, gap=1)
    layout.setStretch(1, 1)
    return layout


def _has_gaps(results: Results) -> bool:
    """Judged from the table, as filling is wanted most when no complete row is left."""
    data = results.project.data
    if not isinstance(data, Loaded):
        return False
    return data.fill_missing or any(
        not table.incomplete.isdisjoint(data.features) for table in (data.table, data.test) if table is not None
    )


def _size(results: Results) -> str:
    data = results.project.data
    if isinstance(data, Loaded) and not len(data.table):
        return tr("No rows yet")
    rows = results.dataset.rows
    count = results.own_row_count
    if rows.dropped:
        return tr("{rows:,} rows; {dropped:,} incomplete left out").format(rows=count, dropped=rows.dropped)
    if len(rows.features) == 1:
        return tr("{rows:,} rows × 1 feature").format(rows=count)
    return tr("{rows:,} rows × {features:,} features").format(rows=count, features=len(rows.features))
