"""Long runs of work on widgets, cut into pieces between which the window answers."""

import time
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

QUIET_SECONDS = 0.003  # a turn of the event loop that took longer had other work, such as painting
MOST_PUT_OFF = 3  # turns, so that a busy window still gets its chores done


class Chores(QObject):
    """A queue of work for the GUI thread. Each piece has a turn of the event loop to itself."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: deque[Callable[[], object]] = deque()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._take_turn)
        self._since, self._put_off, self._is_closed = 0.0, 0, False

    def __len__(self) -> int:
        return len(self._queue)

    def add(self, chore: Callable[[], object]) -> None:
        if not self._is_closed:
            self._queue.append(chore)
            self._timer.start()

    def clear(self) -> None:
        self._queue.clear()
        self._timer.stop()

    def close(self) -> None:
        """Final: no chore is done afterwards."""
        self._is_closed = True
        self.clear()

    def _take_turn(self) -> None:
        now = time.perf_counter()
        is_due = now - self._since < QUIET_SECONDS or self._put_off == MOST_PUT_OFF
        self._since, self._put_off = now, 0 if is_due else self._put_off + 1
        try:
            if is_due:
                self._queue.popleft()()
        finally:
            if self._queue:
                self._timer.start()
