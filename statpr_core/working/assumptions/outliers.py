"""Which training rows lie far from their own class? Their Mahalanobis distances, and the χ² plot of them."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.scored_rows import scored_rows
from statpr_core.analysis.typicality import RANKED, GaussianDistances, class_distances
from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.maths.metrics import ratio
from statpr_core.working.assumptions.feature_shape import drawn_ranks, plotting_positions
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.assumptions.subject import NO_MEASUREMENTS, TRY_FEWER, Subject

LEVEL = 0.05  # the chance that Gaussian classes show any outlier at all
LEAST_LISTED, MOST_LISTED = 10, 500
MANY = 20  # outliers; more are the tails of a distribution, and not slips to be looked up one by one
RARE = 0.001  # of the rows


@dataclass(frozen=True, eq=False)
class FarRows:
    """The rows that are least typical of their own classes, the least first."""

    positions: Ints  # in the table
    classes: Ints
    squared: Floats
    typicality: Floats
    is_outlier: Mask
    features: Ints  # of the measured ones, that in which the row is the most SDs from its class's mean
    deviations: Floats  # that many


@dataclass(frozen=True, eq=False)
class ChiSquaredPlot:
    """Each class's sorted D² against the quantiles of χ². A large class is thinned, apart from its tails."""

    points: dict[int, Floats]
    curves: dict[int, Floats]  # what a Gaussian class of that size gives, which nears the diagonal as it grows
    positions: Ints  # in the table, of the points of one class after another
    table: ResultTable


class Outliers:
    """The check for outlying rows. A class that has rows enough is measured by its own covariance."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.distances = subject, class_distances(subject.inputs, pooled=False)
        self.sample = self.distances.sample
        self.exact = self.distances if isinstance(self.distances, GaussianDistances) else None
        rows = subject.results.dataset.rows
        self._positions = rows.positions[scored_rows(rows, held_out=False)]

    @lazy
    def squared(self) -> Floats:
        return self.distances.squared(self.sample.values, self.sample.labels)

    @lazy
    def _is_outlier(self) -> Mask:
        """Bonferroni's rule: a typicality under LEVEL / N."""
        if not self.exact:
            return np.zeros(self.sample.n_rows, bool)
        limits = [self.exact.member_distance(k, LEVEL / self.sample.n_rows) for k in range(len(self.sample.classes))]
        return np.asarray(self.squared > np.array(limits)[self.sample.labels])

    @lazy
    def count(self) -> int:
        return len(np.unique(self._positions[self._is_outlier]))

    @lazy
    def farthest(self) -> FarRows:
        """The outliers, and where they are few the next farthest rows too."""
        sample, most = self.sample, min(max(self.count, LEAST_LISTED), MOST_LISTED)
        tops = []
        for own in sample.slices:
            order = own.start + np.argsort(-self.squared[own])
            # A row that a count repeats is listed once.
            tops.append(order[np.sort(np.unique(self._positions[order], return_index=True)[1])[:most]])
        rows = np.concatenate(tops)
        if self.exact:
            typicality = self.exact.member_typicality(self.squared[rows], sample.labels[rows])
        else:
            typicality = self.distances.of_training(sample.labels)[1][rows]
        order = np.lexsort((-self.squared[rows], typicality))[: min(most, np.count_nonzero(~np.isnan(typicality)))]
        rows, typicality = rows[order], typicality[order]
        classes, features, deviations = sample.labels[rows], np.zeros(0, int), np.zeros(0)
        if len(rows):
            is_own = self.exact.is_own[classes, None] if self.exact else False
            own = sample.squares[classes] / np.maximum(sample.counts[classes, None] - 1, 1)
            variances = np.where(is_own, own, sample.pooled_variances(1))
            apart = np.nan_to_num(ratio(sample.values[rows] - sample.means[classes], np.sqrt(variances)))
            features = np.abs(apart).argmax(axis=1)
            deviations = apart[np.arange(len(rows)), features]
        positions, is_outlier = self._positions[rows], self._is_outlier[rows]
        return FarRows(positions, classes, self.squared[rows], typicality, is_outlier, features, deviations)

    def chi_squared_plot(self, translate: Translate = str) -> ChiSquaredPlot | None:
        """The χ² plot; None where the distances have no known distribution."""
        from scipy.special import chdtri

        if not self.exact:
            return None
        points, curves, positions, cells = {}, {}, [], []
        for k, own in enumerate(self.sample.slices):
            if (count := own.stop - own.start) > 1:
                ranks = drawn_ranks(count)
                rows, tails = own.start + np.argsort(self.squared[own])[ranks], 1 - plotting_positions(ranks, count)
                quantiles = chdtri(self.sample.n_features, tails)
                points[k] = np.column_stack([quantiles, self.squared[rows]])
                curves[k] = np.column_stack([quantiles, self.exact.member_distance(k, tails)])
                positions += self._positions[rows].tolist()
                cells += [[self.sample.classes[k], *place] for place in points[k].tolist()]
        names = [row_name(self.subject.results.project, position, translate) for position in positions]
        across = translate(phrase("χ² quantile ({df} df)")).format(df=self.sample.n_features)
        table = ResultTable(translate(phrase("χ² plot")), names, [translate(phrase("Class")), across, "D²"], cells)
        return ChiSquaredPlot(points, curves, np.array(positions), table)

    @lazy
    def finding(self) -> Finding:
        sample, count = self.sample, self.count
        if not self.subject.measured.n_features:
            return NO_MEASUREMENTS
        if not self.exact:
            found = Note(
                "outliers-ranked", "The pooled covariance cannot be estimated, so rows are ranked but not tested"
            )
            return Finding("untested", found, TRY_FEWER)
        if not count:
            return Finding("met", Note("no-outliers", "No row lies farther from its class than chance allows"))
        found = Note(
            "outliers", "{count:,} of {n:,} rows lie too far from their class for chance", count=count, n=sample.n_rows
        )
        if count == 1:
            found = Note("outlier", "One row lies too far from its class for chance")
        if count <= MANY:
            advice = Note("check-rows", "check the values and the class, and exclude a row only if it is a mistake")
            return Finding("violated", found, advice)
        if count < RARE * sample.n_rows:
            return Finding(
                "slight", found, Note("check-first", "so small a share matters little, but check the first few")
            )
        return Finding("violated", found, self.subject.against_skew)

    def tables(self, translate: Translate = str, most: int | None = None) -> list[ResultTable]:
        far, project, sample = self.farthest, self.subject.results.project, self.sample
        words = translate(phrase("No")), translate(phrase("Yes"))
        cells = [
            [sample.classes[k], squared, typicality, words[is_outlier] if self.exact else "", sample.features[j], z]
            for k, squared, typicality, is_outlier, j, z in zip(
                *(each.tolist() for each in (far.classes, far.squared, far.typicality, far.is_outlier)),
                far.features.tolist(),
                far.deviations.tolist(),
                strict=True,
            )
        ][:most]
        titles = (phrase("Class"), "D²", phrase("Typicality"), phrase("Outlier"), phrase("Farthest in"), "z")
        rule = Note("outlier-rule", "An outlier's typicality in its own class is under 0.05 / N.")
        notes = [
            rule if self.exact else RANKED,
            Note("read-z", "z is how many SDs the row lies from its class's mean, in the feature where that is most."),
            *[Note("first-outliers", "The first {n:,} are listed.", n=len(cells))] * (self.count > len(cells)),
        ]
        names = [row_name(project, position, translate) for position in far.positions[:most].tolist()]
        caption = captioned(notes, translate)
        return [
            ResultTable(translate(phrase("Outlying rows")), names, [*map(translate, titles)], cells, "", caption, ".3g")
        ]
