"""What the topics of the methods paragraph share."""

from collections.abc import Iterator
from typing import Any

from statpr_core.base.messages import Note, Translate
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Loaded


class Topics:
    """A subclass has a method for each topic, which yields its sentences."""

    def __init__(self, results: Results, tr: Translate) -> None:
        self.results, self.tr, self.project, self.rows = results, tr, results.project, results.dataset.rows
        self.procedure, self.names = results.procedure, results.dataset.names
        self.loaded = self.project.data if isinstance(self.project.data, Loaded) else None
        self.notes: dict[str, Note] = {note.code: note for note in results.notes}

    def say(self, template: str, /, **values: Any) -> str:
        """A sentence from a phrase. One that starts with a value gets its capital."""
        text = Note("", template, **values).worded(self.tr)
        return text[0].upper() + text[1:] if text[0].isascii() else text

    def noted(self, code: str, template: str) -> Iterator[str]:
        """A sentence with the values of a note, if the analysis has that note."""
        if code in self.notes:
            yield self.say(template, **self.notes[code].values)
