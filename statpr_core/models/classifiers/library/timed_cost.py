"""The cost of a model that declares none, from the times that it has taken."""

from statpr_core.models.cost import Cost, Size, undeclared_cost
from statpr_core.state.settings import ModelSettings

LEAST_SCORED = 1_000  # rows; the time of fewer is mostly that of the call


class TimedCost:
    """Estimates a cost from the best times so far, as waiting for a core only adds. With none, it assumes the worst."""

    def __init__(self) -> None:
        self._fits: dict[int, float] = {}  # by the number of binary digits in the number of cells
        self._score: float | None = None

    def note_fit(self, cells: int, seconds: float) -> None:
        size = cells.bit_length()
        self._fits = self._fits | {size: min(seconds, self._fits.get(size, seconds))}

    def note_scores(self, n_rows: int, seconds: float) -> None:
        if n_rows >= LEAST_SCORED:
            self._score = min(seconds / n_rows, self._score or seconds)

    def __call__(self, size: Size, settings: ModelSettings) -> Cost:
        unknown, fits, wanted = undeclared_cost(size, settings), self._fits, size.cells.bit_length()
        if not fits:
            return unknown
        nearest = min(fits, key=lambda timed: (timed < wanted, abs(timed - wanted)))
        # A fit may grow with the square of the data.
        return Cost(fits[nearest] * 4 ** max(wanted - nearest, 0), self._score or unknown.score)
