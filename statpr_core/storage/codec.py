"""Frozen dataclasses to JSON values and arrays, and back, as their type hints say.

The hints alone choose what is built: a file can name no class of its own.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import Field, fields, is_dataclass
from functools import cache
from itertools import pairwise
from string import Formatter
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint

LONG = 1000  # a longer list of texts or of row numbers goes into arrays, which keeps the JSON small
LONGEST_NOTE = 1_000_000
DEEPEST_VIEW = 30


class Damaged(ValueError):
    """Raised for a damaged file, with the name of the part that is wrong."""


class UnknownField(Damaged):
    """Raised for a field that a later release added."""


def stored_name(kind: Any) -> str:
    """What files call a dataclass. One that is renamed keeps its old name in a `STORED_AS` attribute."""
    return getattr(kind, "STORED_AS", kind.__name__)


@cache
def _stored(kind: Any) -> list[Field[Any]]:
    return [field for field in fields(kind) if field.metadata.get("stored", True)]


def require(condition: object, part: str) -> None:
    """Raise Damaged, naming this part of the file, unless the condition holds."""
    if not condition:
        raise Damaged(part)


def require_readable(document: Any, kind: str, newest: int, name: str) -> None:
    """Check that a document holds this kind of thing, in a version that is known. `name` is its file's."""
    require(document["format"] == f"statpr-{kind}", "format")
    require(type(document["version"]) is int and document["version"] > 0, "version")
    if document["version"] > newest:
        raise Problem(
            "newer-file",
            "{name} was saved by a newer StatPR, in format {version}. Update StatPR to open it.",
            name=name,
            version=document["version"],
        )


class Encoder:
    """Turns dataclasses into JSON values.

    Collects the arrays, and the objects that are compared by identity, so that each is stored once.
    """

    def __init__(self) -> None:
        self.arrays: list[NDArray[Any]] = []
        self.shared: list[Any] = []
        self._seen: dict[int, tuple[Any, Any]] = {}  # holds each object, so that its id is not used again

    def __call__(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, float):
            return value if math.isfinite(value) else None
        if value is None or isinstance(value, str | int):
            return value
        if id(value) not in self._seen:
            self._seen[id(value)] = value, self._compound(value)
        return self._seen[id(value)][1]

    def document(self, kind: str, version: int, content: Any) -> dict[str, Any]:
        return {"format": f"statpr-{kind}", "version": version, "content": self(content), "shared": self.shared}

    def _compound(self, value: Any) -> Any:
        if isinstance(value, np.ndarray):
            self.arrays.append(value)
            return {"array": len(self.arrays) - 1, "dtype": value.dtype.newbyteorder("<").str, "shape": value.shape}
        if isinstance(value, Note):
            values = {k: v if isinstance(v, int | float | np.number) else str(v) for k, v in value.values.items()}
            return {"code": value.code, "template": value.template, "values": self(values)}
        if is_dataclass(value) and not isinstance(value, Sequence):
            checkpoint()
            kind: Any = type(value)
            own = {"type": stored_name(kind)} | {f.name: self(getattr(value, f.name)) for f in _stored(kind)}
            if kind.__eq__ is not object.__eq__:
                return own
            self.shared.append(own)
            return {"type": own["type"], "shared": len(self.shared) - 1}
        if isinstance(value, Mapping):
            return {str(key): self(each) for key, each in value.items()}
        items = sorted(value) if isinstance(value, set | frozenset) else value
        if isinstance(value, frozenset) and len(items) > LONG and isinstance(items[0], int):
            return self(np.array(items, np.int64))
        if isinstance(value, tuple) and len(items) > LONG and all(isinstance(item, str) for item in items):
            letters = np.frombuffer("".join(items).encode(errors="surrogatepass"), np.uint8)
            return {"text": self(letters), "lengths": self(np.fromiter(map(len, items), np.int32))}
        return [self(item) for item in items]


class Decoder:
    """Builds dataclasses from JSON values, checking every type."""

    def __init__(self, shared: list[Any], array: Callable[[Any], NDArray[Any]]) -> None:
        self._shared, self._array = shared, array
        self._built: dict[tuple[type, int], Any] = {}
        self._texts: dict[int, tuple[str, ...]] = {}

    def __call__(self, value: Any, hint: Any, part: str) -> Any:
        origin, inner = _parts(hint)
        if origin in (Union, UnionType):
            return self(value, _member(value, inner, part), part)
        if hint is Any:
            _require_shallow(value, part)
            return value
        if origin is np.ndarray:
            scalar = get_args(inner[1])[0]
            return self._array_of(value, get_origin(scalar) or scalar, part)
        if origin is Sequence:
            origin, inner = tuple, (*inner, ...)
        if origin in (tuple, frozenset, list):
            return origin(self._items(value, origin, inner, part))
        if origin in (Mapping, dict):
            require(isinstance(value, dict), part)
            return {key: self(each, inner[1], part) for key, each in value.items()}
        if hint is Note:
            return _note(value)
        if is_dataclass(origin):
            return self._instance(value, hint, part)
        require(_is_scalar(value, hint), part)
        return float(value) if hint is float else value

    def _array_of(self, value: Any, scalar: Any, part: str) -> NDArray[Any]:
        array = self._array(value)
        require(np.issubdtype(array.dtype, scalar), part)
        return array

    def _items(self, value: Any, kind: type, inner: tuple[Any, ...], part: str) -> Any:
        if isinstance(value, dict) and inner == (int,):
            return self._array_of(value, np.int64, part).ravel().tolist()
        if isinstance(value, dict) and inner == (str, ...):
            letters = self._array_of(value["text"], np.uint8, part)
            if id(letters) not in self._texts:
                text = letters.tobytes().decode(errors="surrogatepass")
                lengths = self._array_of(value["lengths"], np.int32, part)
                require(lengths.min() >= 0 and lengths.sum() == len(text), part)
                self._texts[id(letters)] = tuple(text[a:b] for a, b in pairwise([0, *lengths.cumsum().tolist()]))
            return self._texts[id(letters)]
        require(isinstance(value, list), part)
        hints = inner if kind is tuple and ... not in inner else inner[:1] * len(value)
        require(len(hints) == len(value), part)
        return [self(item, hint, part) for item, hint in zip(value, hints, strict=True)]

    def _instance(self, value: Any, kind: type, part: str) -> Any:
        checkpoint()
        require(isinstance(value, dict) and value.get("type") == stored_name(kind), part)
        if value.keys() == {"type", "shared"}:
            index = value["shared"]
            require(type(index) is int and 0 <= index < len(self._shared), part)
            if (kind, index) not in self._built:
                self._built[kind, index] = self._instance(self._shared[index], kind, part)
            return self._built[kind, index]
        hints = _hints(kind)
        if unknown := value.keys() - hints.keys() - {"type"}:
            raise UnknownField(min(unknown)[:40])
        return kind(**{name: self(value[name], hint, name) for name, hint in hints.items() if name in value})


@cache
def _parts(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(hint) or hint, get_args(hint)


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in _stored(kind)}


def _is_scalar(value: Any, hint: Any) -> bool:
    return type(value) in (int, float) and math.isfinite(value) if hint is float else type(value) is hint


def _member(value: Any, members: tuple[Any, ...], part: str) -> Any:
    """The member of a union that a value is written as."""
    scalars = (NoneType, bool, int, float, str)
    if isinstance(value, dict | list):
        compound = [member for member in members if member not in scalars]
        name = value.get("type") if isinstance(value, dict) else None
        fitting = [member for member in compound if is_dataclass(member) and stored_name(member) == name] or compound
    else:
        fitting = [member for member in scalars if member in members and _is_scalar(value, member)]
    require(fitting, part)
    return fitting[0]


def _require_shallow(value: Any, part: str, depth: int = 0) -> None:
    require(depth < DEEPEST_VIEW and (not isinstance(value, float) or math.isfinite(value)), part)
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _require_shallow(each, part, depth + 1)


def _note(value: Any) -> Note:
    """A note from a file. Its template may hold only plain fields, or format() could read attributes or fill memory."""
    code, template, values = value["code"], value["template"], value["values"]
    require(isinstance(code, str) and isinstance(template, str), "notes")
    require(all(isinstance(each, str | int | float) for each in values.values()), "notes")
    length = 0
    for _, name, style, _ in Formatter().parse(template):
        if name is not None:
            require(name.isidentifier() and re.fullmatch(r",?(\.\d)?[dfge%]?", style or ""), "notes")
            length += len(str(values[name]))
            require(length < LONGEST_NOTE, "notes")
    template.format(**values)
    return Note(code, template, **values)
