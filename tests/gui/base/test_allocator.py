import platform
import subprocess
import sys

import pytest

# In a process of its own: a heap that a thread has been given cannot be taken back.
SCRIPT = """
import threading
import numpy as np
from statpr_gui.app.application import application
from statpr_gui.base.allocator import HeapTrimmer
from tests.gui.stress.memory import resident_megabytes

def job():
    arrays = [np.ones(1_000_000) for _ in range(3)]
    together.wait()
    kept.append(np.ones(50_000))  # it lies above the others

trimmer, together, kept = HeapTrimmer(application()), threading.Barrier(8), []
np.ones(3_500_000)  # once one so large is freed, smaller ones come from the heap
before, threads = resident_megabytes(), [threading.Thread(target=job) for _ in range(8)]
for action in ("start", "join"):
    for thread in threads:
        getattr(thread, action)()
del kept[1:]
trimmer.timeout.emit()
print(resident_megabytes() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators return memory unasked")
def test_what_workers_have_freed_goes_back_to_the_system(pytestconfig):
    ran = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, check=True, cwd=pytestconfig.rootpath)
    assert float(ran.stdout) < 20  # of 192 MB


@pytest.mark.docks
def test_background_work_is_followed_by_a_trim(app):
    app.window.trimmer.stop()
    app.window.scheduler.workers.ticked.emit()
    assert app.window.trimmer.isActive()
