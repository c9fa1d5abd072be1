"""The Export Figure dialog: which figure, what it shows and its paper, beside a live preview."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QFormLayout, QPlainTextEdit, QWidget

from statpr_core.analysis.canonical import axis_shares
from statpr_core.base.messages import Problem
from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import tip, tr
from statpr_gui.engine.store import Store
from statpr_gui.engine.workers import Workers
from statpr_gui.export.catalogue import FigureSubject
from statpr_gui.export.choices import forget, remember, remembered
from statpr_gui.export.class_looks import ClassLooks
from statpr_gui.export.figure import Figure, Paper
from statpr_gui.export.option_form import OptionForm
from statpr_gui.export.preview import FigurePreview
from statpr_gui.export.scatter import axis_title
from statpr_gui.widgets.controls import Choice, column, enable, row, scrolling, text_button
from statpr_gui.widgets.labels import FAINT, Label, Message

LAST_FIGURE, LAST_FORMAT = "figure/last", "figure/format"  # preferences
SIZE = (1120, 640)


class FigureDialog(QDialog):
    """The Export Figure dialog. Each choice is remembered as it is made."""

    def __init__(
        self,
        parent: QWidget,
        store: Store,
        workers: Workers,
        figures: Mapping[str, tuple[str, Callable[[], FigureSubject]]],
        first: str,
        chosen: Callable[[FigureSubject, str], object],
    ) -> None:
        """`figures` has each one's title and maker. `chosen` gets the suffix of a file, or "" for the clipboard."""
        super().__init__(parent)
        self.setWindowTitle(tr("Export Figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._store, self._figures, self._chosen = store, figures, chosen
        self._results = store.results
        self._axis_titles: list[str] = []
        self._formats = {".png": tr("PNG image"), ".svg": tr("SVG, for editing"), ".pdf": tr("PDF, for print")}
        self.figure = Choice(self._show_subject, {key: title for key, (title, _) in figures.items()}, tr("Figure"))
        self.figure.setMaxVisibleItems(len(figures))
        self.format = Choice(lambda suffix: preferences().setValue(LAST_FORMAT, suffix), self._formats, tr("Format"))
        self.format.show_value(preferences().value(LAST_FORMAT))
        self.looks, self.preview = ClassLooks(store, self._refresh), FigurePreview(workers)
        self.preview.drawn.connect(self._show_outcome)
        self.summary, self.note = Label("", FAINT, wrap=True), Message()

        settings = QWidget()
        form = QFormLayout(settings)
        form.setContentsMargins(0, 0, 8, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(tr("Figure"), self.figure)
        self.form = OptionForm(form, self.looks, self._choose)
        self.numbers = self.form.numbers
        form.addRow(tr("Format"), self.format)
        form.addRow(self.summary)
        scroller = scrolling(settings)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFixedWidth(settings.sizeHint().width() + scroller.verticalScrollBar().sizeHint().width())

        self.caption = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.caption.setAccessibleName(tr("Caption"))
        self.caption.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 12)
        self.copy_caption = text_button(
            tr("Copy Caption"), lambda: QApplication.clipboard().setText(self.caption.toPlainText())
        )
        shown = column(self.preview, self.note, row(self.caption, self.copy_caption), gap=6)
        shown.setStretch(0, 1)
        layout = column(row(scroller, shown), self._buttons(), gap=8)
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        room = self.screen().availableSize().boundedTo(parent.size())
        self.resize(min(SIZE[0], room.width() - 20), min(SIZE[1], room.height() - 60))
        self.finished.connect(self.preview.stop)
        self.figure.show_value(first)
        self._show_subject(first)

    def _buttons(self) -> QDialogButtonBox:
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.save = buttons.addButton(tr("Save…"), role.AcceptRole)
        self.copy = buttons.addButton(tr("Copy to Clipboard"), role.ActionRole)
        self.reset = buttons.addButton(tr("Restore Defaults"), role.ResetRole)
        self.reset.setToolTip(tip(tr("Forget the choices for this figure, and the classes' colours and shapes.")))
        buttons.addButton(tr("Close"), role.RejectRole)
        self.save.setDefault(True)
        buttons.accepted.connect(lambda: self._finish(list(self._formats)[self.format.currentIndex()]))
        self.copy.clicked.connect(lambda: self._finish(""))
        self.reset.clicked.connect(self._reset)
        buttons.rejected.connect(self.reject)
        return buttons

    def _show_subject(self, key: str) -> None:
        self.subject = self._figures[key][1]()
        preferences().setValue(LAST_FIGURE, key)
        has_samples = self._store.marks.new_samples is not None
        self.form.offer(self.subject.controls - (set() if has_samples else {"new_samples"}))
        self._refresh()

    def _choose(self, name: str, value: object) -> None:
        remember(self.subject, name, value)
        self._refresh()

    def _reset(self) -> None:
        forget(self.subject)
        if "looks" in self.subject.controls:
            self.looks.reset()
        self._refresh()

    def _refresh(self) -> None:
        subject = self.subject
        results = self._results = self._results.with_view(self._store.project.view)  # and what earlier previews found
        options, paper = remembered(subject)
        self.form.show_values(options, paper)
        self.form.show_axes(self._axis_titles, options.axes)
        self.looks.show_greyscale(options.greyscale)
        width, height = paper.pixels
        self.summary.setText(tr("As an image: {width:,} × {height:,} pixels").format(width=width, height=height))
        titles = self._found_titles = list[str]()

        def make(on_screen: Paper) -> Figure:
            with suppress(Problem):  # the figure gives the reason
                shares = axis_shares(results) if "axes" in subject.controls else {}
                titles.extend(axis_title(name, share) for name, share in shares.items())
            return Figure(subject.graphs, results, on_screen, options)

        self.preview.show_figure(make, paper)

    def _show_outcome(self) -> None:
        figure, self._axis_titles = self.preview.figure, list(dict.fromkeys(self._found_titles))
        self.form.show_axes(self._axis_titles, remembered(self.subject)[0].axes)
        self.caption.setPlainText(figure.caption if figure else "")
        enable(self.copy_caption, bool(figure and figure.caption), "", tr("This figure has no caption."))
        omitted = figure.omitted_labels if figure else 0
        text = tr("Names left out for want of room: {count:,}. A larger figure or smaller text holds more.")
        self.note.say(text.format(count=omitted) if omitted else "")
        for button in (self.save, self.copy):
            enable(button, not self.preview.problem, "", self.preview.problem)

    def _finish(self, suffix: str) -> None:
        for number in self.numbers.values():
            number.interpretText()
        self.accept()
        self._chosen(self.subject, suffix)
