"""Weka's ARFF. It is parsed here, as its one full library is published without a wheel."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, repeat
from pathlib import Path
from typing import TextIO

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint
from statpr_core.formats.options import Layout, ReadOptions
from statpr_core.formats.source import CellBlock, Declared, FileStart, Row, RowSource, check_expected_size, row_blocks
from statpr_core.formats.text import DecodedText, encoding_notes, file_text

_START = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|%[^\r\n]*[\r\n])*+@relation\s", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""@attribute\s+('(?:[^'\\]|\\.)*'|"[^"]*"|[^\s{]+)\s*(\{.*\}|\w+).*""", re.IGNORECASE)
_CODE = re.compile(r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[0-9]%(?=\s*(?:,|$))|[^%])*+""")
_WEIGHT = re.compile(r"\s*([0-9]{1,15}(?:\.[0-9]*)?(?:[eE]-[0-9]{1,3})?)\s*\}")
_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+["]""")
_VALUE = re.compile(rf"{_QUOTED.pattern}|,|[^\s,]+")
_NEEDS_CARE = re.compile(r"""[\s'"{}]""")
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|u((?![dD][89a-fA-F])[0-9a-fA-F]{4})|(.))")  # never half a surrogate pair
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "b": "\b", "f": "\f"}
MISSING = "?"


def is_arff(start: FileStart) -> bool:
    return bool(_START.match(start.raw))


def open_arff(path: Path, options: ReadOptions) -> RowSource:
    text = file_text(path, options.encoding)
    with _parsed(text) as header:
        declared = _with_likely_label(header.declared)
    line_count, weights = _count(text)
    is_whole = all(weight.is_integer() for weight in weights)
    # New samples are classified once each.
    counted = is_whole and bool(weights.keys() - {1}) and not options.every_row
    if counted:
        line_count += int(sum((weight - 1) * count for weight, count in weights.items()))
        check_expected_size(line_count - header.number, len(declared))
    notes = list(encoding_notes(text, options.encoding))
    if counted:
        notes.append(Note("weights", "A row with a weight stands for that many rows."))
    elif not is_whole:
        notes.append(Note("weights-ignored", "The rows' weights are not whole numbers, so each row counts once."))

    def rows() -> Iterator[Row]:
        with _parsed(text) as parser:
            for cells in parser.rows():
                yield from repeat(Row(parser.number, cells), int(parser.weight) if counted else 1)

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
    """A line up to its comment, which a per cent sign starts, unless that is within quotes or closes a number."""
    return _CODE.match(line)[0].rstrip() if "%" in line else line  # type: ignore[index]


def _values_and_weight(line: str) -> tuple[str, float]:
    """A line of data, without its comment or its weight in braces."""
    line, weight = _without_comment(line), 1.0
    values, brace, ending = line.rpartition("{")
    if values and brace and (found := _WEIGHT.fullmatch(ending)):
        line, weight = values.rstrip(), float(found[1])
    return line, weight


def _with_likely_label(declared: list[Declared]) -> tuple[Declared, ...]:
    """Mark the last nominal attribute, which by custom is the class."""
    last = next((each for each in reversed(declared) if each.categorical), None)
    return tuple(each._replace(role="likely-label") if each is last else each for each in declared)


class _Parser:
    """Reads the header at once, and then gives each line of data as cells. Numbers stay text, for the typing step."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.number, self.latest = stream, 0, ""
        self.declared: list[Declared] = []
        self.levels: dict[int, set[str]] = {}  # of the nominal attributes, by their place
        self.zeros: list[str] = []  # what a sparse row means by leaving an attribute out
        self.weight = 1.0  # of the latest row

    def read_header(self) -> None:
        for line in self._lines():
            if attribute := _ATTRIBUTE.fullmatch(line):
                self._declare(*attribute.groups())
            elif line.lower().startswith("@data") and self.declared:
                return
            elif line.lower().startswith(("@attribute", "@data")):
                break
        raise ValueError

    def rows(self) -> Iterator[list[str]]:
        for line in self._lines():
            line, self.weight = _values_and_weight(line)
            if line.count(",") >= len(self.declared) or line.startswith("{"):
                line = line.removesuffix(",")
            cells = self._sparse(line) if line.startswith("{") else _values(line)
            if len(cells) != len(self.declared) or any(cells[at] not in each for at, each in self.levels.items()):
                raise ValueError
            yield cells

    def _lines(self) -> Iterator[str]:
        for line in self.stream:
            self.number, self.latest = self.number + 1, line.strip()
            if self.latest and not self.latest.startswith("%"):
                yield self.latest

    def _declare(self, name: str, kind: str) -> None:
        levels = _values(kind[1:-1].strip()) if kind.startswith("{") else []
        if levels:
            self.levels[len(self.declared)] = {*levels, MISSING}
        self.zeros.append(levels[0] if levels else "0")
        role = "" if levels or kind.lower() in ("numeric", "real", "integer") else "unused"
        name = name[1:-1].replace("\\'", "'") if name[0] in "'\"" else name
        self.declared.append(Declared(name, bool(levels), role))

    def _sparse(self, line: str) -> list[str]:
        """A row such as `{0 1.5, 3 red}`, which pairs places with values."""
        if not line.endswith("}"):
            raise ValueError
        cells, words = self.zeros.copy(), [word for word in _VALUE.findall(line[1:-1]) if word != ","]
        for place, value in zip(words[::2], words[1::2], strict=True):
            if not place.isdecimal():
                raise ValueError
            cells[int(place)] = _unquoted(value)
        return cells


def _values(line: str) -> list[str]:
    """A line's values, which commas divide, or where there is no comma, spaces or tabs."""
    if "," in line and not _NEEDS_CARE.search(line):
        return [cell or MISSING for cell in line.split(",")]
    words = _VALUE.findall(line)
    if "," not in words:
        return [*map(_unquoted, words)] or [MISSING]
    cells = [MISSING]
    for before, word in pairwise([",", *words]):
        if word == ",":
            cells.append(MISSING)
        elif before == ",":
            cells[-1] = _unquoted(word)
        else:
            raise ValueError
    return cells


def _unquoted(word: str) -> str:
    if _QUOTED.fullmatch(word):
        return _ESCAPE.sub(_unescaped, word[1:-1])
    if _NEEDS_CARE.search(word):
        raise ValueError
    return word


def _unescaped(escape: re.Match[str]) -> str:
    octal, hexadecimal, letter = escape.groups()
    if letter:
        return _CONTROLS.get(letter, letter)
    return chr(int(octal, 8) if octal else int(hexadecimal, 16))


@contextmanager
def _parsed(text: DecodedText) -> Iterator[_Parser]:
    with text.opened() as stream:
        parser = _Parser(stream)
        try:
            parser.read_header()
            yield parser
        except UnicodeError:
            raise
        except (ValueError, IndexError) as error:
            raise Problem(
                "bad-arff",
                "Line {line} is not valid ARFF, or does not fit the declared attributes: “{text}”.",
                line=parser.number,
                text=parser.latest[:80],
            ) from error
