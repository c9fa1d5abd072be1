"""The Data dock's controls for a loaded table: its label, its group, its test rows and the list of its columns."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QFormLayout, QPushButton, QSizePolicy, QWidget

from statpr_core.edits import data_edits
from statpr_core.formats.roles import MOST_RIVALS, label_rivals
from statpr_core.formats.split_flag import is_split_flag
from statpr_core.state.project import Loaded, Project
from statpr_core.state.table import Table
from statpr_gui.base.translate import tip, tr, unaccelerated
from statpr_gui.engine.store import Edit
from statpr_gui.widgets.column_model import ColumnFacts, kind_of
from statpr_gui.widgets.controls import Choice, enable, row, text_button, tool_button
from statpr_gui.widgets.labels import FAINT, Message, Readout
from statpr_gui.widgets.role_list import RoleChange, RoleList

MOST_CHOICES = 1_000  # of a wider table, a drop-down offers only the columns that are no features
NAME_DIGITS = 22  # the room for columns' names on a row of buttons


class ColumnRoles:
    """The controls for a loaded table's roles. `apply` makes one undo step, and `add_test` asks for a test file."""

    def __init__(self, form: QFormLayout, apply: Callable[[str, Edit], object], add_test: Callable[[], object]) -> None:
        self._form, self._apply = form, apply
        self._table: Table | None = None
        self._rivals: list[str] = []
        self._flag: str | None = None
        self.label = Choice(self._set_label, help=tr("The column that holds the classes"))
        self.hint = Message(FAINT)
        self.hint.setContentsMargins(0, 0, 0, 0)
        self.rivals = [text_button("", partial(self._take_rival, at)) for at in range(MOST_RIVALS)]
        self._rival_row = QWidget()
        self._rival_row.setLayout(row(*self.rivals, None, gap=2))
        self._rival_row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.group = Choice(
            self._set_group,
            help=tr(
                "Rows with the same value in this column, such as the scans of one specimen, are held out together. "
                "So are rows that were entered more than once, unless you choose (none)."
            ),
        )
        self.add_test, self.use_flag, self.test_name = QPushButton(tr("Add…")), QPushButton(), Readout()
        self.add_test.clicked.connect(lambda: add_test())
        self.use_flag.clicked.connect(self._split)
        self.remove_test = tool_button("close", "", self._remove_test)
        self._test_row = QWidget()
        self._test_row.setLayout(row(self.add_test, self.use_flag, self.test_name, self.remove_test, gap=2))
        self.columns = RoleList(self._change_roles)
        form.addRow(tr("Label"), self.label)
        form.addRow(tr("Or perhaps"), self._rival_row)
        form.addRow(self.hint)
        form.addRow(tr("Group"), self.group)
        form.addRow(tr("Test file"), self._test_row)

    def show(self, project: Project) -> None:
        data = project.data if isinstance(project.data, Loaded) else None
        self._rivals = label_rivals(data.table, data.roles.label) if data else []
        is_unlabelled = data is not None and data.roles.label is None
        self.hint.say(tr("To classify, choose the column of classes as the label.") if is_unlabelled else "")
        shown = dict.fromkeys((self.label, self.group, self._test_row), data is not None)
        for widget, is_shown in (*shown.items(), (self._rival_row, bool(self._rivals)), (self.hint, is_unlabelled)):
            self._form.setRowVisible(widget, is_shown)
        if data is None:
            self._table = None
            self.columns.show_columns(ColumnFacts())
            return
        facts = self.columns.model.facts if data.table is self._table else _facts(data.table)
        self._table = data.table
        features = set(data.roles.features)
        others = [name for name in facts.names if name not in features]
        self._show_choices(data, list(facts.names) if len(facts.names) <= MOST_CHOICES else others, project)
        self._show_test(data, [name for name in others[:MOST_CHOICES] if name != data.roles.label])
        self.columns.show_columns(facts, replace(data.roles, split=data.roles.split or self._flag))

    def _show_choices(self, data: Loaded, names: list[str], project: Project) -> None:
        roles = data.roles
        held = [name for name in (roles.label, roles.group) if name is not None]
        offered = {name: name for name in (*names[:MOST_CHOICES], *held) if name != roles.split}
        self.label.show_value(roles.label, {None: tr("(none)")} | offered)
        offered.pop(roles.label or "", None)
        groups = {True: tr("(copies and replicates)"), False: tr("(none)")} | offered
        self.group.show_value(roles.group or project.validation.group_copies, groups)
        for at, button in enumerate(self.rivals):
            button.setVisible(at < len(self._rivals))
            if at < len(self._rivals):
                _name(button, "{column}", self._rivals[at], NAME_DIGITS // len(self._rivals))
                button.setToolTip(tip(tr("Take “{column}” as the label").format(column=self._rivals[at])))

    def _show_test(self, data: Loaded, unused: list[str]) -> None:
        roles, has_test = data.roles, data.test is not None
        self._flag = next((name for name in unused if name != roles.group and is_split_flag(data.table[name])), None)
        if roles.split is not None:
            self.test_name.say(tr("Rows marked by {column}").format(column=roles.split))
        else:
            self.test_name.say("" if data.test is None else data.test.name)
        removal = tr("Remove the test file") if roles.split is None else tr("Put the test rows back among the others")
        self.remove_test.setToolTip(tip(removal))
        self.remove_test.setAccessibleName(removal)
        self.add_test.setVisible(not has_test)
        self.use_flag.setVisible(not has_test and self._flag is not None)
        self.test_name.setVisible(has_test)
        self.remove_test.setVisible(has_test)
        is_labelled, why_not = roles.label is not None, tr("Choose a label first.")
        enable(self.add_test, is_labelled, tr("Validate on the labelled rows of another file"), why_not)
        if self._flag is not None:
            _name(self.use_flag, tr("Use {column}"), self._flag, NAME_DIGITS // 2)
            help = tr("Validate on the rows that “{column}” marks as test rows").format(column=self._flag)
            enable(self.use_flag, is_labelled, help, why_not)

    def _change_roles(self, change: RoleChange, title: str = "") -> None:
        def edit(project: Project) -> Project:
            before = data_edits.loaded(project).roles
            after = change(before)
            if after.split is not None and after.split in (after.label, after.group, after.counts, *after.features):
                project, after = data_edits.with_test(project, None), replace(after, split=None)
            project = data_edits.with_chosen_roles(project, after)
            is_regrouped = after.group not in (None, before.group)
            return data_edits.with_group(project, after.group) if is_regrouped else project

        self._apply(title or tr("Choose columns"), edit)

    def _set_label(self, label: str | None) -> None:
        self._change_roles(partial(replace, label=label), tr("Choose label"))

    def _take_rival(self, at: int) -> None:
        if at < len(self._rivals):  # the table may have changed between the press and the release
            self._set_label(self._rivals[at])

    def _set_group(self, choice: str | bool) -> None:
        """A column, or else whether copied rows stay together."""
        name = choice if isinstance(choice, str) else None
        self._apply(tr("Choose group"), partial(data_edits.with_group, column=name, group_copies=bool(choice)))

    def _split(self) -> None:
        self._apply(tr("Test on marked rows"), partial(data_edits.with_split, flag=str(self._flag)))

    def _remove_test(self) -> None:
        self._apply(tr("Remove test file"), partial(data_edits.with_test, test=None))


def _facts(table: Table) -> ColumnFacts:
    def kind(name: str) -> str:
        return kind_of(table[name])

    @cache
    def gaps(name: str) -> int:
        return int(np.count_nonzero(table[name].missing))

    return ColumnFacts(tuple(table.by_name), kind, gaps)


def _name(button: QAbstractButton, template: str, column: str, digits: int) -> None:
    metrics = button.fontMetrics()
    short = metrics.elidedText(column, Qt.TextElideMode.ElideRight, digits * metrics.horizontalAdvance("0"))
    button.setText(template.format(column=unaccelerated(short)))
