"""What a panel asks of the engine, and what comes of it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Protocol

from statpr_core.base.progress import Cancelled
from statpr_core.evaluation.results import Results


class Client(Protocol):
    """A panel, as the engine sees it."""

    name: str

    def __hash__(self) -> int: ...

    def update_now(self, *, marks_only: bool) -> None: ...


@dataclass(frozen=True, eq=False)
class Request:
    """Something that a panel wants computed and shown. A newer one on the same channel takes its place."""

    client: Client
    channel: str
    compute: Callable[[Results], Any]
    show: Callable[[Any], None]
    failed: Callable[[Exception], None]
    dropped: Callable[[], None]  # in place of either, if an edit overtook its frame
    cost: float = 0.0  # in seconds, beyond what any frame takes
    title: str = ""  # of its progress

    @property
    def lane(self) -> Hashable:
        return self.client, self.channel

    @property
    def name(self) -> Hashable:
        return self.client.name, self.channel

    def run(self, results: Results) -> "Outcome":
        """Compute, on any thread."""
        try:
            return Outcome(self, self.compute(results))
        except Exception as error:
            return Outcome(self, error=error)


@dataclass(frozen=True, eq=False)
class Outcome:
    """What came of a request."""

    request: Request
    value: Any = None
    error: Exception | None = None

    @property
    def was_cancelled(self) -> bool:
        return isinstance(self.error, Cancelled)

    def show(self) -> None:
        self.request.show(self.value) if self.error is None else self.request.failed(self.error)
