"""The Table dock's controls and edits. A large table's page is made off the GUI thread."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from statpr_core.analysis.frequency_table import is_frequency_table
from statpr_core.analysis.row_predictions import Field, RowListing
from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Problem
from statpr_core.edits import data_edits, row_edits
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Project
from statpr_gui.base.translate import tip, tr, worded
from statpr_gui.editing.row_actions import RowActions
from statpr_gui.engine.marks import NO_ROWS
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.selection import same_numbering, select
from statpr_gui.engine.workers import Job
from statpr_gui.panels.base import Panel
from statpr_gui.panels.table.model import NEW_ROW
from statpr_gui.panels.table.page import CLASS, SCORED, RowsPage, Sort, arranged, as_text, with_predictions
from statpr_gui.panels.table.view import RowsView
from statpr_gui.widgets.controls import Choice, enable
from statpr_gui.widgets.labels import FAINT, Readout

MOST_COPIED = 1_000_000  # cells


class TablePanel(Panel):
    """The Table dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.selection_changed)
        self.row_actions = RowActions(scheduler, self, self.refuse)
        self.view = RowsView(self._typed)
        self.view.setAccessibleName(tr("Table"))
        self.body.addWidget(self.view)
        self._own: Ints | None = None  # the selection, if it was made here
        self._listed = NO_ROWS  # the last one made elsewhere: a click in the filtered table must not empty it
        self._seen = NO_ROWS
        self._unscored = ""
        self._filters = {"all": tr("All rows"), "wrong": tr("Misclassified"), "selected": tr("Selected")}
        self._filters["left-out"] = tr("Left out")
        self.filter = Choice(self._set_filter, self._filters, tr("The rows on show"))
        self.which = Choice(partial(self.set_option, "rows"), {"held": tr("Held out"), "training": tr("Training rows")})
        self.summary = Readout(FAINT)
        self.summary.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 20)
        self.summary.setContentsMargins(10, 0, 0, 0)
        self.selection_button = _button(tr("Selection"), tr("Relabel, exclude, include or delete the selected rows"))
        self.more_button = _button(tr("Edit"), tr("Add a row or a feature, change a unit, or copy"))
        for button, fill in ((self.selection_button, self.row_actions.fill), (self.more_button, self._fill_more)):
            menu = QMenu(button)
            menu.aboutToShow.connect(menu.clear)
            menu.aboutToShow.connect(partial(fill, menu))
            button.setMenu(menu)
        self.header.addWidget(self.summary, 100)
        for widget in (self.filter, self.which, self.selection_button, self.more_button):
            self.header.addWidget(widget)
        self.view.chosen.connect(self._chosen)
        self.view.copy_wanted.connect(self.copy)
        headings = self.view.horizontalHeader()
        headings.sectionClicked.connect(self._sort_by)
        for part, offer in ((self.view, self._offer_row_menu), (headings, self._offer_column_menu)):
            part.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            part.customContextMenuRequested.connect(offer)
        self.store.opened.connect(self._opened)

    @property
    def page(self) -> RowsPage | None:
        return self.view.rows.page

    @property
    def _filter(self) -> str:
        return kept if (kept := self.option("filter", "all")) in self._filters else "all"

    @property
    def _sort(self) -> Sort | None:
        match self.option("sort", []):
            case [str(kind), str(name), bool(descending)]:
                return (kind, name), descending
        return None

    def _opened(self) -> None:
        self._own = None
        self.view.show_page(None, follow=False)

    def refresh(self) -> None:
        if self.store.in_gesture:
            self.postpone("rows", self.view)
            self.postpone("verdicts", self.view)
            return
        project, kept, sort = self.store.project, self._filter, self._sort
        # The rows that one count stands for lie in many folds, and so have no one held-out prediction.
        is_spread = is_frequency_table(project) and project.validation.splitter.has_folds
        validates = project.validation.splitter.holds_out and not is_spread
        held_out = validates and self.option("rows", "held") != "training"
        self.filter.show_value(kept)
        self.which.show_value("held" if held_out else "training")
        help = tr("Predictions by models that did not see the row, or by the model fitted to the training rows")
        why_not = tr("No rows are held out. Choose a validation in the Metrics panel.")
        enable(self.which, validates, help, tr("A row with a count lies in many folds.") if is_spread else why_not)
        self._take_selection()
        old, selection = self.page, self._listed

        def listed(results: Results) -> RowsPage:
            listing = old.listing if old and old.listing.results is results else RowListing(results)
            return arranged(RowsPage(listing, NO_ROWS, None, "", kept == "all"), kept, sort, selection)

        if kept == "wrong" or (sort and sort[0][0] in SCORED):
            self.drop("rows")

            def scored(results: Results) -> tuple[RowsPage, Problem | None]:
                page, problem = with_predictions(listed(results), held_out)
                return arranged(page, kept, sort, selection), problem

            self.ask_later("verdicts", scored, self._show_scored, dims=self.view, title=tr("Scoring rows"))
            return
        self.drop("verdicts")
        # The cells need not wait for a slow model, and the next line must be there by the next key.
        show = partial(self._show_cells, held_out)
        self.ask_now("rows", listed, show, cost=self.costs.arranging, dims=self.view, title=tr("Listing rows"))

    def _show_cells(self, held_out: bool, page: RowsPage) -> None:
        old = self.page
        if old and len(old.listing) == len(page.listing):
            self._show(replace(page, verdicts=old.verdicts, scored=old.scored))
        else:
            self._show(page)
        title = tr("Scoring rows")
        self.ask_later(
            "verdicts", lambda _: with_predictions(page, held_out), self._show_scored, dims=self.view, title=title
        )

    def _show_scored(self, outcome: tuple[RowsPage, Problem | None]) -> None:
        page, problem = outcome
        self._unscored = worded(problem) if problem else ""
        self._show(page)

    def _show(self, page: RowsPage) -> None:
        old = self.page
        self.view.show_page(page, follow=bool(old and len(old.listing) <= len(page.listing)))
        field, descending = self._sort or (None, False)
        column = self.view.rows.fields.index(field) if field in self.view.rows.fields else -1
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        self.view.horizontalHeader().setSortIndicator(column, order)
        self._show_selection()

    def clear(self, channel: str) -> None:
        if self.page and channel == "verdicts":
            self._show(replace(self.page, verdicts=None))
        else:
            self.view.show_page(None, follow=False)

    def refresh_marks(self) -> None:
        if self._take_selection() and self._filter == "selected":
            self.refresh()
        self._show_selection()

    def _take_selection(self) -> bool:
        """Adopt the store's selection if it was made outside this table, and return whether it was."""
        if is_foreign := self.store.marks.selection is not self._own:
            self._listed = self.store.marks.selection
        return is_foreign

    def _show_selection(self) -> None:
        if not (page := self.page):
            return
        selection, rows = self.store.marks.selection, self.view.rows
        rows.chosen = np.zeros(len(page.listing), bool)
        rows.chosen[selection[selection < len(page.listing)]] = True
        if selection is not self._seen and selection is not self._own:
            self.view.bring_into_sight()
        self._seen = selection
        self.view.viewport().update()
        parts = [tr("Rows: {shown:,} of {count:,}").format(shown=len(page.order), count=len(page.listing))]
        parts += [tr("Selected: {count:,}").format(count=len(selection))] * bool(len(selection))
        if not len(page.listing):
            parts = [tr("Type in the line marked +, or paint points with the brush.")]
        elif page.verdicts or self._unscored:
            parts.append(self._unscored or tr("Predictions: {rows}").format(rows=page.scored))
        self.summary.say("  ·  ".join(parts))

    def _set_filter(self, kept: str) -> None:
        self._own = None
        self.set_option("filter", kept)

    def _sort_by(self, column: int) -> None:
        """Ascending, then descending, then as in the file."""
        field, sort = self.view.rows.fields[column], self._sort
        self.set_option("sort", [] if sort == (field, True) else [*field, sort == (field, False)])

    def _is_current(self) -> bool:
        return bool(self.page and same_numbering(self.page.listing.results.project, self.store.project))

    def _chosen(self, positions: Ints, how: str) -> None:
        if not self.page or not self._is_current():
            return
        select(self.store, positions, how)
        self._own = selection = self.store.marks.selection
        if len(selection) == 1 and (point := self.page.listing.point(int(selection[0]))) is not None:
            self.store.set_probe(point)

    def _typed(self, position: int, field: Field, text: str) -> int:
        if not self.page or (position == NEW_ROW and not text.strip()):
            return position
        spec, data = self.store.current_class, self.page.listing.data
        if position != NEW_ROW and self.store.project.row_count < len(self.page.listing):
            self.refuse(Problem("rows-changed", "The rows changed in the meantime, so this edit was not made."))
            return position

        def edit(project: Project) -> Project:
            row = position
            if row == NEW_ROW:
                project = row_edits.added_blank_row(project, spec.key if spec else None)
                row = len(data_edits.loaded(project).table) - 1
            if field == CLASS and (text.strip() or data.roles.label is None):
                return row_edits.in_class_named(project, [row], text)
            return row_edits.with_cell(project, row, field[1] or str(data.roles.label), text)

        self.row_actions.apply(tr("Add row") if position == NEW_ROW else tr("Type cell"), edit)
        if field == CLASS and (named := [c.key for c in self.store.project.classes if c.name == text.strip()]):
            self.store.choose_class(named[0])  # the next new row starts in the same class
        self.refresh()
        return len(data.table) if position == NEW_ROW else position

    def add_row(self) -> None:
        """Go to the line where typing adds one."""
        if self._filter != "all":
            self._set_filter("all")
            self.refresh()
        rows = self.view.rows
        column = next((n for n, (kind, _) in enumerate(rows.fields) if kind == "cell"), 0)
        self.view.setFocus()
        self.view.setCurrentIndex(rows.index(rows.rowCount() - 1, column))
        if self.page and self.page.has_new_row:
            self.view.edit(self.view.currentIndex())

    def copy(self, *, everything: bool = False) -> None:
        """Copy the selected rows among those on show, or else all of those, with every digit."""
        if not (page := self.page):
            return
        chosen, fields = self.view.rows.chosen, self.view.rows.fields
        order = page.order if everything or chosen is None or not chosen.any() else page.order[chosen[page.order]]
        if len(order) * len(fields) > MOST_COPIED:
            self.refuse(Problem("copy-limit", "At most {most:,} cells can be copied at once.", most=MOST_COPIED))
            return
        job = Job(partial(as_text, page, order), QApplication.clipboard().setText, self.row_actions.failed)
        self.scheduler.workers.submit("copy", replace(job, title=tr("Copying")), supersede=True)

    def _fill_more(self, menu: QMenu, feature: str = "") -> None:
        menu.addAction(tr("Add Row"), self.add_row)
        menu.addAction(tr("Add Feature…"), self.row_actions.add_feature)
        menu.addAction(tr("Change Unit or Name…"), lambda: self.row_actions.change_unit(feature))
        sorts = menu.addAction(tr("Sort by Current Column"), lambda: self._sort_by(self.view.currentIndex().column()))
        sorts.setVisible(self.view.currentIndex().isValid() and not feature)
        self._fill_copy(menu)

    def _fill_copy(self, menu: QMenu) -> None:
        menu.addSeparator()
        menu.addAction(tr("Copy Selected Rows"), lambda: self.copy()).setEnabled(len(self.store.marks.selection) > 0)
        menu.addAction(tr("Copy Table"), lambda: self.copy(everything=True))

    def _offer_row_menu(self, point: QPoint) -> None:
        menu = self.row_actions.menu()
        self._fill_copy(menu)
        menu.popup(self.view.viewport().mapToGlobal(point))

    def _offer_column_menu(self, point: QPoint) -> None:
        headings, menu = self.view.horizontalHeader(), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        column = headings.logicalIndexAt(point)
        self._fill_more(menu, self.view.rows.fields[column][1] if column >= 0 else "")
        menu.popup(headings.mapToGlobal(point))


def _button(text: str, help: str) -> QToolButton:
    button = QToolButton(autoRaise=True, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setText(text)
    button.setToolTip(tip(help))
    return button
