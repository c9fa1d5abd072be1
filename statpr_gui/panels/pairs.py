"""Choosing two classes, or two features, for a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from statpr_core.evaluation.planes import valid_axes, viewed_axes
from statpr_core.evaluation.results import Results
from statpr_core.models.fisher_axes import require_two_classes
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import Choice, enable, popup_button


class _Pair:
    """Two choices, kept as a list in one of the panel's view options. Choosing the other's value swaps them."""

    def __init__(self, panel: Panel, option: str, helps: Sequence[str], why_not: str, width: int) -> None:
        self._panel, self._option, self._helps, self._why_not = panel, option, helps, why_not
        self._shown: list[Any] = []
        self.choices = [Choice(partial(self._choose, side), help=help) for side, help in enumerate(helps)]
        for choice in self.choices:
            choice.setMinimumContentsLength(width)

    def _offer(self, pair: list[Any], names: dict[Any, str]) -> None:
        self._shown = pair
        for choice, value, help in zip(self.choices, pair * 2, self._helps, strict=False):
            choice.show_value(value, names)
            enable(choice, len(pair) > 1, help, self._why_not)

    def _choose(self, side: int, value: Any) -> None:
        if len(self._shown) < 2:
            return  # the data changed while the list was open
        pair = self._shown[::-1] if value == self._shown[1 - side] else list(self._shown)
        pair[side] = value
        self._panel.set_option(self._option, pair)


class TwoClasses(_Pair):
    """The choice of two classes, kept by their keys in the option "classes"."""

    def __init__(self, panel: Panel) -> None:
        helps = tr("The first class"), tr("The second class")
        super().__init__(panel, "classes", helps, tr("The data has one class."), 7)

    def finder(self) -> Callable[[Results], list[int]]:
        """A function, for any thread, that finds the chosen classes among those that have rows."""
        wanted = self._panel.option("classes", [])

        def find(results: Results) -> list[int]:
            require_two_classes(results.sample)
            keys, trained = results.dataset.rows.keys, results.sample.counts.nonzero()[0].tolist()
            chosen = [k for key in wanted for k in trained if keys[k] == key]
            return list(dict.fromkeys([*chosen, *trained]))[:2]

        return find

    def offer(self, results: Results, pair: list[int]) -> None:
        if not results.draft:
            classes = results.dataset.classes
            self._offer([classes[k].key for k in pair], {spec.key: spec.name for spec in classes})


class TwoFeatures(_Pair):
    """The choice of two features, kept by their places in the option "axes". It is in a form behind a button."""

    def __init__(self, panel: Panel) -> None:
        helps = tr("Across"), tr("Up")
        super().__init__(panel, "axes", helps, tr("The data has one feature."), 18)
        self.button, self.form = popup_button(tr("Choose the features"))
        for title, choice in zip(helps, self.choices, strict=True):
            self.form.addRow(title, choice)

    def chosen(self) -> tuple[int, int]:
        """The two chosen features. Reading them also brings the choices up to date."""
        store = self._panel.store
        features = store.project.data.features
        axes = valid_axes(viewed_axes(store.project, f"{self._panel.name}.axes"), len(features))
        if not store.in_gesture:
            self._offer(axes, dict(enumerate(features)))
        return (axes[0], axes[-1]) if axes else (0, 1)
