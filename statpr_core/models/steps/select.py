"""Feature selection: the largest one-way F, stepwise, or the best subset."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Translate, listed, phrase
from statpr_core.maths.affine import AffineMap, ColumnPick, Linear
from statpr_core.maths.sample import Sample
from statpr_core.maths.usable_columns import no_spread
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.subset_scores import MOST_FEATURES, subsets_cost
from statpr_core.models.cost import Cost, Size
from statpr_core.models.steps.base import Recipe, Step, StepKind
from statpr_core.models.steps.best_subset import best_subset
from statpr_core.models.steps.size_search import ENOUGH_ROWS, INNER_FOLDS, SEARCHED
from statpr_core.models.steps.stepwise import F_TO_ENTER, F_TO_REMOVE, Move, stepwise
from statpr_core.state.settings import ModelSettings, Value

SELECT = Parameter(
    "select",
    phrase("Select"),
    phrase(
        "Keep only some features: those with the largest F, those that a stepwise search enters, or the best subset."
    ),
    "none",
    str,
    choices=("none", "f", "stepwise", "subsets"),
)
KEEP = Parameter(
    "keep",
    phrase("Features kept"),
    phrase("Automatically, as many as do best in an inner validation, or as the stepwise rule enters."),
    None,
    int,
    1,
    1e6,
)
PANEL_SIZES = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100)


@dataclass(frozen=True, eq=False)
class Selection(Step):
    features: tuple[str, ...]
    columns: Ints  # best or first entered first
    affine: AffineMap
    history: tuple[Move, ...] = ()  # of a stepwise search
    notes: tuple[Note, ...] = ()
    keeps_density = False

    @property
    def title(self) -> str:
        return phrase("Selected features")

    @property
    def selected(self) -> tuple[str, ...]:
        return self.features

    @property
    def chosen(self) -> dict[str, Value]:
        return {KEEP.name: len(self.columns)}

    def apply(self, rows: Floats) -> Floats:
        return rows[..., self.columns]

    def transformed(self, sample: Sample) -> Sample:
        return sample.of_columns(self.columns)


def by_f(sample: Sample, most: int | None = None) -> Ints:
    """The columns that vary, or the best `most` of them, from the largest one-way F down. The earlier wins a tie."""
    varying = np.flatnonzero(sample.total_squares > 0)
    unexplained = (sample.squares.sum(axis=0)[varying] / sample.total_squares[varying]).round(12)
    if most is not None and most < len(varying):
        is_near = unexplained <= np.partition(unexplained, most - 1)[most - 1]
        varying, unexplained = varying[is_near], unexplained[is_near]
    return varying[np.argsort(unexplained, kind="stable")][:most]


def _fit(sample: Sample, recipe: Recipe) -> list[Step]:
    if not sample.varies:
        raise no_spread()
    most = int(KEEP.read(recipe.settings) or sample.n_features)
    history: list[Move] = []
    if SELECT.read(recipe.settings) == "f":
        columns = by_f(sample, most)
    elif SELECT.read(recipe.settings) == "subsets":
        strongest = by_f(sample, MOST_FEATURES)
        columns = strongest[best_subset(sample.of_columns(strongest), recipe, most)]
    else:
        entered, history = stepwise(sample, most)
        columns = np.array(entered)
    notes = [
        Note(
            "selected",
            "Features selected: {count:,} of {total:,}. Each fold selects its own.",
            count=len(columns),
            total=sample.n_features,
        )
    ]
    if history and history[0].f < F_TO_ENTER:
        notes.append(Note("weak", "No feature reaches the F to enter, {f}, so the best one is used.", f=F_TO_ENTER))
    pick = ColumnPick(columns, sample.n_features)
    affine = AffineMap(Linear((pick,)), Linear((pick.T,)), sample.mean, sample.mean[columns])
    return [Selection(tuple(sample.features[j] for j in columns), columns, affine, tuple(history), tuple(notes))]


def _sizes(settings: ModelSettings) -> tuple[int, ...]:
    return PANEL_SIZES if SELECT.read(settings) == "f" else ()


def _cost(size: Size, settings: ModelSettings) -> Cost:
    if SELECT.read(settings) == "subsets":
        searched, scored = min(size.n_features, MOST_FEATURES), min(size.n_rows, ENOUGH_ROWS)
        return Cost(5e-8 * size.cells + subsets_cost(searched, size.n_classes, INNER_FOLDS.folds, scored), 1e-7)
    moves = 0 if SELECT.read(settings) == "f" else min(size.n_rows, size.n_features, int(KEEP.read(settings) or 200))
    return Cost(2e-4 + 1e-8 * size.cells + moves * (2e-4 + 1e-9 * size.cells), 1e-7)


def _describe(steps: Sequence[Step], settings: ModelSettings, tr: Translate) -> Iterator[str]:
    method, most = SELECT.read(settings), KEEP.read(settings)
    kept = next(step.features for step in steps if isinstance(step, Selection))
    if method == "f":
        yield tr(phrase("Features were ranked by their one-way ANOVA F, and the best {count:,} kept.")).format(
            count=len(kept)
        )
        yield from [tr(SEARCHED).format(folds=INNER_FOLDS.folds)] * (most is None)
    elif method == "stepwise":
        text = phrase("Features were selected stepwise by Wilks' Λ (F to enter {enter}, F to remove {remove}).")
        yield tr(text).format(enter=F_TO_ENTER, remove=F_TO_REMOVE)
    else:
        text = phrase(
            "Every subset of the features (of the {searched} with the largest F, if there were more) was scored "
            "by its Brier loss in an inner {folds}-fold cross-validation, under LDA unless the classifier was itself "
            "Gaussian, and the smallest of the best subsets was kept."
        )
        yield tr(text).format(searched=MOST_FEATURES, folds=INNER_FOLDS.folds)
    if method != "f" and most is not None:
        yield tr(phrase("The selection was limited to {count:,} of them.")).format(count=most)
    yield tr(phrase("The final model used {names}.")).format(names=listed(kept, 12).worded(tr))


SELECTION = StepKind(phrase("Select"), _fit, (SELECT, KEEP), _cost, KEEP, _sizes, describe=_describe)
