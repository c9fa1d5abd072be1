"""The Copy menu of a formula or a chart."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.working.copying import aligned, latex_table, tab_separated
from statpr_gui.base.translate import tr

Writer = Callable[[ResultTable, Translate], str]
TABLE_FORMS: dict[str, Writer] = {
    phrase("Copy Table"): tab_separated,
    phrase("Copy as Text"): aligned,
    phrase("Copy as LaTeX"): latex_table,
}


def offer_copy(widget: QWidget, forms: Mapping[str, Callable[[], str]]) -> None:
    """Give a widget a context menu of Copy commands. The first is also Ctrl+C, while the widget has the focus."""
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    for index, (title, written) in enumerate(forms.items()):
        action = QAction(title, widget)
        action.triggered.connect(lambda _=False, written=written: QApplication.clipboard().setText(written()))
        if index == 0:
            action.setShortcut(QKeySequence.StandardKey.Copy)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        widget.addAction(action)


def offer_table(widget: QWidget, table: Callable[[], ResultTable | None]) -> None:
    """Give a chart commands that copy the numbers behind it."""

    def written(write: Writer) -> str:
        return write(shown, tr) if (shown := table()) else ""

    offer_copy(widget, {tr(title): partial(written, write) for title, write in TABLE_FORMS.items()})
