"""What the window offers. Each module here has `install(window)`, which adds pages and actions.

They are all imported at start, so they import their pages and dialogs only when those are used.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def install_all(window: "MainWindow") -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").install(window)
