"""Help > Find: a word is typed, and Enter goes to the panel, page or command that it names."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from statpr_gui.base.translate import tr
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.shell.find_index import Index, Target, label
from statpr_gui.widgets.controls import column
from statpr_gui.widgets.labels import FAINT, Label

LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class FindDialog(QDialog):
    """A field, and the list of what it finds. The keyboard stays in the field."""

    def __init__(self, window: DocumentWindow) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Find"))
        self._window, self._index, self._found = window, Index(window), list[Target]()
        window.rebuilt.connect(self._index_again)
        self.field, self.list, self.hint = QLineEdit(), QTreeWidget(), Label("", FAINT)
        self.field.setPlaceholderText(tr("A word, such as threshold, ROC or save"))
        self.field.setAccessibleName(tr("Find"))
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self._go)
        self.field.installEventFilter(self)
        self.list.setColumnCount(2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.list.itemClicked.connect(self._go)
        self.setLayout(layout := column(self.field, self.list, self.hint, gap=6))
        layout.setContentsMargins(10, 10, 10, 8)
        self.resize(self.fontMetrics().horizontalAdvance("0") * 84, self.fontMetrics().height() * 22)
        self._search("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in LIST_KEYS:
            QApplication.sendEvent(self.list, event)
            return True
        return False

    def _index_again(self) -> None:
        self._index = Index(self._window)
        self._search(self.field.text())

    def _search(self, query: str) -> None:
        self._found = self._index.search(query)
        self.list.clear()
        for target in self._found:
            where = target.where if target.is_enabled else tr("{menu}: not available now").format(menu=target.where)
            item = QTreeWidgetItem(self.list, [label(target, query), where])
            item.setForeground(1, self.palette().placeholderText())
            item.setDisabled(not target.is_enabled)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        keys = tr("↑ and ↓ choose, Enter goes there, and Esc closes.")
        self.hint.setText(keys if self._found else tr("Nothing has that name. Try fewer letters, or Help ▸ Manual."))

    def _go(self) -> None:
        at = self.list.currentIndex().row()
        if at >= 0 and self._found[at].is_enabled:
            self.accept()
            self._found[at].go()
