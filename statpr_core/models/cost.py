"""How long a classifier or a step takes, so that the window can plan its work before doing any."""

from collections.abc import Callable
from dataclasses import dataclass

from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True)
class Size:
    n_rows: int
    n_features: int
    n_classes: int

    @property
    def cells(self) -> int:
        return self.n_rows * self.n_features


@dataclass(frozen=True)
class Cost:
    """Seconds on one core of an ordinary computer. Within a factor of three is close enough, and too many is safer."""

    fit: float
    score: float  # of one row
    search: float = 0.0  # for automatic parameters, on top of the fit. The frames of a drag leave it out
    draft_score: float | None = None  # of one row, for a model whose folds a drag can fit and score all at once

    def __add__(self, other: "Cost") -> "Cost":
        """Of one after the other."""
        return Cost(self.fit + other.fit, self.score + other.score, self.search + other.search)


CostOf = Callable[[Size, ModelSettings], Cost]


def undeclared_cost(size: Size, settings: ModelSettings) -> Cost:
    """High enough to keep a model off the GUI thread until it has been timed."""
    return Cost(fit=0.05 + 1e-6 * size.cells, score=1e-5)
