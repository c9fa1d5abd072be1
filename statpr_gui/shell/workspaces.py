"""The workspaces, declared as data. Each is an arrangement of the same docks for one task."""

from dataclasses import dataclass

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.panels.registry import DOCKS

Tabs = tuple[str, ...]  # the docks that share one place; the first is in front
SIDE = 0.0  # in place of a share: as wide as a column of settings needs
START = "explore"


@dataclass(frozen=True)
class Split:
    """A part of the window, divided among tabs and further splits. Each comes with its share of the room."""

    is_across: bool
    parts: tuple[tuple["Split | Tabs", float], ...]


def across(*parts: tuple[Split | Tabs, float]) -> Split:
    """Parts side by side."""
    return Split(True, parts)


def down(*parts: tuple[Split | Tabs, float]) -> Split:
    """Parts one above the other."""
    return Split(False, parts)


def places(layout: Split | Tabs) -> list[Tabs]:
    """Every place in a layout, from the top left."""
    return [tabs for part, _ in layout.parts for tabs in places(part)] if isinstance(layout, Split) else [layout]


def main_tabs(workspace: str) -> Tabs:
    """The docks that the registry gives to a workspace. They share its largest place."""
    return tuple(spec.name for spec in DOCKS if spec.workspace == workspace)


@dataclass(frozen=True)
class Workspace:
    """One workspace, as it is until the user changes it."""

    title: str
    purpose: str
    layout: Split
    main: Tabs  # the place where a dock that the layout leaves out appears, if the user adds it

    @property
    def docks(self) -> Tabs:
        return tuple(name for tabs in places(self.layout) for name in tabs)


def _beside_regions(title: str, purpose: str, main: Tabs, settings: Tabs, share: float = 0.28) -> Workspace:
    """A workspace with one large place, and a column for the regions plot and some settings."""
    plot = 0.48 if settings[0] == "classes" else 0.55  # that dock has two tables
    column = down((("regions",), plot), (settings, 1 - plot))
    return Workspace(title, purpose, across((column, share), (main, 1 - share)), main)


_SPACES = down(
    (across((("raw",), 1), (("standardized",), 1)), 1),
    (across((("decorrelated",), 1), (("whitened",), 1)), 1),
)
WORKSPACES = {
    "data": Workspace(
        phrase("Data"),
        phrase("The table, the columns' roles, the gaps, and each feature by class"),
        across(
            (("data", "classes"), SIDE),
            (down((across((("distributions",), 0.6), (("regions",), 0.4)), 0.5), (main_tabs("data"), 0.5)), 1),
        ),
        main_tabs("data"),
    ),
    "explore": Workspace(
        phrase("Explore"),
        phrase("Decision regions, the four spaces, the classes and the metrics"),
        across(
            (down((("data", "model"), 0.47), (("classes",), 0.53)), SIDE),
            (down((across((("regions",), 0.45), (_SPACES, 0.55)), 0.7), (("metrics",), 0.3)), 1),
        ),
        ("metrics",),
    ),
    "features": Workspace(
        phrase("Features"),
        phrase("The steps before the model, and which features matter"),
        across(
            (down((("model", "data"), 0.52), (("regions",), 0.48)), 0.28),
            ((*main_tabs("features"), "metrics"), 0.72),
        ),
        ("metrics",),
    ),
    "evaluate": _beside_regions(
        phrase("Evaluate"),
        phrase("The confusion matrix, the rates, thresholds and comparisons"),
        main_tabs("evaluate"),
        ("model", "classes", "data"),
    ),
    "explain": _beside_regions(
        phrase("Explain"),
        phrase("Fisher's discriminant by hand, the working, and the discriminant tables"),
        main_tabs("explain"),
        ("classes", "model", "data"),
    ),
    "predict": _beside_regions(
        phrase("Predict"),
        phrase("New samples, on a plot and in a table"),
        main_tabs("predict"),
        ("model", "data"),
        share=0.34,
    ),
}


def home_of(dock: str) -> str:
    """The workspace that gives a dock the most room."""
    declared = next(spec.workspace for spec in DOCKS if spec.name == dock)
    return declared or next((name for name in (START, *WORKSPACES) if dock in WORKSPACES[name].docks), START)


@dataclass(frozen=True)
class Arrangement:
    """A command of the View menu: a workspace as declared, with some docks closed and some in front."""

    title: str
    workspace: str = START
    hidden: tuple[str, ...] = ()
    raised: tuple[str, ...] = ("data", "metrics")


ARRANGEMENTS = {
    "regions": Arrangement(phrase("Large Regions Plot"), hidden=tuple(SPACES)),
    "spaces": Arrangement(phrase("The Four Spaces"), hidden=("regions",)),
    "compare": Arrangement(phrase("Comparing Models"), "evaluate", tuple(SPACES), ("model", "compare")),
    "fisher": Arrangement(phrase("Fisher's Discriminant"), "explain", tuple(SPACES), ("data", "fisher")),
    "working": Arrangement(phrase("Showing the Working"), "explain", (), ("data", "working")),
    "statistics": Arrangement(phrase("Discriminant Tables"), "explain", tuple(SPACES), ("data", "statistics")),
    "default": Arrangement(phrase("Reset Layout")),
}
