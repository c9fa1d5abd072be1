"""The ways in, each in a process of its own, with its exit code."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from statpr_core.base.resource_paths import resource
from statpr_core.version import VERSION

ROOT = Path(__file__).parents[2]
IRIS = resource("examples", "iris.csv")


@pytest.fixture
def python(tmp_path):
    def run(*arguments, platform="offscreen"):
        env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
        env |= {"QT_QPA_PLATFORM": platform} if platform and sys.platform != "win32" else {}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8", timeout=120)

    return run


def test_version(python):
    assert python(ROOT / "main.py", "--version", platform=None).stdout.strip() == f"StatPR {VERSION}"


def test_self_test_passes_and_leaves_the_users_files_alone(python, tmp_path):
    done = python(ROOT / "main.py", "--self-test")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ok     drag a mean" in done.stdout
    assert not list(tmp_path.rglob("StatPR*"))


def test_report_needs_no_display(python, tmp_path):
    done = python(ROOT / "main.py", "report", IRIS, "-o", "報告.pdf", "--model", "knn", platform=None)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "報告.pdf").read_bytes())) > 3


def test_report_refuses_an_unknown_format_and_keeps_the_file(python, tmp_path):
    (tmp_path / "old.csv").write_text("kept")
    done = python(ROOT / "main.py", "report", IRIS, "-o", "old.csv", platform=None)
    assert done.returncode == 2
    assert ".html or .pdf" in done.stderr
    assert (tmp_path / "old.csv").read_text() == "kept"


def test_the_manuals_python_examples_run(python):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text("utf-8"), re.DOTALL)
    assert len(blocks) >= 7
    done = python("-c", "\n".join(blocks))
    assert done.returncode == 0, done.stderr


SHOW = """
import sys, types
import statpr_gui
from PySide6.QtCore import QTimer
from statpr_gui.app.application import application, close_windows

X, y = [[0, 1], [1, 0], [1, 2], [5, 6], [6, 5], [7, 7]], list("aaabbb")
application()
QTimer.singleShot(300, close_windows)
window = statpr_gui.show(X, y)
print(window.isVisible(), window.store.results.training.accuracy)

shell = types.SimpleNamespace(enable_gui=print)
sys.modules["IPython"] = types.SimpleNamespace(get_ipython=lambda: shell)
print(statpr_gui.show(X, y).isVisible())
"""


def test_show_waits_in_a_script_but_not_in_ipython(python):
    done = python("-c", SHOW)
    assert (done.returncode, done.stdout.split()) == (0, ["False", "1.0", "qt6", "True"]), done.stderr


@pytest.mark.parametrize("command", [("predict", IRIS, IRIS), ("labs",)], ids=["long", "short"])
def test_a_closed_pipe_ends_the_output_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "statpr_gui", *command], cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE, timeout=120
        )
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_command_runs_with_no_console(python):
    start = "import sys; from statpr_gui.launcher import main; sys.stdout = sys.stderr = None; sys.exit(main())"
    assert python("-c", start, "predict", IRIS, IRIS).returncode == 0
