"""python -m tests.gui.stress [--actions N] [--seed S]: exits with 1 if any invariant broke."""

import argparse
import ctypes
import faulthandler
import gc
import os
import sys
import tempfile
import threading
import time
from pathlib import Path


def resident_megabytes():
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if statm.exists() else float("nan")


def allocated_megabytes():
    """What glibc has handed out and not had back. Unlike the resident size, it falls again after a peak."""

    class Totals(ctypes.Structure):
        _fields_ = (("sizes", ctypes.c_size_t * 10),)

    if not (info := sys.platform == "linux" and getattr(ctypes.CDLL(None), "mallinfo2", None)):
        return float("nan")
    info.restype = Totals
    sizes = info().sizes
    return (sizes[4] + sizes[7]) / 2**20  # hblkhd and uordblks


def run(seed, actions, folder):
    from PySide6.QtWidgets import QApplication

    from tests.gui.stress.user import User

    user, began = User(seed, folder), time.monotonic()
    user.faults.install()
    for count in range(1, actions + 1):
        faulthandler.dump_traceback_later(200, exit=True)  # a frozen window
        user.act()
        if count % 200 == 0 or count == actions:
            with user.faults.noting():
                user.verify()
            gc.collect()
            print(
                f"{count:6} actions {time.monotonic() - began:5.0f} s {resident_megabytes():5.0f} MB resident"
                f" {allocated_megabytes():5.0f} MB allocated"
                f" {len(QApplication.allWidgets()):5} widgets"
                f" {sys.getallocatedblocks():7} blocks {user.checks:5} checks {user.faults.counts.total()} faults",
                flush=True,
            )
    if trim := sys.platform == "linux" and getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
        print(f"{resident_megabytes():.0f} MB resident once the allocator has returned its free pages")
    with user.faults.noting():
        user.undo_everything()
    with user.faults.noting():
        user.quit_while_busy()
        assert not [thread for thread in threading.enumerate() if thread.name.startswith("statpr-")]
    print("Not reached:", ", ".join(user.unreached()) or "nothing")
    user.window.shut_down()
    print(f"{len(user.done)} kinds of action, {user.faults.counts.total()} faults of {len(user.faults.counts)} kinds")
    return bool(user.faults.counts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on small tables more would only spin
        os.environ |= dict.fromkeys(("STATPR_HOME", "XDG_CONFIG_HOME"), f"{home}/config")
        from statpr_gui.base.preferences import preferences

        (files := Path(home, "files")).mkdir()
        preferences().setValue("folder", str(files))
        sys.exit(run(arguments.seed, arguments.actions, files))
