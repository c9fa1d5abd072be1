"""What a lab is: steps that each set up a project and ask for something. Nothing in it is code."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from statpr_core.base.messages import phrase
from statpr_core.state.project import Project

MAX_STEPS = 100
MAX_CHOICES = 8
MAX_CONDITIONS = 6
MAX_TEXT = 10_000
MAX_LAB_CELLS = 1_000_000
MAX_LAB_FEATURES = 500

KINDS = {
    "number": phrase("A number"),
    "choice": phrase("A choice"),
    "state": phrase("A state to reach"),
    "sentence": phrase("A sentence"),
    "none": phrase("Nothing"),
}
RELATIONS = {"below": phrase("is below"), "above": phrase("is above"), "near": phrase("is near"), "is": phrase("is")}


@dataclass(frozen=True)
class Quantity:
    """One of the named measures, with its classes, features and axes counted from 0."""

    STORED_AS = "Reading"

    measure: str
    of: tuple[int, ...] = ()
    point: tuple[float, ...] = ()


@dataclass(frozen=True)
class Condition:
    """A requirement on a quantity's value."""

    reading: Quantity
    relation: str
    value: float | str
    within: float = 0.0  # for "near"


@dataclass(frozen=True)
class Check:
    """How a step's answer is judged."""

    kind: str = "none"
    conditions: tuple[Condition, ...] = ()  # that the state must meet, whatever the kind
    reading: Quantity | None = None  # the number that is asked for, in the student's own state
    value: float = 0.0  # or, with no reading, this one
    tolerance: float = 0.0
    choices: tuple[str, ...] = ()
    right: int = 0


@dataclass(frozen=True)
class Prediction:
    """A question asked before a step, with every control locked. It is recorded and never marked."""

    question: str
    choices: tuple[str, ...]
    right: int = 0
    panels: tuple[str, ...] = ("regions",)  # on show meanwhile; they must not give the answer away


@dataclass(frozen=True)
class FormerTask:
    """What a step asked in version 1. An answer that was given then is shown and judged with it."""

    task: str
    check: Check


@dataclass(frozen=True)
class LabStep:
    """One step of a lab: its text, its starting project and what it asks for."""

    STORED_AS = "Step"

    key: str  # names its answers in a sheet, so that steps can be reordered
    title: str
    start: Project
    text: str = ""
    prediction: Prediction | None = None
    task: str = ""  # shown once the prediction is made
    check: Check = Check()
    hint: str = ""
    explanation: str = ""
    panels: tuple[str, ...] = ("regions", "metrics")
    locks: tuple[str, ...] = ()
    solution: Project | None = None  # a state that meets the conditions
    former: FormerTask | None = None  # of a built-in step that has been rewritten since

    def as_asked(self, *, version_1: bool) -> "LabStep":
        """The step as it was put to a student, today or in version 1."""
        if not (version_1 and self.former):
            return self
        solution = self.solution if self.former.check.conditions else None
        task, check = self.former.task, self.former.check
        return replace(self, task=task, check=check, hint="", explanation="", solution=solution, former=None)

    @property
    def is_marked(self) -> bool:
        return self.check.kind not in ("none", "sentence")


@dataclass(frozen=True)
class Lab:
    """A teaching lab: a series of steps."""

    key: str
    title: str
    summary: str = ""
    minutes: int = 15
    seeded: bool = True  # a student's ID changes the data
    steps: tuple[LabStep, ...] = ()
    former_editions: Mapping[str, str] = field(default_factory=dict)  # each with the edition that it was converted to
