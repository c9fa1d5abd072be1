"""A frozen dataclass in a zip: one JSON document, and its arrays as raw little-endian bytes."""

import json
import math
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import chunks
from statpr_core.base.atomic_write import replacing
from statpr_core.base.limits import MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES
from statpr_core.base.messages import Problem
from statpr_core.base.progress import checkpoint
from statpr_core.formats.reader import existing_file
from statpr_core.storage.codec import Damaged, Decoder, Encoder, UnknownField, require, require_readable
from statpr_core.storage.migrations import VERSION

DOCUMENT = "statpr.json"
MAX_DOCUMENT_BYTES = 64_000_000
DTYPES = ("<f8", "<f4", "<i8", "<i4", "<i2", "|i1", "|u1", "|b1")
BLOCK_BYTES = 1 << 22
# A member of a zip costs more than a short column does, so the arrays after this many lie end to end in one.
OWN_MEMBERS, SHARED_MEMBER = 1000, "arrays/rest"

T = TypeVar("T")

# What zipfile, json and the decoder raise on bytes that are not what they should be.
_MALFORMED = (
    *(BadZipFile, zlib.error, struct.error, EOFError, OSError),
    *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError),
)


def write_archive(path: str | Path, kind: str, content: Any) -> None:
    """Write a dataclass to a zip file. `kind` names what the file holds, such as "project"."""
    encode = Encoder()
    document = encode.document(kind, VERSION, content)
    members = _members(encode)
    text = json.dumps(document, allow_nan=False, separators=(",", ":")).encode()
    if len(text) > MAX_DOCUMENT_BYTES:
        raise _too_large(Path(path).name, MAX_DOCUMENT_BYTES)
    with refusing_unsavable():
        written = json.loads(text)
        Decoder(written["shared"], lambda entry: encode.arrays[entry["array"]])(written["content"], type(content), "")
    total, done = sum(array.nbytes for array in encode.arrays), 0
    with replacing(path) as file, ZipFile(file, "w") as archive:
        archive.writestr(ZipInfo(DOCUMENT), text, ZIP_DEFLATED)
        # Measurements hardly compress, and trying would make an autosave many times slower.
        for name, arrays in members.items():
            entry = ZipInfo(name)
            entry.file_size = sum(array.nbytes for array in arrays)
            with archive.open(entry, "w") as member:
                for array in arrays:
                    raw = np.ascontiguousarray(array, array.dtype.newbyteorder("<")).reshape(-1).view(np.uint8)
                    for part in chunks(len(raw), cells=BLOCK_BYTES):
                        checkpoint(done / total)
                        done += member.write(raw[part].data)


def _members(encode: Encoder) -> dict[str, list[NDArray[Any]]]:
    """The arrays of each member of the zip. One that shares its member gets its offset written into its description."""
    members = {f"arrays/{index}": [array] for index, array in enumerate(encode.arrays[:OWN_MEMBERS])}
    offset = 0
    for array in sorted(encode.arrays[OWN_MEMBERS:], key=lambda array: -array.itemsize):  # which keeps each aligned
        members.setdefault(SHARED_MEMBER, []).append(array)
        encode(array)["offset"] = offset
        offset += array.nbytes
    return members


def read_archive(path: str | Path, kind: str, content_type: type[T]) -> T:
    """The content with every type checked. Check that its parts agree inside `reporting_damage`."""
    return read_versioned(path, kind, content_type)[0]


def read_versioned(path: str | Path, kind: str, content_type: type[T]) -> tuple[T, int]:
    """The content, and the format version that it was written in."""
    with existing_file(path) as file, file.open("rb") as stream, reporting_damage(path), ZipFile(stream) as archive:
        entries = archive.infolist()
        require(all(entry.compress_type in (ZIP_STORED, ZIP_DEFLATED) for entry in entries), "zip")
        unpacked = sum(entry.file_size for entry in entries)
        if unpacked > max(MAX_UNPACKED_BYTES, file.stat().st_size):
            raise _too_large(file.name, MAX_UNPACKED_BYTES)
        if (size := archive.getinfo(DOCUMENT).file_size) > MAX_DOCUMENT_BYTES:
            raise _too_large(file.name, MAX_DOCUMENT_BYTES)
        with archive.open(DOCUMENT) as member:
            document = json.loads(member.read(size))
        require_readable(document, kind, VERSION, file.name)
        decode = Decoder(document["shared"], _Arrays(archive, unpacked))
        content: T = decode(document["content"], content_type, "content")
        return content, document["version"]


@contextmanager
def reporting_damage(path: str | Path) -> Iterator[None]:
    name = Path(path).name
    try:
        yield
    except Problem:
        raise
    except UnknownField as error:
        raise Problem(
            "newer-field",
            "{name} holds “{field}”, which this StatPR does not know. A newer StatPR may open it.",
            name=name,
            field=str(error),
        ) from error
    except Damaged as error:
        raise Problem(
            "damaged", "{name} is damaged: its “{part}” entry is not valid.", name=name, part=str(error)
        ) from error
    except _MALFORMED as error:
        raise Problem("damaged", "{name} is damaged, cut short, or not a StatPR file.", name=name) from error


@contextmanager
def refusing_unsavable() -> Iterator[None]:
    """Turn a failed check into a refusal to save: what would not open again must never replace a good file."""
    try:
        yield
    except Damaged as error:
        raise Problem("unsavable", "This cannot be saved: its “{part}” entry is not valid.", part=str(error)) from error


def _too_large(name: str, limit: int) -> Problem:
    return Problem(
        "too-large", "{name} unpacks to more than {limit:,} MB, which is the limit.", name=name, limit=limit // 10**6
    )


class _Arrays:
    """Reads each array once, and only when its stated shape matches its size in the zip."""

    def __init__(self, archive: ZipFile, total_bytes: int) -> None:
        self.archive, self.total_bytes, self.done = archive, total_bytes, 0
        self.read: dict[str, NDArray[Any]] = {}
        self._members: dict[str, NDArray[np.uint8]] = {}

    def __call__(self, description: Any) -> NDArray[Any]:
        name, dtype, shape = f"arrays/{description['array']}", description["dtype"], tuple(description["shape"])
        require(dtype in DTYPES and len(shape) <= 3 and all(type(n) is int and n >= 0 for n in shape), "array")
        require(dtype == "|u1" or (max(shape, default=0) <= MAX_ROWS and math.prod(shape) <= MAX_CELLS), "array")
        if name not in self.read:
            size, offset = math.prod(shape) * np.dtype(dtype).itemsize, description.get("offset")
            if offset is None:
                require(self.archive.getinfo(name).file_size == size, "array")
                raw = self._member(name)
            else:
                room = self.archive.getinfo(SHARED_MEMBER).file_size
                require(type(offset) is int and 0 <= offset <= room - size, "array")
                raw = self._member(SHARED_MEMBER)[offset : offset + size]
            self.read[name] = raw.view(dtype).reshape(shape)
        require(self.read[name].dtype.str == dtype and self.read[name].shape == shape, "array")
        return self.read[name]

    def _member(self, name: str) -> NDArray[np.uint8]:
        if name not in self._members:
            raw = np.empty(self.archive.getinfo(name).file_size, np.uint8)
            with self.archive.open(name) as member:
                for part in chunks(len(raw), cells=BLOCK_BYTES):
                    checkpoint(self.done / self.total_bytes)
                    block = member.read(part.stop - part.start)
                    raw.data[part] = block
                    self.done += len(block)
            self._members[name] = raw
        return self._members[name]
