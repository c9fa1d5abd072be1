"""The core's messages: a code with values, which the window and the command line put into words."""

import errno
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Translate = Callable[[str], str]


def phrase(english: str) -> str:
    """Mark text that is declared here and translated where it is shown."""
    return english


class Note:
    """Something that was dropped, shrunk or assumed. The template must be a literal, so that it can be translated."""

    def __init__(self, code: str, template: str, /, **values: Any) -> None:
        self.code, self.template, self.values = code, template, values

    def worded(self, translate: Translate = str) -> str:
        values = {key: v.worded(translate) if isinstance(v, Note | Listed) else v for key, v in self.values.items()}
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.worded()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.code!r}, {self.values})"


class Problem(Note, ValueError):
    """Bad input, or a request that the data cannot meet."""


# Python words these in English, whatever the system's language.
_REASONS = {
    errno.EACCES: Note("denied", "Permission denied"),
    errno.ENOENT: Note("absent", "No such file or directory"),
    errno.ENOSPC: Note("disk-full", "No space left on device"),
    errno.EROFS: Note("read-only", "Read-only file system"),
    errno.EISDIR: Note("folder", "Is a directory"),
    errno.ENAMETOOLONG: Note("long-name", "File name too long"),
}


def reason_for(error: OSError) -> Note | str:
    return _REASONS.get(error.errno or 0) or error.strerror or str(error)


def paragraph_of(sentences: Iterable[str]) -> str:
    """Sentences run together. Japanese has no space after its full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def captioned(notes: Sequence[Note], translate: Translate) -> str:
    """Notes as one paragraph."""
    return paragraph_of(note.worded(translate) for note in notes)


class Listed(str):
    """Names with commas between. As a value of a note, it takes the comma of the note's language."""

    parts: tuple[str | Note, ...]

    def worded(self, translate: Translate = str) -> str:
        return translate(phrase(", ")).join(p.worded(translate) if isinstance(p, Note) else p for p in self.parts)


def listed(names: Sequence[str | Note], most: int = 8) -> Listed:
    """Names for a message, cut short when there are many."""
    parts = (*names[:most], f"… (+{len(names) - most})") if len(names) > most else tuple(names)
    text = Listed(", ".join(map(str, parts)))
    text.parts = parts
    return text
