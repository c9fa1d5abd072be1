"""Do the classes share one covariance? Box's M, and how much each class's differs from the pooled one."""

from dataclasses import astuple

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.evaluation.result_table import ResultTable, with_p_values
from statpr_core.maths.box_m import BoxM, box_m
from statpr_core.maths.covariance_factor import dense_factor
from statpr_core.models.classifiers.shrinkage import few_rows_reason
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.assumptions.subject import NO_MEASUREMENTS, NOT_ASSUMED, TRY_FEWER, Subject

LEVEL = 0.001  # as is usual for this test, which heavy tails also set off
LARGE_RATIO = 1.25  # of a class's standard deviation to the pooled one, beyond what chance gives


def box_m_table(box: BoxM, translate: Translate = str) -> ResultTable:
    title, caption = translate(phrase("Box's M")), captioned(box_m_notes(box), translate)
    columns = ["M", "χ²", "df", "p", "F", "df2", "p (F)"]
    return with_p_values(ResultTable(title, [title], columns, [astuple(box)], "", caption, ".6g"))


def box_m_notes(box: BoxM) -> list[Note]:
    singular = Note("no-box", "It is undefined here: it needs two or more classes, none with a singular covariance.")
    return [
        Note("read-box", "A small p means that the covariances differ, or that the classes are not Gaussian."),
        Note("box-f", "F, on df and df2 degrees of freedom, is the form that SPSS prints."),
        Note("box-divisors", "The test has no units, and always divides by n − 1 and N − K."),
        *[singular] * bool(np.isnan(box.m)),
    ]


class EqualCovariances:
    """The check of equal covariances."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.sample = subject, subject.independent
        self._least_rows = 2 * self.sample.n_features  # with fewer, both approximations reject far too often

    @lazy
    def test(self) -> BoxM:
        return box_m(self.sample) if self.sample.n_features else BoxM(np.nan, np.nan, 0, np.nan)

    @lazy
    def spreads(self) -> Floats:
        """For each class, ln|Σ_k|, and the least and greatest ratio of its SD to the pooled one in any direction."""
        sample = self.sample
        spreads = np.full((len(sample.classes) + 1, 3), np.nan)  # the last row is the pooled covariance's
        is_possible = 0 < sample.n_features < sample.counts.max()
        if pooled := is_possible and dense_factor(sample.within / sample.pooled_divisor(1)):
            spreads[-1] = pooled.log_det, 1, 1
            for k in np.flatnonzero(sample.counts > sample.n_features).tolist():
                covariance = sample.scatter(k) / (sample.counts[k] - 1)
                ratios = np.linalg.eigvalsh(pooled.whiten(pooled.whiten(covariance).T)).clip(0)
                own = dense_factor(covariance)
                spreads[k] = own.log_det if own else np.nan, *np.sqrt(ratios[[0, -1]])
        return spreads

    @lazy
    def finding(self) -> Finding:
        sample, d = self.sample, self.sample.n_features
        if not d:
            return NO_MEASUREMENTS
        if np.isnan(self.test.m) or sample.counts.min() < self._least_rows:
            return self._untested
        if self.test.f_p >= LEVEL:
            return Finding("met", Note("box-met", "Box's M finds no difference between the classes' covariances"))
        # Chance alone moves the extreme ratios by about this share.
        chance = np.sqrt(d * (1 / (sample.counts - 1) - 1 / sample.pooled_divisor(1)))
        _, least, greatest = self.spreads[:-1].T
        beyond = np.maximum(greatest / (1 + chance), (1 - chance) / least)
        if beyond.max() < LARGE_RATIO:
            return Finding("slight", Note("box-slight", "The classes' covariances differ, but only a little"))
        k = int(beyond.argmax())
        found = Note(
            "box-unequal",
            "The covariances differ, and in one direction class “{name}” has {ratio:.2g} times the pooled spread",
            name=sample.classes[k],
            ratio=greatest[k] if greatest[k] * least[k] > 1 else least[k],
        )
        if not self.subject.is_pooled:
            return Finding("slight", found, NOT_ASSUMED)
        if few_rows_reason(sample, pooled=False):
            return Finding("violated", found, Note("try-rda", "compare LDA with RDA, as the rows are few for QDA"))
        return Finding("violated", found, Note("try-qda", "compare LDA with QDA on the held-out rows"))

    @property
    def _untested(self) -> Finding:
        sample, k = self.sample, int(self.sample.counts.argmin())
        if sample.counts[k] < self._least_rows:
            found = Note(
                "box-few",
                "Box's M of {d:,} features needs {least:,} rows a class to be trusted, and “{name}” has {count:,}",
                d=sample.n_features,
                least=self._least_rows,
                name=sample.classes[k],
                count=int(sample.counts[k]),
            )
            return Finding("untested", found, TRY_FEWER)
        name = sample.classes[int(np.isnan(self.spreads[:-1, 0]).argmax())]
        found = Note(
            "box-singular", "Box's M is undefined, as class “{name}” has no spread in some direction", name=name
        )
        return Finding("untested", found, Note("try-shrunk", "prefer LDA or RDA to QDA without shrinkage"))

    def tables(self, translate: Translate = str) -> list[ResultTable]:
        caption = phrase("The least and the greatest ratio, over all directions, of a class's SD to the pooled SD.")
        spreads = ResultTable(
            translate(phrase("Spread of each class")),
            [*self.sample.classes, translate(phrase("Pooled"))],
            ["ln|Σ|", translate(phrase("Least ratio")), translate(phrase("Greatest ratio"))],
            self.spreads,
            caption=translate(caption),
        )
        return [box_m_table(self.test, translate), spreads]
