"""Models side by side on the same folds, and curves of error against a parameter or against n."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QWidget

from statpr_core.analysis import error_curves
from statpr_core.analysis.comparison import Assessment, compare
from statpr_core.analysis.held_out_plane import HELD_OUT
from statpr_core.analysis.training_folds import for_choosing
from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.base.progress import stage
from statpr_core.edits import setting_edits
from statpr_core.evaluation.performance import at_the_priors, needs_weighting
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.result_table import ResultTable, cell_text
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.settings import VALIDATIONS
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import WindowCommand
from statpr_gui.panels.base import Panel
from statpr_gui.panels.plot import PlaneOf
from statpr_gui.panels.regions import regions_plane
from statpr_gui.panels.truth import error_text
from statpr_gui.plot.content import Style
from statpr_gui.plot.error_chart import ErrorChart
from statpr_gui.plot.framing import Shapes, framed
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.thumbnails import Thumbnail, Thumbnails
from statpr_gui.widgets.controls import CheckList, Choice, column, popup_button, row, text_button
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

DEFAULT_MODELS = ("qda", "lda", "naive", "knn")
SWEEPS = {p.name: p for family in FAMILIES.values() for p in error_curves.sweepable(family)}
THUMBNAIL = Lens(180, 150)
PLANE_OPTIONS = ("regions.plane", "regions.axes", HELD_OUT)
TEST_FILE, HOLD_OUT = VALIDATIONS["test"], VALIDATIONS["holdout"]
COLUMNS = {
    phrase("Training"): phrase("The error on the rows that the model was fitted to, which is optimistic"),
    phrase("Held out"): phrase("Held-out rows classified wrongly / all held-out rows, on the same folds for each"),
    phrase("95% interval"): phrase("Wilson's interval. It treats rows as independent, which folds only nearly are."),
    phrase("Kappa"): phrase("(pₒ − pₑ) / (1 − pₑ), on the held-out rows"),
    phrase("True (± std. error)"): phrase(
        "The error on unlimited new rows. After ± comes the standard error of a sampled figure."
    ),
}


@dataclass(frozen=True, eq=False)
class Comparison:
    """What the Compare dock shows of the models."""

    table: ResultTable
    thumbnails: list[Thumbnail]


class ComparePanel(Panel):
    """The Compare dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self._shown: object = None  # what the figures on show depend on
        pages = {"models": tr("Models side by side")}
        pages |= {name: tr("Error against: {parameter}").format(parameter=tr(p.title)) for name, p in SWEEPS.items()}
        pages["n"] = tr("Error against: {parameter}").format(parameter=tr("Rows n"))
        self.page = Choice(partial(self.set_option, "page"), pages, tr("What to compare"))
        self.choose, form = popup_button(tr("Choose the models"))
        self.models = CheckList(partial(self.set_option, "models"))
        self.models.setMinimumSize(self.fontMetrics().height() * 14, (self.fontMetrics().height() + 4) * len(FAMILIES))
        form.addRow(self.models)
        taller = text_button(
            tr("More Room"),
            lambda: self.store.request(WindowCommand.COMPARE_LAYOUT),
            tr("Give this panel more height. View ▸ Reset Layout goes back."),
        )
        for widget in (self.choose, self.page, taller):
            self.header.addWidget(widget)

        self.thumbnails, self.chart = Thumbnails(self._use), ErrorChart(self._pick)
        self.caption, self.table = Readout(FAINT), ResultTableView(digits=6, label_width=20)
        self.table.explain, self.table.tint = self._explain, self._tint
        self.table.cellActivated.connect(lambda index, _: self._use(self.thumbnails.items[index].key))
        self._sides, sides = row(self.table, self.thumbnails, gap=8), QWidget()
        sides.setLayout(self._sides)
        self.pages = QStackedWidget()
        for page in (sides, self.chart):
            self.pages.addWidget(page)
        self.body.addLayout(column(self.caption, self.pages, gap=1))
        self.store.view_changed.connect(self._view_changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_tall, directions = self.height() > self.width() * 0.3, QBoxLayout.Direction
        self._sides.setDirection(directions.BottomToTop if is_tall else directions.LeftToRight)
        self._sides.setStretch(0, 0 if is_tall else 6)
        self._sides.setStretch(1, 5)

    def _view_changed(self, key: str) -> None:
        if key in PLANE_OPTIONS:
            self.invalidate()

    @property
    def _page(self) -> str:
        page = self.option("page", "models")
        return page if page in SWEEPS or page == "n" else "models"

    @property
    def _names(self) -> list[str]:
        """Until some are chosen: the usual four, and the model in use."""
        wanted = self.option("models", [*DEFAULT_MODELS, self.store.project.model.name])
        return [name for name in FAMILIES if name in wanted]

    def _use(self, name: str) -> None:
        self.edit(tr("Change model"), lambda project: setting_edits.with_model(project, name=name))

    def _pick(self, value: float) -> None:
        if parameter := error_curves.swept_parameter(self.store.project, self._page):
            self.edit(tr("Change model"), lambda project: error_curves.with_swept(project, parameter, value))
        elif self.store.project.distribution_family.is_known:
            self.edit(tr("Change n"), lambda project: error_curves.with_size(project, value))

    def refresh(self) -> None:
        if self.store.in_gesture and self._subject() != self._shown:
            self.postpone("work", self.pages)
            return
        page, names = self._page, self._names
        self.page.show_value(page)
        self.choose.setVisible(page == "models")
        self.models.show_items([(name, tr(family.title), name in names) for name, family in FAMILIES.items()])
        self.pages.setCurrentIndex(page != "models")
        if (subject := self._subject()) == self._shown:
            self.drop("work")
            self._show_current()
            return
        compute: Callable[[Results], Comparison | error_curves.ErrorCurve] = error_curves.learning_curve
        if page == "models":
            compute = partial(_comparison, names=names, plane_of=regions_plane(self.store), look=theme.current())
        elif page in SWEEPS:
            compute = partial(_sweep, name=page)
        self.ask_later("work", compute, partial(self._show, subject), dims=self.pages, title=tr("Comparing"))

    def _subject(self) -> object:
        """All that the page depends on. Picking a model or a value from it changes none of this."""
        project, page = replace(self.store.project, view={}), self._page
        if page == "models":
            plane = [self.store.view(key, None) for key in PLANE_OPTIONS]
            return setting_edits.with_model(project, name="lda"), self._names, plane
        return page, error_curves.with_swept(project, SWEEPS[page], None) if page in SWEEPS else project

    def clear(self, channel: str) -> None:
        if channel == "work":
            self._shown = None
            self.table.show_table(EMPTY)
            self.thumbnails.show_items((), "")
            self.chart.show_curve(None)
            self.caption.say("")

    def _show(self, subject: object, found: Comparison | error_curves.ErrorCurve) -> None:
        self._shown = subject
        if isinstance(found, Comparison):
            self.thumbnails.show_items(found.thumbnails, "")
            self.table.show_table(found.table)
        else:
            self.chart.show_curve(found)
        self._show_current()

    def _show_current(self) -> None:
        if self._page == "models":
            self.thumbnails.show_items(self.thumbnails.items, self.store.project.model.name)
            self.table.show_table(self.table.result_table)
            self.caption.say(self.table.result_table.caption)
        else:
            self.ask(partial(_in_use, page=self._page), self._show_in_use)

    def _show_in_use(self, found: tuple[float | None, str]) -> None:
        self.chart.show_curve(self.chart.curve, found[0])
        self.caption.say(found[1])

    def _tint(self, index: int, column: int) -> QColor | None:
        if self.thumbnails.items[index].key != self.store.project.model.name:
            return None
        return theme.tint("accent", 0.12)

    def _explain(self, index: int, column: int) -> str:
        text = tr(list(COLUMNS.values())[column])
        if self.table.result_table.columns[column] in (tr(TEST_FILE), tr(HOLD_OUT)):
            text = tr("The error on the rows set aside. Choose by Held out, or this is no longer a fair test.")
        return self.thumbnails.items[index].instead or text


def _comparison(results: Results, names: list[str], plane_of: PlaneOf, look: theme.Theme) -> Comparison:
    if not names:
        raise Problem("no-models", "Choose the models to compare, with the button in this panel's title bar.")
    chosen_on = for_choosing(results)
    with stage(0, 3):
        assessments = compare(chosen_on, names)
    with stage(1, 3):
        # The plots are of the models as they would be used, and so is the last column.
        in_use = assessments if chosen_on is results else compare(results, names)
    plane, thumbnails = plane_of(results), []
    for index, each in enumerate(in_use):
        with stage(2 * len(names) + index, 3 * len(names)):
            thumbnails.append(_thumbnail(each, plane, look))
    columns = [tr(title) for title in COLUMNS][: 4 + results.project.distribution_family.is_known]
    cells, titles = [_cells(each)[: len(columns)] for each in assessments], [each.title for each in thumbnails]
    if chosen_on is not results:
        columns.append(tr(TEST_FILE if results.dataset.rows.splitter.uses_test_file else HOLD_OUT))
        cells = [[*line, _cells(each)[1]] for line, each in zip(cells, in_use, strict=True)]
    caption = tr("Errors · {rows}. Click a plot to use its model.")
    if plane.is_slice:
        caption = tr("Errors of the full models · {rows}. The plots are slices; click one to use its model.")
    caption = caption.format(rows=_rows_title(results, chosen_on))
    return Comparison(ResultTable(tr("Comparison"), titles, columns, cells, "", caption, ".3f"), thumbnails)


def _rows_title(results: Results, chosen_on: Results) -> str:
    """Which rows the errors are of, and how they are weighted."""
    title = chosen_on.validation_title
    if chosen_on is not results:
        title = Note("within-training", "{rows} within the training rows", rows=title)
    sizes = np.array([own.stop - own.start for own in chosen_on.dataset.rows.held_out_slices])
    return worded(at_the_priors(title) if needs_weighting(chosen_on, sizes) else title)


def _cells(each: Assessment) -> list[str | float]:
    if each.problem:
        return ["–"] * len(COLUMNS)
    low, high = each.interval
    interval = math.nan if math.isnan(low) else f"{100 * low:.1f}–{high:.1%}"
    errors = (cell_text(error, ".1%", tr) for error in (each.training, each.held_out))
    return [*errors, interval, each.kappa, error_text(each.true)]


def _thumbnail(each: Assessment, plane: Plane, look: theme.Theme) -> Thumbnail:
    results, family = each.results, each.results.family
    if each.problem:
        return Thumbnail(family.name, tr(family.title), "", THUMBNAIL, (), worded(each.problem))
    shapes = Shapes.of(results, plane)
    lens = framed(results, plane, shapes, THUMBNAIL, equal=False, afresh=True)
    picture = Picture("compare", results, plane, lens, shapes, Style(look, filled=True, ellipses=False))
    help = "\n".join([" × ".join(plane.names), *map(worded, results.procedure.notes[:5])])
    return Thumbnail(family.name, tr(family.title), help, lens, picture.layers)


def _swept(results: Results, parameter: Parameter) -> Results:
    return results.with_model(error_curves.with_swept(results.project, parameter, None).model)


def _sweep(results: Results, name: str) -> error_curves.ErrorCurve:
    parameter = error_curves.swept_parameter(results.project, name) or SWEEPS[name]
    swept = _swept(for_choosing(results), parameter)
    swept.procedure  # noqa: B018  (a model that cannot be fitted says why)
    return error_curves.parameter_curve(swept, parameter)


def _in_use(results: Results, page: str) -> tuple[float | None, str]:
    """The present value along the curve, and the caption."""
    value, chosen_on = None, results
    text = tr("{model} · {rows}. Click the curve to use a value.")
    if parameter := error_curves.swept_parameter(results.project, page):
        family, chosen_on = _swept(results, parameter).family, for_choosing(results)
        if family is results.family:
            value = parameter.read(results.project.model)
            value = results.procedure.classifier.chosen.get(page) if value is None else value
    else:
        family, value = results.family, results.own_row_count
        if not results.project.distribution_family.is_known:
            text = tr("{model} · {rows}. Each point uses a random part of the rows.")
    caption = text.format(model=tr(family.title), rows=_rows_title(results, chosen_on))
    return value if isinstance(value, int | float) else None, caption
