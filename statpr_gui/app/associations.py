"""`statpr associate`: has Windows open projects and labs by a double click. It imports no Qt.

Only the user's own part of the registry is written, which needs no administrator.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from statpr_core.base.messages import Problem, reason_for
from statpr_core.base.resource_paths import resource
from statpr_core.labs.builtin import LAB_SUFFIX
from statpr_core.storage import SUFFIX

KINDS = {SUFFIX: "Project", LAB_SUFFIX: "Lab"}  # the documents that are StatPR's own
CLASSES = r"Software\Classes"  # under HKEY_CURRENT_USER
ASSOCIATIONS_CHANGED = 0x08000000  # SHCNE_ASSOCCHANGED


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the subcommand's arguments."""
    parser.add_argument("--undo", action="store_true", help="remove the association")


def run(args: argparse.Namespace) -> int:
    """Register the two kinds of file, or remove them. Returns the exit status."""
    unregister() if args.undo else register()
    print(f"{' and '.join(KINDS)} files {'no longer' if args.undo else 'now'} open in StatPR by a double click.")
    return 0


def open_command() -> str:
    """The command line that opens a file in this copy of StatPR, with no console."""
    folder = Path(sys.executable).parent
    # Explorer starts it in the file's folder, which may hold anyone's modules. -P keeps that off the module path.
    python = [folder / "pythonw.exe", "-P", "-m", "statpr_gui"]
    program, *options = [folder / "statpr.exe"] if getattr(sys, "frozen", False) else python
    return " ".join([f'"{program}"', *map(str, options), '"%1"'])


def entries(suffix: str) -> dict[str, str]:
    """The keys under CLASSES that describe a suffix's file type, each before those inside it, and their values."""
    name = _type_name(suffix)
    return {
        name: f"StatPR {KINDS[suffix]}",
        rf"{name}\DefaultIcon": str(resource("icons", "statpr.ico")),
        rf"{name}\shell": "open",
        rf"{name}\shell\open": "",
        rf"{name}\shell\open\command": open_command(),
    }


def _type_name(suffix: str) -> str:
    return f"StatPR.{KINDS[suffix]}"


if sys.platform == "win32":
    import ctypes
    import winreg

    def register() -> None:
        """Make this copy of StatPR the program for projects and labs."""
        with _changing():
            for suffix in KINDS:
                for key, value in (entries(suffix) | {suffix: _type_name(suffix)}).items():
                    winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{key}", winreg.REG_SZ, value)

    def unregister() -> None:
        """Remove what `register` wrote. A suffix that another program has taken since stays with it."""
        with _changing():
            for suffix in KINDS:
                for key in reversed(entries(suffix)):
                    with suppress(FileNotFoundError):
                        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{key}")
                if _value(suffix) == _type_name(suffix):
                    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{suffix}") as opened:
                        winreg.DeleteValue(opened, "")
                        is_empty = winreg.QueryInfoKey(opened)[:2] == (0, 0)
                    if is_empty:
                        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{suffix}")

    def are_registered() -> bool:
        """Whether both kinds of file open in this copy, and not in one elsewhere."""
        return all(_value(rf"{_value(suffix)}\shell\open\command") == open_command() for suffix in KINDS)

    def _value(key: str) -> str | None:
        with suppress(OSError):
            return winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{key}")
        return None

    @contextmanager
    def _changing() -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Problem(
                "registry", "Windows refused to change the file types: {reason}.", reason=reason_for(error)
            ) from error
        ctypes.windll.shell32.SHChangeNotify(ASSOCIATIONS_CHANGED, 0, None, None)

else:

    def register() -> None:
        raise Problem("only-windows", "This is for Windows. On macOS, StatPR.app opens its files by itself.")

    unregister = register

    def are_registered() -> bool:
        return False
