import json
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="it has no cap on a process's memory")
@pytest.mark.parametrize("reader", ["tables", "binaries", "projects", "labs", "sheets"])
def test_a_damaged_file_works_or_is_refused_within_time_and_memory(reader, pytestconfig):
    trials = "16" if reader == "binaries" else "120"  # each of those starts a process
    command = [sys.executable, "-m", "tests.core.fuzzing", reader, "--trials", trials]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    outcomes = json.loads(done.stdout)
    assert min(outcomes["opened"], outcomes["refused"]) > 3
