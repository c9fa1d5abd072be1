"""Procedures side by side on the same folds, and curves of error against a parameter or against n."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from statpr_core.analysis import error_curves
from statpr_core.analysis.held_out_plane import HELD_OUT
from statpr_core.analysis.training_folds import for_choosing, rows_title
from statpr_core.base.messages import phrase
from statpr_core.edits import setting_edits
from statpr_core.edits.procedure_edits import USUAL_MODELS
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.registry import FAMILIES, families_for
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.engine.store import WindowCommand
from statpr_gui.panels.base import Panel, Topic
from statpr_gui.panels.paged import is_tall
from statpr_gui.panels.regions import regions_plane
from statpr_gui.panels.side_by_side import Pictured, SideBySide, pictured
from statpr_gui.panels.subjects import Subjects
from statpr_gui.plot.error_chart import ErrorChart
from statpr_gui.widgets.controls import CheckList, Choice, column, popup_button, text_button
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.page_switch import PageSwitch

SWEEPS = {p.name: p for family in FAMILIES.values() for p in error_curves.sweepable(family)}
PLANE_OPTIONS = ("regions.plane", "regions.axes", HELD_OUT)


class ComparePanel(Panel):
    """The Compare dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self._subjects = Subjects(self)
        self.sides = SideBySide(self)
        self.switch = PageSwitch(self.turn_to, {page.key: tr(page.title) for page in self.topics()})
        parameters = {name: tr(parameter.title) for name, parameter in SWEEPS.items()}
        self.parameter = Choice(partial(self.set_option, "page"), parameters, tr("The parameter along the curve"))
        self.choose, form = popup_button(tr("Choose the models"))
        self.models = CheckList(partial(self.set_option, "models"))
        self.models.setMinimumSize(self.fontMetrics().height() * 14, (self.fontMetrics().height() + 4) * len(FAMILIES))
        form.addRow(self.models)
        self.taller = text_button(
            tr("More Room"),
            lambda: self.store.request(WindowCommand.COMPARE_LAYOUT),
            tr("Give this panel more height. View ▸ Reset Layout goes back."),
        )
        self._model_controls = (self.sides.keep, self.sides.remove, self.choose)
        for widget in (*self._model_controls, self.parameter, self.switch.compact, self.taller):
            self.header.addWidget(widget)

        self.chart, self.caption = ErrorChart(self._pick), Readout(FAINT)
        self.pages = QStackedWidget()
        for page in (self.sides, self.chart):
            self.pages.addWidget(page)
        self.body.addLayout(column(self.switch.tabs, self.switch.list, self.caption, self.pages, gap=1))
        self.watch_options(*PLANE_OPTIONS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = is_tall(self)
        self.switch.set_roomy(has_room)
        self.taller.setVisible(not has_room)

    @classmethod
    def topics(cls) -> list[Topic]:
        return [
            Topic("models", phrase("Side by side"), phrase("best model, McNemar's test")),
            Topic("parameter", phrase("Error against a parameter"), phrase("tuning, overfitting")),
            Topic("n", phrase("Error against n"), phrase("learning curve, sample size")),
        ]

    def turn_to(self, topic: str) -> None:
        """The page of parameters opens on the present model's first."""
        own = [parameter.name for parameter in error_curves.sweepable(self.store.results.family)]
        self.set_option("page", [*own, *SWEEPS][0] if topic == "parameter" else topic)

    @property
    def _page(self) -> str:
        page = self.option("page", "models")
        return page if page in SWEEPS or page == "n" else "models"

    @property
    def _names(self) -> list[str]:
        """The models to compare. Until some are chosen, they are the usual four and the model in use."""
        wanted = self.option("models", [*USUAL_MODELS, self.store.project.model.name])
        return [name for name in families_for(self.store.project.model) if name in wanted]

    def _pick(self, value: float) -> None:
        if parameter := error_curves.swept_parameter(self.store.project, self._page):
            self.edit(tr("Change model"), lambda project: error_curves.with_swept(project, parameter, value))
        elif self.store.project.distribution_family.is_known:
            self.edit(tr("Change n"), lambda project: error_curves.with_size(project, value))

    def refresh(self) -> None:
        subject = self._subject()
        if self.store.in_gesture and not self._subjects.is_shown("work", subject):
            self.postpone("work", self.pages)
            return
        page, names = self._page, self._names
        self.switch.show_value("parameter" if page in SWEEPS else page)
        self.parameter.show_value(page)
        self.parameter.setVisible(page in SWEEPS)
        for control in self._model_controls:
            control.setVisible(page == "models")
        self.sides.show_buttons()
        families = families_for(self.store.project.model)
        self.models.show_items([(name, tr(family.title), name in names) for name, family in families.items()])
        self.pages.setCurrentIndex(page != "models")
        self.drop(FRAME)  # only a curve that is on show asks there, so no other page may keep its problem
        if self._subjects.is_shown("work", subject):
            self._show_current()
        if not self._subjects.needs_asking("work", subject):
            return
        compute: Callable[[Results], Pictured | error_curves.ErrorCurve] = error_curves.learning_curve
        if page == "models":
            compute = partial(pictured, names=names, plane_of=regions_plane(self.store), look=theme.current())
        elif page in SWEEPS:
            compute = partial(_sweep, name=page)
        show = self._subjects.asking("work", subject, self._show)
        self.ask_later("work", compute, show, dims=self.pages, title=tr("Comparing"))

    def _subject(self) -> object:
        """All that the page depends on. Picking a model or a value from it changes none of this."""
        project, page = replace(self.store.project, view={}), self._page
        if page == "models":
            plane = [self.store.view(key, None) for key in PLANE_OPTIONS]
            return setting_edits.with_model(project, name="lda"), self._names, plane
        return page, error_curves.with_swept(project, SWEEPS[page], None) if page in SWEEPS else project

    def clear(self, channel: str) -> None:
        if channel == "work":
            self._subjects.forget(channel)
            self.sides.show_comparison(None)
            self.chart.show_curve(None)
            self.caption.say("")

    def _show(self, found: Pictured | error_curves.ErrorCurve) -> None:
        if isinstance(found, Pictured):
            self.sides.show_comparison(found)
        else:
            self.chart.show_curve(found)
        self._show_current()

    def _show_current(self) -> None:
        if self._page == "models":
            self.sides.show_current()
            self.caption.say(self.sides.table.result_table.caption)
        else:
            self.ask(partial(_in_use, page=self._page), self._show_in_use)

    def _show_in_use(self, found: tuple[float | None, str]) -> None:
        self.chart.show_curve(self.chart.curve, found[0])
        self.caption.say(found[1])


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
    caption = text.format(model=tr(family.title), rows=worded(rows_title(results, chosen_on)))
    return value if isinstance(value, int | float) else None, caption
