"""Is each class Gaussian? Mardia's test, class by class."""

from dataclasses import astuple

import numpy as np

from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Translate, captioned, listed, phrase
from statpr_core.base.progress import stage
from statpr_core.evaluation.result_table import ResultTable, with_p_values
from statpr_core.maths.mardia import Mardia, mardia, most_rows
from statpr_core.working.assumptions.feature_shape import TRY_OTHER_MODEL
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.assumptions.subject import NO_MEASUREMENTS, NOT_ASSUMED, TRY_FEWER, Subject

LEVEL = 0.001  # shared among the classes and their two tests; strict, as both have longer tails than their limits
LEAST_ROWS, MOST_ROWS = 10, 50_000  # of a class
PRODUCTS = 3e9  # the multiplications that all the classes may take; a larger class is sampled
LARGE_SKEWNESS, LARGE_KURTOSIS = 0.25, 1.0  # for each feature

FIGURES = {  # in the order of Mardia's fields
    "n": phrase("n, the rows that were tested"),
    "d": phrase("d, the features that were tested"),
    "b₁": phrase("The skewness b₁ = Σ_ij (z_i · z_j)³ / n², of the whitened rows z. A Gaussian's is 0."),
    "χ²": "χ² = n b₁ / 6",
    "df": "df = d (d + 1) (d + 2) / 6",
    "p₁": phrase("The p of the skewness, for large samples"),
    "p₁*": phrase("The p of the skewness, corrected for the sample's size"),
    "b₂": phrase("The kurtosis b₂ = Σ_i |z_i|⁴ / n, of the whitened rows z. A Gaussian's is d (d + 2)."),
    "z": "z = (b₂ − d (d + 2)) / √(8 d (d + 2) / n)",
    "p₂": phrase("The p of the kurtosis, for large samples"),
    "p₂*": phrase("The p of the kurtosis, corrected for the sample's size"),
}


class Normality:
    """The check of normality."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.sample = subject, subject.independent
        self.least_rows = max(2 * self.sample.n_features, LEAST_ROWS)

    @lazy
    def tests(self) -> list[Mardia | None]:
        """Mardia's test of each class; None where it has too few rows, or a singular covariance."""
        tests = []
        for k in range(len(self.sample.classes)):
            with stage(k, len(self.sample.classes)):
                tests.append(self._test(k))
        return tests

    def _test(self, k: int) -> Mardia | None:
        sample = self.sample
        if not sample.n_features or sample.counts[k] < self.least_rows:
            return None
        rows = sample.rows_of(k)
        most = max(min(most_rows(sample.n_features, PRODUCTS / len(sample.classes)), MOST_ROWS), self.least_rows)
        if len(rows) > most:
            rows = rows[np.random.default_rng(0).choice(len(rows), most, replace=False)]
        varies = np.ptp(rows, axis=0) > 0
        return mardia(rows[:, varies]) if varies.any() else None

    @lazy
    def finding(self) -> Finding:
        if not self.sample.n_features:
            return NO_MEASUREMENTS
        tests = {name: test for name, test in zip(self.sample.classes, self.tests, strict=True) if test}
        if not tests:
            return Finding("untested", self._why_untested, TRY_FEWER)
        level = LEVEL / (2 * len(tests))
        skewed = {name: test for name, test in tests.items() if test.corrected_skewness_p < level}
        tailed = {name: test for name, test in tests.items() if test.corrected_kurtosis_p < level}
        if names := [name for name, test in skewed.items() if test.skewness_per_feature > LARGE_SKEWNESS]:
            found = Note("mardia-skewed", "Mardia's test finds marked skew in {classes}", classes=_quoted(names))
            return self._violated(found, self.subject.against_skew)
        if names := [name for name, test in tailed.items() if test.kurtosis_per_feature > LARGE_KURTOSIS]:
            found = Note("mardia-heavy", "Mardia's test finds heavy tails in {classes}", classes=_quoted(names))
            return self._violated(found, Note("see-outliers", "look at the outlying rows"))
        if names := [name for name, test in tailed.items() if test.kurtosis_per_feature < -LARGE_KURTOSIS]:
            found = Note(
                "mardia-flat", "Mardia's test finds a flat or clustered shape in {classes}", classes=_quoted(names)
            )
            return self._violated(found, TRY_OTHER_MODEL)
        if skewed or tailed:
            return Finding("slight", Note("mardia-slight", "The classes depart from Gaussians, but only a little"))
        if len(tests) < len(self.tests):
            found = Note("mardia-met-some", "Mardia's test finds no departure in the classes that it could test")
            return Finding("met", found)
        return Finding("met", Note("mardia-met", "Mardia's test finds no departure from Gaussian classes"))

    def _violated(self, found: Note, advice: Note) -> Finding:
        return Finding("violated", found, advice) if self.subject.is_gaussian else Finding("slight", found, NOT_ASSUMED)

    @property
    def _why_untested(self) -> Note:
        if self.sample.counts.max() >= self.least_rows:
            return Note("mardia-singular", "Mardia's test needs a class whose covariance is not singular")
        return Note(
            "mardia-few",
            "Mardia's test of {d:,} features needs {least:,} rows in a class, and the largest has {most:,}",
            d=self.sample.n_features,
            least=self.least_rows,
            most=int(self.sample.counts.max()),
        )

    def tables(self, translate: Translate = str) -> list[ResultTable]:
        cells = [
            astuple(test) if test else (int(count), self.sample.n_features, *[np.nan] * (len(FIGURES) - 2))
            for test, count in zip(self.tests, self.sample.counts, strict=True)
        ]
        notes = [
            Note(
                "read-mardia",
                "b₁ is the skewness and b₂ the kurtosis. A small p means that the class is not Gaussian, "
                "and p* is corrected for the sample's size.",
            )
        ]
        if None in self.tests:
            least = self.least_rows
            notes.append(
                Note("mardia-needs", "A class needs {n:,} rows, and a covariance that is not singular.", n=least)
            )
        if any(test and test.n < count for test, count in zip(self.tests, self.sample.counts, strict=True)):
            notes.append(Note("mardia-sampled", "A very large class is tested on a random n of its rows."))
        caption = captioned(notes, translate)
        title = translate(phrase("Mardia's test"))
        return [with_p_values(ResultTable(title, self.sample.classes, list(FIGURES), cells, "", caption))]


def _quoted(names: list[str]) -> str:
    return listed([Note("name", "“{name}”", name=name) for name in names], 4)
