"""The check that there is a display to open a window on. It imports no Qt."""

import os
import sys

from statpr_core.base.messages import Problem


def require_display() -> None:
    """Raise a Problem if there is no display, as Qt would abort the process."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Problem(
            "no-display", "There is no display to open the window on. `statpr analyze FILE` works without one."
        )
