"""Walks through a window as a reader would, and gathers every text that it shows."""

import html
import re
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QMenu, QTabBar, QWidget

from statpr_gui.plot import legend
from statpr_gui.widgets.table_view import ResultTableView

ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
PROPERTIES = ("text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName", "suffix")
# Names, units, keys and notation, which Japanese writes in Latin letters too.
KEPT = re.compile(
    r"\b(StatPR|Python|Excel|LaTeX|English|Language|Kappa|Bhattacharyya|Wilks|Box|Bartlett|Wilson|Ledoit-Wolf|kNN"
    r"|scikit-learn|Ctrl|Alt|Shift|Esc|Home|Enter|Del|Ins|max|min|exp|diag|dpi|Shift_JIS|Windows|Latin"
    r"|Benjamini-Hochberg|Rao|Brier|Mardia|Youden|McNemar|DeLong|Nadeau|Bengio|none|Big5|Mac Roman|[A-Z]+|PLS\d+)\b",
    re.ASCII,
)


def english_in(texts):
    def bare(text):
        text = html.unescape(re.sub(r"</?(qt|br|b|span|sub|sup)\b[^>]*>", " ", text))
        return KEPT.sub("", re.sub(r"\$+[^$]*\$+|\*?\.[a-z]+\b", "", text))

    return sorted(text for text in texts if re.search("[A-Za-z]{3}", bare(text)))


@contextmanager
def _painted(texts):
    """Plots, formulas and readouts draw their own text."""
    draw = QPainter.drawText

    def spy(painter, *arguments):
        texts.update(each for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    with patch.object(QPainter, "drawText", spy):
        yield


def _of_model(model):
    rows, columns = range(min(model.rowCount(), 14)), range(_width(model))
    for role in ROLES:
        yield from (model.index(row, column).data(role) for row in rows for column in columns)
        yield from (model.headerData(row, Qt.Orientation.Vertical, role) for row in rows)
        yield from (model.headerData(column, Qt.Orientation.Horizontal, role) for column in columns)


def _width(model):
    return next(column for column in range(15) if column == 14 or not model.hasIndex(0, column))


def _of_widget(widget):
    if isinstance(widget.parent(), QTabBar) and widget.isHidden():
        return  # Qt keeps a tab bar for reuse, and its spare arrows keep their first names
    yield from map(widget.property, PROPERTIES)
    yield from (vars(widget).get(name) for name in ("text", "help"))
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    if isinstance(widget, QAbstractItemView) and widget.model() and widget.isVisible():
        yield from _of_model(widget.model())
    if isinstance(widget, ResultTableView):
        result_table = widget.result_table
        yield from (result_table.title, result_table.caption, result_table.corner)
        if widget.isVisible() and widget.explain and len(result_table.rows):
            yield from (widget.explain(0, column) for column in range(len(result_table.columns)))


def texts_of(top):
    texts = set()
    for menu in top.findChildren(QMenu):
        menu.aboutToShow.emit()
    legend._laid_out.cache_clear()  # or a legend would come from its cached picture
    legend._placed.cache_clear()
    with _painted(texts):
        top.grab()
    found = [text for widget in (top, *top.findChildren(QWidget)) for text in _of_widget(widget)]
    actions = [action for action in top.findChildren(QAction) if action.associatedObjects()]
    found += [text for action in actions for text in (action.text(), action.toolTip())]
    return texts | {text for text in found if isinstance(text, str)}


def pages_of(app, dock):
    """Shows each page of a dock in turn, and yields its number."""
    switch = getattr(app.panel(dock), "switch", None)
    choice = switch and switch.choice
    for index in range(choice.count() if choice else 1):
        if choice:
            choice.activated.emit(index)
            app.settle()
        yield index
