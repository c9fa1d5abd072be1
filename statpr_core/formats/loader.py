"""Runs the layout and typing steps over the rows of any format."""

import re
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from statpr_core.base.limits import MAX_CELLS, MAX_ROWS, check_size
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.parallel import CORES, helper_pool
from statpr_core.base.progress import checked, checkpoint
from statpr_core.formats.body import Body
from statpr_core.formats.class_blocks import filled_down
from statpr_core.formats.columns import NumberBuilder, TextBuilder, are_levels, find_types
from statpr_core.formats.header import declared_header, find_header
from statpr_core.formats.label_variants import spelt_like, without_slips
from statpr_core.formats.matching import matched_names
from statpr_core.formats.names import find_name, is_unnamed
from statpr_core.formats.numbers import MISSING_TEXT, NumberStyle, is_number, parse_plain
from statpr_core.formats.options import LoadedTable, ReadOptions
from statpr_core.formats.roles import find_roles
from statpr_core.formats.rows import no_rows
from statpr_core.formats.source import OTHER_COLUMNS, Cells, Row, RowSource, check_expected_size
from statpr_core.formats.special_values import SpecialValues
from statpr_core.formats.truth_values import truth_as_numbers
from statpr_core.state.table import Column, NumberColumn, Roles, Table, TextColumn

SAMPLE_ROWS = 1_000
SAMPLE_CELLS = 20_000
LEAST_SAMPLE_ROWS = 10
PARSERS = min(CORES, 4)

_CODE = re.compile(r"\s*(?:0[0-9]+|[0-9]{16,}|.*[%％$€£¥].*)\s*")
_VERSION = re.compile(r"[0-9]+\.[0-9]*[1-9]0")

Training = tuple[Roles, Table]
Builder = NumberBuilder | TextBuilder


class Loader:
    """Reads a source into a typed table.

    It studies the first rows when it is made; `read` then goes through them all.
    """

    def __init__(
        self,
        name: str,
        source: RowSource,
        first: tuple[list[Row], float],
        options: ReadOptions,
        training: Training | None,
    ) -> None:
        self.name, self.source, self.options, self.training = name, source, options, training
        first_rows, share = first
        self.is_whole = share == 1
        self.expected_rows = min(int(1.05 * len(first_rows) / share), MAX_ROWS)
        check_size(0, max((len(row.cells) for row in first_rows), default=0) - OTHER_COLUMNS)
        wanted: Collection[str] = training[0].features if training else ()
        if source.declared:
            self.header = declared_header(source.declared)
        else:
            self.header = find_header(first_rows, options.header_row, source.layout.delimiter == " ", wanted)
        self.body = Body(self.header, options.every_row)
        self.first_data = self.body.data(first_rows, self.is_whole)
        if not self.first_data:
            raise no_rows()
        self.names = [column.name for column in self.header.columns]
        count = max(min(SAMPLE_ROWS, SAMPLE_CELLS // len(self.names)), LEAST_SAMPLE_ROWS)
        self.sample = _by_column(self.first_data[:: max(len(self.first_data) // count, 1)])[1]
        self.notes = [*source.notes, *self.header.notes]
        if training:
            self.names, notes = matched_names(self.names, self.sample, *training)
            self.notes += notes
            wanted = [name for name in wanted if isinstance(training[1][name], NumberColumn)]
        else:
            asked, codes = self._as_named(options.features or ()), self._as_named(options.categorical)
            wanted = [
                name
                for name, cells in zip(self.names, self.sample, strict=True)
                if name not in codes and _is_wanted_as_numbers(cells, name in asked, options)
            ]
        self.styles, decimal, notes = find_types(self.names, self.sample, source.layout, options.decimal, set(wanted))
        self.notes += notes
        self.layout = replace(source.layout, decimal=decimal, header_row=None if source.declared else self.header.line)
        self.problem: Problem | None = None

    def _as_named(self, names: Sequence[str]) -> set[str]:
        exact = set(self.names)
        return {name if name in exact else find_name(name, self.names) or name for name in names}

    def _known_levels(self, name: str) -> Sequence[str] | None:
        """The training data's levels of this column, if it is the label or a feature that is text there."""
        if self.training is None:
            return None
        roles, table = self.training
        is_text = isinstance(table.by_name.get(name), TextColumn) and name in roles.features
        return table[name].as_text.levels if is_text or name == roles.label else None

    def read(self, first_only: bool = False) -> LoadedTable:
        """Read the table and find its roles. Stray text is left in `problem`, so that a preview still has its table."""
        if not first_only:
            width = sum(style is not None for style in self.styles)
            check_expected_size(self.source.count_lines() - max(self.first_data[0].line, OTHER_COLUMNS), width)
        rows = 0 if first_only else min(self.expected_rows, MAX_CELLS // len(self.names))
        label = self.training[0].label if self.training else None
        builders: dict[int, Builder] = {
            at: TextBuilder() if style is None or self._known_levels(name) is not None else NumberBuilder(style, rows)
            for at, (name, style) in enumerate(zip(self.names, self.styles, strict=True))
        }
        columns = self._fill(builders, first_only)
        strays = {at: b for at, b in builders.items() if isinstance(b, NumberBuilder) and b.strays}
        inexact = {at for at, b in builders.items() if isinstance(b, NumberBuilder) and not b.is_exact}
        kept = set(self.training[0].features) if self.training else set()
        # A column whose first rows were empty, or unlike the rest.
        wordy = [at for at, b in strays.items() if b.strays > 10 * np.count_nonzero(~columns[at].missing)]
        wordy = [at for at in wordy if self.names[at] not in kept and not self.options.features]
        columns |= self._fill({at: TextBuilder() for at in wordy}, first_only)
        empty = [at for at, c in columns.items() if _is_empty(c) and at not in inexact and c.name not in kept]
        for at in empty:
            del columns[at]
        if not columns:
            raise no_rows()
        special = SpecialValues(columns, builders, self.options, self.training)
        blocks = filled_down(columns, self.first_data, label or find_name(self.options.label or "", self.names))
        columns |= blocks
        roles, notes = self._roles(special.as_written())
        check_size(len(next(iter(columns.values())).values), len(roles.features))
        features = {*roles.features, roles.counts} - set(roles.categorical)
        self.problem = special.problem(features)

        # Outside the numeric features, a column that numbers would not keep whole is text.
        others = [at for at, c in columns.items() if isinstance(c, NumberColumn) and c.name not in features]
        lossy = [at for at in others if at not in blocks and (at in inexact or _are_codes(self.sample[at]))]
        columns |= self._fill({at: TextBuilder() for at in lossy}, first_only)
        notes += special.finish(roles)
        if blocks:
            filled = listed([column.name for column in blocks.values()])
            notes.append(
                Note("filled-down", "Each value holds for the empty cells below it in: {columns}.", columns=filled)
            )
        notes += self._stray_notes({self.names[at]: b for at, b in strays.items() if self.names[at] in features})
        if named := [self.names[at] for at in empty if not is_unnamed(self.header.columns[at].name)]:
            notes.append(Note("empty-columns", "Left out, being empty: {columns}.", columns=listed(named)))
        notes += self._settle_words(columns, roles)
        notes = [*self.notes, *self.body.notes, *notes]
        table = Table(self.name, tuple(columns.values()), tuple(notes), self.source.counted, meanings=special.meanings)
        return LoadedTable(table, roles, self.layout)

    def _settle_words(self, columns: dict[int, Column], roles: Roles) -> list[Note]:
        """In place, merge the label's stray spellings, and make True and False numbers where they are no levels."""
        notes: list[Note] = []
        for at, column in columns.items():
            if column.name == roles.label and isinstance(column, TextColumn) and not self.training:
                columns[at], notes = without_slips(column)
                if "NA" in column.levels:
                    notes.append(Note("na-is-class", "“NA” was read as a class, not as a missing value."))
        categories = filter(self._known_levels, self.names) if self.training else roles.categorical
        worded = {roles.label, *categories}
        columns |= {at: truth_as_numbers(c) for at, c in columns.items() if c.name not in worded}
        return notes

    def _roles(self, columns: dict[int, Column]) -> tuple[Roles, list[Note]]:
        table = Table(self.name, tuple(columns.values()))
        if self.training is None:
            return find_roles(table, dict(zip(self.names, self.header.columns, strict=True)), self.options)
        roles = self.training[0]
        label, row_id, counts = (n if n in table.by_name else None for n in (roles.label, roles.row_id, roles.counts))
        return Roles(roles.features, label, row_id, categorical=roles.categorical, counts=counts), []

    def _stray_notes(self, strays: dict[str, NumberBuilder]) -> list[Note]:
        if not strays:
            return []
        (line, cell), name = min(
            ((b.first_stray, name) for name, b in strays.items() if b.first_stray), key=lambda s: s[0].line
        )
        values = {"line": line, "column": name, "cell": cell[:80]}
        if not self.options.text_as_missing:
            self.problem = Problem(
                "stray-text",
                "Line {line}, column “{column}”: “{cell}” is not a finite number. "
                "Correct it, leave the column out, or treat such text as missing.",
                **values,
            )
            return []
        return [
            Note(
                "text-as-missing",
                "Cells of text treated as missing: {count:,}. The first is “{cell}” in line {line}, column “{column}”.",
                count=sum(builder.strays for builder in strays.values()),
                **values,
            )
        ]

    def _fill(self, builders: dict[int, Builder], first_only: bool) -> dict[int, Column]:
        """Make a pass over the rows that fills these builders, and give their columns by position."""
        if not builders:
            return {}
        plain = [at for at, builder in builders.items() if isinstance(builder, NumberBuilder) and self._is_plain(at)]
        count = 0
        for lines, cells in self._stretches(plain, first_only):
            count += len(lines)
            check_expected_size(count, len(plain))
            for at, builder in builders.items():
                checkpoint()
                builder.add(cells[at], lines)
        return {at: self._finish(self.names[at], builder) for at, builder in builders.items()}

    def _finish(self, name: str, builder: Builder) -> Column:
        checkpoint()
        if (levels := self._known_levels(name)) is not None and isinstance(builder, TextBuilder):
            return spelt_like(builder.finish(name, levels), levels, self.layout.decimal)
        return builder.finish(name)

    def _is_plain(self, at: int) -> bool:
        """Whether a bulk reader can take the column's numbers as they stand."""
        if self.is_whole or self.styles[at] != NumberStyle(self.layout.decimal):
            return False
        checkpoint()
        cells = [cell for cell in self.sample[at] if cell not in MISSING_TEXT]
        return "".join(cells).isascii() and parse_plain(cells, self.layout.decimal) is not None

    def _stretches(self, plain: list[int], first_only: bool) -> Iterator[tuple[Sequence[int], Sequence[Cells]]]:
        yield _by_column(self.first_data)
        if first_only or self.is_whole:
            return
        blocks = self.source.blocks()
        checkpoint(next(blocks).done)
        # pandas parses without the interpreter lock, so a few blocks are kept on their way.
        with helper_pool() as pool:
            started = ((b, pool.submit(b.in_bulk, len(self.names), plain, self.layout.decimal)) for b in blocks)
            waiting = deque(islice(started, PARSERS))
            while waiting:
                waiting.extend(islice(started, 1))
                block, bulk = waiting.popleft()
                if parsed := bulk.result():
                    yield parsed
                elif rows := self.body.data(block.rows(), block.done == 1):
                    yield _by_column(rows)
                checkpoint(block.done)


def _is_wanted_as_numbers(cells: Sequence[str], is_asked: bool, options: ReadOptions) -> bool:
    """A feature that was asked for is numbers if it has any. Words among levels are gaps only if the options say so."""
    if not (is_asked or options.text_as_missing) or not any(map(is_number, cells)):
        return False
    return options.text_as_missing if are_levels(cells) else is_asked


def _is_empty(column: Column) -> bool:
    return not column.cell(0) and bool(column.missing.all())


def _are_codes(cells: Sequence[str]) -> bool:
    """Whether numbers would lose what these cells say, as with 01, 5%, 1.10 beside 1.1, or "none" among doses."""
    if sum(cell.strip().lower() == "none" for cell in cells) > max(len(cells) / 10, 1):
        return True
    spelt = set(cells)
    return any(_CODE.fullmatch(cell) or (_VERSION.fullmatch(cell) and cell[:-1] in spelt) for cell in spelt)


def _by_column(rows: list[Row]) -> tuple[list[int], list[tuple[str, ...]]]:
    return [row.line for row in rows], list(checked(zip(*(row.cells for row in rows), strict=True)))
