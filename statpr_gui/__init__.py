"""StatPR's window. Importing this package does not import Qt; opening a window does."""

from os import PathLike
from typing import TYPE_CHECKING, Unpack

from statpr_core.api.keywords import ArrayLike, OpenOptions, ShowOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.version import VERSION

if TYPE_CHECKING:
    from statpr_gui.shell.window import Workbench

__version__ = VERSION
__all__ = ["__version__", "open_window", "show"]


@spelt_out
def open_window(path: str | PathLike[str] | None = None, **options: Unpack[OpenOptions]) -> "Workbench":
    """Show a window on a file, and return at once. The caller runs Qt's event loop.

    Parameters
    ----------
    path : str or path, optional
        A table or a project. The default is the first example.
    **options

    Returns
    -------
    Workbench
        The window. Its `is_current()` is true once the file is open and drawn.

    Examples
    --------
    >>> import statpr_gui
    >>> window = statpr_gui.open_window(model="qda")
    >>> window.close()
    True
    """
    from statpr_gui.app.application import new_window

    return new_window(path, dict(options))


@spelt_out
def show(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    label: str | None = None,
    block: bool | None = None,
    **options: Unpack[ShowOptions],
) -> "Workbench":
    """Show a window on an array or a data frame. Drag a class, and the model follows. X itself never changes.

    Parameters
    ----------
    X
    y
    label
    block : bool, optional
        Whether to wait until the window is closed. By default a script waits, and IPython or a notebook does not.
    **options

    Returns
    -------
    Workbench
        The window.

    Examples
    --------
    >>> import statpr_gui
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.svm import SVC
    >>> window = statpr_gui.show(*load_iris(return_X_y=True), model=SVC(), block=False)
    >>> window.close()
    True
    """
    from statpr_gui.app.scripting import show_rows

    return show_rows(X, y, label, block, dict(options))
