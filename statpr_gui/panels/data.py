"""Where the data comes from, and which of its columns and classes are in use."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QPushButton, QSizePolicy, QStackedLayout, QTabBar, QWidget

from statpr_core.base.limits import MAX_GENERATED_FEATURES, MAX_SEED
from statpr_core.base.messages import Problem, phrase
from statpr_core.edits import class_edits, data_edits
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Loaded, Project
from statpr_gui.base.translate import tip, tr
from statpr_gui.editing.row_actions import RowActions
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Edit, WindowCommand
from statpr_gui.panels.base import Panel, Topic
from statpr_gui.panels.column_roles import ColumnRoles
from statpr_gui.widgets.controls import CheckBox, CheckList, Choice, Number, column, row, tool_button
from statpr_gui.widgets.labels import FAINT, Label, Readout, embolden


class DataPanel(Panel):
    """The Data dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.origin_changed)
        self.title, self.size_line = Readout(), Readout(FAINT)
        embolden(self.title)
        self.header.addWidget(tool_button("open", tr("Open a file"), lambda: self.store.request(WindowCommand.OPEN)))
        self.preview = QPushButton(tr("Preview…"))
        self.preview.setToolTip(tip(tr("See how the table was read; change its encoding, delimiter, header or roles")))
        self.preview.clicked.connect(lambda: self.store.request(WindowCommand.PREVIEW))
        self.fill = CheckBox(
            tr("Fill missing values by the mean"),
            partial(set_filling, self),
            tr("Instead of leaving the row out. In validation, the mean is learnt from each fold's training rows."),
        )
        self.fill.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.fill.hide()
        self.sheet = Choice(self._set_sheet, help=tr("The workbook's sheet"))
        self.classes = CheckList(self._set_classes)
        self.dimension = Number(self._set_dimension, 1, MAX_GENERATED_FEATURES, tr("The number of features"))
        self.seed = Number(self._set_seed, 0, MAX_SEED, tr("Decides the generated rows and the folds"))
        self.form = QFormLayout()
        self.form.setVerticalSpacing(3)
        self.form.addRow(tr("Sheet"), self.sheet)
        self.roles = ColumnRoles(self.form, self._apply, lambda: self.store.request(WindowCommand.ADD_TEST_FILE))
        self.form.addRow(tr("Features"), self.dimension)
        self.form.addRow(tr("Seed"), self.seed)
        self.form.setContentsMargins(0, 0, 0, 0)
        settings = QWidget()
        settings.setLayout(layout := column(self.form, _titled(tr("Classes"), self.classes), gap=3))
        layout.setStretch(1, 1)
        self.body.addLayout(column(row(self.title, self.preview), self.size_line, self.fill, gap=0))
        self.pages = QStackedLayout()
        self.body.addLayout(self.pages, 1)  # first, or its page would flash up as a window and take the focus
        self.tabs = QTabBar(documentMode=True, drawBase=False, expanding=False, usesScrollButtons=False)
        for title, page in ((tr("Setup"), settings), (tr("Columns"), self.roles.columns)):
            self.tabs.addTab(title)
            self.pages.addWidget(page)
        self.tabs.currentChanged.connect(self.pages.setCurrentIndex)
        self.header.insertWidget(0, self.tabs)

    @classmethod
    def topics(cls) -> list[Topic]:
        return [
            Topic("label", phrase("Label"), phrase("class column, target")),
            Topic("group", phrase("Group"), phrase("replicates, copied rows")),
            Topic("fill", phrase("Fill missing values by the mean"), phrase("gaps, imputation, dropped rows")),
            Topic("seed", phrase("Seed"), phrase("random numbers")),
            Topic("columns", phrase("Columns"), phrase("roles, variables, categories")),
        ]

    def turn_to(self, topic: str) -> None:
        if not self.tabs.isHidden():
            self.tabs.setCurrentIndex(topic == "columns")
        controls = {"label": self.roles.label, "group": self.roles.group, "fill": self.fill, "seed": self.seed}
        if (control := controls.get(topic)) and control.isVisible():
            control.setFocus(Qt.FocusReason.TabFocusReason)

    def refresh(self) -> None:
        if self.store.in_gesture:
            return
        project = self.store.project
        data = project.data
        self.title.say(data.name)
        self.seed.show_value(project.seed)
        self.classes.show_items([(spec.key, spec.name, spec.included) for spec in project.classes])
        self.roles.show(project)
        self.form.setRowVisible(self.dimension, not isinstance(data, Loaded))
        self.tabs.setVisible(isinstance(data, Loaded))
        origin = self.store.marks.origin
        sheets = origin.layout.sheets if origin else ()
        self.preview.setVisible(origin is not None)
        self.form.setRowVisible(self.sheet, len(sheets) > 1)
        self.sheet.show_value(origin and origin.layout.sheet, {name: name for name in sheets})
        if isinstance(data, Loaded):
            self.fill.setChecked(data.fill_missing)
        else:
            self.tabs.setCurrentIndex(0)
            self.dimension.show_value(len(data.features))
        self.ask(_size, self.size_line.say)
        self.ask(has_gaps, self.fill.setVisible, "gaps")

    def clear(self, channel: str) -> None:
        self.size_line.say("")

    def refuse(self, problem: Problem) -> None:
        super().refuse(problem)
        self.invalidate()  # so that the control goes back to the value in force

    def _apply(self, title: str, edit: Edit) -> None:
        # Drags are written into the table first, which copies it.
        RowActions(self.scheduler, self, self.refuse).apply(title, edit)

    def _set_classes(self, keys: list[str]) -> None:
        def edit(project: Project) -> Project:
            return replace(project, classes=tuple(replace(c, included=c.key in keys) for c in project.classes))

        self.edit(tr("Choose classes"), edit)

    def _set_dimension(self, size: int) -> None:
        self.edit(tr("Change the number of features"), lambda project: class_edits.with_dimension(project, size))

    def _set_seed(self, seed: int) -> None:
        self.edit(tr("Change seed"), lambda project: replace(project, seed=seed))

    def _set_sheet(self, sheet: str) -> None:
        origin = self.store.marks.origin
        if origin and sheet != origin.layout.sheet:
            self.store.reread_requested.emit(origin.on_sheet(sheet))
            self.invalidate()  # the choice shows the old sheet until the new one is open


def _titled(title: str, items: CheckList) -> QBoxLayout:
    # Beside wrapped text, a list's preferred height would count as its least, and the dock would scroll.
    items.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    layout = column(Label(title, FAINT), items, gap=1)
    layout.setStretch(1, 1)
    return layout


def set_filling(panel: Panel, fill: bool) -> None:
    """Have gaps filled, or their rows left out."""
    title = tr("Fill missing values") if fill else tr("Leave out incomplete rows")
    panel.edit(title, partial(data_edits.with_filling, fill=fill))


def has_gaps(results: Results) -> bool:
    """Whether filling gaps is on, or would change anything. It reads the table, as there may be no complete row."""
    data = results.project.data
    if not isinstance(data, Loaded):
        return False
    return data.fill_missing or any(not table.incomplete.isdisjoint(data.roles.features) for table in data.tables)


def _size(results: Results) -> str:
    data = results.project.data
    if isinstance(data, Loaded) and not len(data.table):
        return tr("No rows yet")
    rows = results.dataset.rows
    count = results.own_row_count
    if rows.dropped:
        return tr("{rows:,} rows; {dropped:,} incomplete left out").format(rows=count, dropped=rows.dropped)
    features = len(results.project.data.encoding.columns)
    if features == 1:
        return tr("{rows:,} rows × 1 feature").format(rows=count)
    return tr("{rows:,} rows × {features:,} features").format(rows=count, features=features)
