"""D′, the number of Fisher axes that are kept: the option "dimensions"."""

from statpr_gui.base.translate import tr
from statpr_gui.panels.paged import Page
from statpr_gui.widgets.controls import Number


class KeptAxes(Number):
    """The control for the number of Fisher axes that are kept."""

    def __init__(self, page: Page) -> None:
        super().__init__(page.setter("dimensions"), 1, 99, tr("How many Fisher axes to keep: at most min(K − 1, d)"))
        self._page = page
        self.setPrefix("D′ = ")

    def wanted(self) -> int:
        return int(self._page.amount("dimensions", 2, least=1))

    def offer(self, available: int) -> None:
        self.show_value(min(self.wanted(), available), most=available)
