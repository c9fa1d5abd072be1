"""The process's memory, and whether it stays level."""

import ctypes
import os
import sys
from pathlib import Path
from statistics import median

WARM_UP = 5000  # actions, in which modules are imported and caches fill; some exports come once in thousands
RISE = 1.1  # that is still level


def resident_megabytes():
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if statm.exists() else float("nan")


def allocated_megabytes():
    """What glibc has handed out and not had back. If this rises too, the cause is a leak, and not the allocator."""

    class Totals(ctypes.Structure):
        _fields_ = (("sizes", ctypes.c_size_t * 10),)

    if not (info := sys.platform == "linux" and getattr(ctypes.CDLL(None), "mallinfo2", None)):
        return float("nan")
    info.restype = Totals
    sizes = info().sizes
    return (sizes[4] + sizes[7]) / 2**20  # hblkhd and uordblks


def check_level(resident):
    """`resident` is in megabytes, by the count of actions. Medians, since the open table makes any one reading vary."""
    warm = [size for count, size in resident.items() if count > WARM_UP]
    if (third := len(warm) // 3) < 3:
        return "The run is too short to show whether memory is level."
    early, late = median(warm[:third]), median(warm[-third:])
    verdict = f"Resident memory was {early:.0f} MB early in the run, and {late:.0f} MB late in it."
    assert not late > RISE * early, verdict
    return verdict
