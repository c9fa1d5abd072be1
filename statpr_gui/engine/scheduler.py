"""Turns changes into frames: asks each visible panel what it needs, computes it, and hands it back."""

import sys
import time
from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from statpr_core.base.progress import Cancelled, Deadline
from statpr_core.evaluation.results import Results
from statpr_gui.engine.chores import Chores
from statpr_gui.engine.editor import EDITS, Editor
from statpr_gui.engine.late_frame import LateFrame
from statpr_gui.engine.planner import FOLLOW_SECONDS, INLINE_SECONDS, Placement, Planner, Timing
from statpr_gui.engine.requests import Client, Outcome, Request
from statpr_gui.engine.store import Store
from statpr_gui.engine.workers import Job, Workers

FRAME = "frame"
OVERRUN_SECONDS = 0.07  # a frame on the GUI thread stops at its next checkpoint, and goes on in the background
SHORT_WAIT_SECONDS = 0.15  # of a worker, for the interpreter, which a frame holds
AWAITED_SECONDS = 5.0  # `is_current` waits for background work that declares less


class Scheduler(QObject):
    """Updates the visible panels after each change.

    There is no frame clock: a frame starts as soon as there is a change and the previous frame is done.
    """

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self.workers = store, Workers(self)
        self.editor = Editor(store, self.workers)
        self._planner = Planner(store.results)
        self._late = LateFrame(self.workers, lambda outcome: _despite_faults(outcome.show))
        self._visible: list[Client] = []
        self._dirty: dict[Client, bool] = {}  # whether only its marks changed
        self._requests: list[Request] = []
        self._trials: list[Request] = []
        self._awaited: set[Hashable] = set()  # lanes
        self._stopped: set[Hashable] = set()  # lanes of a cancelled frame, which a mere resize must not start again
        self._framed: Results | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._frame)
        self._retry = QTimer(self, singleShot=True, interval=2)
        self._retry.timeout.connect(self._frame)
        self.chores = Chores(self)
        store.changed.connect(self._project_changed)
        store.view_changed.connect(self._view_changed)

    @property
    def planner(self) -> Planner:
        self._planner.turn_to(self.store.results)
        return self._planner

    def set_visible(self, client: Client, visible: bool) -> None:
        """Note whether a panel is in sight. A hidden one asks for nothing."""
        if visible and client not in self._visible and not self.workers.is_closed:
            self._visible.append(client)
            self.invalidate(client)
        elif not visible and client in self._visible:
            self._visible.remove(client)
            self._dirty.pop(client, None)
            for lane in self.lanes_of(client):
                self.workers.abandon(lane)

    def forget_clients(self) -> None:
        """Stop all work for the panels, whose widgets are about to go."""
        for client in list(self._visible):
            self.set_visible(client, False)
        self._requests, self._trials = [], []
        self.chores.clear()
        self._late.abandon()
        self.workers.abandon(FRAME)

    def close(self) -> None:
        """Final: every thread is joined, and nothing is computed or shown afterwards."""
        self.forget_clients()
        for timer in (self._timer, self._retry):
            timer.stop()
        self.chores.close()
        self.workers.close()

    def lanes_of(self, client: Client) -> list[Hashable]:
        return [lane for lane in self.workers.running if isinstance(lane, tuple) and lane[0] is client]

    def will_report(self, client: Client, channel: str) -> bool:
        """Whether an outcome is still to come from the background."""
        return (client, channel) in self._late or self.workers.will_report((client, channel))

    def invalidate(self, client: Client, *, marks_only: bool = False) -> None:
        if client in self._visible:
            self._dirty[client] = marks_only and self._dirty.get(client, True)
            self._schedule_frame()

    def placement(self, client: Client, channel: str, cost: float, patience: float = FOLLOW_SECONDS) -> Placement:
        return self.planner.placement((client.name, channel), cost, patience) if cost else Placement.FRAME

    def ask(self, request: Request) -> None:
        """Run it in the next frame if its cost allows, or else in the background."""
        placement = self.placement(request.client, request.channel, request.cost)
        if not placement.is_in_frame:
            self.ask_later(request)
        elif not self.workers.is_closed:
            self.workers.abandon(request.lane)
            (self._trials if placement is Placement.TRIAL else self._requests).append(request)
            self._schedule_frame()

    def ask_later(self, request: Request) -> None:
        """In the background, whatever it costs."""
        self._submit(request, self.store.results, is_timed=self.store.results is not self._framed)

    @property
    def is_current(self) -> bool:
        """Whether the frame shows the latest edit, and at rest also whatever was too long for it by only seconds."""
        is_framing = self.chores or self._dirty or self._requests or self._trials or FRAME in self.workers.running
        return not (is_framing or any(map(self.workers.will_report, (EDITS, *self._awaited))))

    @property
    def is_idle(self) -> bool:
        return self.is_current and not self.workers.running

    def _submit(self, request: Request, results: Results, *, is_timed: bool) -> None:
        """Only work on new results is timed: later it would find its answer ready."""
        if self.planner.costs.axes_lag:
            self._late.add(request)
            return
        timing = self.planner.timer(request.name, request.cost)

        def work() -> tuple[Outcome, float]:
            began, spent = time.perf_counter(), time.thread_time()
            outcome = Outcome(request, request.compute(results))
            # A long wait is for a result that it shares, and so counts as work.
            return outcome, max(time.thread_time() - spent, time.perf_counter() - began - SHORT_WAIT_SECONDS)

        def done(timed: tuple[Outcome, float]) -> None:
            if is_timed:
                timing.note(timed[1])
            timed[0].show()

        job = Job(work, done, request.failed, request.title, is_paced=results.draft and request.cost > 0)
        self.workers.submit(request.lane, job, supersede=not results.draft)
        is_awaited = 0 < request.cost < AWAITED_SECONDS and not results.draft
        self._awaited = {lane for lane in self._awaited if lane != request.lane and self.workers.will_report(lane)}
        self._awaited |= {request.lane} if is_awaited else set()

    def _project_changed(self) -> None:
        self._stopped = set()
        if not self.store.results.refactors:
            for request in self._late.abandon():
                request.dropped()
        for client in self._visible:
            self.invalidate(client)
        running = self.workers.running.get(FRAME)
        if running and not self.store.in_gesture and time.perf_counter() - running.asked > 0.3:
            running.monitor.cancelled = True

    def _view_changed(self, key: str) -> None:
        self._stopped = set()
        for client in self._visible:
            if "." not in key or key.startswith(client.name + "."):
                self.invalidate(client)

    def _schedule_frame(self) -> None:
        if not self._timer.isActive():  # starting it again would register it again, twenty times a frame
            self._timer.start()

    def _frame(self) -> None:
        if FRAME in self.workers.running:
            self._retry.start()
            return
        dirty, self._dirty = self._dirty, {}
        for client, marks_only in dirty.items():
            _despite_faults(partial(client.update_now, marks_only=marks_only))
        requests, trials, self._requests, self._trials = self._requests, self._trials, [], []
        for request in requests:
            if request.lane in self._stopped:
                _despite_faults(partial(request.failed, Cancelled()))
        requests = [request for request in requests if request.lane not in self._stopped]
        if not self._dirty:
            self._timer.stop()
        if requests or trials:
            self._compute(requests, trials)
        else:
            self._late.submit(self.store.results)

    def _compute(self, requests: list[Request], trials: list[Request]) -> None:
        planner, results = self.planner, self.store.results
        # The first frame of a move finds what the others reuse.
        is_later_move = bool(self._framed and results.moved_from and results.moved_from is self._framed.moved_from)
        frame = results.draft, is_later_move, planner.costs.model_lags, *(each.name for each in self._visible)
        extra = sum(each.cost for each in requests)
        # Only a frame on new results shows what the next one will cost.
        is_new, self._framed = results is not self._framed, results
        timing = planner.timer(frame, extra) if is_new else None
        run, began = partial(self._run, results, planner.runs_parallel), time.perf_counter()
        ready: list[Outcome] = []
        if planner.runs_inline(frame, extra, is_edit=is_new and not results.draft):
            outcomes = self.workers.run_here(partial(run, requests), Deadline(OVERRUN_SECONDS))
            ready = [each for each in outcomes if not each.was_cancelled]
            if not (requests := [each.request for each in outcomes if each.was_cancelled]):
                seconds = time.perf_counter() - began
                ready += [outcome for trial in trials if (outcome := self._try(trial, results))]
                self._show(timing, results, (ready, seconds))
                return
        for trial in trials:
            self._submit(trial, results, is_timed=is_new)

        def work() -> tuple[list[Outcome], float]:
            return ready + run(requests), time.perf_counter() - began

        stopped = self._stopped  # a change replaces it, so a frame that the change cancelled stops nothing

        def done(frame: tuple[list[Outcome], float], timing: Timing | None = timing) -> None:
            stopped.update(each.request.lane for each in frame[0] if each.was_cancelled)
            self._show(timing, results, frame)

        def failed(error: Exception) -> None:
            done(([*ready, *(Outcome(each, error=error) for each in requests)], 0.0), None)

        self.workers.submit(FRAME, Job(work, done, failed))

    def _run(self, results: Results, in_parallel: bool, requests: list[Request]) -> list[Outcome]:
        tasks = [partial(request.run, results) for request in requests]
        return self.workers.in_parallel(tasks) if in_parallel else [task() for task in tasks]

    def _try(self, request: Request, results: Results) -> Outcome | None:
        """Work that was quick last time may not be so now: leave-one-out can lose its shortcut with any edit."""
        began = time.perf_counter()
        outcome = self.workers.run_here(partial(request.run, results), Deadline(INLINE_SECONDS))
        if (seconds := time.perf_counter() - began) > INLINE_SECONDS:
            self.planner.timer(request.name, request.cost).note(seconds)
        if outcome.was_cancelled:
            self._submit(request, results, is_timed=False)
            return None
        return outcome

    def _show(self, timing: Timing | None, results: Results, frame: tuple[list[Outcome], float]) -> None:
        outcomes, seconds = frame
        if timing:
            timing.note(seconds)
        for outcome in outcomes:
            is_overtaken = outcome.was_cancelled and results is not self.store.results
            _despite_faults(outcome.request.dropped if is_overtaken else outcome.show)
        self._late.submit(results)


def _despite_faults(step: Callable[[], None]) -> None:
    """One panel's fault is reported, and must not leave the others stale."""
    try:
        step()
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
