"""Choosing two classes, or two features, for a page."""

from collections.abc import Callable
from functools import partial

from statpr_core.evaluation.planes import valid_axes, viewed_axes
from statpr_core.evaluation.results import Results
from statpr_core.models.fisher_axes import require_two_classes
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import popup_button
from statpr_gui.widgets.pair_choice import PairChoice


class TwoClasses(PairChoice):
    """The choice of two classes, kept by their keys in the option "classes"."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(partial(panel.set_option, "classes"), 7, (tr("The first class"), tr("The second class")))
        self._panel = panel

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
            names = {spec.key: spec.name for spec in classes}
            self.show_pair([classes[k].key for k in pair], names, tr("The data has one class."))


class TwoFeatures(PairChoice):
    """The choice of two features, kept by their places in the option "axes". It is in a form behind a button."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(partial(panel.set_option, "axes"), 18)
        self._panel = panel
        self.button, self.form = popup_button(tr("Choose the features"))
        for title, choice in zip(self.titles, self.choices, strict=True):
            self.form.addRow(title, choice)

    def chosen(self) -> tuple[int, int]:
        """The two chosen features. Reading them also brings the choices up to date."""
        store = self._panel.store
        features = store.project.data.features
        axes = valid_axes(viewed_axes(store.project, f"{self._panel.name}.axes"), len(features))
        if not store.in_gesture:
            self.show_pair(axes, dict(enumerate(features)), tr("The data has one feature."))
        return (axes[0], axes[-1]) if axes else (0, 1)
