"""The steps before the model as a chain, whose links are added, moved and removed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from statpr_core.edits.setting_edits import with_parameter
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.steps.base import StepKind
from statpr_core.models.steps.registry import STEPS, chosen_steps
from statpr_core.state.project import Project
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True)
class Link:
    """One step of the chain: a kind that is on, or one member of a kind that lists several."""

    kind: StepKind
    method: str  # the member's name, or the value that turns the kind on
    position: int  # among its kind's links
    parameters: tuple[Parameter, ...]  # that it uses, and no earlier link does


def chain_of(settings: ModelSettings) -> list[Link]:
    """The optional steps that are on, in order. Each becomes one fitted `Step`."""
    links: list[Link] = []
    for kind in chosen_steps(settings):
        for position, method in enumerate(kind.methods_on(settings)):
            earlier = [parameter for link in links for parameter in link.parameters]
            links.append(Link(kind, method, position, tuple(p for p in kind.used_by(method) if p not in earlier)))
    return links


def with_step(project: Project, kind: StepKind, method: str) -> Project:
    """Turn a step on. One of a kind that lists several joins the end; any other replaces its kind's method."""
    return _with_methods(project, kind, [*kind.methods_on(project.model), method] if kind.members else [method])


def with_sized_step(project: Project, kind: StepKind, method: str, size: int | None) -> Project:
    """Set a step's method and its number of outputs, where None is automatic. The default method turns it off."""
    assert kind.size is not None
    if method == kind.parameters[0].default:
        return _with_methods(project, kind, [])
    return with_parameter(with_step(project, kind, method), kind.size.key, kind.size.checked(size))


def without_step(project: Project, link: Link) -> Project:
    methods = link.kind.methods_on(project.model)
    return _with_methods(project, link.kind, methods[: link.position] + methods[link.position + 1 :])


def with_step_moved(project: Project, link: Link, by: int) -> Project:
    methods = link.kind.methods_on(project.model)
    methods.insert(max(link.position + by, 0), methods.pop(link.position))
    return _with_methods(project, link.kind, methods)


def without_steps(settings: ModelSettings, kinds: Iterable[StepKind] = STEPS) -> ModelSettings:
    """The same model with these kinds of step turned off; by default, with all of them."""
    keys = {parameter.key for kind in kinds for parameter in kind.parameters}
    return replace(settings, parameters={key: value for key, value in settings.parameters.items() if key not in keys})


def _with_methods(project: Project, kind: StepKind, methods: list[str]) -> Project:
    """Set which of a kind's methods are on. One that goes takes its parameters along, so that none lingers unseen."""
    switch = kind.parameters[0]
    unused = {p.key for p in kind.parameters} - {p.key for method in methods for p in kind.used_by(method)}
    kept = {key: value for key, value in project.model.parameters.items() if key not in unused}
    project = replace(project, model=replace(project.model, parameters=kept))
    return with_parameter(project, switch.key, switch.checked(",".join(methods))) if methods else project
