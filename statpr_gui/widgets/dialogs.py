"""Small dialogs. None of them blocks: each calls back."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_core.formats import FILE_SUFFIXES
from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import tr, worded

Role = QMessageBox.ButtonRole
ACCEPT, ACTION, DESTROY = Role.AcceptRole, Role.ActionRole, Role.DestructiveRole


class Answer(NamedTuple):
    """A button of a question, and what it does."""

    text: str
    role: Role
    run: Callable[[], object]


def tell(parent: QWidget, title: str, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon) -> QMessageBox:
    """Show a message with an OK button."""
    box = _box(parent, title, text, icon)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask(
    parent: QWidget, title: str, text: str, *answers: Answer, last: str = "", answered: Callable[[], object] = bool
) -> QMessageBox:
    """Ask a question, with a button for each answer.

    The last button, Cancel unless named, does nothing. `answered` is called first, whatever the answer.
    """
    box = _box(parent, title, text, QMessageBox.Icon.Warning)
    buttons = [box.addButton(answer.text, answer.role) for answer in answers]
    box.setEscapeButton(escape := box.addButton(last or tr("Cancel"), Role.RejectRole))
    box.setDefaultButton(buttons[0] if answers and answers[0].role == ACCEPT else escape)

    def finished() -> None:
        answered()
        for button, answer in zip(buttons, answers, strict=True):
            if button is box.clickedButton():
                answer.run()

    box.finished.connect(finished)
    box.open()
    return box


def ask_to_save(
    parent: QWidget,
    name: str,
    save: Callable[[], object],
    discard: Callable[[], object],
    answered: Callable[[], object] = bool,
) -> QMessageBox:
    """Ask whether to save or discard unsaved work."""
    text = tr("“{name}” has changes that are not saved.").format(name=name)
    answers = Answer(tr("&Save"), ACCEPT, save), Answer(tr("&Discard"), DESTROY, discard)
    return ask(parent, tr("Unsaved Work"), text, *answers, answered=answered)


def confirm_replacing(parent: QWidget, why: str, save_as: Callable[[], object], replace: Callable[[], object]) -> None:
    """Ask whether to replace a file, or to save under another name."""
    ask(parent, tr("Save"), why, Answer(tr("Save &As…"), ACCEPT, save_as), Answer(tr("&Replace"), DESTROY, replace))


def report(parent: QWidget, title: str, error: Exception, *remedies: Answer) -> None:
    """Tell the user why some work failed. An error that nobody expected is raised again."""
    if isinstance(error, Problem) and remedies:
        ask(parent, title, worded(error), *remedies)
    elif isinstance(error, Problem):
        tell(parent, title, worded(error), QMessageBox.Icon.Warning)
    elif isinstance(error, MemoryError):
        tell(parent, title, tr("There is not enough memory for this."), QMessageBox.Icon.Warning)
    elif not isinstance(error, Cancelled):
        raise error


def _box(parent: QWidget, title: str, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, title, "", QMessageBox.StandardButton.NoButton, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def ask_text(parent: QWidget, title: str, question: str, suggestion: str, given: Callable[[str], object]) -> None:
    """Ask for one line of text."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(suggestion)
    dialog.textValueSelected.connect(given)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def ask_colour(parent: QWidget, present: str, chosen: Callable[[str], object]) -> None:
    """Ask for a colour. Both it and the present one are written as #rrggbb."""
    dialog = QColorDialog(QColor(present), parent)
    dialog.colorSelected.connect(lambda colour: chosen(colour.name()))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def file_dialog(parent: QWidget, title: str) -> QFileDialog:
    """A file dialog that starts in the folder that was used last."""
    dialog = QFileDialog(parent, title, str(preferences().value("folder", Path.home())))
    # Qt's own Japanese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    return dialog


def choose_file(
    parent: QWidget, title: str, filters: list[str], chosen: Callable[[Path], object], *, save_as: str | None = None
) -> QFileDialog:
    """Ask for a file to open, or for one to save under a suggested name.

    A saved file that has no filter's suffix gets the chosen one's.
    """
    dialog = file_dialog(parent, title)
    dialog.setNameFilters(filters)
    if save_as is None:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(save_as)

    def accept(name: str) -> None:
        preferences().setValue("folder", str(Path(name).parent))
        path, suffixes = Path(name), [*map(_suffix, filters)]
        if save_as is None or path.suffix.lower() in suffixes:
            chosen(path)
            return
        # A desktop's dialog may report its filter without the patterns, or none at all.
        kind = dialog.selectedNameFilter().partition("(")[0].strip()
        path = Path(name + _suffix(next((each for each in filters if each.startswith(kind)), filters[0])))
        if os.path.lexists(path):
            again = partial(choose_file, parent, title, filters, chosen, save_as=str(path))
            confirm_replacing(
                parent, tr("“{name}” already exists.").format(name=path.name), again, partial(chosen, path)
            )
        else:
            chosen(path)

    dialog.fileSelected.connect(accept)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog


def _suffix(name_filter: str) -> str:
    return name_filter.rpartition("*")[2].rstrip(")")


def table_filters(*others: str) -> list[str]:
    """A file dialog's name filters for tables, and for any further suffixes."""
    patterns = " ".join(f"*{suffix}" for suffix in (*FILE_SUFFIXES, *others))
    return [f"{tr('Tables and projects') if others else tr('Tables')} ({patterns})", f"{tr('All files')} (*)"]
