"""The theme and the language, which follow the system unless the user chose others."""

from collections.abc import Callable, Mapping
from functools import partial
from gettext import GNUTranslations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication

import resources
from app.shell import preferences
from base import i18n
from base.changes import Change
from base.i18n import tr
from widgets.common import theme
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu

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


def install(window: MainWindow) -> None:
    """Add the choices of theme and language to the View menu."""

    def show_theme() -> None:
        apply_theme()
        window.session.announce(Change.THEME)

    def show_language() -> None:
        # Every widget takes its texts when it is built, so the window is built again.
        window.switch_requested.emit(window.session.workspace.project.path, False)

    system = {SYSTEM: tr("As the system")}
    themes = {**system, theme.LIGHT.name: tr("Light"), theme.DARK.name: tr("Dark")}
    _choices(window, 700, tr("Theme"), "theme", themes, show_theme)
    # Each in its own language, for whoever cannot read the present one.
    languages = {**system, "pt": "Português (Brasil)", "en": "English"}
    _choices(window, 701, "Idioma · Language", "language", languages, show_language)


def _choices(
    window: MainWindow,
    order: int,
    title: str,
    preference: str,
    choices: Mapping[str, str],
    apply: Callable[[], None],
) -> None:
    def choose(value: str) -> None:
        preferences.put(preference, value)
        apply()

    menu = window.menus.add_submenu(Menu.VIEW, order, title)
    group, chosen = QActionGroup(menu), preferences.get(preference, SYSTEM)
    for value, text in choices.items():
        action = group.addAction(menu.addAction(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)
        window.menus.actions[f"{preference}-{value}"] = action
