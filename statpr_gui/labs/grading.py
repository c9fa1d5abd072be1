"""Grading a folder of answer sheets in the window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog

from statpr_core.export import export_listing, table_listing
from statpr_core.labs.grading import Graded, grade_folder, marks_table
from statpr_core.labs.lab import Lab
from statpr_gui.base.translate import tr, worded
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.widgets.controls import column
from statpr_gui.widgets.dialogs import choose_file, file_dialog
from statpr_gui.widgets.labels import Label, Message
from statpr_gui.widgets.table_view import ResultTableView

MOST_NAMED = 5  # unreadable files above the table, which lists them all
TEXT_DIGITS = 24  # the widest that a column of IDs, remarks or answers gets; a tooltip has the rest


def choose_sheets(window: DocumentWindow, lab: Lab) -> None:
    """Ask for a folder of answer sheets, and grade it."""
    dialog = file_dialog(window, tr("The Folder of Answer Sheets"))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda name: grade(window, lab, Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def grade(window: DocumentWindow, lab: Lab, folder: Path) -> None:
    """Grade a folder of answer sheets in the background, and show the marks."""
    work = partial(grade_folder, lab, folder)
    window.documents.run("lab", tr("Grading"), work, lambda rows: MarksDialog(window, lab, rows).open())


class MarksDialog(QDialog):
    """Shows the students' marks as a table that can be saved."""

    def __init__(self, window: DocumentWindow, lab: Lab, rows: list[Graded]) -> None:
        super().__init__(window)
        self._documents, self.marks = window.documents, marks_table(lab, rows, tr)
        self.setWindowTitle(tr("Marks"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        unread = [row for row in rows if row.sheet is None]
        counts = tr("Graded: {graded}. Not graded: {unread}.").format(
            graded=len(rows) - len(unread), unread=len(unread)
        )
        self.unread, self.table = Message(), ResultTableView(digits=5, label_width=24)
        self.table.show_table(self.marks)
        self.table.widen_for_texts(TEXT_DIGITS)
        self.table.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideLeft)  # a file's name ends with the ID
        self.table.explain = lambda row, column: self.marks.text(row, column, tr)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        buttons.addButton(tr("&Save Table…"), QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(self._choose)
        self.setLayout(layout := column(Label(counts), self.unread, self.table, buttons))
        self.unread.say("\n".join(f"{row.file}: {worded(row.remarks[0])}" for row in unread[:MOST_NAMED]))
        layout.setContentsMargins(10, 10, 10, 10)
        layout.setStretch(2, 1)
        self.resize(window.size() * 0.9)

    def _choose(self) -> None:
        filters = ["CSV (*.csv)", f"{tr('Excel workbook')} (*.xlsx)"]
        choose_file(self, tr("Save Table"), filters, self.save_to, save_as="marks")

    def save_to(self, path: Path) -> None:
        listing = table_listing(self.marks, edited=False)
        self._documents.run("saving marks", tr("Saving"), partial(export_listing, path, listing, tr), bool)
