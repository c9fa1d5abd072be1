"""What differs between systems: file associations, the Finder, a MacBook's keys, input methods and fonts."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from statpr_core.base.resource_paths import resource
from statpr_gui.app import associations
from statpr_gui.base.display import qt_variables
from statpr_gui.launcher import main
from statpr_gui.widgets import menus

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a registry")


@pytest.fixture
def registry(_scratch_registry):
    """Gives the default value of a key among the user's file types, or sets it."""
    import winreg

    def value(key, new=None):
        place = winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}"
        if new:
            winreg.SetValue(*place, winreg.REG_SZ, new)
        with suppress(FileNotFoundError):
            return winreg.QueryValue(*place)

    return value


@on_windows
def test_associate_and_undo_leave_another_programs_claim(registry):
    assert main(["associate"]) == 0
    for suffix in (".statpr", ".statlab"):
        program, _, arguments = registry(rf"{registry(suffix)}\shell\open\command")[1:].partition('" ')
        assert (os.path.isfile(program), arguments) == (True, '-P -m statpr_gui "%1"')
        assert os.path.isfile(registry(rf"{registry(suffix)}\DefaultIcon"))
    registry(".statlab", "Another.Program")
    assert main(["associate", "--undo"]) == main(["associate", "--undo"]) == 0
    assert [*map(registry, (".statpr", "StatPR.Project", "StatPR.Lab", ".statlab"))] == [None] * 3 + ["Another.Program"]


@pytest.mark.docks
@on_windows
def test_the_menu_command_turns_the_association_on_and_off(registry, app):
    for button, kind in (("Turn &On", "StatPR.Project"), ("Turn &Off", None)):
        app.command("associate")
        box = next(each for each in app.window.findChildren(QMessageBox) if each.isVisible())
        app.click(next(each for each in box.buttons() if each.text() == button))
        assert registry(".statpr") == kind


@pytest.mark.skipif(sys.platform == "win32", reason="it is about the other systems")
def test_elsewhere_associate_says_that_it_is_for_windows(capsys):
    assert main(["associate"]) == 2
    assert "for Windows" in capsys.readouterr().err


def test_the_executable_registers_the_program_that_has_no_console(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "授業 資料" / "statpr.com"))
    assert associations.open_command() == f'"{tmp_path / "授業 資料" / "statpr.exe"}" "%1"'


FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from statpr_core.base.resource_paths import resource
from statpr_gui.app.application import application, run
from statpr_gui.shell.window_list import close_windows, open_windows

def finder():
    for name in (sys.argv[1], resource("examples", "iris.csv"), resource("examples", "wine.csv")):
        app.sendEvent(app, QFileOpenEvent(str(name)))
    while any(window.documents.is_opening for window in open_windows()):
        app.processEvents()
    print(*(len(window.store.project.data.table) for window in open_windows()))
    close_windows()

app = application()
QTimer.singleShot(0, finder)
sys.exit(run(None))
"""


def test_the_finders_first_file_replaces_the_example_and_the_next_gets_a_window():
    command = [sys.executable, "-c", FINDER, resource("self_test", "table.csv")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.split()) == (0, ["150", "178"]), done.stderr


@pytest.mark.docks
def test_on_a_mac_each_shortcut_is_distinct_and_on_a_macbooks_keyboard(open_app, monkeypatch):
    monkeypatch.setattr(menus, "SUBSTITUTE_KEYS", menus.ON_A_MAC)
    monkeypatch.setattr(menus.QKeySequence, "keyBindings", lambda key: [])  # Qt adapts the standard ones itself
    keys = [keys[0] for action in open_app().window.commands.values() for keys in action.shortcuts()]
    assert len({each.toCombined() for each in keys}) == len(keys) > 15
    assert all(each.key() < 128 or each.key() == Qt.Key.Key_Backspace for each in keys)
    assert Qt.KeyboardModifier.AltModifier not in [each.keyboardModifiers() for each in keys]


@pytest.mark.parametrize(
    ("environment", "modules"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "fcitx;ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx", "QT_IM_MODULE": "xim"}, "wayland;fcitx;ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "wayland;ibus"),
        ({"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"}, None),
        ({"QT_IM_MODULE": "ibus"}, None),
        ({}, None),
    ],
)
def test_fcitx_is_reached_through_ibus_and_other_choices_stand(environment, modules):
    assert qt_variables(environment, "linux") == ({"QT_IM_MODULES": modules, "IBUS_USE_PORTAL": "1"} if modules else {})


def test_on_windows_qt_is_told_where_the_fonts_are():
    assert qt_variables({"WINDIR": "system"}, "win32") == {"QT_QPA_FONTDIR": os.path.join("system", "Fonts")}
    assert qt_variables({"QT_QPA_FONTDIR": "mine"}, "win32") == {"QT_QPA_FONTDIR": "mine"}
