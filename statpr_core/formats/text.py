"""Bytes to text."""

import codecs
import io
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO

from statpr_core.base.messages import Problem
from statpr_core.base.progress import checkpoint

ENCODINGS = ("utf_8", "utf_16", "cp932", "euc_jp", "cp1252")
STRETCH = 1 << 20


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
        encoding = _encoding(_telling_stretch(path))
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


def _encoding(raw: bytes) -> str:
    from charset_normalizer import from_bytes

    # Tables look like noise to the library, so none is rejected as such; and what decodes as UTF-8 is UTF-8.
    # Many short samples find the few words among the numbers better than its few long ones.
    matches = from_bytes(raw, steps=20, chunk_size=64, threshold=math.inf, cp_isolation=list(ENCODINGS))
    if not matches:
        raise not_text()
    return "utf_8" if any("utf_8" in match.could_be_from_charset for match in matches) else matches[0].encoding


def _telling_stretch(path: Path) -> bytes:
    """The first whole lines that are not plain ASCII, so that a large file is never held in memory."""
    with path.open("rb") as file:
        while stretch := file.read(STRETCH):
            checkpoint()
            if not stretch.isascii():
                stretch += file.readline(STRETCH)
                # A cut after the first byte of a UTF-16 line end would leave half a character.
                return stretch + b"\n" * (len(stretch) % 2 if file.read(1) else 0)
    return b""
