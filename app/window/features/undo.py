"""Undo and Redo in the Edit menu, named after what they would do."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence

from app.undo import Step
from app.window.main_window import MainWindow
from app.window.menus import Menu
from argumentation.i18n import later, tr
from widgets.controls import menu_text

_UNDONE, _REDONE = later("Undone: {action}"), later("Redone: {action}")


def install(window: MainWindow) -> None:
    session, keys = window.session, QKeySequence.StandardKey
    history = session.history

    def undo_text(steps: list[Step]) -> str:
        return tr("Undo: {action}", action=steps[-1].text) if steps else tr("Undo")

    def redo_text(steps: list[Step]) -> str:
        return tr("Redo: {action}", action=steps[-1].text) if steps else tr("Redo")

    def take(step: Callable[[], None], steps: list[Step], said: str) -> None:
        if steps:
            action = steps[-1].text
            step()
            session.said.emit(tr(said, action=action))

    undo = window.menus.add(
        "undo", Menu.EDIT, 0, "", lambda: take(history.undo, history.done, _UNDONE), keys.Undo
    )
    redo = window.menus.add(
        "redo", Menu.EDIT, 1, "", lambda: take(history.redo, history.undone, _REDONE)
    )
    redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])

    def update(_: object = None) -> None:
        undo.setText(menu_text(undo_text(history.done)))
        undo.setEnabled(bool(history.done))
        redo.setText(menu_text(redo_text(history.undone)))
        redo.setEnabled(bool(history.undone))

    session.changed.connect(update)
    update()
