"""The Qt application and its windows."""

import gc
import sys
from os import PathLike
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication

from statpr_core.examples import example
from statpr_core.options import with_options
from statpr_gui import theme
from statpr_gui.text import tr
from statpr_gui.window import Workbench

_windows: list[Workbench] = []  # keeps a window alive when its opener does not


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        from statpr_gui.launcher import require_display

        require_display()
        app = QApplication(sys.argv[:1])
        app.setApplicationName("StatPR")
    if not app.property("statpr"):
        app.setProperty("statpr", True)
        # By default a worker may keep the interpreter for 5 ms each time that a frame's numpy call lets go of it.
        sys.setswitchinterval(0.0002)
        theme.install(app)
    return app


def new_window(path: str | PathLike[str] | None, options: dict[str, Any]) -> Workbench:
    application()
    first = example("coins", tr)
    window = Workbench(first if path else with_options(first, **options))
    _windows.append(window)
    window.closed.connect(lambda: _windows.remove(window))
    if path:
        window.documents.open(Path(path), options=options)
    window.show()
    return window


def run(path: str | None) -> int:
    new_window(path, {})
    gc.freeze()  # what the imports made need not be walked again in the middle of a drag
    return application().exec()
