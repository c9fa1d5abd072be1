"""From a file, or pasted text, to a typed table with roles."""

from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path

from statpr_core.base.limits import MAX_FEATURES
from statpr_core.base.messages import Problem, reason_for
from statpr_core.formats.delimited import text_source
from statpr_core.formats.loader import Loader, Training
from statpr_core.formats.options import IN_COLUMNS, LoadedTable, Preview, ReadOptions
from statpr_core.formats.registry import open_source
from statpr_core.formats.source import Row, RowSource
from statpr_core.formats.text import pasted_text
from statpr_core.formats.transposed import orientation, transposed
from statpr_core.state.table import NumberColumn, Roles, Table

DEFAULTS = ReadOptions()
PREVIEW_ROWS = 100


def read_table(path: str | Path, options: ReadOptions = DEFAULTS) -> LoadedTable:
    with _opened(path, options) as source:
        return read_source(Path(path).name, source, options)


def read_pasted(text: str, options: ReadOptions = DEFAULTS, name: str = "Clipboard") -> LoadedTable:
    reading = read_source(name, text_source(pasted_text(text), options), options)
    return replace(reading, layout=replace(reading.layout, encoding=None))


def read_matching(path: str | Path, roles: Roles, like: Table, options: ReadOptions = DEFAULTS) -> LoadedTable:
    """Test rows or new samples, with their columns under the names that `roles` has in the training table `like`."""
    with _opened(path, options) as source:
        return read_source(Path(path).name, source, options, (roles, like))


def preview(path: str | Path, options: ReadOptions = DEFAULTS) -> Preview:
    """A file's first rows. It never raises a Problem: that comes back beside whatever was understood before it."""
    return _preview(Path(path).name, _opened(path, options), options)


def preview_pasted(text: str, options: ReadOptions = DEFAULTS, name: str = "Clipboard") -> Preview:
    @contextmanager
    def opened() -> Iterator[RowSource]:
        source = text_source(pasted_text(text), options)
        yield replace(source, layout=replace(source.layout, encoding=None))

    return _preview(name, opened(), options)


def _preview(name: str, opened: AbstractContextManager[RowSource], options: ReadOptions) -> Preview:
    seen = Preview()
    try:
        with opened as source:
            seen = Preview(layout=source.layout)
            first = _first_rows(source)
            shown = first[0][:PREVIEW_ROWS]
            seen = replace(seen, rows=tuple(tuple(row.cells) for row in shown), lines=tuple(row.line for row in shown))
            loader = _loader(name, source, first, options, None)
            seen = replace(
                seen,
                layout=loader.layout,
                names=tuple(loader.names),
                positions=tuple(range(len(loader.names))),
                kinds=tuple("text" if style is None else "number" for style in loader.styles),
            )
            reading = loader.read(first_only=True)
    except Problem as problem:
        return replace(seen, problem=problem)
    table = reading.table
    positions = {name: at for at, name in enumerate(loader.names)}
    return replace(
        seen,
        names=tuple(table.by_name),
        positions=tuple(positions[name] for name in table.by_name),
        kinds=tuple("number" if isinstance(column, NumberColumn) else "text" for column in table.columns),
        roles=reading.roles,
        table=table,
        notes=table.notes,
        problem=loader.problem,
    )


def _first_rows(source: RowSource) -> tuple[list[Row], float]:
    """The rows of the first block, and their share of the file."""
    block = next(source.blocks())
    return block.rows(), block.done


def _loader(
    name: str, source: RowSource, first: tuple[list[Row], float], options: ReadOptions, training: Training | None
) -> Loader:
    """The loader of the table, transposed if its samples are in columns. A format of arrays has done that already."""
    if source.layout.samples is None:
        samples = orientation(source, first[0], first[1] == 1, options, training[0].features if training else ())
        source = replace(source, layout=replace(source.layout, samples=samples))
        if samples == IN_COLUMNS:
            source = transposed(source, options)
            first = _first_rows(source)
    return Loader(name, source, first, options, training)


def read_source(name: str, source: RowSource, options: ReadOptions, training: Training | None = None) -> LoadedTable:
    loader = _loader(name, source, first := _first_rows(source), options, training)
    reading = loader.read()
    if loader.problem:
        raise loader.problem
    is_open = not (options.samples or source.layout.samples or training or reading.roles.label)
    if is_open and first[1] < 1 and len(reading.table) <= MAX_FEATURES:
        # No column holds classes, and the last row, which may, was beyond the first look.
        ending = deque(source.blocks(), 1)[0].rows()
        if orientation(source, first[0] + ending, True, options, ()) == IN_COLUMNS:
            return read_source(name, source, replace(options, samples=IN_COLUMNS))
    return reading


@contextmanager
def _opened(path: str | Path, options: ReadOptions) -> Iterator[RowSource]:
    with existing_file(path) as file, open_source(file, options) as source:
        yield source


@contextmanager
def existing_file(path: str | Path) -> Iterator[Path]:
    file = Path(path)
    try:
        if not file.exists():
            raise Problem("no-such-file", "The file {path} was not found.", path=str(file))
        if not file.is_file():
            raise Problem("not-a-file", "{path} is a folder or a device, not a file.", path=str(file))
        yield file
    except OSError as error:
        raise Problem(
            "unreadable",
            "The file {path} cannot be read: {reason}.",
            path=str(file),
            reason=reason_for(error),
        ) from error
