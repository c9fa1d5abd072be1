"""The line above a panel's figures that says what was dropped, grouped or shrunk, with the control for each."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy, QWidget

from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.evaluation.results import Results
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.data import has_gaps, set_filling
from statpr_gui.panels.registry import DockSpec, Notes
from statpr_gui.widgets.controls import row, text_button
from statpr_gui.widgets.labels import Readout


class ShortNote(NamedTuple):
    """A note in a few words, and the button that changes what it tells of."""

    text: str  # which takes the note's values
    button: str
    dock: str = ""  # to which the button leads; with none, it turns the filling of gaps on or off
    topic: str = ""


_GROUP, _SHRINKAGE = (phrase("Group…"), "data", "group"), (phrase("Adjust…"), "model", "shrinkage")
_FILL, _PENALTY = phrase("Fill Gaps"), (phrase("Adjust…"), "model", "penalty")
_TO_TABLE = ShortNote("", phrase("Table…"), "table")
OF_ROWS = {  # by the codes of notes
    "dropped": ShortNote(phrase("Incomplete rows left out: {count:,}"), _FILL),
    "test-dropped": ShortNote(phrase("Incomplete test rows left out: {count:,}"), _FILL),
    "filled": ShortNote(phrase("Gaps filled: {count:,}"), phrase("Leave Rows Out")),
    "filled-levels": ShortNote(phrase("Gaps in categories filled"), phrase("Leave Rows Out")),
    "copies-in-test": ShortNote(phrase("Test rows that copy a training row: {count:,}"), phrase("Data…"), "data"),
    "excluded": _TO_TABLE._replace(text=phrase("Rows excluded: {count:,}")),
}
OF_FOLDS = {
    "groups": ShortNote(phrase("Groups kept whole: {count:,}"), *_GROUP),
    "replicates": ShortNote(phrase("Groups kept whole: {count:,}"), *_GROUP),
    "copies": ShortNote(phrase("Copied rows kept together: {count:,}"), *_GROUP),
}
OF_MODEL = {
    "shrinkage": ShortNote(phrase("Shrinkage {amount}"), *_SHRINKAGE),
    "shrunk": ShortNote(phrase("Singular covariance shrunk"), *_SHRINKAGE),
    "shrunk-pooled": ShortNote(phrase("Singular covariance shrunk"), *_SHRINKAGE),
    "penalty": ShortNote(phrase("Penalty {amount:g}"), *_PENALTY),
    "no-maximum": ShortNote(phrase("The posteriors are too sure"), *_PENALTY),
}
REMARKS = {Notes.ROWS: OF_ROWS, Notes.FOLDS: OF_ROWS | OF_FOLDS, Notes.MODEL: OF_ROWS | OF_FOLDS | OF_MODEL}


class NoteLine(Panel):
    """The notes on one dock's figures. It takes no room while there is none, and holds still through a drag."""

    def __init__(self, spec: DockSpec, scheduler: Scheduler, go_to: Callable[[str, str], object]) -> None:
        """`go_to` leads to a dock and a topic."""
        super().__init__(f"{spec.name}-notes", scheduler)
        assert spec.notes
        self._remarks, self._go_to = REMARKS[spec.notes], go_to
        self._shown: list[tuple[ShortNote, str, str]] = []
        self.chips: list[QWidget] = []
        self._line = row(None)
        self.body.addLayout(self._line)
        self.body.setContentsMargins(6, 1, 6, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def refresh(self) -> None:
        if not self.store.in_gesture:
            self.ask(partial(_notes, remarks=self._remarks), self._show, dims=self)

    def clear(self, channel: str) -> None:
        self._show([])

    def _show(self, notes: list[Note]) -> None:
        by_button: dict[str, list[Note]] = {}
        for note in notes:
            by_button.setdefault(self._remark(note).button, []).append(note)
        wanted = [self._worded(each) for each in by_button.values()]
        if wanted == self._shown:
            return
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self._shown, self.chips = wanted, [self._chip(*each) for each in wanted]
        for at, chip in enumerate(self.chips):
            self._line.insertWidget(at, chip, 100)
        self.setVisible(bool(wanted))

    def _remark(self, note: Note) -> ShortNote:
        """A note's short form. It offers no filling where that would bring back no row, as when labels are missing."""
        remark, results = self._remarks[note.code], self.store.results
        can_fill = has_gaps(results) and not getattr(results.project.data, "fill_missing", False)
        return _TO_TABLE if remark.button == _FILL and not can_fill else remark

    def _worded(self, notes: list[Note]) -> tuple[ShortNote, str, str]:
        """Notes that share a button: the first's remark, their few words, and their full text."""
        texts = dict.fromkeys(tr(self._remarks[note.code].text).format(**note.values) for note in notes)
        return self._remark(notes[0]), " · ".join(texts), "\n".join(map(worded, notes[:10]))

    def _chip(self, remark: ShortNote, text: str, help: str) -> QWidget:
        chip, words = QWidget(), Readout()
        words.say(text)
        words.help = help
        words.setMaximumWidth(words.fontMetrics().horizontalAdvance(text) + 2)
        fill = partial(set_filling, self, remark.button == _FILL)
        run = partial(self._go_to, remark.dock, remark.topic) if remark.dock else fill
        button = text_button(tr(remark.button), run, help)
        button.setFixedHeight(self.fontMetrics().height() + 5)
        chip.setLayout(layout := row(words, button))
        layout.setContentsMargins(6, 1, 1, 1)
        chip.setMaximumWidth(words.maximumWidth() + button.sizeHint().width() + 14)
        colours = chip.palette()
        colours.setColor(chip.backgroundRole(), theme.tint("accent", 0.14))
        chip.setPalette(colours)
        chip.setAutoFillBackground(True)
        return chip


def _notes(results: Results, remarks: Mapping[str, ShortNote]) -> list[Note]:
    """The notes that a dock shows. There are none where it has no figures, as it then says why itself."""
    try:
        notes = results.fit_notes if "shrinkage" in remarks else results.dataset.rows.notes
    except Problem:
        return []
    return [note for note in notes if note.code in remarks]
