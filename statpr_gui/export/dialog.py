"""Asks which figure, in what format, and at what size and resolution."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import tr
from statpr_gui.export.figure import Paper
from statpr_gui.widgets.controls import Choice, Number
from statpr_gui.widgets.labels import FAINT, Label

LIMITS = {"width": (50, 500), "height": (40, 500), "dpi": (72, 1200)}


def last_paper() -> Paper:
    """The size and resolution that were chosen last, or else the defaults."""
    sizes = {name: str(preferences().value(f"figure/{name}", "")) for name in LIMITS}
    return Paper(**{n: int(v) for n, v in sizes.items() if v.isdecimal() and LIMITS[n][0] <= int(v) <= LIMITS[n][1]})


class FigureDialog(QDialog):
    """The Export Figure dialog.

    Calls back with the figure's key, its paper, and the suffix of a file or "" for the clipboard.
    """

    def __init__(
        self, parent: QWidget, figures: Mapping[str, str], first: str, chosen: Callable[[str, Paper, str], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export Figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._keys, self._chosen = list(figures), chosen
        self._formats = {".png": tr("PNG image"), ".svg": tr("SVG, for editing"), ".pdf": tr("PDF, for print")}
        self.figure, self.format = Choice(bool, figures, tr("Figure")), Choice(bool, self._formats, tr("Format"))
        self.figure.show_value(first)
        self.format.show_value(preferences().value("figure/format"))
        form = QFormLayout(self)
        form.addRow(tr("Figure"), self.figure)
        form.addRow(tr("Format"), self.format)
        self.numbers: dict[str, Number] = {}
        for name, title in (("width", tr("Width (mm)")), ("height", tr("Height (mm)")), ("dpi", tr("Dots per inch"))):
            self.numbers[name] = number = Number(self._describe, *LIMITS[name], title)
            number.show_value(int(getattr(last_paper(), name)))
            form.addRow(title, number)
        self.summary = Label("", FAINT)
        form.addRow(self.summary)
        form.addRow(Label(tr("Text is 9 pt at any size. In SVG and PDF, lines and text are vectors."), FAINT))
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.save = buttons.addButton(tr("Save…"), role.AcceptRole)
        self.copy = buttons.addButton(tr("Copy to Clipboard"), role.ActionRole)
        buttons.addButton(tr("Cancel"), role.RejectRole)
        self.save.setDefault(True)
        buttons.accepted.connect(lambda: self._finish(list(self._formats)[self.format.currentIndex()]))
        self.copy.clicked.connect(lambda: self._finish(""))
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self._describe()

    @property
    def paper(self) -> Paper:
        return Paper(**{name: number.value() for name, number in self.numbers.items()})

    def _describe(self, _: int = 0) -> None:
        width, height = self.paper.pixels
        self.summary.setText(tr("As an image: {width:,} × {height:,} pixels").format(width=width, height=height))

    def _finish(self, suffix: str) -> None:
        for name, number in self.numbers.items():
            number.interpretText()
            preferences().setValue(f"figure/{name}", number.value())
        preferences().setValue("figure/format", list(self._formats)[self.format.currentIndex()])
        self.accept()
        self._chosen(self._keys[self.figure.currentIndex()], self.paper, suffix)
