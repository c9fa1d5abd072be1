"""How a classifier learns, one state at a time. A family declares it as `training`, and one player shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note

Model = TypeVar("Model", covariant=True)  # a Classifier, which this module cannot import


@dataclass(frozen=True, eq=False)
class Update:
    """One line of a step's arithmetic: a rule in symbols, and then the same with its numbers in."""

    text: str
    latex: str  # it never holds a number that changes
    numbers: tuple[str | float | Floats, ...]  # signs such as "+" and "=", numbers, and vectors
    class_index: int | None = None  # the class that it belongs to


@dataclass(frozen=True, eq=False)
class GaussianComponent:
    """One Gaussian of a class's mixture, in the sample's features. It is drawn as an ellipse."""

    class_index: int
    weight: float  # within its class
    mean: Floats
    root: Floats  # any number of rows × d, with rootᵀ root = Σ


@dataclass(frozen=True, eq=False)
class TrainingState(Generic[Model]):
    """Where training stands after a step."""

    title: Note  # what the step did, such as an update, an iteration, an E step or an M step
    classifier: Model | None  # its regions are drawn, and the previous state's boundary in grey
    updates: tuple[Update, ...] = ()
    rows: Ints | None = None  # of the sample: those that drove the step, which are ringed
    strengths: Floats | None = None  # of those rows, from 0 to 1, such as residuals; None for all alike
    components: tuple[GaussianComponent, ...] = ()
    responsibilities: Floats | None = None  # len(components) × N: a line ties each row to the component with the most


@dataclass(frozen=True, eq=False)
class Training(Generic[Model]):
    """The states of one fit. They are made on request, and state 0 is the start."""

    objective: str  # a phrase
    objectives: Floats  # at each state
    state: Callable[[int], TrainingState[Model]]
    notes: tuple[Note, ...] = ()
