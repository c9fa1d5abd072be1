"""Copying a table, and the Copy menu of a formula or a chart."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.working.copying import aligned, latex_table, tab_separated
from statpr_gui.base.translate import tr
from statpr_gui.widgets.export_requests import TextCopy

MOST_AT_ONCE = 20_000  # cells; a larger table is copied in the background
Writer = Callable[[ResultTable, Translate], str]
TABLE_FORMS: dict[str, Writer] = {
    phrase("Copy Table"): tab_separated,
    phrase("Copy as Text"): aligned,
    phrase("Copy as LaTeX"): latex_table,
}


def copy_table(widget: QWidget, table: ResultTable, write: Writer) -> None:
    """Put a widget's table on the clipboard."""
    if len(table.rows) * len(table.columns) <= MOST_AT_ONCE:
        QApplication.clipboard().setText(write(table, tr))
    else:
        TextCopy(partial(write, table, tr)).send(widget)


def offer_copy(widget: QWidget, forms: Mapping[str, Callable[[], str]]) -> None:
    """Give a widget commands that copy a text."""

    def copy(written: Callable[[], str]) -> None:
        QApplication.clipboard().setText(written())

    _add_commands(widget, {title: partial(copy, written) for title, written in forms.items()})


def offer_table(widget: QWidget, table: Callable[[], ResultTable | None]) -> None:
    """Give a chart commands that copy the numbers behind it."""

    def copy(write: Writer) -> None:
        if shown := table():
            copy_table(widget, shown, write)

    _add_commands(widget, {tr(title): partial(copy, write) for title, write in TABLE_FORMS.items()})


def _add_commands(widget: QWidget, commands: Mapping[str, Callable[[], None]]) -> None:
    """They form the widget's context menu. The first is also Ctrl+C, while the widget has the focus."""
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    for index, (title, run) in enumerate(commands.items()):
        action = QAction(title, widget)
        action.triggered.connect(lambda _=False, run=run: run())
        if index == 0:
            action.setShortcut(QKeySequence.StandardKey.Copy)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        widget.addAction(action)
