"""The base class of the panels. A panel shows results and emits edits, and knows no other panel."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.planner import FOLLOW_SECONDS, Placement, is_instant
from statpr_gui.engine.requests import Request
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.engine.store import Edit, WindowCommand
from statpr_gui.widgets import formula
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.labels import FAINT, WARNING, Message
from statpr_gui.widgets.veil import Veil

T = TypeVar("T")
LAG_SECONDS = 0.25


class Topic(NamedTuple):
    """A page or a control of a panel, to which Help > Find leads."""

    key: str
    title: str
    keywords: str = ""  # as a dock's


class Panel(QWidget):
    """The contents of one dock.

    Put widgets in `body`, and small controls in `header`, which is part of the dock's title bar.
    """

    frames_without_model = False  # in a drag that a slow model lags behind, its frames do not ask for that model
    hint_codes: tuple[str, ...] = ()  # of the problems that only say that it is for other data, or another model

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__()
        self.name, self.scheduler, self.store = name, scheduler, scheduler.store
        self.header, self.body, self.message = row(gap=4), column(), Message()
        self.body.setContentsMargins(6, 2, 6, 4)
        self._outer = column(self.message, gap=0)
        self._outer.addLayout(self.body, 1)
        self.setLayout(self._outer)
        self.command_buttons: dict[WindowCommand, QWidget] = {}  # that a lab disables with their commands
        self._problems: dict[str, str] = {}
        self._hints: set[str] = set()
        self._since: dict[str, float] = {}  # when each channel fell behind
        self._dims: dict[str, QWidget] = {}
        self._veils: dict[QWidget, Veil] = {}
        self.store.changed.connect(self._forget_refusal)
        scheduler.workers.ticked.connect(self._dim_what_lags)

    @classmethod
    def topics(cls) -> list[Topic]:
        """Its pages, and the controls that are worth a search. They are in English, and known without building it."""
        return []

    def turn_to(self, topic: str) -> None:
        """Bring one of its topics into sight."""

    def refresh(self) -> None:
        """Set the controls and ask for results, after the project or a view option changed.

        Reading `self.store.project` is free here. Anything from `Results` belongs in a compute function.
        """

    def put_on_top(self, widget: QWidget) -> None:
        self._outer.insertWidget(0, widget)

    def watch(self, *signals: SignalInstance) -> None:
        """Have `refresh_marks` called after any of these signals of the store."""
        for signal in signals:
            signal.connect(self._marks_changed)

    def watch_options(self, *keys: str) -> None:
        """Have `refresh` called also when one of these view options of other panels changes; with no keys, any."""
        self._watched_options = keys
        self.store.view_changed.connect(self._option_changed)

    def refresh_marks(self) -> None:
        """A watched mark changed, and nothing else did."""
        self.refresh()

    def shows_formulas(self) -> bool:
        return False

    def clear(self, channel: str) -> None:
        """Take a channel's old figures away, as it has a problem instead of a result."""

    @property
    def is_blank(self) -> bool:
        """Whether the data is being typed or painted from nothing."""
        return getattr(self.store.project.data, "from_nothing", False)

    def blank_hint(self) -> str:
        """The text that takes the place of an error while such data has no rows, which is no fault."""
        return tr("No rows yet. Type or paste some in the Table, or paint them on a plot.")

    @property
    def costs(self) -> Costs:
        """Estimates to give to `ask`."""
        return self.scheduler.planner.costs

    def placement(self, channel: str, cost: float) -> Placement:
        """Where the engine would run such work now."""
        return self.scheduler.placement(self, channel, cost)

    def ask(
        self,
        compute: Callable[[Results], T],
        show: Callable[[T], None],
        channel: str = FRAME,
        *,
        cost: float = 0.0,
        patience: float = FOLLOW_SECONDS,
        dims: QWidget | None = None,
        title: str = "",
    ) -> None:
        """Compute something and show it. `compute` may run on any thread, so it touches no widget; a Problem is shown.

        Without a `cost`, in seconds, it is part of the frame. With one, the engine runs it in the frame, in the
        background or, if it is over `patience`, after the release of a drag. `dims`, or else the panel, is dimmed while
        the result lags.
        """
        if self.scheduler.placement(self, channel, cost, patience) is Placement.AFTER_RELEASE:
            self.postpone(channel, dims or self)
        elif self.costs.model_lags and not self.frames_without_model:
            self.ask_later(channel, compute, show, dims=dims or self, title=title)  # it may need the model
        else:
            self.scheduler.ask(self._request(channel, compute, show, dims or self, cost, title))

    def ask_now(
        self,
        channel: str,
        compute: Callable[[Results], T],
        show: Callable[[T], None],
        *,
        cost: float,
        dims: QWidget | None = None,
        title: str = "",
    ) -> None:
        """Compute and show outside any frame, as for the mouse: at once if it costs little, or in the background."""
        if is_instant(cost):
            self.drop(channel)
            try:
                result = compute(self.store.results)
            except Problem as problem:
                self._failed(channel, problem)
            else:
                show(result)
        else:
            self.ask_later(channel, compute, show, dims=dims, title=title)

    def ask_later(
        self,
        channel: str,
        compute: Callable[[Results], T],
        show: Callable[[T], None],
        *,
        dims: QWidget | None = None,
        title: str = "",
    ) -> None:
        """Compute in the background, with progress and Cancel, and then show.

        `dims` is dimmed while the result lags.
        """
        self.scheduler.ask_later(self._request(channel, compute, show, dims, 0.0, title))

    def postpone(self, channel: str, dims: QWidget) -> None:
        """Stop a channel's work until the end of a gesture, and dim its old result meanwhile."""
        self.scheduler.workers.abandon((self, channel))  # also what began between two gestures, and is still dimmed
        if self._since.get(channel) != 0:
            self._since[channel], self._dims[channel] = 0, dims
            self._dim_what_lags()

    def drop(self, channel: str) -> None:
        """Stop a channel's work, and forget its problem."""
        if channel in self._since or channel in self._problems:
            self.scheduler.workers.abandon((self, channel))
            self._caught_up(channel)
            self._report(channel, "")

    def edit(self, title: str, edit: Edit, *, needs_rows: bool = False) -> None:
        """Apply an edit as one undo step. If it is refused, the reason shows here and the last good values stay.

        One that `needs_rows` arranged, or their moments, runs on a worker if the table is large: it touches no widget.
        """
        self.scheduler.editor.apply(title, edit, self._refuse_edit, self.costs.editing if needs_rows else 0.0)

    def _refuse_edit(self, problem: Problem) -> None:
        self.refuse(problem)
        self.invalidate()

    def refuse(self, problem: Problem) -> None:
        self._report("edit", worded(problem))
        self.store.edit_refused.emit(problem)

    def option(self, key: str, default: Any) -> Any:
        """One of this panel's view options, which are saved with the project."""
        return self.store.view(f"{self.name}.{key}", default)

    def set_option(self, key: str, value: Any) -> None:
        self.store.set_view(f"{self.name}.{key}", value)

    def saved_options(self) -> dict[str, Any]:
        """View options that are taken down only when the project is saved."""
        return {}

    def invalidate(self) -> None:
        self.scheduler.invalidate(self)

    def update_now(self, *, marks_only: bool) -> None:
        if self.shows_formulas() and not formula.is_loaded():
            self.ask_later("formulas", lambda _: formula.load(), lambda _: self.invalidate())
        elif marks_only:
            self.refresh_marks()
        else:
            self.refresh()

    def is_fault(self, text: str) -> bool:
        """Whether a message tells of something wrong, and not just that the panel has nothing to do with this data."""
        return text not in ("", self.blank_hint(), *self._hints)

    def show_problem(self, text: str) -> None:
        self.message.setForegroundRole(WARNING if self.is_fault(text) else FAINT)
        self.message.say(text)

    def _request(
        self,
        channel: str,
        compute: Callable[[Results], T],
        show: Callable[[T], None],
        dims: QWidget | None,
        cost: float,
        title: str,
    ) -> Request:
        self._since.setdefault(channel, time.perf_counter())
        if dims is not None:
            self._dims[channel] = dims

        def shown(result: T) -> None:
            self._caught_up(channel)
            self._report(channel, "")
            show(result)

        failed, dropped = partial(self._failed, channel), partial(self._caught_up, channel)
        return Request(self, channel, compute, shown, failed, dropped, cost, title)

    def _failed(self, channel: str, error: Exception) -> None:
        self._caught_up(channel)
        self.clear(channel)
        if isinstance(error, Problem) and error.code in self.hint_codes:
            self._hints.add(worded(error))
        if isinstance(error, Cancelled):
            self._report(channel, tr("Cancelled. It starts again at the next change."))
        elif isinstance(error, MemoryError):
            self._report(channel, tr("There is not enough memory for this."))
        elif isinstance(error, Problem):
            self._report(channel, self.blank_hint() if self.is_blank and error.code == "no-rows" else worded(error))
        else:
            raise error

    def _report(self, channel: str, text: str) -> None:
        if text != self._problems.get(channel, ""):
            self._problems = {c: t for c, t in (self._problems | {channel: text}).items() if t}
            self.show_problem("\n".join(dict.fromkeys(text for _, text in sorted(self._problems.items()))))

    def _forget_refusal(self) -> None:
        self._report("edit", "")

    def _option_changed(self, key: str) -> None:
        if key in self._watched_options or not self._watched_options:
            self.invalidate()

    def _marks_changed(self) -> None:
        self.scheduler.invalidate(self, marks_only=True)

    def _caught_up(self, channel: str) -> None:
        if self.scheduler.will_report(self, channel):
            return  # a newer request is already at work
        self._since.pop(channel, None)
        self._dims.pop(channel, None)
        if self._veils:
            self._dim_what_lags()

    def _dim_what_lags(self) -> None:
        late = time.perf_counter() - LAG_SECONDS
        lagging = {widget for channel, widget in self._dims.items() if self._since[channel] < late}
        for widget in self._veils.keys() - lagging:
            veil = self._veils.pop(widget)
            veil.hide()
            veil.deleteLater()
        for widget in lagging:
            veil = self._veils[widget] = self._veils.get(widget) or Veil(widget)
            veil.setGeometry(widget.rect())
            veil.show()
