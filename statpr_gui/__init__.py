"""StatPR's window. Importing this package does not import Qt; opening a window does."""

from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from statpr_gui.window import Workbench

__all__ = ["open_window"]


def open_window(path: str | PathLike[str] | None = None, **options: Any) -> "Workbench":
    """Show a window on a table or project, or on the first example, and return at once.

    Options are the command line's, as keywords: `model="qda"`.
    """
    from statpr_gui.app import new_window

    return new_window(path, options)
