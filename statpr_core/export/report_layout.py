"""A report's tables as HTML that fits an A4 page, and that a browser and Qt's simpler engine both lay out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import NamedTuple

from statpr_core.base.messages import Translate, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.export.prose import paragraph_of, printed
from statpr_core.working.copying import text_width

PAGE_WIDTH = 654  # pixels of a 96th of an inch, between the margins
GUTTER = 18  # between two tables side by side
BODY_SIZE = 11  # pixels
PADDINGS = {11: 6, 10: 4, 9: 3, 8: 2}  # each side of a cell, for each size of type that a table may be set in
MOST_ROWS, MOST_COLUMNS = 40, 30
NAME_LETTERS, CELL_LETTERS = 44, 24  # beyond these, a row's name and any other text lose their middle
WHOLE = {"n", "d", "df", "df1", "df2"}  # the headings of counts that may be held as floats

Measure = Callable[[str], float]  # a text's width, in sizes of its type


def _style(scale: float) -> str:
    sizes = "\n".join(
        f".s{size} td, .s{size} th {{ font-size: {size * scale:.0f}px; padding: 1px {padding * scale:.0f}px; }}"
        for size, padding in PADDINGS.items()
    )
    return f"""
body {{ color: #1f2733; background: #ffffff; }}
h1 {{ font-size: {20 * scale:.0f}px; margin: 0; }}
h2 {{ font-size: {15 * scale:.0f}px; margin-top: {20 * scale:.0f}px; margin-bottom: 6px; color: #1769c4; }}
h3 {{ font-size: {11 * scale:.0f}px; margin-top: 6px; margin-bottom: 3px; }}
p, ul {{ margin-top: 2px; margin-bottom: 2px; }}
.grid {{ border-collapse: collapse; }}
.grid td, .grid th {{ border-bottom: 1px solid #d3d8df; white-space: nowrap; font-weight: normal; }}
.grid .head {{ background-color: #eef1f5; }}
.caption {{ color: #555f6e; font-size: {9 * scale:.0f}px; }}
.edited {{ color: #b3361f; font-weight: bold; }}
{sizes}
"""


PAPER_STYLE = _style(1) + ".prose, li { line-height: 115%; } ul { margin-left: -24px; }"
SCREEN_STYLE = (
    _style(1.3)
    + "body { font: 14px/1.5 system-ui, sans-serif; max-width: 860px; margin: 2em auto; padding: 0 1em; }"
    + "section { overflow-x: auto; margin-bottom: 14px; } img { width: 100%; height: auto; }"
    + ".pair { width: 100%; border-collapse: collapse; } @media print { section { break-inside: avoid; } }"
)


class Part(NamedTuple):
    """A piece of a report that is best kept on one page."""

    html: str
    figure: str = ""  # the name of one that follows the text
    below: str = ""  # HTML under the figure


class Block(NamedTuple):
    """A table with its title and caption."""

    html: str
    width: float


def paragraph(text: str, kind: str = "caption") -> str:
    return f'<p class="{kind}">{escape(text)}</p>' if text else ""


def bullets(texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return items and f"<ul>{items}</ul>"


def estimated_width(text: str) -> float:
    """A `Measure` that needs no font."""
    return 0.64 * text_width(text)


def shortened(text: str, most: int) -> str:
    """On one line, and without its middle if it is long: names tend to differ at their ends."""
    text = " ".join(text.split())
    if (width := text_width(text)) <= most:
        return text
    kept = max(len(text) * most // width // 2, 2)
    return f"{text[:kept]}…{text[-kept + 1 :]}"


@dataclass(frozen=True)
class _Column:
    heading: tuple[str, ...]  # its lines
    cells: list[str]
    is_text: bool
    widest: float  # of the cells


class Typesetter:
    """Sets tables so that none wraps or is wider than the page."""

    def __init__(self, tr: Translate = str, measure: Measure = estimated_width) -> None:
        self.tr, self.measure = tr, measure

    def parts(self, tables: Iterable[ResultTable]) -> Iterator[Part]:
        """The tables in their order. Two in a row that are narrow enough stand side by side."""
        waiting: Block | None = None
        for table in tables:
            block = self.block(table)
            if waiting and (spare := PAGE_WIDTH - GUTTER - waiting.width - block.width) >= 0:
                half = (PAGE_WIDTH - GUTTER) / 2
                left = min(max(half, waiting.width), waiting.width + spare)
                yield Part(
                    '<table class="pair" width="100%" cellspacing="0" cellpadding="0"><tr>'
                    f'<td valign="top" width="{left / PAGE_WIDTH:.1%}">{waiting.html}</td>'
                    f'<td width="{GUTTER / PAGE_WIDTH:.1%}"></td>'
                    f'<td valign="top" width="{1 - (left + GUTTER) / PAGE_WIDTH:.1%}">{block.html}</td></tr></table>'
                )
                waiting = None
            else:
                yield from [Part(waiting.html)] if waiting else []
                waiting = block
        yield from [Part(waiting.html)] if waiting else []

    def block(self, table: ResultTable) -> Block:
        """In the largest type that fits. Only if the smallest does not are the last columns left out."""
        checkpoint()
        n_rows, n_columns = min(len(table.rows), MOST_ROWS), min(len(table.columns), MOST_COLUMNS)
        names = [shortened(name, NAME_LETTERS) for name in table.rows[:n_rows]]
        cells = [table.cells[r] for r in range(n_rows)]
        columns = [self._column(table, c, [row[c] for row in cells]) for c in range(n_columns)]
        first = self._text_column(table.corner, names)
        forms = [[first, *columns], [*map(self._with_broken_heading, (first, *columns))]]
        if list(table.columns[:n_rows]) == list(table.rows[:n_rows])[: len(table.columns)]:
            # The columns of a square table can go by their rows' numbers.
            numbered = self._text_column(table.corner, [f"({r}) {name}" for r, name in enumerate(names, 1)])
            headed = [replace(each, heading=(f"({c + 1})",)) if c < n_rows else each for c, each in enumerate(columns)]
            forms.append([self._with_broken_heading(numbered), *headed])
        sizes = list(PADDINGS)
        trials = [(form, size) for some in (sizes[:2], sizes[2:3], sizes[3:]) for form in forms for size in some]
        form, size = next((each for each in trials if self._width(*each) <= PAGE_WIDTH), trials[-1])
        while self._width(form, size) > PAGE_WIDTH and len(form) > 2:
            form = form[:-1]
        sentences = [table.caption]
        if n_rows < len(table.rows):
            text = phrase("The first {shown:,} of {total:,} rows are shown; the workbook has them all.")
            sentences.append(self.tr(text).format(shown=n_rows, total=len(table.rows)))
        if len(form) <= len(table.columns):
            text = phrase("The first {shown:,} of {total:,} columns are shown; the workbook has them all.")
            sentences.append(self.tr(text).format(shown=len(form) - 1, total=len(table.columns)))
        title = f"<h3>{escape(table.title)}</h3>\n" if table.title else ""
        html = title + _grid(form, size) + paragraph(paragraph_of(sentences))
        return Block(html, max(self._width(form, size), PAGE_WIDTH / 3))  # a caption needs some room too

    def _column(self, table: ResultTable, index: int, cells: Sequence[object]) -> _Column:
        if all(isinstance(cell, str) for cell in cells):
            return self._text_column(table.columns[index], [shortened(str(cell), CELL_LETTERS) for cell in cells])
        if table.columns[index] in WHOLE:
            cells = [round(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in cells]
        texts = [printed(cell, table.number_format, self.tr) for cell in cells]
        return replace(self._text_column(table.columns[index], texts), is_text=False)

    def _text_column(self, heading: str, cells: list[str]) -> _Column:
        return _Column((shortened(heading, CELL_LETTERS + 4),), cells, True, max(map(self.measure, cells), default=0))

    def _with_broken_heading(self, column: _Column) -> _Column:
        """On two lines, if it has a space and is wider than its cells."""
        words = column.heading[0].split(" ")
        if len(words) < 2 or self.measure(column.heading[0]) <= column.widest:
            return column
        breaks = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        return replace(column, heading=min(breaks, key=lambda lines: max(map(self.measure, lines))))

    def _width(self, columns: Sequence[_Column], size: int) -> float:
        widths = [max(each.widest, *map(self.measure, each.heading)) for each in columns]
        return sum(width * size + 2 * PADDINGS[size] + 1.5 for width in widths)


def _grid(columns: Sequence[_Column], size: int) -> str:
    sides = ["left" if each.is_text else "right" for each in columns]
    head = "".join(
        f'<th class="head" align="{side}" valign="bottom">{"<br>".join(map(escape, each.heading))}</th>'
        for each, side in zip(columns, sides, strict=True)
    )
    lines = [
        f'<tr><th align="left">{escape(name)}</th>'
        + "".join(f'<td align="{side}">{escape(cell)}</td>' for cell, side in zip(cells, sides[1:], strict=True))
        + "</tr>\n"
        for name, *cells in zip(*(each.cells for each in columns), strict=True)
    ]
    return f'<table class="grid s{size}"><thead><tr>{head}</tr></thead>\n{"".join(lines)}</table>'
