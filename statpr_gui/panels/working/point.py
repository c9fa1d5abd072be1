"""The arithmetic that classifies the probe."""

from dataclasses import dataclass
from itertools import zip_longest

from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from statpr_core.base.messages import Problem, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.forms import MOST_GAUSSIANS, term_heading
from statpr_core.state.settings import SPACES
from statpr_core.working.equations import point_equations
from statpr_core.working.point import PointWorking, at_point, usual_point, with_typed_value
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page, is_tall, shared
from statpr_gui.plot.probe import probe_in
from statpr_gui.widgets.controls import column, enable, row, text_button
from statpr_gui.widgets.labels import FAINT, INK, WARNING, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.table_view import ResultTableView

MEANINGS = {
    "Mahalanobis²": "(x − μ)ᵀ Σ⁻¹ (x − μ)",
    "ln|Σ|": phrase("The logarithm of the determinant of the covariance that the model uses"),
    "−2 ln P": phrase("P is the class's prior"),
    "g": "(x − μ)ᵀ Σ⁻¹ (x − μ) + ln|Σ| − 2 ln P",
    "Density": phrase("p(x | k), per unit of the raw features"),
    "Prior": phrase("P is the class's prior"),
    "Posterior": phrase("P(k | x): the class's score as a share of all the classes' scores"),
    "Fitted posterior": phrase("P(k | x) under the fitted model, which is estimated from the sample"),
    "True posterior": phrase("P(k | x) from the true distributions of the classes, and the priors"),
    "Exact posterior": phrase("P(k | x) from the counts of this cell and the priors, with no model"),
    "p(numbers)": phrase("The product of the numeric features' Gaussian densities"),
    "Votes": phrase("How many of the k nearest training rows are of this class. Tied rows share the last votes"),
    "Weight of a vote": phrase("The class's prior over its share of the training rows"),
    "Nearest distance": phrase("To the nearest of this class's votes"),
    "Kernel sum": phrase("The sum of the kernel over this class's training rows"),
    "Projection length": phrase("The length of the point's projection into the class's subspace"),
    "Whole length": phrase("The point's distance from the origin. The score is the square of the two lengths' ratio"),
    "Weighted counts": phrase("The part of ln p(x | k) that depends on both the counts and the class"),
} | dict.fromkeys(
    map(term_heading, range(1, MOST_GAUSSIANS + 1)),
    phrase("A component's weight times its Gaussian density; 0 where the class has no such component"),
)
FEW_FEATURES = 6  # which are in sight in their share of a tall dock
TRANSFORMS = ("x", "z = (x − μ) / σ", "y = Sᵀ x", "u = Λ^(−1/2) Sᵀ (x − μ)")


@dataclass(frozen=True, eq=False)
class ProbeResult:
    """The arithmetic at one point, and the results that it came from."""

    results: Results
    working: PointWorking
    is_placed: bool  # False while the mean stands in for a probe


class PointPage(Page):
    """The page that works out the decision at the probe."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.probed: ProbeResult | None = None
        self.remove = text_button(tr("Remove Probe"), lambda: self.store.set_probe(None))
        self.controls.setLayout(row(self.remove))
        self.hint, self.verdict = Readout(FAINT), Readout()
        self.coordinates, self.components = ResultTableView(digits=6, label_width=18), ResultTableView(digits=6)
        self.terms = ResultTableView(digits=6, label_width=10)
        self.components.explain = lambda component, space: self._explain_coordinate(component, 2 + space)
        self.coordinates.editable = lambda _, space: space == 0
        self.coordinates.explain = self._explain_coordinate
        self.coordinates.edited.connect(self._typed)
        self.terms.tint, self.terms.explain = self._tint, self._explain
        self.terms.currentCellChanged.connect(self._show_equations)
        self.formula = LiveFormula(tr("For the winner, or the class that is chosen in the table."), side_by_side=True)
        places = column(self.hint, shared((self.coordinates, 8), (self.components, 5), gap=2), gap=1)
        self._tables = shared((places, 2), (column(self.verdict, self.terms, gap=1), 3))
        layout = column(gap=3)
        layout.addLayout(self._tables, 4)
        layout.addWidget(self.formula, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """In a tall dock the terms get the whole width, so that the posteriors at their end are in sight.

        Many features then get the height that the terms do not need.
        """
        tall, directions = is_tall(self), QBoxLayout.Direction
        self._tables.setDirection(directions.TopToBottom if tall else directions.LeftToRight)
        self._tables.setStretch(1, 0 if tall and self.coordinates.rowCount() > FEW_FEATURES else 3)

    def _typed(self, feature: int, _: int, text: str) -> None:
        if not self.probed or self.probed.results.sample.features != self.store.project.data.features:
            return
        try:
            point = with_typed_value(self.probed.results, self.probed.working.point, feature, text)
        except Problem as problem:
            self.panel.refuse(problem)
        else:
            self.store.set_probe(point, typed=True)

    def refresh(self) -> None:
        probe = probe_in(self.store.marks, len(self.store.project.data.features))
        enable(self.remove, probe is not None, tr("Escape on a plot does the same."), tr("There is no probe."))

        def compute(results: Results) -> ProbeResult:
            point = usual_point(results) if probe is None else probe
            return ProbeResult(results, at_point(results, point), probe is not None)

        self.ask(compute, self._show, cost=self.panel.costs.matrices, key=None if probe is None else probe.tobytes())

    def clear(self, channel: str) -> None:
        self.probed = None
        super().clear(channel)

    def _show(self, probed: ProbeResult) -> None:
        before, self.probed = self.probed, probed
        working, features = probed.working, probed.results.sample.features
        if probed.is_placed:
            self.hint.say(tr("The probe. Click a plot, or type its raw values."))
        elif probed.results.sample.categories:
            self.hint.say(tr("A usual row. Click a plot, or type values and levels."))
        else:
            self.hint.say(tr("The mean of the rows. Click a plot, or type raw values."))
        raw, *scaled = working.coordinates.values()
        standardized, *turned = (values.round(12).tolist() for values in scaled)
        cells, columns = list(zip(raw.tolist(), standardized, strict=True)), [tr("Raw x"), tr("Std. z")]
        self.coordinates.show_table(ResultTable(tr("The probe"), features, columns, cells, number_format=".6g"))
        cells, columns = list(zip_longest(*turned, fillvalue="")), [tr("Decorr. y"), tr("White u")]
        numbers, caption = [str(j + 1) for j in range(len(cells))], tr("Line j is component j, and not a feature.")
        self.components.show_table(ResultTable(tr("Components"), numbers, columns, cells, "", caption, ".4g"))
        self.terms.show_table(working.table(tr))
        if not self.store.in_gesture:
            self._arrange()
        if working.winner is not None and not (before and before.working.winner == working.winner):
            self.terms.scrollTo(self.terms.model().index(working.winner, 0))
        # The flag comes first, so that a narrow dock cannot cut it off.
        notes = sorted((note for note in working.notes if note.code != "read-g"), key=lambda n: n.code != "outside")
        self.verdict.setForegroundRole(WARNING if working.is_outside else INK)
        self.verdict.say(" ".join(map(worded, notes)))
        self._show_equations()

    def _show_equations(self) -> None:
        if self.probed:
            working, k = self.probed.working, self.terms.currentRow()
            if not 0 <= k < len(working.classes):
                k = int(working.scores.argmax()) if working.winner is None else working.winner
            self.formula.show_equations(point_equations(working, k), self.terms.result_table)

    def _tint(self, k: int, _: int) -> QColor | None:
        if not self.probed or k not in self.probed.working.leaders:
            return None
        return theme.tint(self.probed.results.dataset.classes[k].colour, 0.2)

    def _explain_coordinate(self, _: int, space: int) -> str:
        text = f"{tr(list(SPACES.values())[space])}: {TRANSFORMS[space]}"
        return text if space < 2 else f"{text}\n{self.components.result_table.caption}"

    def _explain(self, _: int, term: int) -> str:
        meanings = {tr(heading): tr(meaning) for heading, meaning in MEANINGS.items()}
        heading = self.terms.result_table.columns[term]
        if heading.startswith("P("):
            meanings[heading] = tr("The level's share of the class, with 1 added to each level's count")
        return f"{meanings.get(heading, heading)}\n{self.terms.result_table.caption}"
