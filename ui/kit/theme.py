"""The look of every ordinary widget, light and dark.

Widgets choose a style by property: `panel`, `primary`, `big`, `huge` and `role`.
"""

from string import Template
from typing import Final, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from assets import ASSETS
from ui.art.inks import CREAM, FADED, GOLD, GREEN, INK, mix
from ui.art.lettering import font
from ui.settings import Preferences


class Theme(NamedTuple):
    """The colours of one look, light or dark."""

    name: str
    edge: str  # the outline of panels and buttons
    paper: str
    field: str  # where text is typed or listed
    button: str
    band: str  # behind a table's headings
    line: str
    ink: str
    faded: str
    heading: str
    warning: str
    focus: str
    lit: str  # behind whatever is selected or has just been rolled


LIGHT: Final = Theme(
    "light", "#2b2118", CREAM, "#fffdf6", "#fffaec", "#efe2c2", "#bfae86", INK, FADED, "#173f2e",
    "#a82a1e", "#1560d4", "#ffd75e",
)  # fmt: skip
DARK: Final = Theme(
    "dark", "#0b100e", "#232a28", "#181e1c", "#414d49", "#36403d", "#5b6863", "#f3ecda", "#b4b3a4",
    GOLD, "#ff9485", "#7db8ff", "#6b5518",
)  # fmt: skip

GO: Final = "#d93a27"  # of the button that a family most likely wants next

_USUAL_TEXT, _ROOMY_TEXT = 15, 5  # pixels, and how many more on a television
_ROOMY: Final = QSize(1700, 940)  # a window that is watched from a sofa
_THEME_PROPERTY, _ROOMY_PROPERTY = "sandlotLook", "sandlotRoomy"


def theme() -> Theme:
    """The theme in force, for widgets that paint themselves."""
    app = QApplication.instance()
    return DARK if app and str(app.property(_THEME_PROPERTY)).startswith(DARK.name) else LIGHT


def roominess() -> float:
    """How much larger than usual pictures are to be, in a window that fills a television."""
    app = QApplication.instance()
    return 1.4 if app and app.property(_ROOMY_PROPERTY) else 1


def enlargement(widget: QWidget) -> float:
    """How much larger its text is than usual in a window of this size: 1, but for large text."""
    usual = _USUAL_TEXT + _ROOMY_TEXT if roominess() > 1 else _USUAL_TEXT
    return max(widget.font().pixelSize() / usual, 1)


def apply_theme(preferences: Preferences, window: QSize) -> None:
    """Text grows with a window that fills a television."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = preferences.look == "dark" or (preferences.look == "system" and system_is_dark)
    chosen, size = DARK if dark else LIGHT, 18 if preferences.large_text else _USUAL_TEXT
    app.setProperty(_ROOMY_PROPERTY, roomy := window.expandedTo(_ROOMY) == window)
    if roomy:
        size += _ROOMY_TEXT
    if app.property(_THEME_PROPERTY) == f"{chosen.name} {size}":
        return
    app.setProperty(_THEME_PROPERTY, f"{chosen.name} {size}")
    app.setFont(font("plain", size))
    app.setPalette(_palette(chosen))
    app.setStyleSheet(
        Template((ASSETS / "style.qss").read_text("utf-8")).substitute(
            chosen._asdict(),
            art=(ASSETS / "art").as_posix(),
            red=GO,
            bright_red=mix(GO, "white", 0.12),
            gold=GOLD,
            green=GREEN,
            cream=CREAM,
            hover=mix(chosen.button, GOLD, 0.3),
            text=size,
            large=round(size * 1.3),
            huge=round(size * 1.8),
        )
    )


def _palette(chosen: Theme) -> QPalette:
    palette = QPalette(QColor(chosen.button), QColor(chosen.paper))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), chosen.ink),
        ((role.ToolTipText,), chosen.ink),
        ((role.Base, role.ToolTipBase), chosen.field),
        ((role.AlternateBase,), chosen.paper),
        ((role.Highlight,), chosen.lit),
        ((role.PlaceholderText,), chosen.faded),
        ((role.Link, role.Accent), chosen.focus),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.line))
    return palette
