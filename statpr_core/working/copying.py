"""A sheet as text to paste elsewhere."""

import csv
import io
import re
import textwrap
from dataclasses import replace
from unicodedata import east_asian_width

from statpr_core.base.messages import Translate
from statpr_core.evaluation.result_table import ResultTable, inert

EVERY_DIGIT = ""  # the format that gives the shortest text which reads back as the same number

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
    """For LaTeX's text mode."""
    return text.translate(_LATEX).replace("\\$$", "\\${}$").replace("$$", "")


def latex_number(text: str) -> str:
    """A formatted number for maths mode: 1.5e-07 becomes 1.5 \\times 10^{-7}."""
    text = re.sub(r"e([-+]\d+)$", lambda found: rf" \times 10^{{{int(found[1])}}}", text)
    return text.replace("inf", r"\infty").replace("%", r"\%")


def _lines(sheet: ResultTable, translate: Translate) -> list[list[tuple[str, bool]]]:
    """Each cell's text, and whether it is a number."""
    lines = [[(name, False) for name in (sheet.corner, *sheet.columns)]]
    for r, name in enumerate(sheet.rows):
        numbers = [not isinstance(cell, str) and cell == cell for cell in sheet.cells[r]]
        lines.append([(name, False), *((sheet.text(r, c, translate), each) for c, each in enumerate(numbers))])
    return lines


def tab_separated(sheet: ResultTable, translate: Translate = str) -> str:
    """The headings and cells, as a spreadsheet pastes them, with every digit."""
    out, sheet = io.StringIO(), replace(sheet, number_format=EVERY_DIGIT)
    lines = ([text if is_number else inert(text) for text, is_number in line] for line in _lines(sheet, translate))
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(lines)
    return out.getvalue()


def latex_table(sheet: ResultTable, translate: Translate = str) -> str:
    """A table with its caption, which needs no package."""
    heading, *body = (
        " & ".join(f"${latex_number(text)}$" if is_number else latex_escaped(text) for text, is_number in line) + r" \\"
        for line in _lines(sheet, translate)
    )
    caption = latex_escaped(f"{sheet.title}. {sheet.caption}" if sheet.caption else sheet.title)
    tabular = [rf"\begin{{tabular}}{{l{'r' * len(sheet.columns)}}}", r"\hline", heading, r"\hline", *body, r"\hline"]
    lines = [r"\begin{table}", r"\centering", rf"\caption{{{caption}}}", *tabular, r"\end{tabular}", r"\end{table}"]
    return "\n".join(lines) + "\n"


def aligned(sheet: ResultTable, translate: Translate = str) -> str:
    """The cells in columns, with the caption below."""
    lines = [[text for text, _ in line] for line in _lines(sheet, translate)]
    widths = [max(map(text_width, column)) for column in zip(*lines, strict=True)]
    padded = [[" " * (w - text_width(cell)) + cell for cell, w in zip(line, widths, strict=True)] for line in lines]
    return textwrap.indent("\n".join([*map("  ".join, padded), *textwrap.wrap(sheet.caption, 100)]), "  ")


def text_width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
