"""A numpy array that QPainter reads as an array of lines or pixmap fragments, with no Python object for each."""

from typing import Any

import numpy as np
from shiboken6 import Shiboken

from statpr_core.base.arrays import Floats


class Primitives:
    """Room for Qt values that consist of so many doubles. It is reused, so only the GUI thread may draw from it."""

    def __init__(self, kind: type, fields: int) -> None:
        self._kind, self._room = kind, np.empty((0, fields))
        self._wrapped: dict[int, Any] = {}

    def rows(self, count: int) -> Floats:
        """The first so many values, to be filled."""
        if count > len(self._room):
            self._room, self._wrapped = np.empty((2 * count, self._room.shape[1])), {}
        return self._room[:count]

    def at(self, index: int) -> Any:
        """One of them, for a painter's method that takes the first value and a count."""
        if (value := self._wrapped.get(index)) is None:
            value = self._wrapped[index] = Shiboken.wrapInstance(self._room[index:].ctypes.data, self._kind)
        return value
