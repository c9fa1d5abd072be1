"""The keywords of the public functions, with their types. None leaves any of them at its default.

Those of the models and the steps are described where their parameters are declared.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, Protocol, TypedDict


class ArrayLike(Protocol):
    """An array, a list, a series or a data frame."""

    def __len__(self) -> int: ...


class Estimator(Protocol):
    """A scikit-learn classifier or pipeline."""

    def fit(self, X: Any, y: Any) -> Any: ...
    def predict(self, X: Any) -> Any: ...


class CrossValidator(Protocol):
    """A scikit-learn splitter, such as `GroupKFold()`."""

    def split(self, X: Any, y: Any, groups: Any) -> Iterable[Any]: ...


Names = str | Sequence[str]
Auto = Literal["auto"]


class ProcedureOptions(TypedDict, total=False):
    """What is fitted, besides the model's name."""

    priors: Annotated[
        str | Mapping[Any, float] | ArrayLike,
        '"sample" (the default), "equal", or {label: prior}. The estimator also takes a list.',
    ]
    losses: Annotated[ArrayLike, "A matrix, with rows actual and columns decided. The default is the 0-1 loss."]
    positive: Annotated[Any, "The positive class's label. The default is the second of two."]
    threshold: Annotated[float, "Decide the positive class from this posterior up, in place of `losses`."]
    space: Annotated[
        Literal["raw", "standardized", "decorrelated", "whitened"], "Where the model works. The default is its own."
    ]
    divisor: Annotated[Literal["n-1", "n"], 'Of covariances: "n-1" as in R (the default), or "n" as in scikit-learn.']
    zca: Annotated[bool, "Whiten by ZCA."]
    whiten_within: Annotated[bool, "Whiten by the pooled within-class covariance."]
    fill_missing: Annotated[
        bool,
        "Fill gaps by the training mean, or leave their rows out. By default they are left out, unless that costs "
        "over half the rows or a class.",
    ]
    seed: Annotated[int, "For the folds. The default is 0."]

    prepare: Names
    log_offset: float
    window: int
    select: Literal["none", "f", "stepwise", "subsets"]
    keep: int | Auto
    reduce: Literal["none", "pca", "pls"]
    components: int | Auto
    scale: bool | Literal["yes", "no"]

    shrinkage: float | Auto
    axes: int | Auto
    pooling: float
    gaussians: int | Auto
    penalty: float | Auto
    epochs: int | Auto
    dimensions: int | Auto
    k: int | Auto
    ties: Literal["shared", "first"]
    tuning: Literal["standard", "version-1"]
    bandwidth: float | Auto
    kernel: Literal["gaussian", "box", "rbf", "linear", "poly"]
    bins: int | Auto
    cost: float
    gamma: float | Auto
    depth: int | Auto
    trees: int
    leaf: int | Auto
    units: int
    decay: float
    trials: int | Auto
    smoothing: float


class _ModelOption(TypedDict, total=False):
    model: str | Estimator


class _TableOptions(TypedDict, total=False):
    reject: Annotated[float, "Reject a row whose largest posterior is below this."]
    group: Annotated[
        str | ArrayLike,
        "Rows that share a value here are held out together: a column's name, or a value for each row. With `label` "
        'it is guessed. "none" parts even copies and marked replicates.',
    ]
    categorical: Annotated[Names, "Columns of codes to take as categories."]
    counts: Annotated[str, 'The column that says how many rows each row stands for, or "none".']
    split: Annotated[str, "A column that marks each row as train or test."]


class _FrameOptions(TypedDict, total=False):
    groups: Annotated[ArrayLike, "As in scikit-learn: a value for each row, in place of `group`."]
    features: Annotated[Names, "With `label`: the columns to use."]
    ignore: Annotated[Names, "With `label`: the columns to leave out."]
    row_id: Annotated[str, "With `label`: the column that names the rows."]
    samples: Annotated[Literal["rows", "columns"], "With `label`: where the samples lie."]
    missing_code: Annotated[float | Sequence[float] | str, 'With `label`: numbers that stand for a gap, or "none".']
    nd: Annotated[Literal["undetected", "missing"], "With `label`: what ND among numbers means."]
    text_as_missing: Annotated[bool, "With `label`: stray text among numbers is a gap."]


class _HoldingOutOptions(TypedDict, total=False):
    validation: Annotated[
        Literal["kfold", "loo", "holdout", "test", "train"] | CrossValidator,
        'How rows are held out. The default is "kfold", or "test" if there are test rows. A splitter is as for `cv`.',
    ]
    folds: Annotated[int, "For kfold. The default is 10, or fewer for very small classes."]
    holdout: Annotated[float, "The share that holdout sets aside. The default is 0.3."]
    repeats: Annotated[int, "How many times the folds are dealt. The default is 1."]
    permutations: Annotated[int, "Shuffles of the labels, for a test of the whole procedure. The default is 0."]


class _SplitterOption(TypedDict, total=False):
    cv: Annotated[
        int | CrossValidator | Iterable[tuple[ArrayLike, ArrayLike]],
        "As in scikit-learn: a number of folds, a splitter, or pairs of training and test rows. It must hold out each "
        "row once, train on all the others, and keep each group whole.",
    ]


class FitOptions(_ModelOption, ProcedureOptions, _TableOptions, _FrameOptions, total=False):
    """The options of `fit`: the procedure, and how X is read."""


class ShowOptions(FitOptions, _HoldingOutOptions, total=False):
    """The options of `show`: those of `fit`, and how rows are held out."""


class ValidateOptions(ShowOptions, _SplitterOption, total=False):
    """The options of `validate`, which may also be given the caller's own folds."""


class OpenOptions(_ModelOption, ProcedureOptions, _TableOptions, _HoldingOutOptions, total=False):
    """The options that apply to a file."""
