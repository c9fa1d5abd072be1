"""Small dialogs. None of them blocks: each calls back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from statpr_gui.preferences import preferences


def tell(parent: QWidget, title: str, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon) -> QMessageBox:
    box = QMessageBox(icon, title, "", QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def choose_file(
    parent: QWidget, title: str, filters: list[str], chosen: Callable[[Path], object], *, save_as: str | None = None
) -> QFileDialog:
    """To open, or to save under a suggested name. A saved file gets the ending of the chosen filter."""
    dialog = QFileDialog(parent, title, str(preferences().value("folder", Path.home())))
    dialog.setNameFilters(filters)
    if save_as is None:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(_suffix(filters[0]))
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(_suffix(name)))
        dialog.selectFile(save_as)

    def accept(name: str) -> None:
        preferences().setValue("folder", str(Path(name).parent))
        chosen(Path(name))

    dialog.fileSelected.connect(accept)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog


def _suffix(name_filter: str) -> str:
    return name_filter.rpartition("*.")[2].rstrip(")")
