"""The export commands in menus. The code behind them is imported at the first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.base.translate import tr

if TYPE_CHECKING:
    from statpr_gui.export.exporter import Exporter
    from statpr_gui.shell.menus import Menu

TABLES = SPACES | {
    "fisher": phrase("Fisher projection"),
    "pca": phrase("Principal components"),
    "fitted": phrase("Predictions for these rows"),
}


def exporter_of(widget: QWidget) -> "Exporter":
    """Of the window that a widget belongs to, even from a floating dock."""
    from statpr_gui.export.exporter import Exporter
    from statpr_gui.shell.window import Workbench

    owner: QObject | None = widget
    while not isinstance(owner, Workbench):
        if owner is None:
            raise LookupError("The widget belongs to no window.")
        owner = owner.parent()
    return Exporter(owner)


def export_menu(window: QWidget) -> "Menu":
    from statpr_gui.shell.menus import Command, Menu

    def later(name: str, *arguments: str) -> Callable[[], object]:
        return lambda: getattr(exporter_of(window), name)(*arguments)

    tables = [Command(f"export-{key}", f"{tr(title)}…", later("data", key)) for key, title in TABLES.items()]
    items: list[Command | Menu] = [
        Command("export-figure", tr("&Figure…"), later("figure"), "Ctrl+Shift+E"),
        Command("copy-figure", tr("&Copy Figure"), later("copy_figure"), "Ctrl+Shift+C"),
        Menu("export-data", tr("&Data"), tables),
        Command("export-report", tr("&Report…"), later("report")),
        Command("export-script", tr("Python &Script…"), later("script")),
    ]
    return Menu("export", tr("&Export"), items)


def offer_figure(view: QWidget, place: QPoint, menu: QMenu | None = None) -> None:
    """The context menu of a plot, after whatever `menu` already holds."""
    menu = menu or QMenu(view)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    exporter_of(view).add_figure_actions(menu, view)
    menu.addSeparator()
    menu.addActions(view.actions())
    menu.popup(place)
