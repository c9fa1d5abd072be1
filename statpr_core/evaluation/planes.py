"""The plane that a plot shows: how rows fall onto it, and how a point on it goes back to the features."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, read_only
from statpr_core.base.messages import phrase
from statpr_core.dataset.varying import starting_features
from statpr_core.evaluation.results import Results
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.sample import Sample
from statpr_core.maths.subspaces import leading_axes, leading_eigenvectors
from statpr_core.models.transforms import Transforms, positive_signs
from statpr_core.state.project import Project

PLANES = {"features": phrase("Feature pair"), "pca": phrase("PCA plane"), "fisher": phrase("Fisher plane")}
LEAST_REACH = 1e-3  # of a step; features would have to fly off to follow a direction that they hardly reach
TIE = 1e-9


@dataclass(frozen=True, eq=False)
class Plane:
    """A plane in feature space: p = project (x − origin) + offset, with project @ embed = I. A line has one row."""

    project: Floats  # r × d
    embed: Floats  # d × r
    origin: Floats
    offset: Floats
    names: tuple[str, ...]
    fisher_axis_count: int = 0  # how many of the leading axes were fitted to the labels
    shifts: Floats | None = None  # by a row's position: from its place to where it is drawn, if rows are held out
    is_after_steps: bool = False  # its Fisher axes are those of the features that the steps hand on
    exact: Callable[[Floats], Floats] | None = None  # the leading coordinates, where `project` only fits them

    def __call__(self, rows: Floats) -> Floats:
        return (rows - self.origin) @ self.project.T + self.offset

    def of_new_rows(self, rows: Floats) -> Floats:
        """The places of rows that `project` was not fitted to; NaN for one that a step is not defined for."""
        places = self(rows)
        if self.exact:
            leading = self.exact(rows)
            places[:, : leading.shape[1]] = leading
        return places

    def point_at(self, place: Floats) -> Floats:
        """The point of the slice through the origin."""
        return self.origin + (place - self.offset) @ self.embed.T

    def embed_without(self, fixed: Mask) -> Floats:
        """As `embed`, but changing none of the fixed features: the others make up for them as far as they can."""
        if not fixed.any():
            return self.embed
        free = self.embed * ~fixed[:, None]
        left, sizes, right = np.linalg.svd(self.project @ free)
        reached = sizes > max(LEAST_REACH, sizes.max() / 10)
        return free @ (right[reached].T / sizes[reached]) @ left[:, reached].T

    def shifts_of(self, positions: Ints) -> Floats:
        """A row that was added since the shifts were found has none."""
        shifts = np.zeros((len(positions), len(self.project)))
        if self.shifts is not None:
            known = positions < len(self.shifts)
            shifts[known] = self.shifts[positions[known]]
        return shifts

    @property
    def is_line(self) -> bool:
        return len(self.project) == 1

    @property
    def is_slice(self) -> bool:
        """Whether there are directions that it does not show."""
        return len(self.project) < len(self.origin)

    @property
    def as_map(self) -> AffineMap:
        return AffineMap(Linear((self.project,)), Linear((self.embed,)), self.origin, self.offset)

    def leading(self, count: int) -> "Plane":
        """Its first axes alone."""
        shifts = None if self.shifts is None else self.shifts[:, :count]
        project, embed, fitted = self.project[:count], self.embed[:, :count], min(self.fisher_axis_count, count)
        return Plane(project, embed, self.origin, self.offset[:count], self.names[:count], fitted, shifts)

    def facing(self, previous: "Plane") -> "Plane":
        """This plane with each axis pointing the way that it did, so that the picture never mirrors between frames."""
        if previous.project.shape != self.project.shape:
            return self
        alignments = (self.project @ previous.embed).diagonal()
        if min(alignments.tolist()) >= 0 and self.shifts is previous.shifts:
            return self
        signs = np.where(alignments < 0, -1.0, 1.0)
        return replace(
            self,
            project=self.project * signs[:, None],
            embed=self.embed * signs,
            offset=self.offset * signs,
            exact=self.exact and (lambda rows: self.of_new_rows(rows) * signs),
            shifts=previous.shifts if self.names == previous.names else None,
        )


def valid_axes(axes: "tuple[int, ...] | list[int]", size: int) -> list[int]:
    """The chosen pair of coordinates if there is such a pair, and otherwise the first ones."""
    is_pair = len(axes) == 2 and 0 <= min(axes) < max(axes) < size
    return list(axes) if is_pair else list(range(min(size, 2)))


def space_plane(results: Results, space: str, axes: "tuple[int, ...] | list[int]" = (0, 1)) -> Plane:
    """Two coordinates of one of the four spaces."""
    to = results.transforms.leading_map(space, max([1, *axes]) + 1)
    chosen = valid_axes(axes, to.size)
    picks = _picks(tuple(chosen), to.size)
    project, embed = to.linear.transposed(picks), to.back(picks).T
    if len(to.linear.factors) > 1:
        # After ZCA on fewer axes than features, the way back is only a projection.
        embed = embed @ np.linalg.pinv(project @ embed)
    names = results.transforms.names(space, max(chosen) + 1)
    return Plane(project, embed, to.centre, picks @ to.offset, tuple([names[j] for j in chosen]))


@lru_cache(maxsize=32)
def _picks(chosen: tuple[int, ...], size: int) -> Floats:
    """Some rows of the identity matrix."""
    return read_only(1.0 * (np.arange(size) == np.array(chosen)[:, None]))


def pca_plane(results: Results) -> Plane:
    plane = space_plane(results, "decorrelated")
    return replace(plane, offset=np.zeros_like(plane.offset), names=("PC1", "PC2")[: len(plane.names)])


def fisher_plane(results: Results) -> Plane:
    """The Fisher plane of the features as they are."""
    return plane_on_axes(results.shrunk_fisher.axes, results.transforms)


def plane_on_axes(axes: Floats, transforms: Transforms) -> Plane:
    """The first two Fisher axes, or the only one and the leading principal axis of what it leaves."""
    project, names = axes[:2], ("LD1", "LD2")
    root, scores = transforms.root, transforms.projected_root(project)
    # Each feature's regression on the scores: along these, a slice shows LDA's decisions without distortion.
    embed = (np.linalg.pinv(scores, len(scores) * np.finfo(float).eps) @ root).T
    if len(project) == 1 and len(transforms.leading(2).variances) > 1:
        units = transforms.units
        # After PCA or PLS all that is left ties. The earlier feature wins, and not the rounding of each frame.
        precedence = np.linspace(1 + TIE, 1, len(units))
        scale, sample = precedence / units, transforms.sample
        if sample.is_wide:
            leading = leading_axes((root - scores * embed.T) * scale, 1).vectors
        else:
            leading = leading_eigenvectors(_scatter_left(sample, project[0], embed[:, 0], scale), 1).vectors
        leading = leading * positive_signs(leading)[:, None]
        across = leading / units
        project = np.vstack([project, across - across @ embed @ project])
        embed, names = np.hstack([embed, (leading * units).T]), ("LD1", "PC1′")
    count = min(len(axes), 2)
    return Plane(project, embed, transforms.sample.mean, np.zeros(len(project)), names[: len(project)], count)


def _scatter_left(sample: Sample, axis: Floats, loadings: Floats, scale: Floats) -> Floats:
    """The total scatter of scale · (x − loadings (axis · x)). It differs from S_W by a few outer products."""
    shared = sample.within @ axis
    shared -= loadings * (axis @ shared) / 2
    between = sample.between - np.outer(sample.between @ axis, loadings)
    scatter = np.vstack([loadings, shared, between]).T @ np.vstack([-shared, -loadings, between])
    scatter += sample.within
    scatter *= scale
    scatter *= scale[:, None]
    return scatter


def plane_kind(project: Project) -> str:
    """The key of PLANES that the regions plot shows."""
    kind = project.view.get("regions.plane")
    if isinstance(kind, str) and kind in PLANES:
        return kind
    return "fisher" if len(project.data.features) > 2 else "features"


def viewed_axes(project: Project, option: str, default: list[int] | None = None) -> list[int]:
    """The coordinates that a view option names. Until it is set: `default`, or the first two features that vary."""
    if isinstance(axes := project.view.get(option), list):
        return [axis for axis in axes if type(axis) is int]
    return default or starting_features(project)


def viewed_plane(project: Project, results: Results) -> Plane:
    """The plane of the regions plot, by the project's view options."""
    if (kind := plane_kind(project)) == "features":
        return space_plane(results, "raw", viewed_axes(project, "regions.axes"))
    return fisher_plane(results) if kind == "fisher" and len(results.dataset.classes) > 1 else pca_plane(results)
