"""The language of the window and of what it exports."""

from PySide6.QtCore import QCoreApplication, QTranslator

from statpr_core.bundled import resource
from statpr_gui import theme

_installed: dict[str, QTranslator] = {}


def current() -> str:
    return next(iter(_installed), "en")


def use(code: str) -> None:
    """For this run only. A language that has no translation shows as English."""
    if code == current():
        return
    while _installed:
        QCoreApplication.removeTranslator(_installed.popitem()[1])
    translator = QTranslator()
    if translator.load(str(resource("translations", f"statpr_{code}.qm"))):
        QCoreApplication.installTranslator(translator)
        _installed[code] = translator
    theme.appearance.changed.emit()
