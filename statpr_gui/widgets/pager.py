"""The control that turns the pages of a long table."""

from collections.abc import Callable

from statpr_core.base.arrays import Ints
from statpr_gui.base.translate import tr
from statpr_gui.widgets.controls import Number

PAGE_ROWS = 1000


class Pager(Number):
    """The number of the page on show. It is hidden while one page holds every row."""

    def __init__(self, chosen: Callable[[int], object]) -> None:
        super().__init__(chosen, 1, 1, tr("Page of a thousand rows"))
        self.hide()

    def turn_to(self, page: int, rows: Ints) -> Ints:
        """Show the nearest page that there is, and return its rows."""
        pages = max(-(-len(rows) // PAGE_ROWS), 1)
        self.show_value(min(max(page, 1), pages), most=pages)
        self.setSuffix(f" / {pages}")
        self.setVisible(pages > 1)
        return rows[(self.value() - 1) * PAGE_ROWS :][:PAGE_ROWS]
