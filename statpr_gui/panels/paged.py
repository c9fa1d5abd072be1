"""A panel of several pages, one of which is on show, and is kept as its view option "page"."""

import math
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from statpr_core.evaluation.results import Results
from statpr_core.models.steps.registry import chosen_steps
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.panels.base import Panel, Topic
from statpr_gui.panels.subjects import Subjects
from statpr_gui.plot.sketch import Sketch
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.heat_map import HeatMap
from statpr_gui.widgets.labels import FAINT, Message, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.page_switch import PageSwitch
from statpr_gui.widgets.scroller import room_of
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

T = TypeVar("T")


class Page(QWidget):
    """One page of a paged panel. Its options are the panel's, and its `controls` are in the header while it shows."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self.panel, self.store = panel, panel.store
        self.controls = QWidget()
        self.extras: list[QWidget] = []  # on show only in a tall dock
        self._subjects = Subjects(panel)
        self._parts: dict[str, QWidget] = {}

    def refresh(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in self.extras:
            widget.setVisible(is_tall(self))

    def setter(self, key: str) -> Callable[[Any], None]:
        return partial(self.panel.set_option, key)

    def one_of(self, key: str, choices: Mapping[str, Any]) -> str:
        """An option that is among the choices, or else the first of them."""
        value = self.panel.option(key, "")
        return value if value in choices else next(iter(choices))

    def amount(self, key: str, default: float, least: float = -math.inf, most: float = math.inf) -> float:
        value = self.panel.option(key, None)
        return min(max(value if isinstance(value, int | float) and abs(value) < 1e15 else default, least), most)

    def ask(
        self,
        compute: Callable[[Results], T],
        show: Callable[[T], None],
        *,
        cost: float = 0.0,
        key: Hashable = None,
        part: QWidget | None = None,
        channel: str = "slow",
    ) -> None:
        """As `Panel.ask`, with `part` dimmed. Work outside the frame is repeated only for new results or `key`."""
        panel = self.panel
        if not cost:
            if part is None:
                self._forget(channel)
            panel.ask(compute, show)
            return
        if part is None:
            panel.drop(FRAME)
        self._parts[channel] = part or self
        wanted = (self.store.results, key)
        if panel.placement(channel, cost).is_in_frame or not self._subjects.is_in_hand(channel, wanted):
            shown = self._subjects.asking(channel, wanted, show)
            panel.ask(compute, shown, channel, cost=cost, dims=part or self, title=tr("Working it out"))

    def _forget(self, channel: str) -> None:
        self._subjects.forget(channel)
        self.panel.drop(channel)

    def leave(self) -> None:
        for channel in (FRAME, *self._parts):
            self._forget(channel)

    def clear(self, channel: str) -> None:
        """Take away the figures that the channel gave."""
        self._subjects.take_failure_as_answer(channel)
        others = [part for each, part in self._parts.items() if each != channel and part is not self]
        for widget in self.findChildren(QWidget):
            if any(part is widget or part.isAncestorOf(widget) for part in others):
                continue
            if self._parts.get(channel, self) is widget or self._parts.get(channel, self).isAncestorOf(widget):
                _empty(widget)


def is_tall(widget: QWidget) -> bool:
    """Whether a widget is tall enough for parts one above the other."""
    return room_of(widget).height() > 17 * widget.fontMetrics().height()


def _empty(widget: QWidget) -> None:
    if isinstance(widget, ResultTableView):
        widget.show_table(EMPTY)
    elif isinstance(widget, Sketch):
        widget.result_table = None
        widget.show_layers(())
    elif isinstance(widget, HeatMap):
        widget.show_table(None)
    elif isinstance(widget, LiveFormula):
        widget.show_equations(())
    elif isinstance(widget, Readout):
        widget.say("")


class PageSpec(NamedTuple):
    """The description of one page, which is made when it is first chosen."""

    title: str
    make: Callable[[Panel], Page]
    keywords: str = ""  # as a dock's


class PagedPanel(Panel):
    """A panel that shows one of several pages."""

    page_specs: ClassVar[Mapping[str, PageSpec]]
    ignores_steps = False  # its figures are of the features as they are, which it says while a step is on

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self._pages = dict[str, Page]()
        self.page: Page | None = None
        titles = {key: tr(spec.title) for key, spec in self.page_specs.items()}
        self.switch = PageSwitch(partial(self.set_option, "page"), titles)
        self.header.addWidget(self.switch.compact)
        self._place = column(self.message, gap=0)  # under the tabs, which a message must not push from the mouse
        beside_list = row(self.switch.list)
        beside_list.addLayout(self._place, 1)
        self.body.addWidget(self.switch.tabs)
        self.body.addLayout(beside_list, 1)
        self.remark = Message(FAINT)
        self.body.addWidget(self.remark)

    @classmethod
    def topics(cls) -> list[Topic]:
        return [Topic(key, spec.title, spec.keywords) for key, spec in cls.page_specs.items()]

    def turn_to(self, topic: str) -> None:
        self.set_option("page", topic)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.switch.set_roomy(is_tall(self))

    def shows_formulas(self) -> bool:
        return True

    def refresh(self) -> None:
        key = self.option("page", "")
        key = key if key in self.page_specs else next(iter(self.page_specs))
        if key not in self._pages:
            self._pages[key] = self.page_specs[key].make(self)
            self._place.addWidget(self._pages[key], 1)
            self.header.insertWidget(0, self._pages[key].controls)  # so that the choice of page never moves
        page = self._pages[key]
        if page is not self.page:
            if self.page:
                self.page.leave()
                self.page.hide()
                self.page.controls.hide()
            self.page = page
            self.switch.show_value(key)
            page.show()
            page.controls.show()
        self._forget_refusal()
        self.remark.say(self.caveat())
        page.refresh()

    def show_problem(self, text: str) -> None:
        """A page that has nothing to do with this data or model gives its place to the reason."""
        super().show_problem(text)
        is_hint = bool(text) and not self.is_fault(text)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter if is_hint else Qt.AlignmentFlag.AlignLeft)
        if self.page:
            self.page.setVisible(not is_hint)

    def caveat(self) -> str:
        """What to bear in mind on every page, if anything."""
        remark = tr("These figures are of the features as they are, without the model's steps.")
        return remark if self.ignores_steps and chosen_steps(self.store.project.model) else ""

    def clear(self, channel: str) -> None:
        if self.page:
            self.page.clear(channel)


def shared(*parts: tuple[QWidget | QLayout, int], gap: int = 8) -> QBoxLayout:
    """A layout of items side by side, each with its share of the width whatever it holds."""
    layout = row(gap=gap)
    for part, share in parts:
        if isinstance(part, QLayout):
            holder = QWidget()
            holder.setLayout(part)
            part = holder
        part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        part.setMinimumWidth(100)
        layout.addWidget(part, share)
    return layout


class AdaptiveBox(QWidget):
    """A widget whose parts are side by side in a low dock, and one above the other in a tall one."""

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._box = shared(*((part, 1) for part in parts), gap=4)
        self._short = -1
        self.setLayout(self._box)

    def keep_short(self, index: int, is_short: bool) -> None:
        """While the parts are one above the other, have this one take only the height that it asks for."""
        if (short := index if is_short else -1) != self._short:
            self._short = short
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        tall = is_tall(self)
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if tall else QBoxLayout.Direction.LeftToRight)
        for index in range(self._box.count()):
            self._box.setStretch(index, 0 if tall and index == self._short else 1)
