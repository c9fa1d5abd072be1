"""python -m tests.gui.stress [--actions N] [--seed S] [--keep FOLDER]: exits with 1 if any invariant broke."""

import argparse
import faulthandler
import gc
import os
import sys
import tempfile
import threading
import time
from pathlib import Path

from tests.gui.stress.memory import allocated_megabytes, check_level, resident_megabytes


def run(seed, actions, folder, keep):
    from PySide6.QtWidgets import QApplication

    from statpr_gui.base.allocator import trim_heap
    from tests.gui.stress.user import User

    gc.freeze()  # as the program does
    user, began, resident = User(seed, folder, keep), time.monotonic(), {}
    user.faults.install()
    for count in range(1, actions + 1):
        faulthandler.dump_traceback_later(200, exit=True)  # a frozen window
        user.act()
        if count % 200 == 0 or count == actions:
            with user.faults.noting():
                user.verify()
            gc.collect()
            trim_heap()  # as the program does once it has rested for a few seconds, which this user never lets it
            resident[count] = resident_megabytes()
            print(
                f"{count:6} actions {time.monotonic() - began:5.0f} s {time.process_time():5.0f} s of CPU"
                f" {resident[count]:5.0f} MB resident"
                f" {allocated_megabytes():5.0f} MB allocated"
                f" {len(QApplication.allWidgets()):5} widgets"
                f" {sys.getallocatedblocks():7} blocks {user.checks:5} checks {user.faults.counts.total()} faults",
                flush=True,
            )
    print(f"{1000 * time.process_time() / actions:.0f} s of CPU for each 1,000 actions. In all:", end=" ")
    print(", ".join(f"{name} {seconds:.0f}" for name, seconds in user.seconds.most_common(12)))
    with user.faults.noting():
        print(check_level(resident))
    with user.faults.noting():
        user.undo_everything()
    with user.faults.noting():
        user.quit_while_busy()
        assert not [thread for thread in threading.enumerate() if thread.name.startswith("statpr-")]
    print(user.reach)
    user.window.shut_down()
    print(f"{len(user.done)} kinds of action, {user.faults.counts.total()} faults of {len(user.faults.counts)} kinds")
    return bool(user.faults.counts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder in which to save the project at each fault")
    arguments = parser.parse_args()
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on small tables more would only spin
        os.environ |= dict.fromkeys(("STATPR_HOME", "XDG_CONFIG_HOME"), f"{home}/config")
        from statpr_gui.base.preferences import preferences

        (files := Path(home, "files")).mkdir()
        preferences().setValue("folder", str(files))
        sys.exit(run(arguments.seed, arguments.actions, files, arguments.keep))
