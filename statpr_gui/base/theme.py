"""Colours and sizes, light and dark."""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from statpr_gui.base.preferences import preferences

PRESENTATION_SCALE = 1.4


@dataclass(frozen=True)
class Theme:
    """The colours, by role, and the scale that everything is drawn with."""

    paper: str  # behind plots and tables
    chrome: str  # behind controls
    button: str
    rule: str
    ink: str
    faint: str
    accent: str
    warning: str
    scale: float = 1.0  # of points and lines
    printed: float = 0.0  # on paper, the device pixels to a pixel; layers then use no cache, so any thread can paint

    def __hash__(self) -> int:
        """Of few fields, as every pen and sprite of a frame is looked up by it."""
        return hash(self.paper)


LIGHT = Theme("#ffffff", "#f2f4f7", "#fbfcfd", "#d3d8df", "#1f2733", "#616b7a", "#1769c4", "#b3361f")
DARK = Theme("#171b21", "#22272f", "#30363f", "#3b434e", "#e4e8ee", "#9aa5b4", "#5ba4f5", "#ff927d")


class Appearance(QObject):
    """Announces anything that makes the windows build their panels again: theme, size or language."""

    changed = Signal()
    theme = LIGHT
    presenting = False


appearance = Appearance()


def current() -> Theme:
    """The theme in use."""
    return appearance.theme


def mixed(colour: str, into: str, share: float) -> QColor:
    """An opaque tint: `share` of one colour over the other."""
    top, bottom = bytes.fromhex(colour[1:]), bytes.fromhex(into[1:])
    red, green, blue = (round(share * a + (1 - share) * b) for a, b in zip(top, bottom, strict=True))
    return QColor(red, green, blue)


def tint(name: str, share: float) -> QColor:
    """A pale background colour, from one given as #rrggbb or by its role."""
    return mixed(name if name.startswith("#") else getattr(current(), name), current().paper, share)


@lru_cache(maxsize=1024)
def toned(name: str, theme: Theme) -> str:
    """A role's colour, or a class's, which is lightened so that it stands out on dark paper."""
    if not name.startswith("#"):
        return str(getattr(theme, name))
    return mixed(name, "#ffffff", 0.78).name() if theme.paper == DARK.paper else name


def install(app: QApplication) -> None:
    """Set the application's style and palette, and follow the system's colour scheme."""
    app.setStyle("Fusion")
    app.styleHints().colorSchemeChanged.connect(_apply)
    _apply()


def scheme() -> str:
    """The preferred colour scheme: "system", "light" or "dark"."""
    return str(preferences().value("scheme", "system"))


def choose_scheme(name: str) -> None:
    """Switch to a colour scheme, and remember it for later runs."""
    preferences().setValue("scheme", name)
    _apply()


def present(on: bool) -> None:
    """Enlarge text, points and lines for a projector."""
    if on != appearance.presenting:
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * PRESENTATION_SCALE ** (1 if on else -1))
        QApplication.setFont(font)
        appearance.presenting = on
        _apply()


def _apply() -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    base = DARK if scheme() == "dark" or (scheme() == "system" and system_is_dark) else LIGHT
    theme, before = replace(base, scale=PRESENTATION_SCALE if appearance.presenting else 1.0), appearance.theme
    appearance.theme = theme
    QApplication.setPalette(_palette(theme))
    QToolTip.setPalette(_palette(theme))
    # Fusion outlines a tick box with a darkened window colour, which vanishes on a dark one.
    ticks = _palette(theme)
    ticks.setColor(QPalette.ColorRole.Window, QColor(theme.faint if base is DARK else theme.chrome))
    for widget_class in ("QCheckBox", "QRadioButton", "QListWidget"):
        QApplication.setPalette(ticks, widget_class)  # type: ignore[arg-type]
    if theme != before:
        appearance.changed.emit()


def _palette(theme: Theme) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(theme.button), QColor(theme.chrome))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    colours = dict.fromkeys(texts, QColor(theme.ink)) | {
        role.Base: QColor(theme.paper),
        role.AlternateBase: QColor(theme.chrome),
        role.ToolTipBase: QColor(theme.paper),
        role.PlaceholderText: QColor(theme.faint),
        role.Mid: QColor(theme.rule),
        role.Highlight: mixed(theme.accent, theme.paper, 0.3),
        role.Accent: QColor(theme.accent),
        role.Link: QColor(theme.accent),
        role.BrightText: QColor(theme.warning),
    }
    for each, colour in colours.items():
        palette.setColor(each, colour)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, mixed(theme.faint, theme.chrome, 0.65))
    return palette
