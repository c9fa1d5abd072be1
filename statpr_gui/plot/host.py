"""What the tools of a plot may ask of the panel that holds it."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from statpr_core.evaluation.results import Results
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.view import PlotView
from statpr_gui.widgets.host import EditHost
from statpr_gui.widgets.labels import Message

T = TypeVar("T")


class PlotHost(EditHost, Protocol):
    """A plot's panel, as its tools see it. `Panel` and `PlotPanel` describe the members."""

    name: str
    scheduler: Scheduler
    view: PlotView
    message: Message
    picture: Picture | None

    @property
    def axes(self) -> list[int]: ...

    @property
    def is_blank(self) -> bool: ...

    def ask_now(
        self, channel: str, compute: Callable[[Results], T], show: Callable[[T], None], *, cost: float
    ) -> None: ...

    def drop(self, channel: str) -> None: ...

    def option(self, key: str, default: Any) -> Any: ...

    def set_option(self, key: str, value: Any) -> None: ...
