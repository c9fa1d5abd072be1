"""The figures that lag behind a drag together, because they all wait for one slow result."""

from collections.abc import Callable, Hashable
from functools import partial

from statpr_core.evaluation.results import Results
from statpr_gui.engine.requests import Outcome, Request
from statpr_gui.engine.workers import Job, Workers

LANE = "late frame"


class LateFrame:
    """Computes the latest requests on one worker, from one frame's results, and shows them at once.

    In lanes of their own, each would take another frame's results and repeat the slow part, and crowd out the drag.
    """

    def __init__(self, workers: Workers, show: Callable[[Outcome], None]) -> None:
        self._workers, self._show = workers, show
        self._asked: dict[Hashable, Request] = {}  # and not yet shown

    def __contains__(self, lane: Hashable) -> bool:
        return lane in self._asked

    def add(self, request: Request) -> None:
        self._workers.abandon(request.lane)
        self._asked[request.lane] = request

    def submit(self, results: Results) -> None:
        """Start on all that has been added, or else take the place of the frame that is waiting."""
        if requests := list(self._asked.values()):
            self._workers.submit(
                LANE, Job(partial(_run, requests, results), partial(self._done, results), _stay_dimmed)
            )

    def abandon(self) -> list[Request]:
        """Stop, and return the requests that will never be shown."""
        requests, self._asked = list(self._asked.values()), {}
        self._workers.abandon(LANE)
        return requests

    def _done(self, results: Results, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if self._asked.get(outcome.request.lane) is outcome.request:
                del self._asked[outcome.request.lane]
            self._show(outcome)
        if not self._workers.will_report(LANE):
            self.submit(results)  # what those figures asked for in turn


def _run(requests: list[Request], results: Results) -> list[Outcome]:
    return [request.run(results) for request in requests]


def _stay_dimmed(cancelled: Exception) -> None:
    """A waiting frame was cancelled. Its figures are asked for again at the next change."""
