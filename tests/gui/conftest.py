import os
import threading

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

import statpr_gui
from statpr_gui.base import language, theme
from tests.gui.driver import Driver


@pytest.fixture
def open_app(qtbot, tmp_path, monkeypatch):
    """Opens windows with fresh preferences, and fails the test if one leaves a thread behind."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    for name in ("DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / "home"))
    drivers = []

    def open_one(path=None, size=(1366, 768), **options):
        drivers.append(Driver(statpr_gui.open_window(path, **options), size))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.discard()
    language.use("en")
    theme.present(False)
    theme.choose_scheme("system")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [thread for thread in threading.enumerate() if thread.name == "statpr-worker"]


@pytest.fixture
def app(open_app):
    return open_app()
