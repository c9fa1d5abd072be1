"""A stepwise search in the tables that SPSS DISCRIMINANT prints: the steps, and the features in and out after one."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.features.candidates import candidates
from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample
from statpr_core.models.fisher_axes import require_two_classes
from statpr_core.models.steps.select import KEEP, SELECT
from statpr_core.models.steps.stepwise import F_TO_ENTER, F_TO_REMOVE, TOLERANCE, Move, Search, stepwise

_TOLERANCE = phrase("The share of its within-class variance that the other features in the analysis leave unexplained.")
_PARTIAL_F = phrase("F = (N − K − p) / (K − 1) · (Λ without it / Λ with it − 1), with p other features in.")


@dataclass(frozen=True, eq=False)
class History:
    """A stepwise search on the prepared training rows."""

    sample: Sample
    moves: list[Move]

    def chosen_after(self, count: int) -> list[int]:
        """The columns that are in after so many moves."""
        chosen: list[int] = []
        for move in self.moves[:count]:
            if move.entered:
                chosen.append(move.column)
            else:
                chosen.remove(move.column)
        return chosen

    @property
    def tests(self) -> tuple[Floats, Floats, Floats, Floats]:
        """Rao's F for Λ after each move, its two degrees of freedom, and p."""
        from scipy.special import fdtrc

        size, wilks = (np.array([getattr(move, name) for move in self.moves]) for name in ("n_chosen", "wilks_lambda"))
        between = np.count_nonzero(self.sample.counts) - 1
        top, squares = size * between, size**2 + between**2 - 5
        power = np.sqrt(np.where(squares > 0, ratio(top**2 - 4, squares), 1))
        bottom = (self.sample.n_rows - 1 - (size + between + 1) / 2) * power - top / 2 + 1
        root = wilks ** (1 / power)
        f = ratio(1 - root, root) * bottom / top
        return f, top, bottom, fdtrc(top, bottom, f)


def is_stepwise(results: Results) -> bool:
    return SELECT.read(results.project.model) == "stepwise"


def history(results: Results) -> History:
    """The search of the project's stepwise selection, or else the one that it would make."""
    sample = candidates(results)
    require_two_classes(sample)
    most = KEEP.read(results.project.model) if is_stepwise(results) else None
    return History(sample, stepwise(sample, int(most or sample.n_features))[1])


def history_table(found: History, tr: Translate = str) -> ColumnTable:
    """SPSS's "Variables Entered/Removed", with each move's own F."""
    moves, (f, top, bottom, p) = found.moves, found.tests
    names = [(found.sample.features[move.column], move.entered) for move in moves]
    rao = tr(phrase("Rao's F for Λ, with df1 and df2. It is exact for up to two features or three classes."))
    wilks = phrase("|S_W| / |S_W + S_B| of the features that are in after this step. Smaller separates better.")
    series = [
        Series(tr(phrase("Entered")), texts([name * entered for name, entered in names])),
        Series(tr(phrase("Removed")), texts([name * (not entered) for name, entered in names])),
        Series(tr(phrase("Partial F")), np.array([move.f for move in moves]), tr(_PARTIAL_F), ".3f", True),
        Series(tr(phrase("Wilks' Λ")), np.array([move.wilks_lambda for move in moves]), tr(wilks)),
        Series("F", f, rao, ".3f", True),
        Series("df1", top, rao),
        Series("df2", bottom, rao, ".7g"),
        Series("p", p, rao, ".3g", is_p_value=True),
    ]
    rule = Note(
        "stepwise-rule",
        "F to enter {enter}, F to remove {remove}, least tolerance {tolerance}. "
        "Λ and p flatter, because these features were picked for them: judge by the held-out error.",
        enter=F_TO_ENTER,
        remove=F_TO_REMOVE,
        tolerance=TOLERANCE,
    )
    steps = texts([str(step + 1) for step in range(len(moves))])
    return ColumnTable(tr(phrase("Stepwise history")), steps, series, tr(phrase("Step")), rule.worded(tr))


def step_tables(found: History, count: int, tr: Translate = str) -> tuple[ColumnTable, ColumnTable]:
    """SPSS's "Variables in the Analysis" and "Variables Not in the Analysis", after so many moves."""
    search = Search(found.sample, found.chosen_after(count))
    names, wilks = texts(found.sample.features), found.moves[count - 1].wilks_lambda if count else 1.0

    def table(title: str, f_title: str, figures: tuple[Floats, Floats, Floats], rows: list[int]) -> ColumnTable:
        series = [
            Series(tr(phrase("Tolerance")), figures[0], tr(_TOLERANCE), ".3g"),
            Series(tr(f_title), figures[1], tr(_PARTIAL_F), ".5g", True),
            Series(tr(phrase("Wilks' Λ")), figures[2], tr(phrase("What Λ would be if this feature moved."))),
        ]
        return ColumnTable(tr(title).format(step=count), names[rows], series, tr(phrase("Feature")))

    tolerances, f, ratios = search.to_remove()
    inside = table(
        phrase("In the analysis after step {step}"),
        phrase("F to remove"),
        (tolerances, f, wilks * ratios),
        search.chosen,
    )
    others = np.setdiff1d(np.arange(len(names)), search.chosen).tolist()
    tolerances, f, ratios = (each[others] for each in search.to_enter())
    outside = table(
        phrase("Not in the analysis after step {step}"), phrase("F to enter"), (tolerances, f, wilks / ratios), others
    )
    return inside, outside.sorted_by(1, descending=True)
