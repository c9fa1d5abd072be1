"""Events by which a widget asks for an export, without knowing who will carry it out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QMenu, QWidget

from statpr_core.evaluation.result_table import ResultTable

if TYPE_CHECKING:
    from statpr_core.export import Listing

_TYPE = QEvent.Type(QEvent.registerEventType())


class ExportRequest(QEvent):
    """An event that passes from a widget to its ancestors until one accepts it, as a key press does."""

    def __init__(self) -> None:
        super().__init__(_TYPE)
        self.ignore()

    def send(self, sender: QObject) -> None:
        """Deliver the request. Qt passes only its own events upwards, and never out of a floating dock."""
        receiver: QObject | None = sender
        while not self.isAccepted() and (receiver := receiver.parent() if receiver else None):
            QCoreApplication.sendEvent(receiver, self)


class TableExport(ExportRequest):
    """Asks for a result table to be saved."""

    def __init__(self, table: ResultTable) -> None:
        super().__init__()
        self.table = table


class ListingExport(ExportRequest):
    """Asks for a listing to be saved. `make` runs in the background, and `name` goes into the file's name."""

    def __init__(self, name: str, make: Callable[[], "Listing"]) -> None:
        super().__init__()
        self.name, self.make = name, make


class FigureActions(ExportRequest):
    """Asks for the commands that export a plot to be added to its context menu."""

    def __init__(self, view: QWidget, menu: QMenu) -> None:
        super().__init__()
        self.view, self.menu = view, menu
