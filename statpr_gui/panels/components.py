"""The controls for the components of a generated class, in the Classes dock."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from statpr_core.base.limits import MAX_COMPONENTS
from statpr_core.base.number_input import typed_number
from statpr_core.edits import component_edits
from statpr_core.state.project import Project
from statpr_gui.base.translate import tip, tr
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import Choice, enable, row, text_button, tool_button
from statpr_gui.widgets.fields import Field
from statpr_gui.widgets.labels import FAINT, Label


class ComponentRow(QWidget):
    """Chooses, weighs and removes a component. It shows for a class that has several; `split` is placed elsewhere."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._panel, self.store = panel, panel.store
        self.split = text_button(tr("Split"), self._split)
        self.choice = Choice(self._choose, help=tr("The component whose mean and covariance are shown"))
        self.weight = Field(self._weigh)
        self.weight.setToolTip(tip(tr("w: the component's share of its class. The others share the rest.")))
        self.weight.setAccessibleName(tr("Share of class"))
        self.weight.setMaximumWidth(self.fontMetrics().horizontalAdvance("0.00000") + 12)
        self.remove = tool_button("remove", tr("Remove this component"), self._remove)
        layout = row(self.choice, Label(tr("Share of class"), FAINT), self.weight, self.remove, gap=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def refresh(self) -> None:
        spec, index = self.store.current_class, self.store.current_component
        components = spec.components if spec else ()
        self.split.setVisible(self.store.project.distribution_family.has_components)
        help = tr("Add a component: split the current class, or its current component, into two Gaussians.")
        why_not = tr("A class can have up to {limit} components.").format(limit=MAX_COMPONENTS)
        enable(self.split, len(components) < MAX_COMPONENTS, help, why_not)
        self.setVisible(bool(components))
        if components:
            titles = {j: tr("Component {number}").format(number=j + 1) for j in range(len(components))}
            self.choice.show_value(index, titles)
            self.weight.show_text(f"{components[index].weight:.3g}")

    def _choose(self, index: int) -> None:
        if spec := self.store.current_class:
            self.store.choose_class(spec.key, index)

    def _edit(self, title: str, edit: Callable[[Project, str, int], Project]) -> None:
        if spec := self.store.current_class:
            index = self.store.current_component
            self._panel.edit(title, lambda project: edit(project, spec.key, index))

    def _split(self) -> None:
        self._edit(tr("Add component"), component_edits.split_component)

    def _remove(self) -> None:
        self._edit(tr("Remove component"), component_edits.removed_component)

    def _weigh(self, text: str) -> None:
        self._edit(tr("Change component"), lambda p, key, j: component_edits.with_weight(p, key, j, typed_number(text)))
        self.refresh()  # a refused value gives way to the one in force
