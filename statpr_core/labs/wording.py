"""A built-in lab in the reader's language, the names of its features and classes included."""

from dataclasses import replace

from statpr_core.base.messages import Translate
from statpr_core.labs.lab import Check, FormerTask, Lab, LabStep
from statpr_core.state.translate_names import translated_project


def translated(lab: Lab, translate: Translate) -> Lab:
    def say(text: str) -> str:
        return text and translate(text)

    steps = tuple(_step(step, say) for step in lab.steps)
    return replace(lab, title=say(lab.title), summary=say(lab.summary), steps=steps)


def _check(check: Check, say: Translate) -> Check:
    return replace(check, choices=tuple(map(say, check.choices)))


def _step(step: LabStep, say: Translate) -> LabStep:
    guess, former = step.prediction, step.former
    return replace(
        step,
        title=say(step.title),
        text=say(step.text),
        prediction=guess and replace(guess, question=say(guess.question), choices=tuple(map(say, guess.choices))),
        task=say(step.task),
        check=_check(step.check, say),
        former=former and FormerTask(say(former.task), _check(former.check, say)),
        hint=say(step.hint),
        explanation=say(step.explanation),
        start=translated_project(step.start, say),
        solution=step.solution and translated_project(step.solution, say),
    )
