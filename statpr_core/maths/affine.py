"""Affine maps: between the four spaces, and from a class's base rows to where it has been dragged."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints, read_only


@dataclass(frozen=True, eq=False)
class ColumnPick:
    """Some rows of the identity matrix, as a factor that need not be formed."""

    columns: Ints
    n_features: int
    is_transposed: bool = False
    __array_ufunc__: ClassVar[None] = None  # so that numpy leaves `rows @ pick` to it

    @property
    def T(self) -> "ColumnPick":
        return replace(self, is_transposed=not self.is_transposed)

    def __array__(self, dtype: None = None, copy: bool | None = None) -> Floats:
        return np.eye(self.n_features if self.is_transposed else len(self.columns)) @ self

    def __rmatmul__(self, rows: Floats) -> Floats:
        if self.is_transposed:
            return rows[..., self.columns]
        spread = np.zeros((*rows.shape[:-1], self.n_features))
        spread[..., self.columns] = rows
        return spread


@dataclass(frozen=True, eq=False)
class Linear:
    """A linear map as factors, first to last. A 1-D factor is a diagonal, so 5,000 features need no 5,000² matrix."""

    factors: tuple[Floats | ColumnPick, ...] = ()

    def __call__(self, rows: Floats) -> Floats:
        for factor in self.factors:
            rows = rows * factor if isinstance(factor, np.ndarray) and factor.ndim == 1 else rows @ factor.T
        return rows

    @property
    def is_diagonal(self) -> bool:
        return all(isinstance(factor, np.ndarray) and factor.ndim == 1 for factor in self.factors)

    @property
    def transposed(self) -> "Linear":
        return Linear(tuple(factor.T for factor in reversed(self.factors)))


@dataclass(frozen=True, eq=False)
class AffineMap:
    """The map y = M (x − centre) + offset, with `back` undoing M on the data."""

    linear: Linear
    back: Linear
    centre: Floats
    offset: Floats

    def __call__(self, rows: Floats) -> Floats:
        mapped = self.linear(rows - self.centre)
        mapped += self.offset
        return mapped

    def then(self, other: "AffineMap") -> "AffineMap":
        """This map, followed by the other."""
        linear, back = self.linear.factors + other.linear.factors, other.back.factors + self.back.factors
        return AffineMap(Linear(linear), Linear(back), self.centre, other(self.offset))

    def inverse(self, rows: Floats) -> Floats:
        return self.back(rows - self.offset) + self.centre

    @property
    def size(self) -> int:
        return len(self.offset)

    def matrix(self) -> Floats:
        return self.linear.transposed(np.eye(self.size))


@dataclass(frozen=True, eq=False)
class Pose:
    """The position, orientation and scale of a class: its base rows b become x = target + M (b − origin).

    M is `matrix` (the identity when None), then I + left @ right. A drag changes only a plane, so the second
    part stays small however many features there are.
    """

    origin: Floats
    target: Floats
    matrix: Floats | None = None
    left: Floats | None = None
    right: Floats | None = None

    def __post_init__(self) -> None:
        # Every state in the undo history shares these arrays.
        for name, array in list(vars(self).items()):
            if array is not None:
                object.__setattr__(self, name, read_only(array))

    @staticmethod
    def still(n_features: int) -> "Pose":
        return Pose(np.zeros(n_features), np.zeros(n_features))

    def __call__(self, rows: Floats) -> Floats:
        return self.linear(rows - self.origin) + self.target

    def linear(self, rows: Floats) -> Floats:
        """The linear part applied to rows: rows @ Mᵀ."""
        if self.matrix is not None:
            rows = rows @ self.matrix.T
        if self.left is not None and self.right is not None:
            rows = rows + (rows @ self.right.T) @ self.left.T
        return rows

    def premultiplied(self, functionals: Floats) -> Floats:
        """Linear functions of x as functions of the base rows: functionals @ M."""
        if self.left is not None and self.right is not None:
            functionals = functionals + (functionals @ self.left) @ self.right
        return functionals if self.matrix is None else functionals @ self.matrix

    def scatter(self, base: Floats) -> Floats:
        """The scatter of the mapped rows, M S Mᵀ, from that of the base rows."""
        return self.linear(self.linear(base).swapaxes(-1, -2))

    def reshaped(self, left: Floats, right: Floats, pivot: Floats) -> "Pose":
        """This pose, then I + left @ right about a pivot."""
        target = self.target + left @ (right @ (self.target - pivot))
        if self.left is not None and self.right is not None:
            right = np.vstack([self.right, right + (right @ self.left) @ self.right])
            left = np.hstack([self.left, left])
        pose = replace(self, target=target, left=left, right=right)
        if len(right) < len(target):
            return pose
        return Pose(self.origin, target, pose.premultiplied(np.eye(len(target))))
