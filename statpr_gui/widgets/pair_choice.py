"""The choice of two different things, such as a plot's axes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from statpr_gui.base.translate import tr
from statpr_gui.widgets.controls import Choice, enable


class PairChoice:
    """Two drop-down lists of the same options. Choosing the other list's value swaps the two."""

    def __init__(self, chosen: Callable[[list[Any]], object], width: int, titles: Sequence[str] = ()) -> None:
        """`width` is in letters. Unless they have other `titles`, the two are a plot's axes."""
        self._chosen, self._pair = chosen, list[Any]()
        self.titles = titles or (tr("Across"), tr("Up"))
        self.choices = [Choice(partial(self._choose, side), help=title) for side, title in enumerate(self.titles)]
        for choice in self.choices:
            choice.setMinimumContentsLength(width)

    def show_pair(self, pair: Sequence[Any], options: Mapping[Any, str], why_not: str, *, enabled: bool = True) -> None:
        """Show the chosen keys. With fewer than two, the lists are disabled and say `why_not`."""
        self._pair = list(pair)
        for side, (choice, title) in enumerate(zip(self.choices, self.titles, strict=True)):
            choice.show_value(*((pair[side], options) if side < len(pair) else (None, {})))
            enable(choice, enabled and len(pair) > 1, title, why_not)

    def _choose(self, side: int, key: Any) -> None:
        if len(self._pair) < 2:
            return  # the data changed while the list was open
        pair = self._pair[::-1] if key == self._pair[1 - side] else list(self._pair)
        pair[side] = key
        self._pair = pair
        self._chosen(pair)
