"""The control that chooses one of a panel's pages."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QTabBar, QWidget

from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.controls import Choice, row
from statpr_gui.widgets.labels import FAINT, Label

MOST_TABS = 7
LIST_DIGITS = 26  # the width of a list of pages


class PageSwitch:
    """Every page's title in sight: as `tabs` above the page, or for many pages as a `list` beside it.

    A dock that has no room for them shows `compact`, a labelled drop-down for its title bar.
    """

    def __init__(self, chosen: Callable[[str], object], titles: Mapping[str, str]) -> None:
        self._keys = keys = list(titles)
        self.choice = Choice(chosen, titles, tr("The page on show"))
        self.choice.setMaxVisibleItems(len(titles))
        self.compact = QWidget()
        self.compact.setLayout(row(Label(tr("Page"), FAINT), self.choice, gap=4))
        self.tabs, self.list = QTabBar(expanding=False, documentMode=True), QListWidget()
        self.list.setFixedWidth(self.list.fontMetrics().horizontalAdvance("0") * LIST_DIGITS)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        for index, title in enumerate(titles.values()):
            self.tabs.addTab(title)
            self.list.addItem(title)
            self.list.item(index).setToolTip(tip(title))
        self.list.setCurrentRow(0)  # or it would choose the first page on getting the focus
        for widget, signal in ((self.tabs, self.tabs.currentChanged), (self.list, self.list.currentRowChanged)):
            widget.setAccessibleName(tr("The page on show"))
            widget.hide()
            signal.connect(lambda index: chosen(keys[index]))

    def show_value(self, key: str) -> None:
        self.choice.show_value(key)
        with QSignalBlocker(self.tabs), QSignalBlocker(self.list):
            self.tabs.setCurrentIndex(self._keys.index(key))
            self.list.setCurrentRow(self._keys.index(key))

    def set_roomy(self, has_room: bool) -> None:
        self.compact.setVisible(not has_room)
        (self.tabs if len(self._keys) <= MOST_TABS else self.list).setVisible(has_room)
