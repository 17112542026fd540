"""Applies the user's theme and language, which follow the system unless they chose."""

from gettext import GNUTranslations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

import resources
from app.shell import preferences
from base import i18n
from widgets.common import theme

SYSTEM = "system"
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
        i18n.install("en")
        return
    QLocale.setDefault(QLocale(_PORTUGUESE))
    # Qt's own texts, such as the buttons of its dialogs.
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(f"qtbase_{_PORTUGUESE}", folder):
        QCoreApplication.installTranslator(translator)
        _translators.append(translator)
    with resources.path("translations", f"{_PORTUGUESE}.mo").open("rb") as file:
        i18n.install("pt", GNUTranslations(file))
