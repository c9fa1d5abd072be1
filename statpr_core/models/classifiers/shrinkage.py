"""When LDA, QDA and Fisher's discriminant shrink their covariances towards the diagonal."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Parameter
from statpr_core.state.settings import ModelSettings

SHRINKAGE = Parameter(
    "shrinkage",
    phrase("Shrinkage"),
    phrase(
        "From the full covariance (0) to its diagonal (1). "
        "Automatically it is 0, or Ledoit and Wolf's amount where the rows are few for the features."
    ),
    None,
    most=1,
    stored_as="gaussian_shrinkage",
    prose=phrase("the shrinkage of the covariance towards its diagonal"),
    rule=phrase("by Ledoit and Wolf's formula"),
    when_off=phrase("No shrinkage was applied to the covariance."),
)
AUTOMATIC, LEDOIT_WOLF = "automatic", "ledoit-wolf"
DECIDED = "shrinks"  # the parameter by which a fold learns what was decided from all the training rows
MOST_COPIES = 100  # rows that are so many times enough are not searched for copies

Shrinkage = float | str  # an amount, AUTOMATIC or LEDOIT_WOLF


def shrinkage_of(settings: ModelSettings) -> Shrinkage:
    if (typed := SHRINKAGE.read(settings)) is not None:
        return typed
    decided = settings.parameters.get(DECIDED)
    return AUTOMATIC if decided is None else LEDOIT_WOLF if decided else 0.0


def few_rows_reason(sample: Sample, *, pooled: bool) -> Note | None:
    """Why the rows are too few for an unshrunk covariance, if they are.

    Set when ν < max(d + 1, 3d − 6), for the pooled covariance or for the smallest class that has one of its own.
    """
    counts = _counts_without_copies(sample, pooled=pooled)
    own = counts[counts > 1] - 1
    pooled = pooled or not len(own)
    freedom = own.sum() if pooled else own.min()

    def is_few(n_features: int) -> bool:
        return bool(n_features > 1 and freedom < enough_freedom(n_features))

    if not is_few(sample.n_features) or not (sample.usable[0] is None or is_few(len(sample.usable[0]))):
        return None
    if pooled:
        return Note("few-rows", "The rows are few for the features")
    name = sample.classes[counts.tolist().index(freedom + 1)]
    return Note("few-rows", "Class “{name}” has few rows for the features", name=name)


def enough_freedom(n_features: int) -> int:
    """The degrees of freedom that a covariance needs to go unshrunk."""
    return max(n_features + 1, 3 * n_features - 6)


def _counts_without_copies(sample: Sample, *, pooled: bool) -> Floats:
    """Each class's rows, with those of one group that are equal taken once: a copy adds no degree of freedom."""
    enough, counts = enough_freedom(sample.n_features), sample.counts.copy()
    if sample.groups is None or (pooled and sample.n_rows > MOST_COPIES * enough):
        return counts
    for k, own in enumerate(sample.slices):
        if 1 < counts[k] <= MOST_COPIES * enough and len(np.unique(groups := sample.groups[own])) <= enough:
            # In single precision, since a step or a drag may have rounded two copies differently.
            apart = sample.rows_of(k) - sample.means[k]
            rows = (apart / np.abs(apart).max(axis=0).clip(1e-300)).astype(np.float32)
            counts[k] = len(set(zip(groups.tolist(), map(np.ndarray.tobytes, rows), strict=True)))
    return counts


def singular_reason(sample: Sample, k: int | None) -> Note:
    """A note that class k's covariance, or the pooled one for None, is singular."""
    if k is None:
        return Note("singular", "The pooled covariance is singular")
    return Note("singular", "The covariance of class “{name}” is singular", name=sample.classes[k])


def shrinkage_note(reason: Note, amounts: list[float]) -> Note:
    return Note(
        "shrinkage",
        "{reason}, so the model has a Ledoit-Wolf shrinkage of {amount}. Each fold learns its own amount.",
        reason=reason,
        amount=" – ".join(dict.fromkeys(f"{each:.3g}" for each in (min(amounts), max(amounts)))),
    )
