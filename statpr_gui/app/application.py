"""The Qt application and its windows."""

import atexit
import os
import signal
import sys
import time
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from statpr_core.base.messages import Problem
from statpr_core.base.resource_paths import resource
from statpr_core.edits.options import with_options
from statpr_core.labs.builtin import LAB_SUFFIX
from statpr_core.state.project import Project
from statpr_core.storage.examples import example
from statpr_gui.app import associations
from statpr_gui.base import language, theme
from statpr_gui.base.allocator import share_one_heap
from statpr_gui.base.display import qt_variables, require_display
from statpr_gui.base.translate import tr
from statpr_gui.documents.recovery import Recovery, abandoned_recoveries
from statpr_gui.labs.menu import labs_menu, open_lab
from statpr_gui.shell.document_window import AppServices, DocumentWindow
from statpr_gui.shell.error_reporter import ErrorReporter
from statpr_gui.shell.window import Workbench
from statpr_gui.shell.window_list import adopt, close_windows, front_window, open_windows
from statpr_gui.widgets.dialogs import ACCEPT, DESTROY, Answer, ask, report
from statpr_gui.widgets.menus import Command


class _Application(QApplication):
    """Hears of the files that macOS's Finder opens, which come as events and not as arguments."""

    file_opened = Signal(str)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            if event.file() not in sys.argv:  # Cocoa announces a terminal's arguments too
                self.file_opened.emit(event.file())
            return True
        return super().event(event)


def application() -> QApplication:
    """The Qt application, made and set up at the first call."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        require_display()
        share_one_heap()
        os.environ.update(qt_variables(os.environ, sys.platform))
        app = _Application(sys.argv[:1])
        app.setApplicationName("StatPR")
        app.setWindowIcon(QIcon(str(resource("icons", "statpr.png"))))
    if not app.property("statpr"):
        app.setProperty("statpr", True)
        theme.install(app)
        language.install()
        atexit.register(_destroy_windows)
    return app


def _destroy_windows() -> None:
    """Before PySide does: it takes a live window apart in any order, and sometimes crashes."""
    for window in [each for each in QApplication.topLevelWidgets() if isinstance(each, Workbench)]:
        window.shut_down()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def new_window(path: str | PathLike[str] | None, options: dict[str, Any], first: Project | None = None) -> Workbench:
    """Show a new window on a file, on the project `first`, or on the first example."""
    application()
    is_plain = not (first or options)
    first = first or example("coins", tr)
    window = Workbench(first if path else with_options(first, **options), _services())
    window.documents.example = "coins" if is_plain else None
    adopt(window)
    if path:
        window.documents.open(Path(path), options=options)
    window.show()
    return window


def _services() -> AppServices:
    return AppServices(lambda: new_window(None, {}), close_windows, labs_menu, {LAB_SUFFIX: open_lab}, _system_commands)


def _system_commands(window: DocumentWindow) -> list[Command]:
    if sys.platform != "win32":
        return []
    return [Command("associate", tr("Open by &Double Click…"), lambda: _ask_about_associations(window))]


def _ask_about_associations(window: DocumentWindow) -> None:
    def change(how: Callable[[], None]) -> None:
        try:
            how()
        except Problem as problem:
            report(window, title, problem)

    title = tr("Open by Double Click")
    if associations.are_registered():
        text = tr("Projects (.statpr) and labs (.statlab) open in this copy of StatPR by a double click.")
        ask(window, title, text, Answer(tr("Turn &Off"), DESTROY, lambda: change(associations.unregister)))
    else:
        text = tr(
            "Should projects (.statpr) and labs (.statlab) open in this copy of StatPR by a double click? "
            "It changes only your own account, and this command undoes it."
        )
        ask(window, title, text, Answer(tr("Turn &On"), ACCEPT, lambda: change(associations.register)))


def _open_from_finder(name: str) -> None:
    """In place of the starting example if nothing has been done with it, and otherwise in a new window."""
    window = front_window()
    if window and window.documents.example and not (window.store.history.count() or window.documents.is_opening):
        window.documents.open(Path(name))
    else:
        new_window(name, {})


def offer_recoveries(window: Workbench, recoveries: list[Recovery], *, is_free: bool) -> None:
    """Ask about each recovered document in turn.

    `is_free` says that the window holds nothing that the user asked for.
    """
    if not recoveries:
        return
    recovery, taken = recoveries[0], False

    def recover() -> None:
        nonlocal taken
        taken = True
        (window if is_free else new_window(None, {})).documents.recover(recovery)

    def offer_next() -> None:
        if not taken:
            recovery.release()
        offer_recoveries(window, recoveries[1:], is_free=is_free and not taken)

    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(recovery.file.stat().st_mtime))
    ask(
        window,
        tr("Recover Unsaved Work"),
        tr("StatPR ended before “{name}” was saved. There is a copy from {when}.").format(
            name=recovery.name, when=when
        ),
        Answer(tr("&Recover"), ACCEPT, recover),
        Answer(tr("&Discard"), DESTROY, recovery.remove),
        last=tr("&Later"),
        answered=lambda: QTimer.singleShot(0, window, offer_next),
    )


def _show_first_window(path: str | None) -> None:
    """Apart from `run`, whose variables would keep the window's data for as long as the program runs."""
    window = new_window(path, {})
    if window.height() >= window.screen().availableSize().height():
        window.showMaximized()  # or its title bar would push the status bar off the screen
    QTimer.singleShot(0, window, lambda: offer_recoveries(window, abandoned_recoveries(), is_free=not path))


def run(path: str | None) -> int:
    """Open the first window and run the event loop. Returns the exit status."""
    app = application()
    ErrorReporter(app, front_window).install()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would only notice Ctrl+C in some slot, as an error
    _show_first_window(path)
    if isinstance(app, _Application):
        app.file_opened.connect(_open_from_finder)
    status = app.exec()
    for each in open_windows():
        each.shut_down()
    return status
