"""The Labs menu. It is built at start-up, so everything else is imported by the command that needs it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from statpr_core.labs.builtin import LAB_SUFFIX, builtin_files, builtin_titles, find_lab
from statpr_gui.base.translate import tr, unaccelerated
from statpr_gui.widgets.dialogs import choose_file

if TYPE_CHECKING:
    from statpr_core.labs.lab import Lab
    from statpr_gui.shell.menus import Command, Menu
    from statpr_gui.shell.window import Workbench

Use = Callable[["Workbench", "Lab", Path], object]


def labs_menu(window: "Workbench") -> "Menu":
    from statpr_gui.shell.menus import Command, Menu

    def each_lab(prefix: str, use: Use, from_file: str) -> "list[Command | Menu | None]":
        titles = {key: f"{n}. {unaccelerated(tr(title))}" for n, (key, title) in enumerate(builtin_titles().items(), 1)}
        own = [Command(f"{prefix}-{k}", t, partial(_read, window, use, builtin_files()[k])) for k, t in titles.items()]
        return [*own, None, Command(f"{prefix}-file", from_file, partial(_choose, window, use))]

    teaching: list[Command | Menu] = [
        Command("new-lab", tr("&New Lab"), partial(_edit, window, None, None)),
        Menu("edit-lab", tr("&Edit a Lab"), each_lab("edit-lab", _edit, tr("From a File…"))),
        Menu("grade-lab", tr("&Grade Answer Sheets"), each_lab("grade-lab", _grade, tr("From a File…"))),
    ]
    return Menu("labs", tr("&Labs"), [*each_lab("lab", _start, tr("&Open a Lab…")), None, *teaching])


def lab_filters() -> list[str]:
    return [f"{tr('Labs')} (*{LAB_SUFFIX})"]


def open_lab(window: "Workbench", path: Path) -> None:
    _read(window, _start, path)


def _choose(window: "Workbench", use: Use) -> None:
    choose_file(window, tr("Open a Lab"), lab_filters(), partial(_read, window, use))


def _read(window: "Workbench", use: Use, path: Path) -> None:
    window.documents.run("lab", tr("Opening"), partial(find_lab, path), lambda lab: use(window, lab, path))


def _is_builtin(path: Path) -> bool:
    return path.resolve() in map(Path.resolve, builtin_files().values())


def _start(window: "Workbench", lab: "Lab", path: Path) -> None:
    from statpr_gui.labs.student import start_lab

    start_lab(lab, is_builtin=_is_builtin(path))


def _edit(window: "Workbench", lab: "Lab | None", path: Path | None) -> None:
    from statpr_core.labs.wording import translated
    from statpr_gui.labs.editor import edit_lab

    if lab and path and _is_builtin(path):
        edit_lab(window.store.project, translated(lab, tr), None)
    else:
        edit_lab(window.store.project, lab, path)


def _grade(window: "Workbench", lab: "Lab", path: Path) -> None:
    from statpr_gui.labs.marks import choose_sheets

    choose_sheets(window, lab)
