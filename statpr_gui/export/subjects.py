"""The figures and tables that can be exported by name."""

from collections.abc import Callable
from functools import partial

from statpr_core.evaluation.results import Results
from statpr_core.export import PROJECTIONS, Listing, casewise_listing, fitted_listing, projection_listing, space_listing
from statpr_core.state.settings import SPACES
from statpr_gui.base.translate import tr
from statpr_gui.export.catalogue import FIGURES, plots_subject
from statpr_gui.export.graphs import fixed
from statpr_gui.export.report import Illustration
from statpr_gui.panels.base import Panel

IN_REPORT = ("regions", "spaces")


def illustration(key: str, panel_named: Callable[[str], Panel]) -> Illustration:
    """One of FIGURES, as its panels' view options have it now."""
    subject = plots_subject(key, panel_named)
    return Illustration(tr(FIGURES[key]), [fixed(graph, subject.options) for graph in subject.graphs])


def listing_maker(key: str) -> Callable[[Results], Listing]:
    """What lists the rows in a space, on a projection, or with their predictions ("fitted", "casewise")."""
    if key in SPACES:
        return partial(space_listing, space=key, translate=tr)
    if key in PROJECTIONS:
        return partial(projection_listing, projection=key, translate=tr)
    return partial(casewise_listing if key == "casewise" else fitted_listing, translate=tr)
