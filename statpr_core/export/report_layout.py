"""A report's tables as HTML that fits an A4 page, and that a browser and Qt's simpler engine both lay out."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import NamedTuple

from statpr_core.base.messages import Translate, paragraph_of, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.export.prose import printed
from statpr_core.working.copying import text_width

PAGE_WIDTH = 654  # pixels of a 96th of an inch, between the margins
GUTTER = 18  # between two tables side by side
BODY_SIZE = 11  # pixels
PADDINGS = {11: 6, 10: 4, 9: 3, 8: 2}  # each side of a cell, for each size of type that a table may be set in
MOST_ROWS, MOST_COLUMNS = 40, 30
CELL_LETTERS = 28  # beyond these, a text loses its middle
# What is tried for a table, in turn: sizes of type, most digits, and the letters of a row's name.
FORMS = (((11, 10), 4, 44), ((10, 9), 3, 44), ((9, 8), 3, 22), ((8,), 3, 12))
PAIRED_SIZES = (11, 10)
WHOLE = {"n", "d", "df", "df1", "df2"}  # the headings of counts that may be held as floats
_FIGURES = re.compile(r"[\d,]+ / [\d,]+")  # text that stands among numbers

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


PAPER_STYLE = _style(1) + (
    ".prose, li { line-height: 16px; } .caption { line-height: 12px; } ul { margin-left: -24px; }"
    ".pair { margin-top: 5px; }"
)
SCREEN_STYLE = (
    _style(1.3)
    + "body { font: 14px/1.5 system-ui, sans-serif; max-width: 860px; margin: 2em auto; padding: 0 1em; }"
    + "section { overflow-x: auto; margin-bottom: 14px; } .figures { text-align: center; } img { height: auto; }"
    + ".pair { width: 100%; border-collapse: collapse; } @media print { section { break-inside: avoid; } }"
)


class Part(NamedTuple):
    """A piece of a report that is best kept on one page."""

    html: str
    figures: tuple[str, ...] = ()  # the names of those that follow the text, side by side
    below: str = ""  # HTML under them


def heading(title: str) -> str:
    return title and f"<h3>{escape(title)}</h3>\n"


def paragraph(text: str, kind: str = "caption") -> str:
    return f'<p class="{kind}">{escape(text)}</p>' if text else ""


def bullets(texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return items and f"<ul>{items}</ul>"


def estimated_width(text: str) -> float:
    """A `Measure` that needs no font."""
    return 0.64 * text_width(text)


def shortened(text: str, most: int) -> str:
    """A text on one line, and without its middle if it is long: names tend to differ at their ends."""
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
    cell_width: float  # in sizes of the type
    heading_width: float


@dataclass(frozen=True)
class _Grid:
    """A table as it is to be set. Its first column names the rows."""

    columns: Sequence[_Column]
    size: int
    title: str = ""
    caption: str = ""

    @property
    def width(self) -> float:
        widths = (max(each.cell_width, each.heading_width) for each in self.columns)
        return sum(width * self.size + 2 * PADDINGS[self.size] + 1 for width in widths)

    @property
    def html(self) -> str:
        sides = ["left" if each.is_text else "right" for each in self.columns]
        head = "".join(
            f'<th class="head" align="{side}" valign="bottom">{"<br>".join(map(escape, each.heading))}</th>'
            for each, side in zip(self.columns, sides, strict=True)
        )
        body = "".join(
            f'<tr><th align="left">{escape(name)}</th>'
            + "".join(f'<td align="{side}">{escape(cell)}</td>' for cell, side in zip(cells, sides[1:], strict=True))
            + "</tr>\n"
            for name, *cells in zip(*(each.cells for each in self.columns), strict=True)
        )
        table = f'<table class="grid s{self.size}"><thead><tr>{head}</tr></thead>\n{body}</table>'
        return heading(self.title) + table + paragraph(self.caption)


class Typesetter:
    """Sets tables so that none wraps or is wider than the page."""

    def __init__(self, tr: Translate = str, measure: Measure = estimated_width) -> None:
        self.tr, self.measure = tr, measure

    def parts(self, tables: Iterable[ResultTable]) -> Iterator[Part]:
        """The tables in their order. Two in a row that are narrow enough stand side by side."""
        waiting: _Grid | None = None
        for grid in map(self._grid, tables):
            if waiting and (pair := _side_by_side(waiting, grid)):
                yield Part(pair)
                waiting = None
            else:
                yield from [Part(waiting.html)] if waiting else []
                waiting = grid
        yield from [Part(waiting.html)] if waiting else []

    def html(self, table: ResultTable) -> str:
        return self._grid(table).html

    def _grid(self, table: ResultTable) -> _Grid:
        """A table in the first of its forms that fits the page. Only if none does are the last columns left out."""
        checkpoint()
        for grid in self._forms(table):
            if grid.width <= PAGE_WIDTH:
                break
        while grid.width > PAGE_WIDTH and len(grid.columns) > 2:
            grid = replace(grid, columns=grid.columns[:-1])
        sentences = [table.caption]
        if len(table.rows) > MOST_ROWS:
            text = phrase("The first {shown:,} of {total:,} rows are shown; the workbook has them all.")
            sentences.append(self.tr(text).format(shown=MOST_ROWS, total=len(table.rows)))
        if len(grid.columns) <= len(table.columns):
            text = phrase("The first {shown:,} of {total:,} columns are shown; the workbook has them all.")
            sentences.append(self.tr(text).format(shown=len(grid.columns) - 1, total=len(table.columns)))
        return replace(grid, title=table.title, caption=paragraph_of(sentences))

    def _forms(self, table: ResultTable) -> Iterator[_Grid]:
        """Ever narrower: headings on two lines or as numbers, smaller type, three digits, and shorter names."""
        rows = [table.cells[r] for r in range(min(len(table.rows), MOST_ROWS))]
        is_square = list(table.columns[: len(table.rows)]) == list(table.rows)
        for sizes, digits, letters in FORMS:
            names = [shortened(name, letters) for name in table.rows[: len(rows)]]
            columns = [
                self._column(shortened(title, min(letters + 6, CELL_LETTERS)), [row[c] for row in rows], table, digits)
                for c, title in enumerate(table.columns[:MOST_COLUMNS])
            ]
            plain = [self._text_column(shortened(table.corner, CELL_LETTERS), names), *columns]
            forms = [plain, [*map(self._with_broken_heading, plain)]]
            if is_square:
                first = self._text_column(plain[0].heading[0], [f"({r}) {name}" for r, name in enumerate(names, 1)])
                headed = [self._headed(each, f"({c})") for c, each in enumerate(columns[: len(names)], 1)]
                forms.append([self._with_broken_heading(first), *headed, *columns[len(names) :]])
            yield from (_Grid(form, size) for form in forms for size in sizes)

    def _column(self, heading: str, cells: Sequence[object], table: ResultTable, digits: int) -> _Column:
        if heading in WHOLE:
            cells = [round(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in cells]
        texts = [shortened(printed(cell, table.number_format, self.tr, digits), CELL_LETTERS) for cell in cells]
        is_text = all(isinstance(cell, str) and not _FIGURES.fullmatch(cell) for cell in cells if cell != "")
        return replace(self._text_column(heading, texts), is_text=is_text)

    def _text_column(self, heading: str, cells: list[str]) -> _Column:
        return _Column((heading,), cells, True, max(map(self.measure, cells), default=0), self.measure(heading))

    def _headed(self, column: _Column, *lines: str) -> _Column:
        return replace(column, heading=lines, heading_width=max(map(self.measure, lines)))

    def _with_broken_heading(self, column: _Column) -> _Column:
        """On two lines, if it has a space and is wider than its cells."""
        words = column.heading[0].split(" ")
        if len(words) < 2 or column.heading_width <= column.cell_width:
            return column
        broken = (self._headed(column, " ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
        return min(broken, key=lambda each: each.heading_width)


def _side_by_side(first: _Grid, second: _Grid) -> str:
    """Two tables in a row, if need be in smaller type; empty if they do not fit."""
    room = PAGE_WIDTH - GUTTER
    for size in PAIRED_SIZES:
        grids = [replace(each, size=min(size, each.size)) for each in (first, second)]
        left, right = (max(each.width, PAGE_WIDTH / 3) for each in grids)  # a caption needs some room too
        if left + right <= room:
            left = min(max(room / 2, left), room - right)
            cells = zip((left, GUTTER, room - left), (grids[0].html, "", grids[1].html), strict=True)
            row = "".join(f'<td valign="top" width="{width / PAGE_WIDTH:.1%}">{html}</td>' for width, html in cells)
            return f'<table class="pair" width="100%" cellspacing="0" cellpadding="0"><tr>{row}</tr></table>'
    return ""
