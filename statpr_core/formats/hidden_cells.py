"""The rows and columns that a sheet hides. They are read like the rest, which may surprise."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

from statpr_core.base.messages import Note, listed
from statpr_core.base.progress import checkpoint
from statpr_core.formats.source import STRETCH

_HIDING = re.compile(rb"""hidden=["'](?:1|true)|visibility=["'](?:collapse|filter)""")


class HiddenRange(NamedTuple):
    is_row: bool
    first: int  # from 1
    last: int


def hidden_notes(path: Path, sheet: str, first: tuple[int, int], last: tuple[int, int]) -> list[Note]:
    """Notes on what an .xlsx or .ods sheet hides between the cells `first` and `last`, as (row, column) from 0."""
    spans: list[HiddenRange] = []
    # The cells were read, so whatever else is amiss here is no reason to refuse the file.
    with suppress(zipfile.BadZipFile, ParseError, LookupError, ValueError), zipfile.ZipFile(path) as archive:
        is_ods = "content.xml" in archive.namelist()
        member = "content.xml" if is_ods else _xlsx_member(archive, sheet)
        with archive.open(member) as stream:
            if _hides_any(stream):
                stream.seek(0)
                spans += _ods_spans(stream, sheet) if is_ods else _xlsx_spans(stream)
    rows, columns = list[str](), list[str]()
    for span in spans:
        axis = 0 if span.is_row else 1
        low, high = max(span.first, first[axis] + 1), min(span.last, last[axis] + 1)
        if low <= high:
            places, spelt = (rows, str) if span.is_row else (columns, _letters)
            places.append("–".join(map(spelt, sorted({low, high}))))
    notes = [
        Note("hidden-rows", "Hidden rows of the sheet were read like the rest: {places}.", places=listed(rows)),
        Note(
            "hidden-columns", "Hidden columns of the sheet were read like the rest: {places}.", places=listed(columns)
        ),
    ]
    return [note for note in notes if note.values["places"]]


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


def _xlsx_member(archive: zipfile.ZipFile, sheet: str) -> str:
    sheets = map(_attributes, fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"))
    links = {link.get("Id"): link.get("Target", "") for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))}
    target = links[{each["name"]: each["id"] for each in sheets}[sheet]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _hides_any(stream: IO[bytes]) -> bool:
    """Whether the XML hides anything. Searching is far quicker than parsing, and most sheets hide nothing."""
    ending = b""
    while stretch := stream.read(STRETCH):
        checkpoint()
        joined = ending + stretch
        if (b"hidden=" in joined or b"visibility=" in joined) and _HIDING.search(joined):
            return True
        ending = stretch[-30:]
    return False


def _elements(stream: IO[bytes], tags: set[str]) -> Iterator[tuple[str, dict[str, str]]]:
    for event, element in iterparse(stream, ("start", "end")):
        if event == "end":
            element.clear()
        elif (tag := element.tag.rpartition("}")[2]) in tags:
            checkpoint()
            yield tag, _attributes(element)


def _xlsx_spans(stream: IO[bytes]) -> Iterator[HiddenRange]:
    row = 0
    for tag, given in _elements(stream, {"row", "col"}):
        row = int(given.get("r", row + 1)) if tag == "row" else row
        if given.get("hidden") in ("1", "true"):
            yield (
                HiddenRange(True, row, row)
                if tag == "row"
                else HiddenRange(False, int(given["min"]), int(given["max"]))
            )


def _ods_spans(stream: IO[bytes], sheet: str) -> Iterator[HiddenRange]:
    name, passed = "", {"row": 0, "column": 0}
    for tag, given in _elements(stream, {"table", "table-row", "table-column"}):
        if tag == "table":
            name = given.get("name", "")
        elif name == sheet:
            kind = tag.removeprefix("table-")
            start = passed[kind] + 1
            passed[kind] += int(given.get(f"number-{kind}s-repeated", 1))
            if given.get("visibility", "visible") != "visible":
                yield HiddenRange(kind == "row", start, passed[kind])
