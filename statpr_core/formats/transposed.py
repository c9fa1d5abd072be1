"""Tables with a sample in each column, as gene expression and spectra often come."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain

import numpy as np

from statpr_core.base.limits import MAX_CLASSES, check_size
from statpr_core.base.messages import Note, listed
from statpr_core.base.progress import checkpoint
from statpr_core.formats import names, orange
from statpr_core.formats.numbers import is_missing, is_number, is_quantity, parse_alone
from statpr_core.formats.options import IN_COLUMNS, IN_ROWS, ReadOptions
from statpr_core.formats.rows import cells_at, commonest, extent, is_blank, is_unit, no_rows, ragged
from statpr_core.formats.source import OTHER_COLUMNS, CellBlock, Declared, Row, RowSource, read_in_columns, row_blocks

TOP_ROWS = 8  # among which the classes are looked for
SAMPLE_ROWS = 30
LEAST_SAMPLES = 4
MOST_ANNOTATIONS = 10


def orientation(
    source: RowSource, first: list[Row], is_whole: bool, options: ReadOptions, known: Collection[str]
) -> str:
    """Whether the samples are IN_ROWS or IN_COLUMNS. Where the `known` training features lie decides, if
    there are any.
    """
    rows = [row for row in first[: 10 * SAMPLE_ROWS] if not is_blank(row.cells)]
    if known and not source.declared:
        wanted = set(known)
        if any(wanted <= set(map(str.strip, row.cells)) for row in rows[:TOP_ROWS]):
            return IN_ROWS
        if 2 * len(wanted & {cell.strip() for row in rows for cell in row.cells[:2]}) > min(len(wanted), len(rows)):
            return IN_COLUMNS
    if options.samples or known or source.declared:
        return options.samples or IN_ROWS
    ending = [row for row in first[SAMPLE_ROWS:][-3:] if not is_blank(row.cells)] if is_whole else []
    rows = _table_rows(rows[:SAMPLE_ROWS] + ending, options)
    return IN_COLUMNS if len(rows) > 2 and _has_classes_in_a_row(rows) else IN_ROWS


def _has_classes_in_a_row(rows: list[Row]) -> bool:
    """Whether one row reads as classes and no column does: the rows have distinct names, and then hold only numbers."""
    left, start = _margins(rows)
    if (at := _class_row(rows, left, start)) is None:
        return False
    measured = [row for row in (rows[at + 1 :] or rows[:at]) if _is_numeric(row.cells[start:])]
    if len(measured) < max(2, len(rows) - TOP_ROWS - 3):
        return False
    for place in range(left, start):
        cells = [row.cells[place].strip() for row in measured]
        if len(set(cells)) < (0.9 if place == left else 0.6) * len(cells):
            return False
    titles = [row.cells[left].strip() for row in measured[: SAMPLE_ROWS // 2]]
    places = [parse_alone(title) for title in titles if is_number(title)]
    if len(places) == len(titles) and places not in (sorted(places), sorted(places, reverse=True)):
        return False  # numbers that name rows, as wavelengths do, come in order
    if any(_is_class_name(cell) for row in rows[: min(at + 2, TOP_ROWS)] for cell in row.cells[start:][-2:]):
        return False
    last = [row.cells[extent(rows[at].cells) - 1 :][:1] for row in measured]
    ends_in_classes = 3 * len({cell for cells in last for cell in cells}) <= len(last) or any(
        not is_quantity(cell) and not is_missing(cell) for cells in last for cell in cells
    )
    return _is_class_name(rows[at].cells[left]) or not ends_in_classes


def _table_rows(rows: list[Row], options: ReadOptions) -> list[Row]:
    """The rows without titles and remarks, and with the corner cell that R leaves out."""
    rows = [row for row in rows if row.line >= (options.header_row or 0)]
    if not rows:
        return []
    width = commonest(len(row.cells) for row in rows)
    filled = max(extent(row.cells) for row in rows[:SAMPLE_ROWS])
    top = next(at for at, row in enumerate(rows) if 2 * extent(row.cells) > filled)
    if len(rows[top].cells) == width - 1:
        rows[top] = Row(rows[top].line, ["", *rows[top].cells])
    return [row for row in rows[top:] if not _is_remark(row, min(width, filled))]


def _margins(rows: list[Row]) -> tuple[int, int]:
    """The positions of the rows' names, and of the first sample. Between them lie descriptions."""
    sample = rows[:SAMPLE_ROWS][len(rows[:SAMPLE_ROWS]) // 2 :]
    columns = [cells_at(sample, at) for at in range(MOST_ANNOTATIONS)]
    left = next((at for at, cells in enumerate(columns) if "".join(cells).strip()), 0)
    numeric = (at for at in range(left + 1, MOST_ANNOTATIONS) if _is_numeric(columns[at], least=0.5))
    return left, next(numeric, left + 1)


def _is_numeric(cells: list[str], least: float = 0.8) -> bool:
    present = [cell for cell in cells[:50] if not is_missing(cell)]
    return bool(present) and sum(map(is_quantity, present)) >= least * len(present)


def _is_class_name(cell: str) -> bool:
    return names.is_one_of(cell, names.ANY_LABEL) or names.ends_in(cell, names.LABEL)


def _class_row(rows: list[Row], left: int, start: int) -> int | None:
    """A row of a few recurring values that is named as classes are; or else such a row of words."""
    found = []
    for at in sorted({*range(min(TOP_ROWS, len(rows))), len(rows) - 1}):
        whole = rows[at].cells
        cells = [cell.strip() for cell in whole[start:] if cell.strip()]
        if len(cells) < LEAST_SAMPLES or not 2 <= len(set(cells)) <= min(len(cells) / 2, MAX_CLASSES):
            continue
        if _is_class_name(whole[left]):
            return at
        counts = Counter(cell for cell in cells if not is_missing(cell))
        is_aside = (
            orange.is_type_row(cells)
            or all(map(is_unit, counts))
            or any(is_unit(cell) and len(cell) > 1 for cell in counts)
        )
        if len(counts) > 1 and min(counts.values()) > 1 and not any(map(is_quantity, counts)) and not is_aside:
            # Above a row of names, recurring words head groups of columns.
            below = rows[at + 1].cells[start:] if at + 1 < len(rows) else []
            is_heading = not whole[left].strip() and not _is_numeric(below) and len(set(below)) == len(below)
            found += [at] * (not is_heading)
    return found[0] if found else None


def transposed(source: RowSource, options: ReadOptions) -> RowSource:
    """The source with its rows as columns. It is all held as text, and a sample's line is the number of its column."""
    blocks = source.blocks()
    heading = [Row(1, [column.name for column in source.declared])] * bool(source.declared)
    if not (first := _table_rows([row for row in heading + next(blocks).rows() if not is_blank(row.cells)], options)):
        raise no_rows()
    left, start = _margins(first)
    width = max(extent(row.cells) for row in first[:SAMPLE_ROWS])
    if all(is_number(row.cells[left]) for row in first[:TOP_ROWS] if left < len(row.cells)):
        start = left  # a bare matrix
    titles: list[str] = []
    parts, top, last = [], list[Row](), list[Row]()
    for rows, done in chain([(first, 0.0)], ((block.rows(), block.done) for block in blocks)):
        checkpoint(done)
        rows = [row for row in rows if not _is_remark(row, width)]
        for row in rows:
            if len(row.cells) < width or extent(row.cells) > width:
                raise ragged(row, width)
        titles += [row.cells[left].strip() if start > left else "" for row in rows]
        check_size(width, len(titles) - OTHER_COLUMNS)
        parts += [np.array([row.cells[start:width] for row in rows], np.dtypes.StringDType())] if rows else []
        top, last = top or rows[:TOP_ROWS], rows[-1:] or last
    if not parts or start >= width:
        raise no_rows()
    cells = np.concatenate(parts)

    def sample_blocks() -> Iterator[CellBlock]:
        samples = (Row(line, column.tolist()) for line, column in enumerate(cells.T, start + 1))
        return row_blocks(samples, len(titles), width)

    notes = [*source.notes, read_in_columns()]
    if described := listed(top[0].cells[left + 1 : start]):
        notes.append(Note("descriptions", "Left out, as descriptions of the rows: {columns}.", columns=described))
    declared = _declared(titles, top + [row for row in last if row not in top], left, start)
    return RowSource(sample_blocks, source.layout, tuple(notes), declared)


def _is_remark(row: Row, width: int) -> bool:
    is_short = len(row.cells) < width
    return is_blank(row.cells) or (is_short and (extent(row.cells) == 1 or row.cells[0].startswith("#")))


def _names_samples(cells: list[str]) -> bool:
    """Whether cells could name the samples: they are words, or whole numbers of which no two are alike."""
    return not _is_numeric(cells) or (len(set(cells)) == len(cells) and all(cell.strip().isdigit() for cell in cells))


def _declared(titles: list[str], ends: list[Row], left: int, start: int) -> tuple[Declared, ...]:
    """A column for each row's title, with the label and the samples' names marked.

    `ends` are the top rows and the last.
    """
    declared = [Declared(title) for title in titles]
    at = _class_row(ends, left, start) if start > left else None
    if at == 0 and not _is_class_name(titles[0]):
        declared[0] = Declared("class")  # the corner cell heads the rows' names, as "gene" does
    elif at != 0 and start > left and (not titles[0] or (at is not None and _names_samples(ends[0].cells[start:]))):
        declared[0] = Declared(titles[0] or "sample", role="unused")
    if at is not None:
        at = at if at < min(TOP_ROWS, len(ends) - 1) else -1
        declared[at] = declared[at]._replace(role="label")
    return tuple(declared)
