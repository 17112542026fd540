"""The View menu's theme and language."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QActionGroup

from app.shell import preferences
from base.changes import Change
from base.i18n import tr
from widgets.common import theme
from widgets.shell import appearance
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu


def install(window: MainWindow) -> None:
    def apply_theme() -> None:
        appearance.apply_theme()
        window.session.announce(Change.THEME)

    def apply_language() -> None:
        """Every widget takes its texts when it is built, so the window is built again."""
        window.switch_requested.emit(window.session.workspace.project.path, False)

    system = {appearance.SYSTEM: tr("As the system")}
    themes = {**system, theme.LIGHT.name: tr("Light"), theme.DARK.name: tr("Dark")}
    _choices(window, 700, tr("Theme"), "theme", themes, apply_theme)
    # Each in its own language, for whoever cannot read the present one.
    languages = {**system, "pt": "Português (Brasil)", "en": "English"}
    _choices(window, 701, "Idioma · Language", "language", languages, apply_language)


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
    group, chosen = QActionGroup(menu), preferences.get(preference, appearance.SYSTEM)
    for value, text in choices.items():
        action = group.addAction(menu.addAction(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)
        window.menus.actions[f"{preference}-{value}"] = action
