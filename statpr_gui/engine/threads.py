"""The one place where the window starts threads, and what must hold in the process while any of them lives."""

import atexit
import gc
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack

from statpr_core.base.parallel import CORES, ONE_BLAS_THREAD
from statpr_core.base.progress import Monitor

# By default a worker may keep the interpreter for 5 ms each time that a frame's numpy call lets go of it.
# Windows waits in whole milliseconds, so there less would become none, and a waiting thread would spin.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002


class _Guard:
    """In force from before the first thread of any window starts until the last is joined.

    - Garbage is collected only by `collect_garbage`, as a collection on another thread would destroy Qt objects there.
    - BLAS uses no threads of its own.

    So BLAS's thread count changes only on the GUI thread, while it is the only one.
    """

    def __init__(self) -> None:
        self.holders: set[Threads] = set()
        self._undo = ExitStack()

    def hold(self, holder: "Threads") -> None:
        if not self.holders:
            if gc.isenabled():
                gc.disable()
                self._undo.callback(gc.enable)
            self._undo.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(SWITCH_SECONDS)
            self._undo.enter_context(ONE_BLAS_THREAD)
        self.holders.add(holder)

    def release(self, holder: "Threads") -> None:
        self.holders.discard(holder)
        if not self.holders:
            self._undo.close()


_guard = _Guard()


class Threads:
    """The threads of one owner: one for each job, and pools. Only `pool` may be called off the GUI thread."""

    def __init__(self) -> None:
        self._jobs: dict[threading.Thread, Monitor] = {}
        self._pools: dict[str, Executor] = {}
        self._pool_lock = threading.Lock()
        self._pool_was_used = False

    @property
    def are_alive(self) -> bool:
        return self in _guard.holders

    def start(self, run: Callable[[], None], monitor: Monitor) -> threading.Thread:
        _guard.hold(self)
        # At exit Python would wait for any but a daemon, before anything could cancel its work.
        thread = threading.Thread(target=run, name="statpr-worker", daemon=True)
        thread.start()
        self._jobs[thread] = monitor
        return thread

    def join(self, thread: threading.Thread) -> None:
        thread.join()
        del self._jobs[thread]
        if not (self._jobs or self._pools):
            _guard.release(self)

    def pool(self, name: str) -> Executor:
        """It lasts from one frame of a drag to the next. Even a thread that waits in it needs the guard."""
        with self._pool_lock:
            _guard.hold(self)
            self._pool_was_used = True
            if name not in self._pools:
                self._pools[name] = ThreadPoolExecutor(CORES, f"statpr-{name}")
            return self._pools[name]

    def retire_idle_pools(self) -> None:
        """Those that nothing has asked for since the last call."""
        if not (self._jobs or self._pool_was_used):
            self.stop()
        self._pool_was_used = False

    def stop(self) -> None:
        """Cancel all work, and join every thread."""
        for monitor in self._jobs.values():
            monitor.cancelled = True
        for thread in list(self._jobs):
            self.join(thread)
        while self._pools:
            self._pools.popitem()[1].shutdown(cancel_futures=True)
        _guard.release(self)


def collect_garbage() -> None:
    """Collect, on the GUI thread, the generation that Python would have collected by now."""
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))


@atexit.register
def _stop_all() -> None:
    for threads in list(_guard.holders):
        threads.stop()
