"""The kinds of file that the labs' dialogs offer."""

from statpr_core.labs.builtin import LAB_SUFFIX
from statpr_gui.base.translate import tr


def lab_filters() -> list[str]:
    """The name filters of a dialog that opens or saves a lab."""
    return [f"{tr('Labs')} (*{LAB_SUFFIX})"]
