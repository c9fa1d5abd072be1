"""Keeps every test, and every process that one starts, out of the user's own folders, and keeps forests small."""

import builtins
import gc
import os
from itertools import count

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each core has its own pytest worker, and idle BLAS threads spin

import pytest

from statpr_core.models.classifiers.library.forest import TREES

_homes = count()
_plain_import = builtins.__import__


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Imports make many objects and little garbage."""
    builtins.__import__ = _plain_import  # PySide's reads the source of every module, for features that nothing uses
    gc.disable()
    try:
        return (yield)
    finally:
        gc.enable()


def pytest_collection_modifyitems(items):
    """The longest tests go first. At the end, one worker would wait for another."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/packaged"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Sets aside what is older than this test. Each closed window starts a collection, which would walk all of it."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _scratch_folders(tmp_path_factory):
    """Qt's own settings, such as the file dialog's, follow the XDG variables where they follow any."""
    root = tmp_path_factory.mktemp("homes")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("STATPR_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
            patch.setenv(name, str(root / name.lower()))
        yield root


@pytest.fixture(autouse=True)
def statpr_home(_scratch_folders):
    """A folder for this test's preferences, recoveries and error log."""
    home = _scratch_folders / str(next(_homes))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STATPR_HOME", str(home))
        yield home


@pytest.fixture(scope="session", autouse=True)
def _small_forests():
    """Many tests walk every model, and a hundred trees in each fold would take minutes. `trees=` still sets any."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(TREES), "default", 15)
        yield
