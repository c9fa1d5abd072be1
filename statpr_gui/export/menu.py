"""The export commands in menus. The code behind them is imported at the first use."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.base.translate import tr
from statpr_gui.widgets.menus import Command, Menu

if TYPE_CHECKING:
    from statpr_gui.export.exporter import Exporter

TABLES = SPACES | {
    "fisher": phrase("Fisher projection"),
    "pca": phrase("Principal components"),
    "fitted": phrase("Predictions for these rows"),
    "casewise": phrase("Casewise statistics"),
}


def export_menu(exporter: Callable[[], "Exporter"]) -> Menu:
    """The Export submenu. `exporter` is called only when a command is chosen."""

    def export_data(key: str) -> None:
        exporter().data(key)

    tables = [Command(f"export-{key}", f"{tr(title)}…", partial(export_data, key)) for key, title in TABLES.items()]
    items: list[Command | Menu] = [
        Command("export-figure", tr("&Figure…"), lambda: exporter().figure(), "Ctrl+Shift+E"),
        Command("copy-figure", tr("&Copy Figure"), lambda: exporter().copy_figure(), "Ctrl+Shift+C"),
        Menu("export-data", tr("&Data"), tables),
        Command("export-report", tr("&Report…"), lambda: exporter().report()),
        Command("export-tables", tr("&All Tables…"), lambda: exporter().all_tables()),
        Command("export-script", tr("Python &Script…"), lambda: exporter().script()),
    ]
    return Menu("export", tr("&Export"), items)
