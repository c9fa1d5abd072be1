"""What Qt needs of the desktop before it starts: a display, fonts and an input method. It imports no Qt."""

import os
import sys
from collections.abc import Mapping

from statpr_core.base.messages import Problem


def require_display() -> None:
    """Raise a Problem if there is no display, as Qt would abort the process."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Problem(
            "no-display", "There is no display to open the window on. `statpr analyze FILE` works without one."
        )


def qt_variables(environment: Mapping[str, str], platform: str) -> dict[str, str]:
    """The environment variables to set for Qt, given those that are set."""
    if platform == "win32":  # there the offscreen platform finds no font by itself
        fonts = os.path.join(environment.get("WINDIR", ""), "Fonts")
        return {"QT_QPA_FONTDIR": environment.get("QT_QPA_FONTDIR", fonts)}
    asked = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE")
    if "fcitx" not in (asked or environment.get("XMODIFIERS", "")):
        return {}
    # PySide's Qt has no plugin for fcitx, but fcitx also answers on IBus's portal. Qt takes the first that loads.
    return {"QT_IM_MODULES": f"{asked or 'wayland'};ibus", "IBUS_USE_PORTAL": "1"}
