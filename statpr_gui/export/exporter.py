"""A window's export commands. Each takes the project as it is, asks where to, and works in the background."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.export import Listing, export_listing, export_script, table_listing
from statpr_core.export.practice import export_practice_workbook
from statpr_core.state.settings import SPACES
from statpr_gui.base import language
from statpr_gui.base.preferences import preferences
from statpr_gui.base.translate import tr
from statpr_gui.documents.opening import Documents
from statpr_gui.export.catalogue import FIGURES, FigureSubject, figure_of, named_subject
from statpr_gui.export.choices import remembered
from statpr_gui.export.devices import image_of, save_figure
from statpr_gui.export.dialog import LAST_FIGURE, FigureDialog
from statpr_gui.export.figure import Figure
from statpr_gui.export.report import Illustration, save_report
from statpr_gui.export.report_dialog import ReportDialog
from statpr_gui.export.subjects import IN_REPORT, illustration, listing_maker
from statpr_gui.panels.base import Panel
from statpr_gui.panels.predict import matched_samples
from statpr_gui.plot.sketch import Sketch
from statpr_gui.widgets.dialogs import choose_file, tell
from statpr_gui.widgets.export_requests import ExportRequest, FigureActions, ListingExport, TableExport, TextCopy

T = TypeVar("T")
Writer = Callable[[Path], list[Path] | None]  # returns any further files that it wrote
CHART = "chart"
_lanes = count()  # one export never cancels another


class Exporter:
    """Exports the figures, tables, report and script of one document."""

    def __init__(self, window: QMainWindow, documents: Documents, panel_named: Callable[[str], Panel]) -> None:
        """`window` holds the dialogs and shows the outcome; `panel_named` gives the panels whose plots are drawn."""
        self.window, self.documents, self.store, self._panel_named = window, documents, documents.store, panel_named

    def handle(self, request: ExportRequest) -> None:
        """Carry out a widget's request."""
        request.accept()
        match request:
            case TableExport():
                self.table(request.table)
            case ListingExport():
                self.listing(request.name, request.make)
            case TextCopy():
                self.documents.run("copy", tr("Copying"), request.make, QApplication.clipboard().setText)
            case FigureActions():
                self.add_figure_actions(request.menu, request.view)

    def add_figure_actions(self, menu: QMenu, view: QWidget) -> None:
        if (figure := figure_of(view)) is None:
            return
        menu.addAction(tr("Copy Figure"), lambda: self.copy_figure(figure))
        menu.addAction(tr("Export Figure…"), lambda: self.figure(figure))
        if isinstance(figure, str) and figure in SPACES:
            menu.addAction(tr("Export the Four Spaces…"), lambda: self.figure("spaces"))
            menu.addAction(tr("Export This Data…"), lambda: self.data(figure))
        if isinstance(view, Sketch) and (table := view.result_table):
            menu.addAction(tr("Export Table…"), lambda: self.table(table))

    def figure(self, first: str | FigureSubject | None = None) -> None:
        """Open the dialog on a figure, or else on the one that it showed last."""

        def chosen(subject: FigureSubject, suffix: str) -> None:
            if not suffix:
                self.copy_figure(subject)
                return
            make, kinds = self._figure_maker(subject), {suffix: suffix[1:].upper()}
            self._save(tr("Export Figure"), subject.key, kinds, lambda path: save_figure(path, make()))

        self._results()
        figures = {key: (tr(title), partial(self._subject, key)) for key, title in FIGURES.items()}
        if first is None:
            last, usual = preferences().value(LAST_FIGURE), len(self.store.project.data.features) > 2
            first = str(last) if str(last) in FIGURES else "canonical" if usual else "regions"
        if not (isinstance(first, str) and first in FIGURES):
            figures, first = {CHART: (tr("This chart"), partial(self._subject, first)), **figures}, CHART
        FigureDialog(self.window, self.store, self.documents.workers, figures, first, chosen).open()

    def copy_figure(self, figure: str | FigureSubject = "regions") -> None:
        def copy(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._say(tr("The figure is on the clipboard."))

        make = self._figure_maker(self._subject(figure))
        self._run(tr("Copy Figure"), lambda: image_of(make()), copy)

    def data(self, key: str) -> None:
        self.listing(key, partial(listing_maker(key), self._results()))

    def table(self, table: ResultTable) -> None:
        self.listing(table.title, partial(table_listing, table, edited=self.store.project.is_edited))

    def listing(self, name: str, make: Callable[[], Listing]) -> None:
        kinds = {".csv": "CSV", ".xlsx": tr("Excel workbook")}
        self._save(tr("Export Table"), name, kinds, lambda path: export_listing(path, make(), tr))

    def report(self) -> None:
        def chosen(sections: Sequence[str]) -> None:
            kinds = {".html": tr("Web page"), ".pdf": "PDF"}
            self._save(tr("Export Report"), "report", kinds, self._reporter(sections))

        ReportDialog(self.window, chosen, has_samples=self.store.marks.new_samples is not None).open()

    def all_tables(self) -> None:
        self._save(tr("Export All Tables"), "tables", {".xlsx": tr("Excel workbook")}, self._reporter(["predictions"]))

    def _reporter(self, sections: Sequence[str]) -> Callable[[Path], None]:
        results, opened, code = self._results(), self.store.marks.new_samples, language.current()
        plots = [self._illustration(key) for key in IN_REPORT if "plots" in sections]

        def write(path: Path) -> None:
            new = opened if "predictions" in sections else None
            if new and new.features != results.project.data.features:
                new = matched_samples(new, results)
            save_report(path, results, plots, code, sections, new.samples if new else None)

        return write

    def script(self) -> None:
        project, title = self._results().project, tr("Export Python Script")
        save = partial(
            self._save, title, "analysis", {".py": tr("Python script")}, partial(export_script, project=project)
        )
        if project.own_model:
            text = tr(
                "The script cannot hold your own model, {model}. It will have a line, own_model, for you to fill in."
            )
            tell(self.window, title, text.format(model=project.own_model)).finished.connect(lambda _: save())
        else:
            save()

    def practice_workbook(self) -> None:
        kinds, write = {".xlsx": tr("Excel workbook")}, partial(export_practice_workbook, tr=tr)
        self._save_as(tr("Save the Practice Workbook"), "wine.xlsx", kinds, write)

    def _results(self) -> Results:
        self.store.cancel_gesture()  # a draft is coarser than the real thing
        return self.store.results.with_view(self.store.project.view)

    def _illustration(self, key: str) -> Illustration:
        return illustration(key, self._panel_named)

    def _subject(self, figure: str | FigureSubject) -> FigureSubject:
        return named_subject(figure, self.store, self._panel_named) if isinstance(figure, str) else figure

    def _figure_maker(self, subject: FigureSubject) -> Callable[[], Figure]:
        options, paper = remembered(subject)
        return partial(Figure, subject.graphs, self._results(), paper, options)

    def _save(self, title: str, name: str, kinds: dict[str, str], write: Writer) -> None:
        """Suggest a name that starts with the data's."""
        stem = re.sub(r"\W+", "-", f"{Path(self.store.project.data.name).stem[:40]} {name[:40]}").strip("-")
        self._save_as(title, stem, kinds, write)

    def _save_as(self, title: str, name: str, kinds: dict[str, str], write: Writer) -> None:
        def chosen(path: Path) -> None:
            def saved(others: list[Path] | None) -> None:
                self._say(tr("Saved: {names}").format(names=", ".join(p.name for p in [path, *(others or ())])))

            self._run(title, lambda: write(path), saved)

        choose_file(self.window, title, [f"{kind} (*{suffix})" for suffix, kind in kinds.items()], chosen, save_as=name)

    def _run(self, title: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self.documents.run(f"export-{next(_lanes)}", title, work, done)

    def _say(self, text: str) -> None:
        self.window.statusBar().showMessage(text, 4000)
