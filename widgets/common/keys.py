"""Keys that belong to one widget."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget


def add_key(owner: QWidget, shortcut: str, pressed: Callable[[], object]) -> QShortcut:
    """Add a key that is active only while `owner` has the keyboard."""
    key = QShortcut(QKeySequence(shortcut), owner)
    key.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    key.activated.connect(pressed)
    return key


def pass_arrows(field: QWidget, to: QWidget) -> None:
    """Let Up and Down move through a list while the user types in the field that narrows it."""
    field.installEventFilter(_Arrows(to))


class _Arrows(QObject):
    def __init__(self, receiver: QWidget) -> None:
        super().__init__(receiver)
        self._receiver = receiver

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return QApplication.sendEvent(self._receiver, event)
        return False
