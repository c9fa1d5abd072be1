"""A table's columns, to filter, to tick as features, and to give other roles."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QLineEdit, QMenu, QPushButton, QTableView, QWidget

from statpr_core.base.limits import MAX_LEVELS
from statpr_core.formats.options import NO_ROLES
from statpr_core.state.table import Roles
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.column_model import (
    CATEGORY,
    COUNTS,
    FEATURE,
    GAPS,
    GROUP,
    KIND,
    LABEL,
    NAME,
    ROLE,
    ROW_ID,
    SINGLE_ROLES,
    TICKED,
    UNUSED,
    ColumnFacts,
    ColumnModel,
    kind_titles,
    role_titles,
)
from statpr_gui.widgets.controls import column, enable, row, text_button
from statpr_gui.widgets.labels import FAINT, Label
from statpr_gui.widgets.table_headings import flatten

OFFERED = (FEATURE, CATEGORY, LABEL, GROUP, ROW_ID, COUNTS, UNUSED)

# A change, and not its outcome: on a large table the last one may still be on its way.
RoleChange = Callable[[Roles], Roles]


def with_role(roles: Roles, names: Collection[str], role: str) -> Roles:
    """The roles after some columns take a new one in place of theirs. Category codes that become unused stay codes."""
    moved = set(names)
    features = [name for name in roles.features if name not in moved] + list(names if role in TICKED else ())
    codes = [name for name in roles.categorical if name not in moved or role == UNUSED]
    codes += names if role == CATEGORY else ()
    fields = [SINGLE_ROLES[each] for each in OFFERED if each in SINGLE_ROLES]
    holders: dict[str, Any] = {field: None for field in fields if getattr(roles, field) in moved}
    given = {SINGLE_ROLES[role]: min(names)} if role in SINGLE_ROLES else {}
    return replace(roles, features=tuple(features), categorical=tuple(codes), **holders | given)


def _help(role: str) -> str:
    return {
        CATEGORY: tr("A feature whose values are levels, such as codes 1, 2 and 3, and not amounts"),
        COUNTS: tr("Each row stands for as many rows as this column says, as in a frequency table"),
    }.get(role, tr("Give this role to the selection"))


class _ColumnView(QTableView):
    space_pressed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and event.modifiers() == Qt.KeyboardModifier.NoModifier:
            self.space_pressed.emit()
        else:
            super().keyPressEvent(event)


class RoleList(QWidget):
    """The list of a table's columns, with a filter, tick boxes, and a menu or buttons that give them roles."""

    def __init__(self, changed: Callable[[RoleChange], object], *, with_buttons: bool = False) -> None:
        super().__init__()
        self._changed = changed
        self.filter = QLineEdit(placeholderText=tr("Filter"), clearButtonEnabled=True)
        self.filter.setAccessibleName(tr("Filter"))
        self.filter.setToolTip(tip(tr("List only the columns whose names contain this")))
        self.filter.textChanged.connect(self._apply_filter)
        self.all = text_button(tr("All"), lambda: self._tick_listed(True), tr("Use every listed column as a feature"))
        self.none = text_button(tr("None"), lambda: self._tick_listed(False), tr("Use no listed column as a feature"))
        self.invert = text_button(
            tr("Invert"), lambda: self._tick_listed(None), tr("Swap the features and the unused columns in the list")
        )
        self.view, self.model = _ColumnView(), ColumnModel(self)
        self._set_up_view()
        titles = role_titles()
        self.buttons = {role: QPushButton(titles[role]) for role in OFFERED if with_buttons}
        for role, button in self.buttons.items():
            button.setAutoDefault(False)
            button.setMinimumWidth(button.fontMetrics().horizontalAdvance(button.text()) + 12)
            button.clicked.connect(partial(self._give, role))
        layout = column(row(self.filter, self.all, self.none, self.invert, gap=2), self.view, gap=2)
        if with_buttons:
            layout.addLayout(row(*self.buttons.values(), gap=4))
        else:
            layout.addWidget(Label(tr("Click a role to change it, say to Category."), FAINT, wrap=True))
        self.setLayout(layout)
        self._enable()

    def _set_up_view(self) -> None:
        view, metrics = self.view, self.fontMetrics()
        view.setModel(self.model)
        view.setAccessibleName(tr("Columns"))
        flatten(view)
        view.setWordWrap(False)
        view.setTabKeyNavigation(False)
        view.setMinimumHeight(4 * metrics.height())
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # long names often differ only at the end
        across, down = view.horizontalHeader(), view.verticalHeader()
        down.hide()
        for header in (across, down):
            # Or each paint would ask, row by row, whether the whole of a section is selected.
            header.setSelectionModel(QItemSelectionModel(self.model, header))
            header.setMinimumSectionSize(8)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        down.setDefaultSectionSize(metrics.height() + 3)
        across.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        across.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        texts = {KIND: kind_titles().values(), GAPS: (tr("Gaps"), "0,000"), ROLE: role_titles().values()}
        for section, each in texts.items():
            view.setColumnWidth(section, max(map(metrics.horizontalAdvance, each)) + 9)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._offer_roles)
        view.clicked.connect(self._cell_clicked)
        view.selectionModel().selectionChanged.connect(self._enable)
        view.space_pressed.connect(self._toggle_selected)
        self.model.ticked.connect(self._tick_with_selection)

    def show_columns(self, facts: ColumnFacts, roles: Roles = NO_ROLES) -> None:
        is_new = facts.names != self.model.facts.names
        self.model.facts = facts
        self.view.setColumnHidden(GAPS, facts.gaps is None)
        if is_new:
            self.model.show_rows([])  # no row may outlive its column
            self._apply_filter()
        self.model.show_roles(roles)

    def _apply_filter(self) -> None:
        wanted = self.filter.text().strip().casefold()
        self.model.show_rows([name for name in self.model.facts.names if wanted in name.casefold()])
        self._enable()

    def _selected(self) -> list[str]:
        # By ranges, as selectedRows would ask the model about every cell.
        ranges, shown = self.view.selectionModel().selection(), self.model.shown
        spans = (ranges.at(at) for at in range(ranges.count()))
        return list(dict.fromkeys(name for span in spans for name in shown[span.top() : span.bottom() + 1]))

    def _why_not(self, role: str, names: list[str]) -> str:
        if not names or (role in SINGLE_ROLES and len(names) > 1):
            return tr("Select one column first.")
        facts = self.model.facts
        if role in TICKED and not any(map(facts.can_be_feature, names)):
            return tr("A feature holds numbers, or up to {count} levels.").format(count=MAX_LEVELS)
        if role == COUNTS and facts.kind(names[0]) != "number":
            return tr("Counts are a column of whole numbers.")
        return ""

    def _enable(self) -> None:
        names = self._selected() if self.buttons else []
        for role, button in self.buttons.items():
            why_not = self._why_not(role, names)
            enable(button, not why_not, _help(role), why_not)

    def _cell_clicked(self, index: QModelIndex) -> None:
        is_extending = QApplication.keyboardModifiers() != Qt.KeyboardModifier.NoModifier
        if index.column() == ROLE and not is_extending:
            self._offer_roles(self.view.visualRect(index).bottomLeft())

    def _offer_roles(self, place: QPoint) -> None:
        menu, names, titles = QMenu(self), self._selected(), role_titles()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setToolTipsVisible(True)
        for role in OFFERED:
            action, why_not = menu.addAction(titles[role], partial(self._give, role)), self._why_not(role, names)
            action.setEnabled(not why_not)
            action.setToolTip(tip(why_not or _help(role)))
        menu.popup(self.view.viewport().mapToGlobal(place))

    def _give(self, role: str, checked: bool = False) -> None:
        names = [name for name in self._selected() if role not in TICKED or self.model.facts.can_be_feature(name)]
        if names:
            self._changed(partial(with_role, names=names, role=role))

    def _tick_with_selection(self, name: str, is_ticked: bool) -> None:
        selected = self._selected()
        self._tick(selected if name in selected else [name], is_ticked)

    def _toggle_selected(self) -> None:
        names = list(filter(self.model.can_tick, self._selected()))
        self._tick(names, any(self.model.role_of(name) not in TICKED for name in names))

    def _tick_listed(self, is_ticked: bool | None) -> None:
        """Tick the listed columns, but never the rows' names: in sorted data they give the class away."""
        self._tick([name for name in self.model.shown if self.model.role_of(name) != ROW_ID], is_ticked)

    def _tick(self, names: list[str], is_ticked: bool | None) -> None:
        """Make columns features or unused. None swaps the two."""
        listed = set(filter(self.model.can_tick, names))

        def change(roles: Roles) -> Roles:
            now = set(roles.features)
            return replace(
                roles,
                features=tuple(now ^ listed if is_ticked is None else now | listed if is_ticked else now - listed),
            )

        if listed:
            self._changed(change)
