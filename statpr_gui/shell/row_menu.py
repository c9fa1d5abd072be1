"""The Edit menu's commands for rows, and the toolbar's switch for what the mouse does on a plot."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from statpr_gui.base.translate import tip, tr, worded
from statpr_gui.editing.row_actions import RowActions
from statpr_gui.engine.marks import MouseMode
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.widgets.controls import Choice
from statpr_gui.widgets.dialogs import tell
from statpr_gui.widgets.menus import Command, Menu

NEED_A_SELECTION = ("relabel", "exclude-rows", "include-rows", "delete-rows", "select-none")


def modes() -> dict[MouseMode, tuple[str, str]]:
    """The title of each mouse mode, and how it is used."""
    return {
        MouseMode.CLASSES: (tr("Drag Classes"), tr("Drag a class by its handles. Shift-drag selects rows.")),
        MouseMode.SELECT: (tr("Select by Rectangle"), tr("Drag a rectangle round rows. Ctrl adds to the selection.")),
        MouseMode.LASSO: (tr("Select by Lasso"), tr("Draw a loop round rows. Ctrl adds to the selection.")),
        MouseMode.BRUSH: (tr("Paint Points"), tr("Click for one point of the current class, or drag for many.")),
        MouseMode.MOVE: (tr("Move a Point"), tr("Drag one row to another place.")),
    }


def _actions(window: DocumentWindow) -> RowActions:
    return RowActions(window.scheduler, window, lambda problem: tell(window, tr("Not changed"), worded(problem)))


def row_commands(window: DocumentWindow) -> list[Command | Menu | None]:
    """The Edit menu's items for mouse modes, rows and features."""
    rows, choose = _actions(window), window.store.set_mouse_mode
    switches = [
        Command(f"tool-{key}", title, partial(choose, key), f"Ctrl+{number}", f"tool-{key}", checked=False)
        for number, (key, (title, _)) in enumerate(modes().items(), 1)
    ]
    return [
        Menu("tools", tr("&Mouse on Plots"), switches, exclusive=True),
        Command("select-all", tr("Select &All Rows"), rows.select_all),
        Command("select-none", tr("Select &None"), rows.select_none, "Ctrl+Shift+A"),
        None,
        Menu("relabel", tr("Re&label Rows As"), []),
        Command("exclude-rows", tr("E&xclude Rows"), rows.exclude, "Del"),
        Command("include-rows", tr("&Include Rows"), rows.include, "Ins"),
        Command("delete-rows", tr("D&elete Rows"), rows.remove, "Shift+Del"),
        None,
        Command("add-feature", tr("Add &Feature…"), rows.add_feature),
        Command("change-unit", tr("&Change Unit…"), rows.change_unit),
        None,
    ]


class ModeSwitch(QObject):
    """The toolbar's buttons for the mouse mode. It also enables the commands that need a selection."""

    def __init__(self, window: DocumentWindow, toolbar: QToolBar, before: QAction) -> None:
        super().__init__(toolbar)
        self.store, self._rows = window.store, _actions(window)
        self.commands: dict[str, QAction] = window.commands
        toolbar.insertSeparator(before)
        for key, (title, use) in modes().items():
            action = self.commands[f"tool-{key}"]
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(tip(f"{title} ({keys})\n{use}"))
            toolbar.insertAction(before, action)
            if isinstance(button := toolbar.widgetForAction(action), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self.paints = Choice(self.store.choose_class, help=tr("The class that the brush paints"))
        self.paints.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.paints.setMaximumWidth(toolbar.fontMetrics().horizontalAdvance("0") * 18)
        self._paints_action = toolbar.insertWidget(before, self.paints)
        self._classes = QMenu(toolbar)
        self._classes.aboutToShow.connect(self._list_classes)
        self.commands["relabel"].setMenu(self._classes)
        for signal in (self.store.mouse_mode_changed, self.store.class_chosen, self.store.selection_changed):
            signal.connect(self._refresh)
        self.store.changed.connect(self._refresh)
        self._refresh()

    def _list_classes(self) -> None:
        self._rows.fill_classes(self._classes)

    def _refresh(self) -> None:
        if self.store.in_gesture:
            return
        mode, spec = self.store.marks.mouse_mode, self.store.current_class
        self.commands[f"tool-{mode}"].setChecked(True)
        self._paints_action.setVisible(mode is MouseMode.BRUSH)
        self.paints.show_value(spec and spec.key, {c.key: c.name for c in self.store.project.included})
        for name in NEED_A_SELECTION:
            self.commands[name].setEnabled(len(self.store.marks.selection) > 0)
            self.commands[name].setToolTip("" if len(self.store.marks.selection) else tr("Select some rows first."))
