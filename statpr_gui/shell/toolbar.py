"""The toolbar: the commonest commands, the model, the banner that says that the data is edited, and the workspaces."""

import re

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from statpr_core.edits import setting_edits
from statpr_core.models.classifiers.registry import families_for, family_of
from statpr_core.state.project import Loaded
from statpr_core.state.settings import ModelSettings
from statpr_gui.base import theme
from statpr_gui.base.translate import tip, tr
from statpr_gui.engine.store import Store
from statpr_gui.shell.workspaces import WORKSPACES
from statpr_gui.widgets.controls import text_button
from statpr_gui.widgets.grouped_choice import GroupedChoice, Option
from statpr_gui.widgets.labels import FAINT, WARNING, Label

Style = Qt.ToolButtonStyle


class Toolbar(QToolBar):
    """The main window's toolbar."""

    parameters_wanted = Signal()  # the user picked a model that has some

    def __init__(self, store: Store, commands: dict[str, QAction]) -> None:
        super().__init__(tr("Toolbar"))
        self.store, self.commands = store, commands
        self.setObjectName("toolbar")
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)
        self.setIconSize(QSize(16, 16))
        self.setToolButtonStyle(Style.ToolButtonTextBesideIcon)
        has_room = not theme.appearance.presenting  # large text leaves none for what the menu bar also offers
        self._add_button("open", Style.ToolButtonTextBesideIcon if has_room else Style.ToolButtonIconOnly)
        for name in ("examples", "labs") if has_room else ():
            self._add_button(name, Style.ToolButtonTextOnly).setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.addSeparator()
        for name in ("undo", "redo"):
            self._add_button(name, Style.ToolButtonIconOnly)
        self.addSeparator()
        self.model = GroupedChoice(
            self._set_model, _models(store.project.model), tr("The classifier. Its settings are in the Model panel.")
        )
        if has_room:
            self.addWidget(_padded(Label(tr("Model"), FAINT)))
        self.addWidget(self.model)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.gap = self.addWidget(gap)
        reset = text_button(
            tr("Reset"),
            commands["reset-data"].trigger,
            tr("Go back to the values that were loaded. The file itself is never changed."),
        )
        self.banner = [
            self.addWidget(_padded(Label(tr("The data is edited"), WARNING, bold=True))),
            self.addWidget(reset),
        ]
        reset.setAutoRaise(False)
        self.workspaces = {name: self._add_workspace(name) for name in WORKSPACES if f"workspace-{name}" in commands}
        for action in self.actions():  # Japanese puts a menu's access key after the words, as in 開く(O)
            action.setIconText(re.sub(r"\([A-Z]\)$", "", action.iconText()))
        store.changed.connect(self._refresh)
        store.history.indexChanged.connect(self._refresh)
        self._refresh()

    def show_workspace(self, current: str) -> None:
        for name in self.workspaces:
            self.commands[f"workspace-{name}"].setChecked(name == current)

    def _add_button(self, command: str, style: Style) -> QToolButton:
        self.addAction(self.commands[command])
        button = self.widgetForAction(self.commands[command])
        assert isinstance(button, QToolButton)
        button.setToolButtonStyle(style)
        return button

    def _add_workspace(self, name: str) -> QToolButton:
        if name == next(iter(WORKSPACES)):
            self.addSeparator()
        action = self.commands[f"workspace-{name}"]
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(tip(f"{action.text()} ({keys})\n{tr(WORKSPACES[name].purpose)}"))
        button = self._add_button(f"workspace-{name}", Style.ToolButtonTextOnly)
        colours = theme.current()
        button.setStyleSheet(
            "QToolButton { border: none; border-radius: 4px; padding: 4px 3px }"
            f"QToolButton:hover, QToolButton:focus {{ background: {colours.rule} }}"
            f"QToolButton:checked {{ background: {colours.accent}; color: {colours.paper} }}"
        )
        return button

    def _set_model(self, name: str) -> None:
        self.store.apply(tr("Change model"), lambda project: setting_edits.with_model(project, name=name))
        if family_of(self.store.project.model).parameters:
            self.parameters_wanted.emit()

    def _refresh(self) -> None:
        project, history = self.store.project, self.store.history
        for action in self.banner:
            action.setVisible(project.is_edited)
        if self.store.in_gesture:
            return
        self.model.show_options(_models(project.model))
        self.model.show_value(project.model.name)
        self.commands["reset-data"].setEnabled(project.is_edited)
        self.commands["add-test"].setEnabled(isinstance(project.data, Loaded))
        self.commands["undo"].setEnabled(history.canUndo())
        self.commands["undo"].setToolTip(history.undoText() or tr("There is nothing to undo."))
        self.commands["redo"].setEnabled(history.canRedo())
        self.commands["redo"].setToolTip(history.redoText() or tr("There is nothing to redo."))


def _models(settings: ModelSettings) -> list[Option]:
    families = families_for(settings)
    return [Option(name, tr(each.title), tr(each.group), tr(each.assumes)) for name, each in families.items()]


def _padded(label: Label) -> Label:
    label.setContentsMargins(6, 0, 6, 0)
    return label
