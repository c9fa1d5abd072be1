"""Labs and answer sheets of an earlier format version. `storage.migrations` says what changes in their projects."""

from dataclasses import replace

from statpr_core.labs.lab import Lab
from statpr_core.labs.sheet import AnswerSheet, Response
from statpr_core.labs.states import State
from statpr_core.storage.migrations import LAB_MIGRATIONS, migrated


def in_next_version(lab: Lab, version: int) -> Lab:
    steps = tuple(
        replace(
            step,
            start=migrated(step.start, version, LAB_MIGRATIONS, version + 1),
            solution=step.solution and migrated(step.solution, version, LAB_MIGRATIONS, version + 1),
        )
        for step in lab.steps
    )
    return replace(lab, steps=steps)


def migrated_sheet(sheet: AnswerSheet, version: int) -> AnswerSheet:
    """Bring an answer sheet up to date.

    A sheet is read without its lab, so its parts are only flagged here, and converted when they are judged.
    """
    if version > 1:
        return sheet
    return replace(sheet, responses={key: _flagged(response) for key, response in sheet.responses.items()})


def _flagged(response: Response) -> Response:
    def flagged(state: State | None) -> State | None:
        return state and replace(state, version_1=True)

    attempts = tuple(replace(each, state=flagged(each.state), version_1=True) for each in response.attempts)
    return replace(response, attempts=attempts, working=flagged(response.working))
