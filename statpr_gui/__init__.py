"""StatPR's window. Importing this package does not import Qt; opening a window does."""

from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from statpr_gui.shell.window import Workbench

__all__ = ["open_window", "show"]


def open_window(path: str | PathLike[str] | None = None, **options: Any) -> "Workbench":
    """Show a window on a table or project, or on the first example, and return at once.

    Options are the command line's, as keywords: `model="qda"`.
    """
    from statpr_gui.app.application import new_window

    return new_window(path, options)


def show(X: Any, y: Any = None, *, label: str | None = None, block: bool | None = None, **options: Any) -> "Workbench":
    """Show a window on an array or a data frame. The classes are y, or the frame's column `label`.

    A script waits until the window is closed, and IPython or a notebook goes on at once, unless `block` says otherwise.
    """
    from statpr_gui.app.scripting import show_rows

    return show_rows(X, y, label, block, options)
