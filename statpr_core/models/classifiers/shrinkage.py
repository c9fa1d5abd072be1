"""When LDA, QDA and Fisher's discriminant shrink their covariances towards the diagonal."""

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
)
AUTOMATIC, LEDOIT_WOLF = "automatic", "ledoit-wolf"
DECIDED = "shrinks"  # the parameter by which a fold learns what was decided from all the training rows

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
    own = sample.counts[sample.counts > 1] - 1
    pooled = pooled or not len(own)
    freedom = own.sum() if pooled else own.min()

    def is_few(n_features: int) -> bool:
        return bool(n_features > 1 and freedom < max(n_features + 1, 3 * n_features - 6))

    if not is_few(sample.n_features) or not (sample.usable[0] is None or is_few(len(sample.usable[0]))):
        return None
    if pooled:
        return Note("few-rows", "The rows are few for the features")
    name = sample.classes[sample.counts.tolist().index(freedom + 1)]
    return Note("few-rows", "Class “{name}” has few rows for the features", name=name)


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
