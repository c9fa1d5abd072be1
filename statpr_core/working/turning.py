"""A smooth turn from one plane to another."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.evaluation.planes import Plane, fisher_plane, space_plane
from statpr_core.evaluation.results import Results


class Turn:
    """A rotation from one plane to another.

    Call it with a share from 0 to 1. The plane swings through its principal angles, and never collapses.
    No turn within a plane can mirror it, so where that would be needed `end` has its last axis reversed.
    """

    def __init__(self, start: Plane, end: Plane, units: Floats) -> None:
        self.start, self.end, self.is_mirrored = start, end, False
        self._units = units
        first, last = start.project * units, end.project * units
        self._is_smooth = first.shape == last.shape and len(first) == 2
        if not self._is_smooth:
            return
        here, there = np.linalg.qr(first.T)[0].T, np.linalg.qr(last.T)[0].T
        left, cosines, right = np.linalg.svd(here @ there.T)
        here, there = left.T @ here, right @ there
        if np.linalg.det(first @ here.T) * np.linalg.det(last @ there.T) < 0:
            if cosines[1] < 1 - 1e-9:
                there[1] *= -1  # the long way round, which shows the plane's other face
            else:
                flip = np.array([1.0, -1.0])
                last, self.is_mirrored = last * flip[:, None], True
                project, embed = end.project * flip[:, None], end.embed * flip
                self.end = replace(end, project=project, embed=embed, offset=end.offset * flip)
        if np.linalg.det(first @ here.T) < 0:
            here[0], there[0] = -here[0], -there[0]
        cosines = (here * there).sum(axis=1)
        away = there - cosines[:, None] * here
        sines = np.linalg.norm(away, axis=1)
        self._here, self._away = here, away / np.maximum(sines, 1e-300)[:, None]
        self._angles = np.arctan2(sines, cosines)[:, None]
        self._first, self._last = _polar(first @ here.T), _polar(last @ there.T)

    def __call__(self, share: float) -> Plane:
        if not (self._is_smooth and 0 < share < 1):
            return self.start if share < 0.5 else self.end
        (stretch, angle), (last_stretch, last_angle) = self._first, self._last
        angle += share * ((last_angle - angle + np.pi) % (2 * np.pi) - np.pi)
        frame = _rotation(angle) @ (
            np.cos(share * self._angles) * self._here + np.sin(share * self._angles) * self._away
        )
        # Blending logarithms keeps the pace even when the two planes' units differ a thousandfold.
        sizes, axes = np.linalg.eigh((1 - share) * stretch + share * last_stretch)
        project = (axes * np.exp(sizes)) @ axes.T @ frame / self._units
        back = self._units[:, None] * (frame.T @ (axes * np.exp(-sizes)) @ axes.T)
        start, end = self.start, self.end
        offset = (1 - share) * start.offset + share * end(start.origin)
        return Plane(project, back, start.origin, offset, ("", ""))


def _rotation(angle: float) -> Floats:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _polar(matrix: Floats) -> tuple[Floats, float]:
    """ln P and the angle of R, where matrix = P R."""
    left, sizes, right = np.linalg.svd(matrix)
    rotation = left @ right
    return (left * np.log(np.maximum(sizes, 1e-300))) @ left.T, float(np.arctan2(rotation[1, 0], rotation[0, 0]))


def turn_to_fisher(results: Results, pair: tuple[int, int] = (0, 1)) -> Turn:
    """The turn from two standardized features to the Fisher plane, which keeps the rows centred and in view."""
    units = results.transforms.units
    return Turn(space_plane(results, "standardized", pair), fisher_plane(results), units)
