import os
import sys
import threading
from collections import Counter
from contextlib import nullcontext
from functools import partial

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # text is measured in matplotlib's copy of Linux's font, whatever the system has
    from importlib.metadata import distribution

    from PySide6.QtGui import QFont

    os.environ["QT_QPA_FONTDIR"] = str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf"))
    QFont.insertSubstitution("Sans Serif", "DejaVu Sans")

import pytest
from PySide6.QtWidgets import QApplication

import statpr_gui
from statpr_core.storage.examples import example
from statpr_gui.base import language, theme
from statpr_gui.shell.window_list import open_windows
from tests.gui.driver import discard, driven, live_widgets
from tests.gui.empty_docks import filling_only


@pytest.fixture(scope="session", autouse=sys.platform == "win32")
def _scratch_registry():
    """Stands in for the user's part of Windows' registry, where Qt's file dialog keeps its history."""
    import winreg
    from ctypes import c_ssize_t, windll

    user, name = winreg.HKEY_CURRENT_USER, rf"Software\StatPR-test-{os.getpid()}"
    handle = c_ssize_t(user)
    with winreg.CreateKey(user, name) as scratch:
        assert not windll.advapi32.RegOverridePredefKey(handle, c_ssize_t(scratch.handle))
        yield
        windll.advapi32.RegOverridePredefKey(handle, None)
    assert not windll.advapi32.RegDeleteTreeW(handle, name)


@pytest.fixture(autouse=True)
def _no_leaks(statpr_home):
    """Fails a test that leaves a widget or one of StatPR's threads behind."""
    before = live_widgets()
    yield
    leaked = live_widgets() - before
    assert not leaked, Counter(type(widget).__name__ for widget in leaked if widget.parentWidget() is None)
    assert not [thread.name for thread in threading.enumerate() if thread.name.startswith("statpr")]


@pytest.fixture
def open_app(qtbot, request):
    """Opens windows with fresh preferences. They are closed after the test, with any that they opened."""

    def open_one(path=None, size=(1366, 768), **options):
        return driven(partial(statpr_gui.open_window, path, **options), size)

    marks = list(request.node.iter_markers("docks"))
    with filling_only({name for mark in marks for name in mark.args}) if marks else nullcontext():
        yield open_one
    for window in open_windows():
        discard(window)
    QApplication.clipboard().clear()
    language.use("en")
    theme.present(False)
    theme.choose_scheme("system")


@pytest.fixture
def app(open_app):
    return open_app()


@pytest.fixture
def app_on(open_app):
    """Opens a window on an example or a project. It spares the frame of the first example that `app.load` follows."""

    def make_window(project):
        window = statpr_gui.open_window()
        window.store.open(example(project) if isinstance(project, str) else project)
        return window

    return lambda project: driven(partial(make_window, project))
