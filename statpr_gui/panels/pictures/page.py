"""What the pages of the Pictures dock share."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from statpr_core.analysis.images.layout import MOST_WIDTH, ImageLayout, image_layout
from statpr_core.evaluation.results import Results
from statpr_gui.panels.paged import Page

T = TypeVar("T")


class ImagePage(Page):
    """A page that needs the features to form an image."""

    @property
    def image_width(self) -> int:
        return int(self.amount("width", 0, 0, MOST_WIDTH))

    def ask_images(
        self, compute: Callable[[Results, ImageLayout], T], show: Callable[[T], None], cost: float, key: Hashable = None
    ) -> None:
        """As `ask`. Where there is no image, the dock says so before any other work is done."""
        width = self.image_width
        self.ask(
            lambda results: compute(results, image_layout(results.dataset.rows, width)),
            show,
            cost=cost,
            key=(width, key),
        )

    def refresh_selection(self) -> None:
        """Other rows were selected, and nothing else changed."""
