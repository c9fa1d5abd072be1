"""Translating and escaping the text that the window shows."""

import html

from PySide6.QtCore import QCoreApplication

from statpr_core.base.messages import Note

CONTEXT = "StatPR"

_sources: dict[str, str] = {}


def tr(english: str) -> str:
    """Translate a literal, or text that was marked with `phrase`."""
    text = QCoreApplication.translate(CONTEXT, english)
    _sources[text] = english
    return text


def english_of(text: str) -> str:
    """The English that `tr` made a text from. Qt's catalogues translate only one way."""
    return _sources.get(text, text)


def worded(note: Note) -> str:
    """The text of a note or a problem, in the language in use."""
    return note.worded(tr)


def tip(text: str) -> str:
    """A tooltip that shows the text as it is. Qt would take a class called <b>x for markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def unaccelerated(text: str) -> str:
    """Escape users' text for a menu, tab or button, where & would mark a shortcut."""
    return text.replace("&", "&&")


def window_title(name: str) -> str:
    """A window's title. Qt puts the modified mark at [*], so one in the user's own text is doubled."""
    return f"{name.replace('[*]', '[*][*]')}[*] – StatPR"
