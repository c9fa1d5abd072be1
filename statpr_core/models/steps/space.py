"""The last step: into the standardized, decorrelated or whitened space in which the classifier works."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from statpr_core.base.messages import Translate, phrase
from statpr_core.maths.affine import AffineMap
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.registry import family_of
from statpr_core.models.cost import Cost, Size
from statpr_core.models.steps.base import Recipe, Step, StepKind
from statpr_core.models.transforms import Transforms
from statpr_core.state.settings import SPACES, ModelSettings


@dataclass(frozen=True, eq=False)
class Space(Step):
    """The step that maps rows into the classifier's space."""

    features: tuple[str, ...]
    space: str
    affine: AffineMap

    @property
    def title(self) -> str:
        return SPACES[self.space]


def space_of(settings: ModelSettings) -> str:
    """The space that the settings ask for, or else the model's own."""
    family = family_of(settings)
    return "raw" if family.needs_counts or family.needs_origin else settings.space or family.default_space


def _fit(sample: Sample, recipe: Recipe) -> list[Step]:
    space = space_of(recipe.settings)
    if recipe.family.ignores_space or space == "raw":
        return []
    if space == "standardized" and recipe.family.takes_categories and sample.categories:
        return []  # units are nothing to such a model, and scaled indicators would no longer be levels
    transforms = Transforms(sample, recipe.settings)
    return [Space(transforms.names(space), space, transforms[space])]


def _cost(size: Size, settings: ModelSettings) -> Cost | None:
    space = space_of(settings)
    if family_of(settings).ignores_space or space == "raw":
        return None
    rank = 0 if space == "standardized" else min(size.n_rows, size.n_features)
    return Cost(1e-4 + 3e-10 * size.n_features * rank**2, size.n_features * (2e-9 + 5e-11 * rank))


def _describe(steps: Sequence[Step], settings: ModelSettings, tr: Translate) -> Iterator[str]:
    space = next((step.space for step in steps if isinstance(step, Space)), None)
    if space == "standardized":
        yield tr(phrase("The classifier's inputs were standardized to zero mean and unit variance."))
    elif space == "decorrelated":
        yield tr(phrase("The classifier's inputs were decorrelated by a rotation onto their principal axes."))
    elif space == "whitened":
        text = phrase("The classifier's inputs were whitened ({method}) by their total covariance.")
        if settings.whiten_within:
            text = phrase("The classifier's inputs were whitened ({method}) by their pooled within-class covariance.")
        yield tr(text).format(method="ZCA" if settings.zca else "PCA")
    elif not family_of(settings).ignores_space:
        yield tr(phrase("The classifier's inputs were not rescaled."))


SPACE = StepKind(phrase("Space"), _fit, cost=_cost, describe=_describe)
