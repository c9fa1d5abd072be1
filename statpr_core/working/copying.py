"""A result table as text to paste elsewhere."""

import csv
import io
import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from unicodedata import east_asian_width

from statpr_core.base.messages import Translate
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.result_table import EVERY_DIGIT, ResultTable, inert

_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\n": " ", "\r": " "}
    # A bracket or a star at the start of a line would be read as an argument of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
    | {
        character: f"${command}$"
        for character, command in {
            **{character: character for character in "<>|"},
            **{"−": "-", "×": r"\times", "·": r"\cdot", "→": r"\rightarrow", "↓": r"\downarrow", "′": "'"},
            **{"²": "^2", "ᵀ": "^T", "½": r"\frac12", "…": r"\ldots", "√": r"\surd", "π": r"\pi"},
            **{"Σ": r"\Sigma", "Λ": r"\Lambda", "λ": r"\lambda", "μ": r"\mu", "σ": r"\sigma", "χ": r"\chi"},
        }.items()
    }
    | {"“": "``", "”": "''"}
)


def latex_escaped(text: str) -> str:
    """Text escaped for LaTeX's text mode."""
    return text.translate(_LATEX).replace("\\$$", "\\${}$").replace("$$", "")


def latex_number(text: str) -> str:
    """A formatted number for maths mode: 1.5e-07 becomes 1.5 \\times 10^{-7}."""
    text = re.sub(r"e([-+]\d+)$", lambda found: rf" \times 10^{{{int(found[1])}}}", text)
    return text.replace("inf", "∞").replace("∞", r"\infty").replace("%", r"\%")


def _lines(table: ResultTable, translate: Translate) -> Iterator[list[tuple[str, bool]]]:
    """Line by line: each cell's text, and whether it is a number."""
    yield [(name, False) for name in (table.corner, *table.columns)]
    for r, name in enumerate(table.rows):
        checkpoint(r / len(table.rows))
        numbers = [not isinstance(cell, str) and cell == cell for cell in table.cells[r]]
        yield [(name, False), *((table.text(r, c, translate), each) for c, each in enumerate(numbers))]


def tab_separated(table: ResultTable, translate: Translate = str) -> str:
    """The headings and cells, as a spreadsheet pastes them, with every digit."""
    out, table = io.StringIO(), replace(table, number_format=EVERY_DIGIT)
    lines = ([text if is_number else inert(text) for text, is_number in line] for line in _lines(table, translate))
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(lines)
    return out.getvalue()


def latex_table(table: ResultTable, translate: Translate = str) -> str:
    """A table with its caption, which needs no package."""
    heading, *body = (
        " & ".join(f"${latex_number(text)}$" if is_number else latex_escaped(text) for text, is_number in line) + r" \\"
        for line in _lines(table, translate)
    )
    caption = latex_escaped(f"{table.title}. {table.caption}" if table.caption else table.title)
    tabular = [rf"\begin{{tabular}}{{l{'r' * len(table.columns)}}}", r"\hline", heading, r"\hline", *body, r"\hline"]
    lines = [r"\begin{table}", r"\centering", rf"\caption{{{caption}}}", *tabular, r"\end{tabular}", r"\end{table}"]
    return "\n".join(lines) + "\n"


def aligned(table: ResultTable, translate: Translate = str) -> str:
    """The cells in columns, with the caption below."""
    lines = [[text for text, _ in line] for line in _lines(table, translate)]
    widths = [max(map(text_width, column)) for column in zip(*lines, strict=True)]
    padded = [[" " * (w - text_width(cell)) + cell for cell, w in zip(line, widths, strict=True)] for line in lines]
    return textwrap.indent("\n".join([*map("  ".join, padded), *textwrap.wrap(table.caption, 100)]), "  ")


def text_width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
