"""The real program, in a process of its own."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from statpr_core.storage import load_project
from statpr_gui.documents.recovery import abandoned_recoveries
from tests.gui.answers import written

PATIENCE = 180  # seconds; on a busy Windows machine, starting a process can take most of a minute
# The steps are a generator, which yields what it is waiting for.
PROGRAM = """
import os, sys, threading, time, traceback
from pathlib import Path
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from statpr_core.base.progress import checkpoint
from statpr_gui import launcher
from statpr_gui.app import application as app
from statpr_gui.documents import autosave, saving
from tests.gui.answers import press, shown

def edit(window):
    QTest.keyClick(window.docks["data"].panel.seed, Qt.Key.Key_Up)

def steps():
    window = app.front_window()
    yield window.is_current
{steps}

def advance(running, is_ready):
    try:
        if is_ready() and not (is_ready := next(running, None)):
            return
    except Exception:
        traceback.print_exc()
        os._exit(1)  # the program itself would carry on
    QTimer.singleShot(5, lambda: advance(running, is_ready))

autosave.LEAST_SECONDS = 0
app.application()
QTimer.singleShot(0, lambda: advance(steps(), lambda: True))
sys.exit(launcher.main(sys.argv[1:]))
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("STATPR_HOME", str(tmp_path / "StatPR"))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]), os.pathsep)
    started = []

    def start_one(steps, *arguments):
        program = PROGRAM.format(steps=textwrap.indent(textwrap.dedent(steps), "    "))
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen([sys.executable, "-c", program, *arguments], cwd=tmp_path, text=True, **pipes))
        return started[-1]

    yield start_one
    for process in started:
        process.kill()
        process.communicate()


def finished(process):
    _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    return errors


def test_a_kill_during_editing_leaves_a_recovery(start, tmp_path, qtbot):
    editing = start("for _ in range(3): edit(window)", written(tmp_path))
    qtbot.waitUntil(lambda: any(tmp_path.glob("StatPR/recovery/*/work.statpr")), timeout=1000 * PATIENCE)
    assert not abandoned_recoveries()
    editing.kill()
    editing.wait()
    steps = """
        yield lambda: shown(window)
        assert "seeds.csv" in press(window, "Recover")
        yield window.isWindowModified
        assert any(Path().glob("StatPR/recovery/*/work.statpr"))
        window.saving.save_to(Path("kept.statpr"))
        window.commands["quit"].trigger()
    """
    assert "Traceback" not in finished(start(steps))
    kept = load_project(tmp_path / "kept.statpr")
    assert (kept.seed, len(kept.data.table)) == (3, 8)
    assert not list(tmp_path.glob("StatPR/recovery/*"))


def test_unexpected_errors_show_one_message_are_logged_and_let_the_work_be_saved(start, tmp_path):
    steps = """
        edit(window)
        window.documents.run("lane", "", lambda: {}["in a worker"], print)
        threading.Thread(target=lambda: [].pop()).start()
        for _ in range(3):
            QTimer.singleShot(0, lambda: 1 / 0)
        class Unpaintable(QWidget):
            def paintEvent(self, event):
                raise LookupError
        broken = Unpaintable(window)
        broken.show()
        yield lambda: shown(window) and Path("StatPR/errors.log").read_text().count("Traceback") >= 4
        yield lambda: window.scheduler.is_idle
        assert "errors.log" in press(window, "Close")
        broken.update()
        yield lambda: True
        yield lambda: True
        assert not shown(window)
        window.saving.save_to(Path("kept.statpr"))
        window.close()
    """
    finished(start(steps))
    log = (tmp_path / "StatPR" / "errors.log").read_text()
    assert sorted(re.findall(r"(?m)^(\w+)Error", log)) == ["Index", "Key", "Lookup", "ZeroDivision"]
    assert load_project(tmp_path / "kept.statpr").seed == 1


@pytest.mark.parametrize("ending", ["window.commands['quit'].trigger()", "app.application().exit(0)"])
def test_quitting_during_background_work_is_clean_and_finishes_the_save(start, tmp_path, ending):
    steps = f"""
        def endless():
            while True:
                time.sleep(0.001)
                checkpoint()
        save = saving.save_project
        saving.save_project = lambda *given: (time.sleep(0.1), save(*given))
        edit(window)
        window.documents.run("lane", "", endless, print)
        window.saving.save_to(Path("kept.statpr"))
        {ending}
    """
    assert "Traceback" not in finished(start(steps))
    assert load_project(tmp_path / "kept.statpr").seed == 1
    assert not list(tmp_path.glob("StatPR/recovery/*"))


def test_a_native_crash_leaves_the_stack_in_the_log(start, tmp_path):
    crashing = start("os.abort()")
    crashing.communicate(timeout=PATIENCE)
    log = (tmp_path / "StatPR" / "errors.log").read_text()
    assert (crashing.returncode != 0, "Fatal Python error" in log, "in steps" in log) == (True, True, True)
