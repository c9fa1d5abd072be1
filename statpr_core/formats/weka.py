"""Weka's ARFF."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path
from typing import Any, TextIO

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint
from statpr_core.formats.options import Layout, ReadOptions
from statpr_core.formats.source import CellBlock, Declared, FileStart, Row, RowSource, check_expected_size, row_blocks
from statpr_core.formats.text import DecodedText, encoding_notes, file_text

_START = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|%[^\r\n]*[\r\n])*+@relation\s", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""@attribute\s+('(?:[^'\\]|\\.)*'|"[^"]*"|[^\s{]+)\s*(\{.*\}|\w+).*""", re.IGNORECASE)
_CODE = re.compile(r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[0-9]%(?=\s*(?:,|$))|[^%])*+""")
_WEIGHT = re.compile(r"\s*([0-9]{1,15}(?:\.[0-9]*)?(?:[eE]-[0-9]{1,3})?)\s*\}")
_VALUE = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|,|[^\s,]+""")


def is_arff(start: FileStart) -> bool:
    return bool(_START.match(start.raw))


def open_arff(path: Path, options: ReadOptions) -> RowSource:
    text = file_text(path, options.encoding)
    with _decoded(text) as (lines, _):
        declared = _with_likely_label(lines.declared)
    line_count, weights = _count(text)
    is_whole = all(weight.is_integer() for weight in weights)
    # New samples are classified once each.
    counted = is_whole and bool(weights.keys() - {1}) and not options.every_row
    if counted:
        line_count += int(sum((weight - 1) * count for weight, count in weights.items()))
        check_expected_size(line_count - lines.number, len(declared))
    notes = list(encoding_notes(text, options.encoding))
    if counted:
        notes.append(Note("weights", "A row with a weight stands for that many rows."))
    elif not is_whole:
        notes.append(Note("weights-ignored", "The rows' weights are not whole numbers, so each row counts once."))

    def rows() -> Iterator[Row]:
        with _decoded(text) as (lines, data):
            for cells in data:
                row = Row(lines.number, ["?" if cell is None else cell for cell in cells])
                yield from repeat(row, int(lines.weight) if counted else 1)

    def blocks() -> Iterator[CellBlock]:
        return row_blocks(rows(), len(declared), line_count)

    return RowSource(blocks, Layout(text.encoding), tuple(notes), declared, lambda: line_count, counted)


def _count(text: DecodedText) -> tuple[int, Counter[float]]:
    """The lines, and how many have each weight."""
    count, weights = 0, Counter[float]()
    with text.opened() as stream:
        for count, line in enumerate(stream, 1):
            if count % 10_000 == 0:
                checkpoint()
            if "{" in line and not line.lstrip().startswith(("@", "%")):
                weights[_values_and_weight(line.strip())[1]] += 1
    return count, weights


def _without_comment(line: str) -> str:
    """Outside quotes, a per cent sign starts one, unless it closes a number."""
    return _CODE.match(line)[0].rstrip() if "%" in line else line  # type: ignore[index]


def _values_and_weight(line: str) -> tuple[str, float]:
    """A line of data, without its comment or its weight in braces."""
    line, weight = _without_comment(line), 1.0
    values, brace, ending = line.rpartition("{")
    if values and brace and (found := _WEIGHT.fullmatch(ending)):
        line, weight = values.rstrip(), float(found[1])
    return line, weight


def _with_likely_label(declared: list[Declared]) -> tuple[Declared, ...]:
    """By custom the class is the last nominal attribute."""
    last = next((each for each in reversed(declared) if each.categorical), None)
    return tuple(each._replace(role="likely-label") if each is last else each for each in declared)


class _Lines:
    """Feeds the library and keeps count. Numbers and dates are declared to it as strings, for the typing step."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.number, self.latest = stream, 0, ""
        self.declared: list[Declared] = []
        self.weight = 1.0  # of the latest row

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self.latest = next(self.stream).strip()
        self.number += 1
        if not line.startswith("@"):
            line, self.weight = _values_and_weight(line)
            line = line.removesuffix(",") if line.count(",") >= len(self.declared) or line.startswith("{") else line
            return line if line.startswith("{") else _with_commas(line)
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
