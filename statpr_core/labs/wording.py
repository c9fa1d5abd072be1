"""A built-in lab in the reader's language, the names of its features and classes included."""

from dataclasses import replace

from statpr_core.labs.lab import Lab, Step
from statpr_core.messages import Translate
from statpr_core.project import Generated, Project


def translated(lab: Lab, translate: Translate) -> Lab:
    def say(text: str) -> str:
        return text and translate(text)

    steps = tuple(_step(step, say) for step in lab.steps)
    return replace(lab, title=say(lab.title), summary=say(lab.summary), steps=steps)


def _step(step: Step, say: Translate) -> Step:
    guess = step.prediction
    return replace(
        step,
        title=say(step.title),
        text=say(step.text),
        prediction=guess and replace(guess, question=say(guess.question), choices=tuple(map(say, guess.choices))),
        task=say(step.task),
        check=replace(step.check, choices=tuple(map(say, step.check.choices))),
        hint=say(step.hint),
        explanation=say(step.explanation),
        start=_project(step.start, say),
        solution=step.solution and _project(step.solution, say),
    )


def _project(project: Project, say: Translate) -> Project:
    data, features = project.data, tuple(map(say, project.data.features))
    if isinstance(data, Generated):
        data = replace(data, name=say(data.name), features=features)
    else:
        columns = tuple(replace(column, name=say(column.name)) for column in data.table.columns)
        label, row_id = (name and say(name) for name in (data.roles.label, data.roles.row_id))
        roles = replace(data.roles, features=features, label=label, row_id=row_id)
        data = replace(data, table=replace(data.table, name=say(data.name), columns=columns), roles=roles)
    return replace(project, data=data, classes=tuple(replace(spec, name=say(spec.name)) for spec in project.classes))
