"""Fewer features that mix all of them: principal components, or partial least squares on the class indicators."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, Problem, Translate, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.row_maps import without_rounding_noise
from statpr_core.maths.sample import Sample
from statpr_core.maths.subspaces import leading_axes, leading_eigenvectors
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.cost import Cost, Size
from statpr_core.models.steps.base import Recipe, Step, StepKind
from statpr_core.models.steps.size_search import INNER_FOLDS, SEARCHED
from statpr_core.models.transforms import Transforms, positive_signs, principal_axes
from statpr_core.state.settings import ModelSettings, Value

REDUCE = Parameter(
    "reduce",
    phrase("Reduce"),
    phrase("Replace the features by a few components: principal ones (PCA), or those that go with the classes (PLS)."),
    "none",
    str,
    choices=("none", "pca", "pls"),
)
COMPONENTS = Parameter(
    "components",
    phrase("Components"),
    phrase("Automatically, as many as do best in an inner validation."),
    None,
    int,
    1,
    1e6,
)
SCALE = Parameter(
    "scale",
    phrase("Scale first"),
    phrase("Whether the components are those of the standardized features, or of features that are only centred."),
    "yes",
    str,
    choices=("yes", "no"),
)
COMPONENT_COUNTS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30)
RESOLVED = 1e-5  # of the first eigenvalue; a smaller one would lose digits in a plain eigendecomposition
EXHAUSTED = 1e-9  # of the first covariance with the classes; below it, a further PLS component would be rounding error


@dataclass(frozen=True, eq=False, kw_only=True)
class Reduction(Step):
    """Each array has a row for each component, and a column for each scaled feature."""

    features: tuple[str, ...]
    affine: AffineMap
    method: str
    loadings: Floats  # each feature's regression on the component
    explained: Floats  # each component's share of the features' variance
    vip: Floats | None  # each feature's importance in the projection, for PLS; the squares average 1
    notes: tuple[Note, ...]
    keeps_density = False

    @property
    def title(self) -> str:
        return phrase("Principal components") if self.method == "pca" else phrase("Partial least squares")

    @property
    def chosen(self) -> dict[str, Value]:
        return {COMPONENTS.name: len(self.features)}

    def transformed(self, sample: Sample) -> Sample:
        if self.method == "pca" or not sample.is_wide:
            return super().transformed(sample)
        # The fit has left the residuals at hand, which spares gathering and centring the rows again.
        scores = self.affine.linear(sample.residuals) + self.affine(sample.means)[sample.labels]
        return sample.with_values(without_rounding_noise(scores, sample.slices), self.features)


def _pca(sample: Sample, units: Floats, count: int) -> tuple[Floats, Floats]:
    """The leading axes, and the sum of squares along each."""
    if sample.is_wide:
        given = sample.centred()
        given *= 1 / units
    else:
        given = sample.total / units / units[:, None]
    if count < min(sample.n_rows - 1, sample.n_features):
        leading = (leading_axes if sample.is_wide else leading_eigenvectors)(given, count)
        if len(leading.values) == count and leading.values[-1] > RESOLVED * leading.values[0]:
            return positive_signs(leading.vectors)[:, None] * leading.vectors, leading.values
    principal = principal_axes(given, 1, from_rows=sample.is_wide)
    return principal.axes[:count], principal.variances[:count]


def _pls(sample: Sample, units: Floats, count: int, *, scale: bool) -> tuple[Floats, Floats, Floats, Floats]:
    """Rotations, loadings, the scores' sums of squares, and VIP, by Dayal and MacGregor's kernel algorithm."""
    shares = sample.counts[sample.counts > 0] / sample.n_rows
    cross = (sample.counts[:, None] * (sample.means - sample.mean) / units)[sample.counts > 0]  # Yᵀ X
    if scale:
        cross = cross / np.sqrt(shares * (1 - shares))[:, None]
    roots = (sample.residuals, sample.between) if sample.is_wide or not sample.has_within else ()
    count, first = min(count, sample.n_rows - 1, sample.n_features), np.linalg.norm(cross)
    weights, rotations, loadings = np.zeros((3, count, sample.n_features))
    squares, fitted = np.zeros((2, count))
    for a in range(count):
        checkpoint()
        if not np.linalg.norm(cross) > EXHAUSTED * first:
            break
        weight = np.linalg.eigh(cross @ cross.T)[1][:, -1] @ cross
        weights[a] = weight * positive_signs(weight[None]) / np.linalg.norm(weight)
        rotations[a] = rotation = weights[a] - (loadings[:a] @ weights[a]) @ rotations[:a]
        raw = rotation / units
        product = (sum(root @ raw @ root for root in roots) if roots else sample.total @ raw) / units
        if not (length := product @ rotation) > 0:
            break
        with_classes = cross @ rotation
        squares[a], loadings[a], fitted[a] = length, product / length, with_classes @ with_classes / length
        cross = cross - np.outer(with_classes, loadings[a])
    real = squares > 0
    if not real.any():
        raise Problem("no-pls", "The classes have the same mean, so PLS finds no component.")
    vip = np.sqrt(sample.n_features * (fitted @ np.square(weights)) / fitted.sum())
    return rotations[real], loadings[real], squares[real], vip


def _fit(sample: Sample, recipe: Recipe) -> list[Step]:
    method = str(REDUCE.read(recipe.settings))
    count, scale = int(COMPONENTS.read(recipe.settings) or sample.n_features), SCALE.read(recipe.settings) == "yes"
    units = Transforms(sample, recipe.settings).units if scale else np.ones(sample.n_features)
    vip = None
    if method == "pca":
        rotations, squares = _pca(sample, units, count)
        loadings = rotations
    else:
        rotations, loadings, squares, vip = _pls(sample, units, count, scale=scale)
    explained = squares * np.square(loadings).sum(axis=1) / (sample.total_squares / units**2).sum()
    into, back = Linear((rotations / units,)), Linear(((loadings * units).T,))
    names = tuple(f"{'PC' if method == 'pca' else 'PLS'}{a + 1}" for a in range(len(rotations)))
    note = Note(
        "reduced",
        "Components in use: {count:,}, with {share:.1%} of the variance. Each fold finds its own.",
        count=len(names),
        share=float(explained.sum()),
    )
    affine = AffineMap(into, back, sample.mean, np.zeros(len(names)))
    return [
        Reduction(
            features=names, affine=affine, method=method, loadings=loadings, explained=explained, vip=vip, notes=(note,)
        )
    ]


def _cost(size: Size, settings: ModelSettings) -> Cost:
    rank = min(size.n_rows, size.n_features)
    count = min(int(COMPONENTS.read(settings) or COMPONENT_COUNTS[-1]), rank)
    fit = 6e-10 * size.n_features * rank**2 if REDUCE.read(settings) == "pca" else count * (1e-4 + 1e-9 * size.cells)
    return Cost(3e-4 + 1e-8 * size.cells + fit, size.n_features * (2e-9 + 1e-10 * count))


def _describe(steps: Sequence[Step], settings: ModelSettings, tr: Translate) -> Iterator[str]:
    step = next(step for step in steps if isinstance(step, Reduction))
    pca, pls = (
        phrase("principal component analysis (PCA)"),
        phrase("partial least squares (PLS) on the class indicators"),
    )
    text = phrase("The features were centred, without scaling, and reduced by {method}.")
    if SCALE.read(settings) == "yes":
        text = phrase("The features were standardized and reduced by {method}.")
    yield tr(text).format(method=tr(pca if step.method == "pca" else pls))
    text = phrase("The number of components was {count:,} ({share:.1%} of the variance).")
    yield tr(text).format(count=len(step.features), share=step.explained.sum())
    yield from [tr(SEARCHED).format(folds=INNER_FOLDS.folds)] * (COMPONENTS.read(settings) is None)


REDUCTION = StepKind(
    phrase("Reduce"),
    _fit,
    (REDUCE, COMPONENTS, SCALE),
    _cost,
    COMPONENTS,
    lambda settings: COMPONENT_COUNTS,
    describe=_describe,
)
