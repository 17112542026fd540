"""Keys that belong to one widget."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget


def add_key(owner: QWidget, shortcut: str, pressed: Callable[[], object]) -> None:
    """Active only while `owner` has the keyboard."""
    key = QShortcut(QKeySequence(shortcut), owner)
    key.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    key.activated.connect(pressed)
