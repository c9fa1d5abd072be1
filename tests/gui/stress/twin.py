"""A settled panel shows what a new one would: on a new store, with nothing remembered from earlier states."""

from collections import Counter

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QLabel,
    QScrollBar,
    QSpinBox,
    QWidget,
)

from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Store
from statpr_gui.panels.features.spectra import SpectraPage
from statpr_gui.panels.features.stepwise import StepwisePage
from statpr_gui.panels.notes import NoteLine
from statpr_gui.panels.pictures.draw import DrawPage
from statpr_gui.panels.working.point import PointPage
from statpr_gui.panels.working.shares import SharesPage
from statpr_gui.plot.chart import Chart
from statpr_gui.widgets.gallery import GalleryView
from statpr_gui.widgets.labels import Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.sorted_table import SortedTableView
from statpr_gui.widgets.tree_view import TreeView
from tests.gui.stress.hands import breathe, settles
from tests.gui.stress.invariants import fresh_results, was_cancelled

MOST = 40  # rows and columns of a table that are compared


def check_against_twin(dock, patience):
    """Returns whether they were compared. Cancelled work, and work that takes too long, is not."""
    panel = dock.panel
    project, shown = panel.store.project, contents(panel)
    if was_cancelled(panel) or (dock.notes and was_cancelled(dock.notes)) or _has_state_of_its_own(panel):
        return False
    holder = QWidget()
    holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    holder.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    holder.resize(panel.parentWidget().size())
    store = Store(project, holder)
    store.results, store.marks = fresh_results(project), panel.store.marks
    scheduler = Scheduler(store, holder)
    try:
        twin = dock.spec.build(scheduler)
        twin.setParent(holder)
        QWidget(holder).setLayout(twin.header)
        scheduler.set_visible(twin, True)
        if dock.notes:
            twin.put_on_top(notes := NoteLine(dock.spec, scheduler, print))
            scheduler.set_visible(notes, True)
        twin.resize(panel.size())
        holder.show()
        # A player may have moved on meanwhile.
        if not settles(scheduler, patience) or panel.store.project is not project:
            return False
        wanted = contents(twin)
    finally:
        scheduler.close()
        holder.deleteLater()
        breathe()
    page = panel.option("page", "")
    assert shown == wanted, (
        f"{panel.name} {page} shows {_brief(shown - wanted)}\nbut a new one {_brief(wanted - shown)}"
    )
    return True


def _has_state_of_its_own(panel):
    """What the user did there and the store does not hold: a refusal, a drawing, a hover, a line, tab or list."""
    page = getattr(panel, "page", None)
    return (
        panel._problems.keys() & {"edit", "reading"}
        or (isinstance(page, DrawPage) and page.pad.strokes)
        or (isinstance(page, SpectraPage) and page.cursor_text.text)
        or (isinstance(page, StepwisePage) and page._step)
        or (isinstance(page, PointPage) and page.terms.currentRow() >= 0)
        or (isinstance(page, SharesPage) and page.table.currentRow() > 0)
        or (panel.name == "data" and panel.tabs.currentIndex())
        or (panel.name == "table" and panel.option("filter", "") == "selected")
    )


def _brief(items):
    return "".join(f"\n  {str(item)[:400]}" for item in list(items)[:4]) or "nothing else"


def contents(panel):
    """What its body shows, in no order, since a panel builds its pages as they are wanted."""
    widgets = [each for each in panel.findChildren(QWidget) if each.isVisibleTo(panel)]
    return Counter((type(each).__name__, item) for each in widgets for item in _shown_by(each) if item)


def _shown_by(widget):
    if isinstance(widget, SortedTableView) and widget._given is not None:
        yield _table(widget._given.result_table)  # its order and its filter are the widget's own
    elif (table := getattr(widget, "result_table", None)) is not None:
        yield _table(table)
    match widget:
        case Chart():
            yield widget.layers and (widget.titles, tuple(type(layer).__name__ for layer in widget.layers))
        case GalleryView():
            yield widget.gallery and _table(widget.gallery.table(tr))
        case TreeView():
            yield widget.diagram and _table(widget.diagram.table(tr))
        case LiveFormula():
            yield tuple(widget.shown())
        case Readout():
            yield widget.text
        case QLabel():
            yield widget.text()
        case QComboBox():
            yield widget.currentText(), widget.isEnabled()
        case QSpinBox() | QAbstractSlider() if not isinstance(widget, QScrollBar):
            yield widget.value(), widget.isEnabled()
        case QAbstractButton() if widget.text() and not isinstance(widget.parent(), QAbstractItemView):
            yield widget.text(), widget.isChecked(), widget.isEnabled()


def _table(table):
    rows, columns = tuple(table.rows[:MOST]), tuple(table.columns[:MOST])
    cells = tuple(table.text(row, column) for row, column in np.ndindex(len(rows), len(columns)))
    return (rows or None) and (table.title, len(table.rows), cells, rows, columns, table.caption)
