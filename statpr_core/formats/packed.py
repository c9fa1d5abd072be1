"""A table inside gzip, bzip2, xz or zip."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from statpr_core.base.limits import MAX_UNPACKED_BYTES
from statpr_core.base.messages import Problem, listed
from statpr_core.base.progress import checkpoint
from statpr_core.formats.names import find_name
from statpr_core.formats.source import STRETCH, FileStart, damaged

SUFFIXES = (".gz", ".bz2", ".xz", ".zip")

_STREAMS: dict[bytes, Any] = {rb"\x1f\x8b": gzip, rb"BZh[1-9]1AY&SY": bz2, rb"\xfd7zXZ\x00": lzma}
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)


class Unpacked(NamedTuple):
    path: Path
    member: str = ""  # of a zip
    members: tuple[str, ...] = ()  # those that may be tables


def zip_members(path: Path) -> tuple[str, ...]:
    """The names in a zip; empty if it is damaged."""
    try:
        with zipfile.ZipFile(path) as archive:
            return tuple(archive.namelist())
    except _DAMAGE:
        return ()


def is_packed(start: FileStart) -> bool:
    return bool(start.members) or any(re.match(signature, start.raw) for signature in _STREAMS)


def check_unpacked_bytes(count: int) -> None:
    if count > MAX_UNPACKED_BYTES:
        raise Problem(
            "unpacks-too-large",
            "The file unpacks to more than {limit:,} bytes, which is the limit.",
            limit=MAX_UNPACKED_BYTES,
        )


def check_unpacked_size(path: Path) -> None:
    """Refuse a zip whose members add up to too much. None is ever read beyond its stated size."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            check_unpacked_bytes(sum(member.file_size for member in archive.infolist()))


def chosen_part(wanted: str | None, parts: list[str], otherwise: str) -> str:
    """One of a file's several tables, which are chosen as a workbook's sheets are."""
    if wanted is None or len(parts) == 1:
        return otherwise
    if name := find_name(wanted, parts, by_number=True):
        return name
    raise Problem(
        "no-such-part", "The file holds no “{name}”. It holds: {names}.", name=wanted, names=listed(parts, 20)
    )


@contextmanager
def unpacked(path: Path, start: FileStart, wanted: str | None, suffixes: Collection[str]) -> Iterator[Unpacked]:
    """A temporary copy. From a zip, it is the `wanted` member, or else the largest that has one of the suffixes."""
    with TemporaryDirectory(prefix="statpr-", ignore_cleanup_errors=True) as folder:
        found = Unpacked(Path(folder, "table"))
        with ExitStack() as stack:
            target = stack.enter_context(found.path.open("wb"))
            with _as_problem(start):
                if start.members:
                    archive = stack.enter_context(zipfile.ZipFile(path))
                    sizes = _table_sizes(archive, suffixes)
                    member = chosen_part(wanted, list(sizes), max(sizes, key=sizes.__getitem__))
                    found = Unpacked(found.path, member, tuple(sizes))
                    source = stack.enter_context(archive.open(member))
                else:
                    module = next(module for signature, module in _STREAMS.items() if re.match(signature, start.raw))
                    source = stack.enter_context(module.open(path))
            while True:
                checkpoint()
                with _as_problem(start):
                    stretch = source.read(STRETCH)
                if not stretch:
                    break
                check_unpacked_bytes(target.tell() + len(stretch))
                target.write(stretch)
        yield found


@contextmanager
def _as_problem(start: FileStart) -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except _DAMAGE as error:
        raise damaged("zip" if start.members else "gzip / bzip2 / xz") from error


def _table_sizes(archive: zipfile.ZipFile, suffixes: Collection[str]) -> dict[str, int]:
    """The size of each member that is named as a table, or else of all, less folders and the files that macOS hides."""
    files = {
        entry.filename: entry.file_size
        for entry in archive.infolist()
        if not entry.filename.endswith("/") and not PurePosixPath(entry.filename).name.startswith(".")
    }
    tables = {
        name: size
        for name, size in files.items()
        if (file := PurePosixPath(name.lower())).suffix in suffixes and file.stem not in ("readme", "license")
    }
    return tables or files
