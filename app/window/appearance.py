"""Applies the user's theme and language, which follow the system unless they chose."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

import resources
from app import preferences
from argumentation import i18n
from widgets import theme

SYSTEM = "system"
CONTEXT = "Tribuna"
_PORTUGUESE = "pt_BR"
_translators: list[QTranslator] = []


def apply_theme() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    chosen = preferences.get("theme", SYSTEM)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_is_dark if chosen == SYSTEM else chosen == theme.DARK.name
    theme.apply(application, theme.DARK if dark else theme.LIGHT)


def apply_language() -> None:
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    chosen = preferences.get("language", SYSTEM)
    if chosen == SYSTEM:
        chosen = next(iter(QLocale.system().uiLanguages()), "en")[:2]
    if chosen != "pt":
        QLocale.setDefault(QLocale("en_US"))
        i18n.install("en", str)
        return
    QLocale.setDefault(QLocale(_PORTUGUESE))
    _load(f"qtbase_{_PORTUGUESE}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    _load(f"tribuna_{_PORTUGUESE}", str(resources.path("translations")))
    i18n.install("pt", lambda text: QCoreApplication.translate(CONTEXT, text))


def _load(name: str, folder: str) -> None:
    translator = QTranslator()
    if translator.load(name, folder):
        QCoreApplication.installTranslator(translator)
        _translators.append(translator)
