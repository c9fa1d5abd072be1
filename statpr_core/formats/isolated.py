"""Runs a reader of `native_readers` in a process of its own.

Their libraries are written in C, and a damaged file can crash them, which must not take the open work with it.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from statpr_core.base.messages import Problem
from statpr_core.base.progress import checkpoint
from statpr_core.formats.columnar import Array
from statpr_core.formats.source import damaged, missing_library

FLAG = "--read-isolated"  # the executable has no Python to start, so it starts itself with this
REQUEST, ANSWER, ARRAYS = "request.json", "answer.json", "arrays.npz"
LEAST_SECONDS, SECONDS_A_MEGABYTE = 120, 10  # after which a reader is taken to be caught in a loop

_SERVE = "import sys; from statpr_core.formats.native_readers import serve; serve(sys.argv[1])"


class _Relayed(Problem):
    """One that the reader raised. Its text is marked for translation there."""


def read_isolated(program: str, kind: str, path: Path, encoding: str | None = None) -> tuple[Any, list[Array]]:
    """What the reader of that kind returns. `program` names the format in messages."""
    with TemporaryDirectory(prefix="statpr-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        (folder / REQUEST).write_text(json.dumps([kind, str(path.absolute()), encoding]))
        if not _succeeds(scratch, LEAST_SECONDS + SECONDS_A_MEGABYTE * path.stat().st_size / 1e6):
            raise damaged(program)
        answer = json.loads((folder / ANSWER).read_text())
        if "library" in answer:
            raise missing_library(program, answer["library"])
        if "problem" in answer:
            code, template, values = answer["problem"]
            raise _Relayed(code, template, **values)
        with np.load(folder / ARRAYS, allow_pickle=False) as arrays:
            return answer["about"], [arrays[name] for name in arrays]


def _succeeds(folder: str, seconds: float) -> bool:
    # -P keeps the current folder, which may hold anyone's files, off the module path.
    arguments = [FLAG] if getattr(sys, "frozen", False) else ["-P", "-c", _SERVE]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    quiet, deadline = subprocess.DEVNULL, time.monotonic() + seconds
    with subprocess.Popen(
        [sys.executable, *arguments, folder],
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as reader:
        try:
            while reader.returncode is None and time.monotonic() < deadline:
                checkpoint()
                with suppress(subprocess.TimeoutExpired):
                    reader.wait(0.05)
            return reader.returncode == 0
        finally:
            reader.kill()
