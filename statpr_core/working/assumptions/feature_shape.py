"""One feature's distribution in each class: the figures of its box plots and its normal Q-Q plots."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.model_inputs import is_two_valued
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample
from statpr_core.working.assumptions.finding import Finding

WHISKER = 1.5  # interquartile ranges
DRAWN_IN_TAIL, DRAWN_BETWEEN = 60, 200  # points of one class; more would only cover each other
LEAST_ROWS = 8  # of a class, to judge its shape
STRONG_SKEW, WIDE_RATIO = 1.0, 2.0
SURE = 3.0  # standard errors
FEW_VALUES = 7  # a feature with no more is a count or a code

TRY_LOG = Note("try-log", "try the log step")
TRY_ROOT = Note("try-sqrt", "try the square root step")
TRY_OTHER_MODEL = Note("try-other", "compare with a model that assumes less, such as logistic regression or kNN")


@dataclass(frozen=True, eq=False)
class Box:
    """Tukey's box plot of one class. The quartiles are interpolated, as R's `quantile` does by default."""

    quartiles: Floats
    whiskers: Floats  # the farthest values within 1.5 interquartile ranges of the box
    beyond: Floats  # the values past them, thinned where they are very many


def drawn_ranks(count: int) -> Ints:
    """Which of so many sorted values to draw: all of each tail, and evenly spaced ones between."""
    tail = np.arange(min(DRAWN_IN_TAIL, count))
    spaced = np.geomspace(DRAWN_IN_TAIL, count + DRAWN_IN_TAIL, DRAWN_IN_TAIL).astype(int)
    ranks = np.r_[tail, spaced, np.linspace(0, count, DRAWN_BETWEEN).astype(int)]
    ranks = ranks[ranks < count]
    return np.union1d(ranks, count - 1 - ranks)


def plotting_positions(ranks: Ints, count: int) -> Floats:
    """The cumulative probabilities at which sorted values are plotted, as R's `ppoints` has them."""
    offset = 3 / 8 if count <= 10 else 0.5
    return (ranks + 1 - offset) / (count + 1 - 2 * offset)


def skewness(values: Floats) -> Floats:
    """m₃ / m₂^(3/2) of each column; NaN where it is constant."""
    apart = values - values.mean(axis=0)
    apart = ratio(apart, np.abs(apart).max(axis=0) * (np.ptp(values, axis=0) > 0))  # or cubes could overflow
    squares = np.square(apart)
    return np.asarray((squares * apart).mean(axis=0) / squares.mean(axis=0) ** 1.5)


def straightening_step(classes: list[Floats], least: float) -> Note | None:
    """The log or square root step, if it is defined for the `least` value, and takes much of the skewness away."""

    def mean_square(parts: list[Floats]) -> float:
        return float(np.nansum([np.square(skewness(part)) for part in parts]))

    before = mean_square(classes)
    steps = [(np.log, TRY_LOG)] * bool(least > 0) + [(np.sqrt, TRY_ROOT)] * bool(least >= 0)
    after = [mean_square([step(part) for part in classes]) for step, _ in steps]
    return steps[int(np.argmin(after))][1] if after and min(after) < 0.6 * before else None


class FeatureShape:
    """The sorted values of one feature in each class, and what follows from them."""

    def __init__(self, sample: Sample, j: int) -> None:
        self.name, self.classes = sample.features[j], sample.classes
        column = sample.values[:, j]
        self.values = [np.sort(column[own]) for own in sample.slices]
        self.is_two_valued = bool(is_two_valued(column[:, None])[0])
        self.ends = float(column.min()), float(column.max())

    @lazy
    def boxes(self) -> dict[int, Box]:
        """The box plot of each class that has values."""
        boxes = {}
        for k, values in enumerate(self.values):
            if len(values):
                quartiles = np.quantile(values, [0.25, 0.5, 0.75])
                reach = WHISKER * (quartiles[2] - quartiles[0])
                inside = (values >= quartiles[0] - reach) & (values <= quartiles[2] + reach)
                beyond = values[~inside]
                boxes[k] = Box(quartiles, values[inside][[0, -1]], beyond[drawn_ranks(len(beyond))])
        return boxes

    def normal_quantiles(self, k: int) -> Floats:
        """The points of class k's Q-Q plot: the standard normal's quantiles, and the values."""
        from scipy.special import ndtri

        count = len(self.values[k])
        ranks = drawn_ranks(count)
        return np.column_stack([ndtri(plotting_positions(ranks, count)), self.values[k][ranks]])

    def share(self, k: int) -> float:
        """The share of class k's values that are the feature's largest."""
        return float(ratio(np.count_nonzero(self.values[k] == self.ends[1]), len(self.values[k])))

    @lazy
    def moments(self) -> Floats:
        """Each class's mean, standard deviation and skewness, K × 3."""
        moments = np.full((len(self.values), 3), np.nan)
        for k, values in enumerate(self.values):
            if len(values) > 1:
                moments[k] = values.mean(), values.std(ddof=1), skewness(values)
            elif len(values):
                moments[k, 0] = values[0]
        return moments

    def table(self, translate: Translate = str) -> ResultTable:
        cells = []
        for k, values in enumerate(self.values):
            five = [values[0], *self.boxes[k].quartiles, values[-1]] if len(values) else [np.nan] * 5
            cells.append([len(values), *five, *self.moments[k]])
        titles = (phrase("Minimum"), "Q1", phrase("Median"), "Q3", phrase("Maximum"), phrase("Mean"))
        columns = ["n", *map(translate, (*titles, phrase("SD"), phrase("Skewness")))]
        caption = translate(
            phrase("Q1 and Q3 are the quartiles. The SD divides by n − 1, and the skewness is m₃ / m₂^(3/2).")
        )
        return ResultTable(self.name, self.classes, columns, cells, caption=caption)

    @lazy
    def finding(self) -> Finding:
        if self.is_two_valued:
            found = Note("two-valued", "“{name}” has at most two values, as a category's indicator has", name=self.name)
            return Finding("untested", found, Note("compare-shares", "compare the classes' shares, not their shapes"))
        judged = [k for k, values in enumerate(self.values) if len(values) >= LEAST_ROWS]
        if not judged:
            found = Note("too-few-values", "No class has the {least} rows that show a shape", least=LEAST_ROWS)
            return Finding("untested", found, Note("look", "go by the plot alone"))
        counts = np.array([len(self.values[k]) for k in judged])
        _, deviations, skews = np.nan_to_num(self.moments[judged]).T
        strong = np.abs(skews) * (np.abs(skews) > np.maximum(STRONG_SKEW, SURE * np.sqrt(6 / counts)))
        if strong.any():
            found = Note(
                "skewed",
                "“{name}” is skewed in class “{group}” (skewness {skew:.2g})",
                name=self.name,
                group=self.classes[judged[strong.argmax()]],
                skew=skews[strong.argmax()],
            )
            return Finding("violated", found, self._against_skew([self.values[k] for k in judged]))
        wide, narrow = deviations.argmax(), deviations.argmin()
        chance = np.exp(SURE * np.sqrt(0.5 / (counts[wide] - 1) + 0.5 / (counts[narrow] - 1)))
        if deviations[wide] > max(WIDE_RATIO, chance) * deviations[narrow]:
            found = Note(
                "unequal-spread",
                "“{name}” spreads over twice as widely in class “{wide}” as in “{narrow}”",
                name=self.name,
                wide=self.classes[judged[wide]],
                narrow=self.classes[judged[narrow]],
            )
            return Finding("violated", found, Note("try-own-spread", "compare LDA with QDA, which allows for that"))
        return Finding("met", Note("even", "“{name}” shows no marked skew or difference in spread", name=self.name))

    def _against_skew(self, classes: list[Floats]) -> Note:
        if len(np.unique(np.concatenate(classes))) <= FEW_VALUES:
            return Note("try-category", "it has few values, so try it as a category")
        return straightening_step(classes, self.ends[0]) or TRY_OTHER_MODEL
