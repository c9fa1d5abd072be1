"""Chooses where work runs, from the seconds that it declares and the seconds that it took before."""

import math
from collections.abc import Hashable
from enum import Enum, auto

from statpr_core.dataset.arranged_rows import arrangement_of
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.results import Results

INSTANT_SECONDS = 0.005  # work that a frame, or the answer to a key, can take on unnoticed
TRIAL_SECONDS = 0.015  # work that declares more, but took no longer than this, joins the next frame
INLINE_SECONDS = 0.045  # a longer frame goes to a worker
FOLLOW_SECONDS = 0.05  # longer work would fall behind a drag, and slow it
PARALLEL_SECONDS = 0.005  # of drawing rows; below this, threads lose more in taking turns than they gain
DOUBT = 3  # estimates are good to about this factor
LONG = math.inf  # the cost of work that is never for a frame


class Placement(Enum):
    """Where and when a piece of work runs."""

    FRAME = auto()
    TRIAL = auto()  # in a frame on the GUI thread for as long as it stays quick, and otherwise in the background
    BACKGROUND = auto()
    AFTER_RELEASE = auto()

    @property
    def is_in_frame(self) -> bool:
        return self in (Placement.FRAME, Placement.TRIAL)


def is_instant(cost: float) -> bool:
    """Whether work can be done on the spot, outside any frame."""
    return cost <= INSTANT_SECONDS


class Planner:
    """Places each piece of work. Timings hold for one arrangement of the rows, by model and by declared cost."""

    def __init__(self, results: Results) -> None:
        self.results, self.costs = results, Costs(results)
        self._seconds: dict[Hashable, float] = {}

    def turn_to(self, results: Results) -> None:
        if results is not self.results:
            if arrangement_of(results.project) != arrangement_of(self.results.project):
                self._seconds = {}
            self.results, self.costs = results, Costs(results)

    def placement(self, work: Hashable, cost: float, patience: float = FOLLOW_SECONDS) -> Placement:
        """Work joins a frame that it would not lengthen by much. So with a million rows the metrics still do.

        Work that takes longer than `patience` waits for a drag's release.
        """
        if cost <= max(INSTANT_SECONDS, DOUBT * self.costs.frame):
            return Placement.FRAME
        room = TRIAL_SECONDS - DOUBT * self.costs.drawing * self.results.draft  # a large table's frame is full already
        if cost < LONG and self._seconds.get(self._key(work, cost), LONG) <= room:
            return Placement.TRIAL
        return Placement.AFTER_RELEASE if self.results.draft and cost > patience else Placement.BACKGROUND

    def runs_inline(self, frame: Hashable, extra: float, *, is_edit: bool = False) -> bool:
        """Whether a frame is for the GUI thread. `extra` is what its requests declare beyond the plots.

        The frames of a drag, or of panning, are alike. But that one edit's was quick says little about the next one's.
        """
        declared = DOUBT * (self.costs.first_frame + extra)
        measured = self._seconds.get(self._key(frame, extra), declared)
        return max(measured, declared * is_edit) < INLINE_SECONDS

    @property
    def runs_parallel(self) -> bool:
        return self.costs.drawing >= PARALLEL_SECONDS

    def timer(self, work: Hashable, cost: float) -> "Timing":
        """Where to note what this work takes on the present results, whenever it ends."""
        return Timing(self._seconds, self._key(work, cost))

    def _key(self, work: Hashable, cost: float) -> Hashable:
        model = self.results.project.model
        return work, model.name, model.space, math.frexp(cost)[1]


class Timing:
    """Records the seconds that one piece of work took."""

    def __init__(self, timings: dict[Hashable, float], key: Hashable) -> None:
        self._timings, self._key = timings, key

    def note(self, seconds: float) -> None:
        self._timings[self._key] = seconds
