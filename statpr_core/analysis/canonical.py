"""The canonical plot: the rows on any two of Fisher's axes, each axis's share, and the features' loadings."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from statpr_core.analysis.held_out_plane import HELD_OUT, with_held_out_rows
from statpr_core.analysis.step_plane import fisher_axes_after_steps, fisher_plane_after_steps, has_fitted_steps
from statpr_core.base.arrays import Floats
from statpr_core.evaluation.planes import Plane, plane_on_axes, valid_axes
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import ratio


def axis_shares(results: Results) -> dict[str, float]:
    """Each axis's name, and its eigenvalue over their sum. The axes follow the model's steps."""
    fisher = fisher_axes_after_steps(results) if has_fitted_steps(results) else results.shrunk_fisher
    return {f"LD{axis + 1}": share for axis, share in enumerate(fisher.shares.tolist())}


def canonical_plane(results: Results, pair: Sequence[int] = (0, 1)) -> Plane:
    """The plane of two of the axes, or of the first two if there is no such pair.

    Its rows are held out if those of the first two axes are.
    """
    names = list(axis_shares(results))

    def plane_on(axes: list[int]) -> Plane:
        if has_fitted_steps(results):
            return fisher_plane_after_steps(results, axes)
        return plane_on_axes(results.shrunk_fisher.axes[axes], results.transforms)

    first, chosen = valid_axes((0, 1), len(names)), valid_axes(list(pair), len(names))
    leading = with_held_out_rows(results, plane_on(first), results.project.view.get(HELD_OUT))
    if chosen == first:
        return leading
    plane = replace(plane_on(chosen), names=tuple(names[axis] for axis in chosen))
    return with_held_out_rows(results, plane, leading.shifts is not None)


def plane_coefficients(results: Results, plane: Plane) -> Floats:
    """How far one pooled deviation of each feature moves a row on a plane, d × its axes.

    On Fisher's axes these are the standardized coefficients.
    """
    variances = results.sample.pooled_variances(results.project.model.ddof)
    return plane.project.T * np.sqrt(variances)[:, None]


def plane_correlations(results: Results, plane: Plane) -> Floats:
    """Each feature's correlation with each axis over all the training rows, d × the axes; 0 for a constant one."""
    sample = results.sample
    scores = np.nan_to_num(plane.of_new_rows(sample.values))
    scores -= scores.mean(axis=0)
    spreads = np.outer(np.sqrt(sample.total_squares), np.linalg.norm(scores, axis=0))
    return np.nan_to_num(ratio((sample.values - sample.mean).T @ scores, spreads))
