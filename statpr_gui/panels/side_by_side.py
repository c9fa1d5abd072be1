"""The Compare dock's page of procedures: their table, small region plots and ROC curves."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from statpr_core.analysis.comparison import Assessment, Comparison, compare
from statpr_core.analysis.roc import curve_class
from statpr_core.base.messages import Problem
from statpr_core.base.progress import stage
from statpr_core.edits.procedure_edits import distinct, is_same, with_procedure_kept, without_procedure
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.export.comparison_table import comparison_table, headings, procedure_title
from statpr_core.state.settings import ModelSettings
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.panels.plot import PlaneOf
from statpr_gui.plot.content import Style
from statpr_gui.plot.framing import Shapes, framed
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.roc_chart import OverlaidRocChart
from statpr_gui.plot.thumbnails import Thumbnail, Thumbnails
from statpr_gui.widgets.controls import column, enable, row, text_button
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.scroller import is_upright
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

THUMBNAIL = Lens(180, 150)


@dataclass(frozen=True, eq=False)
class Pictured:
    """A comparison, with a small plot of each procedure."""

    comparison: Comparison
    thumbnails: list[Thumbnail]  # their keys are their places
    is_slice: bool


class SideBySide(QWidget):
    """The procedures side by side. The others are tested against the one in use, or else against the first."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self.shown: Pictured | None = None
        self._in_use: int | None = None
        self.keep = text_button(
            tr("Keep This Procedure"), lambda: panel.edit(tr("Keep procedure"), with_procedure_kept)
        )
        self.remove = text_button(tr("Remove"), self._remove)
        self.thumbnails, self.curves = Thumbnails(lambda key: self._use(int(key))), OverlaidRocChart()
        self.table, self.hint = ResultTableView(digits=6, label_width=58), Readout(FAINT)
        self.table.explain, self.table.tint = self._explain, self._tint
        self.table.cellActivated.connect(lambda index, _: self._use(index))
        self.table.itemSelectionChanged.connect(self.show_buttons)
        self.table.verticalHeader().setSectionsClickable(True)
        self._layout = row(self.table, gap=8)
        self._layout.addLayout(shared((column(self.hint, self.thumbnails, gap=1), 5), (self.curves, 4)), 5)
        self.setLayout(self._layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_tall, directions = is_upright(self, 0.25), QBoxLayout.Direction
        self._layout.setDirection(directions.TopToBottom if is_tall else directions.LeftToRight)
        self._layout.setStretch(0, 0 if is_tall else 8)
        self.curves.setVisible(is_tall)

    @property
    def _procedures(self) -> list[ModelSettings]:
        return [each.settings for each in self.shown.comparison.entries] if self.shown else []

    @property
    def _chosen(self) -> ModelSettings:
        """The procedure of the selected row, or else the one in use."""
        rows = [index.row() for index in self.table.selectedIndexes() if index.row() < len(self._procedures)]
        return self._procedures[rows[0]] if rows else self._panel.store.project.model

    def _use(self, index: int) -> None:
        self._panel.edit(tr("Change model"), lambda project: replace(project, model=self._procedures[index]))

    def _remove(self) -> None:
        self._panel.edit(tr("Remove procedure"), partial(without_procedure, settings=self._chosen))

    def show_buttons(self) -> None:
        project = self._panel.store.project
        is_kept, is_removable = (
            any(is_same(settings, each) for each in project.procedures) for settings in (project.model, self._chosen)
        )
        keeps = tr("Keep the present model, with its space, steps and parameters, to compare others with. It gets a ★.")
        enable(self.keep, not is_kept, keeps, tr("The present procedure is kept already."))
        enable(self.remove, is_removable, tr("Stop keeping this procedure."), tr("Select a row with a ★ first."))

    def show_comparison(self, found: Pictured | None) -> None:
        self.table.show_table(EMPTY)
        self.shown = found
        self.show_current()

    def show_current(self) -> None:
        """Mark the procedure in use, and test the others against it."""
        if self.shown is None:
            self.thumbnails.show_items((), "")
            self.curves.show_curves((), "", None)
            self.hint.say("")
            return
        comparison, items, model = self.shown.comparison, self.shown.thumbnails, self._panel.store.project.model
        self._in_use = next((index for index, each in enumerate(self._procedures) if is_same(each, model)), None)
        self.table.show_table(comparison_table(comparison, self._in_use or 0, tr))
        self.thumbnails.show_items(items, str(self._in_use))
        curves = [(item.title, each) for item, each in zip(items, comparison.entries, strict=True)]
        self.curves.show_curves(curves, comparison.results.dataset.names[curve_class(comparison.results)], self._in_use)
        slices = tr("The plots are slices of the full models. Click one to use it.")
        self.hint.say(slices if self.shown.is_slice else tr("Click a plot to use its procedure."))
        self.show_buttons()

    def _tint(self, index: int, column: int) -> QColor | None:
        return theme.tint("accent", 0.12) if index == self._in_use else None

    def _explain(self, index: int, column: int) -> str:
        assert self.shown
        return self.shown.thumbnails[index].instead or tr(headings(self.shown.comparison, 0)[column].help)


def pictured(results: Results, names: list[str], plane_of: PlaneOf, look: theme.Theme) -> Pictured:
    """Compare the named models, each with the present steps and space, and the kept procedures."""
    project = results.project
    procedures = distinct([*(replace(project.model, name=name) for name in names), *project.procedures])
    if not procedures:
        raise Problem("no-models", "Choose the models to compare, with the button in this panel's title bar.")
    with stage(0, 2):
        comparison = compare(results, procedures)
    plane, thumbnails = plane_of(results), []
    for index, each in enumerate(comparison.entries):
        with stage(len(procedures) + index, 2 * len(procedures)):
            thumbnails.append(_thumbnail(index, each.in_use, plane, look))
    return Pictured(comparison, thumbnails, plane.is_slice)


def _thumbnail(index: int, each: Assessment, plane: Plane, look: theme.Theme) -> Thumbnail:
    results = each.results
    key, title = str(index), f"({index + 1}) {tr(results.family.title)}"
    if each.problem:
        return Thumbnail(key, title, "", THUMBNAIL, (), worded(each.problem))
    shapes = Shapes.of(results, plane)
    lens = framed(results, plane, shapes, THUMBNAIL, equal=False, afresh=True)
    picture = Picture("compare", results, plane, lens, shapes, Style(look, filled=True, ellipses=False))
    lines = [procedure_title(results.project.model, tr), " × ".join(plane.names)]
    help = "\n".join([*lines, *map(worded, results.procedure.notes[:5])])
    return Thumbnail(key, title, help, lens, picture.layers, picture=picture)
