"""The language of the window and of what it exports."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase

from statpr_core.base.resource_paths import resource
from statpr_gui.base import theme
from statpr_gui.base.preferences import preferences

LANGUAGES = {"en": "English", "ja": "日本語"}  # each in its own words, so that it is found from any other
JAPANESE_FAMILY = "BIZ UDGothic"  # bundled

_installed: list[QTranslator] = []


def install() -> None:
    """Load the Japanese font, and switch to the preferred language."""
    # In any language: users' own names may be Japanese. Qt reads the glyphs only when no other font has them.
    QFontDatabase.addApplicationFont(str(resource("fonts", "BIZUDGothic-Regular.ttf")))
    use(_resolved(choice()))


def choice() -> str:
    """The preferred language: "system", or one of LANGUAGES."""
    chosen = str(preferences().value("language", "system"))
    return chosen if chosen in LANGUAGES else "system"


def choose(name: str) -> None:
    """Switch to a language, and remember it for later runs."""
    preferences().setValue("language", name)
    use(_resolved(name))


def current() -> str:
    """The code of the language in use."""
    return _installed[0].language() if _installed else "en"


def use(code: str) -> None:
    """Switch to a language for this run only. One that has no translation shows as English."""
    if code == current():
        return
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    of_qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for translator in (catalogue(code), _loaded(f"qtbase_{code}.qm", of_qt)):
        if translator.isEmpty():
            break
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
    theme.appearance.changed.emit()


def catalogue(code: str) -> QTranslator:
    """StatPR's texts in a language, whether or not it is in use. English has an empty one."""
    return _loaded(f"statpr_{code}.qm", str(resource("translations")))


def _loaded(file: str, folder: str) -> QTranslator:
    translator = QTranslator()
    translator.load(file, folder)
    return translator


def _resolved(name: str) -> str:
    wanted = [name, *(tag.partition("-")[0] for tag in QLocale.system().uiLanguages())]
    return next((code for code in wanted if code in LANGUAGES), "en")
