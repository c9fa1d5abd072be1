"""Asks which sections the report is to have, and remembers them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QVBoxLayout, QWidget

from statpr_core.export.report_sections import SECTIONS
from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import tr
from statpr_gui.widgets.controls import CheckBox, enable
from statpr_gui.widgets.labels import FAINT, Label


class ReportDialog(QDialog):
    """The Export Report dialog. Calls back with the keys of the sections that are ticked."""

    def __init__(self, parent: QWidget, chosen: Callable[[list[str]], object], *, has_samples: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export Report"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._chosen = chosen
        self.boxes: dict[str, CheckBox] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        for line, (key, section) in enumerate(SECTIONS.items()):
            self.boxes[key] = box = CheckBox(tr(section.title), self._update, tr(section.help))
            box.setChecked(bool(preferences().value(f"report/{key}", section.is_default, bool)))
            grid.addWidget(box, line, 0)
            grid.addWidget(Label(tr(section.help), FAINT), line, 1)
        enable(self.boxes["predictions"], has_samples, "", tr("Open some samples first."))
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.save = buttons.addButton(tr("Save…"), role.AcceptRole)
        buttons.addButton(tr("Cancel"), role.RejectRole)
        self.save.setDefault(True)
        buttons.accepted.connect(self._finish)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addLayout(grid)
        layout.addSpacing(8)
        layout.addWidget(Label(tr("Numbers are rounded. For every digit, export All Tables as a workbook."), FAINT))
        layout.addWidget(buttons)
        self._update()

    @property
    def ticked(self) -> list[str]:
        return [key for key, box in self.boxes.items() if box.isChecked() and box.isEnabled()]

    def _update(self, _: bool = False) -> None:
        enable(self.save, bool(self.ticked), "", tr("Tick at least one section."))

    def _finish(self) -> None:
        for key, box in self.boxes.items():
            preferences().setValue(f"report/{key}", box.isChecked())
        ticked = self.ticked
        self.accept()
        self._chosen(ticked)
