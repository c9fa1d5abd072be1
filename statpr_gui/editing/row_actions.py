"""The commands for the selected rows, shared by the Edit menu, the table and the plots."""

import itertools
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_core.edits import row_edits
from statpr_core.evaluation.costs import Costs
from statpr_core.state.project import Project
from statpr_gui.base.marker_shapes import marker_icon
from statpr_gui.base.translate import tr, unaccelerated
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.engine.planner import is_instant
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.selection import select
from statpr_gui.engine.store import Edit
from statpr_gui.widgets.dialogs import ask_text


class RowActions:
    """Selects, relabels, excludes and deletes rows, and adds or converts features."""

    def __init__(self, scheduler: Scheduler, parent: QWidget, refuse: Callable[[Problem], object]) -> None:
        self.store, self._scheduler, self._parent, self._refuse = scheduler.store, scheduler, parent, refuse

    @property
    def are_instant(self) -> bool:
        """Whether the table can be copied on the spot."""
        return is_instant(Costs(self.store.results).copying)

    def apply(self, title: str, edit: Edit) -> None:
        """Apply an edit as one undo step. A large table is copied on a worker."""
        self._scheduler.editor.apply(title, edit, self._refuse, Costs(self.store.results).copying)

    def failed(self, error: Exception) -> None:
        if isinstance(error, Problem):
            self._refuse(error)
        elif not isinstance(error, Cancelled):
            raise error

    def _on_selection(self, title: str, edit: Callable[..., Project], *arguments: str) -> None:
        if len(rows := self.store.marks.selection):
            self.apply(title, lambda project: edit(project, rows, *arguments))

    def exclude(self) -> None:
        self._on_selection(tr("Exclude rows"), row_edits.excluded)

    def include(self) -> None:
        self._on_selection(tr("Include rows"), row_edits.included)

    def remove(self) -> None:
        self._on_selection(tr("Delete rows"), row_edits.removed_rows)

    def relabel(self, name: str) -> None:
        self._on_selection(tr("Relabel rows"), row_edits.in_class_named, name)

    def select_all(self) -> None:
        select(self.store, np.arange(self.store.project.row_count))

    def select_none(self) -> None:
        self.store.set_selection(NO_ROWS)

    def add_feature(self) -> None:
        def add(name: str) -> None:
            self.apply(tr("Add feature"), lambda project: row_edits.added_feature(project, name))

        taken = self.store.project.data.encoding.columns
        free = next(name for n in itertools.count(len(taken) + 1) if (name := f"x{n}") not in taken)
        ask_text(self._parent, tr("Add Feature"), tr("Name of the new feature:"), free, add)

    def change_unit(self, feature: str = "") -> None:
        from statpr_gui.editing.unit_dialog import UnitDialog

        UnitDialog(self.store, self._parent, feature).open()

    def fill_classes(self, menu: QMenu) -> None:
        menu.clear()
        for spec in self.store.project.classes:
            symbol = marker_icon(spec.marker, spec.colour)
            menu.addAction(symbol, unaccelerated(spec.name), partial(self.relabel, spec.name))
        menu.addSeparator()
        ask = partial(ask_text, self._parent, tr("New Class"), tr("Name of the new class:"), "", self.relabel)
        menu.addAction(tr("New Class…"), lambda: ask())

    def fill(self, menu: QMenu) -> None:
        count = len(self.store.marks.selection)
        menu.addAction(tr("Selected rows: {count:,}").format(count=count)).setEnabled(False)
        classes = menu.addMenu(tr("Relabel As"))
        self.fill_classes(classes)
        for action in (
            classes.menuAction(),
            menu.addAction(tr("Exclude"), self.exclude),
            menu.addAction(tr("Include"), self.include),
            menu.addAction(tr("Delete"), self.remove),
            menu.addSeparator(),
            menu.addAction(tr("Select None"), self.select_none),
        ):
            action.setEnabled(count > 0)
        menu.addAction(tr("Select All"), self.select_all)

    def menu(self) -> QMenu:
        """A context menu of these commands, to be popped up once."""
        menu = QMenu(self._parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fill(menu)
        return menu
