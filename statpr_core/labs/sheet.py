"""An answer sheet: what a student answered, and in what state. It holds no marks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from statpr_core.labs.states import State

MAX_ATTEMPTS = 20  # that are kept for a step: the first, and the latest
MAX_ANSWER = 2_000
MAX_STUDENT = 100


@dataclass(frozen=True)
class Attempt:
    """One answer that a student gave."""

    answer: int | str = ""  # the place of a choice, or what was typed
    state: State | None = None  # None is the step's start
    version_1: bool = False  # it was made under version 1's defaults, and is judged under them


@dataclass(frozen=True)
class Response:
    """A student's work on one step."""

    prediction: int | None = None
    attempts: tuple[Attempt, ...] = ()
    revealed: bool = False  # the student asked for the answer, which ends the step
    working: State | None = None  # where the student left off
    draft: int | str | None = None  # an answer that was begun and not yet given

    @property
    def is_from_version_1(self) -> bool:
        """Whether the answer that counts, the last, was given in version 1."""
        return bool(self.attempts) and self.attempts[-1].version_1

    def with_attempt(self, attempt: Attempt) -> "Response":
        return replace(self, attempts=(*self.attempts[:1], *self.attempts[1:][2 - MAX_ATTEMPTS :], attempt))


@dataclass(frozen=True)
class AnswerSheet:
    """One student's work on one lab."""

    lab: str  # its key
    edition: str  # a digest of the lab as the student had it
    student: str = ""
    place: int = 0  # the step on show
    responses: Mapping[str, Response] = field(default_factory=dict)  # by the steps' keys

    def handed_in(self) -> "AnswerSheet":
        """The sheet as it is handed in.

        It leaves out the unfinished states. An answer that was typed but not yet given counts as the last attempt.
        """
        responses = {}
        for key, each in self.responses.items():
            given = each if each.draft is None else each.with_attempt(Attempt(each.draft, each.working))
            responses[key] = replace(given, working=None, draft=None)
        return replace(self, responses=responses)
