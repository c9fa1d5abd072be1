"""The Labs menu. It is built at start-up, so everything else is imported by the command that needs it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from statpr_core.labs.builtin import builtin_files, builtin_titles, find_lab
from statpr_gui.base.translate import tr, unaccelerated
from statpr_gui.labs.file_filters import lab_filters
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.widgets.dialogs import choose_file
from statpr_gui.widgets.menus import Command, Menu

if TYPE_CHECKING:
    from statpr_core.labs.lab import Lab

Use = Callable[[DocumentWindow, "Lab", Path], object]


def labs_menu(window: DocumentWindow) -> Menu:
    """The Labs menu of a window."""

    def each_lab(prefix: str, use: Use, from_file: str) -> list[Command | Menu | None]:
        titles = {key: f"{n}. {unaccelerated(tr(title))}" for n, (key, title) in enumerate(builtin_titles().items(), 1)}
        own = [Command(f"{prefix}-{k}", t, partial(_read, window, use, builtin_files()[k])) for k, t in titles.items()]
        return [*own, None, Command(f"{prefix}-file", from_file, partial(_choose, window, use))]

    teaching: list[Command | Menu] = [
        Command("new-lab", tr("&New Lab"), partial(_edit, window, None, None)),
        Menu("edit-lab", tr("&Edit a Lab"), each_lab("edit-lab", _edit, tr("From a File…"))),
        Menu("grade-lab", tr("&Grade Answer Sheets"), each_lab("grade-lab", _grade, tr("From a File…"))),
    ]
    return Menu("labs", tr("&Labs"), [*each_lab("lab", _start, tr("&Open a Lab…")), None, *teaching])


def open_lab(window: DocumentWindow, path: Path) -> None:
    """Read a lab file, and open it in a student's window."""
    _read(window, _start, path)


def _choose(window: DocumentWindow, use: Use) -> None:
    choose_file(window, tr("Open a Lab"), lab_filters(), partial(_read, window, use))


def _read(window: DocumentWindow, use: Use, path: Path) -> None:
    window.documents.run("lab", tr("Opening"), partial(find_lab, path), lambda lab: use(window, lab, path))


def _is_builtin(path: Path) -> bool:
    return path.resolve() in map(Path.resolve, builtin_files().values())


def _start(window: DocumentWindow, lab: "Lab", path: Path) -> None:
    from statpr_gui.labs.student import start_lab

    start_lab(window.services, lab, is_builtin=_is_builtin(path))


def _edit(window: DocumentWindow, lab: "Lab | None", path: Path | None) -> None:
    from statpr_core.labs.wording import translated
    from statpr_gui.labs.editor import edit_lab

    if lab and path and _is_builtin(path):
        edit_lab(window.services, window.store.project, translated(lab, tr), None)
    else:
        edit_lab(window.services, window.store.project, lab, path)


def _grade(window: DocumentWindow, lab: "Lab", path: Path) -> None:
    from statpr_gui.labs.grading import choose_sheets

    choose_sheets(window, lab)
