"""The discriminant tables, each with its divisor and scaling and a sentence on how to read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.evaluation.result_table import ResultTable, with_p_values
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.working.assumptions.covariances import box_m_notes, box_m_table
from statpr_core.working.caveats import against_mass, before_steps, on_filled_cells, on_replicates
from statpr_core.working.discriminant import Discriminant
from statpr_core.working.log_odds import Coefficients

MOST_IN_MATRIX = 200  # features in a d × d table
PRINTED_FEATURES, PRINTED_IN_MATRIX = 50, 15  # of a report; a wider d × d matrix cannot be read on a page


class _Tables:
    """One method for each table."""

    def __init__(self, results: Results, translate: Translate, kind: "TableKind", group: int, most: int | None) -> None:
        self.results, self.translate, self.kind, self.group, self.most = results, translate, kind, group, most
        self.title = translate(kind.title)
        self.figures, self.sample, self.names = Discriminant(results), results.sample, results.dataset.names
        ddof = self.figures.ddof
        self.own_divisor = Note("divisor", "A class's variances divide by {divisor}.", divisor="n − 1" if ddof else "n")
        self.pooled_divisor = Note(
            "pooled-divisor",
            "The pooled covariance divides by {formula} = {divisor}.",
            formula="N − K" if ddof else "N",
            divisor=int(self.sample.pooled_divisor(ddof)),
        )

    def _table(
        self, rows: Sequence[str], columns: Sequence[str], cells: Any, *notes: Note, digits: int = 5
    ) -> ResultTable:
        filled = on_filled_cells(self.figures.descriptives.filled, are_counted=not self.kind.is_descriptive)
        caption = captioned([*notes, *filled, *before_steps(self.results)], self.translate)
        return ResultTable(self.title, rows, columns, cells, "", caption, f".{digits}g")

    def _strongest(self, most: int | None) -> tuple[Ints, list[Note]]:
        """All the features in their own order; or where they are too many the strongest, and a note that says so."""
        n_features = self.sample.n_features
        if most is None or n_features <= most:
            return np.arange(n_features), []
        note = Note(
            "strongest", "The {shown} of {width} features with the largest F are shown.", shown=most, width=n_features
        )
        return self.figures.descriptives.strongest(most), [note]

    def _by_feature(
        self, columns: Sequence[str], cells: Floats, *notes: Note, constants: Floats | None = None, digits: int = 5
    ) -> ResultTable:
        shown, cut = self._strongest(self.most)
        rows, cells = [self.sample.features[j] for j in shown.tolist()], cells[:, shown].T
        if constants is not None:
            rows, cells = [*rows, self.translate(phrase("(Constant)"))], np.vstack([cells, constants])
        return self._table(rows, columns, cells, *notes, *cut, digits=digits)

    def _matrix(self, of: Callable[[Sample], Floats], *notes: Note) -> ResultTable:
        shown, cut = self._strongest(self.most or MOST_IN_MATRIX)
        part = self.sample.of_columns(shown) if cut else self.sample
        return self._table(part.features, part.features, of(part), *notes, *cut)

    def _words(self, *phrases: str) -> list[str]:
        return [self.translate(each) for each in phrases]

    @property
    def _axes(self) -> list[str]:
        return [f"LD{i + 1}" for i in range(len(self.results.fisher.axes))]

    @property
    def _scaling(self) -> tuple[Note, ...]:
        unit = Note("unit-axes", "Each axis is scaled to unit pooled within-class variance.")
        return unit, self.pooled_divisor, *self.results.fisher.lda.notes, *against_mass(self.results)

    def means(self) -> ResultTable:
        return self._by_feature(
            [*self.names, *self._words(phrase("All rows"))],
            np.vstack([self.figures.descriptives.means, self.figures.descriptives.mean]),
            Note("read-means", "A feature helps when its means differ by more than its deviations."),
            Note("mean-divisor", "Means divide by n, and are in the original units."),
        )

    def deviations(self) -> ResultTable:
        return self._by_feature(
            [*self.names, *self._words(phrase("Pooled"))],
            np.vstack([self.figures.descriptives.deviations, self.figures.descriptives.pooled_deviations]),
            Note("read-deviations", "They are in the original units. LDA assumes that they are alike in every class."),
            self.own_divisor,
            self.pooled_divisor,
        )

    def pooled_covariance(self) -> ResultTable:
        return self._matrix(
            self.figures.covariance,
            Note("read-pooled", "The spread within the classes, in the original units. LDA uses it for every class."),
            self.pooled_divisor,
        )

    def class_covariance(self) -> ResultTable:
        self.title = self.translate(phrase("Covariance of “{name}”")).format(name=self.names[self.group])
        return self._matrix(
            lambda part: self.figures.covariance(part, self.group),
            Note("read-class", "The spread of this class alone, in the original units. QDA uses it for this class."),
            self.own_divisor,
        )

    def within(self) -> ResultTable:
        return self._matrix(
            lambda part: part.within,
            Note("read-within", "Sums of squares and products about each row's class mean, with no divisor."),
        )

    def between(self) -> ResultTable:
        return self._matrix(
            lambda part: part.between.T @ part.between,
            Note("read-between", "Sums of squares and products of the class means, weighted by n, with no divisor."),
        )

    def univariate(self) -> ResultTable:
        (top, bottom), described = self.figures.f_df, self.figures.descriptives
        has_gaps = described.filled > 0
        return self._by_feature(
            self._words(phrase("Wilks' Λ"), "F", "p") + ["n"] * has_gaps,
            np.array([*described.univariate, *[described.n] * has_gaps]),
            Note("read-f", "A large F and a small p mean that the class means differ on this feature taken alone."),
            Note(
                "f-divisors",
                "The sums of squares divide by K − 1 = {top} and N − K = {bottom}, so F has no units.",
                top=top,
                bottom=bottom,
            ),
            *on_replicates(self.sample),
        )

    def eigenvalues(self) -> ResultTable:
        figures, fisher = self.figures, self.results.fisher
        return self._table(
            self._axes,
            self._words(phrase("Eigenvalue"), phrase("Share"), phrase("Cumulative"), phrase("Canonical correlation")),
            np.column_stack(
                [fisher.eigenvalues, fisher.shares, fisher.shares.cumsum(), figures.canonical_correlations]
            ),
            Note("read-eigenvalues", "An axis with a larger share does more of the separating."),
            Note("eigen-scaling", "An eigenvalue is the sum of squares between classes over that within them."),
            *fisher.lda.notes,
            *against_mass(self.results),
        )

    def wilks(self) -> ResultTable:
        axes = self._axes
        invalid = Note("no-chi2", "The pooled covariance is singular, so the χ² test does not apply.")
        return self._table(
            [axis if axis == axes[-1] else f"{axis} … {axes[-1]}" for axis in axes],
            self._words(phrase("Wilks' Λ"), "χ²", "df", "p"),
            list(zip(*(column.tolist() for column in self.figures.wilks), strict=True)),
            Note("read-wilks", "A small p means that these axes separate the class means by more than chance would."),
            Note("wilks-scaling", "Λ needs no divisor, and Bartlett's χ² is −(N − 1 − (d + K)/2) ln Λ."),
            *[invalid] * (not self.figures.is_regular),
            *on_replicates(self.sample),
        )

    def raw_coefficients(self) -> ResultTable:
        return self._by_feature(
            self._axes,
            self.results.fisher.axes,
            Note("read-raw", "A row's score is its original values times these, plus the constant."),
            *self._scaling,
            constants=self.figures.raw_constants,
            digits=max(self.figures.coefficient_digits - 2, 5),
        )

    def standardized_coefficients(self) -> ResultTable:
        return self._by_feature(
            self._axes,
            self.figures.standardized_coefficients,
            Note("read-standardized", "A larger size means that the feature adds more, given the others."),
            Note("standardized", "They apply to features centred and divided by their pooled deviations."),
            *self._scaling,
            constants=np.zeros(len(self._axes)),
        )

    def structure(self) -> ResultTable:
        return self._by_feature(
            self._axes,
            self.figures.structure,
            Note("read-structure", "The features that correlate most with an axis say what it measures."),
            Note("structure", "These are pooled within-class correlations, in which the divisor cancels."),
            *against_mass(self.results),
        )

    def centroids(self) -> ResultTable:
        reading = Note("read-centroids", "Classes whose mean scores lie far apart on an axis are separated by it.")
        return self._table(self.names, self._axes, self.figures.centroids, reading, *self._scaling)

    def classification(self) -> ResultTable:
        functions = self.figures.classification
        centred = Note("centred", "The values are far from zero, so a term common to all the classes is left out.")
        unshrunk = Note("unshrunk", "These are the functions of LDA with a shrinkage of 0, which is not the setting.")
        return self._by_feature(
            self.names,
            functions.weights,
            Note(
                "read-classification",
                "Multiply a row's original values by a column and add its constant, which includes ln P: "
                "the largest total is LDA's most probable class.",
            ),
            self.pooled_divisor,
            *[centred] * functions.is_centred,
            *[unshrunk] * (self.results.shrunk_fisher is not self.results.fisher),
            *self.results.fisher.lda.notes,
            constants=functions.constants,
            digits=self.figures.coefficient_digits,
        )

    def distances(self) -> ResultTable:
        found, (firsts, seconds) = self.figures.distances, np.triu_indices(len(self.names), 1)
        nearest = np.sort(np.argsort(found.squared[firsts, seconds], kind="stable")[: self.most])
        pairs = list(zip(firsts[nearest].tolist(), seconds[nearest].tolist(), strict=True))
        cut = Note("nearest-pairs", "The {shown} nearest pairs are shown.", shown=len(pairs))
        return self._table(
            [f"{self.names[i]} – {self.names[j]}" for i, j in pairs],
            ["D²", "F", "df1", "df2", "p"],
            [[found.squared[pair], found.f[pair], *found.df, found.p[pair]] for pair in pairs],
            Note("read-distances", "A large D² means two classes lie far apart, and a small p that it is not chance."),
            self.pooled_divisor,
            *self.results.fisher.lda.notes,
            *[Note("no-f", "The F test needs the unshrunk covariance.")] * (not self.figures.is_regular),
            *on_replicates(self.sample),
            *[cut] * (len(pairs) < len(firsts)),
        )

    def box_m(self) -> ResultTable:
        table = box_m_table(self.figures.box_m, self.translate)
        notes = (*box_m_notes(self.figures.box_m), *on_replicates(self.sample))
        return self._table(table.rows, table.columns, table.cells, *notes, digits=6)


@dataclass(frozen=True)
class TableKind:
    """One kind of discriminant table: its title, and how to make it."""

    title: str
    is_matrix: bool = False  # d × d
    per_class: bool = False
    is_descriptive: bool = False  # of the measured cells, and not of the model
    is_test: bool = False  # it has p-values


TABLES = {
    "means": TableKind(phrase("Group means"), is_descriptive=True),
    "deviations": TableKind(phrase("Group standard deviations"), is_descriptive=True),
    "pooled_covariance": TableKind(phrase("Pooled covariance"), is_matrix=True),
    "class_covariance": TableKind(phrase("Class covariance"), is_matrix=True, per_class=True),
    "within": TableKind(phrase("Within-class scatter S_W"), is_matrix=True),
    "between": TableKind(phrase("Between-class scatter S_B"), is_matrix=True),
    "univariate": TableKind(phrase("Univariate F"), is_descriptive=True, is_test=True),
    "eigenvalues": TableKind(phrase("Eigenvalues")),
    "wilks": TableKind(phrase("Wilks' lambda"), is_test=True),
    "raw_coefficients": TableKind(phrase("Raw coefficients")),
    "standardized_coefficients": TableKind(phrase("Standardized coefficients")),
    "structure": TableKind(phrase("Structure matrix")),
    "centroids": TableKind(phrase("Centroids")),
    "distances": TableKind(phrase("Distances between classes"), is_test=True),
    "classification": TableKind(phrase("Classification functions")),
    "box_m": TableKind(phrase("Box's M")),
}


def table(
    results: Results, key: str, translate: Translate = str, *, group: int = 0, most: int | None = None
) -> ResultTable:
    """One of TABLES, from the training rows. `group` is the class of a per-class one, and `most` caps the features."""
    result: ResultTable = getattr(_Tables(results, translate, TABLES[key], group, most), key)()
    return with_p_values(result) if TABLES[key].is_test else result


def all_tables(
    results: Results, translate: Translate = str, *, most: int | None = None, matrices: bool = True
) -> list[ResultTable]:
    return [
        table(results, key, translate, group=group, most=most)
        for key, kind in TABLES.items()
        if matrices or not kind.is_matrix
        for group in range(len(results.dataset.names) if kind.per_class else 1)
    ]


def printed_tables(results: Results, translate: Translate = str) -> tuple[list[ResultTable], bool]:
    """The tables that a report has room for, and whether the matrices are among them."""
    matrices = results.sample.n_features <= PRINTED_IN_MATRIX
    odds = found.tables(translate, PRINTED_FEATURES) if (found := Coefficients.of(results)) else []
    return [*odds, *all_tables(results, translate, most=PRINTED_FEATURES, matrices=matrices)], matrices
