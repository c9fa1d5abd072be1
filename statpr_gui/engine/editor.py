"""Makes the edits that take too long for the GUI thread."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Project
from statpr_gui.engine.planner import is_instant
from statpr_gui.engine.selection import same_numbering
from statpr_gui.engine.store import Edit, Store
from statpr_gui.engine.workers import Job, Workers

EDITS = "edits"  # their lane; whatever saves or leaves the project waits for it


@dataclass(frozen=True, eq=False)
class _Asked:
    title: str
    edit: Edit
    refuse: Callable[[Problem], object]
    project: Project  # that was on show


class Editor:
    """Applies each edit as one undo step. Slow ones are computed on a worker, in the order in which they came."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._queue: deque[_Asked] = deque()

    def apply(self, title: str, edit: Edit, refuse: Callable[[Problem], object], cost: float = 0.0) -> None:
        """An edit with a `cost`, in seconds, may run on any thread, so it touches no widget."""
        if is_instant(cost):
            try:
                self._store.apply(title, edit)
            except Problem as problem:
                refuse(problem)
            return
        self._store.cancel_gesture()
        self._queue.append(_Asked(title, edit, refuse, self._store.project))
        self._start_next()

    def _start_next(self) -> None:
        while self._queue and EDITS not in self._workers.running:
            asked, store = self._queue.popleft(), self._store
            if not same_numbering(asked.project, store.project):
                asked.refuse(Problem("rows-changed", "The rows changed in the meantime, so this edit was not made."))
                continue
            store.cancel_gesture()
            done, failed = partial(self._done, asked, store.results), partial(self._failed, asked)
            job = Job(partial(asked.edit, store.project), done, failed, asked.title, is_awaited=True)
            self._workers.submit(EDITS, job)

    def _done(self, asked: _Asked, before: Results, after: Project) -> None:
        if self._store.results is before:
            self._store.apply(asked.title, lambda now: replace(after, view=now.view))
        else:
            self._queue.appendleft(asked)  # to be made on top of what was done meanwhile
        self._start_next()

    def _failed(self, asked: _Asked, error: Exception) -> None:
        if not isinstance(error, Problem):
            self._queue.clear()
            if isinstance(error, Cancelled):
                return
            raise error
        asked.refuse(error)
        self._start_next()
