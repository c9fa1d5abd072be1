"""The Export Figure dialog's controls for what a figure shows, and for its paper."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFormLayout, QGridLayout, QLayout, QWidget

from statpr_core.base.messages import phrase
from statpr_core.evaluation.planes import valid_axes
from statpr_gui.base.translate import tr
from statpr_gui.export.choices import KINDS, LIMITS, SHARED
from statpr_gui.export.figure import Paper
from statpr_gui.export.options import FigureOptions
from statpr_gui.widgets.controls import CheckBox, Choice, Number, enable, row
from statpr_gui.widgets.labels import Label
from statpr_gui.widgets.pair_choice import PairChoice

SWITCHES = {
    "regions": (phrase("Regions"), phrase("The model's decision regions and their boundaries")),
    "hulls": (phrase("Convex hulls"), phrase("The smallest convex polygon round each class")),
    "centroids": (phrase("Centroids"), phrase("Each class's mean, as a large outlined symbol")),
    "errors": (phrase("Error marks"), phrase("A misclassified row gets an open symbol.")),
    "new_samples": (phrase("New samples"), phrase("The samples that are open in the Predict panel")),
    "equal_scales": (phrase("Equal scales"), phrase("A unit is as long across as up, so that a circle is round.")),
    "legend": (phrase("Legend"), ""),
    "caption": (phrase("Caption"), phrase("Print the caption in the figure. Edited data is always named as such.")),
    "greyscale": (phrase("Greyscale"), phrase("Shapes, shades and dashes tell the classes apart.")),
}
LISTS = {"ellipses": phrase("Ellipses"), "row_names": phrase("Row names"), "loadings": phrase("Loadings")}
NUMBERS = {
    "width": (phrase("Width (mm)"), " mm"),
    "height": (phrase("Height (mm)"), " mm"),
    "dpi": (phrase("Dots per inch"), " dpi"),
    "points": (phrase("Text size"), " pt"),
    "arrows": (phrase("The most arrows to draw, longest first"), ""),
}


class OptionForm:
    """Adds the controls to a form. A change calls back with the name of a field of the options or paper."""

    def __init__(self, form: QFormLayout, looks: QWidget, changed: Callable[[str, object], object]) -> None:
        self._form, self._pair = form, PairChoice(partial(changed, "axes"), 6)
        self.axes = self._pair.choices
        self.lists = {
            name: Choice(partial(changed, name), {key: tr(text) for key, text in KINDS[name].items()}, tr(title))
            for name, title in LISTS.items()
        }
        self.switches = {
            name: CheckBox(tr(t), partial(changed, name), tr(help)) for name, (t, help) in SWITCHES.items()
        }
        self.numbers = {name: Number(partial(changed, name), *LIMITS[name], tr(t)) for name, (t, _) in NUMBERS.items()}
        for name, (_, unit) in NUMBERS.items():
            self.numbers[name].setSuffix(unit)
        switches = QWidget()
        self._grid = QGridLayout(switches)
        self._grid.setContentsMargins(0, 4, 0, 4)
        for box in self.switches.values():
            box.setParent(switches)
        self._rows: dict[str, QWidget] = {}
        self._add("axes", tr("Across, up"), row(*self.axes, gap=4))
        self._add("ellipses", tr(LISTS["ellipses"]), row(self.lists["ellipses"]))
        self._add("row_names", tr(LISTS["row_names"]), row(self.lists["row_names"]))
        self._add("loadings", tr(LISTS["loadings"]), row(self.lists["loadings"], self.numbers["arrows"], gap=4))
        self._add("looks", tr("Class"), row(looks))
        form.addRow(switches)
        form.addRow(tr("Width, height"), row(self.numbers["width"], self.numbers["height"], gap=4))
        form.addRow(tr("Text size"), self.numbers["points"])
        form.addRow(tr("Resolution"), self.numbers["dpi"])

    def _add(self, name: str, title: str, layout: QLayout) -> None:
        self._rows[name] = holder = QWidget()
        holder.setLayout(layout)
        self._form.addRow(Label(title), holder)

    def offer(self, controls: frozenset[str]) -> None:
        """Show only the controls that a figure heeds."""
        for name, holder in self._rows.items():
            self._form.setRowVisible(holder, name in controls)
        offered = [box for name, box in self.switches.items() if name in controls | SHARED]
        for box in self.switches.values():
            self._grid.addWidget(box, *divmod(offered.index(box) if box in offered else 0, 2))
            box.setVisible(box in offered)

    def show_values(self, options: FigureOptions, paper: Paper) -> None:
        for name, choice in self.lists.items():
            choice.show_value(getattr(options, name))
        for name, box in self.switches.items():
            box.setChecked(getattr(options, name))
        for name, number in self.numbers.items():
            number.show_value(int(getattr(options if name == "arrows" else paper, name)))
        enable(self.numbers["arrows"], options.loadings != "none", tr(NUMBERS["arrows"][0]), tr("No arrows are drawn."))

    def show_axes(self, titles: Sequence[str], pair: Sequence[int]) -> None:
        """Offer the canonical axes."""
        why_not = tr("This plane has no other axes to choose from.")
        self._pair.show_pair(valid_axes(list(pair), len(titles)), dict(enumerate(titles)), why_not)
