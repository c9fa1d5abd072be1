"""The choices that decide an analysis, as frozen values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from statpr_core.base.messages import phrase
from statpr_core.maths.splitters import GivenFolds, HoldOut, KFold, LeaveOneOut, SeparateTest, Splitter

SPACES = {
    "raw": phrase("Raw"),
    "standardized": phrase("Standardized"),
    "decorrelated": phrase("Decorrelated"),
    "whitened": phrase("Whitened"),
}
VALIDATIONS = {
    "kfold": phrase("Stratified k-fold"),
    "loo": phrase("Leave-one-out"),
    "holdout": phrase("Hold-out"),
    "test": phrase("Test file"),
    "train": phrase("Training rows only"),
}
PRIOR_RULES = {"sample": phrase("Class shares"), "equal": phrase("Equal"), "custom": phrase("Typed")}
DIVISORS = {"n-1": 1, "n": 0}
MAX_FOLDS = 100
MAX_REPEATS = 100
MAX_PROCEDURES = 12  # that a project keeps
MAX_PERMUTATIONS = 99_999

Value = int | float | str | None
UNSTORED = {"stored": False}  # marks a field that no file holds


@dataclass(frozen=True)
class ModelSettings:
    """Which classifier is fitted, with what parameters, and in which space."""

    name: str = "lda"
    space: str | None = None  # None for the model's own default
    ddof: int = 1  # covariances divide by n − ddof
    zca: bool = False
    whiten_within: bool = False
    parameters: Mapping[str, Value] = field(default_factory=dict)  # of any model, so that switching keeps them
    # The `Family` of the caller's scikit-learn classifier, which switching keeps too. It is code, so it is never saved.
    own: Any = field(default=None, repr=False, metadata=UNSTORED)

    @property
    def is_own(self) -> bool:
        """Whether the model in use is the caller's."""
        return self.own is not None and self.name == self.own.name


@dataclass(frozen=True)
class Validation:
    """How rows are held out to estimate the error."""

    method: str = "kfold"
    folds: int = 10
    held_out_share: float = 0.3
    group_copies: bool = True  # copied rows, and replicates that no column groups, stay on one side of every split
    repeats: int = 1  # how many times the folds of k-fold are dealt
    permutations: int = 0  # shuffles of the labels, for a test of the whole procedure
    keeps_ten_folds: bool = False  # ten were asked for. As the default, they are fewer for very small classes
    group_replicates: bool = True  # off only in labs of version 2, which grouped copies alone
    given_folds: bytes = field(default=b"", repr=False, metadata=UNSTORED)  # each row's, from the caller's splitter

    @property
    def splitter(self) -> Splitter:
        dealt = KFold(self.folds, fits_classes=self.folds == Validation.folds and not self.keeps_ten_folds)
        return {
            "kfold": GivenFolds(self.folds, self.given_folds) if self.given_folds else dealt,
            "loo": LeaveOneOut(),
            "holdout": HoldOut(self.held_out_share),
            "test": SeparateTest(),
            "train": Splitter(),
        }[self.method]


@dataclass(frozen=True)
class Decision:
    """How posteriors become a class."""

    losses: Mapping[str, Mapping[str, float]] = field(default_factory=dict)  # [actual][decided] by key; else 0-1 loss
    reject_below: float = 0.0  # a row is rejected when its largest posterior is below this
    positive: str | None = None  # a class's key; None for the second of two classes, and for none of more

    def positive_among(self, keys: tuple[str, ...]) -> int | None:
        """The positive class's place: the chosen one, or else the second of two. More classes have none by default."""
        return keys.index(self.positive) if self.positive in keys else 1 if len(keys) == 2 else None
