"""The locks that an authored step gets unasked, so that the number it asks for cannot move under the student."""

from dataclasses import replace

from statpr_core.labs.lab import LabStep
from statpr_core.labs.locks import LOCKS, changes

FIRST_LOCKS = frozenset({"seed"})  # of any step: the seed is what gives each student numbers of their own

# These measures describe the data, and read the same whatever classifies it.
OF_THE_DATA = frozenset(
    {"mean", "deviation", "covariance", "correlation", "size", "prior", "features"}
    | {"standardized-covariance", "eigenvalue", "variance-share", "elongation", "point-mahalanobis"}
)
OF_THE_CLASSIFIER = frozenset({"model", "space", "losses", "reject"})


def default_locks(step: LabStep) -> frozenset[str]:
    """The locks on whatever the answer depends on, but for what the step's solution has to change."""
    locks, check = FIRST_LOCKS, step.check
    if check.kind == "number" and check.reading:
        locks = frozenset(LOCKS) - (OF_THE_CLASSIFIER if check.reading.measure in OF_THE_DATA else frozenset())
    return locks.difference(changes(step.start, step.solution)) if step.solution else locks


def relocked(before: LabStep, after: LabStep) -> LabStep:
    """An edited step, with its locks following the defaults. Those that the author set by hand stay as they are."""
    if (before.check, before.start, before.solution) == (after.check, after.start, after.solution):
        return after
    old, new = default_locks(before), default_locks(after)
    locks = (set(after.locks) - (old - new)) | (new - old)
    return replace(after, locks=tuple(key for key in LOCKS if key in locks))


def inherited_locks(step: LabStep | None) -> tuple[str, ...]:
    """The locks for a new step that follows this one: its own, without those that only its answer needs."""
    locks = set(step.locks) - (default_locks(step) - FIRST_LOCKS) if step else FIRST_LOCKS
    return tuple(key for key in LOCKS if key in locks)
