"""How well the decisions do: as counted, and as they would do on classes that are mixed as the priors say."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Note
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import Metrics
from statpr_core.maths.splitters import TRAINING


@dataclass(frozen=True, eq=False)
class Performance:
    """The figures of one set of rows."""

    title: Note
    counted: Metrics
    at_priors: Metrics | None  # None where the priors are the class shares
    expected_loss: float | None  # of a decided row, at the priors; None under the 0-1 loss

    @staticmethod
    def of(results: Results, title: Note, counted: Metrics) -> "Performance":
        losses, is_weighted = results.rule.losses, needs_weighting(results, counted.class_sizes)
        at_priors = counted.at_priors(results.priors) if is_weighted else None
        expected_loss = None if losses is None else (at_priors or counted).mean_loss(losses)
        return Performance(title, counted, at_priors, expected_loss)

    @property
    def expected(self) -> Metrics:
        """What to expect of new rows: at the priors, where those differ from the class shares."""
        return self.at_priors or self.counted

    @property
    def titled(self) -> list[tuple[Note, Metrics]]:
        """The counted figures, then any at the priors."""
        return [(self.title, self.counted), *([(at_the_priors(self.title), self.at_priors)] if self.at_priors else [])]


def needs_weighting(results: Results, class_sizes: Ints) -> bool:
    """Whether priors were set that differ from the mix of these rows."""
    if results.project.priors == "sample":
        return False
    return bool(np.abs(results.priors * class_sizes.sum() - class_sizes).max() > 1e-9 * class_sizes.sum())


def at_the_priors(title: Note | str) -> Note:
    return Note("at-priors", "{rows}, at the priors", rows=title)


def held_out_performance(results: Results) -> Performance:
    return Performance.of(results, results.validation_title, results.held_out)


def training_performance(results: Results) -> Performance:
    return Performance.of(results, TRAINING, results.training)


def performance_of(results: Results, decided: list[Ints]) -> Performance:
    """The figures of other held-out decisions than the project's own, given as an array for each actual class."""
    return Performance.of(results, results.validation_title, Metrics.count(decided, results.rule.reject_below > 0))


def performances(results: Results) -> list[Performance]:
    """The held-out figures, unless only the training rows are scored, and then the training ones."""
    held_out = [held_out_performance(results)] if results.dataset.rows.splitter.holds_out else []
    return [*held_out, training_performance(results)]


def positive_class(results: Results) -> int | None:
    """The positive class's place among those that have rows, if there is one."""
    return results.project.decision.positive_among(results.dataset.rows.keys)
