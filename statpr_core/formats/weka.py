"""Weka's ARFF."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from statpr_core.base.messages import Problem
from statpr_core.formats.options import Layout, ReadOptions
from statpr_core.formats.source import CellBlock, Declared, Row, RowSource, row_blocks
from statpr_core.formats.text import DecodedText, file_text

_START = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|%[^\r\n]*[\r\n])*+@relation\s", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""@attribute\s+('(?:[^'\\]|\\.)*'|"[^"]*"|[^\s{]+)\s*(\{.*\}|\w+).*""", re.IGNORECASE)
_VALUE = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|,|[^\s,]+""")


def is_arff(start: bytes) -> bool:
    return bool(_START.match(start))


def open_arff(path: Path, options: ReadOptions) -> RowSource:
    text = file_text(path, options.encoding)
    with _decoded(text) as (lines, _):
        declared = _with_likely_label(lines.declared)
    line_count = text.count_lines()

    def blocks() -> Iterator[CellBlock]:
        with _decoded(text) as (lines, data):
            rows = (Row(lines.number, ["?" if cell is None else cell for cell in cells]) for cells in data)
            yield from row_blocks(rows, len(declared), line_count)

    return RowSource(blocks, Layout(text.encoding), declared=declared, count_lines=lambda: line_count)


def _with_likely_label(declared: list[Declared]) -> tuple[Declared, ...]:
    """By custom the class is the last nominal attribute."""
    last = next((each for each in reversed(declared) if each.categorical), None)
    return tuple(each._replace(role="likely-label") if each is last else each for each in declared)


class _Lines:
    """Feeds the library and keeps count. Numbers and dates are declared to it as strings, for the typing step."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.number, self.latest = stream, 0, ""
        self.declared: list[Declared] = []

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self.latest = next(self.stream).strip()
        self.number += 1
        if not line.startswith("@"):
            return line if line.startswith(("%", "{")) else _with_commas(line)
        if attribute := _ATTRIBUTE.fullmatch(line):
            name, kind = attribute.groups()
            nominal = kind.startswith("{")
            role = "" if nominal or kind.lower() in ("numeric", "real", "integer") else "unused"
            name = name[1:-1].replace("\\'", "'") if name[0] in "'\"" else name
            self.declared.append(Declared(name, nominal, role))
            return f"@attribute a{len(self.declared)} {kind if nominal else 'string'}"
        if line.upper().startswith("@ATTRIBUTE"):
            raise ValueError(line)
        return "@relation data" if line.lower().startswith("@relation") else line


def _with_commas(line: str) -> str:
    """Weka also takes spaces or tabs between values, which the library does not."""
    if "," in line and "'" not in line and '"' not in line:
        return line
    values = _VALUE.findall(line)
    return line if "," in values else ",".join(values)


@contextmanager
def _decoded(text: DecodedText) -> Iterator[tuple[_Lines, Any]]:
    import arff

    with text.opened() as stream:
        lines = _Lines(stream)
        try:
            yield lines, arff.load(lines, return_type=arff.DENSE_GEN)["data"]
        except UnicodeError:
            raise
        except (arff.ArffException, ValueError, IndexError, TypeError) as error:
            raise Problem(
                "bad-arff",
                "Line {line} is not valid ARFF, or does not fit the declared attributes: “{text}”.",
                line=lines.number,
                text=lines.latest[:80],
            ) from error
