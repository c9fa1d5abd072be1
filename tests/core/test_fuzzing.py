import json
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="it has no cap on a process's memory")
@pytest.mark.parametrize(("readers", "trials"), [("tables projects labs sheets", "120"), ("binaries", "16")])
def test_a_damaged_file_works_or_is_refused_within_time_and_memory(readers, trials, pytestconfig):
    command = [sys.executable, "-m", "tests.core.fuzzing", *readers.split(), "--trials", trials]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    for reader in readers.split():
        assert min(found[reader]["opened"], found[reader]["refused"]) > 3, reader
