"""The status bar: the cursor's place and posteriors, the notes, and progress."""

import time

import numpy as np
from PySide6.QtWidgets import QProgressBar, QToolButton

from statpr_core.base.messages import Note, Problem
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_gui.base.translate import tip, tr, worded
from statpr_gui.engine.marks import Cursor
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import LAG_SECONDS, Panel
from statpr_gui.widgets.controls import row
from statpr_gui.widgets.dialogs import tell
from statpr_gui.widgets.labels import FAINT, Readout


class StatusPanel(Panel):
    """The contents of the status bar."""

    def __init__(self, scheduler: Scheduler) -> None:
        super().__init__("status", scheduler)
        self.watch(self.store.cursor_moved)
        self.place, self.first_note = Readout(), Readout(FAINT)
        self.notes: list[str] = []
        self.all_notes, self.cancel = QToolButton(autoRaise=True), QToolButton()
        self.cancel.setText(tr("Cancel"))
        self.all_notes.clicked.connect(lambda: tell(self, tr("Notes"), "\n\n".join(self.notes[:30])))
        self.cancel.clicked.connect(scheduler.workers.cancel_all)
        self.progress = QProgressBar()
        self.progress.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 26)
        self.body.setContentsMargins(4, 0, 0, 0)
        self.body.addLayout(row(self.place, self.first_note, self.all_notes, self.progress, self.cancel))
        # Whatever comes and goes here must not move the plots.
        self.setFixedHeight(self.fontMetrics().height() + 7)
        self.all_notes.hide()
        scheduler.workers.ticked.connect(self._show_progress)
        self._show_progress()

    def refresh(self) -> None:
        self.place.say("")
        self.ask(_notes, self._show_notes)

    def refresh_marks(self) -> None:
        cursor = self.store.marks.cursor
        if cursor is None:
            self.drop("cursor")
            self.place.say("")
        else:
            cost = Costs(cursor.results).scoring(1)
            self.ask_now("cursor", lambda _: _under_cursor(cursor), self.place.say, cost=cost)

    def clear(self, channel: str) -> None:
        if channel != "cursor":
            self._show_notes(())

    def show_problem(self, text: str) -> None:
        """Show nothing, as the other panels show the same problems."""

    def _dim_what_lags(self) -> None:
        """Progress shows here, so it is never dimmed."""

    def _show_notes(self, notes: tuple[Note, ...]) -> None:
        if (texts := [worded(note) for note in notes if note.code != "edited"]) != self.notes:
            self.notes = texts
            self.first_note.say(texts[-1] if texts else "")
            self.first_note.help = "\n".join(texts[:30])
            self.all_notes.setText(tr("Notes ({count})").format(count=len(texts)))
            self.all_notes.setToolTip(tip(self.first_note.help))
            self.all_notes.setVisible(bool(texts))

    def _show_progress(self) -> None:
        late = time.perf_counter() - LAG_SECONDS
        jobs = [job for job in self.scheduler.workers.running.values() if job.asked < late and not job.abandoned]
        self.progress.setVisible(bool(jobs))
        self.cancel.setVisible(bool(jobs))
        if jobs:
            job = max(jobs, key=lambda job: (bool(job.title), job.monitor.fraction is not None))
            title, fraction = job.title or tr("Working it out"), job.monitor.fraction
            # A busy bar, with no range, would show no text.
            self.progress.setUpdatesEnabled(False)  # or it would paint the whole window at once, out of turn
            self.progress.setValue(round(100 * (fraction or 0)))
            self.progress.setUpdatesEnabled(True)
            self.progress.setFormat(f"{title}…" if fraction is None else f"{title} %p%")


def _notes(results: Results) -> tuple[Note, ...]:
    try:
        return results.fit_notes
    except Problem:
        return results.dataset.rows.notes


def _under_cursor(cursor: Cursor) -> str:
    names, place = cursor.plane.names, cursor.place
    text = ",  ".join(f"{name} = {value:.6g}" for name, value in zip(names, place, strict=False))
    if cursor.model is None or not cursor.results.family.has_posteriors:
        return text
    probabilities = posteriors(cursor.model.scores(place[None, : len(names)]))[:, 0]
    likeliest = sorted(np.argsort(-probabilities)[:4])
    return (
        text + "     " + "   ".join(f"P({cursor.results.dataset.names[k]}) = {probabilities[k]:.3f}" for k in likeliest)
    )
