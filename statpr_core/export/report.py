"""A report's words and tables, as HTML that a browser and Qt's simpler engine both lay out."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from statpr_core.analysis.features.reported import feature_tables
from statpr_core.analysis.roc import aucs
from statpr_core.base.messages import Translate, listed, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.losses import loss_table
from statpr_core.evaluation.result_table import ResultTable, cell_text
from statpr_core.evaluation.results import Results
from statpr_core.export.performance_tables import performance_tables
from statpr_core.maths.metrics import BINARY_RATES, RATES
from statpr_core.models.choice_titles import CHOICE_TITLES
from statpr_core.models.procedure import parameters_in_force
from statpr_core.models.steps.registry import STEPS
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Loaded
from statpr_core.state.settings import PRIOR_RULES, SPACES, VALIDATIONS, Value
from statpr_core.version import VERSION
from statpr_core.working.assumptions.checks import Assumptions
from statpr_core.working.casewise_table import printed_cases
from statpr_core.working.copying import text_width
from statpr_core.working.tables import PRINTED_IN_MATRIX, printed_tables

LINE_LETTERS = 100  # a wider table goes on below, so that it fits a page
MOST_NAMED = 100  # columns, in a list of them

Fact = tuple[str, str]  # a phrase, and its value in the reader's language

STYLE = """
body { color: #1f2733; background: #ffffff; }
h1 { font-size: 24px; }
h2 { font-size: 18px; margin-top: 24px; color: #1769c4; }
h3 { font-size: 13px; margin-top: 16px; margin-bottom: 4px; }
table { border-collapse: collapse; margin-bottom: 6px; }
th, td { padding: 3px 8px; border-bottom: 1px solid #d3d8df; }
th { background-color: #f2f4f7; font-weight: normal; }
.caption { color: #616b7a; margin-top: 0; }
.edited { color: #b3361f; font-weight: bold; }
"""
_SCREEN = "body { font: 14px/1.45 sans-serif; max-width: 760px; margin: 2em auto; padding: 0 1em; }"


class Part(NamedTuple):
    """A section of a report that is best kept on one page."""

    html: str
    figure: str = ""  # the title of one that follows the text


def report_title(results: Results, tr: Translate = str) -> str:
    return tr(phrase("StatPR report: {name}")).format(name=results.project.data.name)


def report_page(results: Results, body: str, language: str, tr: Translate = str) -> str:
    """The report as one self-contained HTML file."""
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(language)}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(report_title(results, tr))}</title>"
        f"<style>{STYLE}{_SCREEN} img {{ max-width: 100%; height: auto; }}</style></head>\n"
        f"<body>\n{body}\n</body></html>\n"
    )


def report_parts(results: Results, figures: Sequence[str], tr: Translate = str) -> list[Part]:
    """The sections of the report. `figures` are titles."""
    edited = tr(phrase("The data was edited, and differs from its source."))
    notes = [f"<li>{escape(note.worded(tr))}</li>" for note in results.notes if note.code != "edited"]
    tables, matrices = printed_tables(results, tr)
    cut = tr(phrase("Covariance and scatter matrices are shown for up to {count} features."))
    losses = [] if results.rule.losses is None else _table(loss_table(results, tr), tr)
    sections = {
        phrase("Data"): [_facts(_data(results, tr), tr), *_table(_classes(results, tr), tr)],
        phrase("Notes"): [Part(f"<ul>{''.join(notes)}</ul>")] if notes else [],
        phrase("Settings"): [_facts(_settings(results, tr), tr), *losses],
        phrase("Metrics"): list(_metrics(results, tr)),
        phrase("Figures"): [Part(f"<h3>{escape(title)}</h3>", title) for title in figures],
        phrase("Features"): [part for result in feature_tables(results, tr) for part in _table(result, tr)],
        phrase("Tables"): [
            *(part for result in tables for part in _table(result, tr)),
            *([] if matrices else [Part(_paragraph(cut.format(count=PRINTED_IN_MATRIX)))]),
        ],
        phrase("Assumptions"): list(_assumptions(results, tr)),
        phrase("Casewise statistics"): _table(printed_cases(results, tr), tr),
        phrase("Conventions"): [_facts(_conventions(results, tr), tr)],
    }
    warning = _paragraph(edited, "edited") if results.project.is_edited else ""
    parts = [Part(f"<h1>{escape(report_title(results, tr))}</h1>{warning}")]
    for title, content in sections.items():
        if content:
            parts += [Part(f"<h2>{escape(tr(title))}</h2>{content[0].html}", content[0].figure), *content[1:]]
    return parts


def _yes_or_no(truth: bool, tr: Translate) -> str:
    return tr(phrase("Yes") if truth else phrase("No"))


def _data(results: Results, tr: Translate) -> Iterator[Fact]:
    project, data, rows = results.project, results.project.data, results.dataset.rows
    none = tr(phrase("None"))
    yield phrase("Source"), data.name if isinstance(data, Loaded) else tr(phrase("Generated from the seed"))
    yield phrase("Edited"), _yes_or_no(project.is_edited, tr)
    yield phrase("Rows used"), f"{len(rows):,}"
    yield phrase("Features"), listed(rows.features, MOST_NAMED)
    if isinstance(data, Loaded):
        used = {*data.roles.features, data.roles.counts, data.roles.label, data.roles.row_id, data.roles.group}
        yield phrase("Class column"), data.roles.label or none
        yield from [(phrase("Group"), data.roles.group)] if data.roles.group else []
        yield from [(phrase("Test file"), data.test.name)] if data.test and rows.splitter.uses_test_file else []
        yield phrase("Rows left out for a missing value"), f"{rows.dropped:,}"
        yield phrase("Rows excluded by hand"), f"{len(data.excluded):,}"
        unused = [column.name for column in data.table.columns if column.name not in used]
        yield phrase("Columns left out"), listed(unused, MOST_NAMED) or none
    yield phrase("Classes left out"), listed([c.name for c in project.classes if c.key not in rows.keys], 100) or none


def _classes(results: Results, tr: Translate) -> ResultTable:
    counts = [own.stop - own.start for own in results.dataset.rows.slices]
    cells = list(zip(counts, map(int, results.sample.counts), results.priors.tolist(), strict=True))
    columns = [tr(phrase("Rows")), tr(phrase("Training rows")), tr(phrase("Prior"))]
    return ResultTable(tr(phrase("Classes")), results.dataset.names, columns, cells)


def _settings(results: Results, tr: Translate) -> Iterator[Fact]:
    project, model = results.project, results.project.model
    yield phrase("Model"), tr(results.family.title)
    for parameter in parameters_in_force(model):
        value, chosen = parameter.read(model), results.procedure.chosen.get(parameter.name)
        if value is None and chosen is not None:
            yield parameter.title, tr(phrase("{value}, chosen automatically")).format(value=cell_text(chosen))
        elif value is None:
            yield parameter.title, tr(phrase("Automatic"))
        else:
            yield parameter.title, _value_text(value, tr)
    yield phrase("Space"), tr(SPACES[space_of(model)])
    yield phrase("ZCA whitening"), _yes_or_no(model.zca, tr)
    yield phrase("Whiten within classes"), _yes_or_no(model.whiten_within, tr)
    yield phrase("Priors"), tr(PRIOR_RULES[project.priors])
    reject = project.decision.reject_below
    yield phrase("Reject below a posterior of"), cell_text(reject) if reject else tr(phrase("Never"))
    yield phrase("Validation"), tr(VALIDATIONS[results.project.validation.method])
    yield phrase("Seed"), str(project.seed)
    yield phrase("Program"), f"StatPR {VERSION}"


def _value_text(value: Value, tr: Translate) -> str:
    """A parameter's value in the window's words. That of a chain of steps has several parts."""
    titles = CHOICE_TITLES | {name: member.title for kind in STEPS for name, member in kind.members.items()}
    return " → ".join(tr(titles.get(part, part)) for part in cell_text(value).split(","))


def _conventions(results: Results, tr: Translate) -> Iterator[Fact]:
    yield phrase("Divisor of a class covariance"), "n − 1" if results.project.model.ddof else "n"
    yield phrase("Divisor of the pooled covariance"), "N − K" if results.project.model.ddof else "N"
    yield phrase("Confusion matrix"), tr(phrase("Rows actual, columns predicted"))
    yield phrase("Held out"), tr(phrase("Each row is classified by a model that was learnt without it."))
    yield phrase("Ellipses"), tr(phrase("Two standard deviations from the mean."))
    yield from (RATES | BINARY_RATES).values()


def _metrics(results: Results, tr: Translate) -> Iterator[Part]:
    for table in performance_tables(results, tr):
        yield from _table(table, tr)
    areas = aucs(results)
    title_of_areas = tr(phrase("Area under the ROC curve: {rows}")).format(rows=results.validation_title.worded(tr))
    yield from _table(
        ResultTable(title_of_areas, list(areas), ["AUC"], [[area] for area in areas.values()], "", "", ".4f"), tr
    )


def _assumptions(results: Results, tr: Translate) -> Iterator[Part]:
    assumptions = Assumptions(results)
    *findings, remark = assumptions.sentences(tr)
    yield Part(f"<ul>{''.join(f'<li>{escape(text)}</li>' for text in findings)}</ul>{_paragraph(remark)}")
    for table in assumptions.printed_tables(tr):
        yield from _table(table, tr)


def _paragraph(text: str, kind: str = "caption") -> str:
    return f'<p class="{kind}">{escape(text)}</p>' if text else ""


def _facts(facts: Iterator[Fact], tr: Translate) -> Part:
    rows = [f'<tr><th align="left" nowrap>{escape(tr(name))}</th><td>{escape(text)}</td></tr>' for name, text in facts]
    return Part("\n".join(["<table>", *rows, "</table>"]))


def _letters(texts: Sequence[str]) -> int:
    """The width of a column, with its padding. Its heading may wrap."""
    texts = [*texts[0].split(" "), *texts[1:]]
    return 3 + max(map(text_width, texts))


def _table(result: ResultTable, tr: Translate) -> list[Part]:
    checkpoint()
    names = [result.corner, *result.rows]
    room = max(LINE_LETTERS - _letters(names), LINE_LETTERS // 2)
    blocks: list[list[list[str]]] = [[]]
    for c, name in enumerate(result.columns):
        column = [name, *(result.text(r, c, tr) for r in range(len(result.rows)))]
        if blocks[-1] and sum(map(_letters, [*blocks[-1], column])) > room:
            blocks.append([])
        blocks[-1].append(column)
    tables = [_grid(names, columns) for columns in blocks]
    if result.title:
        tables[0] = f"<h3>{escape(result.title)}</h3>\n{tables[0]}"
    tables[-1] += _paragraph(result.caption)
    return [Part(table) for table in tables]


def _grid(names: list[str], columns: list[list[str]]) -> str:
    def line(cells: tuple[str, ...], tag: str) -> str:
        rest = "".join(f'<{tag} align="right">{escape(cell)}</{tag}>' for cell in cells[1:])
        return f'<tr><th align="left">{escape(cells[0])}</th>{rest}</tr>\n'

    head, *rows = zip(names, *columns, strict=True)
    return f"<table><thead>{line(head, 'th')}</thead>\n{''.join(line(row, 'td') for row in rows)}</table>"
