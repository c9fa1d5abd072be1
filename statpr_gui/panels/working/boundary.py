"""The boundary between two classes as an equation: the model's, and the true one of generated classes."""

from dataclasses import dataclass

from statpr_core.base.messages import Problem
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.boundary import CONICS, Boundary, fitted_boundary, true_boundary
from statpr_core.working.equations import boundary_equations
from statpr_core.working.notation import Equation
from statpr_gui.base.translate import tr, worded
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page, shared
from statpr_gui.panels.pairs import TwoClasses
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.labels import FAINT, Readout, embolden
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.table_view import ResultTableView

MOST_LISTED = 1000  # terms in the table


@dataclass(frozen=True, eq=False)
class Boundaries:
    """The fitted and the true boundary between two classes."""

    results: Results
    pair: list[int]
    headings: list[str]  # of the fitted one, then of the true one if there is one
    equations: list[list[Equation]]
    table: ResultTable


class BoundaryPage(Page):
    """The page of the boundary's equation."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.classes = TwoClasses(panel)
        self.controls.setLayout(row(*self.classes.choices, gap=4))
        help = tr("Where the two classes have the same g, in the original units. Another class may win there.")
        self.headings, self.formulas = (
            [Readout(), Readout()],
            [LiveFormula(help, lines=1.5, side_by_side=True) for _ in range(2)],
        )
        self.caption, self.coefficients = Readout(FAINT), ResultTableView(digits=10, label_width=34)
        equations = column(gap=1)
        for heading, formula in zip(self.headings, self.formulas, strict=True):
            embolden(heading)
            equations.addWidget(heading)
            equations.addWidget(formula, 1)
        self.setLayout(shared((equations, 9), (column(self.caption, self.coefficients, gap=1), 6)))

    def refresh(self) -> None:
        find, key = self.classes.finder(), repr(self.panel.option("classes", []))
        self.ask(
            lambda results: _boundaries(results, find(results)), self._show, cost=self.panel.costs.matrices, key=key
        )

    def _show(self, found: Boundaries) -> None:
        self.classes.offer(found.results, found.pair)
        for index, (heading, formula) in enumerate(zip(self.headings, self.formulas, strict=True)):
            is_used = index < len(found.headings)
            heading.say(found.headings[index] if is_used else "")
            formula.show_equations(found.equations[index] if is_used else (), found.table)
            if formula.isHidden() == is_used:
                heading.setVisible(is_used)
                formula.setVisible(is_used)
        self.coefficients.show_table(found.table)
        self.caption.say(found.table.caption)


def _boundaries(results: Results, pair: list[int]) -> Boundaries:
    sources = [(tr("Fitted"), tr("Fitted boundary"), tr("Fitted boundary: {shape}"), fitted_boundary)]
    if results.project.distribution_family.has_components:
        sources.append((tr("True"), tr("True boundary"), tr("True boundary: {shape}"), true_boundary))
    headings: list[str] = []
    equations: list[list[Equation]] = []
    found: dict[str, Boundary] = {}
    for name, title, named, make in sources:
        try:
            found[name] = boundary = make(results, *pair)
        except Problem as problem:
            headings.append(worded(problem))
            equations.append([])
        else:
            conic = boundary.conic()
            heading = named.format(shape=tr(CONICS[conic])) if conic else title
            headings.append(" · ".join([heading, *map(worded, boundary.notes)]))
            equations.append(boundary_equations(boundary))
    return Boundaries(results, pair, headings, equations, _coefficients(results, pair, found))


def _coefficients(results: Results, pair: list[int], boundaries: dict[str, Boundary]) -> ResultTable:
    features = results.sample.features
    columns = [{factors: value for value, factors in each.terms[: MOST_LISTED + 1]} for each in boundaries.values()]
    terms = sorted({factors for each in columns for factors in each}, key=lambda factors: (len(factors), factors))
    names = [" × ".join(features[j] for j in factors) or tr("(Constant)") for factors in terms[:MOST_LISTED]]
    first, second = (results.dataset.names[k] for k in pair)
    caption = tr("“{first}” beats “{second}” where the sum is negative.")
    if len(terms) > MOST_LISTED:
        caption = tr("The first {count} terms. Copying the equation gives them all.")
    cells = [[each.get(factors, 0) for each in columns] for factors in terms[:MOST_LISTED]]
    caption = caption.format(first=first, second=second, count=MOST_LISTED) if terms else ""
    digits = max((boundary.digits for boundary in boundaries.values()), default=4) + 2
    return ResultTable(tr("Boundary equation"), names, list(boundaries), cells, "", caption, f".{digits}g")
