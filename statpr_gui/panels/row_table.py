"""A result table whose lines are rows of the data."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel

from statpr_core.base.arrays import Ints
from statpr_core.evaluation.result_table import ResultTable
from statpr_gui.engine.selection import select
from statpr_gui.engine.store import Store
from statpr_gui.widgets.table_view import ResultTableView

MEASURED_LINES = 50


class RowTable(ResultTableView):
    """Choosing lines, by the mouse or the keys, selects their rows everywhere. `mark` shows the selection here."""

    def __init__(self, store: Store, *, digits: int) -> None:
        super().__init__(digits=digits, label_width=16)
        self._store, self._is_updating = store, False
        self.positions: Ints = np.zeros(0, int)  # of each line's row; set them before showing a table
        self.setSelectionBehavior(ResultTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().setSectionsClickable(True)
        self.itemSelectionChanged.connect(self._select)

    def show_table(self, table: ResultTable) -> None:
        with self._updating():
            super().show_table(table)

    def _wanted_widths(self) -> list[int]:
        """A column of names is as wide as those of its first lines."""
        widths, advance = super()._wanted_widths(), self.fontMetrics().horizontalAdvance
        for line in self.result_table.cells[:MEASURED_LINES]:
            for place, cell in enumerate(line[: len(widths)]):
                if isinstance(cell, str):
                    widths[place] = max(widths[place], min(advance(cell) + 12, 3 * self._least_width))
        return widths

    def mark(self) -> None:
        """Highlight the lines of the selected rows."""
        lines = np.flatnonzero(np.isin(self.positions[: self.rowCount()], self._store.marks.selection)).tolist()
        if not self._is_updating and lines != self._lines():
            chosen, model, flags = QItemSelection(), self.model(), QItemSelectionModel.SelectionFlag
            for line in lines:
                chosen.select(model.index(line, 0), model.index(line, self.columnCount() - 1))
            with self._updating():
                self.selectionModel().select(chosen, flags.ClearAndSelect)

    @contextmanager
    def _updating(self) -> Iterator[None]:
        """Within the block, a change of the highlight is not the user's."""
        self._is_updating = True
        try:
            yield
        finally:
            self._is_updating = False

    def _lines(self) -> list[int]:
        return sorted({line for part in self.selectedRanges() for line in range(part.topRow(), part.bottomRow() + 1)})

    def _select(self) -> None:
        if not self._is_updating:
            with self._updating():
                select(self._store, self.positions[self._lines()])
