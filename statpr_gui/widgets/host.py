"""What a control or a tool may ask of the panel that holds it."""

from typing import Protocol

from statpr_core.base.messages import Problem
from statpr_gui.engine.store import Edit, Store


class EditHost(Protocol):
    """A panel, as a control that edits the project sees it."""

    store: Store

    def edit(self, title: str, edit: Edit) -> None: ...

    def refuse(self, problem: Problem) -> None: ...

    def invalidate(self) -> None: ...
