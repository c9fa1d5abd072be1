"""Random actions on the real window; `make stress` runs many more."""

import subprocess
import sys


def test_random_actions_break_nothing_and_quitting_during_work_is_clean(pytestconfig):
    command = [sys.executable, "-m", "tests.gui.stress", "--actions", "200"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    assert " 0 faults of " in done.stdout
