"""A model's training, step by step, as a plane shows it."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.analysis.model_inputs import inputs_note
from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Problem, Translate, phrase
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Classifier
from statpr_core.models.classifiers.training import GaussianComponent, Update
from statpr_core.models.decision_rule import DecisionRule
from statpr_core.working.notation import (
    EQUALS,
    MINUS,
    PLUS,
    TIMES,
    Equation,
    Piece,
    Plain,
    Symbol,
    number,
    vector,
    words,
)

MOST_MARKED = 600  # rows that are ringed, or tied to a component
MOST_ENTRIES = 5  # of a vector on show
MOST_LINES = 6
_SIGNS = {sign.text: sign for sign in (EQUALS, MINUS, PLUS, TIMES)}


@dataclass(frozen=True, eq=False)
class TrainingStep:
    """One state, on the plane. Rows are numbered as in the dataset."""

    title: Note
    model: PlaneModel | None
    before: PlaneModel | None
    equations: list[Equation]
    rows: Ints  # that drove the step
    strengths: Floats
    components: list[GaussianComponent]  # in the plane's coordinates
    ties: Ints  # 2 × n: rows, and the component that is most responsible for each


class TrainingRun:
    """The training of the classifier on show, on the rows that its steps hand to it."""

    def __init__(self, results: Results, plane: Plane) -> None:
        if results.family.training is None:
            raise Problem("no-training", "This model has no steps of training to show.")
        self.results, self.plane, procedure = results, plane, results.procedure
        inputs = procedure.transformed(results.sample)
        settings = procedure.recipe.with_parameters(procedure.searched).settings
        self.training = results.family.training(inputs, results.priors, settings)
        self.last = len(self.training.objectives) - 1
        self._rows = np.flatnonzero(results.dataset.rows.fits[0][results.dataset.rows.parts])

    def notes(self, translate: Translate = str) -> list[Note]:
        procedure = self.results.procedure
        sliced = Note("training-slice", "The colours are a slice of all the features, so a row's may differ.")
        steps = inputs_note(procedure, translate)
        return [*self.training.notes, *[steps] * (steps.code == "after-steps"), *[sliced] * self.plane.is_slice]

    def table(self, translate: Translate = str) -> ResultTable:
        """The objective at each step."""
        title, steps = translate(self.training.objective), [str(index) for index in range(self.last + 1)]
        return ResultTable(title, steps, [title], self.training.objectives[:, None], translate(phrase("Training step")))

    def step(self, index: int) -> TrainingStep:
        state, names = self.training.state(index), self.results.dataset.names
        rows = np.zeros(0, int) if state.rows is None else state.rows
        strengths = np.ones(len(rows)) if state.strengths is None else state.strengths
        strongest = np.argsort(-strengths)[:MOST_MARKED]
        components = [self._on_plane(each) for each in state.components] if self.results.procedure.is_affine else []
        ties = np.zeros((2, 0), int)
        if state.responsibilities is not None and components:
            some = slice(None, None, -(-len(self._rows) // MOST_MARKED))
            ties = np.array([self._rows[some], state.responsibilities[:, some].argmax(axis=0)])
        return TrainingStep(
            state.title,
            self._model(state.classifier),
            self._model(self.training.state(index - 1).classifier) if index else None,
            [_equation(update, names) for update in state.updates[:MOST_LINES]]
            + [Equation([Plain("…", r"\vdots")])] * (len(state.updates) > MOST_LINES),
            self._rows[rows[strongest]],
            strengths[strongest],
            components,
            ties,
        )

    def _model(self, classifier: Classifier | None) -> PlaneModel | None:
        """Training knows nothing of losses or rejection, so the largest score wins."""
        if classifier is None:
            return None
        procedure = replace(self.results.procedure, classifier=classifier)
        return replace(PlaneModel.sliced(self.results, procedure, self.plane), rule=DecisionRule())

    def _on_plane(self, component: GaussianComponent) -> GaussianComponent:
        mean, root = component.mean, component.root
        if to := self.results.procedure.into_space:
            mean, root = to.inverse(mean), to.back(root)
        return replace(component, mean=self.plane(mean), root=root @ self.plane.project.T)


def _equation(update: Update, names: tuple[str, ...]) -> Equation:
    named = [] if update.class_index is None else [words(f"{names[update.class_index]}:")]
    return Equation([*named, Symbol(update.text, update.latex), EQUALS, *map(_piece, update.numbers)])


def _piece(part: str | float | Floats) -> Piece:
    """A sign, a number, or the start of a vector."""
    if isinstance(part, str):
        return _SIGNS.get(part, Plain(part, part))
    if not isinstance(part, np.ndarray):
        return number(part, ".3g")
    return vector(part[: MOST_ENTRIES + 1].round(12).tolist(), ".3g", MOST_ENTRIES)
