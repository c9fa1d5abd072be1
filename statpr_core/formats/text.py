"""Bytes to text."""

import codecs
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint
from statpr_core.formats.code_pages import users_code_page
from statpr_core.formats.source import STRETCH

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "euc-jp", "cp1252")


@dataclass(frozen=True)
class DecodedText:
    """Text that can be read more than once, from a file or from the clipboard."""

    open_bytes: Callable[[], BinaryIO]
    size: int
    encoding: str

    @contextmanager
    def opened(self) -> Iterator[TextIO]:
        encoding = "utf_8_sig" if codecs.lookup(self.encoding).name == "utf-8" else self.encoding
        try:
            with self.open_bytes() as raw, io.TextIOWrapper(raw, encoding) as stream:
                yield stream
        except UnicodeError as error:
            raise Problem(
                "wrong-encoding",
                "The file is not all {encoding} text. Choose another encoding, or save it as UTF-8.",
                encoding=self.encoding,
            ) from error

    def count_lines(self) -> int:
        with self.opened() as stream:
            count = 0
            while stretch := stream.read(STRETCH):
                checkpoint()
                count += stretch.count("\n")
        return count


def pasted_text(text: str) -> DecodedText:
    raw = text.encode("utf_8", "replace")
    return DecodedText(lambda: io.BytesIO(raw), len(raw), "utf_8")


def file_text(path: Path, encoding: str | None) -> DecodedText:
    if encoding is None:
        encoding = _encoding(path)
    try:
        "x".encode(encoding)
    except (LookupError, ValueError) as error:
        raise Problem("no-such-encoding", "“{encoding}” is not a known encoding.", encoding=encoding) from error
    return DecodedText(lambda: path.open("rb"), path.stat().st_size, encoding)


def not_text() -> Problem:
    return Problem(
        "not-text",
        "The file is not a workbook, nor text in a known encoding. Choose its encoding, or save it as UTF-8 CSV.",
    )


def encoding_notes(text: DecodedText, given: str | None) -> tuple[Note, ...]:
    """A note that names the encoding, unless it was given or is Unicode, which is known for certain."""
    note = Note(
        "encoding-guessed",
        "The text was read as {encoding}. If a name looks garbled, choose the encoding.",
        encoding=text.encoding,
    )
    return () if given or text.encoding.startswith("utf") else (note,)


def _encoding(path: Path) -> str:
    if not (raw := _telling_stretch(path)):
        return "utf-8"
    import chardet

    page = users_code_page()
    found = chardet.detect(
        raw, max_bytes=len(raw), compat_names=False, include_encodings=[*ENCODINGS, page], no_match_encoding=page
    )
    if found["encoding"] is None:
        raise not_text()
    return found["encoding"].removesuffix("-sig")


def _telling_stretch(path: Path) -> bytes:
    """The first part that is not plain ASCII, so that a large file is never held in memory."""
    with path.open("rb") as file:
        while stretch := file.read(STRETCH):
            checkpoint()
            if not stretch.isascii() or b"\0" in stretch:
                return stretch + file.read(STRETCH // 16)
    return b""
