"""The project's one positive class, as the panels offer it."""

from collections.abc import Sequence
from functools import partial

from statpr_core.edits.decision_edits import with_positive
from statpr_core.state.project import ClassSpec
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.controls import Choice
from statpr_gui.widgets.labels import FAINT, Label


def choose_positive(panel: Panel, key: str | None) -> None:
    """Make a class the positive one."""
    panel.edit(tr("Change positive class"), partial(with_positive, key=key))


def add_positive_choice(panel: Panel) -> Choice:
    """Add the choice of the positive class, with its label, to a panel's header."""
    choice = Choice(partial(choose_positive, panel), help=tr("The class that counts as positive"))
    choice.setMinimumContentsLength(10)
    panel.header.addWidget(Label(tr("Positive class"), FAINT))
    panel.header.addWidget(choice)
    return choice


def show_positive(choice: Choice, classes: Sequence[ClassSpec], positive: int | None) -> None:
    """Offer the classes, and of more than two also none."""
    options: dict[str | None, str] = {None: tr("Each in turn")} if len(classes) > 2 else {}
    chosen = None if positive is None else classes[positive].key
    choice.show_value(chosen, options | {spec.key: spec.name for spec in classes})
