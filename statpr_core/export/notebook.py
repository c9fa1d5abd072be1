"""An analysis as a piece of HTML, for a notebook's output cell. All text is escaped."""

from collections.abc import Sequence
from html import escape

from statpr_core.base.messages import Problem
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.export.named_tables import AnalysisTables

OPEN = ("intervals", "confusion")  # the others are folded away
MOST_FEATURES = 15
MOST_LINES = 40


def notebook_html(results: Results, headline: Sequence[str]) -> str:
    """The headline, and each table under its title and its name."""
    tables = AnalysisTables(results, most=MOST_FEATURES)
    parts = ["<p>" + "<br>".join(map(escape, headline)) + "</p>"]
    for name in sorted(tables, key=lambda name: name not in OPEN):
        try:
            title, body = tables[name].title, _table(tables[name])
        except Problem as problem:
            title, body = "", f"<p>{escape(str(problem))}</p>"
        summary = f'<summary style="display: list-item">{escape(title)} <code>{escape(name)}</code></summary>'
        parts.append(f"<details{' open' * (name in OPEN)}>{summary}{body}</details>")
    # The classes keep MathJax from taking the text between two dollar signs for a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _table(table: ResultTable) -> str:
    columns = range(min(len(table.columns), MOST_LINES))
    lines = ["".join(f"<th>{escape(name)}</th>" for name in (table.corner, *table.columns[:MOST_LINES]))]
    for r, name in enumerate(table.rows[:MOST_LINES]):
        lines.append(f"<th>{escape(name)}</th>" + "".join(f"<td>{escape(table.text(r, c))}</td>" for c in columns))
    is_cut = max(len(table.rows), len(table.columns)) > MOST_LINES
    caption = f"Only the first {MOST_LINES} rows and columns are shown. " * is_cut + table.caption
    head, *body = (f"<tr>{line}</tr>" for line in lines)
    return f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table><p><small>{escape(caption)}</small></p>"
