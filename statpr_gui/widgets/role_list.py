"""A table's columns, with buttons that give the selected ones a role."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from statpr_core.state.table import Roles
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.controls import column, enable, row

FEATURE, LABEL, GROUP, ROW_ID, UNUSED = "feature", "label", "group", "row-id", "unused"


class RoleList(QWidget):
    """A list of a table's columns and their roles."""

    def __init__(self, chosen: Callable[[Roles], object]) -> None:
        super().__init__()
        self._chosen, self._roles = chosen, Roles(())
        self._names: Sequence[str] = ()
        self._titles = {
            FEATURE: tr("Feature"),
            LABEL: tr("Label"),
            GROUP: tr("Group"),
            ROW_ID: tr("Row name"),
            UNUSED: tr("Unused"),
        }
        self.tree = QTreeWidget()
        self.tree.setHeaderLabels([tr("Column"), tr("Holds"), tr("Role")])
        self.tree.setRootIsDecorated(False)
        self.tree.setUniformRowHeights(True)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for section in (1, 2):
            self.tree.setColumnWidth(section, self.fontMetrics().horizontalAdvance("0") * 11)
        self.tree.itemSelectionChanged.connect(self._enable)
        self.buttons = {role: QPushButton(title) for role, title in self._titles.items()}
        for role, button in self.buttons.items():
            button.setAutoDefault(False)
            button.clicked.connect(partial(self._give, role))
        self.setLayout(column(self.tree, row(*self.buttons.values(), gap=4)))
        self._enable()

    def show_columns(self, names: Sequence[str], kinds: Sequence[str], roles: Roles) -> None:
        if names != self._names:
            self.tree.clear()
            self.tree.addTopLevelItems([QTreeWidgetItem([name]) for name in names])
        self._names, self._roles = names, roles
        given = dict.fromkeys(roles.features, FEATURE) | {
            roles.row_id or "": ROW_ID,
            roles.group or "": GROUP,
            roles.label or "": LABEL,
        }
        holds = {"number": tr("Numbers"), "text": tr("Text")}
        for at, (name, kind) in enumerate(zip(names, kinds, strict=True)):
            if item := self.tree.topLevelItem(at):
                item.setToolTip(0, tip(name))
                item.setText(1, holds[kind])
                item.setText(2, self._titles[given.get(name, UNUSED)])

    def _selected(self) -> list[str]:
        return [item.text(0) for item in self.tree.selectedItems()]

    def _enable(self) -> None:
        count = len(self.tree.selectedItems())
        for role, button in self.buttons.items():
            fits = count == 1 if role in (LABEL, GROUP, ROW_ID) else count > 0
            enable(button, fits, tr("Give this role to the selection"), tr("Select one column first."))

    def _give(self, role: str, checked: bool = False) -> None:
        names, old = set(self._selected()), self._roles
        features = {*old.features, *names} if role == FEATURE else set(old.features) - names

        def holder(own: str, now: str | None) -> str | None:
            return min(names) if role == own else None if now in names else now

        in_order = tuple(name for name in self._names if name in features)
        self._roles = Roles(in_order, holder(LABEL, old.label), holder(ROW_ID, old.row_id), holder(GROUP, old.group))
        self._chosen(self._roles)
