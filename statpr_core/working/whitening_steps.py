"""The whitening transform one step at a time, and the shape of the data in each space."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.evaluation.planes import Plane, space_plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio
from statpr_core.working.caveats import cut_short
from statpr_core.working.notation import Symbol
from statpr_core.working.tables import MOST_IN_MATRIX
from statpr_core.working.turning import Turn

# What the rows have been through at slider positions 0, 1, 2 and 3, with its formula.
STAGES = (
    (phrase("Raw"), Symbol("x", "x")),
    (phrase("Centre"), Symbol("x − μ", r"x - \mu")),
    (phrase("Rotate"), Symbol("Sᵀ (x − μ)", r"S^{T} (x - \mu)")),
    (phrase("Scale"), Symbol("Λ^(−1/2) Sᵀ (x − μ)", r"\Lambda^{-1/2} S^{T} (x - \mu)")),
)


class WhiteningSteps:
    """The whitening transform as an animation.

    Call it with a slider position from 0 to 3, for the plane (an affine map) that draws the rows there.
    It starts on a pair of raw features and ends on the first two whitened components, before any ZCA turn.
    """

    def __init__(self, results: Results, pair: tuple[int, int] = (0, 1)) -> None:
        self._raw, principal = space_plane(results, "raw", pair), results.transforms.whitening_axes
        self.root = principal.root
        size, n_features = self._raw.project.shape
        axes, self._deviations = principal.axes[:size], np.sqrt(principal.variances[:size])
        if len(axes) < size:
            # The rows lie on a line: any direction across it completes the picture, and is not scaled.
            across = self._raw.project - self._raw.project @ axes.T @ axes
            across = across[np.square(across).sum(axis=1).argmax()]
            axes, self._deviations = np.vstack([axes, across / np.linalg.norm(across)]), np.r_[self._deviations, 1]
        rotated = Plane(axes, axes.T, self._raw.origin, np.zeros(size), ("y1", "y2")[:size])
        self._turn = Turn(replace(self._raw, offset=np.zeros(size)), rotated, np.ones(n_features))
        # An eigenvector's sign is free, and with two features a rotation can reach only one of the two.
        self.is_mirrored = self._turn.is_mirrored

    def __call__(self, position: float) -> Plane:
        if position <= 1:
            return replace(self._raw, offset=self._raw.offset * (1 - max(position, 0)))
        if position <= 2:
            return self._turn(position - 1)
        end, scale = self._turn.end, self._deviations ** min(position - 2, 1)
        names = ("u1", "u2")[: len(scale)]
        return replace(end, project=end.project / scale[:, None], embed=end.embed * scale, names=names)


def step_tables(results: Results, translate: Translate = str, most: int = MOST_IN_MATRIX) -> dict[str, ResultTable]:
    """The mean, covariance, eigenvalues, eigenvectors, whitener and whitened covariance, in that order."""
    settings, principal, sample = results.project.model, results.transforms.whitening_axes, results.sample
    part = sample if sample.n_features <= most else sample.of_columns(np.arange(most))
    if settings.whiten_within:
        scatter, divisor = part.within, part.pooled_divisor(settings.ddof)
        source = Note("pooled-source", "The pooled within-class scatter, divided by {divisor}.", divisor=int(divisor))
    else:
        scatter, divisor = part.total, results.transforms.divisor
        source = Note("total-source", "The scatter of all training rows, divided by {divisor}.", divisor=int(divisor))
    numbers = range(1, len(principal.variances[:most]) + 1)
    features, ys, us = part.features, [f"y{j}" for j in numbers], [f"u{j}" for j in numbers]
    white = principal.whitener[:most] @ principal.root.T

    def table(title: str, rows: list[str], columns: list[str], cells: Floats, note: Note) -> ResultTable:
        caption = captioned([note, *cut_short(part.n_features, sample.n_features)], translate)
        return ResultTable(translate(title), rows, columns, cells[:most, :most], caption=caption)

    notes = {
        "mean": Note("step-mean", "Centring subtracts this from every row."),
        "eigenvalues": Note("step-eigenvalues", "The variance along each eigenvector."),
        "eigenvectors": Note("step-eigenvectors", "Each column has unit length, and rotating makes it an axis."),
        "whitener": Note("step-whitener", "Each row is an eigenvector divided by the root of its eigenvalue."),
        "whitened": Note("step-whitened", "The same covariance after the three steps: the identity."),
    }
    names, identity = list(features), (white @ white.T).round(10)
    return {
        "mean": table(phrase("Mean μ"), ["μ"], names, part.mean[None], notes["mean"]),
        "covariance": table(phrase("Covariance Σ"), names, names, scatter / divisor, source),
        "eigenvalues": table(phrase("Eigenvalues Λ"), ["λ"], ys, principal.variances[None], notes["eigenvalues"]),
        "eigenvectors": table(phrase("Eigenvectors S"), names, ys, principal.axes.T, notes["eigenvectors"]),
        "whitener": table(phrase("Whitening matrix"), us, names, principal.whitener, notes["whitener"]),
        "whitened": table(phrase("Whitened covariance"), us, us, identity, notes["whitened"]),
    }


def scree(results: Results, space: str = "raw") -> tuple[Floats, Floats]:
    """The variance along each principal axis of a space, descending, and its share."""
    variances = results.transforms.principal.variances
    if space in ("standardized", "whitened"):
        root = results.transforms[space].linear(results.transforms.principal.root)
        variances = np.square(np.linalg.svd(root, compute_uv=False))
    return variances, variances / variances.sum()


def correlations(results: Results, space: str, most: int = 500) -> tuple[tuple[str, ...], Floats]:
    """The names of a space's first coordinates, and their correlations over all training rows; NaN for a constant."""
    transforms, sample = results.transforms, results.sample
    covariance: Floats
    if sample.is_wide:
        root = transforms[space].linear(sample.values - sample.mean)[:, :most]
        covariance = root.T @ root
    else:
        covariance = transforms.covariance(space)[:most, :most]
    deviations = np.sqrt(np.maximum(covariance.diagonal(), 0))
    return transforms.names(space)[:most], ratio(covariance, np.outer(deviations, deviations)).clip(-1, 1)
