"""The decision tree's diagram, with the path that the probe takes."""

from functools import partial

from PySide6.QtWidgets import QScrollArea

from statpr_core.working.tree import TreeDiagram
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.plot.probe import probe_in
from statpr_gui.widgets.controls import column
from statpr_gui.widgets.labels import FAINT, Readout
from statpr_gui.widgets.tree_view import TreeView


class TreePage(Page):
    """The page of the tree's diagram."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.caption, self.tree, self.area = Readout(FAINT), TreeView(), QScrollArea(widgetResizable=True)
        self.area.setWidget(self.tree)
        self.area.horizontalScrollBar().rangeChanged.connect(self._centre_root)
        self.setLayout(column(self.caption, self.area, gap=1))

    def refresh(self) -> None:
        probe = probe_in(self.store.marks, len(self.store.project.data.features))
        key = None if probe is None else probe.tobytes()
        self.ask(partial(TreeDiagram.of, probe=probe), self._show, cost=self.panel.costs.fit, key=key)

    def clear(self, channel: str) -> None:
        self.tree.show_diagram(None)
        super().clear(channel)

    def _show(self, diagram: TreeDiagram) -> None:
        self.tree.show_diagram(diagram)
        text = tr("Leaves: {count:,}. Yes goes left. Click a plot to follow a point down the tree.")
        if diagram.is_cut:
            text = tr("Leaves: {count:,}. Yes goes left. The deepest levels are not drawn.")
        self.caption.say(text.format(count=diagram.n_leaves))

    def _centre_root(self) -> None:
        if diagram := self.tree.diagram:
            middle = self.tree.box_of(diagram.nodes[0]).center().x()
            self.area.horizontalScrollBar().setValue(int(middle - self.area.viewport().width() / 2))
