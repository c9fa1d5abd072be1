"""The sentence in which a check says what it found, and what to try."""

from dataclasses import dataclass
from typing import Literal

from statpr_core.base.messages import Note, Translate, phrase

Status = Literal["met", "slight", "violated", "untested"]
STATUSES: dict[Status, str] = {
    "met": phrase("Nothing found"),
    "slight": phrase("Of little concern"),
    "violated": phrase("Worth a look"),
    "untested": phrase("Not checked"),
}
NOTHING_TO_CHANGE = Note("nothing-to-change", "nothing needs changing")


@dataclass(frozen=True)
class Finding:
    """A check's outcome. A departure is "violated" only if it is both significant and large."""

    status: Status
    found: Note
    advice: Note = NOTHING_TO_CHANGE

    def worded(self, translate: Translate = str) -> str:
        return Note("finding", "{found}: {advice}.", found=self.found, advice=self.advice).worded(translate)
