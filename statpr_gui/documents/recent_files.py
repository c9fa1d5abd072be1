"""The files that were opened or saved last, shared by all windows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import tr, unaccelerated

MOST = 10


def recent_files() -> list[Path]:
    """The recent files, newest first."""
    names = preferences().value("recent", [], list)
    return [Path(name) for name in names if isinstance(name, str) and name] if isinstance(names, list) else []


def remember(path: Path) -> None:
    """Put a file at the top of the recent files."""
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    preferences().setValue("recent", [str(each) for each in paths][:MOST])


def recent_menu(parent: QWidget, chosen: Callable[[Path], object]) -> QMenu:
    """The submenu of recent files."""
    menu = QMenu(tr("Open &Recent"), parent)
    menu.setObjectName("recent")

    def fill() -> None:
        menu.clear()
        paths = recent_files()
        for path in paths:
            menu.addAction(unaccelerated(f"{path.name}  –  {path.parent}"), partial(chosen, path))
        menu.addSeparator()
        menu.addAction(tr("Clear the List"), lambda: preferences().remove("recent")).setEnabled(bool(paths))

    menu.aboutToShow.connect(fill)
    return menu
