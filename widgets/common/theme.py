"""Light and dark colours. Widgets that paint ask `current()` each time, so a switch is live."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

import resources

MINIMUM_CONTRAST = 4.5


@dataclass(frozen=True)
class Theme:
    name: str
    window: str
    surface: str
    border: str
    control: str
    """The outline of fields and buttons."""
    text: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    good: str
    good_tint: str
    bad: str
    bad_tint: str
    warning: str
    warning_tint: str
    hit: str
    """Behind searched words."""

    def ink(self, colour: str) -> QColor:
        """Return a label's colour, lightened or darkened until text in it reads on this theme."""
        return QColor(_readable(colour, self.selection, self.text))

    def colour(self, name: str) -> QColor:
        """Return a colour of the theme by its name, or the ink for a label's `#rrggbb`."""
        return self.ink(name) if name.startswith("#") else QColor(getattr(self, name))

    def tint(self, colour: str, strength: float = 0.16) -> QColor:
        """Return a wash of a label's colour, to go behind text."""
        return QColor(_mix(self.surface, self.ink(colour).name(), strength))


LIGHT = Theme(
    name="light",
    window="#f3f4f6",
    surface="#ffffff",
    border="#e0e3e9",
    control="#c3c9d4",
    text="#1a2030",
    muted="#5b6578",
    accent="#2456d6",
    on_accent="#ffffff",
    selection="#e6ecfd",
    good="#087443",
    good_tint="#dcf5e5",
    bad="#b42318",
    bad_tint="#fde8e6",
    warning="#93420b",
    warning_tint="#fff6df",
    hit="#ffe066",
)
DARK = Theme(
    name="dark",
    window="#14171d",
    surface="#1e222b",
    border="#303643",
    control="#4a5263",
    text="#e8ebf1",
    muted="#a3acbd",
    accent="#86a8ff",
    on_accent="#10131a",
    selection="#2a3552",
    good="#62d394",
    good_tint="#173626",
    bad="#ff9288",
    bad_tint="#44211f",
    warning="#f5c063",
    warning_tint="#3a2e14",
    hit="#6e5700",
)
_current = LIGHT


def current() -> Theme:
    return _current


def apply(application: QApplication, theme: Theme) -> None:
    global _current
    _current = theme
    application.setPalette(_palette(theme))
    icons = resources.path("icons").as_posix()
    application.setStyleSheet(
        Template(resources.text("style.qss")).substitute(asdict(theme), icons=icons)
    )


def contrast(first: str, second: str) -> float:
    """Return the WCAG contrast ratio."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> tuple[float, float, float]:
    parsed = QColor(colour)
    return parsed.redF(), parsed.greenF(), parsed.blueF()


@lru_cache(maxsize=512)
def _mix(base: str, other: str, share: float) -> str:
    pairs = zip(_channels(base), _channels(other), strict=True)
    return QColor.fromRgbF(*(a + (b - a) * share for a, b in pairs)).name()


@lru_cache(maxsize=256)
def _readable(colour: str, background: str, text: str) -> str:
    steps = (_mix(colour, text, step / 20) for step in range(21))
    return next((step for step in steps if contrast(step, background) >= MINIMUM_CONTRAST), text)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.surface), QColor(theme.window))
    for roles, colour in (
        ((role.Base, role.Button, role.ToolTipBase), theme.surface),
        ((role.AlternateBase,), theme.window),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), theme.text),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faint = QColor(_mix(theme.muted, theme.surface, 0.35))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faint)
    return palette
