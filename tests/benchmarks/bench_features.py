"""Each feature through the API, the command line and the window, at a usual size and at ten times it.

Run: python -m tests.benchmarks.bench_features [WORD...], where a word picks the features whose names hold it.

The API gets a table in memory. The other two start from its file, and do more: the whole report, or every panel in
sight. Start-up is left out, as `start` times it. "Cancel" is the longest that any thread went without a checkpoint.
"""

import gc
import io
import pkgutil
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import statpr_core
import statpr_gui
from statpr_core.base.progress import Monitor
from statpr_core.models.classifiers.library.calling import quietly, sklearn
from statpr_gui.launcher import main as statpr
from statpr_gui.shell.workspaces import START
from tests.benchmarks.feature_list import FEATURES
from tests.benchmarks.feature_tables import Case
from tests.gui.driver import Driver

clock = time.perf_counter
GOAL_SECONDS = 1


class Intervals(threading.local):
    """The intervals in which a thread at work does not look for Cancel, and the code on either side of each."""

    last = None

    def __init__(self, found):
        self.found = found

    def mark(self, place):
        now = clock()
        if self.last and now - self.last[0] > 0.01:
            ends = (f"{Path(file).stem}:{line}" for file, line in (self.last[1], place))
            self.found.append((now - self.last[0], " to ".join(ends)))
        self.last = now, place

    @contextmanager
    def recording(self):
        must_stop, watching = Monitor.must_stop, Monitor.watching

        def looked(monitor):
            frame = sys._getframe(2)
            while frame.f_code.co_filename.endswith(("progress.py", "contextlib.py")):
                frame = frame.f_back
            self.mark((frame.f_code.co_filename, frame.f_lineno))
            return must_stop(monitor)

        @contextmanager
        def watched(monitor):
            is_outermost = self.last is None
            self.mark(("start", 0))
            with watching(monitor):
                try:
                    yield
                finally:
                    self.mark(("end", 0))
                    self.last = None if is_outermost else self.last

        with patch.multiple(Monitor, must_stop=looked, watching=watched):
            yield


def timed(act, *arguments):
    began = clock()
    act(*arguments)
    return clock() - began


def by_api(feature, case):
    with Monitor().watching():
        return timed(feature.api, case)


def by_command(feature, case):
    words = [word.format(**vars(case)) for word in feature.command.split()]
    words += [f"--{name.replace('_', '-')}" + f"={value}" * (value is not True) for name, value in case.options.items()]
    with Monitor().watching(), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
        began = clock()
        assert statpr(words) == 0, errors.getvalue()
        return clock() - began


def by_window(app, feature, case):
    """From choosing the file, or else from the feature's own command, until the window is idle."""

    def settled(act):
        act()
        app.settle(600)

    app.store.history.setClean()
    seconds = timed(settled, lambda: app.window.documents.open(case.file, options=case.options))
    assert app.window.saving.name == case.file.name, "the file did not open"
    if feature.window:
        with patch("statpr_gui.export.exporter.choose_file", case.choose):
            seconds = timed(settled, lambda: feature.window(app, case))
    app.load("iris")
    settled(lambda: app.window.workspaces.go(START))
    return seconds


def by_peer(feature, case):
    with quietly():
        return timed(feature.peer, case)


def measured(app, feature, size):
    """The seconds by each way that offers the feature, and the longest interval."""
    intervals = Intervals([(0, "")])
    with tempfile.TemporaryDirectory() as folder, intervals.recording():
        case = Case(feature, size, Path(folder))
        return {
            "API": feature.api and by_api(feature, case),
            "peer": feature.peer and by_peer(feature, case),
            "command": feature.command and by_command(feature, case),
            "window": app and by_window(app, feature, case),
        }, max(intervals.found)


def import_everything():
    for package in (statpr_core, statpr_gui):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)
    sklearn("base")
    gc.freeze()  # as the program does


def main(words):
    import_everything()
    app = Driver(statpr_gui.open_window(), (1600, 900))
    ways = "".join(f"{way:>21}" for way in ("API", "peer", "command", "window"))
    print(f"{'ms: usual, ten times (growth)':44}{ways}  Cancel")
    for feature in FEATURES:
        if words and not any(word.lower() in feature.name.lower() for word in words):
            continue
        (usual, _), (large, (longest, place)) = (measured(app, feature, size) for size in feature.sizes)
        cells = [
            f"{1e3 * usual[way]:7.0f} {1e3 * large[way]:6.0f} ({large[way] / usual[way]:3.0f}x)" if usual[way] else ""
            for way in usual
        ]
        shape = "{:,} × {:,}".format(*feature.sizes[1])
        line = f"{feature.name:29}{shape:>15}{''.join(f'{cell:>21}' for cell in cells)}{1e3 * longest:8.0f}"
        print(line, place * (longest > GOAL_SECONDS / 2), flush=True)
    app.discard()


if __name__ == "__main__":
    main(sys.argv[1:])
