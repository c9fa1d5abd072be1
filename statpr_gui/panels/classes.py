"""The classes, and the current one's mean and covariance, in step with the plots."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTableWidget

from statpr_core.base.checks import bounded
from statpr_core.base.limits import MAX_ROWS
from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_number
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import class_edits, distribution_edits, shape_edits
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.count_distributions import MAX_TRIALS
from statpr_core.state.project import DISTRIBUTIONS, Generated, Project
from statpr_gui.base.marker_shapes import marker_icon
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.components import ComponentRow
from statpr_gui.panels.shape_matrix import MOST_FEATURES, ClassMoments, ShapeMatrix, shape_of
from statpr_gui.widgets.class_matrix import ClassListView
from statpr_gui.widgets.controls import CheckBox, Choice, Number, enable, row, tool_button
from statpr_gui.widgets.dialogs import ask_colour
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.table_view import EMPTY

MOST_LISTED = 7  # classes for which the list asks for room


class ClassesPanel(Panel):
    """The Classes dock."""

    frames_without_model = True

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.class_chosen)
        self.listed: list[str] = []  # the classes' keys
        self._looks: list[tuple[int, str]] = []
        self.header.addWidget(tool_button("add", tr("Add a class"), self._add))
        self.header.addWidget(tool_button("remove", tr("Remove the current class"), self._remove))
        self.colour = tool_button("add", tr("Change the current class's colour"), self._recolour)
        self.header.addWidget(self.colour)

        self.list = ClassListView(digits=6)
        self.list.verticalHeader().hide()
        self.list.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.list.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.list.editable = lambda _, column: column != 1 or self.store.project.distribution_family.is_known
        self.list.icon = self._icon
        self.list.explain = self._explain_listed
        self.list.edited.connect(self._list_edited)
        self.list.currentCellChanged.connect(self._chosen)

        forms = {"covariance": tr("Covariance"), "correlation": tr("Deviations, correlations")}
        self.form = Choice(partial(self.set_option, "form"), forms, tr("How the covariance is written"))
        self.title = Readout(FAINT)
        self.matrix = ShapeMatrix(self)
        self.shared = CheckBox(tr("Share one covariance"), self._share, tr("Every class takes the same covariance."))
        self.body.addWidget(self.list, 2)
        self.components = ComponentRow(self)
        self.body.addWidget(self.components)
        self.body.addLayout(row(self.title, self.form))
        self.body.addWidget(self.matrix, 3)
        families = {key: tr(make(1).title) for key, make in DISTRIBUTIONS.items()}
        self.family = Choice(self._set_family, families, tr("The distribution that the classes are drawn from"))
        self.trials = Number(self._set_trials, 1, MAX_TRIALS, tr("The number of trials. One gives Bernoulli classes."))
        self.trials_title = Label(tr("Trials"), FAINT)
        self.body.addLayout(
            row(self.family, self.shared, None, self.components.split, self.trials_title, self.trials, gap=4)
        )
        # A refusal shows next to the numbers, and does not push them from under the cursor.
        self.body.insertWidget(4, self.message)

    def refresh(self) -> None:
        project, current = self.store.project, self.store.current_class
        if not self.store.in_gesture:
            self._show_controls(project)
        self.ask(_counts_and_priors, self._show_list, "list")
        compute = partial(shape_of, key=current.key if current else "", component=self.store.current_component)
        self.ask(compute, self._show_shape, cost=self.costs.covariance, dims=self.matrix)

    def _show_controls(self, project: Project) -> None:
        data, family = project.data, project.distribution_family
        self.form.show_value("correlation" if self.matrix.as_correlations else "covariance")
        why_not = tr("The covariance of counts follows from their mean.")
        if is_wide := len(data.features) > MOST_FEATURES:
            why_not = tr("Above {count:,} features, only the mean is shown.").format(count=MOST_FEATURES)
        enable(self.form, family.has_free_covariance and not is_wide, tr("How the covariance is written"), why_not)
        # Each table's share of the height follows its lines: the heading, and the classes or the mean and covariance.
        self.body.setStretchFactor(self.list, 1 + min(max(len(project.included), 3), MOST_LISTED))
        self.body.setStretchFactor(self.matrix, 3 if is_wide else 6)
        self.components.refresh()
        self.shared.setChecked(project.shared_covariance)
        self.shared.setVisible(family.has_free_covariance)
        self.family.setVisible(family.is_known)
        for widget in (self.trials, self.trials_title):
            widget.setVisible(family.has_trials)
        if isinstance(data, Generated):
            self.family.show_value(data.family)
            self.trials.show_value(data.trials)

    def _set_family(self, family: str) -> None:
        self.edit(tr("Change distribution"), lambda project: distribution_edits.with_family(project, family))

    def _set_trials(self, trials: int) -> None:
        self.edit(tr("Change trials"), lambda project: distribution_edits.with_trials(project, trials))

    def clear(self, channel: str) -> None:
        if channel == FRAME:
            self._show_shape(None)

    def _show_list(self, found: dict[str, tuple[int, float]]) -> None:
        specs, chosen = self.store.project.included, self.store.current_class
        listed, looks = [spec.key for spec in specs], [(spec.marker, spec.colour) for spec in specs]
        cells = [[spec.name, *found.get(spec.key, (0, 0.0))] for spec in specs]
        current = listed.index(chosen.key) if chosen else -1
        shown = self.listed, self._looks, self.list.result_table.cells, self.list.currentRow()
        if (listed, looks, cells, current) == shown:
            return
        self.listed = []  # so that moving the cursor below is not taken for the user's choice, or typing
        self._icons = [marker_icon(*look) for look in looks]
        if looks != self._looks:
            self._looks = looks
            self.list.show_table(EMPTY)  # it asks for icons only when it is filled afresh
        rows = [str(number + 1) for number in range(len(listed))]
        self.list.show_table(
            ResultTable(tr("Classes"), rows, [tr("Class name"), "n", tr("Prior")], cells, "", "", ".3g")
        )
        if current >= 0:
            self.list.setCurrentCell(current, max(self.list.currentColumn(), 0))
            self.colour.setIcon(self._icons[current])
        self.listed = listed

    def _icon(self, row: int, column: int) -> QIcon | None:
        return self._icons[row] if column == 0 else None

    def _chosen(self, row: int) -> None:
        if 0 <= row < len(self.listed):
            self.store.choose_class(self.listed[row])

    def _explain_listed(self, row: int, column: int) -> str:
        rule = tr("P: by default the class's share of the rows, n / N. Type one, and the others share the rest.")
        return [tr("Double-click to rename."), tr("n: the number of rows, without those of a test file"), rule][column]

    def _show_shape(self, shape: ClassMoments | None) -> None:
        title = tr("{name}: population") if self.store.project.distribution_family.is_known else tr("{name}: sample")
        if shape and shape.spec.components:
            title = tr("{name}: component {number}")
        self.title.say(title.format(name=shape.spec.name, number=shape.component + 1) if shape else "")
        self.matrix.show_shape(shape)

    def _list_edited(self, row: int, column: int, text: str) -> None:
        if row >= len(self.listed) or all(spec.key != self.listed[row] for spec in self.store.project.classes):
            return
        key = self.listed[row]
        if column == 0:
            self.edit(tr("Rename class"), lambda p: class_edits.renamed(p, key, text))
        elif column == 1:
            count = partial(bounded, "n", text.replace(",", ""), int, 1, MAX_ROWS)
            self.edit(tr("Change n"), lambda p: class_edits.with_count(p, key, int(count())))
        else:
            self.edit(
                tr("Change priors"), lambda p: class_edits.with_prior(p, key, typed_number(text)), needs_rows=True
            )

    def _add(self) -> None:
        self.edit(tr("Add class"), class_edits.added_class)
        if classes := self.store.project.classes:
            self.store.choose_class(classes[-1].key)

    def _remove(self) -> None:
        if spec := self.store.current_class:
            self.edit(tr("Remove class"), lambda project: class_edits.removed_class(project, spec.key))

    def _recolour(self) -> None:
        def recolour(key: str, colour: str) -> None:
            self.edit(tr("Recolour class"), lambda project: class_edits.with_class(project, key, colour=colour))

        if spec := self.store.current_class:
            ask_colour(self, spec.colour, partial(recolour, spec.key))

    def _share(self, shared: bool) -> None:
        self.edit(
            tr("Share one covariance"),
            lambda project: shape_edits.with_shared_covariance(Dataset(project), shared),
            needs_rows=True,
        )


def _counts_and_priors(results: Results) -> dict[str, tuple[int, float]]:
    try:
        rows, priors = results.dataset.rows, results.priors.tolist()
    except Problem:
        return {}  # the classes stay listed, so that whatever is wrong can be mended
    return {key: (own.stop - own.start, p) for key, own, p in zip(rows.keys, rows.own_slices, priors, strict=True)}
