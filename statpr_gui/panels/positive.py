"""The project's one positive class, as Metrics, Decisions and Working offer it."""

from functools import partial

from statpr_core.edits.decision_edits import with_positive
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel


def choose_positive(panel: Panel, key: str | None) -> None:
    """Make a class the positive one."""
    panel.edit(tr("Change positive class"), partial(with_positive, key=key))
