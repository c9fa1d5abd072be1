"""Labs and answer sheets as JSON text. The records are those of project files, with the arrays written in place."""

import hashlib
import json
from dataclasses import MISSING, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.atomic_write import write_text
from statpr_core.base.messages import Problem
from statpr_core.formats.reader import existing_file
from statpr_core.labs.lab import Lab
from statpr_core.labs.migrations import in_next_version, migrated_sheet
from statpr_core.labs.sheet import AnswerSheet
from statpr_core.labs.validity import check_lab, check_sheet
from statpr_core.storage.archive import DTYPES, refusing_unsavable, reporting_damage
from statpr_core.storage.codec import Decoder, Encoder, require, require_readable
from statpr_core.storage.migrations import VERSION

MAX_BYTES = 64_000_000
LINE = 120

T = TypeVar("T")


def read_lab(path: str | Path) -> Lab:
    lab, version = _read(path, "lab", Lab)
    with reporting_damage(path):
        check_lab(lab)
    for each in range(version, VERSION):  # a student may have had it in any of them
        lab = succeeding(in_next_version(lab, each), *sorted(editions_of(lab)))
    return lab


def write_lab(path: str | Path, lab: Lab) -> None:
    with refusing_unsavable():
        check_lab(lab)
    write_text(path, text_of("lab", lab))


def read_sheet(path: str | Path) -> AnswerSheet:
    sheet, version = _read(path, "sheet", AnswerSheet)
    with reporting_damage(path):
        check_sheet(sheet)
    return migrated_sheet(sheet, version)


def write_sheet(path: str | Path, sheet: AnswerSheet) -> None:
    with refusing_unsavable():
        check_sheet(sheet)
    write_text(path, text_of("sheet", sheet))


def edition_of(lab: Lab) -> str:
    """A digest of what the lab holds. It is that of version 1's text, so that a new format alone does not change it."""
    text = text_of("lab", replace(lab, former_editions={}), version=1)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def editions_of(lab: Lab) -> set[str]:
    """The lab's edition, and the former ones that it stands for as long as it is not edited."""
    edition = edition_of(lab)
    return {edition, *(former for former, successor in lab.former_editions.items() if successor == edition)}


def succeeding(lab: Lab, *former_editions: str) -> Lab:
    """The lab, marked as the successor of former editions, whose answer sheets it marks in the same way."""
    # As it will be read back: a whole number in a field of floats is written in another way the second time.
    lab = _decoded(json.loads(text_of("lab", lab)), Lab)
    return replace(lab, former_editions=dict.fromkeys(former_editions, edition_of(lab)))


def text_of(kind: str, content: Any, version: int = VERSION) -> str:
    encode = _TextEncoder()
    document = encode.document(kind, version, content)
    text = _laid_out(document) + "\n"
    if len(text.encode(errors="backslashreplace")) > MAX_BYTES:
        raise _too_large()
    return text


def _too_large() -> Problem:
    return Problem("lab-file-size", "A lab or an answer sheet can be up to {limit} MB.", limit=MAX_BYTES // 10**6)


def _read(path: str | Path, kind: str, content_type: type[T]) -> tuple[T, int]:
    """The content, and the format version that it was written in."""
    with existing_file(path) as file:
        if file.stat().st_size > MAX_BYTES:
            raise _too_large()
        raw = file.read_bytes()
    with reporting_damage(path), np.errstate(all="ignore"):
        document = json.loads(raw)
        json.dumps(document, ensure_ascii=False).encode()  # refuses half of a surrogate pair, which is not text
        require_readable(document, kind, VERSION, file.name)
        return _decoded(document, content_type), document["version"]


def _decoded(document: Any, content_type: type[T]) -> T:
    content: T = Decoder(document["shared"], _array)(document["content"], content_type, "content")
    return content


class _TextEncoder(Encoder):
    """Leaves out whatever has its default value, so that the text can be read."""

    def _compound(self, value: Any) -> Any:
        if isinstance(value, np.ndarray):
            values = [self(each) for each in value.ravel().tolist()]
            return {"dtype": value.dtype.newbyteorder("<").str, "shape": list(value.shape), "values": values}
        encoded = super()._compound(value)
        if is_dataclass(value):
            record = self.shared[encoded["shared"]] if encoded.keys() == {"type", "shared"} else encoded
            for each in fields(value):
                default = each.default if each.default_factory is MISSING else each.default_factory()
                if type(own := getattr(value, each.name)) is type(default) and own == default:
                    record.pop(each.name, None)  # a field that is never stored is not there
        return encoded


def _array(entry: Any) -> NDArray[Any]:
    values, shape = entry["values"], entry["shape"]
    require(entry["dtype"] in DTYPES and isinstance(values, list) and isinstance(shape, list), "array")
    require(all(each is None or isinstance(each, int | float) for each in values), "array")
    return np.array(values, entry["dtype"]).reshape(shape)


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON as indented text, in which what is short, and any list of numbers, takes one line."""
    flat, inner = json.dumps(value, ensure_ascii=False, allow_nan=False), indent + " "
    if len(flat) > LINE and isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_laid_out(each, inner)}" for key, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if len(flat) > LINE and isinstance(value, list) and isinstance(value[0], dict | str):
        return "[\n" + ",\n".join(inner + _laid_out(each, inner) for each in value) + f"\n{indent}]"
    return flat
