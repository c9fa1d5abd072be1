"""python -m tests.gui.stress.quits [--count N] [--seed S]: quits the real program during background work, N times.

Exits with 1 unless every one of them exits with 0, in time, and with no traceback.
"""

import argparse
import faulthandler
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

# The table or example, its options, and a dock to bring into sight.
WORK = {
    "parzen": ("long.csv", {"model": "parzen", "validation": "loo"}, "compare"),
    "neighbours": ("long.csv", {"model": "knn"}, "table"),
    "wide": ("wide.csv", {"model": "qda", "validation": "loo"}, "fisher"),
    "opening": ("huge.csv", {}, None),
    "frames": ("huge.csv", {"model": "qda"}, "decisions"),
    "truth": ("nested", {"model": "parzen"}, "compare"),
    "saving": ("huge.csv", {}, "table"),
}
ENDINGS = ("quit", "exit", "script")  # File ▸ Quit; the session ends; a script ends with its window open
MOST_SECONDS = 120


def write_tables(folder):
    draw = np.random.default_rng(0)
    for name, shape in {"long": (6000, 2), "wide": (400, 300), "huge": (450_000, 2)}.items():
        labels = draw.integers(3, size=shape[0])
        rows = np.column_stack([draw.normal(size=shape) + labels[:, None], labels])
        header = ",".join([*(f"x{j}" for j in range(shape[1])), "class"])
        np.savetxt(folder / f"{name}.csv", rows, "%.5g", ",", header=header, comments="")


def quit_during(kind, ending, delay, tables):
    """The process under test."""
    from PySide6.QtCore import QEventLoop, QTimer

    from statpr_core.edits.options import with_options
    from statpr_core.storage.examples import example
    from statpr_gui.app.application import application, new_window

    faulthandler.enable()
    faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
    app, (source, options, dock) = application(), WORK[kind]
    if source.endswith(".csv"):
        window = new_window(tables / source, options)
    else:
        window = new_window(None, {}, with_options(example(source), **options))
    loop = QEventLoop() if ending == "script" else app
    workers = window.scheduler.workers

    def when(is_ready, then, after=0):
        QTimer.singleShot(after, lambda: then() if is_ready() else when(is_ready, then, 1))

    def begin():
        if dock:
            window.docks[dock].reveal()
        if kind == "saving":
            window.saving.save_to(Path("kept.statpr"))
        QTimer.singleShot(delay, end)

    def end():
        if not workers.running:  # the work was quicker than the delay
            window.store.open(window.store.project)
            window.docks["compare"].reveal()
            when(lambda: workers.running, end)
            return
        print("busy", flush=True)
        window.commands["quit"].trigger() if ending == "quit" else loop.exit(0)

    when(lambda: kind == "opening" or not window.documents.is_opening, begin)
    loop.exec()
    if ending == "exit":
        window.shut_down()


def fault_in(case, tables):
    """What went wrong in one quit, if anything did."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}
        environment |= dict.fromkeys(("STATPR_HOME", "XDG_CONFIG_HOME"), home)
        command = [sys.executable, "-m", "tests.gui.stress.quits", "--one", *map(str, case), str(tables)]
        done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True, check=False)
        is_saved = case[0] != "saving" or Path(home, "kept.statpr").exists()
    if done.returncode or "busy" not in done.stdout or "Traceback" in done.stderr or not is_saved:
        return f"{case} exited with {done.returncode}\n{done.stdout}{done.stderr}"
    return None


def run(count, seed):
    dice, kinds = random.Random(seed), list(WORK)
    cases = [(kinds[i % len(kinds)], ENDINGS[i % len(ENDINGS)], dice.randrange(400)) for i in range(count)]
    faults = 0
    with tempfile.TemporaryDirectory() as tables, ThreadPoolExecutor(2) as pool:
        write_tables(Path(tables))
        for fault in filter(None, pool.map(lambda case: fault_in(case, tables), cases)):
            faults += 1
            print(fault, flush=True)
    print(f"{count} quits during background work, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--one", nargs=4, metavar=("KIND", "ENDING", "DELAY_MS", "TABLES"), help="be one of them")
    arguments = parser.parse_args()
    if one := arguments.one:
        quit_during(one[0], one[1], int(one[2]), Path(one[3]))
    else:
        sys.exit(run(arguments.count, arguments.seed))
