"""What each section of a report holds."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from html import escape
from itertools import islice

from statpr_core.analysis.calibration import calibration
from statpr_core.analysis.prediction import Predictions
from statpr_core.analysis.step_plane import has_fitted_steps
from statpr_core.base.messages import Translate, listed, paragraph_of, phrase
from statpr_core.base.progress import stage
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.export.methods import methods_paragraph
from statpr_core.export.named_tables import AnalysisTables
from statpr_core.export.plain_style import in_plain_style
from statpr_core.export.prose import printed
from statpr_core.export.report_layout import (
    SCREEN_STYLE,
    Measure,
    Part,
    Typesetter,
    bullets,
    estimated_width,
    heading,
    paragraph,
)
from statpr_core.export.report_sections import DEFAULT_SECTIONS, SECTIONS
from statpr_core.export.report_summary import findings
from statpr_core.export.row_tables import new_samples_table, predicted_counts_table
from statpr_core.maths.metrics import RATES
from statpr_core.state.project import Loaded
from statpr_core.version import VERSION
from statpr_core.working.tables import PRINTED_IN_MATRIX

PRINTED_FEATURES = 20  # and misclassified rows
PRINTED_SAMPLES, PRINTED_AXES, PRINTED_CLASSES = 30, 4, 12
OWN_FIGURES = {"roc": ("roc", "calibration"), "variables": ("canonical",)}  # by section
BY_AXIS = ("standardized_coefficients", "structure", "raw_coefficients", "centroids")  # tables with a column for each


def report_title(results: Results, tr: Translate = str) -> str:
    return tr(phrase("StatPR report: {name}")).format(name=results.project.data.name)


def report_page(results: Results, body: str, language: str, tr: Translate = str) -> str:
    """The report as one self-contained HTML file."""
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(language)}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(report_title(results, tr))}</title><style>{SCREEN_STYLE}</style></head>\n"
        f"<body>\n{body}\n</body></html>\n"
    )


def report_parts(
    results: Results,
    captions: Mapping[str, str],
    tr: Translate = str,
    *,
    sections: Collection[str] = DEFAULT_SECTIONS,
    predictions: Predictions | None = None,
    measure: Measure = estimated_width,
) -> list[Part]:
    """The report, in order. `captions` names the figures: any of OWN_FIGURES, and the window's plots by title."""
    tr = in_plain_style(tr)
    report = _Report(results, captions, Typesetter(tr, measure), predictions, "assumptions" in sections)
    edited = tr(phrase("The data was edited, and differs from its source.")) * results.project.is_edited
    title, byline = escape(report_title(results, tr)), f"{tr(results.family.title)} · StatPR {VERSION}"
    parts = [Part(f"<h1>{title}</h1>{paragraph(byline)}{paragraph(edited, 'edited')}")]
    for index, (key, section) in enumerate(SECTIONS.items()):
        with stage(index, len(SECTIONS)):
            if key in sections:
                parts += _led_by(f"<h2>{escape(tr(section.title))}</h2>", getattr(report, key)())
    return parts


def _led_by(html: str, parts: Iterator[Part]) -> Iterator[Part]:
    """The parts, with this on the same page as the first, if there are any."""
    for first in islice(parts, 1):
        yield first._replace(html=html + first.html)
    yield from parts


class _Report:
    """A method for each of SECTIONS, which yields its parts."""

    def __init__(
        self, results: Results, captions: Mapping[str, str], setter: Typesetter, new: Predictions | None, checks: bool
    ) -> None:
        self.results, self.captions, self.setter, self.new, self.has_checks = results, captions, setter, new, checks
        self.tr, self.tables = setter.tr, AnalysisTables(results, setter.tr, PRINTED_FEATURES)

    def _named(self, *names: str) -> Iterator[Part]:
        """Those of these tables that apply. A name also stands for its tables of each class."""
        found = [[key for key in self.tables if key.partition(":")[0] == name] for name in names]
        yield from self.setter.parts(self._table(key) for keys in found for key in keys[:PRINTED_CLASSES])
        if any(len(keys) > PRINTED_CLASSES for keys in found):
            text = phrase("The workbook has this table for the other classes too.")
            yield Part(paragraph(self.tr(text)))

    def _table(self, name: str) -> ResultTable:
        table = self.tables[name]
        if name == "standardized_coefficients":
            table = replace(table, rows=table.rows[:-1])  # its constants are 0
        if name == "loadings" and len(table.rows) == PRINTED_FEATURES:
            listed_first = self.tr(phrase("The first {n:,} are listed.")).format(n=PRINTED_FEATURES)
            table = replace(table, caption=paragraph_of([table.caption, listed_first]))
        if name in BY_AXIS and len(table.columns) > PRINTED_AXES:
            cut = self.tr(phrase("The first {shown} of {total} axes are shown."))
            caption = paragraph_of([table.caption, cut.format(shown=PRINTED_AXES, total=len(table.columns))])
            return replace(table, columns=table.columns[:PRINTED_AXES], caption=caption)
        return table

    def _figures(self, section: str, remark: str = "") -> Iterator[Part]:
        if names := tuple(name for name in OWN_FIGURES[section] if name in self.captions):
            yield Part("", names, paragraph(paragraph_of([*(self.captions[name] for name in names), remark])))

    def summary(self) -> Iterator[Part]:
        yield Part(bullets(findings(self.tables, with_checks=self.has_checks)))

    def methods(self) -> Iterator[Part]:
        yield Part(paragraph(methods_paragraph(self.results, self.tr), "prose"))
        notes = [note.worded(self.tr) for note in self.results.notes if note.code != "edited"]
        if isinstance(data := self.results.project.data, Loaded):
            roles = data.roles
            used = {*roles.features, roles.counts, roles.label, roles.row_id, roles.group, roles.split}
            if unused := [column.name for column in data.table.columns if column.name not in used]:
                notes.append(
                    self.tr(phrase("Columns left out: {names}.")).format(names=listed(unused, 20).worded(self.tr))
                )
        if notes:
            yield Part(heading(self.tr(phrase("Notes"))) + paragraph(paragraph_of(notes)))

    def rates(self) -> Iterator[Part]:
        if "binary" in self.tables:
            yield from self._named("accuracy", "binary")
            yield from self._named("intervals", "confusion")
        else:
            yield from self.setter.parts([self.tables["accuracy"], *self._intervals(), self.tables["confusion"]])
        yield from self._named("rates", "rates_at_priors")
        yield from self._named("losses", "repeats", "permutation")
        if "comparison" in self.tables:
            # A procedure's title is too long for a cell, so the table has only its number.
            table = self.tables["comparison"]
            numbered = replace(table, rows=[title.partition(" ")[0] for title in table.rows])
            yield Part(self.setter.html(numbered) + "".join(map(paragraph, table.rows)))

    def _intervals(self) -> tuple[ResultTable, ResultTable]:
        """The intervals where there is no positive class: those of the whole, and a line for each class."""
        table, names = self.tables["intervals"], self.results.dataset.names
        count, bounds = len(names), table.columns[1:]
        own = slice(2, 2 + 2 * count)  # the recalls, and then the AUCs
        rows, cells = list(table.rows), list(table.cells)
        figures = [recall + auc for recall, auc in zip(cells[own][:count], cells[own][count:], strict=True)]
        del rows[own], cells[own]
        columns = [self.tr(RATES["recall"][0]), *bounds, "AUC", *bounds]
        each = ResultTable(self.tr(phrase("Intervals of each class")), names, columns, figures, number_format=".3f")
        return replace(table, rows=rows, cells=cells), each

    def roc(self) -> Iterator[Part]:
        yield from self._figures("roc")
        if self.results.family.has_posteriors and "calibration" not in self.captions:
            brier = printed(calibration(self.tables.rates.rows, positive_class(self.results)).brier, ".3f", self.tr)
            yield Part(paragraph(self.tr(phrase("The posteriors have a Brier score of {value}.")).format(value=brier)))

    def variables(self) -> Iterator[Part]:
        yield from self._named("ranking", "stepwise", "stepwise_in", "loadings", "log_odds")
        text = phrase(
            "The axes below are those of Fisher's discriminant on the training rows, whatever the classifier."
        )
        yield from _led_by(paragraph(self.tr(text), "prose"), self._named("eigenvalues", "wilks"))
        yield from self._named("standardized_coefficients", "structure")
        remark = phrase("These axes follow the model's steps and shrinkage, so they differ from those of the tables.")
        differs = has_fitted_steps(self.results) or self.results.shrunk_fisher is not self.results.fisher
        yield from self._figures("variables", self.tr(remark) * differs)

    def assumptions(self) -> Iterator[Part]:
        checks = self.tables.assumptions
        *found, remark = checks.sentences(self.tr)
        yield Part(bullets(found) + paragraph(remark))
        yield from self.setter.parts(checks.printed_tables(self.tr))

    def misclassified(self) -> Iterator[Part]:
        table = self.tables["misclassified"]
        if table.rows:
            yield Part(self.setter.html(replace(table, title=self.results.validation_title.worded(self.tr))))
        else:
            yield Part(paragraph(self.tr(phrase("No row was misclassified.")), "prose"))

    def predictions(self) -> Iterator[Part]:
        if self.new:
            tables = new_samples_table(self.new, self.tr, PRINTED_SAMPLES), predicted_counts_table(self.new, self.tr)
            yield from self.setter.parts(tables)

    def appendix(self) -> Iterator[Part]:
        rounded = phrase("These figures are rounded. To compute with the coefficients, take them from the workbook.")
        yield from _led_by(paragraph(self.tr(rounded)), self._named("means", "deviations"))
        yield from self._named("raw_coefficients", "classification", "centroids", "distances")
        yield from self._matrices("pooled_covariance")

    def matrices(self) -> Iterator[Part]:
        yield from self._matrices("class_covariance", "within", "between")

    def _matrices(self, *names: str) -> Iterator[Part]:
        if self.results.sample.n_features <= PRINTED_IN_MATRIX:
            yield from self._named(*names)
        else:
            text = phrase("Covariance and scatter matrices are shown for up to {count} features.")
            yield Part(paragraph(self.tr(text).format(count=PRINTED_IN_MATRIX)))

    def plots(self) -> Iterator[Part]:
        for title, caption in self.captions.items():
            if not any(title in names for names in OWN_FIGURES.values()):
                yield Part(heading(title), (title,), paragraph(caption))
