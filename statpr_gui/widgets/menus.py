"""Menus declared as data, and how they become Qt's menus and actions."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from statpr_gui.base.icons import icon

Key = QKeySequence.StandardKey

# A MacBook has no Insert or forward Delete key, its top row needs Fn, and Option with a digit types a character.
# There Qt reads Ctrl as Command.
ON_A_MAC = {
    "Del": "Backspace",
    "Shift+Del": "Shift+Backspace",
    "Ins": "Ctrl+Shift+I",
    "F1": "Ctrl+Shift+H",
    "F5": "Ctrl+Shift+P",
    **{f"Alt+{digit}": f"Ctrl+Alt+{digit}" for digit in range(1, 10)},
}
SUBSTITUTE_KEYS = ON_A_MAC if sys.platform == "darwin" else {}


@dataclass(frozen=True)
class Command:
    """One item of a menu."""

    name: str  # in `window.commands`
    text: str
    run: Callable[[], object]
    shortcut: Key | str = ""
    icon: str = ""
    checked: bool | None = None


@dataclass(frozen=True)
class Menu:
    """A menu or submenu, and its items."""

    name: str
    text: str
    items: Iterable["Command | Menu | QAction | None"]  # None is a separator
    exclusive: bool = False


def _keys(shortcut: Key | str) -> list[QKeySequence]:
    if isinstance(shortcut, Key):
        return QKeySequence.keyBindings(shortcut)
    return [QKeySequence(SUBSTITUTE_KEYS.get(shortcut, shortcut))] if shortcut else []


def built(
    menu: Menu, parent: QMenu, commands: dict[str, QAction], perform: Callable[[Callable[[], object]], object]
) -> QMenu:
    """Fill `parent`, and enter each of its actions in `commands`. Every command is run through `perform`."""
    group = QActionGroup(parent) if menu.exclusive else None
    commands[menu.name] = parent.menuAction()
    for item in menu.items:
        if item is None:
            parent.addSeparator()
        elif isinstance(item, QAction):
            parent.addAction(item)
        elif isinstance(item, Menu):
            built(item, parent.addMenu(item.text), commands, perform)
        else:
            action = commands[item.name] = parent.addAction(item.text)
            action.triggered.connect(lambda _=False, run=item.run: perform(run))
            action.setShortcuts(_keys(item.shortcut))
            if item.icon:
                action.setIcon(icon(item.icon))
            action.setCheckable(item.checked is not None)
            action.setChecked(bool(item.checked))
            if group:
                group.addAction(action)
    return parent
