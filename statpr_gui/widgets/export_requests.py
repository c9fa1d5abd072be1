"""Events by which a widget asks for an export, without knowing who will carry it out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt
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


class TextCopy(ExportRequest):
    """Asks for a long text to be put on the clipboard. `make` runs in the background."""

    def __init__(self, make: Callable[[], str]) -> None:
        super().__init__()
        self.make = make


class FigureActions(ExportRequest):
    """Asks for the commands that export a plot to be added to its context menu."""

    def __init__(self, view: QWidget, menu: QMenu) -> None:
        super().__init__()
        self.view, self.menu = view, menu


def name_figure(widget: QWidget, key: str) -> None:
    """Say that a chart or table is exported as one of the named figures, which is drawn afresh from the results."""
    widget.setProperty("figure", key)


def figure_name(widget: QWidget) -> str:
    """What `name_figure` said of a widget, if anything."""
    return str(widget.property("figure") or "")


def show_figure_menu(widget: QWidget, menu: QMenu, place: QPoint) -> None:
    """Pop up a context menu once, with the export commands and then the widget's own actions added to it."""
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    FigureActions(widget, menu).send(widget)
    menu.addSeparator()
    menu.addActions(widget.actions())
    menu.popup(place)


def offer_figure(widget: QWidget) -> None:
    """Give a drawing that is no plot a context menu, with the export commands and then its own actions."""

    def show_menu(place: QPoint) -> None:
        show_figure_menu(widget, QMenu(widget), widget.mapToGlobal(place))

    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    widget.customContextMenuRequested.connect(show_menu)
