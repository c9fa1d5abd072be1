"""The window that shows the manual. It follows links between the pages, and no others."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QCursor,
    QFont,
    QImage,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QApplication, QDialog, QListWidget, QPushButton, QTabBar, QTextBrowser, QWidget

from statpr_gui.base import language, theme
from statpr_gui.base.translate import tr
from statpr_gui.shell.docks import Dock
from statpr_gui.shell.document_window import DocumentWindow
from statpr_gui.shell.manual import TUTORIALS, anchor, file_of, pages, picture_file, place_of
from statpr_gui.widgets.controls import column, enable, row
from statpr_gui.widgets.labels import FAINT, Message


class _Browser(QTextBrowser):
    """Shows one page of the manual."""

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Load one of the manual's own pictures, no wider than the page."""
        image = QImage(str(picture_file(QUrl(name).path())))
        width = min(image.width(), self.viewport().width() - 48)
        if width > 0:
            pixels = min(image.width(), round(width * self.devicePixelRatio()))
            image = image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
            image.setDevicePixelRatio(pixels / width)
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the pictures again, as when the page is made narrow to stand beside the main window."""
        super().resizeEvent(event)
        document, kind = self.document(), QTextDocument.ResourceType.ImageResource
        links = [QUrl(each.toImageFormat().name()) for each in document.allFormats() if each.isImageFormat()]
        if links and event.size().width() != event.oldSize().width():
            for link in links:
                document.addResource(kind.value, link, self.loadResource(kind.value, link))
            document.markContentsDirty(0, document.characterCount())


class HelpWindow(QDialog):
    """The manual's window: a list of pages, and the page on show."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.place = ""  # as a link: the page's file name, and any #section
        self._earlier: list[tuple[str, int]] = []  # places, and how far each was scrolled
        self.contents, self.browser, self.remark = QListWidget(), _Browser(openLinks=False), Message(FAINT)
        self.back = QPushButton(autoDefault=False)
        self.contents.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 32)
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.currentRowChanged.connect(lambda index: self.go(list(self._pages)[index]))
        self.browser.anchorClicked.connect(lambda url: self.go(url.toString()))
        self.back.clicked.connect(self.go_back)
        QShortcut(QKeySequence.StandardKey.Back, self, self.go_back)
        layout = row(column(self.contents, self.back), column(self.remark, self.browser))
        layout.setContentsMargins(6, 6, 6, 6)
        self.setLayout(layout)
        self.resize(self.screen().availableSize().boundedTo(QSize(1020, 680)))
        self._retranslate()
        theme.appearance.changed.connect(self._retranslate)

    def show_apart(self) -> None:
        """Show a window that can go behind its parent, and answers while that has a dialog open.

        A tutorial is read while working. Qt ties the two again whenever this one has been closed.
        """
        self.winId()
        self.windowHandle().setProperty("transientParent", None)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()

    def go(self, link: str) -> None:
        path, _, section = link.partition("#")
        if self.place:
            self._earlier.append((self.place, self.browser.verticalScrollBar().value()))
        self._show(f"{PurePosixPath(path).name or self.place.partition('#')[0]}#{section}")

    def go_back(self) -> None:
        if self._earlier:
            place, scrolled = self._earlier.pop()
            self._show(place)
            self.browser.verticalScrollBar().setValue(scrolled)

    def _retranslate(self) -> None:
        self._pages = {page.name: page for page in pages(language.current())}
        self.setWindowTitle(tr("StatPR Manual"))
        self.back.setText(tr("Back"))
        self.contents.setAccessibleName(tr("The manual's pages"))
        with QSignalBlocker(self.contents):
            self.contents.clear()
            self.contents.addItems([page.title for page in self._pages.values()])
        if self.place:
            self._show(self.place)

    def _show(self, place: str) -> None:
        self.place, (name, _, section) = place, place.partition("#")
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(list(self._pages).index(name))
        enable(self.back, bool(self._earlier), "", tr("There is no earlier page."))
        is_own = language.current() == "en" or name in (file_of(each, language.current()) for each in TUTORIALS)
        self.remark.say("" if is_own else tr("The manual is in English."))
        self.browser.setMarkdown(self._pages[name].markdown)
        document = self.browser.document()
        (edit := QTextCursor(document)).beginEditBlock()  # or each change would lay the page out again
        self._style(document)
        edit.endEditBlock()
        headings = (block for block in _blocks(document) if block.blockFormat().headingLevel())
        target = next((block for block in headings if anchor(block.text()) == section), None)
        self.browser.setTextCursor(QTextCursor(target or document.begin()))
        layout = document.documentLayout()
        layout.documentSize()  # finishes the layout, without which the scroll bar is too short
        self.browser.verticalScrollBar().setValue(round(layout.blockBoundingRect(target).top()) if target else 0)

    def _style(self, document: QTextDocument) -> None:
        """Qt's Markdown has no room round headings or in cells. A link that leaves the manual becomes plain text.

        The Japanese font has no bold, and no room between its lines.
        """
        document.setDocumentMargin(14)
        is_japanese, emphasis = self.place.partition("#")[0].endswith(".ja.md"), QTextCharFormat()
        emphasis.setBackground(theme.tint("accent", 0.16))
        for block in _blocks(document):
            cursor, form = QTextCursor(block), block.blockFormat()
            form.setNonBreakableLines(False)
            if form.headingLevel() > 1:
                form.setTopMargin(self.fontMetrics().height() * 1.2)
            if is_japanese:
                form.setLineHeight(5, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
            cursor.setBlockFormat(form)
            for run in block.textFormats():
                cursor.setPosition(block.position() + run.start)
                cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
                if run.format.isAnchor() and not self._leads_to_a_page(QUrl(run.format.anchorHref())):
                    cursor.setCharFormat(QTextCharFormat())
                elif is_japanese and not form.headingLevel() and run.format.fontWeight() >= QFont.Weight.Bold:
                    cursor.mergeCharFormat(emphasis)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(4)
                look.setBorder(1)
                look.setBorderBrush(QColor(theme.current().rule))
                look.setTopMargin(6)
                look.setBottomMargin(6)
                table.setFormat(look)

    def _leads_to_a_page(self, url: QUrl) -> bool:
        return url.isRelative() and (not url.path() or url.fileName() in self._pages)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def current_dock(window: DocumentWindow) -> Dock | None:
    """The dock whose tab is under the mouse, or that has the focus, or that is under the mouse."""
    pointed, docks = QApplication.widgetAt(QCursor.pos()), window.docks.values()
    if isinstance(pointed, QTabBar) and pointed.parent() is window:
        title = pointed.tabText(pointed.currentIndex())
        return next((dock for dock in docks if dock.windowTitle() == title), None)
    widgets = filter(None, (QApplication.focusWidget(), pointed))
    in_sight = [dock for dock in docks if not dock.visibleRegion().isEmpty()]
    return next((dock for widget in widgets for dock in in_sight if dock is widget or dock.isAncestorOf(widget)), None)


def show_help(window: DocumentWindow) -> None:
    """Show the manual, at the section on the current dock."""
    dock = current_dock(window)
    show_page(window, (dock and place_of(dock.spec.title)) or pages(language.current())[0].name)


def show_page(window: DocumentWindow, link: str) -> None:
    """Show the manual at a page, or at a section of one."""
    viewer = window.findChild(HelpWindow) or HelpWindow(window)
    viewer.show_apart()
    viewer.go(link)
    viewer.raise_()
    viewer.activateWindow()
    viewer.browser.setFocus()
