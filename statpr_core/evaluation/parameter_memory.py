"""The automatic parameters of the last fit, which the frames of a drag reuse instead of choosing them again."""

from dataclasses import replace

from statpr_core.base.arrays import Floats
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.procedure import Procedure, fit_procedure
from statpr_core.state.project import Project
from statpr_core.state.settings import Value

_MOST = 64
_chosen: dict[int, dict[str, Value]] = {}


def fit_remembering(project: Project, sample: Sample, priors: Floats, *, draft: bool) -> Procedure:
    """Only a draft reads the memory, so a result at rest never depends on what came before."""
    settings = project.model
    if FAMILIES[settings.name].parametric:
        return fit_procedure(sample, priors, settings)
    key = hash((project.data, repr(settings), sample.features, sample.counts.tobytes()))
    if draft and (known := _chosen.get(key)):
        return fit_procedure(sample, priors, replace(settings, parameters={**settings.parameters, **known}))
    model = fit_procedure(sample, priors, settings)
    if len(_chosen) >= _MOST:
        _chosen.clear()
    _chosen[key] = model.classifier.chosen
    return model
