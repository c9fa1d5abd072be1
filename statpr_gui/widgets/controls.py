"""Input controls and layout helpers. A control calls back only when the user changes it."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QLayout,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QToolButton,
    QWidget,
    QWidgetAction,
)

from statpr_gui.base.icons import icon
from statpr_gui.base.translate import tip
from statpr_gui.widgets.fields import is_undo_override
from statpr_gui.widgets.scroller import Scroller


class Choice(QComboBox):
    """A drop-down list of keys and their titles."""

    def __init__(self, chosen: Callable[[Any], object], options: Mapping[Any, str] | None = None, help: str = ""):
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setToolTip(tip(help))
        self.setAccessibleName(help)
        self.activated.connect(lambda index: chosen(self._options[index][0]))
        if options:
            self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            self.show_value(None, options)

    def show_value(self, value: Any, options: Mapping[Any, str] | None = None) -> None:
        if options is not None and list(options.items()) != self._options:
            self._options = list(options.items())
            self.clear()
            self.addItems(list(options.values()))
        self.setCurrentIndex(next((i for i, (key, _) in enumerate(self._options) if key == value), 0))


class Number(QSpinBox):
    """A spin box for a whole number."""

    def __init__(self, chosen: Callable[[int], object], least: int, most: int, help: str = "") -> None:
        super().__init__()
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setToolTip(tip(help))
        self.setAccessibleName(help)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0000") + 24)
        self.valueChanged.connect(chosen)
        self.editingFinished.connect(self._forget_typing)

    def show_value(self, value: int, most: int | None = None) -> None:
        """Show a value, and any new upper limit, without calling back."""
        if most is not None and most != self.maximum():
            with QSignalBlocker(self):
                self.setMaximum(most)
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def event(self, event: QEvent) -> bool:
        is_for_window = is_undo_override(event) and self.cleanText() == self.textFromValue(self.value())
        return is_for_window or super().event(event)

    def _forget_typing(self) -> None:
        """Empty the field's own undo history, which would bring back the old text without the old value."""
        if (field := self.lineEdit()).isUndoAvailable():
            field.setText(field.text())


class CheckBox(QCheckBox):
    """A tick box."""

    def __init__(self, text: str, chosen: Callable[[bool], object], help: str = "") -> None:
        super().__init__(text)
        self.setToolTip(tip(help))
        self.clicked.connect(lambda: chosen(self.isChecked()))


class CheckList(QListWidget):
    """A list of tick boxes, which calls back with the keys that are ticked."""

    def __init__(self, chosen: Callable[[list[str]], object]) -> None:
        super().__init__()
        self._shown: list[tuple[str, str, bool]] = []
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(60, 44)
        self.itemChanged.connect(lambda: chosen(self._ticked()))

    def show_items(self, items: list[tuple[str, str, bool]]) -> None:
        """Show the items. Each is a key, its text, and whether it is ticked."""
        if items == self._shown:
            return
        with QSignalBlocker(self):
            if [item[:2] for item in items] != [item[:2] for item in self._shown]:
                self.clear()
                for _, text, _ in items:
                    QListWidgetItem(text, self).setToolTip(tip(text))
            for row, (_, _, ticked) in enumerate(items):
                self.item(row).setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self._shown = items

    def _ticked(self) -> list[str]:
        checked = Qt.CheckState.Checked
        self._shown = [(*item[:2], self.item(row).checkState() == checked) for row, item in enumerate(self._shown)]
        return [key for key, _, ticked in self._shown if ticked]


def tool_button(symbol: str, help: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    """A flat button with an icon."""
    button = QToolButton()
    button.setIcon(icon(symbol))
    button.setAutoRaise(True)
    button.setToolTip(tip(help))
    button.setAccessibleName(help)
    if clicked:
        button.clicked.connect(lambda: clicked())
    return button


def text_button(text: str, clicked: Callable[[], object], help: str = "") -> QToolButton:
    """A button with text, small enough for a title bar."""
    button = QToolButton()
    button.setText(text)
    button.setToolTip(tip(help))
    button.clicked.connect(lambda: clicked())
    return button


def push_button(text: str, clicked: Callable[[], object], help: str = "") -> QPushButton:
    """An ordinary button."""
    button = QPushButton(text)
    button.setToolTip(tip(help))
    button.setAutoDefault(True)  # so that Enter presses it
    button.clicked.connect(lambda: clicked())
    return button


class _FormMenu(QMenu):
    """A menu that holds a form."""

    def drop_from(self, button: QWidget) -> None:
        self.popup(button.mapToGlobal(button.rect().bottomLeft()))
        self.focusNextPrevChild(True)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Have Tab go from field to field. A menu would take it for an arrow key."""
        return QWidget.focusNextPrevChild(self, forwards)


def popup_button(help: str) -> tuple[QToolButton, QFormLayout]:
    """A button that drops down a small form."""
    button, body = tool_button("options", help), QWidget()
    menu = _FormMenu(button)
    action = QWidgetAction(menu)
    action.setDefaultWidget(body)
    menu.addAction(action)
    button.clicked.connect(lambda: menu.drop_from(button))
    return button, QFormLayout(body)


def scrolling(content: QWidget | None = None) -> QScrollArea:
    """A scroll area with no frame."""
    scroller = Scroller(widgetResizable=True)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    if content:
        scroller.setWidget(content)
    return scroller


def enable(widget: QWidget, enabled: bool, help: str, why_not: str) -> None:
    """Enable or disable a control, and set its tooltip: the help, or why it is disabled."""
    widget.setEnabled(enabled)
    widget.setToolTip(tip(help if enabled else why_not))


def _box(direction: QBoxLayout.Direction, parts: tuple[QWidget | QLayout | None, ...], gap: int) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(gap)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def row(*parts: QWidget | QLayout | None, gap: int = 6) -> QBoxLayout:
    """A layout of items side by side. None is a stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, gap)


def column(*parts: QWidget | QLayout | None, gap: int = 4) -> QBoxLayout:
    """A layout of items one above the other. None is a stretch."""
    return _box(QBoxLayout.Direction.TopToBottom, parts, gap)
