"""A report's words and tables, as HTML that a browser and Qt's simpler engine both lay out."""

from collections.abc import Iterator, Sequence
from html import escape

from statpr_core.evaluate import Results
from statpr_core.losses import loss_sheet
from statpr_core.messages import Translate, listed, phrase
from statpr_core.metrics import RATES
from statpr_core.model import space_of
from statpr_core.progress import checkpoint
from statpr_core.project import Loaded
from statpr_core.roc import aucs
from statpr_core.settings import PRIOR_RULES, SPACES, VALIDATIONS
from statpr_core.sheets import TRAINING, Sheet, cell_text, confusion_sheet, rates_sheet
from statpr_core.version import VERSION
from statpr_core.working.tables import all_tables

MOST_LISTED = 50  # features in a table
MOST_IN_MATRIX = 15  # features
MOST_COLUMNS = 7  # a wider table goes on below, so that it fits a page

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


def report_title(results: Results, tr: Translate = str) -> str:
    return tr(phrase("StatPR report: {name}")).format(name=results.project.data.name)


def report_page(results: Results, body: str, language: str, tr: Translate = str) -> str:
    """One file that asks for nothing else."""
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(language)}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(report_title(results, tr))}</title>"
        f"<style>{STYLE}{_SCREEN} img {{ max-width: 100%; height: auto; }}</style></head>\n"
        f"<body>\n{body}\n</body></html>\n"
    )


def report_body(results: Results, figures: Sequence[tuple[str, str]], tr: Translate = str) -> str:
    """Each figure is a title, and the HTML that shows it."""
    edited = tr(phrase("The data was edited, and differs from its source."))
    notes = [f"<li>{escape(note.worded(tr))}</li>" for note in results.notes if note.code != "edited"]
    matrices = results.sample.width <= MOST_IN_MATRIX
    tables = all_tables(results, tr, most=MOST_LISTED, matrices=matrices)
    cut = tr(phrase("Covariance and scatter matrices are shown for up to {count} features."))
    losses = [] if results.rule.losses is None else [_table(loss_sheet(results, tr), tr)]
    sections = {
        phrase("Data"): [_facts(_data(results, tr), tr), _table(_classes(results, tr), tr)],
        phrase("Notes"): ["<ul>", *notes, "</ul>"] if notes else [],
        phrase("Settings"): [_facts(_settings(results, tr), tr), *losses],
        phrase("Metrics"): list(_metrics(results, tr)),
        phrase("Figures"): [f"<h3>{escape(title)}</h3><p>{markup}</p>" for title, markup in figures],
        phrase("Tables"): [
            *(_table(sheet, tr) for sheet in tables),
            "" if matrices else _paragraph(cut.format(count=MOST_IN_MATRIX)),
        ],
        phrase("Conventions"): [_facts(_conventions(results, tr), tr)],
    }
    parts = [f"<h1>{escape(report_title(results, tr))}</h1>"]
    parts += [_paragraph(edited, "edited")] * results.project.is_edited
    for title, content in sections.items():
        parts += [f"<h2>{escape(tr(title))}</h2>", *content] if content else []
    return "\n".join(parts)


def _yes_or_no(truth: bool, tr: Translate) -> str:
    return tr(phrase("Yes") if truth else phrase("No"))


def _data(results: Results, tr: Translate) -> Iterator[Fact]:
    project, data, rows = results.project, results.project.data, results.cloud.rows
    none = tr(phrase("None"))
    yield phrase("Source"), data.name if isinstance(data, Loaded) else tr(phrase("Generated from the seed"))
    yield phrase("Edited"), _yes_or_no(project.is_edited, tr)
    yield phrase("Rows used"), f"{len(rows):,}"
    yield phrase("Features"), listed(rows.features, 500)
    if isinstance(data, Loaded):
        used = {*data.features, data.roles.label, data.roles.row_id}
        yield phrase("Class column"), data.roles.label or none
        yield from [(phrase("Test file"), data.test.name)] if data.test and rows.method == "test" else []
        yield phrase("Rows left out for a missing value"), f"{rows.dropped:,}"
        yield phrase("Rows excluded by hand"), f"{len(data.excluded):,}"
        unused = [column.name for column in data.table.columns if column.name not in used]
        yield phrase("Columns left out"), listed(unused, 500) or none
    yield phrase("Classes left out"), listed([c.name for c in project.classes if c.key not in rows.keys], 100) or none


def _classes(results: Results, tr: Translate) -> Sheet:
    counts = [own.stop - own.start for own in results.cloud.rows.slices]
    cells = list(zip(counts, map(int, results.sample.counts), results.priors.tolist(), strict=True))
    columns = [tr(phrase("Rows")), tr(phrase("Training rows")), tr(phrase("Prior"))]
    return Sheet(tr(phrase("Classes")), results.cloud.names, columns, cells)


def _settings(results: Results, tr: Translate) -> Iterator[Fact]:
    project, model = results.project, results.project.model
    yield phrase("Model"), tr(results.family.title)
    for parameter in results.family.parameters:
        value, chosen = parameter.read(model), results.model.classifier.chosen.get(parameter.name)
        if value is None and chosen is not None:
            yield parameter.title, tr(phrase("{value}, chosen automatically")).format(value=cell_text(chosen))
        else:
            yield parameter.title, tr(phrase("Automatic")) if value is None else tr(cell_text(value))
    yield phrase("Space"), tr(SPACES[space_of(model)])
    yield phrase("ZCA whitening"), _yes_or_no(model.zca, tr)
    yield phrase("Whiten within classes"), _yes_or_no(model.whiten_within, tr)
    yield phrase("Priors"), tr(PRIOR_RULES[project.priors])
    reject = project.decision.reject_below
    yield phrase("Reject below a posterior of"), cell_text(reject) if reject else tr(phrase("Never"))
    yield phrase("Validation"), tr(VALIDATIONS[results.cloud.rows.method])
    yield phrase("Seed"), str(project.seed)
    yield phrase("Program"), f"StatPR {VERSION}"


def _conventions(results: Results, tr: Translate) -> Iterator[Fact]:
    yield phrase("Divisor of a class covariance"), "n − 1" if results.project.model.ddof else "n"
    yield phrase("Divisor of the pooled covariance"), "N − K" if results.project.model.ddof else "N"
    yield phrase("Confusion matrix"), tr(phrase("Rows actual, columns predicted"))
    yield phrase("Held out"), tr(phrase("Each row is classified by a model that was learnt without it."))
    yield phrase("Ellipses"), tr(phrase("Two standard deviations from the mean."))
    yield from RATES.values()


def _metrics(results: Results, tr: Translate) -> Iterator[str]:
    names, is_validated = results.cloud.names, results.cloud.rows.method != "train"
    scored = [(results.validation_title, results.held_out)] * is_validated + [(TRAINING, results.training)]
    columns = [tr(RATES[key][0]) for key in ("accuracy", "kappa")]
    cells = [[metrics.accuracy, metrics.kappa] for _, metrics in scored]
    yield _table(Sheet("", [title.worded(tr) for title, _ in scored], columns, cells, number_format=".4f"), tr)
    for title, metrics in scored:
        yield _table(confusion_sheet(title, metrics, names, tr), tr)
        yield _table(rates_sheet(title, metrics, names, tr), tr, titled=False)
    areas = aucs(results)
    title_of_areas = tr(phrase("Area under the ROC curve: {rows}")).format(rows=scored[0][0].worded(tr))
    yield _table(Sheet(title_of_areas, list(areas), ["AUC"], [[area] for area in areas.values()], "", "", ".4f"), tr)


def _paragraph(text: str, kind: str = "caption") -> str:
    return f'<p class="{kind}">{escape(text)}</p>' if text else ""


def _facts(facts: Iterator[Fact], tr: Translate) -> str:
    rows = [f'<tr><th align="left" nowrap>{escape(tr(name))}</th><td>{escape(text)}</td></tr>' for name, text in facts]
    return "\n".join(["<table>", *rows, "</table>"])


def _table(sheet: Sheet, tr: Translate, *, titled: bool = True) -> str:
    checkpoint()
    lines = [f"<h3>{escape(sheet.title)}</h3>"] if titled and sheet.title else []
    for start in range(0, len(sheet.columns), MOST_COLUMNS):
        columns = range(len(sheet.columns))[start : start + MOST_COLUMNS]
        heads = "".join(f'<th align="right">{escape(sheet.columns[c])}</th>' for c in columns)
        lines.append(f'<table><thead><tr><th align="left">{escape(sheet.corner)}</th>{heads}</tr></thead>')
        for r, name in enumerate(sheet.rows):
            cells = "".join(f'<td align="right" nowrap>{escape(sheet.text(r, c, tr))}</td>' for c in columns)
            lines.append(f'<tr><th align="left">{escape(name)}</th>{cells}</tr>')
        lines.append("</table>")
    return "\n".join([*lines, _paragraph(sheet.caption)])
