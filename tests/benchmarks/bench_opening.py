"""How long the window takes over large tables, and the longest that it fails to answer meanwhile."""

import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np


def write_table(path, rows, features):
    block = np.random.default_rng(0).normal(size=(min(rows, 20_000), features))
    lines = "".join(",".join(f"{x + at % 3:.5f}" for x in row) + f",c{at % 3}\n" for at, row in enumerate(block))
    with path.open("w") as file:
        file.write(",".join(f"f{j}" for j in range(features)) + ",class\n")
        file.writelines([lines] * (rows // len(block)))
    return path


def measure(title, start, is_done):
    from PySide6.QtWidgets import QApplication

    began = last = time.perf_counter()
    start()
    pause = 0.0
    while True:
        QApplication.processEvents()
        pause, last = max(pause, time.perf_counter() - last), time.perf_counter()
        if is_done():
            break
        time.sleep(0.001)
    print(f"{title:<32} {last - began:6.2f} s   longest pause {1000 * pause:4.0f} ms")


def main(folder):
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = str(folder)
    import statpr_gui

    long, wide = write_table(folder / "long.csv", 1_000_000, 20), write_table(folder / "wide.csv", 50, 5_000)
    window = statpr_gui.open_window()
    documents, saving, workers = window.documents, window.saving, window.scheduler.workers

    def is_idle():
        return window.scheduler.is_idle and not saving.autosave.workers.running

    def is_under_way():
        return (workers.running["opening"].monitor.fraction or 0) > 0.3

    measure("first window", bool, is_idle)
    measure("read a third of 1,000,000 x 20", lambda: documents.open(long), is_under_way)
    measure("cancel", workers.cancel_all, is_idle)
    measure("open and draw it", lambda: documents.open(long), window.is_current)
    measure("the rest of its results", bool, is_idle)
    measure("edit", lambda: window.store.apply("", lambda project: replace(project, seed=1)), is_idle)
    measure("autosave", saving.autosave.write, is_idle)
    measure("save", lambda: saving.save_to(folder / "long.statpr"), is_idle)
    measure("reopen and draw", lambda: documents.open(folder / "long.statpr"), is_idle)
    measure("open and draw 50 x 5,000", lambda: documents.open(wide), is_idle)
    measure("preview it", documents.preview, is_idle)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
